//! Discord refuses a message for its file or its words. The asker is answered all the same.

use serde_json::json;

use crate::requests::delayed;
use crate::stand_in::{Bot, Discord, Fault};
use crate::{BRISK, PENDING, assert_refused, assert_says, people, times_said, two_playing};

#[tokio::test]
async fn with_uploads_limited_a_game_is_played_on_boards_of_letters() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, BRISK).await;
    bot.sql(crate::SLOW_GAMES).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    discord.world().limits_uploads = true;

    let board = anna.play("c5>c6").await;
    assert_says(&board, "R = Röd: c6 a5");
    assert_says(&board, "tar inte emot filer");
    assert_eq!(board.pinged, ["2"]);
    assert_says(&bjorn.run("bräde").await, "R = Röd: c6 a5");
    let holes = bjorn.press(&bjorn.press(&board, "Flytta").await, "g13").await;
    bjorn.tap(&holes, "g12");
    assert_says(&discord.posted(10, "g13 → g12").await, "R = Röd");
    for command in ["kinaschack exportera", "kinaschack repris"] {
        assert_refused(&anna.run(command).await, "tar inte emot filer");
    }
    bot.until_stored(PENDING, &[0]).await;
    assert_eq!(times_said(&discord, 10, "g13 → g12"), 1);
}

/// Such an answer has begun with its text or with a placeholder, before its file is refused.
#[tokio::test]
async fn a_late_answer_whose_file_is_refused_is_completed() {
    let late = async |milliseconds| {
        let discord = Discord::start().await;
        let bot = Bot::start(&discord, &[]).await;
        let [anna, _] = two_playing(&discord, 10).await;
        discord.world().limits_uploads = true;
        delayed(&bot, milliseconds, || anna.send_move("c5>c6")).await;
        assert_eq!(discord.posted(10, "R = Röd: c6 a5").await.pinged, ["2"]);
        assert_eq!(times_said(&discord, 10, "c5 → c6"), 1);
    };
    tokio::join!(late(1780), late(2100));
}

#[tokio::test]
async fn a_long_replay_that_is_refused_leaves_the_reason_and_no_placeholder() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna] = people(&discord, 10);
    let mut record = kinaschack_core::game::record::read(b"").unwrap();
    record.history = crate::games::vector_game(2).0;
    discord.world().limits_uploads = true;
    let import = anna.send("kinaschack importera", &json!({"fil": record.to_string()}));
    assert_refused(&import.reply().await, "tar inte emot filer");
    discord.until("no placeholder", |world| (world.messages.len() == 1).then_some(())).await;
}

#[tokio::test]
async fn a_name_that_automod_blocks_costs_the_text_and_not_the_turn() {
    let discord = Discord::start().await;
    let _bot = Bot::timed(&discord, BRISK).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    discord.world().blocked_words = Some("Anna");
    let board = anna.play("c5>c6").await;
    assert_says(&board, "AutoMod");
    assert!(board.pinged == ["2"] && board.files.len() == 1 && board.labels().contains(&"Flytta"));
    assert_eq!(bjorn.run("bräde").await.files.len(), 1);
    assert_refused(&bjorn.run("ställning").await, "AutoMod");
}

#[tokio::test]
async fn a_turn_that_nothing_can_tell_stops_the_clock_until_it_is_told() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, BRISK).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    discord.fail("/callback", Fault::Refuse(400, 200_000), 2);
    assert_refused(&anna.play("c5>c6").await, "AutoMod");
    bot.until_stored("SELECT count(*) FROM games WHERE stop_reason = 'untold'", &[1]).await;
    bjorn.send("hjälp", &json!({}));
    assert_eq!(discord.posted(10, "c5 → c6").await.pinged, ["2"]);
    bot.until_stored("SELECT count(stop_reason) FROM games", &[0]).await;
}
