//! One person's moves in one puzzle.

use super::Puzzle;
use crate::game::Version;
use crate::rules::{Hole, Move};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub moves: Vec<Move>,
    /// Counts its changes, so that a button acts only on the position that it was shown with.
    pub version: Version,
    /// The most that the person has been shown. Starting over does not undo it.
    pub help: Help,
}

/// The locale files know each by its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    #[default]
    None = 0,
    Hint = 1,
    Solution = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Hole, Hole),
    Undo,
    Restart,
    Ask(Help),
    /// Changes only the version, so that a double tap shares once.
    Share,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    /// No button of the present position asks for this.
    Outdated,
    TooManyMoves,
    /// In this channel, or in as many as it may be.
    AlreadyShared,
}

impl Attempt {
    /// The channels that a day's solve may be shared in.
    pub const MOST_SHARES: usize = 5;
    /// Ten times the highest par.
    pub const MOST_MOVES: usize = 60;

    pub fn act(&self, puzzle: &Puzzle, action: Action, seen: Version) -> Result<Self, Denial> {
        let (mut moves, mut help) = (self.moves.clone(), self.help);
        match (action, puzzle.is_solved_by(&moves)) {
            _ if seen != self.version => return Err(Denial::Outdated),
            (Action::Move(..), false) if moves.len() >= Self::MOST_MOVES => {
                return Err(Denial::TooManyMoves);
            }
            (Action::Move(from, to), false) => {
                let position = puzzle.after(&moves);
                let is_on_board = position.variant().board.holes().contains(to);
                let played = position.resolve(puzzle.solver(), &[from, to]);
                moves.push(played.ok().filter(|_| is_on_board).ok_or(Denial::Outdated)?);
            }
            (Action::Undo, false) => _ = moves.pop(),
            (Action::Restart, false) => moves.clear(),
            // Every finish is answered with the best solution.
            (Action::Restart, true) => (moves, help) = (Vec::new(), Help::Solution),
            (Action::Ask(more), false) => help = help.max(more),
            (Action::Share, true) => {}
            _ => return Err(Denial::Outdated),
        }
        Ok(Self { moves, help, version: Version(self.version.0.wrapping_add(1)) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Board, Written};

    #[test]
    fn an_attempt_stays_on_the_board_and_cannot_grow_for_ever() {
        let tags = r#"[Pieces 10] [Position "S:i17,h16,i16,g15,h15,i15,g14,h14,i14,e13
            N:a1,a2,b2,a3,b3,c3,a4,b4,c4,e5"]"#;
        let puzzle = Puzzle::restore(&tags.replace('\n', ""), "e13>f14").unwrap();
        let hole = |name| Written::parse_hole(name, Board::Notched).unwrap();
        let go = |attempt: &Attempt, from, to| {
            attempt.act(&puzzle, Action::Move(hole(from), hole(to)), attempt.version)
        };
        let mut attempt = Attempt::default();
        assert_eq!(go(&attempt, "e13", "e14"), Err(Denial::Outdated));
        for _ in 0..Attempt::MOST_MOVES / 2 {
            attempt = go(&go(&attempt, "e13", "d13").unwrap(), "d13", "e13").unwrap();
        }
        assert_eq!(go(&attempt, "e13", "f14"), Err(Denial::TooManyMoves));
        let again = attempt.act(&puzzle, Action::Restart, attempt.version).unwrap();
        assert!(puzzle.is_solved_by(&go(&again, "e13", "f14").unwrap().moves));
    }
}
