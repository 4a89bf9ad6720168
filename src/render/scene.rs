//! What a picture shows.

use crate::rules::{Hole, Holes, Move, Point, Variant};

#[derive(Clone, Debug)]
pub struct Scene {
    pub variant: Variant,
    /// By point.
    pub pieces: [Holes; 6],
    /// One for each player.
    pub chips: Vec<Chip>,
    /// Oldest first.
    pub trails: Vec<Move>,
    /// The point that is drawn at the bottom.
    pub bottom: Point,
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
}

impl Scene {
    pub fn owner(&self, hole: Hole) -> Option<Point> {
        Point::ALL.into_iter().find(|seat| self.pieces[seat.index()].contains(hole))
    }
}
