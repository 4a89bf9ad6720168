//! A goal that a stranger blocks. Such a game ends by a standstill, where only remaining distance counts.

use super::evaluator::Candidate;
use super::move_filters::strangers;
use crate::rules::{Point, Race};

/// After so many rounds without progress, a seat that is all but home takes its goal to be blocked.
const IDLE_ROUNDS: u32 = 2;
/// It is all but home with this many pieces outside, beside those that the strangers keep out.
const STILL_OUTSIDE: u32 = 2;

pub fn is_blocked(race: &Race, seat: Point) -> bool {
    let strangers = strangers(race.position(), seat).count_holes();
    let is_all_but_home = race.position().outside(seat).count_holes() <= strangers + STILL_OUTSIDE;
    let is_waiting = is_all_but_home && race.idle_rounds() >= IDLE_ROUNDS;
    strangers > 0 && (is_waiting || race.standstill_in().is_some())
}

/// One who is safely first makes no more progress, which would begin the count of idle rounds anew.
/// Anybody else gets as near as they can.
pub fn choose(race: &Race, seat: Point, candidates: &[Candidate]) -> Option<Candidate> {
    let rivals = race.playing().filter(|&it| !race.sides().are_together(it, seat));
    let nearest_rival =
        rivals.map(|it| race.remaining(it) as i32 - race.position().longest_gain(it)).min();
    let remaining_after = |it: &&Candidate| race.remaining(seat) as i32 - seat.gain(it.from, it.to);
    let holds =
        |it: &&Candidate| Some(remaining_after(it)) < nearest_rival && !is_progress(race, it);
    let holding = candidates.iter().filter(holds).min_by_key(remaining_after);
    holding.or_else(|| candidates.iter().min_by_key(|it| distances(race, seat, it))).copied()
}

fn is_progress(race: &Race, candidate: &Candidate) -> bool {
    race.move_between(candidate.from, candidate.to).is_ok_and(|played| {
        let mut after = *race;
        after.play(&played);
        after.idle_rounds() == 0
    })
}

/// The distance that is left after one more move, if there is time for that, and after this one.
fn distances(race: &Race, seat: Point, candidate: &Candidate) -> (i32, i32) {
    let after = race.position().after(seat, candidate.from, candidate.to);
    let now = after.remaining(seat) as i32;
    let more = if race.standstill_in() == Some(1) { 0 } else { after.longest_gain(seat) };
    (now - more, now)
}
