//! A tournament's entry: its terms, who has entered, and the way in.

use super::buttons::{ENTER, START, WITHDRAW};
use super::view::TournamentView;
use crate::chat::kit::wording::bold;
use crate::chat::kit::{Closing, MakesButtons, Message};
use crate::store::Destination;
use crate::text::{markdown, say};
use kinaschack_core::rules::Pieces;
use kinaschack_core::tournament::{Format, Phase};

impl TournamentView<'_> {
    pub(super) fn entry(self) -> Message {
        let language = self.language;
        let state = &self.stored.state;
        let entry = Destination::Entry(self.stored.id);
        let terms = state.terms();
        let count = state.entrants().len();
        let format = match terms.format {
            Format::Cup if terms.best_of.is_some() => say!(language, "tournament-cup-of-matches"),
            Format::Cup => say!(language, "choice-cup"),
            Format::Series { .. } if state.is_swiss() => {
                say!(language, "tournament-swiss", rounds = state.round_count())
            }
            Format::Series { rounds: Some(rounds) } => {
                say!(language, "tournament-series-of", rounds = rounds)
            }
            Format::Series { rounds: None } if terms.table_size == 2 && count >= 2 => {
                say!(language, "tournament-round-robin")
            }
            Format::Series { rounds: None } => say!(language, "tournament-series"),
        };
        let organiser = bold(language, state.organiser().and_then(|person| person.name.as_ref()));
        let time = language.duration(terms.seconds_per_move);
        let mut lines = vec![
            say!(language, "tournament-entry", name = self.name(), who = organiser.as_str()),
            say!(
                language,
                "tournament-terms",
                format = format,
                seats = terms.table_size,
                time = time
            ),
            self.rules(),
            say!(language, "tournament-entrants", count = count, names = self.names(0..count)),
        ];
        if count >= 2 && state.is_live() {
            let length = language.rough_duration(state.expected_length(self.stored.has_threads));
            lines.push(say!(language, "tournament-length", length = length));
        }
        if state.phase() != Phase::Entry {
            let closed = self.inviting_latecomers(Message::public(lines.join("\n")));
            return closed.closing(entry, Closing::Quietly);
        }
        if !self.stored.has_threads {
            lines.push(say!(language, "tournament-no-threads"));
        }
        lines.push(match state.set_start() {
            Some(at) => {
                let zone = self.readers.service.zone(self.stored.place);
                let [when, left] = ["F", "R"].map(|style| format!("<t:{at}:{style}>"));
                let there = format!("{}, {}", zone.written(at), markdown::escape(&zone.name()));
                say!(language, "tournament-starts", when = when, left = left, there = there)
            }
            None => say!(language, "tournament-how", who = organiser),
        });

        Message::public(lines.join("\n"))
            .to(entry)
            .with_buttons(&self.buttons([ENTER, WITHDRAW, START]))
            .with_buttons(self.list_button().as_slice())
    }

    /// `None` if it has started meanwhile.
    pub(super) fn start_missed(self) -> Option<Message> {
        let state = &self.stored.state;
        if state.phase() != Phase::Entry || !state.is_start_missed() {
            return None;
        }
        let who = match state.organiser() {
            Some(organiser) => format!("<@{}>", organiser.id),
            None => say!(self.language, "tournament-any-entrant"),
        };
        let text = say!(self.language, "tournament-start-missed", name = self.name(), who = who);
        let start = self.button(START);
        Some(Message::public(text).pinging(state.organiser()).with_buttons(&[start]))
    }

    /// Where tables may be of different sizes, each gets the pieces that suit it.
    fn rules(self) -> String {
        let language = self.language;
        let terms = self.stored.state.terms();
        let pieces = terms.rules.pieces.or((terms.table_size <= 3).then_some(Pieces::Fifteen));
        let mut terms = language.variant(terms.rules.variant(pieces.unwrap_or(Pieces::Ten)));
        terms.drain(..usize::from(pieces.is_none()));
        if terms.is_empty() {
            terms.push(say!(language, "term-usual"));
        }
        say!(language, "terms", terms = terms.join(" · "))
    }

    /// While a series takes latecomers, its messages say so and have the button.
    pub(super) fn inviting_latecomers(self, mut message: Message) -> Message {
        if !self.stored.state.takes_latecomers() {
            return message;
        }
        let closing = self.stored.state.round_count().div_ceil(2);
        message.text = format!(
            "{}\n{}",
            message.text,
            say!(self.language, "tournament-latecomers", round = closing)
        );
        message.with_buttons(&[self.button(ENTER)])
    }
}
