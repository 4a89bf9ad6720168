//! Alone against computers, in one message.

use serde_json::json;

use crate::stand_in::{Bot, Discord, Posted, User};
use crate::{
    COMPUTER_IS_STUCK, PENDING, assert_refused, assert_says, good_move_in, people, tap_hole,
};

const WHICH: &str = "Vilken pjäs";

async fn start(user: &User<'_>, level: &str) -> Posted {
    let options = json!({"datorspelare": 1, "antal-spelare": 2, "nivå": level});
    user.run_with("kinaschack ny", options).await
}

async fn when_it_says(discord: &Discord, id: u64, words: &str) -> Posted {
    let says = |it: &Posted| it.text.contains(words);
    discord.until(words, |world| world.messages.get(&id).cloned().filter(says)).await
}

#[tokio::test]
async fn thirty_moves_cost_61_taps_one_message_one_ping_and_under_five_megabytes() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    let [anna] = people(&discord, 10);
    let first = start(&anna, "medel").await;
    let mut board = anna.press(&first, "Flytta").await;
    let mut bytes = first.files[0].bytes.len() + board.files[0].bytes.len();
    for _ in 0..30 {
        let (from, to) = good_move_in(&bot, 10).await;
        let holes = tap_hole(&anna, &board, from).await.reply().await;
        tap_hole(&anna, &holes, to).await.reply().await;
        board = when_it_says(&discord, first.id, WHICH).await;
        assert_says(&board, &format!("🔴\u{a0}**Anna**: {from} → "));
        assert_says(&board, "🔵\u{a0}**Datorn**: ");
        bytes += holes.files[0].bytes.len() + board.files[0].bytes.len();
    }
    let world = discord.world();
    assert_eq!((world.interactions.len() - 1, world.messages.len()), (61, 1));
    assert_eq!(world.messages[&first.id].pinged, ["1"]);
    assert!(bytes < 5_000_000, "{bytes}");
    println!("{bytes} bytes");
}

#[tokio::test]
async fn a_slow_computer_shows_the_move_first_and_replies_in_the_same_message_after_a_restart() {
    let discord = Discord::start().await;
    let mut bot = Bot::timed(&discord, "quick-reply=0").await;
    let [anna] = people(&discord, 10);
    bot.sql("INSERT INTO climbs VALUES (1, 21, 9)").await;
    let mut board = anna.press(&start(&anna, "anpassad").await, "Flytta").await;
    for (from, to, restarts) in [("c5", "c6", false), ("a5", "a6", true)] {
        if restarts {
            bot.sql(COMPUTER_IS_STUCK).await;
        }
        let waiting = anna.press(&anna.press(&board, from).await, to).await;
        assert_says(&waiting, &format!("{from} → {to}.\n🔵\u{a0}**Datorn** tänker"));
        if restarts {
            bot.kill();
            bot.sql("DROP TRIGGER stuck").await;
            bot.restart().await;
        }
        board = when_it_says(&discord, board.id, WHICH).await;
    }
    assert_eq!(discord.world().messages.len(), 1);
}

#[tokio::test]
async fn the_picker_follows_the_board_command_and_a_typed_move_is_answered_as_ever() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = people(&discord, 10);
    let old = anna.press(&start(&anna, "lätt").await, "Flytta").await;
    assert_refused(&bjorn.press(&old, "c5").await, "inte med");
    let board = anna.run("bräde").await;
    assert!(board.id > old.id && board.text.contains(WHICH));
    anna.press(&anna.press(&board, "c5").await, "c6").await;
    let board = when_it_says(&discord, board.id, "**Datorn**: ").await;

    anna.tap(&anna.press(&board, "Mer").await, "Ångra");
    when_it_says(&discord, board.id, "ångrar").await;
    bot.until_stored(PENDING, &[0]).await;
    assert_says(&anna.play("c5>c6").await, "tänker");
    let typed = discord.posted(10, "Din tur, 🔴\u{a0}<@1>!").await;
    assert_eq!((typed.labels(), typed.id > board.id), (vec!["Flytta", "Mer"], true));

    let picker = anna.press(&typed, "Flytta").await;
    let question = anna.press(&anna.press(&picker, "Mer").await, "Ge upp").await;
    anna.tap(&question, "Ge upp");
    assert!(discord.posted(10, "Partiet är slut").await.id > picker.id, "the result is new");
}

#[tokio::test]
async fn a_win_is_measured_against_ones_best_and_leads_to_the_next_level() {
    let discord = Discord::with_short_ids().await;
    let bot = Bot::timed(&discord, crate::BRISK).await;
    discord.world().drops_uploads = true;
    let [anna] = people(&discord, 10);
    bot.sql(
        "INSERT INTO games (channel_id, phase, table_json) VALUES (9, 'unreadable', '');
        INSERT INTO careers (id, league, user_id) VALUES (1, 'direct', 1);
        INSERT INTO ledger (id, game_id, league, at, month, kind) VALUES (1, 1, 'direct', 0, '1970-01', '2x10');
        INSERT INTO results (entry_id, career_id, moves) VALUES (1, 1, 99)",
    )
    .await;
    let lobby = anna.run_with("kinaschack ny", json!({"nivå": "lätt", "pjäser": 10})).await;
    assert!(!lobby.text.contains("lätt"), "a table without a computer shows no level");
    let mut board = anna.press(&lobby, "Spela mot datorn").await;
    while !board.pinged.is_empty() {
        let (from, to) = good_move_in(&bot, 10).await;
        let moved = anna.play(&format!("{from}>{to}")).await;
        board = crate::next_turn(&discord, 10, moved.id - 1).await;
    }
    assert_says(&board, "Nytt rekord!");
    assert_says(&board, "mot 99 förut");
    assert_says(&anna.press(&board, "Nästa nivå: medel").await, "datornivå medel");
}
