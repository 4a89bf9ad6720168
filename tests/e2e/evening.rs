//! People who are all there, in one message.

use kinaschack_core::rules::Move;
use serde_json::json;

use crate::games::{seat_like, vector_game};
use crate::stand_in::{Bot, Discord, Posted, User};
use crate::{assert_says, begin, people, stored_moves, tap_hole};

#[tokio::test]
async fn four_tap_a_whole_game_at_two_taps_a_move_and_the_winner_is_celebrated_at_once() {
    let discord = Discord::start().await;
    let _bot = Bot::timed(&discord, "rush=0").await;
    let (users, (game, _)) = (people::<4>(&discord, 10), vector_game(4));
    let mut board = seat_like(&game, &users).await;
    let totals = || {
        let world = discord.world();
        let pings: usize = world.messages.values().map(|it| it.pinged.len()).sum();
        [world.interactions.len(), world.messages.len(), pings]
    };
    let height =
        |message: &Posted| u32::from_be_bytes(message.files[0].bytes[20..24].try_into().unwrap());
    let (before, mut bytes) = (totals(), 0);
    for (played, number) in game.moves().zip(1..) {
        let user = &users[game.setup().seats.iter().position(|&it| it == played.seat()).unwrap()];
        if board.labels().contains(&"Flytta") {
            board = user.press(&board, "Flytta").await;
        }
        let lifted = tap_hole(user, &board, played.from()).await.reply().await;
        board = tap_hole(user, &lifted, played.to()).await.reply().await;
        bytes += lifted.files[0].bytes.len() + board.files[0].bytes.len();
        if number == 60 {
            let [taps, messages, pings] =
                std::array::from_fn(|index| totals()[index] - before[index]);
            println!(
                "60 moves: {taps} taps, {messages} messages, {pings} pings, {} bytes each",
                bytes / 60
            );
            assert!(taps <= 123 && messages == 0 && pings == 0 && bytes <= 60 * 100_000);
        }
        let is_celebrated =
            board.text.contains("är i mål och vinner") || board.text.contains("Partiet är slut");
        assert_eq!(height(&board) > 1120, is_celebrated, "{}", board.text);
        assert!(!board.labels().contains(&"Spela vidare"));
    }
    assert_eq!(
        discord
            .world()
            .public(10)
            .iter()
            .filter(|it| it.text.contains("vinner!") && !it.files.is_empty() && height(it) > 1120)
            .count(),
        1
    );
    let longest = game.moves().map(Move::jumps).max().unwrap();
    assert_says(&board, &format!("med {longest} hopp"));
}

/// Anna has tapped a move, and the board waits for Björn's piece.
async fn gathered(discord: &Discord) -> ([User<'_>; 2], Posted) {
    let [anna, bjorn] = people(discord, 10);
    let mut board = begin(&[&anna, &bjorn], json!({})).await;
    for label in ["Flytta", "c5", "c6"] {
        board = anna.press(&board, label).await;
    }
    ([anna, bjorn], board)
}

#[tokio::test]
async fn the_table_outlives_a_crash_and_a_deleted_board() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    let ([anna, bjorn], board) = gathered(&discord).await;
    let lifted = bjorn.press(&board, "g13").await;
    bot.kill();
    bot.restart().await;
    assert_eq!(bjorn.press(&lifted, "g12").await.id, board.id);

    discord.world().messages.remove(&board.id);
    bot.sql(
        "UPDATE games SET due_at = due_at - 45, table_json = json_set(table_json,
             '$.timer.since', table_json ->> '$.timer.since' - 45,
             '$.players[0].acted_at', table_json ->> '$.players[0].acted_at' - 45)",
    )
    .await;
    let call = discord.posted(10, "g13 → g12. Din tur").await;
    assert_eq!(call.pinged, ["1"]);
    assert_eq!(anna.press(&call, "Flytta").await.id, call.id);
}

#[tokio::test]
async fn of_two_presses_at_once_one_moves_and_the_board_is_the_next_players() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let ([anna, bjorn], board) = gathered(&discord).await;
    let lifted = bjorn.press(&board, "g13").await;
    let presses = [bjorn.tap(&lifted, "g12"), bjorn.tap(&lifted, "f12"), anna.tap(&lifted, "g12")];
    let mut public = 0;
    for press in presses {
        public += usize::from(!press.reply().await.private);
    }
    assert!(public >= 1);
    assert_eq!(stored_moves(&anna).await.len(), 2);
    assert_says(&discord.world().messages[&board.id], "**Anna**: Vilken pjäs");
}
