//! A tournament in words, and as a table or a bracket.

use super::{bold, points};
use crate::chat::{Button, ButtonId, Message, Owner, Placement, Tap};
use crate::game::Version;
use crate::render::{Bracket, BracketRound, BracketSeat, StandingsRow, StandingsTable};
use crate::store::{Slot, StoredTournament};
use crate::text::{Language, markdown, say};
use crate::tournament::{Format, Notice, Phase, Round, Standing};

/// So that the longest names fit in one message. The picture has everybody.
const MOST_NAMED: usize = 16;

#[derive(Clone, Copy)]
pub struct TournamentView<'a> {
    pub language: Language,
    pub stored: &'a StoredTournament,
}

impl TournamentView<'_> {
    pub fn tell(self, notice: Notice) -> Option<Message> {
        let language = self.language;
        let message = match notice {
            Notice::Entry | Notice::EntryChanged => self.entry(),
            Notice::Round(round) => self.round(round)?,
            Notice::Left(entrant) => Message::public(say!(
                language,
                "tournament-left",
                who = self.entrant(entrant),
                name = self.name()
            )),
            Notice::Finished => self.overview(),
            Notice::Cancelled => {
                let playing =
                    if self.stored.state.running_games().is_empty() { "no" } else { "yes" };
                Message::public(say!(
                    language,
                    "tournament-cancelled",
                    name = self.name(),
                    playing = playing
                ))
            }
        };
        Some(Message { language, ..message })
    }

    /// The entry while it is open, and then the standings.
    pub fn overview(self) -> Message {
        let (language, state, name) = (self.language, &self.stored.state, self.name());
        let standings = state.standings();
        let winners =
            standings.iter().filter(|row| row.place == 1 && !row.is_out).map(|row| row.entrant);
        let heading = match state.phase() {
            Phase::Entry => return self.entry(),
            Phase::Playing => self.round_heading(state.rounds().len().saturating_sub(1)),
            Phase::Finished => say!(
                language,
                "tournament-won",
                name = name,
                count = winners.clone().count(),
                who = self.names(winners)
            ),
            Phase::Cancelled => say!(language, "tournament-cancelled", name = name, playing = "no"),
        };
        if state.rounds().is_empty() {
            return Message::public(heading);
        }
        let mut lines = vec![heading];
        lines.extend(standings.iter().take(MOST_NAMED).map(|row| self.standing(row)));
        lines.extend(self.left_out(standings.len()));
        self.illustrated(Message::public(lines.join("\n")))
    }

    fn entry(self) -> Message {
        let (language, state, slot) =
            (self.language, &self.stored.state, Slot::Entry(self.stored.id));
        let (plan, count) = (state.plan(), state.entrants().len());
        let format = match plan.format {
            Format::Cup => say!(language, "choice-cup"),
            Format::Series { rounds: Some(rounds) } => {
                say!(language, "tournament-series-of", rounds = rounds)
            }
            Format::Series { rounds: None } if plan.table_size == 2 => {
                say!(language, "tournament-round-robin")
            }
            Format::Series { rounds: None } => say!(language, "tournament-series"),
        };
        let organiser = bold(language, state.organiser().and_then(|person| person.name.as_ref()));
        let time = language.duration(plan.seconds_per_move);
        let mut lines = vec![
            say!(language, "tournament-entry", name = self.name(), who = organiser.as_str()),
            say!(
                language,
                "tournament-terms",
                format = format,
                seats = plan.table_size,
                time = time
            ),
            say!(language, "tournament-entrants", count = count, names = self.names(0..count)),
        ];
        if state.phase() != Phase::Entry {
            return Message {
                placement: Placement::Settling { slot, is_news: false },
                ..Message::public(lines.join("\n"))
            };
        }
        lines.extend((!self.stored.has_threads).then(|| say!(language, "tournament-no-threads")));
        lines.push(say!(language, "tournament-how", who = organiser));
        let button = |tap| {
            Button::new(
                ButtonId { owner: Owner::Tournament(self.stored.id), version: Version(0), tap },
                language,
            )
        };
        Message { placement: Placement::Slot(slot), ..Message::public(lines.join("\n")) }
            .with_buttons(&[Tap::Enter, Tap::Withdraw, Tap::StartTournament].map(button))
    }

    fn round(self, index: usize) -> Option<Message> {
        let (language, round) = (self.language, self.stored.state.rounds().get(index)?);
        let place =
            if self.stored.has_threads { "tournament-in-threads" } else { "tournament-in-turn" };
        let mut lines = vec![self.round_heading(index), say!(language, place)];
        let walkovers = round.tables.iter().filter(|table| table.is_walkover());
        let idle: Vec<usize> =
            walkovers.flat_map(|table| &table.entrants).chain(&round.byes).copied().collect();
        lines.extend(
            (!idle.is_empty())
                .then(|| say!(language, "tournament-byes", who = self.names(idle.into_iter()))),
        );
        let message = Message::public(lines.join("\n"));
        // Before a series has results, its table says nothing.
        Some(if index == 0 && !self.is_cup() { message } else { self.illustrated(message) })
    }

    fn round_heading(self, index: usize) -> String {
        let rounds = self.stored.state.round_count().max(index + 1);
        say!(
            self.language,
            "tournament-round",
            name = self.name(),
            round = index + 1,
            rounds = rounds
        )
    }

    fn standing(self, row: &Standing) -> String {
        let has_left = self.stored.state.entrants()[row.entrant].has_left;
        let figures = match (self.is_cup(), row.is_out) {
            (true, _) if has_left => say!(self.language, "tournament-has-left"),
            (true, true) => say!(self.language, "tournament-out", round = row.rounds_survived + 1),
            (true, false) if self.stored.state.phase() == Phase::Finished => {
                say!(self.language, "tournament-winner")
            }
            (true, false) => say!(self.language, "tournament-still-in"),
            (false, _) => say!(
                self.language,
                "tournament-points",
                points = points(row.half_points),
                games = row.games,
                left = if has_left { "yes" } else { "no" }
            ),
        };
        format!("{}\\. {} – {figures}", row.place, self.entrant(row.entrant))
    }

    pub(super) fn is_cup(self) -> bool {
        self.stored.state.plan().format == Format::Cup
    }

    fn name(self) -> String {
        markdown::escape(self.stored.state.plan().name.as_str())
    }

    fn entrant(self, index: usize) -> String {
        let person = self.stored.state.entrants().get(index).and_then(|it| it.person.as_ref());
        bold(self.language, person.and_then(|person| person.name.as_ref()))
    }

    fn names(self, entrants: impl Iterator<Item = usize>) -> String {
        let all: Vec<String> = entrants.map(|index| self.entrant(index)).collect();
        match self.left_out(all.len()) {
            Some(more) => format!("{} {more}", all[..MOST_NAMED].join(", ")),
            None => self.language.list(all),
        }
    }

    fn left_out(self, count: usize) -> Option<String> {
        (count > MOST_NAMED).then(|| say!(self.language, "and-more", count = count - MOST_NAMED))
    }
}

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
            BracketSeat { name, fallback, goes_on: self.stored.state.goes_on(index, entrant) }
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
