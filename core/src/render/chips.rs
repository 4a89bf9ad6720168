//! Each player's chip, beside the point where they started: name, colour in words, progress and turn.

use std::sync::OnceLock;

use super::canvas::Canvas;
use super::colours::{self, CHIP, CHIP_NOTE, INK, MEDALS, WHITE};
use super::geometry::{Scale, Spot};
use super::marbles::{Form, Marble, Marbles};
use super::names::drawable;
use super::scene::Chip;
use super::shape::Shape;
use super::stencil::{Ink, Stencil};
use super::typesetting::Typesetter;
use crate::rules::{Board, Point};

const HALF_HEIGHT: f32 = 56.0;
/// Half the usual width, and that of a chip that must keep clear of a notch.
const HALF_WIDTHS: [f32; 2] = [156.0, 133.0];
/// From the chip's left edge.
const MARBLE_X: f32 = 38.0;
const TEXT_X: f32 = 74.0;
const PADDING: f32 = 10.0;
const POINTER_ROOM: f32 = 26.0;

/// Where a chip stands.
#[derive(Clone, Copy)]
pub struct ChipSpot {
    middle: Spot,
    is_narrow: bool,
}

impl ChipSpot {
    /// Beside the point that appears at `point`.
    pub fn beside(point: Point, board: Board) -> Self {
        let is_narrow = board == Board::Notched && !matches!(point, Point::S | Point::N);
        let inset = 10.0 + HALF_WIDTHS[usize::from(is_narrow)] - if is_narrow { 4.0 } else { 0.0 };
        let middle = match point {
            Point::S => Spot(762.0, 1056.0),
            Point::SW => Spot(inset, 928.0),
            Point::NW => Spot(inset, 192.0),
            Point::N => Spot(238.0, 64.0),
            Point::NE => Spot(1000.0 - inset, 192.0),
            Point::SE => Spot(1000.0 - inset, 928.0),
        };
        Self { middle, is_narrow }
    }
}

/// The colours of a plate, and of the name and the note on it.
#[derive(Clone, Copy)]
struct Look {
    plate: Ink,
    name: Ink,
    note: Ink,
}

impl Look {
    fn new([plate, name, note]: [colours::Rgb; 3]) -> Self {
        Self { plate: Ink::new(plate), name: Ink::new(name), note: Ink::new(note) }
    }
}

pub struct Chips {
    scale: Scale,
    plates: [OnceLock<Stencil>; 2],
    waiting: Look,
    on_turn: Look,
    pointer: Stencil,
    /// Shows a black marble on a dark plate, and a yellow one on gold.
    backings: [Stencil; Form::ALL.len()],
    marbles: Marbles,
}

impl Chips {
    pub fn new(scale: Scale) -> Self {
        let pointer = [Spot(-17.0, 0.0), Spot(0.0, -12.0), Spot(0.0, 12.0)];
        Self {
            scale,
            plates: Default::default(),
            waiting: Look::new([CHIP, WHITE, CHIP_NOTE]),
            on_turn: Look::new([WHITE, INK, CHIP]),
            pointer: Stencil::new(scale, &Shape::polygon(&pointer).grown(1.5)),
            backings: Form::ALL.map(|form| Stencil::new(scale, &form.shape(27.0).grown(1.5))),
            marbles: Marbles::shaded(scale, 27.0),
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        text: &Typesetter,
        slot: ChipSpot,
        chip: &Chip,
        marble: Marble,
    ) {
        let look = match chip.medal().and_then(|index| MEDALS.get(index)) {
            Some(&metal) => Look::new([metal, INK, INK]),
            None if chip.on_turn => self.on_turn,
            None => self.waiting,
        };
        let half = Spot(HALF_WIDTHS[usize::from(slot.is_narrow)], HALF_HEIGHT);
        let plate = &self.plates[usize::from(slot.is_narrow)];
        let plate = plate.get_or_init(|| Stencil::plate(self.scale, half));
        plate.stamp(canvas, self.scale.pixel(slot.middle), look.plate);
        let left = slot.middle - Spot(half.0, 0.0);
        let at = left + Spot(MARBLE_X, 0.0);
        self.backings[marble.form as usize].stamp(canvas, self.scale.pixel(at), look.note);
        self.marbles.sprite(marble).stamp(canvas, self.scale.pixel(at));
        if let Some(place) = chip.place {
            let ink = Ink::new(colours::on_marble(chip.seat));
            text.at(60.0).write_centred(canvas, &place.to_string(), at, ink);
        }

        let (title, note) = match chip.name.as_deref().and_then(drawable) {
            Some(name) if chip.note.is_empty() => (name, chip.colour.clone()),
            Some(name) => (name, format!("{} · {}", chip.colour, chip.note)),
            None => (chip.colour.clone(), chip.note.clone()),
        };
        let room = 2.0 * half.0 - TEXT_X - PADDING;
        let (names, title) = text.lines(&title, room, (42.0, 34.0), (34.0, 28.0));
        let (title_y, note_y) = match title.len() {
            1 if note.is_empty() => (0.0, 0.0),
            1 => (-20.0, 23.0),
            _ => (-33.0, 33.0),
        };
        for (row, line) in title.iter().enumerate() {
            names.write(canvas, line, left + Spot(TEXT_X, title_y + 32.0 * row as f32), look.name);
        }
        let (notes, note) = text.line(&note, room, (34.0, 28.0));
        notes.write(canvas, &note, left + Spot(TEXT_X, note_y), look.note);
        // The white plate tells the turn too, so the words come first.
        if chip.on_turn && notes.width(&note) + POINTER_ROOM <= room {
            let at = slot.middle + Spot(half.0 - 16.0, note_y.min(28.0));
            self.pointer.stamp(canvas, self.scale.pixel(at), look.name);
        }
    }
}
