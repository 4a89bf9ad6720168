//! A lesson: its one sentence, the picker, and what came of a move.

use kinaschack_core::exercise::{Lesson, LessonStep, Miss};
use kinaschack_core::render::Scene;

use super::picker::Picker;
use super::scene::{of_exercise, with_exercise};
use crate::chat::{Button, ButtonId, Message, PickerChoice, Step, Style, Switch, Tap};
use crate::service::Personal;
use crate::text::{Language, say};

/// `miss` is what was wrong with the move just tried.
pub fn task(
    language: Language,
    personal: Personal,
    lesson: &Lesson,
    step: Step,
    miss: Option<Miss>,
) -> Message {
    let (names_holes, shows_jumps) = (personal.hole_names, personal.shows_jumps.unwrap_or(true));
    let mut switches = vec![Switch::Jumps(!shows_jumps), Switch::HoleNames(!names_holes)];
    switches.extend(
        (lesson.stage() == LessonStep::default()).then(|| Switch::Language(language.other())),
    );
    let (position, seat, scene) = (&lesson.position, Lesson::LEARNER, scene(language, lesson));
    let picker = Picker { language, position, seat, scene, names_holes, shows_jumps, switches };
    let mut page = picker.page(step, Vec::new(), |choice| {
        ButtonId::for_no_game(Tap::Lesson(lesson.stage(), choice))
    });
    let second = if lesson.moves.is_empty() { "" } else { "-second" };
    let task = say!(language, &format!("lesson-{}{second}", lesson.name()));
    let mut above = vec![vec![heading(language, lesson), task.clone()], vec![task]];
    if let Some(miss) = miss {
        page.question = say!(language, "lesson-again", reason = reason(language, miss));
        above.push(vec![heading(language, lesson)]);
    }
    page.into_exercise(language, above)
}

/// Shows the move that was made, and the way on.
pub fn done(language: Language, lesson: &Lesson) -> Message {
    let praise = say!(language, &format!("lesson-{}-done", lesson.name()));
    let mut lines = vec![heading(language, lesson), praise];
    let buttons = match lesson.next() {
        Some(next) => {
            let id = ButtonId::for_no_game(Tap::Lesson(next, PickerChoice::Show(Step::Pieces)));
            vec![Button::labelled(id, say!(language, "button-next-lesson")).styled(Style::Go)]
        }
        None => {
            lines.push(say!(language, "lesson-end"));
            vec![Button::for_no_game(Tap::FirstGame, language)]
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
