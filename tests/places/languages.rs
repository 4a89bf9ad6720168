//! Somebody who reads English at a Swedish table.

use kinaschack_core::game::Time;

use crate::club::{Club, HALL, assert_says, labels, text};

#[tokio::test]
async fn pings_are_in_the_readers_language_and_name_buttons_as_they_stand() {
    let mut club = Club::open().await;
    club.run_with(2, HALL, "kinaschack språk", &[("språk", text("en"))]).await;
    club.begin(HALL, [1, 2]).await;
    let invitation =
        club.server.world().messages.iter().find(|it| !it.first.private).unwrap().first.clone();
    assert_says(&invitation, "Waiting to hear from <@2>. Press **Anta** to play.");
    let board = club.play(1).await;
    assert_says(&board, "hopp). Your turn, 🔵\u{a0}<@2>! Time runs out");
    assert_eq!(labels(&board), ["Flytta", "Mer"]);
    assert_says(&club.run(2, HALL, "hjälp").await, "Press **Flytta**, then");
    assert_says(&club.run(2, HALL, "kinaschack regler").await, "Press **Flytta** under");
    club.pass(50 * Time::MINUTE).await;
    assert_says(&club.latest(), "It's your turn");
    assert_says(&club.play(1).await, "Din tur");
    club.pass(Time::HOUR).await;
    assert_eq!(labels(&club.latest()), ["Wait", "Replace with computer", "Remove", "Flytta"]);
}

#[tokio::test]
async fn the_daily_puzzle_has_a_way_to_english() {
    let mut club = Club::open().await;
    club.stock_puzzles().await;
    club.run(2, HALL, "dagens").await;
    assert_says(&club.press(2, HALL, "English").await, "Daily puzzle");
    assert_says(&club.run(2, HALL, "dagens").await, "Which piece");
    assert_says(&club.run(3, HALL, "dagens").await, "Vilken pjäs");
}
