//! Moves while the bot makes and checks its daily copy, against the same moves after that.

use std::time::Instant;

use crate::club::Club;
use crate::compare_waits;
use crate::stand_in::Discord;

const MOVES_A_SECOND: f64 = 20.0;

pub async fn run() {
    let discord = Discord::with_short_ids().await;
    let mut club = Club::open(&discord, 3000).await;
    club.bot.settings.retain(|(name, _)| *name != "BACKUP_DAYS");
    let (mut with, mut without) = (Vec::new(), Vec::new());
    for round in 1..=3 {
        club.bot.stop().await;
        let _ = std::fs::remove_dir_all(club.bot.path("backups"));
        let started = Instant::now();
        club.bot.restart().await;
        // The first picture paints the board.
        club.one_move().await;
        while club.bot.log().matches("copied the database").count() < round {
            with.extend(club.offer(MOVES_A_SECOND, 1.0).await);
        }
        let megabytes =
            std::fs::metadata(club.bot.path("kinaschack.db")).unwrap().len() / 1_000_000;
        println!("{megabytes} MB were checked and copied in {:.0?}", started.elapsed());
        // The copy is checked once more before older ones go.
        with.extend(club.offer(MOVES_A_SECOND, 4.0).await);
        without.extend(club.offer(MOVES_A_SECOND, 10.0).await);
    }
    println!("{} moves during a copy, and {} without", with.len(), without.len());
    compare_waits(&with, &without);
}
