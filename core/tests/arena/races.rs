//! Races of one side alone, and an exhaustive search to check them against.

use std::collections::HashMap;

use fastrand::Rng;
use kinaschack_core::engine::budget::Budget;
use kinaschack_core::engine::finish;
use kinaschack_core::engine::judge::Ends;
use kinaschack_core::engine::ladder::Strength;
use kinaschack_core::engine::weights::{TableKind, Weights};
use kinaschack_core::game::{History, Level, Rung};
use kinaschack_core::rules::{Holes, Move, Pieces, Point, Position, Race, Setup};

/// The moves that take the seat home, with no other piece on the board.
pub fn finish_alone(race: &Race, seat: Point, level: Level) -> Vec<Ends> {
    let (mut position, mut moves) = (*race.position(), Vec::new());
    race.seats().iter().filter(|&&it| it != seat).for_each(|&it| position.remove(it));
    while position.is_playing(seat) {
        let weights = Weights::fitted(position.variant(), TableKind::Alone);
        let budget = &mut Budget::new(Strength::from(Rung::from(level)).positions, None);
        let (chosen, _) = finish::fastest(&position, seat, weights, |_| true, budget).unwrap();
        position.shift(seat, chosen.from, chosen.to);
        moves.push(chosen.ends());
    }
    moves
}

/// Red's ten pieces from home to goal, alone.
pub fn crossing(level: Level) -> Vec<String> {
    let start = Race::new(&super::setup(2, Pieces::Ten)).unwrap();
    finish_alone(&start, Point::S, level).iter().map(|(from, to)| format!("{from}>{to}")).collect()
}

/// A race in which Red, on turn, needs from two to `most` moves, and that number. Blue is far away.
pub fn short_race(seed: u64, most: u32) -> (History, u32) {
    let mut rng = Rng::with_seed(seed);
    let fewest = 2 + seed as u32 % (most - 1);
    loop {
        let mut setup: Setup =
            super::setup(2, if rng.bool() { Pieces::Ten } else { Pieces::Fifteen });
        let (pieces, board) = (setup.variant.pieces, setup.variant.board.holes());
        let near = |hole: &_| Point::S.steps_left(*hole) <= 8;
        let outside: Vec<_> = (board - Point::S.goal(pieces)).into_iter().filter(near).collect();
        let mut red = Point::S.goal(pieces);
        for _ in 0..rng.u32(1..=4) {
            let (from, to) =
                (rng.choice(red.in_reading_order()).unwrap(), *rng.choice(&outside).unwrap());
            if !red.contains(to) {
                red = red.with(to) - Holes::NONE.with(from);
            }
        }
        let blue = board.in_reading_order().into_iter().rev().skip(1).take(pieces.count() as usize);
        setup.placement =
            Some([red, Holes::NONE, Holes::NONE, blue.collect(), Holes::NONE, Holes::NONE]);
        setup.variant.house.leave_goal = rng.u8(..4) == 0;
        let Ok(game) = History::new(setup) else { continue };
        let position = game.race().position();
        if !can_finish(position, Point::S, fewest - 1) && can_finish(position, Point::S, fewest) {
            return (game, fewest);
        }
    }
}

/// Whether a finish in `fewest` moves is still there after `chosen`.
pub fn keeps_pace(game: &History, chosen: &Move, fewest: u32) -> bool {
    let position = game.race().position().after(Point::S, chosen.from(), chosen.to());
    can_finish(&position, Point::S, fewest - 1)
}

/// Tries every sequence of the seat's moves that leaves a move for each piece outside the goal.
pub fn can_finish(position: &Position, seat: Point, moves: u32) -> bool {
    fn search(
        position: &Position,
        seat: Point,
        moves: u32,
        failed: &mut HashMap<Holes, u32>,
    ) -> bool {
        let pieces = position.pieces(seat);
        let outside = (pieces - position.goal(seat)).count_holes();
        if outside == 0 || outside > moves || failed.get(&pieces) >= Some(&moves) {
            return outside == 0;
        }
        failed.insert(pieces, moves);
        position
            .reach(seat)
            .ends()
            .any(|(from, to)| search(&position.after(seat, from, to), seat, moves - 1, failed))
    }
    search(position, seat, moves, &mut HashMap::new())
}
