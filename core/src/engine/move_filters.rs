//! Filters that every level applies to its moves, so that games get finished: the computer blocks
//! nobody's goal, shuts nobody in, and does not move back and forth.

use super::evaluator::Candidate;
use crate::game::History;
use crate::rules::{Hole, Holes, Point, Position};

/// Once this many of a player's pieces are in the goal, strangers should be on their way out.
const ARRIVED: u32 = 7;
/// How many own moves back a position counts as a repetition, and how many may gain no ground in all.
const MEMORY: usize = 12;
const MOST_IDLE: usize = 3;

/// Drops the moves that enter a goal that its owner needs, or all but those that clear out of one.
pub fn drop_blocking(position: &Position, seat: Point, candidates: &mut Vec<Candidate>) {
    let others =
        Point::ALL.into_iter().filter(|&owner| owner != seat && position.is_playing(owner));
    let wanted = others.filter(|&owner| position.in_goal(owner) >= ARRIVED);
    let wanted = wanted.fold(Holes::NONE, |all, owner| all | position.goal(owner));
    let is_forward = |candidate: &Candidate| seat.gain(candidate.from, candidate.to) > 0;
    keep_best(candidates, |candidate| {
        match (wanted.contains(candidate.from), wanted.contains(candidate.to)) {
            (true, false) if is_forward(candidate) => 1,
            (false, true) => -1,
            _ => 0,
        }
    });
}

/// Once the owner of the seat's home has begun to fill it, the pieces that are deepest in it must
/// move on while there is time. One that is walled in would keep that player from ever finishing.
pub fn drop_lingering(position: &Position, seat: Point, candidates: &mut Vec<Candidate>) {
    let owner = seat.opposite();
    let home = position.goal(owner);
    let arrived = position.in_goal(owner);
    if arrived == 0 || !position.is_playing(owner) {
        return;
    }
    let rows = home.into_iter().map(|hole| owner.steps_left(hole) + 1).max().unwrap_or(0);
    let steps_out = |hole: Hole| rows.saturating_sub(owner.steps_left(hole));
    let steps_to_clear: u32 = (position.pieces(seat) & home).into_iter().map(steps_out).sum();
    if arrived + steps_to_clear >= ARRIVED {
        keep_best(
            candidates,
            |it| if seat.gain(it.from, it.to) > 0 { steps_out(it.from) } else { 0 },
        );
    }
}

/// Drops the moves that shut a stranger into the seat's own goal.
pub fn drop_trapping(position: &Position, seat: Point, candidates: &mut Vec<Candidate>) {
    let strangers = strangers(position, seat);
    if !strangers.is_empty() {
        keep_best(candidates, |candidate| {
            let after = position.after(seat, candidate.from, candidate.to);
            strangers.into_iter().filter(|&hole| can_leave(&after, seat, hole)).count()
        });
    }
}

/// Drops the moves that go back to where the seat has been, or that idle on for too long.
pub fn drop_idling(history: &History, seat: Point, candidates: &mut Vec<Candidate>) {
    let latest = || history.moves().rev().filter(|played| played.seat() == seat);
    let ends = |from, to| Holes::NONE.with(from).with(to);
    let undoing = latest().take(MEMORY).scan(Holes::NONE, |changed, played| {
        *changed = *changed ^ ends(played.from(), played.to());
        Some(*changed)
    });
    let undoing: Vec<Holes> = undoing.collect();
    keep_best(candidates, |candidate| !undoing.contains(&ends(candidate.from, candidate.to)));

    // With a stranger in the goal, there may be nothing to do but wait.
    let gained: i32 = latest().take(MOST_IDLE).map(|played| played.gain()).sum();
    if undoing.len() >= MOST_IDLE
        && gained <= 0
        && strangers(history.race().position(), seat).is_empty()
    {
        keep_best(candidates, |candidate| seat.gain(candidate.from, candidate.to) > 0);
    }
}

fn keep_best<T: Ord>(candidates: &mut Vec<Candidate>, merit: impl Fn(&Candidate) -> T) {
    let merits: Vec<T> = candidates.iter().map(merit).collect();
    let (best, mut each) = (merits.iter().max(), merits.iter());
    candidates.retain(|_| each.next() == best);
}

/// Other players' pieces in the seat's goal.
pub fn strangers(position: &Position, seat: Point) -> Holes {
    (position.occupied() - position.pieces(seat)) & position.goal(seat)
}

/// Whether forward moves take the piece on `start` out of `host`'s goal, once the others have left.
fn can_leave(position: &Position, host: Point, start: Hole) -> bool {
    let Some(guest) = position.owner(start) else { return true };
    let (goal, fixed) = (position.goal(host), position.pieces(host));
    let (mut open, mut reached) = (vec![start], Holes::NONE);
    while let Some(hole) = open.pop() {
        if !goal.contains(hole) {
            return true;
        }
        let jumps = hole.hops().filter(|&(over, _)| fixed.contains(over)).map(|(_, to)| to);
        let ends = jumps.fold(hole.neighbours(), Holes::with) & position.variant().board.holes();
        for to in ends - fixed - reached {
            if guest.gain(hole, to) > 0 {
                reached.toggle(to);
                open.push(to);
            }
        }
    }
    false
}
