//! Points, tie-breaks and the order of the entrants.

use std::cmp::Reverse;

use super::{Format, Phase, Round, Table, Tournament};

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
    /// What puts them ahead of the next place, which has the same points.
    pub tie_break: Option<TieBreak>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    /// The games between those who have the same points.
    Meetings,
    /// The points of those they beat.
    Opponents,
}

impl Tournament {
    /// The leader first.
    pub fn standings(&self) -> Vec<Standing> {
        let half_points = self.half_points();
        let row = |entrant: usize| Standing {
            place: None,
            entrant,
            half_points: half_points[entrant],
            games: self.games_of(entrant).count() as u32,
            rounds_survived: (0..self.rounds.len()).filter(|&it| self.goes_on(it, entrant)).count(),
            is_out: self.is_out(entrant),
            tie_break: None,
        };
        let rows = self.field().into_iter().map(row).collect();
        match self.terms.format {
            Format::Series { .. } => self.series_standings(rows, &half_points),
            Format::Cup => self.placed(rows, |row| {
                (row.is_out, Reverse(row.rounds_survived), self.rank_in_final(row.entrant))
            }),
        }
    }

    fn series_standings(&self, rows: Vec<Standing>, half_points: &[u32]) -> Vec<Standing> {
        let tie_breaks = self.tie_breaks(half_points);
        let has_played: Vec<bool> = (0..half_points.len()).map(|it| self.has_played(it)).collect();
        let by_points =
            |row: &Standing| (!has_played[row.entrant], row.is_out, Reverse(row.half_points));
        let mut rows = self.placed(rows, |row| (by_points(row), Reverse(tie_breaks[row.entrant])));
        for level in rows.chunk_by_mut(|one, other| by_points(one) == by_points(other)) {
            for index in 0..level.len() {
                let own = tie_breaks[level[index].entrant];
                let mut below = level[index..].iter().map(|row| tie_breaks[row.entrant]);
                level[index].tie_break = match below.find(|&theirs| theirs != own) {
                    Some((meetings, _)) if meetings != own.0 => Some(TieBreak::Meetings),
                    Some(_) => Some(TieBreak::Opponents),
                    None => None,
                };
            }
        }
        rows
    }

    /// For each entrant. Each seat that a table has fewer than the round's largest counts as a tie, so
    /// that the average is the same at every table. Whoever left before the game is beaten.
    pub(super) fn half_points(&self) -> Vec<u32> {
        let mut half_points = vec![0; self.entrants.len()];
        for round in &self.rounds {
            let sizes = round.tables.iter().map(|table| table.entrants.len() + table.absent);
            let largest = sizes.fold(2, usize::max);
            // Byes and walkovers count with their round, or they would lead before anybody has played.
            let is_decided = round.is_decided();
            for table in round.tables.iter().filter(|table| is_decided || !table.is_walkover()) {
                let unplayed = largest - table.entrants.len() + table.absent;
                for (entrant, place) in table.results() {
                    let others = table.results().filter(|&(other, _)| other != entrant);
                    let won: u32 = others.map(|(_, other)| against(place, other)).sum();
                    half_points[entrant] += won + unplayed as u32;
                }
            }
            for &entrant in round.byes.iter().filter(|_| is_decided) {
                half_points[entrant] += round.half_points_for_a_bye;
            }
        }
        half_points
    }

    /// The tables where the entrant has played to a result.
    fn games_of(&self, entrant: usize) -> impl Iterator<Item = &Table> {
        let tables = self.rounds.iter().flat_map(|round| &round.tables);
        tables.filter(move |it| it.has_had_a_game() && it.results().any(|it| it.0 == entrant))
    }

    /// Whether the entrant has had a game that the clock alone did not decide.
    fn has_played(&self, entrant: usize) -> bool {
        self.games_of(entrant).any(|table| !table.silent.contains(&entrant))
    }

    /// Nobody until it is finished, and nobody where silence alone decided.
    pub fn winners(&self) -> Vec<usize> {
        let podium = self.podium().into_iter();
        podium.filter(|&(_, place)| place == 1).map(|(entrant, _)| entrant).collect()
    }

    /// The entrants in the places 1 to 3 of a finished tournament. As in a game, the last place and leaving earn none.
    pub fn podium(&self) -> Vec<(usize, u32)> {
        if self.phase != Phase::Finished {
            return Vec::new();
        }
        let rows = self.standings();
        let last = rows.iter().filter_map(|row| row.place).max();
        let earned = |row: &Standing| {
            let has_stayed = !self.entrants[row.entrant].has_left && !self.was_silent(row.entrant);
            match row.place? {
                1 if !row.is_out => Some((row.entrant, 1)),
                place @ (2 | 3) if has_stayed && row.place != last => Some((row.entrant, place)),
                _ => None,
            }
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
        match self.terms.format {
            Format::Cup if !row.is_out => {
                self.phase == Phase::Finished && !self.was_silent(row.entrant)
            }
            Format::Cup => {
                self.rounds.get(row.rounds_survived).is_some_and(Round::is_decided)
                    || self.phase == Phase::Finished
            }
            Format::Series { .. } => self.has_played(row.entrant),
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
    fn tie_breaks(&self, half_points: &[u32]) -> Vec<(i32, u32)> {
        let mut tie_breaks = vec![(0, 0); half_points.len()];
        for table in self.rounds.iter().flat_map(|round| &round.tables) {
            for (one, place) in table.results() {
                for (other, their_place) in table.results().filter(|&(other, _)| other != one) {
                    let won = against(place, their_place);
                    let theirs = half_points[other];
                    if half_points[one] == theirs {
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
