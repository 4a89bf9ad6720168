//! What one person's imports may cost, and that they bring no names.

use std::fs;

use kinaschack_core::game::record::{MAX_IMPORTED_MOVES, Record};
use serde_json::json;

use crate::dawdling::Dawdlers;
use crate::fixture::data;
use crate::stand_in::{Bot, Discord, Posted};
use crate::{assert_refused, assert_says, people, two_playing};

fn record(pads: bool, moves: usize) -> String {
    Record::without_names(Dawdlers::game(pads, moves, usize::MAX).0).to_string()
}

#[tokio::test]
async fn one_persons_imports_keep_only_so_much_and_the_oldest_that_are_over_make_room() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, crate::BRISK).await;
    let anna = |channel| discord.user(1, "Anna", channel);
    let import = async |channel, file: &str| -> Posted {
        anna(channel).run_with("kinaschack importera", json!({"fil": file})).await
    };
    assert_refused(&import(10, &record(false, MAX_IMPORTED_MOVES + 1)).await, "för långt");
    assert_refused(&import(10, &record(true, 1000)).await, "för långt");

    let longest = record(false, MAX_IMPORTED_MOVES);
    let mut lobbies = Vec::new();
    for channel in 10..17 {
        lobbies.push(import(channel, &longest).await);
    }
    assert_refused(&import(17, &longest).await, "inte har plats");
    anna(10).press(&lobbies[0], "Spela mot datorn").await;
    assert_says(
        &crate::manager(&discord.user(9, "Moa", 10)).run("kinaschack avsluta").await,
        "avbrutet",
    );
    assert_says(&import(17, &longest).await, "vill fortsätta");
    assert_refused(&anna(10).run("bräde").await, "inget parti");

    // Being forgotten leaves nothing behind that the limit no longer counts.
    anna(11).press(&lobbies[1], "Spela mot datorn").await;
    anna(11).press(&anna(11).run("kinaschack glöm-mig").await, "Glöm mig").await;
    bot.until_stored("SELECT count(*) FROM events", &[0]).await;
}

#[tokio::test]
async fn the_lists_read_no_events() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    anna.play("c5>c6").await;
    bot.until_stored(crate::PENDING, &[0]).await;
    bot.sql("UPDATE games SET parent_id = 9; ALTER TABLE events RENAME TO hidden; CREATE VIEW events AS SELECT * FROM hidden WHERE false").await;
    assert_says(&bjorn.run("mina-partier").await, "Din tur");
    assert_says(&people::<1>(&discord, 9)[0].run("bräde").await, "**Anna** leder med 1 steg");
}

#[tokio::test]
async fn the_upgrade_takes_the_names_out_of_earlier_imports() {
    let discord = Discord::with_short_ids().await;
    let mut bot = Bot::new(&discord, &[]);
    fs::copy(data("format-13.db"), bot.path("kinaschack.db")).unwrap();
    bot.sql(
        r#"INSERT INTO imports VALUES (1, 8 << 22, 5, 1, 0,
               '[Seats "S N"]' || char(10) || '[Pieces "10"]' || char(10) || '[S "Hemligson"]' || char(10)
               || '[N "[N \"Hemligson"]' || char(10, 10) || 'd4>d5 resign:N' || char(10));
           INSERT INTO games (id, channel_id, guild_id, phase, table_json, setup) VALUES (99, 99, 8 << 22, 'lobby',
               '{"imported": true, "options": {"seats": 3}, "players": [{"user": 1, "name": "Anna"}, {"name": "Hemligson", "point": "NW"}]}',
               '[Seats "S NW NE"]');
           INSERT INTO events VALUES (99, 1, 'resign:NW', 0);
           INSERT INTO outbox (state, channel_id, id, guild_id, game_id, version, notice) VALUES
               ('due', 99, 1, 8 << 22, 99, 1, '{"invitation": {"import": [["S", "Hemligson"], ["NE", null]]}}')"#,
    )
    .await;
    bot.restart().await;
    let lobby = discord.posted(99, "vill fortsätta").await;
    assert_says(&lobby, "mellan 🔴\u{a0}**Röd** och ⚪\u{a0}**Vit**");
    let [anna] = people(&discord, 5);
    assert_says(&anna.tap_id(&lobby, "i1:0:analysis").reply().await, "**Röd**");
    bot.until_stored("SELECT count(*) FROM scrubs", &[0]).await;
    bot.stop().await;
    assert!(
        !String::from_utf8_lossy(&fs::read(bot.path("kinaschack.db")).unwrap())
            .contains("Hemligson")
    );
}
