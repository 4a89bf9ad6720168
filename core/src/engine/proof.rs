//! An exhaustive search for a finish, for one side among pieces that stand still.

use std::collections::HashMap;

use crate::rules::{Hole, Holes, Move, Point, Position};

/// Serves one arrangement of the others' pieces.
pub struct Prover {
    seat: Point,
    /// By the seat's pieces: the most moves that are known not to be enough.
    too_few: HashMap<Holes, u32>,
}

impl Prover {
    pub fn new(seat: Point) -> Self {
        Self { seat, too_few: HashMap::new() }
    }

    pub fn can_finish(&mut self, position: &Position, moves: u32) -> bool {
        let pieces = position.pieces(self.seat);
        // Each piece outside the goal needs a move of its own.
        let outside = position.outside(self.seat).count_holes();
        if outside == 0 || outside > moves {
            return outside == 0;
        }
        // With no move to spare, trying them is quicker than remembering.
        let is_remembered = outside < moves;
        if is_remembered && self.too_few.get(&pieces) >= Some(&moves) {
            return false;
        }
        let can = self.first_moves(position, moves).next().is_some();
        if is_remembered && !can {
            self.too_few.insert(pieces, moves);
        }
        can
    }

    /// The moves that begin a finish within `moves`.
    pub fn first_moves(
        &mut self,
        position: &Position,
        moves: u32,
    ) -> impl Iterator<Item = (Hole, Hole)> {
        let (seat, goal) = (self.seat, position.goal(self.seat));
        let (reach, outside) = (position.reach(seat), position.outside(seat));
        let (movers, targets) = if outside.count_holes() < moves {
            (position.pieces(seat), position.variant().board.holes())
        } else {
            (outside, goal)
        };
        let ends = movers
            .into_iter()
            .flat_map(move |from| (reach.of(from) & targets).into_iter().map(move |to| (from, to)));
        ends.filter(move |&(from, to)| self.can_finish(&position.after(seat, from, to), moves - 1))
    }

    /// A finish in `fewest` moves, which must be the least that will do.
    pub fn solution(&mut self, position: &Position, fewest: u32) -> Option<Vec<Move>> {
        let mut position = *position;
        let next = |left| {
            let (from, to) = self.first_moves(&position, left).next()?;
            let played = position.resolve(self.seat, &[from, to]).ok()?;
            position.shift(self.seat, from, to);
            Some(played)
        };
        (1..=fewest).rev().map(next).collect()
    }
}
