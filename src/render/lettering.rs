//! Text, in Atkinson Hyperlegible.

use std::sync::{LazyLock, OnceLock};

use ab_glyph::{Font, FontRef, PxScale, ScaleFont};
use image::{GrayImage, Luma};
use imageproc::drawing::draw_text_mut;

use super::canvas::Canvas;
use super::geometry::{Scale, Spot};
use super::shape::Mask;
use super::stencil::{Ink, Stencil};

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/fonts/AtkinsonHyperlegible-Bold.ttf"))
        .expect("the font is compiled in, and every test with a picture reads it")
});

/// The font at one size. Each glyph is drawn the first time that it is needed.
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
        FONT.as_scaled(self.size).h_advance(FONT.glyph_id(letter)) * self.breadth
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
            if let Some(slot) = self.glyphs.get(usize::from(FONT.glyph_id(letter).0)) {
                let glyph = slot.get_or_init(|| self.glyph(letter).into());
                glyph.stamp(canvas, self.scale.pixel(start), ink);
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
        draw_text_mut(&mut mask, Luma([255]), margin, margin, shape, &*FONT, &letter.to_string());
        let middle = FONT.as_scaled(size).ascent() - 0.27 * size;
        Stencil::cut(
            self.scale,
            Mask { image: mask, corner: (-margin, -margin - middle.round() as i32) },
        )
    }
}

/// A name without the emoji and marks that the font lacks. `None` if it lacks a letter, or if no
/// letter is left.
pub fn drawable(name: &str) -> Option<String> {
    let mut letters = name.chars().filter(|letter| letter.is_alphanumeric()).peekable();
    let readable = letters.peek().is_some() && letters.all(|letter| is_known(&letter));
    readable.then(|| known(name))
}

/// `text` without what the font lacks.
pub fn known(text: &str) -> String {
    text.chars().filter(is_known).collect::<String>().trim().to_owned()
}

fn is_known(letter: &char) -> bool {
    FONT.glyph_id(*letter).0 != 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_never_drawn_as_boxes() {
        assert_eq!(drawable("Åsa 😀").as_deref(), Some("Åsa"));
        assert_eq!(drawable("李😀"), None);
        assert_eq!(drawable("Li 李"), None);
        assert_eq!(drawable("😀"), None);
    }

    #[test]
    fn a_long_name_is_cut_to_its_room() {
        let lettering = Lettering::new(Scale(1.0), 30.0);
        let cut = lettering.fit(&"W".repeat(32), 200.0);
        assert!(cut.ends_with("W…") && lettering.width(&cut) <= 200.0);
        assert_eq!(lettering.fit("Anna", 200.0), "Anna");
    }
}
