//! Moves while a server of 100,000 games is rated anew, against the same moves before and after.

use std::time::Instant;

use serde_json::json;

use crate::club::Club;
use crate::compare_waits;
use crate::stand_in::Discord;

const MOVES_A_SECOND: f64 = 20.0;
const MODERATE_MEMBERS: u64 = 1 << 40;

pub async fn run() {
    let discord = Discord::with_short_ids().await;
    let club = Club::in_servers_of(10_000, &discord, 10_000).await;
    // The first picture paints the board.
    club.one_move().await;
    let mut without = club.offer(MOVES_A_SECOND, 20.0).await;

    let mut moderator = club.user(1, 1);
    moderator.permissions |= MODERATE_MEMBERS;
    let started = Instant::now();
    let told = moderator.run_with("moderera stryk", json!({"parti": "2"})).await;
    assert!(told.text.contains("stryks"), "{}", told.text);
    let mut with = Vec::new();
    while club.bot.sql("SELECT count(*) FROM recounts").await != [0] {
        with.extend(club.offer(MOVES_A_SECOND, 2.0).await);
    }
    let games = club.bot.sql("SELECT count(*) FROM counted").await[0];
    println!("{games} games were rated anew in {:.0?}", started.elapsed());

    without.extend(club.offer(MOVES_A_SECOND, 20.0).await);
    println!("{} moves during the recount, and {} without", with.len(), without.len());
    compare_waits(&with, &without);
}
