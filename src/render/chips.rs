//! The chip beside each player's point: name, colour in words, progress and turn.

use super::canvas::Canvas;
use super::colours::{CHIP, CHIP_NOTE, INK, WHITE};
use super::geometry::{Scale, Spot, View};
use super::lettering::{Lettering, drawable};
use super::marbles;
use super::scene::Chip;
use super::sprite::{Ink, Sprite};
use crate::rules::Point;

const HALF: Spot = Spot(156.0, 47.0);
/// By the point beside which the chip stands.
const MIDDLES: [Spot; 6] = [
    Spot(762.0, 1056.0),
    Spot(170.0, 922.0),
    Spot(170.0, 198.0),
    Spot(238.0, 62.0),
    Spot(830.0, 198.0),
    Spot(830.0, 922.0),
];
const MARBLE_X: f32 = -HALF.0 + 40.0;
const TEXT_X: f32 = -HALF.0 + 76.0;

pub struct Chips {
    scale: Scale,
    /// Waiting, and on turn.
    plates: [Sprite; 2],
    inks: [(Ink, Ink); 2],
    marbles: [Sprite; 6],
    names: Lettering,
    notes: Lettering,
}

impl Chips {
    pub fn new(scale: Scale) -> Self {
        let waiting = Sprite::paint(scale, HALF + Spot(2.0, 2.0), |spot, paint| {
            // The light ring shows a black marble on the dark plate.
            let ring = (spot - Spot(MARBLE_X, 0.0)).length() - 26.5;
            paint.fill(spot.to_box(HALF, 26.0), CHIP).fill(ring, CHIP_NOTE)
        });
        let on_turn = Sprite::paint(scale, HALF + Spot(2.0, 2.0), |spot, paint| {
            let pointer = [Spot(-34.0, 0.0), Spot(-16.0, -13.0), Spot(-16.0, 13.0)];
            let pointer = (spot - Spot(HALF.0, 0.0)).to_triangle(pointer) - 1.5;
            paint.fill(spot.to_box(HALF, 26.0), WHITE).fill(pointer, INK)
        });
        Self {
            scale,
            plates: [waiting, on_turn],
            inks: [(WHITE, CHIP_NOTE), (INK, CHIP)]
                .map(|(name, note)| (Ink::new(name), Ink::new(note))),
            marbles: Point::ALL.map(|seat| marbles::marble(scale, seat, 25.0)),
            names: Lettering::new(scale, 42.0),
            notes: Lettering::new(scale, 34.0),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, view: View, chip: &Chip) {
        let middle = MIDDLES[view.point(chip.seat).index()];
        let look = usize::from(chip.on_turn);
        self.plates[look].stamp(canvas, self.scale.pixel(middle));
        self.marbles[chip.seat.index()]
            .stamp(canvas, self.scale.pixel(middle + Spot(MARBLE_X, 0.0)));

        let (title, note) = match chip.name.as_deref().and_then(drawable) {
            Some(name) if chip.note.is_empty() => (name, chip.colour.clone()),
            Some(name) => (name, format!("{} · {}", chip.colour, chip.note)),
            None => (chip.colour.clone(), chip.note.clone()),
        };
        let room = HALF.0 - TEXT_X - if chip.on_turn { 38.0 } else { 12.0 };
        let title_y = if note.is_empty() { 0.0 } else { -18.0 };
        let (name_ink, note_ink) = self.inks[look];
        let (title, note) =
            (self.names.fit(&title, room), self.notes.fit(&note, HALF.0 - TEXT_X - 8.0));
        self.names.write(canvas, &title, middle + Spot(TEXT_X, title_y), name_ink);
        self.notes.write(canvas, &note, middle + Spot(TEXT_X, 22.0), note_ink);
    }
}
