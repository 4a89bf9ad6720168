//! What games must share for their numbers of moves to be compared.

use std::fmt;

/// It is stored as it is written: `2x15`, or `4x10 long teams 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameKind {
    pub players: u32,
    pub pieces: u32,
    pub long_jumps: bool,
    /// In colours.
    pub side_size: u32,
    /// Otherwise a side is one player's.
    pub has_teams: bool,
}

impl GameKind {
    pub fn read(text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split(' ').collect();
        let (players, pieces) = words.first()?.split_once('x')?;
        Some(Self {
            players: players.parse().ok()?,
            pieces: pieces.parse().ok()?,
            long_jumps: words.contains(&"long"),
            side_size: words.last()?.parse().unwrap_or(1),
            has_teams: words.contains(&"teams"),
        })
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}x{}{}",
            self.players,
            self.pieces,
            if self.long_jumps { " long" } else { "" }
        )?;
        match (self.side_size, self.has_teams) {
            (1, _) => Ok(()),
            (size, true) => write!(f, " teams {size}"),
            (size, false) => write!(f, " colours {size}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_kind_is_read_back() {
        for stored in ["2x15", "3x10 long", "2x10 colours 3", "4x10 long teams 2"] {
            assert_eq!(GameKind::read(stored).unwrap().to_string(), stored);
        }
    }
}
