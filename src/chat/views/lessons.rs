//! A lesson: its one sentence, the picker, and what came of a move.

use super::picker::{Page, Picker};
use super::scene::{of_exercise, with_exercise};
use crate::chat::{Button, ButtonId, Message, PickerChoice, Step, Style, Tap};
use crate::exercise::{Lesson, Miss};
use crate::render::Scene;
use crate::text::{Language, say};

/// `miss` is what was wrong with the move just tried.
pub fn task(language: Language, lesson: &Lesson, step: Step, miss: Option<Miss>) -> Message {
    let (position, scene) = (&lesson.position, scene(language, lesson));
    let picker = Picker { language, position, seat: Lesson::LEARNER, scene };
    let id = |choice| ButtonId::for_no_game(Tap::Lesson(lesson.stage(), choice));
    let Page { question, scene, choices, ways } = picker.page(step, id);
    let second = if lesson.moves.is_empty() { "" } else { "-second" };
    let task = say!(language, &format!("lesson-{}{second}", lesson.name()));
    let prompt = match miss {
        Some(miss) => say!(language, "lesson-again", reason = reason(language, miss)),
        None => question,
    };
    let text = [heading(language, lesson), task, prompt].join("\n");
    with_exercise(language, text, scene).with_buttons(&choices).with_buttons(&ways)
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
