//! The clock stands while a turn cannot be told or answered.

use kinaschack::internals::chat::Value;
use kinaschack_core::game::{Phase, StopReason, Time};

use crate::club::{Club, HALL, assert_says, text};
use crate::server::State;

async fn final_in_a_thread() -> (Club, u64) {
    let mut club = Club::open().await;
    club.start_tournament(2, "cup").await;
    let thread = club.game(1).await.place.channel.0;
    (club, thread)
}

#[tokio::test]
async fn a_locked_thread_and_a_removed_bot_cost_no_time() {
    let (mut club, thread) = final_in_a_thread().await;
    club.pass(600).await;
    club.set(thread, State::Locked).await;
    club.pass(3 * Time::DAY).await;
    assert_says(&club.run(1, HALL, "turnering visa").await, "för tråden är låst");
    assert_says(&club.run(1, HALL, "mina-partier").await, "står, för tråden är låst");
    club.set(thread, State::Open).await;
    let deadline = format!("<t:{}:R>", club.service().time.wall() + 3000);
    assert_says(&club.saying(thread, "tråden var låst")[0].now, &deadline);

    club.set_removed(true).await;
    club.pass(3 * Time::DAY).await;
    club.set_removed(false).await;
    let deadline = format!("<t:{}:R>", club.service().time.wall() + 3000);
    assert_says(&club.saying(thread, "borta från servern")[0].now, &deadline);
}

#[tokio::test]
async fn a_thread_that_is_locked_stays_so_when_the_bot_returns() {
    let (mut club, thread) = final_in_a_thread().await;
    club.set(thread, State::Locked).await;
    club.set_removed(true).await;
    club.set_removed(false).await;
    assert_eq!(club.game(1).await.stop_reason(), Some(StopReason::Locked));
}

#[tokio::test]
async fn what_is_stored_about_a_channel_does_not_bring_the_bot_back() {
    let (mut club, thread) = final_in_a_thread().await;
    club.set_removed(true).await;
    club.set(thread, State::Locked).await;
    club.set(thread, State::Open).await;
    assert_eq!(club.game(1).await.stop_reason(), Some(StopReason::Removed));
}

#[tokio::test]
async fn a_thread_that_is_unlocked_waits_for_what_is_still_untold() {
    let (mut club, thread) = final_in_a_thread().await;
    club.set_unseen(thread, State::Barred);
    club.pass(45 * Time::MINUTE).await;
    club.set(thread, State::Locked).await;
    club.set(thread, State::Barred).await;
    assert_eq!(club.game(1).await.stop_reason(), Some(StopReason::Untold));
}

#[tokio::test]
async fn a_refused_post_stops_the_clock_until_it_gets_through() {
    let (mut club, thread) = final_in_a_thread().await;
    club.set_unseen(thread, State::Barred);
    for seconds in [45 * Time::MINUTE, Time::DAY, Time::DAY] {
        club.pass(seconds).await;
    }
    club.set_unseen(thread, State::Open);
    club.pass(6 * Time::HOUR).await;
    let deadline = format!("<t:{}:R>", club.service().time.wall() + 15 * Time::MINUTE);
    assert_says(&club.saying(thread, "⏰")[0].now, &deadline);
    assert_eq!(club.game(1).await.stop_reason(), None);
}

#[tokio::test]
async fn after_thirty_days_out_of_reach_a_table_is_void() {
    let (mut club, thread) = final_in_a_thread().await;
    club.play(1).await;
    club.set(thread, State::Locked).await;
    club.pass(30 * Time::DAY - 1).await;
    assert_eq!(club.game(1).await.phase(), Phase::Playing);
    club.pass(1).await;
    assert_eq!(club.saying(HALL, "slutar utan att räknas").len(), 1);
    assert_eq!(club.saying(HALL, "slutar utan vinnare").len(), 1);
}

#[tokio::test]
async fn an_undo_restores_the_votes_and_repeats_no_reminder() {
    let mut club = Club::open().await;
    club.run_with(
        1,
        HALL,
        "kinaschack ny",
        &[("antal-spelare", Value::Integer(3)), ("betänketid", text("1h"))],
    )
    .await;
    for user in [2, 3] {
        club.run(user, HALL, "kinaschack gå-med").await;
    }
    club.pass(45 * Time::MINUTE).await;
    club.play(1).await;
    club.run(1, HALL, "kinaschack ångra").await;
    assert_eq!(club.saying(HALL, "⏰").len(), 1);

    club.pass(15 * Time::MINUTE).await;
    let drop = club.saying(HALL, "Tiden är ute")[0].now.buttons[0][2].label.clone();
    club.press(2, HALL, &drop).await;
    club.press(2, HALL, &drop).await;
    club.play(1).await;
    club.run(1, HALL, "kinaschack ångra").await;
    assert_eq!(club.game(1).await.verdict_tally().votes, 1);
    club.press(3, HALL, &drop).await;
    club.press(3, HALL, &drop).await;
    assert_eq!(club.game(1).await.people_playing().len(), 2);
}
