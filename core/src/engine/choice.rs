//! Which search suits the position.

use std::time::Instant;

use fastrand::Rng;

use super::blocked::{self, is_blocked};
use super::budget::Budget;
use super::evaluator::{Candidate, Evaluator};
use super::finish::{self, has_clear_way};
use super::ladder::Strength;
use super::network::Wait;
use super::playout::Playout;
use super::stakes::Stakes;
use super::variety::NoisyMove;
use super::weights::{FINISHED, MOVE, TableKind, Weights};
use super::{beginner, crowd, duel, move_filters, variety};
use crate::game::{Action, Actor, Game, History, Rung};
use crate::rules::{Hole, Move, Point, Race, Variant};

/// Enough for any rung to fill its goal.
const TIDY_FINISH: u64 = 300;
/// The lower rungs begin to plan their finish when this few pieces are outside the goal.
const LAST_PIECES: u32 = 2;
/// A duel is lost for one who is this far behind a rival who has so little left.
const HOPELESS: i32 = 3 * MOVE / 2;
const HOME_STRETCH: i32 = 6 * MOVE;
const ORDINARY_PLAYOUTS: u64 = 100;
/// The positions for planning the finish of a lost duel.
const LOST_FINISH: u64 = 1000;

/// The move for the player on turn. The same seed gives the same move, unless there is a
/// `deadline`. The hint's rung and those above then think until it, and the others no longer.
///
/// ```
/// use kinaschack_core::engine;
/// use kinaschack_core::game::{Level, record};
///
/// let start = record::read(br#"[Seats "S N"]"#).unwrap().history;
/// let chosen = engine::choose(&start, Level::Medium, 7, None).unwrap();
/// assert!(start.race().legal_moves().contains(&chosen));
/// assert_eq!(engine::choose(&start, Level::Medium, 7, None), Some(chosen));
/// ```
pub fn choose(
    history: &History,
    rung: impl Into<Rung>,
    seed: u64,
    deadline: Option<Instant>,
) -> Option<Move> {
    let strength = match rung.into() {
        rung if rung < Rung::HINT => rung.into(),
        rung if deadline.is_some() => Strength { positions: u64::MAX, ..rung.into() },
        // Against several, more work only makes the search surer of its guesses.
        _ if history.race().playing().count() > 2 => Rung::HINT.into(),
        rung => rung.into(),
    };
    Decision::new(history, Weights::fitted)?.choose(strength, seed, deadline)
}

/// A strong move, with nothing given up for variety.
pub fn hint(history: &History) -> Option<Move> {
    Decision::new(history, Weights::fitted)?.without_variety().choose(Rung::HINT.into(), 0, None)
}

/// The computers' next moves, and the game after them. A slow move comes by itself, so that a
/// caller with several games can let them take turns.
pub fn computer_moves(mut game: Game) -> Option<(Vec<Move>, Game)> {
    let mut moves = Vec::new();
    while let Some(rung) = game.computer_on_turn().filter(|it| moves.is_empty() || !it.is_slow()) {
        let seed =
            (game.table().opened_at.0 << 20 ^ game.id.0 << 10) as u64 ^ u64::from(game.version().0);
        let chosen = choose(game.history()?, rung, seed, None)?;
        moves.push(chosen.clone());
        let now = game.table().active_at;
        game = game.act(&Actor::Bot, Action::ComputerMoves(vec![chosen]), None, now).ok()?.game;
    }
    Some((moves, game))
}

/// The choice before the player on turn.
#[derive(Clone)]
pub struct Decision<'a, W> {
    history: &'a History,
    race: &'a Race,
    weights: W,
    evaluator: Evaluator<'static>,
    /// Those still playing, beginning with the one on turn.
    seats: Vec<Point>,
    /// The moves that passed the filters, the best first.
    candidates: Vec<Candidate>,
    stakes: Stakes,
    has_variety: bool,
}

impl<'a, W: Fn(Variant, TableKind) -> &'static Weights> Decision<'a, W> {
    /// `None` if the game is over.
    pub fn new(history: &'a History, weights: W) -> Option<Self> {
        let race = history.race();
        let (me, position, seats) = (race.turn()?, race.position(), race.playing_from_turn());
        let kind = TableKind::of(&seats);
        let evaluator = Evaluator::new(*position, weights(position.variant(), kind), &seats);
        let mut candidates = evaluator.candidates(me, (kind == TableKind::Duel).then(|| seats[1]));
        // In the last rounds before a standstill, one who is blocked owes nobody a way out.
        if !(is_blocked(race, me) && race.standstill_in().is_some()) {
            move_filters::drop_lingering(position, me, &mut candidates);
            move_filters::drop_blocking(position, me, &mut candidates);
            move_filters::drop_trapping(position, me, &mut candidates);
        }
        let stakes = Stakes::new(&evaluator, &seats, race.sides(), race.double_moves());
        Some(Self {
            stakes,
            history,
            race,
            weights,
            evaluator,
            seats,
            candidates,
            has_variety: true,
        })
    }

    pub fn without_variety(self) -> Self {
        Self { has_variety: false, ..self }
    }

    pub fn choose(
        mut self,
        strength: Strength,
        seed: u64,
        deadline: Option<Instant>,
    ) -> Option<Move> {
        let (position, rng) = (self.race.position(), &mut Rng::with_seed(seed));
        let outside = position.outside(self.seat()).count_holes();
        let least = if outside <= LAST_PIECES { TIDY_FINISH } else { 0 };
        let positions = if rng.u8(..100) < strength.thinks { strength.positions } else { 0 };
        let budget = &mut Budget::new(positions.max(least), deadline);
        let candidate = self.settle(budget).or_else(|| match positions.max(least) {
            0 => beginner::choose(self.race, strength.model, &self.candidates, rng),
            _ if self.has_variety => self.search(
                variety::varied(self.history, &self.candidates, rng),
                rng.u32(..),
                budget,
            ),
            _ => self.search(variety::plain(&self.candidates), 0, budget),
        })?;
        self.race.move_between(candidate.from, candidate.to).ok()
    }

    /// The move that a search without variety makes. With the hint's budget, it is the hint.
    pub(super) fn best(mut self, budget: &mut Budget) -> Option<Candidate> {
        self.settle(budget).or_else(|| self.search(variety::plain(&self.candidates), 0, budget))
    }

    /// Whether a search looks at this move at all.
    pub(super) fn considers(mut self, ends: (Hole, Hole)) -> bool {
        if has_clear_way(self.race, self.seat()) {
            return true;
        }
        move_filters::drop_idling(self.history, self.seats[0], &mut self.candidates);
        let width = if self.seats.len() == 2 { duel::ROOT_WIDTH } else { crowd::ROOT_WIDTH };
        self.has_partners() || self.candidates.iter().take(width).any(|it| it.ends() == ends)
    }

    /// How much more the first move is worth than the second. `None` if the search cannot tell.
    pub(super) fn compare(mut self, moves: [(Hole, Hole); 2], budget: &mut Budget) -> Option<i32> {
        if is_blocked(self.race, self.seat()) {
            return None;
        }
        let moves = self.among_all(moves)?;
        match *self.seats {
            [me, ..] if self.is_counted() => {
                let [one, other] =
                    budget.in_halves(moves, |it, budget| self.fastest_finish(&[it], budget));
                // A move that is lost while a partner is slower costs the side nothing.
                let rounds = |seat| {
                    (self.stakes.paces[seat] / self.stakes.paces[me]
                        * finish::moves_left(self.race, seat, &mut { *budget }) as f32)
                        as i32
                };
                let partners =
                    self.stakes.own_side()[1..].iter().map(|&it| rounds(it)).max().unwrap_or(0);
                let [one, other] =
                    [one?, other?].map(|(_, moves)| partners.max(moves as i32 * MOVE));
                Some(other - one)
            }
            [me, rival] => duel::compare(
                &mut self.evaluator,
                ((me, rival), self.race.double_moves()),
                moves,
                budget,
            ),
            _ => crowd::compare(&self.playout(), moves, budget),
        }
    }

    /// The same if everybody then plays as people do, with no deep plan. `None` where the moves are counted.
    pub(super) fn compare_in_ordinary_play(
        self,
        moves: [(Hole, Hole); 2],
        budget: &mut Budget,
    ) -> Option<i32> {
        let [one, other] = self.among_all(moves).filter(|_| !self.is_counted())?;
        let mut playout = self.playout();
        let difference = |number: u64| {
            playout.seed = number << 8;
            Some(playout.in_ordinary_play(one, budget)? - playout.in_ordinary_play(other, budget)?)
        };
        let differences: Vec<f32> = (0..ORDINARY_PLAYOUTS).map_while(difference).collect();
        Some((differences.iter().sum::<f32>() / differences.len() as f32) as i32)
    }

    /// Whether the seat's moves to the finish can be counted: it is near, or nobody is in the way.
    fn is_counted(&self) -> bool {
        let me = self.seat();
        has_clear_way(self.race, me)
            || self.evaluator.moves_left(me, Wait::AboutToMove) <= HOME_STRETCH
    }

    /// Also moves that the filters have dropped.
    fn among_all(&self, moves: [(Hole, Hole); 2]) -> Option<[Candidate; 2]> {
        let all = self.evaluator.candidates(self.seat(), None);
        let [one, other] = moves.map(|ends| all.iter().copied().find(|it| it.ends() == ends));
        Some([one?, other?])
    }

    fn seat(&self) -> Point {
        self.seats[0]
    }

    fn has_partners(&self) -> bool {
        self.stakes.own_side().len() > 1
    }

    /// The move, if the endgame decides it. Otherwise this narrows down the choice.
    fn settle(&mut self, budget: &mut Budget) -> Option<Candidate> {
        if is_blocked(self.race, self.seat()) {
            return blocked::choose(self.race, self.seat(), &self.candidates);
        }
        let finish = self.candidates.iter().copied().find(Candidate::finishes);
        let is_alone = budget.left() > 0 && has_clear_way(self.race, self.seat());
        let planned = || Some(self.fastest_finish(&self.candidates, budget)?.0);
        finish.or_else(|| is_alone.then(planned)?).or_else(|| {
            move_filters::drop_idling(self.history, self.seats[0], &mut self.candidates);
            None
        })
    }

    fn search(
        &mut self,
        mut choices: Vec<NoisyMove>,
        salt: u32,
        budget: &mut Budget,
    ) -> Option<Candidate> {
        match *self.seats {
            _ if choices.len() <= 1 || budget.left() == 0 => choices.first().map(|it| it.candidate),
            [me, rival] => {
                let double_moves = self.race.double_moves();
                let (best, lead) = duel::search(
                    &mut self.evaluator,
                    ((me, rival), double_moves),
                    &mut choices,
                    budget,
                )?;
                // With double moves, only a search to the end says who is behind.
                let hopeless = if double_moves.is_any() { FINISHED / 2 } else { HOPELESS };
                // A search that sees the end coming would do anything to put it off.
                let is_lost = lead <= -hopeless && self.evaluator.cost(rival) <= HOME_STRETCH;
                is_lost.then(|| self.play_out_a_loss()).flatten().or(Some(best))
            }
            _ => {
                let playout = self.playout();
                if self.has_partners() {
                    choices.sort_by_key(|it| -playout.gain(&it.candidate) as i32 - it.noise);
                }
                crowd::search(&playout, &choices, salt, budget)
            }
        }
    }

    fn playout(&self) -> Playout<'_, 'static> {
        Playout::new(self.evaluator, &self.seats, &self.stakes, self.race.double_moves())
    }

    /// The start of the fastest finish that gives up no ground.
    fn play_out_a_loss(&mut self) -> Option<Candidate> {
        let (seat, budget) = (self.seat(), &mut Budget::new(LOST_FINISH, None));
        self.candidates.retain(|it| seat.gain(it.from, it.to) >= 0);
        let planned = self.fastest_finish(&self.candidates, budget);
        planned.map(|(first, _)| first).or(self.candidates.first().copied())
    }

    fn fastest_finish(
        &self,
        first_moves: &[Candidate],
        budget: &mut Budget,
    ) -> Option<(Candidate, u32)> {
        let position = self.race.position();
        let weights = (self.weights)(position.variant(), TableKind::Alone);
        let is_allowed = |it: &Candidate| first_moves.iter().any(|first| first.ends() == it.ends());
        finish::fastest(position, self.seat(), weights, is_allowed, budget)
    }
}
