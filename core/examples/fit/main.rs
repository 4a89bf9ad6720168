//! Fits the evaluation by self-play, and writes it to `core/assets/weights`.
//!
//! `cargo run --release --example fit` repeats the whole fit; `-- duel-10 crowd-10` only those sets.

#[path = "../../tests/arena/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the arena uses the rest")]
mod arena;
mod fingerprint;
mod long_move;
mod network;
mod samples;
mod self_play;
mod sum;

use clap::Parser;
use kinaschack_core::engine::features::FEATURES;
use kinaschack_core::engine::weights::{MOVE, TableKind, values};
use kinaschack_core::rules::Pieces;

#[derive(Parser)]
struct Arguments {
    /// Such as duel-10 or crowd-15-long. All of them if none is named
    sets: Vec<String>,
    /// Keep the sum of weights as it is, and train only the network
    #[arg(long)]
    network_only: bool,
}

#[derive(Clone, Copy)]
struct Fit {
    kind: TableKind,
    pieces: Pieces,
    long_jumps: bool,
    /// For the sum of weights. Some sets play better with the sum that they build on.
    games: u64,
    /// The most rounds of careless opening. Without it the weights learn one line of play by heart,
    /// and guide a search badly.
    opening: u32,
    /// Too high, and play falls apart before the weights have settled.
    first_rate: f32,
    /// The set that it starts from, if not the untuned weights.
    builds_on: Option<&'static str>,
    /// For the network. With none, the set has no network.
    samples: usize,
}

#[rustfmt::skip]
const FITS: [Fit; 12] = {
    use {TableKind::*, Pieces::*};
    const ALONE: Fit = Fit { kind: Alone, pieces: Ten, long_jumps: false, games: 150_000, opening: 30, first_rate: 0.0075, builds_on: None, samples: 0 };
    const DUEL: Fit = Fit { kind: Duel, opening: 20, samples: 16_000_000, ..ALONE };
    const CROWD: Fit = Fit { kind: Crowd, games: 120_000, opening: 12, ..DUEL };
    [
        Fit { first_rate: 0.03, ..ALONE },
        Fit { pieces: Fifteen, ..ALONE },
        Fit { games: 100_000, first_rate: 0.03, ..DUEL },
        Fit { pieces: Fifteen, games: 50_000, builds_on: Some("alone-15"), ..DUEL },
        Fit { samples: 40_000_000, builds_on: Some("alone-10"), ..CROWD },
        Fit { pieces: Fifteen, builds_on: Some("alone-15"), ..CROWD },
        Fit { long_jumps: true, builds_on: Some("alone-10"), ..ALONE },
        Fit { long_jumps: true, pieces: Fifteen, builds_on: Some("alone-15"), ..ALONE },
        Fit { long_jumps: true, games: 0, samples: 4_000_000, builds_on: Some("duel-10"), ..DUEL },
        Fit { long_jumps: true, pieces: Fifteen, games: 0, samples: 4_000_000, builds_on: Some("duel-15"), ..DUEL },
        Fit { long_jumps: true, games: 0, samples: 6_000_000, builds_on: Some("crowd-10"), ..CROWD },
        Fit { long_jumps: true, pieces: Fifteen, games: 80_000, samples: 0, builds_on: Some("crowd-15"), ..CROWD },
    ]
};

impl Fit {
    fn name(&self) -> String {
        let long = if self.long_jumps { "-long" } else { "" };
        format!("{:?}-{}{long}", self.kind, self.pieces.count()).to_lowercase()
    }

    fn first_weights(&self) -> Vec<f32> {
        let in_moves =
            |name| stored(name).0.into_iter().map(|it| f32::from(it) / MOVE as f32).collect();
        self.builds_on.map_or_else(|| arena::untuned_weights(self.pieces), in_moves)
    }
}

fn path(name: &str) -> String {
    format!("core/assets/weights/{name}.bin")
}

/// A set's sum of weights and its network, as they were last fitted.
fn stored(name: &str) -> (Vec<i16>, Vec<i16>) {
    let file = std::fs::read(path(name)).unwrap();
    assert!(fingerprint::fits(&file), "the features have changed: fit {name} anew");
    let mut sum = values(&file);
    let network = sum.split_off(FEATURES.count);
    (sum, network)
}

fn main() -> Result<(), String> {
    let Arguments { sets, network_only } = Arguments::parse();
    if let Some(unknown) = sets.iter().find(|&name| FITS.iter().all(|fit| fit.name() != *name)) {
        return Err(format!("there is no set {unknown}; see core/assets/weights"));
    }
    for fit in FITS.iter().filter(|fit| sets.is_empty() || sets.contains(&fit.name())) {
        let sum =
            if network_only { stored(&fit.name()).0 } else { sum::fit(fit, &fit.first_weights()) };
        let first = fit.builds_on.map_or(Vec::new(), |name| stored(name).1);
        let network = if fit.samples > 0 { network::fit(fit, &sum, &first) } else { Vec::new() };
        std::fs::write(path(&fit.name()), fingerprint::stamped([sum, network].concat())).unwrap();
        println!("wrote {}", path(&fit.name()));
    }
    Ok(())
}
