//! A thread that is slow, refused, taken or deleted.

use kinaschack::internals::chat::Value;
use kinaschack_core::game::{Phase, Time};

use crate::club::{Club, HALL, assert_says, person, text};
use crate::server::State;

async fn ask_for_thread(club: &mut Club, user: u64) {
    club.run(user, HALL, "kinaschack ny").await;
    club.press(user, HALL, "Öppna i en tråd").await;
}

#[tokio::test]
async fn nothing_waits_for_another_games_thread_and_one_that_is_taken_is_a_refusal() {
    let mut club = Club::open().await;
    club.begin(HALL, [1, 2]).await;
    club.server.world().new_threads = State::Slow;
    ask_for_thread(&mut club, 3).await;
    let board = club.play(1).await;
    assert!(!board.private && board.shows.is_some(), "{}", board.text);

    let thread = club.saying(HALL, "har öppnat ett bord")[0].id;
    club.begin(thread, [4, 5]).await;
    club.server.world().new_threads = State::Open;
    club.pass(60).await;
    assert_eq!(club.saying(HALL, "så det blir inget parti")[0].id, thread);
    assert!(club.play(1).await.shows.is_some() && club.play(3).await.shows.is_some());
}

#[tokio::test]
async fn refused_threads_leave_no_lobbies_in_line() {
    let mut club = Club::open().await;
    club.begin(HALL, [1, 2]).await;
    club.server.world().new_threads = State::Barred;
    for _ in 0..3 {
        ask_for_thread(&mut club, 3).await;
    }
    assert_eq!(club.saying(HALL, "så det blir inget parti").len(), 3);
    club.resign(1).await;
    assert_says(&club.run(3, HALL, "mina-partier").await, "inga partier");
    assert!(club.saying(HALL, "bjuder in").is_empty());
}

#[tokio::test]
async fn a_game_gets_one_new_thread_and_ends_unrated_with_the_second() {
    let mut club = Club::open().await;
    club.begin(HALL, [1, 2]).await;
    club.begin(HALL, [3, 4]).await;
    for _ in 0..23 {
        club.play(2).await;
    }
    let before = club.game(2).await;
    club.set(before.place.channel.0, State::Deleted).await;
    let after = club.game(2).await;
    assert_eq!((after.history(), after.deadline()), (before.history(), before.deadline()));
    let told = club.saying(after.place.channel.0, "fortsätter här");
    assert!(told.len() == 1 && [3, 4].iter().all(|&it| told[0].first.pings.contains(&person(it))));
    assert_eq!(club.saying(HALL, "är borttagen")[0].id, before.place.channel.0);

    // With a hint taken, any other ending would be rated.
    club.run(4, after.place.channel.0, "tips").await;
    club.press(4, after.place.channel.0, "Ta tips").await;
    club.set(after.place.channel.0, State::Deleted).await;
    assert_eq!(club.saying(HALL, "utan att räknas")[0].id, after.place.channel.0);
    assert!(club.game(2).await.results.is_empty());
    assert_says(&club.run(4, HALL, "mina-partier").await, "inga partier");
}

#[tokio::test]
async fn a_game_that_gets_no_new_thread_takes_its_turn_in_the_channel() {
    let mut club = Club::open().await;
    club.begin(HALL, [1, 2]).await;
    club.begin(HALL, [3, 4]).await;
    club.server.world().new_threads = State::Barred;
    // The event is missed, so the reminder finds out.
    club.set_unseen(club.game(2).await.place.channel.0, State::Deleted);
    club.pass(45 * Time::MINUTE).await;
    club.resign(1).await;
    assert_eq!(club.saying(HALL, "fortsätter här").len(), 1);
    assert!(club.play(2).await.shows.is_some());
}

#[tokio::test]
async fn a_closed_lobby_says_so_on_its_anchor() {
    let mut club = Club::open().await;
    club.begin(HALL, [1, 2]).await;
    ask_for_thread(&mut club, 3).await;
    let thread = club.game(2).await.place.channel.0;
    club.run(3, thread, "kinaschack lämna").await;
    assert_eq!(club.saying(HALL, "Bordet är stängt")[0].id, thread);
}

#[tokio::test]
async fn a_challenge_lasts_its_clock_and_then_loses_its_buttons() {
    let mut club = Club::open().await;
    let options = [("spelare", Value::User(person(2))), ("betänketid", text("3d"))];
    let lapses = club.service().time.wall() + 3 * Time::DAY;
    assert_says(
        &club.run_with(1, HALL, "utmana", &options).await,
        &format!("går ut <t:{lapses}:R>"),
    );
    club.pass(3 * Time::DAY - 1).await;
    assert!(club.run(3, HALL, "kinaschack ny").await.private);
    assert_says(&club.run(2, HALL, "mina-partier").await, "P1");
    assert_eq!(club.game(1).await.phase(), Phase::Lobby);
    club.pass(1).await;
    let lapsed = club.saying(HALL, "har gått ut");
    assert!(
        lapsed.len() == 1
            && lapsed[0].now.buttons.is_empty()
            && !lapsed[0].first.buttons.is_empty()
    );
    assert!(club.service().store.games_of(person(2).id).await.unwrap().is_empty());
}
