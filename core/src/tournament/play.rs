//! After the start: games begin and end, and one round follows another.

use super::{Denial, Format, Notice, Phase, SeatResult, Tournament, cup, series};
use crate::game::GameId;

/// Whoever is dropped from this many games in a row has left, and keeps nobody waiting again.
const MOST_DROPS: u32 = 2;
/// The result of a seat that a game's result does not mention. To refuse the result would stop the tournament.
const UNPLACED: SeatResult = SeatResult {
    place: 6,
    gave_up: true,
    was_dropped: false,
    has_moved: false,
    steps_left: u32::MAX,
};
const WALKOVER: SeatResult =
    SeatResult { place: 1, gave_up: false, was_dropped: false, has_moved: false, steps_left: 0 };

impl Tournament {
    /// The rounds that it will have if nobody else leaves.
    pub fn round_count(&self) -> usize {
        match (self.phase, self.terms.format) {
            (Phase::Finished, _) => self.rounds.len(),
            (_, Format::Series { .. }) => series::round_count(self),
            (_, Format::Cup) => cup::round_count(self),
        }
    }

    pub(super) fn seat(&mut self, table: usize, game: GameId) -> Result<(), Denial> {
        if !self.is_live() {
            return Err(Denial::Over);
        }
        let table = self.rounds.last_mut().and_then(|round| round.tables.get_mut(table));
        table.filter(|table| table.is_waiting()).ok_or(Denial::AlreadyStarted)?.game = Some(game);
        Ok(())
    }

    /// A result that is known already changes nothing, so it can be brought again after a crash.
    pub(super) fn record(&mut self, game: GameId, seats: &[SeatResult]) -> Vec<Notice> {
        let tables = self.rounds.last().into_iter().flat_map(|round| &round.tables);
        let running = tables.enumerate().find(|(_, it)| it.game == Some(game));
        let Some((index, table)) = running.filter(|(_, table)| table.places.is_none()) else {
            return Vec::new();
        };
        let order = table.order_of_play();
        let seat = |entrant| {
            order.iter().zip(seats).find(|it| it.0 == entrant).map_or(UNPLACED, |it| *it.1)
        };
        let seats: Vec<SeatResult> = table.entrants.iter().map(seat).collect();
        let mut notices = Vec::new();
        for (&index, seat) in table.entrants.iter().zip(&seats) {
            let entrant = &mut self.entrants[index];
            entrant.drops = if seat.was_dropped { entrant.drops + 1 } else { 0 };
            if entrant.drops >= MOST_DROPS && !entrant.has_left && self.phase == Phase::Playing {
                entrant.has_left = true;
                notices.push(Notice::Left(index));
            }
        }
        let Some(table) = self.rounds.last_mut().map(|round| &mut round.tables[index]) else {
            return notices;
        };
        table.note_silence(&seats);
        if self.terms.best_of.is_some_and(|games| table.count_game(&seats, &self.entrants, games)) {
            table.game = None;
        } else {
            self.decide(index, &seats);
        }
        notices
    }

    pub(super) fn void(&mut self, game: GameId) {
        let mut tables = self.rounds.last_mut().into_iter().flat_map(|round| &mut round.tables);
        if let Some(table) = tables.find(|it| it.game == Some(game) && it.places.is_none()) {
            table.places = Some(Vec::new());
        }
    }

    fn decide(&mut self, table: usize, seats: &[SeatResult]) {
        let Some(round) = self.rounds.last_mut() else { return };
        let table = &mut round.tables[table];
        table.places = Some(seats.iter().map(|seat| seat.place).collect());
        if self.terms.format == Format::Cup {
            cup::rank(table, seats, &self.entrants, round.quota);
        }
    }

    /// Pairs rounds until one has a game to wait for, or the tournament is over.
    pub(super) fn advance(&mut self) -> Option<Notice> {
        if self.phase != Phase::Playing {
            return None;
        }
        let paired = self.rounds.len();
        loop {
            self.shrink_waiting_tables();
            if self.rounds.last().is_some_and(|round| !round.is_decided()) {
                return (self.rounds.len() > paired).then(|| Notice::Round(self.rounds.len() - 1));
            }
            let next = match self.terms.format {
                Format::Series { .. } => series::next_round(self),
                Format::Cup => cup::next_round(self),
            };
            let Some(next) = next else {
                self.phase = Phase::Finished;
                return Some(Notice::Finished);
            };
            self.rounds.push(next);
        }
    }

    /// A table where a game would decide nothing becomes a walkover.
    fn shrink_waiting_tables(&mut self) {
        let Some(round) = self.rounds.last_mut() else { return };
        let mut walkovers = Vec::new();
        for (index, table) in round.tables.iter_mut().enumerate().filter(|(_, it)| it.is_waiting())
        {
            let seats = table.entrants.len() + table.absent;
            table.entrants.retain(|&entrant| !self.entrants[entrant].has_left);
            table.absent = seats - table.entrants.len();
            if table.entrants.len() <= round.quota.max(1) {
                walkovers.push((index, table.entrants.len()));
            }
        }
        for (table, entrants) in walkovers {
            self.decide(table, &vec![WALKOVER; entrants]);
        }
    }
}
