//! Ratings and points, which follow from people's places.
//!
//! The rating is Elo's, with a game counted as one duel against each other side. So a side that is
//! beaten by all gains nothing, a winner loses nothing, and equal players stay near the start.

use std::cmp::Ordering;

/// A rating is provisional until this many games.
pub const PROVISIONAL_GAMES: u32 = 10;
/// The most that a duel can move a rating: in the first game, and from `SETTLED_AFTER` games on.
const FIRST_STEP: f64 = 54.0;
const LATER_STEP: f64 = 20.0;
const SETTLED_AFTER: u32 = 25;
/// What each side beyond two adds to a game's weight. Six give 1.8 duels, and so at most 98.
const WEIGHT_OF_A_SIDE: f64 = 0.2;

/// One person's, in one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub number: i64,
    /// The rated games that it rests on.
    pub games: u32,
}

/// Where one person came in a rated game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// A number that partners share.
    pub side: u32,
    /// Among the sides that have people, from 1. One more than there are for whoever is behind them all.
    pub place: u32,
    pub was_helped: bool,
}

impl Default for Rating {
    fn default() -> Self {
        Self { number: 1000, games: 0 }
    }
}

impl Rating {
    pub fn is_provisional(self) -> bool {
        self.games < PROVISIONAL_GAMES
    }

    fn step(self) -> f64 {
        let progress = f64::from(self.games.min(SETTLED_AFTER)) / f64::from(SETTLED_AFTER);
        FIRST_STEP + progress * (LATER_STEP - FIRST_STEP)
    }
}

impl Placing {
    /// How this person did against a side, which has the place of its best placed person.
    fn against(self, side: u32, game: &[Self]) -> Ordering {
        let places = game.iter().filter(|it| it.side == side).map(|it| it.place);
        places.min().unwrap_or(self.place).cmp(&self.place)
    }

    fn opponents(self, game: &[Self]) -> impl Iterator<Item = &Self> {
        game.iter().filter(move |other| other.side != self.side)
    }

    /// Two for each opponent whose side is left behind, and one for each whose side shares the place.
    pub fn half_points(self, game: &[Self]) -> u32 {
        self.opponents(game).map(|other| (self.against(other.side, game) as i32 + 1) as u32).sum()
    }

    pub(super) fn has_beaten_a_side(self, game: &[Self]) -> bool {
        self.opponents(game).any(|other| self.against(other.side, game).is_gt())
    }
}

/// Everybody's ratings after a game. Both lists are in the same order.
///
/// ```
/// use kinaschack_core::game::rating::{Placing, Rating, rate};
///
/// let duel = [1, 2].map(|place| Placing { side: place, place, was_helped: false });
/// let after = rate(&duel, &[Rating::default(); 2]);
/// assert_eq!([after[0].number, after[1].number], [1027, 973]);
/// ```
pub fn rate(game: &[Placing], before: &[Rating]) -> Vec<Rating> {
    let mut sides: Vec<u32> = game.iter().map(|placing| placing.side).collect();
    sides.sort_unstable();
    sides.dedup();
    let members = |side| game.iter().zip(before).filter(move |(placing, _)| placing.side == side);
    let strength = |side| {
        let sum: i64 = members(side).map(|(_, rating)| rating.number).sum();
        sum as f64 / members(side).count() as f64
    };
    let others = sides.len().saturating_sub(1).max(1) as f64;
    let weight = (1.0 + WEIGHT_OF_A_SIDE * (others - 1.0)) / others;

    let after = |(placing, rating): (&Placing, &Rating)| {
        let mut surprise = 0.0;
        for &other in sides.iter().filter(|&&side| side != placing.side) {
            let score = f64::from(placing.against(other, game) as i32 + 1) / 2.0;
            let expected =
                1.0 / (1.0 + 10_f64.powf((strength(other) - strength(placing.side)) / 400.0));
            // Help can cost only whoever takes it, and so not those whom their partner beats.
            let is_unfair = !placing.was_helped && members(other).any(|(it, _)| it.was_helped);
            surprise += if is_unfair { (score - expected).max(0.0) } else { score - expected };
        }
        let change = (rating.step() * weight * surprise).round() as i64;
        Rating { number: rating.number + change, games: rating.games + 1 }
    };
    game.iter().zip(before).map(after).collect()
}
