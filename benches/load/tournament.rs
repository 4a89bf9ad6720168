//! Moves in other channels while a tournament starts its tables, against the same moves without.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::club::Club;
use crate::compare_waits;
use crate::stand_in::{Discord, Posted};

const LIVE: u64 = 1000;
const ENTRANTS: u64 = 64;
const TABLES: usize = 32;
const MOVES_A_SECOND: f64 = 20.0;
/// What Discord takes of one kind of request in one channel.
const DISCORDS_BUCKET: (u32, Duration) = (5, Duration::from_secs(5));

/// Returns the message with the button that starts it. The host is the first entrant.
async fn enter(club: &Club<'_>, hall: u64) -> Posted {
    let entry = club.user(1, hall).run_with("turnering ny", json!({"namn": "Höstcupen"})).await;
    for entrant in 1..=ENTRANTS {
        club.user(entrant, hall).press(&entry, "Anmäl mig").await;
    }
    entry
}

/// The threads that have got a board after this message.
fn tables_begun(discord: &Discord, hall: u64, after: u64) -> usize {
    let world = discord.world();
    let boards = world.messages.range(after..).map(|it| it.1).filter(|it| !it.files.is_empty());
    let threads = boards.map(|it| it.channel).filter(|&channel| channel > hall);
    threads.collect::<HashSet<_>>().len()
}

/// The stretches take turns, so that a drifting machine slows both alike.
pub async fn run() {
    let discord = Discord::with_short_ids().await;
    discord.world().rates.bucket = DISCORDS_BUCKET;
    let club = Club::open(&discord, LIVE).await;
    // From here on every move also has a board before it to tidy.
    club.repeat(LIVE, 10, async |_| _ = club.one_move().await).await;
    let (mut with, mut without) = (Vec::new(), Vec::new());
    for hall in [LIVE + 1, LIVE + 2] {
        let entry = enter(&club, hall).await;
        without.extend(club.offer(MOVES_A_SECOND, 15.0).await);
        let (first, started) = (discord.world().next_id(), Instant::now());
        club.user(1, hall).tap(&entry, "Starta");
        while tables_begun(&discord, hall, first) < TABLES {
            assert!(started.elapsed().as_secs() < 90, "the tables never started");
            with.extend(club.offer(MOVES_A_SECOND, 1.0).await);
        }
        println!("{TABLES} tables had their boards after {:.0?}", started.elapsed());
        without.extend(club.offer(MOVES_A_SECOND, 15.0).await);
    }
    let refused = discord.world().requests.iter().filter(|(_, status)| *status == 429).count();
    println!("requests over Discord's rates: {refused} (target: none)");
    println!("{} moves while tables started, and {} without", with.len(), without.len());
    compare_waits(&with, &without);
}
