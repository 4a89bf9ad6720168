//! The players that the engine is measured against. They share nothing with it but the rules.

use fastrand::Rng;
use kinaschack_core::game::History;
use kinaschack_core::rules::{Hole, Move, Point, Position};

const WON: i32 = 10_000;

/// The move that gains most distance, then the hindmost piece, then at random.
pub fn greedy(history: &History, seed: u64) -> Move {
    let (race, mut rng) = (history.race(), Rng::with_seed(seed));
    let seat = race.turn().unwrap();
    let appeal =
        |&(from, to): &(Hole, Hole)| (seat.gain(from, to), seat.steps_left(from), rng.u32(..));
    let (from, to) = race.position().reach(seat).ends().max_by_key(appeal).unwrap();
    race.move_between(from, to).unwrap()
}

/// Alpha-beta over every move, four plies deep, on distance with a term for the straggler.
/// Among equals it takes the gain that comes first, so that it never puts a good move off.
pub fn four_ply(history: &History, seed: u64) -> Move {
    let race = history.race();
    let (mut position, me) = (*race.position(), race.turn().unwrap());
    let rival = race.playing().find(|&seat| seat != me).unwrap();
    let mut moves: Vec<_> = position.reach(me).ends().collect();
    Rng::with_seed(seed).shuffle(&mut moves);
    moves.sort_by_key(|&ends| (-me.gain(ends.0, ends.1), -(me.steps_left(ends.0) as i32)));
    let mut best = (-2 * WON, moves[0]);
    for ends in moves {
        let score = after(&mut position, (me, rival), ends, 4, (best.0, 2 * WON));
        if score > best.0 {
            best = (score, ends);
        }
    }
    race.move_between(best.1.0, best.1.1).unwrap()
}

fn distance(position: &Position, seat: Point) -> i32 {
    let steps = position.pieces(seat).into_iter().map(|hole| seat.steps_left(hole) as i32);
    let (sum, straggler) = steps.fold((0, 0), |(sum, most), steps| (sum + steps, steps.max(most)));
    sum + straggler
}

/// The score for `me` of making a move.
fn after(
    position: &mut Position,
    (me, rival): (Point, Point),
    (from, to): (Hole, Hole),
    depth: i32,
    (alpha, beta): (i32, i32),
) -> i32 {
    position.shift(me, from, to);
    let mut score = distance(position, rival) - distance(position, me);
    if position.has_finished(me) {
        score = WON + depth;
    } else if depth > 1 {
        let mut replies: Vec<_> = position.reach(rival).ends().collect();
        replies.sort_by_cached_key(|&ends| -rival.gain(ends.0, ends.1));
        score = if replies.is_empty() { score } else { beta };
        for reply in replies {
            score = score.min(-after(position, (rival, me), reply, depth - 1, (-score, -alpha)));
            if score <= alpha {
                break;
            }
        }
    }
    position.shift(me, from, to);
    score
}
