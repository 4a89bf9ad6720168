//! People stay in their seats.

use kinaschack_core::render::marble_colours;
use kinaschack_core::rules::Point;

use crate::{picture, samples, scene};

/// The middle of the marble on the chip beside each point.
const MARBLES: [(u32, u32); 6] =
    [(644, 1056), (48, 928), (48, 192), (120, 64), (716, 192), (716, 928)];

#[test]
fn a_chip_stands_at_its_own_start_for_the_whole_game() {
    for seats in [2, 3, 4, 6] {
        for moves in (0..12).map(|tenth| 4 * seats * tenth) {
            let game = samples::game(seats, moves);
            let picture = picture(&scene(&game));
            for (point, (x, y)) in Point::ALL.into_iter().zip(MARBLES) {
                let has_chip = (x - 8..x + 8)
                    .all(|x| picture.get_pixel(x, y + 4).0 == marble_colours(point).0);
                assert_eq!(
                    has_chip,
                    game.race().seats().contains(&point),
                    "{point} after {moves} moves"
                );
            }
        }
    }
}
