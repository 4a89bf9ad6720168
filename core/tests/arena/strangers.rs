//! Opponents of other kinds than the planners, at any size of table. They share nothing with the
//! engine but the rules.

use fastrand::Rng;
use kinaschack_core::game::History;
use kinaschack_core::rules::{Hole, Move, Point, Position};

type Ends = (Hole, Hole);

const FINISH: i32 = 100_000;
/// How many of its own moves the searcher tries, and how many replies to each.
const OWN_MOVES: usize = 10;
const REPLIES: usize = 2;

/// What a move takes off the mover's way, with stragglers and the middle line counted in.
fn worth(seat: Point, ends: Ends) -> i32 {
    weighted(seat, ends, 2, 8)
}

fn weighted(seat: Point, (from, to): Ends, rear: i32, middle: i32) -> i32 {
    let cost = |hole: Hole| {
        let steps = seat.steps_left(hole) as i32;
        let (x, y) = hole.seen_from(seat);
        100 * steps + rear * steps * steps + middle * i32::from((2 * x - y).abs())
    };
    cost(from) - cost(to)
}

fn best_moves(position: &Position, seat: Point, most: usize) -> Vec<Ends> {
    let mut moves: Vec<Ends> = position.reach(seat).ends().collect();
    moves.sort_by_cached_key(|&ends| -worth(seat, ends));
    moves.truncate(most);
    moves
}

fn best_worth(position: &Position, seat: Point) -> i32 {
    position.reach(seat).ends().map(|ends| worth(seat, ends)).max().unwrap_or(0)
}

/// Best-reply search: its move, the reply of any one rival that is worst for it, and its next move.
/// So it blocks, and builds no ladder that a rival could take or spoil.
pub fn searcher(history: &History, seed: u64) -> Move {
    let race = history.race();
    let seats = race.playing_from_turn();
    let (me, rivals) = (seats[0], &seats[1..]);
    let value = |&(from, to): &Ends| {
        let position = race.position().after(me, from, to);
        if position.has_finished(me) {
            return FINISH;
        }
        let after_reply = |rival: Point, reply: Ends| {
            let next = best_worth(&position.after(rival, reply.0, reply.1), me);
            9 * next / 10 - worth(rival, reply) / rivals.len() as i32
        };
        let worst_of = |&rival: &Point| {
            best_moves(&position, rival, REPLIES).into_iter().map(|it| after_reply(rival, it)).min()
        };
        worth(me, (from, to)) + rivals.iter().filter_map(worst_of).min().unwrap_or(0)
    };
    let mut rng = Rng::with_seed(seed);
    let moves = best_moves(race.position(), me, OWN_MOVES);
    let (from, to) = moves.into_iter().max_by_key(|ends| value(ends) + rng.i32(0..20)).unwrap();
    race.move_between(from, to).unwrap()
}

/// One of a family of fair players who look two of their own moves ahead. Playouts draw a new one
/// each time, since a single one has blind spots that would decide nearly every playout alike.
pub struct Careful {
    /// For the square of a piece's distance, and for each half hole off the middle line. A step is 100.
    rear: i32,
    middle: i32,
    /// In per cent: what the second move counts for.
    foresight: i32,
    blur: i32,
    rng: Rng,
}

impl Careful {
    pub fn drawn(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self {
            rear: rng.i32(1..=6),
            middle: rng.i32(0..=25),
            foresight: rng.i32(60..=95),
            blur: rng.i32(40..=200),
            rng,
        }
    }

    pub fn choose(&mut self, position: &Position, me: Point) -> Option<Ends> {
        let worth = |ends| weighted(me, ends, self.rear, self.middle);
        let mut moves: Vec<Ends> = position.reach(me).ends().collect();
        moves.sort_by_cached_key(|&ends| -worth(ends));
        let appeal = |&(from, to): &Ends| {
            let after = position.after(me, from, to);
            let next = after.reach(me).ends().map(worth).max().unwrap_or(0);
            (
                after.has_finished(me),
                worth((from, to)) + self.foresight * next / 100 + self.rng.i32(0..self.blur),
            )
        };
        moves.into_iter().take(OWN_MOVES).max_by_key(appeal)
    }
}

/// Plays as a person might. From move to move it is careless, quick or thoughtful: it overlooks
/// pieces, misjudges moves, and only now and then looks at what a move leads to.
pub fn erratic(history: &History, seed: u64) -> Move {
    let race = history.race();
    let (position, me) = (race.position(), race.turn().unwrap());
    let mut rng = Rng::with_seed(seed);
    let (notices, blur, looks_ahead) = match rng.u8(..10) {
        0..2 => (60, 200, false),
        2..6 => (90, 100, false),
        _ => (100, 60, true),
    };
    let noticed: Vec<Hole> =
        position.pieces(me).into_iter().filter(|_| rng.u8(..100) < notices).collect();
    let appeal = |&(from, to): &Ends| {
        let after = position.after(me, from, to);
        let next = if looks_ahead { 8 * best_worth(&after, me) / 10 } else { 0 };
        let is_seen = noticed.contains(&from) && me.gain(from, to) >= 0;
        (after.has_finished(me), is_seen, worth(me, (from, to)) + next + rng.i32(0..blur))
    };
    let (from, to) =
        best_moves(position, me, 2 * OWN_MOVES).into_iter().max_by_key(appeal).unwrap();
    race.move_between(from, to).unwrap()
}
