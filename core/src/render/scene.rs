//! What a picture shows.

use super::marbles::{Form, Marble};
use crate::rules::{ByPoint, Hole, Holes, Move, Point, Sides, Variant};

/// Among more destinations than this, arrows and dotted ways would bury the numbers.
const FEW_DESTINATIONS: usize = 8;

/// All that a picture of a board shows.
///
/// ```
/// # use kinaschack_core::game::record;
/// use kinaschack_core::render::{self, Scene};
/// use kinaschack_core::rules::Point;
///
/// let start = record::read(br#"[Seats "S N"]"#).unwrap().history;
/// let position = start.race().position();
/// let scene = Scene::new(position.variant(), Point::ALL.map(|seat| position.pieces(seat)), vec![]);
/// assert!(render::draw(&scene).to_png().unwrap().starts_with(b"\x89PNG"));
/// ```
#[derive(Clone, Debug)]
pub struct Scene {
    pub variant: Variant,
    /// By point.
    pub pieces: ByPoint<Holes>,
    /// One for each colour.
    pub chips: Vec<Chip>,
    pub sides: Sides,
    /// Oldest first.
    pub trails: Vec<Move>,
    pub focus: Focus,
    /// A few words in a free corner, such as the number of the move.
    pub caption: Option<String>,
    /// The point that is drawn at the bottom.
    pub bottom: Point,
}

/// What the picture is for.
#[derive(Clone, Debug)]
pub enum Focus {
    /// Every hole has its name, so that a move can be typed.
    Names,
    /// No names and flat marbles, for somebody who taps.
    Clean,
    /// The pieces that can move are numbered. `long_ways` are shown, the longest first.
    Pieces { movable: Holes, long_ways: Vec<Move> },
    /// One piece's moves, whose ends are numbered in this order.
    Destinations(Vec<Move>),
    /// The position before a move, the move, and a better one if there was any.
    Review { played: Move, better: Option<Move>, played_label: String, better_label: String },
    /// Somebody has won, and the others play on, so the holes keep their names.
    FirstHome { headline: String },
    /// The game is over.
    Result { headline: String },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chip {
    pub seat: Point,
    pub name: Option<String>,
    /// The colour in words.
    pub colour: String,
    /// Pieces in goal, or the place.
    pub note: String,
    pub on_turn: bool,
    /// Set once it is settled.
    pub place: Option<u32>,
    /// Whether the place earns a medal.
    pub has_medal: bool,
}

impl Chip {
    /// 0 for gold, 1 for silver and 2 for bronze.
    pub(super) fn medal(&self) -> Option<usize> {
        (self.place.filter(|_| self.has_medal)? as usize).checked_sub(1)
    }
}

impl Scene {
    /// Upright, with nothing marked.
    pub fn new(variant: Variant, pieces: ByPoint<Holes>, chips: Vec<Chip>) -> Self {
        let (trails, focus) = (Vec::new(), Focus::Names);
        Self {
            variant,
            pieces,
            chips,
            sides: Sides::default(),
            trails,
            focus,
            caption: None,
            bottom: Point::S,
        }
    }

    /// Each colour that has pieces on the board.
    pub fn colours(&self) -> impl Iterator<Item = (&Chip, Holes)> {
        let colours = self.chips.iter().map(|chip| (chip, self.pieces[chip.seat]));
        colours.filter(|(_, pieces)| !pieces.is_empty())
    }

    /// Sides take the forms in turn, unless every colour plays alone.
    pub(super) fn marble(&self, colour: Point) -> Marble {
        let mut sides = self.sides.group(&Vec::from_iter(self.chips.iter().map(|chip| chip.seat)));
        sides.retain(|_| self.sides.has_partners());
        let side = sides.iter().position(|side| side.contains(&colour));
        Marble { colour, form: Form::ALL[side.unwrap_or(0) % Form::ALL.len()] }
    }

    /// The holes as they appear, top row first. Each has its column, in half holes from the left.
    pub fn rows(&self) -> Vec<Vec<(usize, Hole)>> {
        let mut rows = vec![Vec::new(); 17];
        for hole in self.variant.board.holes() {
            let (x, y) = hole.seen_from(self.bottom);
            rows[(8 - y) as usize].push(((2 * x - y + 12) as usize, hole));
        }
        rows.iter_mut().for_each(|row| row.sort_by_key(|&(column, _)| column));
        rows
    }

    /// The pieces or the empty holes to choose from. They are numbered in this order, from 1: pieces
    /// as one reads the picture.
    pub fn marks_in_order(&self) -> Vec<Hole> {
        match &self.focus {
            Focus::Pieces { movable, .. } => {
                let holes = self.rows().into_iter().flatten().map(|(_, hole)| hole);
                holes.filter(|&hole| movable.contains(hole)).collect()
            }
            Focus::Destinations(moves) => moves.iter().map(Move::to).collect(),
            _ => Vec::new(),
        }
    }

    /// They get stars.
    pub(super) fn winning_pieces(&self) -> Holes {
        let winners = self.chips.iter().filter(|chip| chip.medal() == Some(0));
        winners.flat_map(|chip| self.pieces[chip.seat]).collect()
    }

    pub(super) fn is_crowded(&self) -> bool {
        matches!(&self.focus, Focus::Destinations(moves) if moves.len() > FEW_DESTINATIONS)
    }

    pub fn owner(&self, hole: Hole) -> Option<Point> {
        Point::ALL.into_iter().find(|seat| self.pieces[*seat].contains(hole))
    }
}
