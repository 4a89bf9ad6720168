//! A tournament as a table or a bracket.

use kinaschack_core::render::{Bracket, BracketRound, BracketSeat, StandingsRow, StandingsTable};
use kinaschack_core::tournament::{Round, Standing, TieBreak};

use super::entrants::DrawnName;
use super::view::TournamentView;
use crate::chat::kit::Message;
use crate::chat::kit::wording::points;
use crate::text::say;

impl TournamentView<'_> {
    pub(super) fn illustrated(self, message: Message) -> Message {
        let language = self.language;
        let state = &self.stored.state;
        let title = state.terms().name.as_str().to_owned();
        let names = self.drawn_names();
        let message = message.with_buttons(self.list_button().as_slice());
        if self.is_cup() {
            let rounds =
                state.rounds().iter().enumerate().map(|(index, it)| self.column(index, it, &names));
            let bracket = Bracket { title, rounds: rounds.collect() };
            return message.with_figure(say!(language, "alt-bracket"), move || bracket.draw());
        }
        let standings = state.standings();
        let podium = state.podium();
        let mut columns = vec![say!(language, "chart-games"), say!(language, "chart-points")];
        if standings.iter().any(|row| row.tie_break.is_some()) {
            columns.push(say!(language, "chart-tie-break"));
        }
        let row = |row: Standing| {
            let (name, fallback) = self.drawn_name(row.entrant, &names);
            let mut cells = vec![row.games.to_string(), points(row.half_points)];
            cells.extend(row.tie_break.map(|tie_break| match tie_break {
                TieBreak::Meetings => say!(language, "chart-by-meetings"),
                TieBreak::Opponents => say!(language, "chart-by-opponents"),
            }));
            let has_medal = podium.iter().any(|&(entrant, _)| entrant == row.entrant);
            StandingsRow { place: row.place, has_medal, name, fallback, cells, is_out: row.is_out }
        };
        let table =
            StandingsTable { title, columns, rows: standings.into_iter().map(row).collect() };
        message.with_figure(say!(language, "alt-table"), move || table.draw())
    }

    fn column(self, index: usize, round: &Round, names: &[DrawnName]) -> BracketRound {
        let seat = |&entrant: &usize| {
            let (name, fallback) = self.drawn_name(entrant, names);
            let table = round
                .tables
                .iter()
                .find(|it| it.entrants.contains(&entrant) && !it.winners.is_empty());
            let bye = round.byes.contains(&entrant).then(|| say!(self.language, "chart-bye"));
            BracketSeat {
                name,
                fallback,
                goes_on: self.stored.state.goes_on(index, entrant),
                note: bye.or(table.map(|table| table.wins(entrant).to_string())),
            }
        };
        let tables =
            round.tables.iter().map(|table| &table.entrants[..]).chain(round.byes.chunks(1));

        BracketRound {
            heading: say!(
                self.language,
                if round.is_final() { "chart-final" } else { "chart-round" },
                round = index + 1
            ),
            tables: tables.map(|table| table.iter().map(seat).collect()).collect(),
        }
    }

    /// The name, and what is drawn if that cannot be.
    fn drawn_name(self, entrant: usize, names: &[DrawnName]) -> (Option<String>, String) {
        let DrawnName { name, needs_number } = &names[entrant];
        let number = entrant + 1;
        // The number goes first, since a long name loses its end.
        let name =
            name.clone().map(|name| if *needs_number { format!("#{number} {name}") } else { name });
        (name, say!(self.language, "chart-entrant", number = number))
    }
}
