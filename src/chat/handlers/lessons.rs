//! `lär-dig`.

use super::Outcome;
use crate::chat::context::Context;
use crate::chat::views::lessons;
use crate::chat::{Answer, Choice, Step};
use crate::exercise::{Lesson, Stage, Verdict};
use crate::text::say;

pub fn begin(cx: &Context<'_>) -> Outcome {
    choose(cx, Stage::default(), Choice::Show(Step::Pieces))
}

pub fn choose(cx: &Context<'_>, stage: Stage, choice: Choice) -> Outcome {
    let Some(lesson) = Lesson::at(stage) else {
        return cx.whisper(say!(cx.private, "lesson-unknown"));
    };
    let task = |lesson, step, miss| lessons::task(cx.private, lesson, step, miss);
    Ok(Answer::replacing(match choice {
        Choice::Show(step) => task(&lesson, step, None),
        Choice::Go(from, to) => match &lesson.judge(from, to) {
            Some(Verdict::Right(after)) if after.is_done() => lessons::done(cx.private, after),
            Some(Verdict::Right(after)) => lessons::task(cx.private, after, Step::Pieces, None),
            Some(Verdict::Wrong(miss)) => task(&lesson, Step::Pieces, Some(*miss)),
            None => task(&lesson, Step::Pieces, None),
        },
    }))
}
