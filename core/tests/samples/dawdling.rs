//! Games of any length, which no standstill ends.

use fastrand::Rng;
use kinaschack_core::game::{Entry, History, record};
use kinaschack_core::rules::{MAX_HOLES, Race, Written};

/// Six players who mark time, while the first creeps forward just before each standstill.
pub struct Dawdlers {
    rng: Rng,
    /// By point: the remaining distance to keep to.
    targets: [u32; 6],
    /// Whether to make each jump as long as it may be written, by going back and forth.
    pads: bool,
}

impl Dawdlers {
    /// A game of so many entries, or of so many holes if that comes first, and its players.
    pub fn game(pads: bool, entries: usize, most_holes: usize) -> (History, Self) {
        let mut history = record::read(b"[Seats \"S SW NW N NE SE\"]").unwrap().history;
        let start = history.race().position().remaining(history.race().seats()[0]);
        let mut dawdlers = Self { rng: Rng::with_seed(1), targets: [start - 3; 6], pads };
        let mut holes = 0;
        while history.entries().len() < entries && holes < most_holes {
            let entry = dawdlers.next(history.race());
            holes += entry.as_move().map_or(3, |played| played.path().len());
            history.push(entry);
        }
        (history, dawdlers)
    }

    pub fn next(&mut self, race: &Race) -> Entry {
        let (seat, leader) = (race.turn().unwrap(), race.playing().next().unwrap());
        let (position, target) = (race.position(), &mut self.targets[seat.index()]);
        match race.standstill_in() {
            Some(1) => return Entry::Resign(leader),
            Some(_) if seat == leader => *target = (*target - 1).max(20),
            _ => {}
        }
        let wanted = position.remaining(seat) as i32 - *target as i32;
        let ends = position.reach(seat).ends().collect::<Vec<_>>();
        let best = ends.into_iter().min_by_key(|&(from, to)| {
            let miss = seat.gain(from, to) - wanted;
            (miss > 0, miss.abs(), self.pads && from.distance(to) == 1, self.rng.u16(..))
        });
        let chosen = best.map(|(from, to)| race.move_between(from, to).unwrap()).unwrap();
        let mut path: Vec<_> = chosen.path().iter().map(ToString::to_string).collect();
        while self.pads && chosen.jumps() > 0 && path.len() + 2 <= MAX_HOLES {
            path.extend_from_within(path.len() - 2..);
        }
        let written = Written::parse(&path.join(">"), position.variant().board).unwrap();
        Entry::Move(race.resolve(&written).unwrap())
    }
}
