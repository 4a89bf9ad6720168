//! Points, tie-breaks and the order of the entrants.

use std::cmp::Reverse;

use super::{Format, Phase, Round, Tournament};
use crate::game::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1, and shared by those whom nothing tells apart. `None` until it is earned.
    pub place: Option<u32>,
    pub entrant: usize,
    pub half_points: u32,
    /// Played to a result.
    pub games: u32,
    /// The rounds of a cup that they went on from.
    pub rounds_survived: usize,
    /// Has left, or is knocked out.
    pub is_out: bool,
}

impl Tournament {
    /// The leader first.
    pub fn standings(&self) -> Vec<Standing> {
        let mut rows: Vec<Standing> = (0..self.entrants.len())
            .map(|entrant| Standing {
                place: None,
                entrant,
                half_points: 0,
                games: 0,
                rounds_survived: 0,
                is_out: self.is_out(entrant),
            })
            .collect();
        self.rounds.iter().for_each(|round| score(round, &mut rows));
        match self.terms.format {
            Format::Series { .. } => {
                let tie_breaks = self.tie_breaks(&rows);
                self.placed(rows, |row| {
                    (row.is_out, Reverse(row.half_points), Reverse(tie_breaks[row.entrant]))
                })
            }
            Format::Cup => self.placed(rows, |row| {
                (row.is_out, Reverse(row.rounds_survived), self.rank_in_final(row.entrant))
            }),
        }
    }

    /// Nobody until it is finished, and nobody in a cup that silence alone decided.
    pub fn winners(&self) -> Vec<usize> {
        let has_won =
            |row: &Standing| row.place == Some(1) && !row.is_out && self.phase == Phase::Finished;
        let first = self.standings().into_iter().filter(has_won).map(|row| row.entrant);
        first
            .filter(|&entrant| self.terms.format != Format::Cup || !self.was_silent(entrant))
            .collect()
    }

    /// The places 1 to 3 of a finished tournament. As in a game, the last place and leaving earn none.
    pub fn podium(&self) -> Vec<(UserId, u32)> {
        if self.phase != Phase::Finished {
            return Vec::new();
        }
        let (rows, winners) = (self.standings(), self.winners());
        let last = rows.iter().filter_map(|row| row.place).max();
        let earned = |row: &Standing| {
            let has_played = !self.entrants[row.entrant].has_left && !self.was_silent(row.entrant);
            let is_behind_winner =
                matches!(row.place, Some(2 | 3)) && row.place != last && has_played;
            let place = row.place.filter(|_| winners.contains(&row.entrant) || is_behind_winner)?;
            Some((self.entrants[row.entrant].user()?, place))
        };
        rows.iter().filter_map(earned).collect()
    }

    /// Whether the entrant has had games, and made no move in any of them.
    pub fn was_silent(&self, entrant: usize) -> bool {
        let tables = self.rounds.iter().flat_map(|round| &round.tables);
        let mut games =
            tables.filter(|it| it.has_had_a_game() && it.entrants.contains(&entrant)).peekable();
        games.peek().is_some() && games.all(|table| table.silent.contains(&entrant))
    }

    /// In a cup, a place is known once the round that one went out in is over.
    fn has_earned_place(&self, row: &Standing) -> bool {
        let has_result = |round: &Round| {
            round.is_decided()
                || round.tables.iter().flat_map(|it| it.results()).any(|it| it.0 == row.entrant)
        };
        match self.terms.format {
            Format::Cup if !row.is_out => {
                self.phase == Phase::Finished && !self.was_silent(row.entrant)
            }
            Format::Cup => {
                self.rounds.get(row.rounds_survived).is_some_and(Round::is_decided)
                    || self.phase == Phase::Finished
            }
            Format::Series { .. } => self.rounds.iter().any(has_result),
        }
    }

    pub(super) fn is_out(&self, entrant: usize) -> bool {
        let is_knocked_out = |round: &Round| {
            let mut tables = round.tables.iter();
            tables.any(|it| {
                it.places.is_some()
                    && it.entrants.contains(&entrant)
                    && !it.going_on.contains(&entrant)
            })
        };
        self.entrants[entrant].has_left
            || self.terms.format == Format::Cup && self.rounds.iter().any(is_knocked_out)
    }

    fn rank_in_final(&self, entrant: usize) -> usize {
        let table = self.rounds.last().filter(|it| it.is_final()).and_then(|it| it.tables.first());
        let rank = table.and_then(|table| table.ranking.iter().position(|&it| it == entrant));
        rank.unwrap_or(usize::MAX)
    }

    /// For each entrant: wins less losses against those with the same points, and then the points
    /// of those they beat and half of those they tied with (Sonneborn–Berger).
    fn tie_breaks(&self, rows: &[Standing]) -> Vec<(i32, u32)> {
        let mut tie_breaks = vec![(0, 0); rows.len()];
        for table in self.rounds.iter().flat_map(|round| &round.tables) {
            for (one, place) in table.results() {
                for (other, their_place) in table.results().filter(|&(other, _)| other != one) {
                    let (won, theirs) = (against(place, their_place), rows[other].half_points);
                    if rows[one].half_points == theirs {
                        tie_breaks[one].0 += won as i32 - 1;
                    }
                    tie_breaks[one].1 += won * theirs;
                }
            }
        }
        tie_breaks
    }

    fn placed<K: Ord>(
        &self,
        mut rows: Vec<Standing>,
        key: impl Fn(&Standing) -> K,
    ) -> Vec<Standing> {
        rows.sort_by_key(|row| (key(row), self.entrants[row.entrant].seed));
        let mut place = 1;
        for equals in rows.chunk_by_mut(|one, other| key(one) == key(other)) {
            equals
                .iter_mut()
                .for_each(|row| row.place = self.has_earned_place(row).then_some(place));
            place += equals.len() as u32;
        }
        rows
    }
}

/// The half points that one place takes from another.
fn against(place: u32, other: u32) -> u32 {
    u32::from(place <= other) + u32::from(place < other)
}

/// Each seat that a table has fewer than the round's largest counts as a tie. So the average is
/// the same at every table, and it is what a bye gives. Whoever left before the game is beaten.
fn score(round: &Round, rows: &mut [Standing]) {
    let sizes = round.tables.iter().map(|table| table.entrants.len() + table.absent);
    let largest = sizes.fold(2, usize::max);
    for table in &round.tables {
        let unplayed = largest - table.entrants.len() + table.absent;
        for (entrant, place) in table.results() {
            let others = table.results().filter(|&(other, _)| other != entrant);
            let won: u32 = others.map(|(_, other)| against(place, other)).sum();
            rows[entrant].half_points += won + unplayed as u32;
            rows[entrant].games += u32::from(table.game.is_some());
        }
    }
    // With its round, or it would lead before anybody has played.
    let byes = round.byes.iter().filter(|_| round.is_decided());
    byes.for_each(|&entrant| rows[entrant].half_points += largest as u32 - 1);
    round.going_on().for_each(|entrant| rows[entrant].rounds_survived += 1);
}
