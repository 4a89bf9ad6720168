//! Whether the computer lets a game come to its end.

use kinaschack_core::game::{History, Rung};
use kinaschack_core::rules::{Hole, Holes, Move, Point, Position, Setup};

use super::{Player, at, greedy, play_on, seating};

/// Whether no moves at all take the piece out of the goal, among the pieces of the goal's owner.
fn is_walled_in(position: &Position, piece: Hole, owner: Point) -> bool {
    let (walls, board) =
        (position.pieces(owner) & position.goal(owner), position.variant().board.holes());
    let mut reached = Holes::NONE.with(piece);
    loop {
        let mut more = reached;
        for hole in reached {
            let jumps = hole.hops().filter(|&(over, _)| walls.contains(over)).map(|(_, to)| to);
            more = more | ((jumps.fold(hole.neighbours(), Holes::with) & board) - walls);
        }
        if more == reached || !(more - position.goal(owner)).is_empty() {
            return more == reached;
        }
        reached = more;
    }
}

/// Whether a piece of the rung's is ever walled in at home, by players who always take the longest move.
pub fn gets_walled_in(setup: &Setup, rung: Rung, game: u64) -> bool {
    let computer = at(rung);
    let players = seating(setup, &computer as Player<'_>, &[&greedy], game);
    let seat = setup.seats[game as usize % setup.seats.len()];
    let owner = seat.opposite();
    let mut history = History::new(setup.clone()).unwrap();
    let mut rng = fastrand::Rng::with_seed(game);
    loop {
        let position = *history.race().position();
        let at_home = position.pieces(seat) & position.goal(owner);
        if at_home.into_iter().any(|piece| is_walled_in(&position, piece, owner)) {
            return true;
        }
        if at_home.is_empty() || history.race().turn().is_none() {
            return false;
        }
        let length = history.entries().len() + 1;
        history = play_on(history, &players, length, &mut rng);
    }
}

/// Takes the longest move, but never with the piece on this hole.
#[allow(dead_code, reason = "for the tests")]
pub fn blocker(game: &History, hole: Hole) -> Move {
    let moves = game.race().legal_moves().into_iter().filter(|it| it.from() != hole);
    moves.max_by_key(|it| (it.gain(), it.seat().steps_left(it.from()))).unwrap()
}
