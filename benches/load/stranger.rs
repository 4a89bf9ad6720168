//! The most memory and disk that one person can make the bot use.

use kinaschack_core::game::record::{MAX_IMPORTED_HOLES, MAX_IMPORTED_MOVES, Record};
use kinaschack_core::game::{Entry, History};
use serde_json::{Value, json};
use serenity::futures::future::join_all;
use sqlx::AssertSqlSafe;

use crate::dawdling::Dawdlers;
use crate::stand_in::{Bot, Discord};

const CHANNELS: u64 = 60;
/// The last of the six, who is still playing at the end.
const STRANGER: u64 = 6;

pub async fn run() {
    memory().await;
    disk().await;
}

/// With games as long as they can get by being played, or by an import of an earlier release.
async fn memory() {
    let discord = Discord::with_short_ids().await;
    discord.world().drops_uploads = true;
    let mut bot = Bot::start(&discord, &[]).await;
    discord.user(1, "Anna", 1).run_with("kinaschack ny", json!({"antal-spelare": 6})).await;
    for id in 2..=STRANGER {
        discord.user(id, "Anna", 1).run("kinaschack gå-med").await;
    }
    bot.stop().await;
    let longest = Dawdlers::game(false, 19_980, usize::MAX).0;
    let events: Value = longest.entries().iter().map(ToString::to_string).collect();
    bot.sql(AssertSqlSafe(format!(
        "INSERT INTO events SELECT 1, key + 2, value, 0 FROM json_each('{events}');
         WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {CHANNELS})
         INSERT INTO games (id, channel_id, guild_id, phase, table_json, setup, rules, progress)
         SELECT i, i, guild_id, phase, table_json, setup, rules, progress FROM n, games;
         INSERT INTO events SELECT id, seq, event, at FROM games, events WHERE id > 1;
         INSERT INTO seats (game_id, user_id, league, is_live)
         SELECT id, user_id, league, 1 FROM games, seats WHERE id > 1;
         UPDATE games SET due_at = 1, table_json = json_set(table_json, '$.timer.since', 0)"
    )))
    .await;
    bot.restart().await;
    bot.until_stored(
        "SELECT count(*) FROM games WHERE due_at = 1 UNION ALL SELECT count(*) FROM outbox",
        &[0, 0],
    )
    .await;
    println!("peak memory with {CHANNELS} games of 19,980 moves (target: under 100 MB)");
    println!("  their deadlines at once: {:.0} MB", bot.peak_megabytes());

    let file = Record::without_names(longest).to_string();
    let padded = format!("{file}{}", " ".repeat((1 << 20) - file.len()));
    for (command, options) in [
        ("mina-partier", json!({})),
        ("kinaschack exportera", json!({})),
        ("bräde", json!({})),
        ("kinaschack importera", json!({"fil": padded})),
        ("kinaschack repris", json!({})),
        ("kinaschack paus", json!({"dagar": 1})),
    ] {
        let at_once = 200;
        for _ in 0..3 {
            let send = |number| {
                discord.user(STRANGER, "Anna", 1 + number % CHANNELS).send(command, &options)
            };
            let flood: Vec<_> = (0..at_once).map(send).collect();
            join_all(flood.iter().map(|it| it.reply())).await;
            discord.world().files.clear();
        }
        println!(
            "  then {at_once} /{command} at once, three times: {:.0} MB",
            bot.peak_megabytes()
        );
    }
}

async fn disk() {
    let discord = Discord::with_short_ids().await;
    let mut bot = Bot::start(&discord, &[("BACKUP_DAYS", "0")]).await;
    bot.stop().await;
    let size = |bot: &Bot<'_>| std::fs::metadata(bot.path("kinaschack.db")).unwrap().len();
    let empty = size(&bot);
    let unfinished = Dawdlers::game(false, MAX_IMPORTED_MOVES, usize::MAX).0;
    let mut finished = Dawdlers::game(true, MAX_IMPORTED_MOVES, MAX_IMPORTED_HOLES - 64).0;
    finished.push(Entry::Stop);
    let file =
        |history: &History| json!({"fil": Record::without_names(history.clone()).to_string()});
    // A new start forgets the limit for each minute.
    for _ in 0..8 {
        bot.restart().await;
        let stranger = discord.user(STRANGER, "Anna", 1);
        // With Manage Server, which ends a game sooner than resigning does.
        let mut accomplice = discord.user(STRANGER + 100, "Moa", 1);
        accomplice.permissions |= 1 << 5;
        for _ in 0..4 {
            let lobby = stranger.run_with("kinaschack importera", file(&unfinished)).await;
            stranger.press(&lobby, "Spela mot datorn").await;
            accomplice.run("kinaschack avsluta").await;
            stranger.run("kinaschack analys").await;
            let result = stranger.run_with("kinaschack importera", file(&finished)).await;
            stranger.press(&result, "Analys").await;
        }
        bot.stop().await;
    }
    let kept = (size(&bot) - empty) as f64 / 1e6;
    println!(
        "64 of the longest imports, each with its analysis, keep {kept:.1} MB (target: at most 5)"
    );
}
