//! Finds sound openings for a duel by self-play, and writes them to `core/assets/openings`.
//!
//! `cargo run --release --example book` repeats all four books; `-- duel-10` only that one.

#[path = "../tests/arena/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the arena uses the rest")]
mod arena;

use std::collections::HashSet;

use clap::Parser;
use fastrand::Rng;
use indicatif::ProgressIterator;
use kinaschack_core::engine::book::{Line, for_red, mirror, mirrored};
use kinaschack_core::engine::evaluator::Evaluator;
use kinaschack_core::engine::weights::{TableKind, Weights};
use kinaschack_core::engine::{Decision, ladder};
use kinaschack_core::game::History;
use kinaschack_core::rules::{Holes, Pieces, Point, Setup};

const BOOKS: [(&str, Pieces, bool); 4] = [
    ("duel-10", Pieces::Ten, false),
    ("duel-15", Pieces::Fifteen, false),
    ("duel-10-long", Pieces::Ten, true),
    ("duel-15-long", Pieces::Fifteen, true),
];
const LENGTH: usize = 5;
const CANDIDATES: usize = 320;
/// For each heat: how many more games each line plays, and how many lines go on.
const HEATS: [(u64, usize); 3] = [(12, 200), (20, 120), (36, 64)];
/// The positions that a player looks at. It varies, so that no two games go alike.
const EFFORT: std::ops::Range<u64> = 40..160;

#[derive(Parser)]
struct Arguments {
    /// Such as duel-10 or duel-15-long. All of them if none is named
    books: Vec<String>,
}

/// The lines that the evaluation likes best against its own answers, each to another position.
fn candidates(setup: &Setup) -> Vec<Line> {
    let start = *History::new(setup.clone()).unwrap().race().position();
    let weights = Weights::fitted(setup.variant, TableKind::Duel);
    let mut beam = vec![(0, Line::new(), Box::new(Evaluator::new(start, weights, &setup.seats)))];
    for _ in 0..LENGTH {
        let mut next = Vec::new();
        for (_, line, evaluator) in &beam {
            for own in evaluator.candidates(Point::S, Some(Point::N)).into_iter().take(16) {
                let mut after = evaluator.clone();
                after.shift(Point::S, own.from, own.to);
                let answer = after.best_candidate(Point::N, Some(Point::S)).unwrap();
                after.shift(Point::N, answer.from, answer.to);
                let lead = after.lead(Point::S, Point::N)
                    + after.best_candidate(Point::S, Some(Point::N)).unwrap().worth;
                next.push((lead, [&line[..], &[own.ends()]].concat(), after));
            }
        }
        next.sort_by_key(|it| -it.0);
        let mut seen = HashSet::new();
        next.retain(|(_, line, evaluator)| {
            let pieces = evaluator.position().pieces(Point::S);
            is_legal_alone(setup, line)
                && !seen.contains(&pieces.into_iter().map(mirror).collect::<Holes>())
                && seen.insert(pieces)
        });
        next.truncate(CANDIDATES);
        beam = next;
    }
    beam.into_iter().map(|(_, line, _)| line).collect()
}

/// Whether the line goes forward, and needs no piece of the rival's.
fn is_legal_alone(setup: &Setup, line: &Line) -> bool {
    let mut position = *History::new(setup.clone()).unwrap().race().position();
    line.iter().all(|&(from, to)| {
        let is_legal = position.reach(Point::S).of(from).contains(to);
        position.shift(Point::S, from, to);
        is_legal && Point::S.gain(from, to) >= 0
    })
}

/// The steps by which the line's player wins. The rival follows `other`, if it has any moves.
fn margin(setup: &Setup, line: &Line, other: &Line, game: u64) -> i32 {
    let follows = |line: Line| {
        move |history: &History, seed| {
            let (race, made) = (history.race(), history.entries().len() / 2);
            let turned = |hole| for_red(hole, race.turn().unwrap());
            let next = line
                .get(made)
                .and_then(|&(from, to)| race.move_between(turned(from), turned(to)).ok());
            next.unwrap_or_else(|| {
                let decision = Decision::new(history, Weights::fitted).unwrap().without_variety();
                decision
                    .choose(ladder::thinks(Rng::with_seed(seed).u64(EFFORT)), seed, None)
                    .unwrap()
            })
        }
    };
    let (own, rival) = (follows(line.clone()), follows(other.clone()));
    let players = arena::seating(setup, &own as arena::Player<'_>, &[&rival], game);
    let start = History::new(setup.clone()).unwrap();
    let end = arena::play_on(start, &players, usize::MAX, &mut Rng::with_seed(game));
    let seat = setup.seats[game as usize % 2];
    let left = |seat| end.race().position().remaining(seat) as i32;
    left(seat.opposite()) - left(seat)
}

fn find(setup: &Setup) -> Vec<Line> {
    let mut field: Vec<(i32, Line)> = candidates(setup).into_iter().map(|line| (0, line)).collect();
    let mut played = 0;
    for (games, kept) in HEATS {
        // All lines meet the same rivals: the search by itself, and lines that are still in.
        let rival =
            |game: u64| match (game / 2 % 4, &Rng::with_seed(game).choice(&field).unwrap().1) {
                (0, _) => Line::new(),
                (1, line) => mirrored(line),
                (_, line) => line.clone(),
            };
        let rivals: Vec<_> = (played..played + games).map(|game| (game, rival(game))).collect();
        for (score, line) in field.iter_mut().progress() {
            *score +=
                rivals.iter().map(|(game, rival)| margin(setup, line, rival, *game)).sum::<i32>();
        }
        played += games;
        field.sort_by_key(|it| -it.0);
        field.truncate(kept);
    }
    field.into_iter().map(|(_, line)| line).collect()
}

fn main() -> Result<(), String> {
    let Arguments { books } = Arguments::parse();
    if let Some(unknown) = books.iter().find(|&name| BOOKS.iter().all(|book| book.0 != name)) {
        return Err(format!("there is no book {unknown}; see core/assets/openings"));
    }
    for (name, pieces, long_jumps) in BOOKS {
        if books.is_empty() || books.iter().any(|it| it == name) {
            let mut setup = arena::setup(2, pieces);
            setup.variant.house.long_jumps = long_jumps;
            let written = |line: Line| {
                let moves: Vec<_> = line.iter().map(|(from, to)| format!("{from}>{to}")).collect();
                moves.join(" ") + "\n"
            };
            let (path, text) =
                (format!("core/assets/openings/{name}.txt"), find(&setup).into_iter().map(written));
            std::fs::write(&path, text.collect::<String>())
                .map_err(|why| format!("{path}: {why}"))?;
            println!("wrote {path}");
        }
    }
    Ok(())
}
