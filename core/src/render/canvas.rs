//! A picture as palette indices, and its PNG.

use super::colours::Rgb;
use super::palette::PALETTE;

/// Column and row of a pixel.
pub type Pixel = (i32, i32);

#[derive(Clone)]
pub struct Canvas {
    pub(super) width: usize,
    pub(super) pixels: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error("the picture could not be encoded: {0}")]
    Png(#[from] png::EncodingError),
    #[error("the replay could not be encoded: {0}")]
    Gif(#[from] gif::EncodingError),
}

impl Canvas {
    pub(super) fn filled(width: usize, height: usize, colour: Rgb) -> Self {
        Self { width, pixels: vec![PALETTE.nearest(colour); width * height] }
    }

    pub fn size(&self) -> (u32, u32) {
        (self.width as u32, (self.pixels.len() / self.width) as u32)
    }

    pub(super) fn offset(&self, (x, y): Pixel) -> i32 {
        y * self.width as i32 + x
    }

    /// One picture of two that are equally wide.
    #[must_use]
    pub fn above(mut self, other: Self) -> Self {
        self.pixels.extend(other.pixels);
        self
    }

    pub(super) fn extend_upwards(&mut self, rows: usize, colour: Rgb) {
        self.pixels = [&Self::filled(self.width, rows, colour).pixels[..], &self.pixels].concat();
    }

    /// Whether all within `reach` of a pixel is on the canvas, and has the palette's `index`.
    pub(super) fn is_all(&self, index: u8, (x, y): Pixel, reach: i32) -> bool {
        let is_plain = |y| {
            let row = self.offset((x - reach, y)) as usize..self.offset((x + reach, y)) as usize;
            self.pixels.get(row).is_some_and(|row| row.iter().all(|&it| it == index))
        };
        (reach..self.width as i32 - reach).contains(&x) && (y - reach..y + reach).all(is_plain)
    }

    /// A small file, for when the cores are free: an upload takes far longer than this does.
    pub fn to_png(&self) -> Result<Vec<u8>, RenderError> {
        self.encode(6)
    }

    /// A larger file in a fraction of the time, for when many pictures wait.
    pub fn to_png_quickly(&self) -> Result<Vec<u8>, RenderError> {
        self.encode(1)
    }

    fn encode(&self, level: u8) -> Result<Vec<u8>, RenderError> {
        let mut file = Vec::with_capacity(self.pixels.len() / 6);
        let (width, height) = self.size();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(PALETTE.as_bytes());
        encoder.set_deflate_compression(png::DeflateCompression::Level(level));
        // Filters only hurt an indexed picture.
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(file)
    }
}
