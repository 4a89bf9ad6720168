//! The arena's tasks for the analysis.

use std::sync::Mutex;
use std::time::Instant;

use clap::Subcommand;
use kinaschack_core::engine::analysis::Analyst;
use kinaschack_core::engine::{self};
use kinaschack_core::game::{History, Level, Rung};

use crate::Arguments;
use crate::arena::judging::{self, Claim, faulted, game_of, share};
use crate::arena::{self, at};

const PLAYOUTS: u64 = 200;

#[derive(Subcommand)]
pub enum Check {
    /// How many of the hint's moves are faulted
    Hints,
    /// How many of each of these rungs' moves are faulted
    Rungs { rungs: Vec<i64> },
    /// How many moves are faulted that keep to a proven shortest finish, and how many that do not
    Finishes,
    /// How many planted steps backwards and sideways, which open and block nothing, are faulted
    Planted,
    /// How often the better move does better than a mistake that is shown, in 200 playouts of each
    Better,
    /// The same for a move that is called hard to find, against the longest
    Praise,
    /// How often one whom the chart gives a lead of two moves wins
    Leaders,
    /// The time for a duel of 100 moves, in hints in the same positions
    Work,
}

pub fn run(check: &Check, arguments: &Arguments) {
    let players = arguments.players.into();
    let of_rungs = |rungs: &[i64], seed: u64| {
        game_of(&at(Rung::from(rungs[seed as usize / 2 % rungs.len()])), players, seed)
    };
    match check {
        Check::Hints => arguments.add_up("hints faulted", |seed| {
            faulted(game_of(&|game: &History, _| engine::hint(game).unwrap(), players, seed))
        }),
        Check::Rungs { rungs } => rungs.iter().for_each(|&rung| {
            arguments
                .add_up(&format!("rung {rung} faulted"), |seed| faulted(of_rungs(&[rung], seed)));
        }),
        Check::Finishes => {
            [("shortest", true), ("longer", false)].into_iter().for_each(|(name, is)| {
                let is_faulted = |seed| share(judging::is_faulted_in_a_finish(seed, is));
                arguments.add_up(&format!("{name} faulted"), is_faulted);
            })
        }
        Check::Planted => {
            [("backwards", -1), ("sideways", 0)].into_iter().for_each(|(name, gain)| {
                arguments
                    .add_up(&format!("{name} caught"), |seed| judging::caught(players, gain, seed));
            })
        }
        Check::Better => check_claims(arguments, "the better move does better", |seed| {
            let game = match seed % 5 {
                0 => game_of(&arena::strangers::erratic, players, seed),
                _ => of_rungs(&[4, 7, 10], seed),
            };
            judging::claims(game, false, PLAYOUTS)
        }),
        Check::Praise => check_claims(arguments, "the praised move does better", |seed| {
            judging::claims(of_rungs(&[10, 14], seed), true, PLAYOUTS)
        }),
        Check::Leaders => arguments.add_up("the leader wins", |seed| {
            judging::leaders_win(&of_rungs(&[9, 13, 17], seed).0)
        }),
        Check::Work => arguments.seeds().for_each(work),
    }
}

fn check_claims(arguments: &Arguments, what: &str, claims: impl Fn(u64) -> Vec<Claim> + Sync) {
    let sums = Mutex::new((0.0, 0.0));
    arguments.add_up(what, |seed| {
        let claims = claims(seed);
        let mut sums = sums.lock().unwrap();
        for claim in &claims {
            *sums = (sums.0 + claim.said, sums.1 + claim.measured);
        }
        share(claims.iter().map(|claim| claim.measured > 0.0))
    });
    let (said, measured) = sums.into_inner().unwrap();
    println!("what is said is {:.2} times what is measured", said / measured);
}

/// Two beginners, whose many mistakes take the most work.
fn work(seed: u64) {
    let beginner = at(Level::Easy);
    let setup = arena::setup(2, kinaschack_core::rules::Pieces::Fifteen);
    let game = arena::play(&setup, &[&beginner, &beginner], seed).until(100);
    let (mut analyst, started) = (Analyst::new(&game, |_| true), Instant::now());
    analyst.finish();
    let (analysed, started) = (started.elapsed(), Instant::now());
    (0..100).step_by(5).for_each(|length| drop(engine::hint(&game.until(length))));
    let moves = 20.0 * analysed.div_duration_f64(started.elapsed());
    println!(
        "{} moves: {analysed:.1?}, or {moves:.0} hints; {} positions",
        game.entries().len(),
        analyst.work
    );
}
