//! `glöm-mig`, and the names on the leaderboard.

use serde_json::json;
use sqlx::{AssertSqlSafe, query};

use crate::stand_in::{Bot, Discord, GUILD};
use crate::{assert_says, begin, people, resign};

const SHY: u64 = 987_654_321_012;

fn is_in_the_files(bot: &Bot<'_>) -> bool {
    let read = |name| std::fs::read(bot.path(name)).unwrap_or_default();
    let files = ["kinaschack.db", "kinaschack.db-wal"].map(read).concat();
    let has = |bytes: &[u8]| files.windows(bytes.len()).any(|window| window == bytes);
    assert!(has(b"Anna"));
    has(b"Hemligson") || has(SHY.to_string().as_bytes()) || has(&SHY.to_be_bytes()[3..])
}

#[tokio::test]
async fn no_row_keeps_the_person_at_once_and_no_byte_once_a_backup_has_read_on() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, crate::BRISK).await;
    // Enough games for SQLite to rearrange pages, and a rematch that the person would start.
    for channel in 10..30 {
        let ([anna], shy) = (people(&discord, channel), discord.user(SHY, "Hemligson", channel));
        begin(&[&anna, &shy], json!({})).await;
        anna.play("c5>c6").await;
        if channel % 2 == 1 {
            anna.press(&resign(&anna).await, "Returmatch").await;
        }
    }
    let shy = discord.user(SHY, "Hemligson", 10);
    shy.run_with("kinaschack språk", json!({"språk": "sv"})).await;
    let mut backup = bot.database().await;
    query("BEGIN; SELECT count(*) FROM games").execute(&mut backup).await.unwrap();

    let forgetting = shy.tap(&shy.run("kinaschack glöm-mig").await, "Glöm mig");
    assert_says(&forgetting.reply().await, "glömd");
    let rows = "SELECT count(*) FROM games WHERE instr(table_json, '987654321012') OR instr(table_json, 'Hemligson')
        UNION ALL SELECT count(*) FROM seats WHERE user_id = 987654321012 UNION ALL SELECT count(*) FROM people";
    assert_eq!(bot.sql(rows).await, [0, 0, 0]);
    assert_says(&discord.posted(10, "ger upp").await, "🥇 1\\. 🔴\u{a0}**Anna**");
    assert_eq!(bot.sql("SELECT count(*) FROM scrubs").await, [1], "the backup still reads");
    assert_says(&people::<1>(&discord, 40)[0].run("kinaschack ny").await, "bjuder in");

    query("ROLLBACK").execute(&mut backup).await.unwrap();
    bot.until_stored("SELECT count(*) FROM scrubs", &[0]).await;
    assert!(!is_in_the_files(&bot));
}

#[tokio::test]
async fn the_leaderboard_has_the_latest_name() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    let anna = discord.world().id_of(1);
    bot.sql(AssertSqlSafe(format!(
        "INSERT INTO careers (league, user_id, name, games) VALUES ({GUILD}, {anna}, 'Anna', 1)"
    )))
    .await;
    discord.user(1, "Annika", 11).run("kinaschack regler").await;
    assert_says(&discord.user(2, "Björn", 10).run("topplista").await, "1\\. **Annika**");
}
