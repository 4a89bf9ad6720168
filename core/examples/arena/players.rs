//! The players that the arena knows by name.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use kinaschack_core::engine::features::FEATURES;
use kinaschack_core::engine::weights::{self, MOVE, TableKind, Weights};
use kinaschack_core::engine::{Decision, ladder};
use kinaschack_core::game::record::Record;
use kinaschack_core::game::{History, Level, Rung};
use kinaschack_core::rules::{Move, Variant, Written};

use crate::arena::planners::{HELD_OUT, Planner, SPARRING};
use crate::arena::{self, at};

pub type Contender = Box<dyn Fn(&History, u64) -> Move + Sync>;

pub fn planner(name: &str) -> Option<Planner> {
    SPARRING.iter().chain(&HELD_OUT).find(|it| it.0 == name).map(|it| it.1)
}

pub fn named(name: &str, variant: Variant) -> Result<Contender, String> {
    if let Some(index) = ["lätt", "medel", "svår", "mästare"].iter().position(|&it| it == name) {
        return Ok(Box::new(at(Level::ALL[index])));
    }
    if let Some(rung) = name.parse().ok().and_then(Rung::numbered) {
        return Ok(Box::new(at(rung)));
    }
    if let Some(planner) = planner(name) {
        return Ok(Box::new(move |game, seed| planner.choose(game, seed)));
    }
    let fitted = |kind| weights::values(weights::file(variant, kind));
    let untuned = arena::untuned_weights(variant.pieces);
    let mut usual = variant;
    usual.house.long_jumps = false;
    match name.split_once(':').unwrap_or((name, "")) {
        ("greedy", "") => Ok(Box::new(arena::greedy)),
        ("four-ply", "") => Ok(Box::new(arena::four_ply)),
        ("searcher", "") => Ok(Box::new(arena::strangers::searcher)),
        ("erratic", "") => Ok(Box::new(arena::strangers::erratic)),
        ("run", command) => Ok(outside(command.to_owned())),
        ("engine", effort) => searcher(effort, fitted),
        ("no-network", effort) => searcher(effort, |kind| fitted(kind)[..FEATURES.count].to_vec()),
        ("usual-weights", effort) => {
            searcher(effort, |kind| weights::values(weights::file(usual, kind)))
        }
        ("untuned", effort) => {
            searcher(effort, |_| untuned.iter().map(|it| (it * MOVE as f32) as i16).collect())
        }
        _ => Err(format!("there is no player {name}; see --help")),
    }
}

/// The engine with other weights. The effort is like `50ms`, or a number of positions.
fn searcher(effort: &str, values: impl Fn(TableKind) -> Vec<i16>) -> Result<Contender, String> {
    let is_time = effort.ends_with("ms");
    let number =
        effort.trim_end_matches("ms").parse().map_err(|_| format!("{effort} is no effort"))?;
    let strength = ladder::thinks(if is_time { u64::MAX } else { number });
    let weights = [TableKind::Alone, TableKind::Duel, TableKind::Crowd]
        .map(|kind| &*Box::leak(Box::new(Weights::new(&values(kind)))));
    Ok(Box::new(move |game, seed| {
        let deadline = is_time.then(|| Instant::now() + Duration::from_millis(number));
        let turn = Decision::new(game, |_, kind| weights[kind as usize]).unwrap();
        turn.choose(strength, seed, deadline).unwrap()
    }))
}

/// A program that reads a record on standard input and prints a move, as `kinaschack best -` does.
fn outside(command: String) -> Contender {
    Box::new(move |game, _| {
        let mut words = command.split_whitespace();
        let mut program = Command::new(words.next().unwrap_or_default());
        let program = program.args(words).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process =
            program.spawn().unwrap_or_else(|why| panic!("cannot run {command}: {why}"));
        let record = Record { history: game.clone(), names: Default::default() };
        process.stdin.take().unwrap().write_all(record.to_string().as_bytes()).unwrap();
        let answer =
            String::from_utf8_lossy(&process.wait_with_output().unwrap().stdout).into_owned();
        let written = Written::parse(answer.trim(), game.setup().variant.board);
        let chosen = written.and_then(|written| game.race().resolve(&written));
        chosen.unwrap_or_else(|why| panic!("{command} answered {answer:?}: {}", why.cause()))
    })
}
