//! What the computer does at every level, so that games get finished: it blocks nobody's goal, shuts
//! nobody in, and does not shuffle.

use super::board::Step;
use crate::game::History;
use crate::rules::{Hole, Holes, Point, Position, Race};

/// Once this many of a player's pieces are in the goal, strangers should be on their way out.
const ARRIVED: u32 = 7;
/// How many own moves back a position counts as a repetition, and how many may gain no ground in all.
const MEMORY: usize = 12;
const MOST_IDLE: usize = 3;

/// Drops the ill-mannered moves, as long as some move is left.
pub fn keep_polite(race: &Race, seat: Point, steps: &mut Vec<Step>) {
    let position = race.position();
    let wanted =
        race.playing().filter(|&owner| owner != seat && position.in_goal(owner) >= ARRIVED);
    let wanted = wanted.fold(Holes::NONE, |all, owner| all | position.goal(owner));
    let is_forward = |step: &Step| seat.gain(step.from, step.to) > 0;
    let home = seat.home(position.variant().pieces);
    keep_best(steps, |step| match (wanted.contains(step.from), wanted.contains(step.to)) {
        (true, true) if home.contains(step.from) && is_forward(step) => 1,
        (true, false) if is_forward(step) => 1,
        (false, true) => -1,
        _ => 0,
    });
    if !strangers(race, seat).is_empty() {
        keep_best(steps, |step| {
            let mut after = *position;
            after.shift(seat, step.from, step.to);
            strangers(race, seat).into_iter().filter(|&hole| can_leave(&after, seat, hole)).count()
        });
    }
}

/// Drops the moves that go back to where the seat has been, or that idle on for too long.
pub fn press_on(history: &History, seat: Point, steps: &mut Vec<Step>) {
    let latest = || history.moves().rev().filter(|played| played.seat() == seat);
    let ends = |from, to| Holes::NONE.with(from).with(to);
    let undoing = latest().take(MEMORY).scan(Holes::NONE, |changed, played| {
        *changed = *changed ^ ends(played.from(), played.to());
        Some(*changed)
    });
    let undoing: Vec<Holes> = undoing.collect();
    keep_best(steps, |step| !undoing.contains(&ends(step.from, step.to)));

    // With a stranger in the goal, there may be nothing to do but wait.
    let gained: i32 = latest().take(MOST_IDLE).map(|played| played.gain()).sum();
    if undoing.len() >= MOST_IDLE && gained <= 0 && strangers(history.race(), seat).is_empty() {
        keep_best(steps, |step| seat.gain(step.from, step.to) > 0);
    }
}

fn keep_best<T: Ord>(steps: &mut Vec<Step>, merit: impl Fn(&Step) -> T) {
    let merits: Vec<T> = steps.iter().map(merit).collect();
    let (best, mut each) = (merits.iter().max(), merits.iter());
    steps.retain(|_| each.next() == best);
}

/// Other players' pieces in the seat's goal.
pub fn strangers(race: &Race, seat: Point) -> Holes {
    let position = race.position();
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
