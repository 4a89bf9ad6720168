//! The ways to go on from a move that is only partly written.

use super::notation::folded;
use super::{Hole, Move, Race, Written};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Completion {
    /// A piece that can move.
    Piece(Hole),
    Move(Move),
}

impl Race {
    /// What the player on turn may mean by `text`, in the board's order.
    ///
    /// The text is read twice, since `a1` is both a hole and the beginning of `a10`.
    pub fn completions(&self, text: &str) -> Vec<Completion> {
        let Ok(text) = &folded(text) else { return Vec::new() };
        let text = text.as_str();
        let holes = |text| Written::read(text, self.position().variant().board, 0).ok();
        let mut found = holes(text).map_or(Vec::new(), |named| self.after(named.holes(), ""));
        if let Some((head, fragment)) = split_fragment(text)
            && let Some(named) = holes(head)
        {
            let mut more = self.after(named.holes(), &fragment);
            more.retain(|completion| !found.contains(completion));
            found.extend(more);
        }
        found
    }

    /// Whatever begins with the holes `named` and ends in a hole whose name begins with `fragment`.
    fn after(&self, named: &[Hole], fragment: &str) -> Vec<Completion> {
        let (position, Some(seat)) = (self.position(), self.turn()) else { return Vec::new() };
        let reach = position.reach(seat);
        let fits = |hole: &Hole| fragment.is_empty() || hole.to_string().starts_with(fragment);
        let Some(&piece) = named.first() else {
            let pieces = reach.movable().collect::<super::Holes>().in_reading_order();
            return pieces.into_iter().filter(fits).map(Completion::Piece).collect();
        };
        let resolve = |holes: &[Hole]| Move::resolve(position, seat, holes).ok();
        let as_written = (named.len() > 1 && fragment.is_empty()).then(|| resolve(named)).flatten();
        let onward = reach.of(piece).in_reading_order().into_iter().filter(fits);
        let onward = onward
            .filter(|to| !named.contains(to))
            .filter_map(|to| resolve(&[named, &[to]].concat()));
        as_written
            .into_iter()
            .chain(onward.filter(never_doubles_back))
            .map(Completion::Move)
            .collect()
    }
}

fn never_doubles_back(played: &Move) -> bool {
    let path = played.path();
    (1..path.len()).all(|index| !path[..index].contains(&path[index]))
}

/// Splits `a3>c1` into `a3>` and `c1`.
fn split_fragment(text: &str) -> Option<(&str, String)> {
    let before_digits = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let head = before_digits.trim_end().strip_suffix(|c: char| c.is_ascii_alphabetic())?;
    Some((head, text[head.len()..].split_whitespace().collect()))
}
