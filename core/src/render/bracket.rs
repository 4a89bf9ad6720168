//! A cup's latest rounds side by side, with a line for each player who went on.

use super::canvas::Canvas;
use super::colours::{CHIP, CHIP_NOTE, INK, MEDALS, WHITE};
use super::geometry::{Spot, WIDTH};
use super::shape::Shape;
use super::sheet::{MARGIN, SCALE, Sheet, card, name_or};
use super::stencil::Stencil;

/// More would leave no room for names on a phone.
const MOST_COLUMNS: usize = 3;
/// A round with more seats is too tall for a column. It is shown alone, and only while it is last.
const MOST_SEATS: usize = 24;
const HEADING: f32 = 64.0;
const SEAT: f32 = 58.0;
const TABLE_GAP: f32 = 22.0;
const GUTTER: f32 = 48.0;
/// The width that a seat's note takes from its name.
const NOTE: f32 = 120.0;
const PADDING: f32 = 14.0;

pub struct Bracket {
    pub title: String,
    pub rounds: Vec<BracketRound>,
}

pub struct BracketRound {
    pub heading: String,
    /// A bye is a table of one.
    pub tables: Vec<Vec<BracketSeat>>,
}

pub struct BracketSeat {
    pub name: Option<String>,
    /// What stands in for a name that is missing, or that the font cannot draw.
    pub fallback: String,
    pub goes_on: bool,
    /// Said after the name, as of a bye.
    pub note: Option<String>,
}

/// Tables from the top down.
type Column<'a> = Vec<&'a [BracketSeat]>;

impl BracketRound {
    fn column(&self) -> Column<'_> {
        self.tables.iter().map(Vec::as_slice).filter(|table| !table.is_empty()).collect()
    }

    fn fits_a_column(&self) -> bool {
        self.tables.iter().map(Vec::len).sum::<usize>() <= MOST_SEATS
    }
}

impl BracketSeat {
    /// Which of `next`'s seats this player went on to. Namesakes get none, rather than a wrong one.
    fn seat_in(&self, next: &Column) -> Option<usize> {
        let seats = next.iter().copied().flatten().enumerate();
        let mut same = seats.filter(|(_, it)| it.name == self.name && it.fallback == self.fallback);
        let (index, _) = same.next()?;
        (self.goes_on && same.next().is_none()).then_some(index)
    }
}

impl Bracket {
    pub fn draw(&self) -> Canvas {
        let latest = self.rounds.iter().rev().take(MOST_COLUMNS);
        let shown = latest.take_while(|round| round.fits_a_column()).count().max(1);
        match &self.rounds[self.rounds.len().saturating_sub(shown)..] {
            [round] => self.grid(round),
            rounds => self.tree(rounds),
        }
    }

    /// One round, over the whole width.
    fn grid(&self, round: &BracketRound) -> Canvas {
        let tables = round.column();
        let count = if tables.len() <= 4 { tables.len().clamp(1, 2) } else { MOST_COLUMNS };
        let rows: Vec<_> = tables.chunks(count).collect();
        let row_height =
            |row: &[&[BracketSeat]]| row.iter().map(|it| height(it)).fold(0.0, f32::max);
        let total: f32 = rows.iter().map(|row| row_height(row)).sum();
        let mut sheet = Sheet::new(&self.title, HEADING + total);
        heading(&mut sheet, round, MARGIN, WIDTH - 2.0 * MARGIN);
        let (width, mut y) = (column_width(count, TABLE_GAP), sheet.top + HEADING);
        for row in rows {
            for (column, seats) in row.iter().enumerate() {
                let left = MARGIN + (width + TABLE_GAP) * column as f32;
                table(&mut sheet, seats, Spot(left, y + TABLE_GAP / 2.0), width);
            }
            y += row_height(row);
        }
        sheet.canvas
    }

    fn tree(&self, rounds: &[BracketRound]) -> Canvas {
        let columns = untangled(rounds);
        let needed = |column: &Column| column.iter().map(|it| height(it)).sum::<f32>();
        let total = columns.iter().map(needed).fold(0.0, f32::max);
        let mut sheet = Sheet::new(&self.title, HEADING + total);
        let width = column_width(columns.len().max(1), GUTTER);
        let mut starts: Vec<Vec<Spot>> = Vec::new();
        for (index, (round, column)) in rounds.iter().zip(&columns).enumerate() {
            let left = MARGIN + (width + GUTTER) * index as f32;
            heading(&mut sheet, round, left, width);
            let spare = (total - needed(column)) / column.len().max(1) as f32;
            let mut y = sheet.top + HEADING + (spare + TABLE_GAP) / 2.0;
            let mut spots = Vec::new();
            for seats in column {
                spots.extend(table(&mut sheet, seats, Spot(left, y), width));
                y += height(seats) + spare;
            }
            starts.push(spots);
        }
        for (columns, starts) in columns.windows(2).zip(starts.windows(2)) {
            for (seat, &start) in columns[0].iter().copied().flatten().zip(&starts[0]) {
                if let Some(next) = seat.seat_in(&columns[1]) {
                    link(&mut sheet, start + Spot(width, 0.0), starts[1][next]);
                }
            }
        }
        sheet.canvas
    }
}

/// Each round's tables in the order of the seats that they lead to, so that few lines cross.
fn untangled(rounds: &[BracketRound]) -> Vec<Column<'_>> {
    let mut columns: Vec<Column> = Vec::new();
    for round in rounds.iter().rev() {
        let mut column = round.column();
        if let Some(next) = columns.first() {
            column.sort_by_cached_key(|table| {
                table.iter().filter_map(|seat| seat.seat_in(next)).min().unwrap_or(usize::MAX)
            });
        }
        columns.insert(0, column);
    }
    columns
}

fn column_width(count: usize, gap: f32) -> f32 {
    (WIDTH - 2.0 * MARGIN + gap) / count as f32 - gap
}

/// A table's height, with the gap to the next table.
fn height(table: &[BracketSeat]) -> f32 {
    SEAT * table.len() as f32 + TABLE_GAP
}

fn heading(sheet: &mut Sheet, round: &BracketRound, left: f32, width: f32) {
    let middle = Spot(left + width / 2.0, sheet.top + HEADING / 2.0);
    sheet.write_centred(&round.heading, middle, width, (42.0, 31.0), CHIP_NOTE);
}

/// Gives the middle of each seat's left edge. Whoever goes on is dark on light, also in greyscale.
fn table(sheet: &mut Sheet, seats: &[BracketSeat], corner: Spot, width: f32) -> Vec<Spot> {
    let size = Spot(width, SEAT * seats.len() as f32);
    sheet.stamp(&card(size.0, size.1), corner + size * 0.5, CHIP);
    let starts = (0..seats.len()).map(|index| corner + Spot(0.0, SEAT * (index as f32 + 0.5)));
    let starts: Vec<Spot> = starts.collect();
    for (seat, &start) in seats.iter().zip(&starts) {
        if seat.goes_on {
            sheet.stamp(&card(width, SEAT - 3.0), start + Spot(width / 2.0, 0.0), MEDALS[0]);
        }
        let name = name_or(seat.name.as_deref(), &seat.fallback);
        let ink = if seat.goes_on { INK } else { WHITE };
        let room = width - 2.0 * PADDING;
        let for_note = if seat.note.is_some() { NOTE.min(room / 2.0) } else { 0.0 };
        sheet.write(&name, start + Spot(PADDING, 0.0), room - for_note, 42.0, ink);
        if let Some(note) = &seat.note {
            sheet.write(note, start + Spot(PADDING + room - for_note, 0.0), for_note, 34.0, ink);
        }
    }
    starts
}

fn link(sheet: &mut Sheet, from: Spot, to: Spot) {
    let line = Stencil::new(SCALE, &Shape::line(&[from, to], 2.5));
    sheet.stamp(&line, Spot::ZERO, MEDALS[0]);
}
