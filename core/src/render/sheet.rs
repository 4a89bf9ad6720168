//! A dark page with a title, for a tournament's pictures.

use super::canvas::Canvas;
use super::colours::{BACKGROUND, Rgb, WHITE};
use super::geometry::{Scale, Spot, WIDTH};
use super::names::{drawable, known};
use super::shape::Shape;
use super::stencil::{Ink, Stencil};
use super::typesetting::{Sizes, Typesetter};

pub const SCALE: Scale = Scale(1.0);
pub const MARGIN: f32 = 20.0;
const TITLE: f32 = 100.0;

pub struct Sheet {
    pub canvas: Canvas,
    pub text: Typesetter,
    /// Where the title ends.
    pub top: f32,
}

impl Sheet {
    /// A sheet with `height` free under the title. A title that the font cannot draw is left out.
    pub fn new(title: &str, height: f32) -> Self {
        let title = drawable(title);
        let top = if title.is_some() { TITLE } else { MARGIN };
        let canvas = Canvas::filled(SCALE.width(), (top + height + MARGIN) as usize, BACKGROUND);
        let mut sheet = Self { canvas, text: Typesetter::new(SCALE), top };
        let (middle, room) = (Spot(WIDTH / 2.0, 56.0), WIDTH - 2.0 * MARGIN);
        sheet.write_centred(&title.unwrap_or_default(), middle, room, (60.0, 38.0), WHITE);
        sheet
    }

    pub fn write_centred(&mut self, text: &str, at: Spot, room: f32, sizes: Sizes, colour: Rgb) {
        let (lettering, text) = self.text.line(&known(text), room, sizes);
        lettering.write_centred(&mut self.canvas, &text, at, Ink::new(colour));
    }

    /// `text` from `start`, cut to `room` once it is as small as can be read on a phone.
    pub fn write(&mut self, text: &str, start: Spot, room: f32, size: f32, colour: Rgb) {
        let (lettering, text) = self.text.line(&known(text), room, (size, 31.0));
        lettering.write(&mut self.canvas, &text, start, Ink::new(colour));
    }

    pub fn stamp(&mut self, stencil: &Stencil, at: Spot, colour: Rgb) {
        stencil.stamp(&mut self.canvas, SCALE.pixel(at), Ink::new(colour));
    }
}

/// A box with slightly rounded corners, around its middle.
pub fn card(width: f32, height: f32) -> Stencil {
    Stencil::new(SCALE, &Shape::rounded_box(Spot::ZERO, Spot(width, height) * 0.5, 10.0))
}

pub fn name_or(name: Option<&str>, fallback: &str) -> String {
    name.and_then(drawable).unwrap_or_else(|| fallback.to_owned())
}
