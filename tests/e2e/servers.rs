//! Settings of servers and people, and what is forgotten.

use serde_json::json;
use sqlx::AssertSqlSafe;

use crate::stand_in::{Bot, Discord, GUILD, User, new_application};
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
async fn a_server_with_the_commands_and_no_bot_is_a_guests_place_and_is_kept() {
    let discord = Discord::start().await;
    discord.world().application = new_application();
    let mut bot = Bot::start(&discord, &[]).await;
    assert!(bot.log().contains("default install link lacks the scope `bot`"));
    let [anna, bjorn] = people(&discord, 10).map(|mut user: User| {
        (user.guild, user.permissions) = (Some(GUILD + 1), 0);
        user
    });
    let lobby = anna.run_with("kinaschack ny", json!({"antal-spelare": 2})).await;
    assert_says(&lobby, "Här kan jag bara svara");
    assert!(!lobby.text.contains("behörighet"), "{}", lobby.text);
    bjorn.press(&lobby, "Gå med").await;

    // Also if it has been marked, as a server that has removed the bot is.
    bot.sql("UPDATE servers SET left_at = (SELECT last_seen - downtime FROM uptime), is_without_bot = 0")
        .await;
    assert_says(&anna.play("c5>c6").await, "Din tur");
    bot.sql("INSERT INTO servers (id) VALUES (5)").await;
    discord.world().set_installs(&[0]);
    bot.restart().await;
    bot.until_stored("SELECT id FROM servers WHERE left_at NOTNULL", &[5]).await;
    assert_eq!(discord.world().statuses(" /channels"), [0; 0]);
    assert_eq!(bot.log().matches("default install link").count(), 1);

    discord.world().join(GUILD + 1);
    bot.until_stored("SELECT count(*) FROM servers WHERE is_without_bot", &[0]).await;
    bjorn.play("g13>g12").await;
    discord.until("a board that shrinks", |world| world.statuses("PATCH /channels").pop()).await;
}

#[tokio::test]
async fn an_upgrade_saves_a_server_that_was_marked_while_people_played() {
    // In days, as of the fixture's last moment. Its moves were made just before that.
    for (marked, moved, is_without_bot) in [(31, 0, 1), (31, 32, 0)] {
        let discord = Discord::start().await;
        discord.world().guilds.clear();
        let mut bot = Bot::new(&discord, &[]);
        std::fs::copy(crate::fixture::data("format-8.db"), bot.path("kinaschack.db")).unwrap();
        bot.sql(AssertSqlSafe(format!(
            "UPDATE servers SET left_at = (SELECT last_seen - downtime FROM uptime) - {marked} * 86400;
             UPDATE events SET at = at - {moved} * 86400; INSERT INTO servers (id, left_at) VALUES (5, NULL)"
        )))
        .await;
        bot.restart().await;
        bot.until_stored("SELECT count(left_at) FROM servers WHERE id = 5", &[1]).await;
        // The other gets its 30 days anew, in which any use saves it.
        let kept = "SELECT is_without_bot FROM servers
            WHERE id != 5 AND coalesce(left_at, 1e18) > (SELECT last_seen - downtime - 86400 FROM uptime)";
        assert_eq!(bot.sql(kept).await, [is_without_bot]);
    }
}

#[tokio::test]
async fn a_server_that_removed_the_bot_is_deleted_after_thirty_days() {
    let discord = Discord::start().await;
    discord.world().guilds.extend([GUILD + 1, GUILD + 2]);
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
    let gone = "SELECT id % 10 FROM servers WHERE left_at IS NOT NULL ORDER BY id";
    discord.world().guilds.truncate(1);
    leave(GUILD, true);
    leave(GUILD + 1, false);
    bot.until_stored(gone, &[1]).await;
    bot.restart().await;
    bot.until_stored(gone, &[1, 2]).await;
    bot.sql("UPDATE servers SET left_at = left_at - (31 - id % 10) * 86400").await;
    bot.until_stored("SELECT channel_id FROM games ORDER BY 1", &[10, 12]).await;
}
