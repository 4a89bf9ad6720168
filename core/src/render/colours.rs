//! The colours of the design.

use crate::rules::Point;

pub type Rgb = [u8; 3];

pub const BACKGROUND: Rgb = [34, 37, 43];
pub const WHITE: Rgb = [255, 255, 255];
pub const BLACK: Rgb = [0, 0, 0];
/// Letters on light marbles and on the chip of the player on turn.
pub const INK: Rgb = [20, 20, 24];
pub const CHIP: Rgb = [60, 64, 73];
pub const CHIP_NOTE: Rgb = [210, 213, 219];

pub const WOOD: Rgb = [232, 203, 155];
pub const RIM: Rgb = [184, 132, 78];
pub const SIDE: Rgb = [122, 80, 44];
pub const HOLE: Rgb = [212, 178, 126];
pub const HOLE_SHADE: Rgb = [166, 128, 80];
pub const HOLE_INK: Rgb = [58, 36, 12];

/// Marks what could be played. It is no player's colour, and dark against wood also in greyscale.
pub const OFFER: Rgb = [104, 22, 150];

/// A destination's face, edge and digits: forward, sideways and backward. They go from light to dark,
/// in the hues of their buttons.
pub fn destinations() -> [[Rgb; 3]; 3] {
    let [green, blue] = [Point::SE, Point::N].map(|seat| shades(seat)[1]);
    [[WHITE, green, INK], [goal(Point::N), blue, INK], [CHIP, CHIP_NOTE, WHITE]]
}

/// Gold, silver and bronze.
pub const MEDALS: [Rgb; 3] = [[255, 200, 61], [200, 206, 216], [205, 140, 84]];

/// The index of the marble's own colour among its shades.
const FACE: usize = 5;

/// The six differ in lightness as well as hue, so colour-blind eyes keep them apart. The green leans
/// to blue, since red-blind eyes take a purer one for an empty hole.
pub fn marble(seat: Point) -> Rgb {
    [[222, 52, 52], [255, 208, 40], [34, 34, 39], [20, 64, 198], [250, 250, 248], [0, 148, 126]]
        [seat]
}

/// A seat's marble, dark to light.
pub fn shades(seat: Point) -> [Rgb; 9] {
    let face = marble(seat);
    std::array::from_fn(|shade| match shade.checked_sub(FACE) {
        Some(lighter) => mix(face, WHITE, lighter as f32 * 0.06),
        None => mix(face, BLACK, [0.48, 0.29, 0.2, 0.12, 0.06][shade]),
    })
}

/// The letters on a seat's marbles. Dark ones on green set it apart from red, which is about as light.
pub fn on_marble(seat: Point) -> Rgb {
    if matches!(seat, Point::S | Point::NW | Point::N) { WHITE } else { INK }
}

/// Around a seat's trails: dark, which shows best on wood, except for the two darkest colours.
pub fn trail_edge(seat: Point) -> Rgb {
    if matches!(seat, Point::NW | Point::N) { WHITE } else { INK }
}

/// The paint on a seat's goal.
pub fn goal(seat: Point) -> Rgb {
    [
        [226, 128, 112],
        [248, 216, 96],
        [128, 118, 108],
        [136, 160, 218],
        [250, 243, 228],
        [138, 204, 160],
    ][seat]
}

/// `share` 0 gives `from` and 1 gives `to`.
pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|i| {
        (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share).round() as u8
    })
}

/// A seat's marble, and the letters on it.
pub fn marble_colours(seat: Point) -> (Rgb, Rgb) {
    (marble(seat), on_marble(seat))
}
