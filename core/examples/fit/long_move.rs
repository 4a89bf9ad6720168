//! What many players would do: go far, and rather with a piece that is behind.

use kinaschack_core::engine::guess::chance;
use kinaschack_core::rules::{Hole, Point, Position};

pub fn long_move(position: &Position, seat: Point, seed: u64) -> Option<(Hole, Hole)> {
    let (reach, salt) = (position.reach(seat), (seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let (mut most, mut best) = (i32::MIN, (seat.tip(), seat.tip()));
    for from in position.pieces(seat) {
        let behind = seat.steps_left(from) as i32;
        reach.each_of(from, |to| {
            let gain = behind - seat.steps_left(to) as i32;
            let appeal = 96 * gain + 3 * behind + chance(salt, from, to);
            if appeal > most {
                (most, best) = (appeal, (from, to));
            }
        });
    }
    (most > i32::MIN && position.is_playing(seat)).then_some(best)
}
