//! Requests to Discord: rates, slow lines and deferring.

use std::time::{Duration, Instant};

use kinaschack_core::game::record;
use serde_json::json;
use sqlx::Connection;

use crate::games::vector_game;
use crate::stand_in::{Bot, Discord, Fault, Posted, User, World};
use crate::{PENDING, assert_says, people, times_said, two_playing};

/// A move whose answer is refused, so that the bot has to post it.
fn move_unanswered(discord: &Discord, user: &User<'_>) {
    let callback = format!("{}/callback", user.send_move("c5>c6").id);
    discord.fail(&callback, Fault::Refuse(404, 10062), 1);
}

/// Keeps the bot from storing, and so from answering, what `act` does.
pub async fn delayed<T>(bot: &Bot<'_>, milliseconds: u64, act: impl FnOnce() -> T) -> T {
    bot.until_stored(PENDING, &[0]).await;
    let mut database = bot.database().await;
    let lock = database.begin_with("BEGIN IMMEDIATE").await.unwrap();
    let acted = act();
    tokio::time::sleep(Duration::from_millis(milliseconds)).await;
    lock.rollback().await.unwrap();
    acted
}

async fn until_no_placeholder(discord: &Discord) {
    let is_clean = |world: &mut World| {
        world.messages.values().all(|it| !it.loading && it.text != "Klart.").then_some(())
    };
    discord.until("the end of all placeholders", is_clean).await;
}

#[tokio::test]
async fn a_bucket_that_is_spent_is_waited_for() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    discord.world().rates.bucket = (1, Duration::from_millis(600));
    let [anna, bjorn] = two_playing(&discord, 10).await;
    let edits = |count| {
        move |world: &mut World| {
            Some(world.statuses("PATCH /channels/10")).filter(|edits| edits.len() >= count)
        }
    };
    anna.play("c5>c6").await;
    discord.until("an edit", edits(1)).await;
    bjorn.play("g13>g12").await;
    anna.play("e5>e6").await;
    assert_eq!(discord.until("three edits", edits(3)).await, [200; 3]);
}

#[tokio::test]
async fn a_global_429_stops_all_but_answers() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let ([anna, _], [other, _]) =
        (two_playing(&discord, 10).await, two_playing(&discord, 11).await);
    discord.fail("POST /channels/10", Fault::GlobalLimit(Duration::from_secs(2)), 1);
    move_unanswered(&discord, &anna);
    discord.until("a 429", |world| world.statuses("POST /channels/10").pop()).await;
    assert_says(&other.play("c5>c6").await, "Din tur");
    assert_eq!(times_said(&discord, 10, "c5 → c6"), 0);
    discord.posted(10, "c5 → c6").await;
    let edit = discord.until("an edit", |world| world.statuses("PATCH /channels/11").pop()).await;
    assert_eq!((discord.world().statuses("POST /channels/10"), edit), (vec![429, 200], 200));
}

#[tokio::test]
async fn a_tapped_move_is_answered_where_its_post_would_wait() {
    let limits =
        [Fault::GlobalLimit(Duration::from_secs(600)), Fault::SharedLimit(Duration::from_secs(20))];
    for limit in limits {
        let discord = Discord::start().await;
        let bot = Bot::start(&discord, &[]).await;
        bot.sql(crate::SLOW_GAMES).await;
        let [anna, bjorn] = two_playing(&discord, 10).await;
        let mut board = anna.run("bräde").await;
        discord.fail("POST /channels/10", limit, 1);
        for (user, from, to) in [(&anna, "c5", "c6"), (&bjorn, "g13", "g12")] {
            let holes = user.press(&user.press(&board, "Flytta").await, from).await;
            board = user.press(&holes, to).await;
            assert_says(&board, &format!("{from} → {to}"));
            assert!(!board.private && board.files.len() == 1 && board.pinged.len() == 1);
        }
        assert_eq!(discord.world().statuses("POST /channels/10"), [429]);
    }
}

#[tokio::test]
async fn an_html_429_is_waited_out_by_its_retry_after() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, _] = two_playing(&discord, 10).await;
    discord.fail("/callback", Fault::Ban(3), 1);
    let start = Instant::now();
    anna.send_move("c5>c6");
    discord.posted(10, "c5 → c6").await;
    assert!(start.elapsed() >= Duration::from_secs(3));
    assert_eq!(discord.world().statuses("POST").iter().filter(|status| **status == 429).count(), 1);
}

#[tokio::test]
async fn a_long_replay_arrives_on_a_slow_line() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna] = people(&discord, 10);
    let mut record = record::read(b"[Seats \"S N\"]").unwrap();
    record.history = vector_game(6).0;
    discord.world().rates.line = Some(800_000);
    let import = anna.send("kinaschack importera", &json!({"fil": record.to_string()}));
    let replay = import.reply().await;
    assert!(
        !replay.private && replay.files[0].bytes.len() > 500_000,
        "more than five seconds' worth"
    );
    until_no_placeholder(&discord).await;
    assert_eq!(discord.world().messages.len(), 1);
}

#[tokio::test]
async fn a_late_board_on_a_slow_line_still_pings() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    let [anna, _] = two_playing(&discord, 10).await;
    discord.world().rates.line = Some(2_000_000);
    let played = delayed(&bot, 1780, || anna.send_move("c5>c6")).await;
    let has_board = |it: &Posted| it.text.contains("c5 → c6") && !it.files.is_empty();
    let board =
        discord.until("a board", |world| world.public(10).into_iter().find(has_board)).await;
    assert_eq!((board.id, board.pinged), (played.reply().await.id, vec!["2".to_owned()]));
    until_no_placeholder(&discord).await;
}

#[tokio::test]
async fn a_slow_press_still_replaces_its_message_or_removes_it() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    bot.sql(crate::SLOW_GAMES).await;
    let [anna, bjorn] = crate::people(&discord, 10);
    let lobby = anna.run("kinaschack ny").await;
    let joined = delayed(&bot, 2100, || bjorn.tap(&lobby, "Gå med")).await.reply().await;
    assert!(joined.id == lobby.id && joined.text.contains("Björn"));
    let pieces = anna.press(&anna.press(&joined, "Starta").await, "Flytta").await;
    let holes = anna.press(&pieces, "c5").await;
    delayed(&bot, 2100, || anna.tap(&holes, "c6")).await;
    assert_eq!(discord.posted(10, "c5 → c6").await.pinged, ["2"]);
    until_no_placeholder(&discord).await;
    discord
        .until("no picker", |world| (!world.messages.contains_key(&holes.id)).then_some(()))
        .await;
}

#[tokio::test]
async fn a_deferral_that_is_refused_sends_the_news_to_the_channel() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    let [anna, _] = two_playing(&discord, 10).await;
    discord.fail("/callback", Fault::Refuse(400, 40060), 1);
    delayed(&bot, 2100, || anna.send_move("c5>c6")).await;
    discord.posted(10, "c5 → c6").await;
    assert_eq!(discord.world().statuses("PATCH /webhooks"), [0; 0], "that answer is not its own");
}
