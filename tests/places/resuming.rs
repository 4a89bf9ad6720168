use kinaschack::internals::chat::Value;
use kinaschack::internals::service::Target;
use kinaschack_core::game::{Opening, Options, Time};

use crate::club::{Club, HALL, assert_says, labels, person, text};

/// Person 1's game against the computer, which has given way to person 2's.
async fn displaced() -> Club {
    let mut club = Club::open().await;
    let solo = [
        ("antal-spelare", Value::Integer(2)),
        ("datorspelare", Value::Integer(1)),
        ("nivå", text("lätt")),
    ];
    club.run_with(1, HALL, "kinaschack ny", &solo).await;
    club.play(1).await;
    club.play(1).await;
    club.pass(4 * Time::DAY).await;
    club.run(2, HALL, "kinaschack ny").await;
    assert!(!club.game(1).await.is_live());
    club
}

#[tokio::test]
async fn a_solo_game_is_taken_up_from_its_notice_once_and_by_its_player_alone() {
    let mut club = displaced().await;
    assert_says(&club.press(2, HALL, "Återuppta").await, "inte med");
    club.press(1, HALL, "Återuppta").await;
    club.press(1, HALL, "Öppna i en tråd").await;
    let (old, new) = (club.game(1).await, club.game(3).await);
    assert!(new.is_live() && new.history().unwrap().moves().eq(old.history().unwrap().moves()));
    club.play(3).await;
    assert_eq!(club.game(3).await.history().unwrap().moves().count(), 6);
    assert_says(&club.press(1, HALL, "Återuppta").await, "redan återupptaget");
    assert!(club.run(1, HALL, "mina-partier").await.buttons.is_empty());
}

#[tokio::test]
async fn it_is_taken_up_from_the_list_in_any_channel() {
    let mut club = displaced().await;
    assert!(club.run(2, 11, "mina-partier").await.buttons.is_empty());
    let list = club.run(1, 11, "mina-partier").await;
    club.press(1, 11, labels(&list)[0]).await;
    assert_eq!(club.game(3).await.place.channel.0, 11);
    assert_says(&club.latest(), "Din tur");
}

#[tokio::test]
async fn taking_it_up_in_two_channels_at_once_makes_one_game() {
    let club = displaced().await;
    let last = club.game(1).await;
    let resume = |channel| {
        let place = club.place(channel);
        let opening = Opening::new(place, person(1), Options::default());
        club.service().open(Target::at(place), |now| last.resume(opening, now))
    };
    let (one, other) = tokio::join!(resume(11), resume(12));
    assert!(one.is_ok() != other.is_ok());
}

#[tokio::test]
async fn it_has_no_analysis_before_or_after_it_is_taken_up() {
    let mut club = displaced().await;
    assert!(club.try_press(1, HALL, "Analys").await.is_none());
    assert_says(&club.run(1, HALL, "kinaschack analys").await, "vore ett tips");
    let list = club.run(1, 11, "mina-partier").await;
    club.press(1, 11, labels(&list)[0]).await;
    assert_says(
        &club.run_with(1, 11, "kinaschack analys", &[("parti", text("1"))]).await,
        "vore ett tips",
    );
}
