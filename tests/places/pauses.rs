use kinaschack::internals::chat::{Message, Value};
use kinaschack_core::game::{Time, UserId};

use crate::club::{Club, HALL, assert_says, on_turn, person, text};

impl Club {
    async fn pause(&mut self, user: u64, days: i64) -> Message {
        self.run_with(user, HALL, "kinaschack paus", &[("dagar", Value::Integer(days))]).await
    }

    /// Persons 1 and 2 begin a game, and make a move each.
    async fn get_under_way(&mut self, id: i64, clock: &str) {
        self.begin_with_clock(10 + id as u64, [1, 2], clock).await;
        self.play(id).await;
        self.play(id).await;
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
    club.get_under_way(1, "1d").await;
    club.get_under_way(2, "ingen").await;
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
async fn only_a_move_where_the_pause_holds_ends_it_and_gives_back_its_days() {
    let mut club = Club::open().await;
    for (id, clock) in [(1, "1d"), (2, "1h"), (3, "1d")] {
        club.get_under_way(id, clock).await;
    }
    club.run(1, 14, "kinaschack ny").await;
    club.press(1, 14, "Spela mot datorn").await;
    club.pause(1, 10).await;
    club.pass_days(2).await;
    assert_eq!(club.saying(12, "Tiden är ute").len(), 1);
    for id in [2, 4] {
        assert!(!club.play(id).await.private);
    }
    assert!(club.service().pause_of(UserId(1)).is_some());

    assert_says(&club.play(3).await, "Med det här draget är din paus slut");
    assert_eq!(club.saying(13, "Din tur").len(), 4);
    let deadline = club.service().time.wall() + Time::DAY;
    assert_eq!(
        club.saying(11, &format!("tillbaka från sin paus. Tiden går ut <t:{deadline}:R>")).len(),
        1
    );
    assert_says(&club.run(1, HALL, "kinaschack paus").await, "28 pausdagar kvar");
    club.pause(1, 5).await;
    assert_says(&club.pause(1, 0).await, "Välkommen tillbaka");
    club.pass_days(1).await;
    assert_eq!(club.saying(11, "Tiden är ute").len(), 1);
}

#[tokio::test]
async fn the_answer_names_just_the_games_in_which_time_then_runs_out() {
    let mut club = Club::open().await;
    club.get_under_way(1, "1d").await;
    club.pass_days(1).await;
    club.get_under_way(2, "1h").await;
    club.get_under_way(3, "1d").await;
    club.begin_with_clock(14, [1, 2], "1d").await;
    club.run_with(1, 15, "kinaschack ny", &[("betänketid", text("1d"))]).await;
    club.open_tournament(2, &[]).await;

    let answer = club.pause(1, 5).await;
    assert_says(&answer, "**Cupen**: pausen gäller i högst 3 dygn");
    club.press(2, 15, "Gå med").await;
    club.press(1, 15, "Starta").await;
    club.pass_days(4).await;
    for (id, why) in
        [(1, "din tid är ute"), (2, "kortare än"), (3, ""), (4, "flyttat före"), (5, "inte börjat")]
    {
        let line = answer.text.lines().find(|line| line.ends_with(&format!("/{}", 10 + id)));
        assert_eq!(
            line.is_some(),
            club.game(id).await.overdue().is_some(),
            "{id}: {}",
            answer.text
        );
        assert!(line.map_or(why.is_empty(), |line| line.contains(why)), "{id}: {}", answer.text);
    }
}

#[tokio::test]
async fn two_pauses_at_once_leave_one_that_every_game_follows() {
    let mut club = Club::open().await;
    club.get_under_way(1, "1d").await;
    let service = club.service();
    let (long, short) = tokio::join!(service.go_away(UserId(1), 20), service.go_away(UserId(1), 2));
    assert!(long.is_ok() && short.is_ok());
    let until = service.pause_of(UserId(1)).unwrap().until;
    assert_eq!(club.game(1).await.deadline(), until + Time::DAY);
}

#[tokio::test]
async fn a_challenge_says_who_is_away() {
    let mut club = Club::open().await;
    club.pause(2, 5).await;
    let until = club.service().time.wall() + 5 * Time::DAY;
    let lobby = club.run_with(1, HALL, "utmana", &[("spelare", Value::User(person(2)))]).await;
    assert_says(&lobby, &format!("**P2** har paus till <t:{until}:f>"));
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
async fn a_game_that_begins_during_a_pause_does_not_wait() {
    let mut club = Club::open().await;
    club.pause(1, 5).await;
    club.begin_with_clock(HALL, [1, 2], "1d").await;
    assert_eq!(club.game(1).await.deadline(), club.service().time.now() + Time::DAY);
    club.run(1, HALL, "kinaschack glöm-mig").await;
    club.press(1, HALL, "Glöm mig").await;
    assert_says(&club.run(1, HALL, "kinaschack paus").await, "ingen paus");
}
