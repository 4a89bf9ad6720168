//! A tournament as a table or a bracket.

use super::{TournamentView, points};
use crate::chat::Message;
use crate::render::{Bracket, BracketRound, BracketSeat, StandingsRow, StandingsTable};
use crate::text::say;
use crate::tournament::{Round, Standing};

impl TournamentView<'_> {
    pub(super) fn illustrated(self, message: Message) -> Message {
        let (language, state) = (self.language, &self.stored.state);
        let title = state.plan().name.as_str().to_owned();
        if self.is_cup() {
            let rounds =
                state.rounds().iter().enumerate().map(|(index, it)| self.column(index, it));
            let bracket = Bracket { title, rounds: rounds.collect() };
            return message.with_figure(say!(language, "alt-bracket"), move || bracket.draw());
        }
        let row = |row: Standing| {
            let (name, fallback) = self.drawn_name(row.entrant);
            let cells = vec![row.games.to_string(), points(row.half_points)];
            StandingsRow { place: row.place, name, fallback, cells, is_out: row.is_out }
        };
        let columns = vec![say!(language, "chart-games"), say!(language, "chart-points")];
        let table = StandingsTable {
            title,
            columns,
            rows: state.standings().into_iter().map(row).collect(),
        };
        message.with_figure(say!(language, "alt-table"), move || table.draw())
    }

    fn column(self, index: usize, round: &Round) -> BracketRound {
        let seat = |&entrant: &usize| {
            let (name, fallback) = self.drawn_name(entrant);
            BracketSeat {
                name,
                fallback,
                goes_on: self.stored.state.goes_on(index, entrant),
                note: round.byes.contains(&entrant).then(|| say!(self.language, "chart-bye")),
            }
        };
        let tables =
            round.tables.iter().map(|table| &table.entrants[..]).chain(round.byes.chunks(1));
        let is_final = round.tables.len() == 1 && round.byes.is_empty();
        BracketRound {
            heading: say!(
                self.language,
                if is_final { "chart-final" } else { "chart-round" },
                round = index + 1
            ),
            tables: tables.map(|table| table.iter().map(seat).collect()).collect(),
        }
    }

    /// The name, and what is drawn if that cannot be.
    fn drawn_name(self, entrant: usize) -> (Option<String>, String) {
        let name =
            self.stored.state.entrants()[entrant].person.as_ref().and_then(|it| it.name.as_ref());
        (
            name.map(|name| name.as_str().to_owned()),
            say!(self.language, "chart-entrant", number = entrant + 1),
        )
    }
}
