//! A fault in the middle of several games' change leaves none half done, and a damaged row costs only itself.

use kinaschack::internals::chat::Value;
use kinaschack_core::game::{Time, UserId};

use crate::club::{Club, HALL, assert_says, person, text};

const MEND: &str = "DROP TRIGGER fault";

impl Club {
    /// As a disk that fills up just then.
    async fn fail_before(&self, write: &str) {
        self.sql(&format!(
            "CREATE TRIGGER fault BEFORE {write} BEGIN SELECT raise(FAIL, 'full'); END"
        ))
        .await;
    }

    /// Person 1 plays in six channels.
    async fn with_six_games() -> Self {
        let mut club = Self::open().await;
        for other in 2..8 {
            club.begin_with_clock(10 + other, [1, other], "3d").await;
        }
        club
    }

    async fn games_under_way(&self) -> usize {
        self.service().store.games_under_way(UserId(1)).await.unwrap().len()
    }
}

#[tokio::test]
async fn forgetting_that_is_interrupted_says_so_and_is_finished_unasked() {
    let mut club = Club::with_six_games().await;
    club.run(1, HALL, "kinaschack glöm-mig").await;
    club.fail_before("INSERT ON forgotten").await;
    assert_says(&club.press(1, HALL, "Glöm mig").await, "inget har ändrats");
    assert_eq!(club.games_under_way().await, 6);

    club.sql(MEND).await;
    club.fail_before("INSERT ON events WHEN new.game_id = 3").await;
    assert_says(&club.press(1, HALL, "Glöm mig").await, "börjat glömma dig");
    assert_eq!(club.games_under_way().await, 4);
    club.sql(MEND).await;
    club.pass(1).await;
    assert!(!club.service().store.known_people().await.unwrap().contains(&UserId(1)));
    assert!((12..18).all(|channel| club.saying(channel, "ger upp").len() == 1));
}

#[tokio::test]
async fn a_pause_begins_and_ends_in_all_games_or_in_none() {
    let mut club = Club::with_six_games().await;
    for id in 1..=6 {
        club.play(id).await;
        club.play(id).await;
    }
    for (days, paused_before, paused_after) in [(5, 0, 6), (0, 6, 0)] {
        let paused = async |club: &Club| {
            let mut count = 0;
            for id in 1..=6 {
                let until = club.game(id).await.away_until(UserId(1), club.service().time.now());
                count += usize::from(until.is_some());
            }
            assert_eq!(club.service().pause_of(UserId(1)).is_some(), count > 0);
            count
        };
        let days = [("dagar", Value::Integer(days))];
        club.fail_before("UPDATE ON games WHEN new.id = 3").await;
        assert_says(&club.run_with(1, HALL, "kinaschack paus", &days).await, "inget har ändrats");
        assert_eq!(paused(&club).await, paused_before);
        club.sql(MEND).await;
        club.run_with(1, HALL, "kinaschack paus", &days).await;
        assert_eq!(paused(&club).await, paused_after);
    }
}

#[tokio::test]
async fn no_game_gives_way_to_one_that_cannot_be_stored() {
    let mut club = Club::open().await;
    club.begin(HALL, [1, 2]).await;
    club.pass(31 * Time::DAY).await;
    club.fail_before("INSERT ON games").await;
    assert_says(&club.run(3, HALL, "kinaschack ny").await, "inget har ändrats");
    assert!(club.game(1).await.is_live());
}

#[tokio::test]
async fn nobody_gives_up_their_table_in_a_tournament_that_they_could_not_leave() {
    let mut club = Club::open().await;
    club.start_tournament(2, "cup").await;
    club.fail_before("UPDATE ON tournaments").await;
    assert_says(&club.run(2, HALL, "turnering lämna").await, "inget har ändrats");
    assert!(club.game(1).await.is_live());
}

#[tokio::test]
async fn an_unreadable_message_holds_up_no_other() {
    let mut club = Club::open().await;
    club.begin(HALL, [1, 2]).await;
    club.sql(
        "INSERT INTO outbox (state, channel_id, id, guild_id, game_id, version, notice)
         VALUES ('due', 10, 1, 8 << 22, 1, 1, '{\"new'), ('due', 10, 2, 8 << 22, 1, -1, '\"reminder\"'),
             ('due', 10, 3, 8 << 22, 1, 1, '\"reminder\"')",
    )
    .await;
    for _ in 0..3 {
        club.pass(1).await;
    }
    assert_eq!(club.saying(HALL, "⏰").len(), 1);
    assert_says(&club.play(1).await, "Din tur");
}

#[tokio::test]
async fn an_unreadable_tournament_stops_neither_its_games_nor_forgetting_nor_the_next_one() {
    let mut club = Club::open().await;
    club.start_tournament(4, "cup").await;
    club.sql("UPDATE tournaments SET state = substr(state, 2)").await;
    assert_says(&club.run(1, HALL, "turnering visa").await, "skadad");
    assert_says(&club.play(1).await, "Din tur");
    club.run(3, HALL, "kinaschack glöm-mig").await;
    assert_says(&club.press(3, HALL, "Glöm mig").await, "Nu är du glömd");
    assert!(!club.service().store.known_people().await.unwrap().contains(&UserId(3)));
    let next = club.run_with(1, HALL, "turnering ny", &[("namn", text("Nästa"))]).await;
    assert_says(&next, "bjuder in till **Nästa**");
}

#[tokio::test]
async fn looking_at_an_unreadable_game_changes_nothing() {
    let mut club = Club::open().await;
    club.begin(HALL, [1, 2]).await;
    club.open_tournament(2, &[]).await;
    club.sql("UPDATE events SET event = 'x' || event").await;
    club.fail_before("UPDATE ON games").await;
    assert_says(&club.run(1, HALL, "turnering visa").await, "Cupen");
    assert_says(&club.run(1, HALL, "bräde").await, "skadat");
    club.run_with(1, HALL, "topplista", &[("spelare", Value::User(person(2)))]).await;
    club.sql(MEND).await;
    club.sql("UPDATE events SET event = substr(event, 2)").await;
    assert_says(&club.play(1).await, "Din tur");
}
