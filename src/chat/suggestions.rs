//! Autocomplete for a move.

use super::Chat;
use crate::game::{Place, UserId};
use crate::rules::{Completion, Hole};

/// Discord's limits.
const MOST_SUGGESTIONS: usize = 25;
const LONGEST: usize = 100;

/// Both texts read as the same move, since Discord sends the shown one if it is edited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub shown: String,
    pub value: String,
}

impl Chat {
    /// Nothing unless it is the user's turn.
    pub async fn suggest(&self, place: Place, user: UserId, typed: &str) -> Vec<Suggestion> {
        let game = self.latest(place).await;
        let race = game
            .as_ref()
            .filter(|game| game.seat_on_turn(user).is_ok())
            .and_then(|game| game.race());
        race.map_or(Vec::new(), |race| Suggestion::list(&race.completions(typed)))
    }
}

impl Suggestion {
    pub fn list(completions: &[Completion]) -> Vec<Self> {
        let suggestion = |completion: &Completion| match completion {
            Completion::Piece(hole) => Self::of(&[*hole]),
            Completion::Move(played) => Self::of(played.path()),
        };
        completions.iter().take(MOST_SUGGESTIONS).map(suggestion).collect()
    }

    /// A path that is too long loses holes before its end. The rules fill them in again.
    fn of(path: &[Hole]) -> Self {
        let mut names: Vec<String> = path.iter().map(Hole::to_string).collect();
        while names.join(" → ").chars().count() > LONGEST {
            names.remove(names.len() - 2);
        }
        Self { shown: names.join(" → "), value: names.join(">") }
    }
}
