//! Living in a channel: tidying and reminders.

use serde_json::json;

use crate::stand_in::{Bot, Discord};
use crate::{PENDING, assert_says, begin, manager, people};

#[tokio::test]
async fn an_old_board_shrinks_to_its_line_unless_the_server_says_no() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = people(&discord, 10);
    begin(&[&anna, &bjorn], json!({})).await;
    let (old, kept) = (anna.play("c5>c6").await, bjorn.play("g13>g12").await);
    let shrunk = discord
        .until("tidying", |world| {
            Some(world.messages[&old.id].clone()).filter(|it| it.files.is_empty())
        })
        .await;
    assert_eq!((shrunk.text.as_str(), shrunk.buttons.len()), ("🔴\u{a0}**Anna**: c5 → c6.", 0));

    manager(&anna).run_with("kinaschack inställningar", json!({"städa": false})).await;
    anna.play("e5>e6").await;
    bot.until_stored(PENDING, &[0]).await;
    bjorn.play("e13>e12").await;
    assert_eq!(discord.world().messages[&kept.id].files.len(), 1);
}

#[tokio::test]
async fn the_bot_reminds_and_asks_by_itself() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = people(&discord, 10);
    assert_says(&begin(&[&anna, &bjorn], json!({"betänketid": "1h"})).await, "Tiden går ut <t:");
    let fifty_minutes_pass = "UPDATE games SET due_at = due_at - 3000,
        table_json = json_set(table_json, '$.timer.since', (table_json ->> '$.timer.since') - 3000)";
    bot.sql(fifty_minutes_pass).await;
    assert_eq!(discord.posted(10, "⏰").await.pinged, ["1"]);
    bot.sql(fifty_minutes_pass).await;
    let question = discord.posted(10, "Tiden är ute").await;
    assert_eq!(question.pinged, ["1", "2"]);
    let question = bjorn.press(&question, "Ta bort").await;
    bjorn.tap(&question, "Ta bort");
    assert_says(&bjorn.next_public(question.id).await, "🥇 1\\. 🔵\u{a0}**Björn**");
}
