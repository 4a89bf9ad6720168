//! The fixed palette, and blending within it.

use std::sync::{LazyLock, OnceLock};

use super::colours::{self, Rgb, mix};
use crate::rules::Point;

/// A pixel is covered by half or wholly. Finer steps cost a sixth of the file, and no screen shows them.
pub const SOLID: u8 = 2;

pub static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::new);

/// For one ink: by coverage and the index underneath, the resulting index.
pub type Blends = [[u8; 256]; SOLID as usize + 1];

pub struct Palette {
    /// At most 255, which leaves an index for a GIF's transparency.
    colours: Vec<Rgb>,
    blends: [OnceLock<Box<Blends>>; 256],
}

impl Palette {
    /// The design's own colours, then the mixtures that appear where two of them meet.
    fn new() -> Self {
        use colours::*;

        let mut all = vec![BACKGROUND, WHITE, INK, CHIP, CHIP_NOTE, RIM, SIDE];
        all.extend([HOLE, HOLE_SHADE, HOLE_INK, OFFER, WOOD].into_iter().chain(MEDALS));
        all.extend(Point::ALL.map(goal));
        all.extend(Point::ALL.into_iter().flat_map(shades));

        let mut edges = vec![(HOLE, HOLE_INK), (BACKGROUND, WHITE), (CHIP, WHITE), (OFFER, WHITE)];
        edges.extend([(BACKGROUND, RIM), (BACKGROUND, SIDE), (RIM, SIDE), (RIM, WOOD)]);
        edges.extend([(HOLE, HOLE_SHADE), (WOOD, WHITE), (WOOD, OFFER), (WOOD, BLACK)]);
        for seat in Point::ALL {
            edges.extend([(marble(seat), on_marble(seat)), (shades(seat)[0], WOOD)]);
        }
        for seat in Point::ALL {
            edges.extend([(goal(seat), HOLE_SHADE), (goal(seat), mix(goal(seat), BLACK, 0.6))]);
            edges.extend([(goal(seat), WOOD), (marble(seat), WHITE)]);
        }
        edges.extend(MEDALS.map(|metal| (metal, INK)));
        for (from, to) in edges {
            for mixture in [0.5, 0.25, 0.75].map(|share| mix(from, to, share)) {
                if all.len() < 255 && all.iter().all(|&known| difference(known, mixture) > 400) {
                    all.push(mixture);
                }
            }
        }
        Self { colours: all, blends: [const { OnceLock::new() }; 256] }
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    pub fn nearest(&self, wanted: Rgb) -> u8 {
        let candidates = self.colours.iter().enumerate();
        candidates
            .min_by_key(|(_, colour)| difference(**colour, wanted))
            .map_or(0, |(i, _)| i as u8)
    }

    pub fn blends(&self, ink: u8) -> &Blends {
        self.blends[usize::from(ink)].get_or_init(|| {
            let mut table = Box::new([[ink; 256]; SOLID as usize + 1]);
            for (coverage, row) in table.iter_mut().enumerate().take(SOLID.into()) {
                let share = coverage as f32 / f32::from(SOLID);
                for (blend, &under) in row.iter_mut().zip(&self.colours) {
                    *blend = self.nearest(mix(under, self.colours[usize::from(ink)], share));
                }
            }
            table
        })
    }
}

/// Weighted as the eye is: most for green.
fn difference(one: Rgb, other: Rgb) -> i32 {
    let squared = |i: usize| (i32::from(one[i]) - i32::from(other[i])).pow(2);
    3 * squared(0) + 4 * squared(1) + 2 * squared(2)
}

/// A share of a pixel, given up to 255, in halves.
pub fn halves(share: u8) -> u8 {
    ((u16::from(share) * u16::from(SOLID) + 128) >> 8) as u8
}
