//! A picture as palette indices, and its PNG.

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
    pub fn size(&self) -> (u32, u32) {
        (self.width as u32, (self.pixels.len() / self.width) as u32)
    }

    pub(super) fn offset(&self, (x, y): Pixel) -> i32 {
        y * self.width as i32 + x
    }

    pub fn to_png(&self) -> Result<Vec<u8>, RenderError> {
        let mut file = Vec::with_capacity(self.pixels.len() / 6);
        let (width, height) = self.size();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(PALETTE.as_bytes());
        // Level 2 gives a quarter less for 60 % more time. Filters only hurt an indexed picture.
        encoder.set_deflate_compression(png::DeflateCompression::Level(1));
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(file)
    }
}
