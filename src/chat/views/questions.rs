//! Deadlines, reminders and questions to the table. A question is one message, which is edited and in
//! the end loses its buttons.

use super::{GameView, stop_reason};
use crate::chat::{Button, Message, Placement, Step, Tap};
use crate::game::{Question, Settlement, StopReason, Tally, Time, Verdict};
use crate::rules::Point;
use crate::store::Slot;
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

    pub(super) fn settled(self, question: Question, about: Point, outcome: Settlement) -> Message {
        let id = match (question, outcome) {
            (Question::End, Settlement::Carried) => "end-vote-carried",
            (Question::End, Settlement::RefusedBy(_)) => "end-vote-refused",
            (Question::End, Settlement::Lapsed) => "end-vote-lapsed",
            (Question::Verdict, _) => "time-was-up",
            (Question::TakeBack, Settlement::Carried) => "take-back-agreed",
            (Question::TakeBack, Settlement::RefusedBy(seat)) if seat == about => {
                "take-back-withdrawn"
            }
            (Question::TakeBack, Settlement::RefusedBy(_)) => "take-back-refused",
            (Question::TakeBack, Settlement::Lapsed) => "take-back-lapsed",
        };
        let who = match outcome {
            Settlement::RefusedBy(seat) if question != Question::Verdict => seat,
            _ => about,
        };
        // Otherwise the next message says what came of it.
        let is_news = match question {
            Question::End => matches!(outcome, Settlement::RefusedBy(_)),
            Question::Verdict => false,
            Question::TakeBack => outcome != Settlement::Carried,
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

impl GameView<'_> {
    /// Discord shows this as "in 2 hours", and keeps it up to date.
    pub(super) fn when(self, time: Time) -> String {
        format!("<t:{}:R>", time + self.lag)
    }

    /// The end of the line about whose turn it is. Without a clock there is no hurry to speak of.
    pub(super) fn time_left(self) -> Option<String> {
        self.game.on_the_clock()?;
        // The clock of a turn that is untold starts with this very message.
        if let Some(reason) = self.game.stop_reason().filter(|&it| it != StopReason::Untold) {
            return Some(say!(
                self.language,
                "clock-stands",
                reason = stop_reason(self.language, reason)
            ));
        }
        if self.game.overdue().is_some() {
            return Some(say!(self.language, "overdue"));
        }
        self.game.table().options.seconds_per_move()?;
        Some(say!(self.language, "deadline", when = self.when(self.game.deadline())))
    }

    pub(super) fn reminder(self) -> Option<Message> {
        self.nudge(|who, when| say!(self.language, "reminder", who = who, when = when))
    }

    pub(super) fn clock_started(self, reason: StopReason) -> Option<Message> {
        let reason = if reason == StopReason::Locked { "locked" } else { "removed" };
        self.nudge(|who, when| {
            say!(self.language, "clock-started", reason = reason, who = who, when = when)
        })
    }

    pub(super) fn more_time(self, giver: Point) -> Option<Message> {
        let who = self.seat(giver);
        self.nudge(|late, when| {
            say!(self.language, "more-time", who = who, late = late, when = when)
        })
    }

    /// Pings the player on turn, while there is time left. `text` gets the mention and the deadline.
    fn nudge(self, text: impl FnOnce(String, String) -> String) -> Option<Message> {
        let seat = self.game.on_the_clock().filter(|_| self.game.overdue().is_none())?;
        let message = Message::public(text(self.mention(seat), self.when(self.game.deadline())));
        let move_button = self.buttons([Tap::Pick(Step::Pieces)]);
        Some(message.pinging(self.game.table().person_at(seat)).with_buttons(&move_button))
    }

    /// None unless time is up and somebody is kept waiting. A tournament needs no vote.
    pub fn overdue_buttons(self) -> Vec<Button> {
        if self.game.overdue().is_none()
            || self.game.waiting().is_empty()
            || self.game.is_in_tournament()
        {
            return Vec::new();
        }
        self.buttons([Tap::Wait, Tap::Judge(Verdict::Replace), Tap::Judge(Verdict::Drop)])
    }
}
