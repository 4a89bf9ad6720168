//! A tournament's standings as a table, which grows downwards.

use super::canvas::Canvas;
use super::colours::{BACKGROUND, CHIP, CHIP_NOTE, INK, MEDALS, WHITE};
use super::geometry::{Spot, WIDTH};
use super::shape::Shape;
use super::sheet::{MARGIN, SCALE, Sheet, card, name_or};
use super::stencil::Stencil;

const HEADER: f32 = 56.0;
const PLACE_MIDDLE: f32 = 66.0;
const NAME_START: f32 = 116.0;
/// The most that all cells together may take from the names.
const CELLS: f32 = 500.0;
const CELL: f32 = 170.0;

pub struct StandingsTable {
    pub title: String,
    /// A heading for each of a row's cells. The place and the name need none.
    pub columns: Vec<String>,
    pub rows: Vec<StandingsRow>,
}

pub struct StandingsRow {
    pub place: Option<u32>,
    pub has_medal: bool,
    pub name: Option<String>,
    /// What stands in for a name that is missing, or that the font cannot draw.
    pub fallback: String,
    pub cells: Vec<String>,
    /// Drawn without its card.
    pub is_out: bool,
}

impl StandingsTable {
    pub fn draw(&self) -> Canvas {
        let (pitch, size) = if self.rows.len() <= 16 { (76.0, 52.0) } else { (54.0, 42.0) };
        let mut sheet = Sheet::new(&self.title, HEADER + pitch * self.rows.len() as f32);
        let cell = CELL.min(CELLS / self.columns.len().max(1) as f32);
        let cells_start = WIDTH - MARGIN - cell * self.columns.len() as f32;
        let write_cells = |sheet: &mut Sheet, texts: &[String], y, size, colour| {
            for (column, text) in texts.iter().take(self.columns.len()).enumerate() {
                let middle = Spot(cells_start + cell * (column as f32 + 0.5), y);
                sheet.write_centred(text, middle, cell - 10.0, (size, 31.0), colour);
            }
        };
        let top = sheet.top + HEADER;
        write_cells(&mut sheet, &self.columns, top - HEADER / 2.0, 38.0, CHIP_NOTE);

        let card = card(WIDTH - 2.0 * MARGIN, pitch - 6.0);
        let radius = pitch / 2.0 - 6.0;
        let medal = Stencil::new(SCALE, &Shape::disc(Spot::ZERO, radius));
        for (index, row) in self.rows.iter().enumerate() {
            let y = top + pitch * (index as f32 + 0.5);
            let (ground, ink) = if row.is_out { (BACKGROUND, CHIP_NOTE) } else { (CHIP, WHITE) };
            sheet.stamp(&card, Spot(WIDTH / 2.0, y), ground);
            let metal = row.place.and_then(|place| MEDALS.get((place as usize).wrapping_sub(1)));
            let metal = metal.filter(|_| row.has_medal);
            let at = Spot(PLACE_MIDDLE, y);
            if let Some(&metal) = metal {
                sheet.stamp(&medal, at, metal);
            }
            let on_place = if metal.is_some() { INK } else { ink };
            sheet.write_centred(
                &row.place.map_or("–".into(), |it| it.to_string()),
                at,
                80.0,
                (size, 31.0),
                on_place,
            );
            let name = name_or(row.name.as_deref(), &row.fallback);
            sheet.write(&name, Spot(NAME_START, y), cells_start - NAME_START - 10.0, size, ink);
            write_cells(&mut sheet, &row.cells, y, size, ink);
        }
        sheet.canvas
    }
}
