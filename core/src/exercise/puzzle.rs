//! A puzzle, in which one side is to get all its pieces home in the fewest moves.

use crate::calendar::Day;
use crate::game::record;
use crate::rules::{Move, Point, Position, Race, Setup, Written};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleId {
    Daily(Day),
    /// Numbered from 1. Everybody gets them in the same order, so each is made once.
    Practice(u32),
}

/// A position where one colour moves alone, and its shortest way home.
///
/// ```
/// use kinaschack_core::exercise::Puzzle;
///
/// let tags = r#"[Seats "N S"] [Pieces "10"]
///     [Position "N:a1,a2,b2,a3,b3,c3,a4,b4,d5,d7 S:i17,h16,i16,g15,h15,i15,h14,i14,f12,e10"]"#;
/// let puzzle = Puzzle::restore(tags, "d7>d6 d6>d4 d5>c4").unwrap();
/// assert_eq!(puzzle.par(), 3);
/// assert!(!puzzle.is_solved_by(&puzzle.solution()[..2]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    setup: Setup,
    start: Position,
    solution: Vec<Move>,
}

impl Puzzle {
    /// The solver is the first seat. `None` unless `solution` solves it.
    pub fn new(setup: Setup, solution: Vec<Move>) -> Option<Self> {
        let puzzle = Self { start: *Race::new(&setup).ok()?.position(), setup, solution };
        puzzle.is_solved_by(&puzzle.solution).then_some(puzzle)
    }

    /// From what `tags` and `write_moves` gave.
    pub fn restore(tags: &str, solution: &str) -> Option<Self> {
        let history = record::read(tags.as_bytes()).ok()?.history;
        let (setup, start) = (history.setup().clone(), *history.race().position());
        let unsolved = Self { setup, start, solution: Vec::new() };
        let solution = unsolved.read_moves(solution)?;
        Self::new(unsolved.setup, solution)
    }

    /// The puzzle as the tags of a record.
    pub fn tags(&self) -> String {
        format!("{}[Par \"{}\"]\n", record::write_setup(&self.setup), self.par())
    }

    pub fn solver(&self) -> Point {
        self.setup.seats[0]
    }

    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    /// The fewest moves that solve it.
    pub fn par(&self) -> usize {
        self.solution.len()
    }

    /// The position after the solver's `moves`.
    pub fn after(&self, moves: &[Move]) -> Position {
        let mut position = self.start;
        moves.iter().for_each(|played| position.shift(self.solver(), played.from(), played.to()));
        position
    }

    pub fn is_solved_by(&self, moves: &[Move]) -> bool {
        self.after(moves).has_finished(self.solver())
    }

    pub fn write_moves(moves: &[Move]) -> String {
        moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }

    /// `None` unless they are legal, one after the other.
    pub fn read_moves(&self, text: &str) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        for word in text.split_whitespace() {
            let written = Written::parse(word, self.setup.variant.board).ok()?;
            moves.push(self.after(&moves).resolve(self.solver(), written.holes()).ok()?);
        }
        Some(moves)
    }
}
