//! A looping GIF in which each frame holds only the pixels that changed.

use std::borrow::Cow;
use std::ops::Range;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::canvas::{Canvas, RenderError};
use super::palette::PALETTE;

/// The palette never uses this index.
const UNCHANGED: u8 = 255;

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    /// What a viewer sees after the frames so far.
    shown: Canvas,
}

impl Animation {
    pub fn new(like: &Canvas) -> Result<Self, RenderError> {
        let (width, height) = like.size();
        let mut palette = PALETTE.as_bytes().to_vec();
        palette.resize(3 * 256, 0);
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &palette)?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            encoder,
            shown: Canvas { width: like.width, pixels: vec![UNCHANGED; like.pixels.len()] },
        })
    }

    /// Shows `picture` for `hundredths` of a second.
    pub fn add(&mut self, picture: &Canvas, hundredths: u16) -> Result<(), RenderError> {
        let (columns, rows) = self.changed_area(picture).unwrap_or((0..1, 0..1));
        let mut pixels = Vec::with_capacity(columns.len() * rows.len());
        for row in rows.clone() {
            let span = row * picture.width + columns.start..row * picture.width + columns.end;
            let (old, new) = (&mut self.shown.pixels[span.clone()], &picture.pixels[span]);
            pixels.extend(
                old.iter().zip(new).map(|(old, &new)| if *old == new { UNCHANGED } else { new }),
            );
            old.copy_from_slice(new);
        }
        Ok(self.encoder.write_frame(&Frame {
            delay: hundredths,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            buffer: Cow::Owned(pixels),
            ..Frame::default()
        })?)
    }

    /// The columns and the rows of the smallest box around all that differs from what is shown.
    fn changed_area(&self, picture: &Canvas) -> Option<(Range<usize>, Range<usize>)> {
        let rows =
            self.shown.pixels.chunks(picture.width).zip(picture.pixels.chunks(picture.width));
        let spans = rows.enumerate().filter(|(_, (old, new))| old != new).filter_map(
            |(row, (old, new))| {
                let differs = || old.iter().zip(new).map(|(old, new)| old != new);
                Some((
                    differs().position(|it| it)?..differs().rposition(|it| it)? + 1,
                    row..row + 1,
                ))
            },
        );
        spans.reduce(|(columns, rows), (more, row)| {
            (columns.start.min(more.start)..columns.end.max(more.end), rows.start..row.end)
        })
    }

    pub fn bytes_so_far(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub fn finish(self) -> Result<Vec<u8>, RenderError> {
        Ok(self.encoder.into_inner()?)
    }
}
