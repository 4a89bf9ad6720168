use kinaschack::internals::chat::{Message, Value};
use kinaschack_core::game::Time;

use crate::club::{Club, HALL, assert_says, on_turn, text};

impl Club {
    async fn pause(&mut self, user: u64, days: i64) -> Message {
        self.run_with(user, HALL, "kinaschack paus", &[("dagar", Value::Integer(days))]).await
    }

    async fn pass_days(&mut self, days: i64) {
        for _ in 0..4 * days {
            self.pass(6 * Time::HOUR).await;
        }
    }
}

#[tokio::test]
async fn each_slow_table_is_told_once_and_then_left_in_peace() {
    let mut club = Club::open().await;
    for (channel, clock) in [(11, "1d"), (12, "ingen")] {
        club.begin_with_clock(channel, [1, 2], clock).await;
    }
    let (pings, until) = (club.pings(), club.service().time.wall() + 14 * Time::DAY);
    assert_says(&club.pause(1, 14).await, "16 pausdagar kvar");
    club.pause(1, 14).await;
    club.pass_days(14).await;
    let told =
        [11, 12].map(|channel| club.saying(channel, &format!("har paus till <t:{until}:f>")).len());
    assert_eq!((told, club.pings()), ([1, 1], pings));
    club.pass_days(1).await;
    assert_eq!([11, 12].map(|channel| club.saying(channel, "Tiden är ute").len()), [1, 0]);
    assert_says(&club.pause(1, 17).await, "högst 16 dagars paus");
}

#[tokio::test]
async fn a_move_in_any_game_ends_the_pause_and_gives_back_its_days() {
    let mut club = Club::open().await;
    club.begin_with_clock(11, [1, 2], "1d").await;
    club.begin_with_clock(12, [1, 2], "1h").await;
    assert_says(
        &club.pause(1, 10).await,
        "I ett parti med kortare betänketid går klockan som vanligt",
    );
    club.pass_days(2).await;
    assert_eq!(club.saying(12, "Tiden är ute").len(), 1);
    club.play(2).await;
    let deadline = club.service().time.wall() + Time::DAY;
    assert_eq!(
        club.saying(11, &format!("tillbaka från sin paus. Tiden går ut <t:{deadline}:R>")).len(),
        1
    );
    assert_says(&club.run(1, HALL, "kinaschack paus").await, "28 pausdagar kvar");
    club.pause(1, 5).await;
    assert_says(&club.pause(1, 0).await, "Välkommen tillbaka");
    assert_eq!(club.game(1).await.deadline(), club.service().time.now() + Time::DAY);
}

#[tokio::test]
async fn a_tournament_waits_three_days_in_all_for_one_person() {
    let mut club = Club::open().await;
    club.open_tournament(2, &[("ronder", Value::Integer(2)), ("betänketid", text("1d"))]).await;
    club.press(1, HALL, "Starta").await;
    let away = on_turn(&club.game(1).await);
    assert_says(&club.pause(away, 20).await, "högst 3 dygn");
    club.pass_days(4).await;
    assert!(club.game(1).await.is_live());
    club.pass_days(1).await;
    assert!(!club.game(1).await.is_live());
    club.play(2).await;
    club.pass_days(2).await;
    assert!(!club.tournament().await.is_live());
}

#[tokio::test]
async fn a_game_that_begins_during_a_pause_waits_too() {
    let mut club = Club::open().await;
    club.pause(1, 5).await;
    club.begin_with_clock(HALL, [1, 2], "1d").await;
    assert_eq!(club.game(1).await.deadline(), club.service().time.now() + 6 * Time::DAY);
    club.run(1, HALL, "kinaschack glöm-mig").await;
    club.press(1, HALL, "Glöm mig").await;
    assert_says(&club.run(1, HALL, "kinaschack paus").await, "ingen paus");
}
