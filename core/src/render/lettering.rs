//! Text, in Atkinson Hyperlegible. Noto Sans has the rest of Latin, Greek and Cyrillic.

use std::sync::{LazyLock, OnceLock};

use ab_glyph::{Font, FontRef, PxScale, ScaleFont};
use image::{GrayImage, Luma};
use imageproc::drawing::draw_text_mut;

use super::canvas::Canvas;
use super::geometry::{Scale, Spot};
use super::shape::Mask;
use super::stencil::{Ink, Stencil};

static FONT: LazyLock<FontRef<'static>> =
    LazyLock::new(|| font(include_bytes!("../../assets/fonts/AtkinsonHyperlegible-Bold.ttf")));
static SPARE_FONT: LazyLock<FontRef<'static>> =
    LazyLock::new(|| font(include_bytes!("../../assets/fonts/NotoSans-Bold.ttf")));

fn font(file: &'static [u8]) -> FontRef<'static> {
    FontRef::try_from_slice(file).expect("the fonts are compiled in, and the tests read them")
}

pub fn is_in_main_font(letter: char) -> bool {
    FONT.glyph_id(letter).0 != 0
}

pub fn is_in_any_font(letter: char) -> bool {
    is_in_main_font(letter) || SPARE_FONT.glyph_id(letter).0 != 0
}

/// At one size, the two fonts' letters are about equally high.
fn font_of(letter: char) -> &'static FontRef<'static> {
    if is_in_main_font(letter) { &FONT } else { &SPARE_FONT }
}

/// The fonts at one size. A glyph of the main font is drawn the first time that it is needed. The
/// spare font's are drawn each time, since it has too many to keep.
pub struct Lettering {
    scale: Scale,
    size: f32,
    /// The share of their usual width that the glyphs have.
    breadth: f32,
    glyphs: Vec<OnceLock<Box<Stencil>>>,
}

impl Lettering {
    pub fn new(scale: Scale, size: f32) -> Self {
        Self::narrowed(scale, size, 1.0)
    }

    pub fn narrowed(scale: Scale, size: f32, breadth: f32) -> Self {
        let glyphs = (0..FONT.glyph_count()).map(|_| OnceLock::new()).collect();
        Self { scale, size, breadth, glyphs }
    }

    pub fn size(&self) -> f32 {
        self.size
    }

    fn advance(&self, letter: char) -> f32 {
        let font = font_of(letter);
        font.as_scaled(self.size).h_advance(font.glyph_id(letter)) * self.breadth
    }

    /// Each line, and how far below the middle of them all it stands.
    pub fn stacked<'a>(&self, lines: &'a [String]) -> impl Iterator<Item = (&'a str, f32)> {
        let middle = (lines.len() as f32 - 1.0) / 2.0;
        let down = move |row: usize| (row as f32 - middle) * self.size;
        lines.iter().enumerate().map(move |(row, line)| (line.as_str(), down(row)))
    }

    pub fn width(&self, text: &str) -> f32 {
        text.chars().map(|letter| self.advance(letter)).sum()
    }

    /// `text`, cut with an ellipsis if it is wider than `room`.
    pub fn fit(&self, text: &str, room: f32) -> String {
        if self.width(text) <= room {
            return text.to_owned();
        }
        let mut used = self.advance('…');
        let fitting = text.chars().take_while(|&letter| {
            used += self.advance(letter);
            used <= room
        });
        fitting.collect::<String>().trim_end().to_owned() + "…"
    }

    /// Writes from `start`, which is level with the middle of the digits.
    pub fn write(&self, canvas: &mut Canvas, text: &str, mut start: Spot, ink: Ink) {
        for letter in text.chars() {
            let (id, at) = (usize::from(FONT.glyph_id(letter).0), self.scale.pixel(start));
            match self.glyphs.get(id).filter(|_| id != 0) {
                Some(slot) => slot.get_or_init(|| self.glyph(letter).into()).stamp(canvas, at, ink),
                None => self.glyph(letter).stamp(canvas, at, ink),
            }
            start.0 += self.advance(letter);
        }
    }

    pub fn write_centred(&self, canvas: &mut Canvas, text: &str, middle: Spot, ink: Ink) {
        self.write(canvas, text, middle - Spot(self.width(text) / 2.0, 0.0), ink);
    }

    fn glyph(&self, letter: char) -> Stencil {
        let size = self.size * self.scale.0;
        let margin = size as i32;
        let mut mask = GrayImage::new(3 * margin as u32, 3 * margin as u32);
        let shape = PxScale { x: size * self.breadth, y: size };
        let font = font_of(letter);
        draw_text_mut(&mut mask, Luma([255]), margin, margin, shape, font, &letter.to_string());
        let middle = font.as_scaled(size).ascent() - 0.27 * size;
        Stencil::cut(
            self.scale,
            Mask { image: mask, corner: (-margin, -margin - middle.round() as i32) },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_is_cut_to_its_room() {
        let lettering = Lettering::new(Scale(1.0), 30.0);
        let cut = lettering.fit(&"W".repeat(32), 200.0);
        assert!(cut.ends_with("W…") && lettering.width(&cut) <= 200.0);
        assert_eq!(lettering.fit("Anna", 200.0), "Anna");
    }
}
