//! The adaptive level: the rung that a table plays at, and what a game does to its people's.

use std::cmp::Ordering;

use super::{Change, Climb, Difficulty, Game, Level, Phase, Player, Rung, UserId};

/// How one person did against the computers of an adaptive game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bout {
    pub user: UserId,
    rung: Rung,
    /// `None` if it says nothing of the person's strength.
    won: Option<bool>,
}

impl Bout {
    /// In company the rung may not be one's own. Beating a lower one then proves nothing, and
    /// neither does losing to a higher.
    pub fn applied_to(self, climb: Climb) -> Climb {
        match self.won {
            Some(true) if self.rung >= climb.rung() => climb.after(true),
            Some(false) if self.rung <= climb.rung() => climb.after(false),
            _ => climb,
        }
    }
}

impl Change {
    /// Puts an adaptive table midway between its people. It is for a lobby, and last for the
    /// change that starts the game.
    pub fn adapt_to(&mut self, climbs: &[Climb]) {
        let sum: i64 = climbs.iter().map(|climb| i64::from(climb.rung())).sum();
        let mean = sum.checked_div(climbs.len() as i64).map(Rung::from);
        self.game.table.rung = mean.filter(|_| self.game.is_adaptive());
    }
}

impl Game {
    /// That of every computer in the game.
    pub fn level(&self) -> Difficulty {
        self.table.options.level.unwrap_or(Level::default().into())
    }

    pub fn is_adaptive(&self) -> bool {
        self.level() == Difficulty::Adaptive
    }

    pub fn rung(&self) -> Rung {
        match self.level() {
            Difficulty::Fixed(level) => level.into(),
            Difficulty::Adaptive => self.table.rung.unwrap_or(Climb::default().rung()),
        }
    }

    /// The strongest named level that is no stronger than this game's computers.
    pub(super) fn level_reached(&self) -> Option<Level> {
        Level::ALL.into_iter().rfind(|&level| Rung::from(level) <= self.rung())
    }

    /// One for each person, once an adaptive game against computers has a result. To win is to
    /// come before most of the computers, so that a rung means the same at any size of table.
    pub fn bouts(&self) -> Vec<Bout> {
        let counts = self.is_adaptive()
            && self.phase == Phase::Finished
            && !self.table.imported
            && self.table.computers().next().is_some();
        let Some(race) = self.race().filter(|_| counts) else { return Vec::new() };
        let standings = race.standings();
        let place = |player: &Player| {
            standings.iter().find(|row| Some(row.seat) == player.point).map(|row| row.place)
        };
        let bout = |player: &Player| {
            let lead = self.table.computers().map(|it| place(it).cmp(&place(player)) as i32);
            let won = match lead.sum::<i32>().cmp(&0) {
                Ordering::Greater => player.is_unaided().then_some(true),
                Ordering::Equal => None,
                Ordering::Less => Some(false),
            };
            Some(Bout { user: player.user()?, rung: self.rung(), won })
        };
        self.table.players.iter().filter_map(bout).collect()
    }
}
