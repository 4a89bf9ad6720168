//! A start, what has been played from it, and where that has led.

use super::Entry;
use crate::rules::{Aftermath, Move, Point, Race, Setup, SetupError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    setup: Setup,
    start: Race,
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
        let start = Race::new(&setup)?;
        Ok(Self { setup, start, entries: Vec::new(), race: start })
    }

    /// Adds an entry that was made for the present position.
    pub fn push(&mut self, entry: Entry) -> Option<Aftermath> {
        let aftermath = entry.apply_to(&mut self.race)?;
        self.entries.push(entry);
        Some(aftermath)
    }

    /// The history as it was after `length` entries.
    #[must_use]
    pub fn until(&self, length: usize) -> Self {
        let race = self.replay().nth(length).map_or(self.race, |(before, _)| before);
        let entries = self.entries.iter().take(length).cloned().collect();
        Self { setup: self.setup.clone(), start: self.start, entries, race }
    }

    /// Each entry, with the race as it stood before it.
    pub fn replay(&self) -> impl Iterator<Item = (Race, &Entry)> {
        self.entries.iter().scan(self.start, |race, entry| {
            let before = *race;
            entry.apply_to(race);
            Some((before, entry))
        })
    }

    /// Each move, with the race as it stood before it.
    pub fn replay_moves(&self) -> impl Iterator<Item = (Race, &Move)> {
        self.replay().filter_map(|(before, entry)| Some((before, entry.as_move()?)))
    }

    /// The race at the start, and each time that the turn has gone all the way round.
    pub fn rounds(&self) -> Vec<Race> {
        let index = |seat| self.setup.seats.iter().position(|&known| known == seat);
        let ends = self.replay_moves().filter_map(|(mut race, played)| {
            race.play(played);
            race.turn().is_none_or(|next| index(next) <= index(played.seat())).then_some(race)
        });
        std::iter::once(self.start).chain(ends).collect()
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
        self.entries.iter().filter_map(Entry::as_move)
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
