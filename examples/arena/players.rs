//! The players that the arena knows by name.

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use kinaschack::internals::engine::budget::Budget;
use kinaschack::internals::engine::playouts::Playouts;
use kinaschack::internals::engine::weights::{Company, MOVE, Weights};
use kinaschack::internals::engine::{self, Turn};
use kinaschack::internals::game::record::Record;
use kinaschack::internals::game::{History, Level};
use kinaschack::internals::rules::{Move, Pieces, Written};

use crate::arena;
use crate::rivals::Rival;

pub type Contender = Box<dyn Fn(&History, u64) -> Move + Sync>;

pub fn named(name: &str) -> Result<Contender, String> {
    if let Some(index) = ["lätt", "medel", "svår", "mästare"].iter().position(|&it| it == name) {
        return Ok(Box::new(move |game, seed| {
            engine::choose(game, Level::ALL[index], seed, None).unwrap()
        }));
    }
    Ok(match name.split_once(':').unwrap_or((name, "")) {
        ("greedy", "") => Box::new(arena::greedy),
        ("four-ply", "") => Box::new(arena::four_ply),
        ("run", command) => outside(command.to_owned()),
        ("untuned", effort) => searcher(budget(effort)?, untuned, "engine".into()),
        (kind @ ("engine" | "best-reply" | "playouts" | "paranoid" | "max-n"), effort) => {
            searcher(budget(effort)?, Weights::fitted, kind.into())
        }
        _ => return Err(format!("there is no player {name}; see --help")),
    })
}

/// `50ms`, or a number of positions.
fn budget(effort: &str) -> Result<impl Fn() -> Budget + use<>, String> {
    let is_time = effort.ends_with("ms");
    let number =
        effort.trim_end_matches("ms").parse().map_err(|_| format!("{effort} is no effort"))?;
    let deadline = move || is_time.then(|| Instant::now() + Duration::from_millis(number));
    Ok(move || Budget::new(if is_time { u64::MAX } else { number }, deadline()))
}

fn untuned(pieces: Pieces, _: Company) -> &'static Weights {
    static READY: [OnceLock<Weights>; 2] = [const { OnceLock::new() }; 2];
    READY[pieces as usize].get_or_init(|| {
        let weights = arena::untuned_weights(pieces);
        Weights::new(|id| (weights[usize::from(id)] * MOVE as f32) as i16)
    })
}

fn searcher(
    budget: impl Fn() -> Budget + Sync + 'static,
    weights: fn(Pieces, Company) -> &'static Weights,
    kind: String,
) -> Contender {
    Box::new(move |game, _| {
        let (budget, mut turn) = (&mut budget(), Turn::new(game.race(), weights).unwrap());
        let candidate = turn.settle(game, budget).or_else(|| match kind.as_str() {
            "engine" => turn.search(game, budget),
            "best-reply" => turn.best_reply(budget),
            "playouts" => Playouts { evaluator: &mut turn.evaluator, seats: &turn.seats, budget }
                .search(&turn.candidates),
            _ => {
                let (evaluator, seats) =
                    (turn.evaluator_of(&turn.seats, Company::Crowd), &turn.seats);
                Rival { is_paranoid: kind == "paranoid", evaluator, seats, budget }
                    .search(&turn.candidates)
            }
        });
        let candidate = candidate.unwrap();
        game.race().move_between(candidate.from, candidate.to).unwrap()
    })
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
