//! What fits on a small phone, in pixels. The widths are estimates, since each client has its own font.

use super::button::Button;
use super::reply::Message;
use crate::text::markdown;

const COLUMN: usize = 290;
const SCREEN: usize = 620;
/// A board at 260 pixels wide, and the gap above it.
const PICTURE: usize = 296;
const LINE: usize = 22;
const LETTERS_IN_A_LINE: usize = 38;
const BUTTON_HEIGHT: usize = 32;
const NARROWEST_BUTTON: usize = 60;
const GAP: usize = 8;

fn width(button: &Button) -> usize {
    (32 + button.label.chars().count() * 8).max(NARROWEST_BUTTON)
}

/// Whether the row can take one more button without wrapping.
pub fn has_room(row: &[Button], more: &Button) -> bool {
    row.iter().map(|it| width(it) + GAP).sum::<usize>() + width(more) <= COLUMN
}

fn lines(text: &str) -> usize {
    // An emoji is as wide as three letters.
    let letters = |word: &str| word.chars().map(|it| if it >= '⌀' { 3 } else { 1 }).sum::<usize>();
    let add = |(lines, used), word: usize| {
        if used + word > LETTERS_IN_A_LINE {
            (lines + 1, word + 1)
        } else {
            (lines, used + word + 1)
        }
    };
    markdown::strip(text).lines().map(|line| line.split(' ').map(letters).fold((1, 0), add).0).sum()
}

impl Message {
    /// With the first of `texts` that leaves the board and the last button on one screen, or else the last.
    #[must_use]
    pub fn fitted(mut self, texts: impl IntoIterator<Item = String>) -> Self {
        // A row of five always wraps.
        let rows: usize = self.buttons.iter().map(|row| row.len().div_ceil(4)).sum();
        let room = (SCREEN - PICTURE).saturating_sub(rows * (BUTTON_HEIGHT + GAP)) / LINE;
        for text in texts {
            self.text = text;
            if lines(&self.text) <= room {
                break;
            }
        }
        self
    }
}
