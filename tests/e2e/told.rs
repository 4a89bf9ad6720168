//! Deadlines and answers arrive, once, whatever else goes on.

use serde_json::json;

use crate::stand_in::{Bot, Discord, Fault};
use crate::{BRISK, PENDING, assert_says, begin, people, times_said, two_playing};

pub const TIME_IS_UP: &str = "UPDATE games SET due_at = 1, table_json = json_set(
    table_json, '$.timer.since', (table_json ->> '$.timer.since') - 3 * 86400) WHERE channel_id = 10";

#[tokio::test]
async fn a_deadline_that_passes_during_an_outage_is_told_after_it_with_its_buttons() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, BRISK).await;
    let [_, bjorn] = two_playing(&discord, 10).await;
    discord.fail("POST /channels/10", Fault::Refuse(503, 0), 6);
    bot.sql(TIME_IS_UP).await;
    let question = discord.posted(10, "Tiden är ute").await;
    let question = bjorn.press(&question, "Ta bort").await;
    bjorn.tap(&question, "Ta bort");
    assert_says(&bjorn.next_public(question.id).await, "🥇 1\\. 🔵\u{a0}**Björn**");
    assert_eq!(times_said(&discord, 10, "Tiden gick ut för"), 1);
}

#[tokio::test]
async fn an_answer_that_arrived_just_before_a_crash_is_not_told_again() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    let [anna, _] = two_playing(&discord, 10).await;
    bot.until_stored(PENDING, &[0]).await;
    bot.sql("CREATE TRIGGER stuck BEFORE DELETE ON outbox BEGIN SELECT raise(FAIL, 'no'); END")
        .await;
    anna.play("c5>c6").await;
    bot.kill();
    assert_eq!(bot.sql(PENDING).await, [1]);
    bot.sql("DROP TRIGGER stuck").await;
    bot.restart().await;
    bot.until_stored(PENDING, &[0]).await;
    assert_eq!(times_said(&discord, 10, "c5 → c6"), 1);
}

#[tokio::test]
async fn seventy_thinking_masters_delay_neither_a_deadline_nor_a_hint() {
    let discord = Discord::start().await;
    let mut bot = Bot::timed(&discord, BRISK).await;
    let [anna, _] = two_playing(&discord, 10).await;
    let [alone] = people(&discord, 100);
    let options = json!({"datorspelare": 1, "antal-spelare": 2, "nivå": "mästare"});
    alone.run_with("kinaschack ny", options).await;
    alone.play("c5>c6").await;
    bot.kill();
    bot.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 70)
         INSERT INTO games (channel_id, guild_id, phase, table_json, setup, task)
         SELECT 100 + i, guild_id, phase, table_json, setup, 'computer-move' FROM n, games WHERE id = 2;
         INSERT INTO events SELECT id, seq, event, at FROM games, events
         WHERE id > 2 AND game_id = 2 AND seq <= 2",
    )
    .await;
    bot.restart().await;
    bot.sql(TIME_IS_UP).await;
    discord.posted(10, "Tiden är ute").await;
    assert_says(&anna.press(&anna.run("tips").await, "Ta tips").await, "Datorn skulle flytta");
    let still_thinking =
        bot.sql("SELECT count(*) FROM games WHERE task = 'computer-move'").await[0];
    // In one line with the 64 that think at once, they would have left at most seven.
    assert!(still_thinking > 14, "they waited for the masters' moves");
}

#[tokio::test]
async fn a_second_bot_stops_with_one_line_while_backup_and_local_run() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    let second = bot.beside(&["bot"]);
    let error = String::from_utf8(second.stderr).unwrap();
    assert!(error.contains("another `kinaschack bot`") && error.lines().count() == 1, "{error}");
    assert_eq!((second.status.code(), discord.world().identifies), (Some(1), 1));
    assert!(bot.beside(&["backup", "copy.db"]).status.success());
    assert!(bot.beside(&["local"]).status.success());
}

#[tokio::test]
async fn an_answer_that_another_process_gave_is_not_taken_for_ones_own() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = people(&discord, 10);
    begin(&[&anna, &bjorn], json!({})).await;
    discord.fail("/callback", Fault::Refuse(400, 40060), 1);
    anna.send_move("c5>c6");
    assert_eq!(discord.posted(10, "c5 → c6").await.pinged, ["2"]);
}

#[tokio::test]
async fn a_post_whose_receipt_was_lost_is_repeated_only_once_discord_has_forgotten_its_nonce() {
    for (is_forgotten, times) in [(false, 1), (true, 2)] {
        let discord = Discord::start().await;
        let mut bot = Bot::timed(&discord, BRISK).await;
        two_playing(&discord, 10).await;
        bot.until_stored(PENDING, &[0]).await;
        bot.sql("CREATE TRIGGER stuck BEFORE DELETE ON outbox BEGIN SELECT raise(FAIL, 'no'); END")
            .await;
        bot.sql(TIME_IS_UP).await;
        discord.posted(10, "Tiden är ute").await;
        bot.kill();
        bot.sql("DROP TRIGGER stuck").await;
        if is_forgotten {
            discord.forget_nonces();
        }
        bot.restart().await;
        bot.until_stored(PENDING, &[0]).await;
        assert_eq!(times_said(&discord, 10, "Tiden är ute"), times);
    }
}
