//! Questions to the table. Each is one message, which must be told when it is settled.

use super::{Action, Game, Notice, Outcome, Question};
use crate::rules::Point;

impl Game {
    /// The seat that the question is about, while it is open: the first who wants to end the game,
    /// the late player, or the one who asks to take a move back.
    pub fn open_question(&self, question: Question) -> Option<Point> {
        self.live_race().ok()?;
        match question {
            Question::End => self.end_voters().first().copied(),
            Question::Verdict => self.overdue().filter(|_| !self.waiting().is_empty()),
            Question::TakeBack => self.table.take_back.as_ref().map(|request| request.by),
        }
    }

    /// A notice for each question that `action` has closed. `by` is the actor's seat.
    pub(super) fn settled_since(
        &self,
        before: &Self,
        action: &Action,
        by: Option<Point>,
    ) -> Vec<Notice> {
        let settled = |question| {
            let (about, now) = (before.open_question(question)?, self.open_question(question));
            if now == Some(about) || (question == Question::End && now.is_some()) {
                return None;
            }
            let outcome = match (question, action, by) {
                (Question::End, Action::PlayOn, Some(seat))
                | (Question::Verdict, Action::Wait, Some(seat))
                | (Question::TakeBack, Action::AnswerTakeBack(_, false), Some(seat)) => {
                    Outcome::RefusedBy(seat)
                }
                (Question::End, Action::VoteToEnd, _)
                | (Question::Verdict, Action::Judge(_) | Action::CheckClock, _)
                | (Question::TakeBack, Action::AnswerTakeBack(..), _) => Outcome::Carried,
                (Question::TakeBack, Action::AskTakeBack, _) if by == Some(about) => {
                    Outcome::Carried
                }
                _ => Outcome::Lapsed,
            };
            Some(Notice::Settled { question, about, outcome })
        };
        [Question::End, Question::Verdict, Question::TakeBack]
            .into_iter()
            .filter_map(settled)
            .collect()
    }
}
