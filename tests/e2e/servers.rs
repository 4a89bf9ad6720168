//! Settings of servers and people, and what is forgotten.

use serde_json::json;

use crate::stand_in::{Bot, Discord, GUILD};
use crate::{assert_refused, assert_says, manager, people};

#[tokio::test]
async fn the_server_and_the_person_each_have_a_language() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = people(&discord, 10);
    let choices = json!({"språk": "en", "hopptvång": true});
    assert_refused(
        &anna.run_with("kinaschack inställningar", choices.clone()).await,
        "Hantera server",
    );
    manager(&anna).run_with("kinaschack inställningar", choices).await;
    bjorn.run_with("kinaschack språk", json!({"språk": "sv"})).await;
    bot.restart().await;
    assert_says(&anna.run("kinaschack ny").await, "forced jumps");
    assert_refused(&bjorn.play("c5>c6").await, "inte börjat");
    assert_says(&bjorn.run("kinaschack gå-med").await, "At the table");
}

#[tokio::test]
async fn a_server_that_removed_the_bot_is_deleted_after_thirty_days() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    for number in 0..3 {
        let [mut anna] = people(&discord, 10 + number);
        anna.guild = Some(GUILD + number);
        anna.run("kinaschack ny").await;
    }
    let leave = |guild: u64, unavailable| {
        let event = json!({"id": guild.to_string(), "unavailable": unavailable});
        discord.world().dispatch(Some(guild), "GUILD_DELETE", &event);
    };
    let gone = "SELECT id % 10 - 2 FROM servers WHERE left_at IS NOT NULL ORDER BY id";
    leave(GUILD, true);
    leave(GUILD + 1, false);
    bot.until_stored(gone, &[1]).await;
    bot.restart().await;
    bot.until_stored(gone, &[1, 2]).await;
    bot.sql("UPDATE servers SET left_at = left_at - (33 - id % 10) * 86400").await;
    bot.until_stored("SELECT channel_id FROM games ORDER BY 1", &[10, 12]).await;
}
