//! Players who plan some moves of their own and ignore all replies, as good people do. They share
//! nothing with the engine but the rules, and none of them takes part in the fit.

use fastrand::Rng;
use kinaschack_core::game::History;
use kinaschack_core::rules::{Hole, Move, Point, Position};

#[derive(Clone, Copy)]
pub struct Planner {
    /// Own moves looked at.
    depth: u32,
    /// How many moves it follows up in each position.
    width: usize,
    /// In per cent: what a gain counts for each move that it is put off.
    patience: i32,
    /// In per cent of a step: what it adds for bringing up the rear, and for nearing the middle line.
    rear: i32,
    middle: i32,
}

const PLAIN: Planner = Planner { depth: 3, width: usize::MAX, patience: 99, rear: 0, middle: 0 };

/// The search's settings were chosen in matches against these.
pub const SPARRING: [(&str, Planner); 2] = [
    ("hasty", Planner { depth: 2, patience: 80, rear: 20, ..PLAIN }),
    ("tidy", Planner { width: 16, patience: 90, rear: 50, ..PLAIN }),
];

/// Nothing was fitted or chosen by matches against these.
pub const HELD_OUT: [(&str, Planner); 3] = [
    ("plain", PLAIN),
    ("deep", Planner { depth: 4, width: 12, patience: 95, rear: 25, ..PLAIN }),
    ("central", Planner { patience: 85, rear: 10, middle: 15, ..PLAIN }),
];

const FINISH: i32 = 1_000_000;

impl Planner {
    pub fn choose(&self, history: &History, seed: u64) -> Move {
        let race = history.race();
        let (from, to) = self.ends(*race.position(), race.turn().unwrap(), seed).unwrap();
        race.move_between(from, to).unwrap()
    }

    pub fn ends(&self, mut position: Position, seat: Point, seed: u64) -> Option<(Hole, Hole)> {
        let (moves, mut rng) = (self.moves(&position, seat), Rng::with_seed(seed));
        moves.into_iter().max_by_key(|&(from, to)| {
            let gain = self.gain_after(&mut position, seat, (from, to), self.depth);
            (gain, seat.steps_left(from), rng.u32(..))
        })
    }

    /// Backward moves only if there are no others.
    fn moves(&self, position: &Position, seat: Point) -> Vec<(Hole, Hole)> {
        let mut moves: Vec<_> = position.reach(seat).ends().collect();
        if moves.iter().any(|&(from, to)| seat.gain(from, to) >= 0) {
            moves.retain(|&(from, to)| seat.gain(from, to) >= 0);
        }
        if moves.len() > self.width {
            moves.select_nth_unstable_by_key(self.width, |&ends| -self.gain(seat, ends));
            moves.truncate(self.width);
        }
        moves
    }

    fn gain(&self, seat: Point, (from, to): (Hole, Hole)) -> i32 {
        let cost = |hole: Hole| {
            let steps = seat.steps_left(hole) as i32;
            let aside = || {
                let (x, y) = hole.seen_from(seat);
                i32::from((2 * x - y).abs())
            };
            let middle = if self.middle == 0 { 0 } else { 8 * self.middle * aside() };
            800 * steps + self.rear * steps * steps + middle
        };
        cost(from) - cost(to)
    }

    fn gain_after(
        &self,
        position: &mut Position,
        seat: Point,
        ends: (Hole, Hole),
        depth: u32,
    ) -> i32 {
        position.shift(seat, ends.0, ends.1);
        let later = match depth {
            _ if position.has_finished(seat) => Some(FINISH * depth as i32),
            1 => None,
            2 => position.reach(seat).ends().map(|next| self.gain(seat, next)).max(),
            _ => (self.moves(position, seat).into_iter())
                .map(|next| self.gain_after(position, seat, next, depth - 1))
                .max(),
        };
        position.shift(seat, ends.1, ends.0);
        self.gain(seat, ends) + later.unwrap_or(0) * self.patience / 100
    }
}
