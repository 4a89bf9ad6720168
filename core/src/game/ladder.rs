//! The adaptive level: the rung that a table plays at, and what a game does to its people's.

use std::cmp::Ordering;

use super::{Change, Difficulty, Game, LadderPosition, Level, Phase, Player, Rung, UserId};

/// How one person did against the computers of an adaptive game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LadderResult {
    pub user: UserId,
    /// The one that the computers played at.
    pub rung: Rung,
    /// `None` if it says nothing of the person's strength.
    pub won: Option<bool>,
}

impl LadderResult {
    /// In company the rung may not be one's own. Beating a lower one then proves nothing, and
    /// neither does losing to a higher.
    pub fn applied_to(self, position: LadderPosition) -> LadderPosition {
        match self.won {
            Some(true) if self.rung >= position.rung() => position.after(true),
            Some(false) if self.rung <= position.rung() => position.after(false),
            _ => position,
        }
    }
}

impl Change {
    /// Puts an adaptive table midway between its people. It is for a lobby, and last for the
    /// change that starts the game.
    pub fn adapt_to(&mut self, positions: &[LadderPosition]) {
        let sum: i64 = positions.iter().map(|position| i64::from(position.rung())).sum();
        let mean = sum.checked_div(positions.len() as i64).map(Rung::from);
        if self.game.table.resumes.is_none() {
            self.game.table.rung = mean.filter(|_| self.game.is_adaptive());
        }
    }
}

impl Game {
    /// The level of every computer in the game.
    pub fn level(&self) -> Difficulty {
        self.table.options.level.unwrap_or(Level::default().into())
    }

    pub fn is_adaptive(&self) -> bool {
        self.level() == Difficulty::Adaptive
    }

    pub(super) fn moves_rungs(&self) -> bool {
        let table = &self.table;
        self.is_adaptive()
            && !table.imported
            && table.is_even()
            && table.computers().next().is_some()
    }

    pub fn rung(&self) -> Rung {
        match self.level() {
            Difficulty::Fixed(level) => level.into(),
            Difficulty::Adaptive => self.table.rung.unwrap_or(LadderPosition::default().rung()),
        }
    }

    /// The strongest named level that is no stronger than this game's computers.
    pub(super) fn level_reached(&self) -> Option<Level> {
        Level::ALL.into_iter().rfind(|&level| Rung::from(level) <= self.rung())
    }

    /// Each person's result, once an adaptive game against computers has a result. To win is to
    /// come before most of the computers, so that a rung means the same at any size of table.
    pub fn ladder_results(&self) -> Vec<LadderResult> {
        let counts = self.moves_rungs() && self.phase == Phase::Finished && !self.is_void();
        let Some(race) = self.race().filter(|_| counts) else { return Vec::new() };
        let standings = race.standings();
        let place = |player: &Player| {
            standings.iter().find(|row| Some(row.seat) == player.point).map(|row| row.place)
        };
        let result = |player: &Player| {
            let lead = self.table.computers().map(|it| place(it).cmp(&place(player)) as i32);
            let won = match lead.sum::<i32>().cmp(&0) {
                _ if player.is_removed => None,
                _ if player.heir.is_some() => Some(false),
                Ordering::Greater => player.is_unaided().then_some(true),
                Ordering::Equal => None,
                Ordering::Less => Some(false),
            };
            Some(LadderResult { user: player.user()?, rung: self.rung(), won })
        };
        self.table.players.iter().filter_map(result).collect()
    }
}
