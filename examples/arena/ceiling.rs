//! A search that is told exactly how each planner chooses. It shows what the best guess could give.

use std::cell::RefCell;
use std::collections::HashMap;

use kinaschack::internals::engine::evaluator::{Candidate, Evaluator};
use kinaschack::internals::engine::guess::Guess;
use kinaschack::internals::engine::weights::Weights;
use kinaschack::internals::engine::{Decision, ladder};
use kinaschack::internals::game::History;
use kinaschack::internals::rules::{Point, Setup};

use crate::arena::planners::Planner;
use crate::arena::{self, Player};

struct Told<'a> {
    planner_at: &'a dyn Fn(Point) -> Planner,
    /// By the position and the seat, since a planner takes far longer than a guess.
    known: RefCell<HashMap<(u64, Point), Option<Candidate>>>,
}

impl Guess for Told<'_> {
    fn next_move(
        &self,
        evaluator: &Evaluator<'_>,
        seat: Point,
        _: i32,
        seed: u64,
    ) -> Option<Candidate> {
        *self.known.borrow_mut().entry((evaluator.key(), seat)).or_insert_with(|| {
            let ends = (self.planner_at)(seat).ends(*evaluator.position(), seat, seed)?;
            evaluator.candidates(seat, None).into_iter().find(|it| it.ends() == ends)
        })
    }
}

/// Whether it wins game number `game` of a match, seated as in any other.
pub fn wins(setup: &Setup, planners: &[Planner], positions: u64, game: u64) -> bool {
    let table =
        arena::seating(setup, None, &planners.iter().copied().map(Some).collect::<Vec<_>>(), game);
    let planner_at = |seat| table[setup.seats.iter().position(|&it| it == seat).unwrap()];
    let told = |history: &History, seed| {
        let told =
            Told { planner_at: &|seat| planner_at(seat).unwrap(), known: RefCell::default() };
        let decision = Decision::new(history, Weights::fitted).unwrap().guessing(&told);
        decision.choose(ladder::thinks(positions), seed, None).unwrap()
    };
    let planner = |history: &History, seed| {
        planner_at(history.race().turn().unwrap()).unwrap().choose(history, seed)
    };
    let (race, seat) = arena::match_game(setup, &told, &[&planner as Player<'_>], game);
    arena::has_won(&race, seat)
}
