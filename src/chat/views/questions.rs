//! Questions to the table. Each is one message, which is edited and in the end loses its buttons.

use super::GameView;
use crate::chat::{Message, Placement, Step, Tap};
use crate::game::{Outcome, Question, Tally};
use crate::rules::Point;
use crate::service::Slot;
use crate::text::say;

impl GameView<'_> {
    /// As it stands now. `None` if it is not open.
    pub(super) fn question(self, question: Question) -> Option<Message> {
        let about = self.game.open_question(question)?;
        let message = match question {
            Question::End => self.end_vote(),
            Question::Verdict => self.time_is_up(about),
            Question::TakeBack => self.take_back_request(about)?,
        };
        Some(Message {
            placement: Placement::Slot(Slot::Question(self.game.id, question)),
            ..message
        })
    }

    pub(super) fn settled(self, question: Question, about: Point, outcome: Outcome) -> Message {
        let id = match (question, outcome) {
            (Question::End, Outcome::Carried) => "end-vote-carried",
            (Question::End, Outcome::RefusedBy(_)) => "end-vote-refused",
            (Question::End, Outcome::Lapsed) => "end-vote-lapsed",
            (Question::Verdict, _) => "time-was-up",
            (Question::TakeBack, Outcome::Carried) => "take-back-agreed",
            (Question::TakeBack, Outcome::RefusedBy(seat)) if seat == about => {
                "take-back-withdrawn"
            }
            (Question::TakeBack, Outcome::RefusedBy(_)) => "take-back-refused",
            (Question::TakeBack, Outcome::Lapsed) => "take-back-lapsed",
        };
        let who = match outcome {
            Outcome::RefusedBy(seat) if question != Question::Verdict => seat,
            _ => about,
        };
        // Otherwise the next message says what came of it.
        let is_news = match question {
            Question::End => matches!(outcome, Outcome::RefusedBy(_)),
            Question::Verdict => false,
            Question::TakeBack => outcome != Outcome::Carried,
        };
        let placement =
            Placement::Settling { slot: Slot::Question(self.game.id, question), is_news };
        Message { placement, ..Message::public(say!(self.language, id, who = self.owner(who))) }
    }

    fn names(self, seats: impl IntoIterator<Item = Point>) -> String {
        self.language.list(seats.into_iter().map(|seat| self.seat(seat)))
    }

    /// A message that pings these seats, whose mentions `text` is given.
    fn asking(self, seats: &[Point], text: impl FnOnce(String) -> String) -> Message {
        let mentions = self.language.list(seats.iter().map(|&seat| self.mention(seat)));
        let people = seats.iter().filter_map(|&seat| self.game.table().person_at(seat));
        Message::public(text(mentions)).pinging(people)
    }

    fn end_vote(self) -> Message {
        let Tally { votes, needed } = self.game.end_tally();
        let text = say!(
            self.language,
            "end-vote",
            who = self.names(self.game.end_voters()),
            result = if self.game.has_finisher() { "yes" } else { "no" },
            votes = votes,
            needed = needed,
        );
        Message::public(text).with_buttons(&self.buttons([Tap::PlayOn, Tap::End]))
    }

    fn time_is_up(self, late: Point) -> Message {
        if self.game.is_in_tournament() {
            let when = self.when(self.game.last_call());
            let text =
                |late| say!(self.language, "time-is-up-in-tournament", late = late, when = when);
            return self
                .asking(&[late], text)
                .with_buttons(&self.buttons([Tap::Pick(Step::Pieces)]));
        }
        let (language, late, waiting) = (self.language, self.seat(late), self.game.waiting());
        let mut message = self.asking(&waiting, |others| {
            say!(
                language,
                "time-is-up",
                late = late.as_str(),
                others = others,
                count = waiting.len()
            )
        });
        if let Tally { votes: votes @ 1.., needed } = self.game.verdict_tally() {
            let (who, when) =
                (self.names(self.game.verdict_voters()), self.when(self.game.last_call()));
            let tally = say!(
                language,
                "overdue-vote",
                who = who,
                votes = votes,
                needed = needed,
                when = when
            );
            message.text = format!("{}\n{tally}", message.text);
        }
        message.with_buttons(&self.overdue_buttons())
    }

    fn take_back_request(self, by: Point) -> Option<Message> {
        let history = self.game.history()?;
        let path = history.last_move_of(by)?.joined(" → ");
        let later = history.moves().rev().take_while(|played| played.seat() != by).count();
        let message = self.asking(&self.game.yet_to_agree(), |asked| {
            let who = self.seat(by);
            say!(
                self.language,
                "take-back-request",
                who = who,
                path = path,
                later = later,
                asked = asked
            )
        });
        Some(message.with_buttons(&self.buttons([Tap::Answer(by, true), Tap::Answer(by, false)])))
    }
}
