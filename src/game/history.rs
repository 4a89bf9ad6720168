//! A start, what has been played from it, and where that has led.

use super::Entry;
use crate::rules::{Aftermath, Move, Point, Race, Setup, SetupError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    setup: Setup,
    entries: Vec<Entry>,
    race: Race,
}

impl Entry {
    /// `None` if a seat gives up that is not playing.
    pub fn apply_to(&self, race: &mut Race) -> Option<Aftermath> {
        match self {
            Self::Move(played) => Some(race.play(played)),
            Self::Resign(seat) => race.resign(*seat),
            Self::Stop => {
                race.stop();
                Some(Aftermath::default())
            }
        }
    }
}

impl History {
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        Ok(Self { race: Race::new(&setup)?, entries: Vec::new(), setup })
    }

    /// Adds an entry that was made for the present position.
    pub fn push(&mut self, entry: Entry) -> Option<Aftermath> {
        let aftermath = entry.apply_to(&mut self.race)?;
        self.entries.push(entry);
        Some(aftermath)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &Move> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Move(played) => Some(played),
            _ => None,
        })
    }

    pub fn last_move_of(&self, seat: Point) -> Option<&Move> {
        self.moves().rfind(|played| played.seat() == seat)
    }

    /// What the player on turn has not yet answered, oldest first. Always includes the latest move
    /// whose piece is still on the board.
    pub fn recent_moves(&self) -> Vec<&Move> {
        let mut recent: Vec<&Move> = Vec::new();
        for played in self.moves().rev() {
            let answered = self.race.turn().is_none_or(|turn| turn == played.seat());
            let again = recent.iter().any(|later| later.seat() == played.seat());
            if again || (answered && !recent.is_empty()) {
                break;
            }
            recent.push(played);
            if answered {
                break;
            }
        }
        recent.retain(|played| !self.race.position().pieces(played.seat()).is_empty());
        recent.reverse();
        recent
    }
}
