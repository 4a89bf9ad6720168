//! The lessons: each has one sentence, the picker, and what came of a move.

use super::kit::scene::{of_exercise, with_exercise};
use super::kit::shared_buttons::{FIRST_GAME, LEARN};
use super::kit::{
    Answer, ButtonKind, Command, Context, Feature, Handled, MakesButtons, Message, Picker,
    PickerChoice, Step, Style, Switch, WordReader, Words,
};
use crate::service::Personal;
use crate::text::{Language, say};
use kinaschack_core::exercise::{Feedback, Lesson, LessonStep, Miss};
use kinaschack_core::render::Scene;
use kinaschack_core::rules::{Board, Written};

pub const FEATURE: Feature = Feature {
    commands: &[LEARN_COMMAND],
    buttons: &[
        &LEARN.on_press(|cx, ()| Box::pin(begin(cx))),
        &LESSON.on_press(|cx, (stage, choice)| Box::pin(choose(cx, stage, choice))),
        &ANSWER.on_press(|cx, stage| Box::pin(show_answer(cx, stage))),
    ],
};

const LESSON: ButtonKind<(LessonStep, PickerChoice)> = ButtonKind::named("lesson");

const ANSWER: ButtonKind<LessonStep> =
    ButtonKind::named("lesson-answer").labelled("button-solution");

/// The answer is offered after so many misses.
const MOST_MISSES: u8 = 2;

const LEARN_COMMAND: Command = Command::grouped("lär-dig", "learn", |cx, _| Box::pin(begin(cx)));

async fn begin(cx: &Context<'_>) -> Handled {
    choose(cx, LessonStep::default(), PickerChoice::Show(Step::Pieces)).await
}

async fn choose(cx: &Context<'_>, stage: LessonStep, choice: PickerChoice) -> Handled {
    let Some(lesson) = Lesson::at(stage) else {
        return cx.whisper(say!(cx.private, "lesson-unknown"));
    };
    let personal = cx.service.personal(cx.user());
    let task = |lesson: &Lesson, misses, step, miss| {
        task(cx.private, personal, lesson, misses, step, miss)
    };
    Ok(Answer::replacing(match choice {
        PickerChoice::Show(step) => task(&lesson, stage.misses, step, None),
        PickerChoice::Go(from, to) => match &lesson.judge(from, to) {
            Some(Feedback::Right(after)) if after.is_done() => done(cx.private, after),
            Some(Feedback::Right(after)) => task(after, 0, Step::Pieces, None),
            Some(Feedback::Wrong(miss)) => {
                task(&lesson, stage.misses.saturating_add(1), Step::Pieces, Some(*miss))
            }
            None => task(&lesson, stage.misses, Step::Pieces, None),
        },
    }))
}

async fn show_answer(cx: &Context<'_>, stage: LessonStep) -> Handled {
    let language = cx.private;
    let Some((answer, lesson)) = Lesson::at(stage).and_then(|it| Some((it.answer()?, it))) else {
        return cx.whisper(say!(language, "lesson-unknown"));
    };
    let go = LESSON.with((stage, PickerChoice::Go(answer.from(), answer.to())));
    let go = language.labelled(go, say!(language, "button-follow-hint")).styled(Style::Go);
    let lines = [
        heading(language, &lesson),
        task_in_words(language, &lesson),
        say!(language, "lesson-answer"),
    ];
    let scene = Scene { trails: vec![answer], ..scene(language, &lesson) };
    Ok(Answer::replacing(with_exercise(language, lines.join("\n"), scene).with_buttons(&[go])))
}

/// `miss` is what was wrong with the move just tried. No jumps are marked: they would either give
/// the answer away, or point at a move that the lesson refuses.
fn task(
    language: Language,
    personal: Personal,
    lesson: &Lesson,
    misses: u8,
    step: Step,
    miss: Option<Miss>,
) -> Message {
    let stage = LessonStep { misses, ..lesson.stage() };
    let names_holes = personal.hole_names;
    let mut switches = vec![Switch::HoleNames(!names_holes)];
    if stage == LessonStep::default() {
        switches.push(Switch::Language(language.other()));
    }
    let mut ways = Vec::new();
    if misses >= MOST_MISSES && step == Step::Pieces {
        ways.push(language.button(ANSWER.with(stage)));
    }
    let position = &lesson.position;
    let seat = Lesson::LEARNER;
    let scene = scene(language, lesson);
    let picker =
        Picker { language, position, seat, scene, names_holes, shows_jumps: false, switches };
    let mut page =
        picker.page(step, ways, |choice| language.button_id(LESSON.with((stage, choice))));
    if let Some(miss) = miss {
        page.question = say!(language, "lesson-again", reason = reason(language, miss));
    }
    let task = task_in_words(language, lesson);
    page.into_exercise(language, vec![vec![heading(language, lesson), task.clone()], vec![task]])
}

fn task_in_words(language: Language, lesson: &Lesson) -> String {
    let second = if lesson.moves.is_empty() { "" } else { "-second" };
    say!(language, &format!("lesson-{}{second}", lesson.name()))
}

/// Shows the move that was made, and the way on.
fn done(language: Language, lesson: &Lesson) -> Message {
    let praise = say!(language, &format!("lesson-{}-done", lesson.name()));
    let mut lines = vec![heading(language, lesson), praise];
    let buttons = match lesson.next() {
        Some(next) => {
            let begin = LESSON.with((next, PickerChoice::Show(Step::Pieces)));
            vec![language.labelled(begin, say!(language, "button-next-lesson")).styled(Style::Go)]
        }
        None => {
            lines.push(say!(language, "lesson-end"));
            vec![language.button(FIRST_GAME)]
        }
    };
    with_exercise(language, lines.join("\n"), scene(language, lesson)).with_buttons(&buttons)
}

fn heading(language: Language, lesson: &Lesson) -> String {
    say!(language, "lesson-heading", number = lesson.stage().lesson + 1, count = Lesson::COUNT)
}

fn scene(language: Language, lesson: &Lesson) -> Scene {
    let trails = lesson.moves.last().cloned().into_iter().collect();
    Scene { trails, ..of_exercise(language, &lesson.position, Lesson::LEARNER) }
}

fn reason(language: Language, miss: Miss) -> String {
    match miss {
        Miss::Jumped => say!(language, "miss-jumped"),
        Miss::Stepped => say!(language, "miss-stepped"),
        Miss::NotForward => say!(language, "miss-not-forward"),
        Miss::StoppedShort => say!(language, "miss-stopped-short"),
        Miss::WrongPiece => say!(language, "miss-wrong-piece"),
        Miss::NoLadder => say!(language, "miss-no-ladder"),
        Miss::LeftBehind => say!(language, "miss-left-behind"),
        Miss::NotHome => say!(language, "miss-not-home"),
    }
}

/// The lesson's number with an `x` for each miss, and then its first move as `e7-e8`, which is empty until that is made.
impl Words for LessonStep {
    fn write(&self, words: &mut Vec<String>) {
        words.push(format!("{}{}", self.lesson, "x".repeat(self.misses.min(MOST_MISSES).into())));
        words.push(self.first.map(|(from, to)| format!("{from}-{to}")).unwrap_or_default());
    }

    fn read(words: &mut WordReader<'_>) -> Option<Self> {
        let hole = |name| Written::parse_hole(name, Board::Notched).ok();
        let word = words.next()?;
        let lesson = word.trim_end_matches('x').parse().ok()?;
        let misses = word.matches('x').count().try_into().ok()?;
        let first = match words.next()?.split_once('-') {
            Some((from, to)) => Some((hole(from)?, hole(to)?)),
            None => None,
        };
        Some(Self { lesson, first, misses })
    }

    #[cfg(test)]
    fn examples() -> Vec<Self> {
        let halfway = Words::examples().into_iter().map(|(lesson, ends)| Self {
            lesson,
            first: Some(ends),
            misses: MOST_MISSES,
        });
        halfway.chain([Self::default()]).collect()
    }
}
