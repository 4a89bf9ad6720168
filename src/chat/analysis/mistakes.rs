//! Which mistakes are shown, and why each was one. A player's worst are the game's turning points.

use kinaschack_core::engine::judge::Verdict;
use kinaschack_core::engine::reason::{self, Reason};
use kinaschack_core::rules::Point;

use super::view::{AnalysisView, ends, written};
use crate::text::say;

impl AnalysisView<'_> {
    /// The worst and the lesser ones of whoever moves this colour, each in the order of the game.
    pub(super) fn mistakes_of(&self, seat: Point) -> (Vec<usize>, Vec<usize>) {
        let colours = self.record.colours_of(seat);
        let is_own = |index: usize| colours.contains(&self.moves[index].played.seat());
        let worst = self.analysis.worst(is_own);
        let lesser =
            self.all_mistakes().filter(|index| is_own(*index) && !worst.contains(index)).collect();
        (worst, lesser)
    }

    pub fn all_mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.moves.len())
            .filter(|&index| matches!(self.analysis.verdict(index), Verdict::Mistake { .. }))
    }

    /// Player by player, so that stepping on stays with one of them.
    pub fn turning_points(&self) -> Vec<usize> {
        let seats = self.record.history.setup().seats.iter();
        let players = seats.filter(|&&seat| self.record.colours_of(seat)[0] == seat);
        let mut points: Vec<usize> = players.flat_map(|&seat| self.mistakes_of(seat).0).collect();
        points.sort_by_key(|&index| self.order_of(index));
        points
    }

    /// Where a move stands among the turning points.
    pub(super) fn order_of(&self, index: usize) -> (Option<usize>, usize) {
        let colours = self.record.colours_of(self.moves[index].played.seat());
        (self.record.history.setup().seats.iter().position(|seat| colours.contains(seat)), index)
    }

    /// Anybody's, if no colour is given.
    pub(super) fn first_turning_point_of(&self, colours: &[Point]) -> Option<usize> {
        let is_wanted = |index: &usize| {
            colours.is_empty() || colours.contains(&self.moves[*index].played.seat())
        };
        self.turning_points().into_iter().find(is_wanted)
    }

    pub(super) fn reason(&self, index: usize) -> Option<Reason> {
        reason::of_mistake(
            self.before(index)?.race(),
            &self.moves[index].played,
            &self.better(index)?,
        )
    }

    pub(super) fn reason_in_words(&self, index: usize) -> Option<String> {
        let language = self.language;
        Some(match self.reason(index)? {
            Reason::LongerChain { steps } => say!(language, "reason-longer-chain", steps = steps),
            Reason::LadderBroken(chain) => {
                say!(
                    language,
                    "reason-ladder-broken",
                    path = written(ends(&chain)),
                    steps = chain.gain()
                )
            }
            Reason::LadderGiven(chain) => say!(
                language,
                "reason-ladder-given",
                colour = language.colour(chain.seat()),
                path = written(ends(&chain)),
                steps = chain.gain()
            ),
            Reason::StragglerLeft { steps } => say!(language, "reason-straggler", steps = steps),
        })
    }
}
