//! A chip stands where it cannot be taken for somebody else's.

use kinaschack_core::render::marble_colours;
use kinaschack_core::rules::{Pieces, Point};

use crate::{picture, samples, scene};

/// The middle of the marble on the chip beside each point.
const MARBLES: [(u32, u32); 6] =
    [(644, 1056), (48, 928), (48, 192), (120, 64), (716, 192), (716, 928)];

#[test]
fn no_chip_stands_beside_a_point_that_another_colour_holds() {
    for (seats, moves) in
        [2, 3].into_iter().flat_map(|seats| (0..12).map(move |tenth| (seats, 4 * seats * tenth)))
    {
        let scene = scene(&samples::game(seats, moves));
        let (picture, mut found) = (picture(&scene), 0);
        for (point, (x, y)) in Point::ALL.into_iter().zip(MARBLES) {
            let is_its = |seat: &Point| {
                (x - 8..x + 8).all(|x| picture.get_pixel(x, y + 4).0 == marble_colours(*seat).0)
            };
            let Some(seat) = Point::ALL.into_iter().find(is_its) else { continue };
            let owners: Vec<Point> =
                point.home(Pieces::Ten).into_iter().filter_map(|hole| scene.owner(hole)).collect();
            let strangers = owners.iter().filter(|&&it| it != seat).count();
            assert!(
                strangers == 0 || seats > 2 && 2 * strangers < owners.len(),
                "{seat} at {point} after {moves} moves"
            );
            found += 1;
        }
        assert_eq!(found, seats);
    }
}
