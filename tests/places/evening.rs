//! People who are all there play in one message.

use std::sync::Arc;

use kinaschack::internals::chat::Value;
use kinaschack_core::game::Time;
use kinaschack_core::rules::Point;
use tokio::sync::Semaphore;

use crate::club::{Club, HALL, assert_says, labels, longest_move, on_turn, text};
use crate::server::State;

impl Club {
    /// The public messages so far, and the pings.
    fn noise(&self) -> (usize, usize) {
        let pings = self.pings();
        (self.server.world().messages.iter().filter(|it| !it.now.private).count(), pings)
    }

    /// Two who have begun to play in one message, with Person 2 on turn.
    async fn gathered() -> Self {
        let mut club = Self::open().await;
        club.begin(HALL, [1, 2]).await;
        club.tap(1).await;
        assert!(club.game(1).await.has_picker());
        club
    }
}

#[tokio::test]
async fn whoever_does_not_tap_is_called_once_and_can_go_on_in_that_message() {
    let mut club = Club::gathered().await;
    let (messages, pings) = club.noise();
    club.pass(30).await;
    let piece = longest_move(&club.game(1).await).from().to_string();
    assert_says(&club.press(2, HALL, &piece).await, "**P2**: Vart vill du");
    club.pass(44).await;
    assert_eq!(club.noise(), (messages, pings));

    club.pass(1).await;
    let call = club.latest();
    assert_says(&call, "**P1**: ");
    assert_eq!((labels(&call), call.pings[0].id.0), (vec!["Flytta", "Mer"], 2));
    club.pass(60).await;
    club.tap(1).await;
    club.tap(1).await;
    assert_eq!(club.noise(), (messages + 1, pings + 1));
}

#[tokio::test]
async fn a_slow_game_and_a_typed_move_get_a_new_board_with_a_ping() {
    let mut club = Club::gathered().await;
    let (messages, pings) = club.noise();
    club.play(1).await;
    assert_eq!(club.noise(), (messages + 1, pings + 1));
    for moves in 2..5 {
        club.pass(6 * Time::MINUTE).await;
        club.tap(1).await;
        assert_eq!(club.noise(), (messages + moves, pings + moves));
    }
}

#[tokio::test]
async fn where_the_bot_cannot_call_anybody_each_move_pings_the_next() {
    let mut club = Club::open().await;
    club.set(HALL, State::Barred).await;
    club.begin(HALL, [1, 2]).await;
    let pings = club.pings();
    club.tap(1).await;
    club.tap(1).await;
    assert_eq!(club.pings(), pings + 2);
}

#[tokio::test]
async fn the_shared_board_is_upright_and_others_are_answered_in_private() {
    let mut club = Club::gathered().await;
    let (board, noise) = (club.latest(), club.noise());
    assert_eq!(board.picture.as_ref().unwrap().scene.bottom, Point::S);
    let best = longest_move(&club.game(1).await);
    assert_says(&club.press(1, HALL, &best.from().to_string()).await, "inte din tur");
    assert_says(&club.press(3, HALL, &best.from().to_string()).await, "inte med");
    club.run_with(1, HALL, "kinaschack planera", &[("drag", text("a5>a6"))]).await;
    assert_eq!((club.latest().text, club.noise()), (board.text, noise));

    club.press(2, HALL, &best.from().to_string()).await;
    assert!(club.press(1, HALL, &best.to().to_string()).await.private);
    assert_says(&club.press(2, HALL, &best.to().to_string()).await, "a5 → a6");
    assert_eq!(club.noise(), noise);
}

#[tokio::test]
async fn an_old_board_that_is_pressed_before_it_has_shrunk_stays_the_picker() {
    let mut club = Club::gathered().await;
    let turns = Arc::new(Semaphore::new(0));
    club.server.world().shrinks = Some(Arc::clone(&turns));
    let piece = longest_move(&club.game(1).await).from().to_string();
    club.press(2, HALL, &piece).await;
    club.run(2, HALL, "bräde").await;
    club.press(2, HALL, "Tillbaka").await;
    turns.add_permits(2);
    club.pass(0).await;
    let has_buttons =
        Vec::from_iter(club.saying(HALL, "").iter().map(|it| !it.now.buttons.is_empty()));
    assert!(has_buttons.ends_with(&[true, false]), "{has_buttons:?}");
}

#[tokio::test]
async fn undo_is_on_the_board_while_it_is_free_and_only_for_the_one_who_slipped() {
    let mut club = Club::gathered().await;
    club.tap(1).await;
    let noise = club.noise();
    assert_says(&club.press(2, HALL, "Ångra").await, "**P2** ångrar");
    assert!(!labels(&club.latest()).contains(&"Ångra"));
    club.tap(1).await;
    let refusal = club.press(1, HALL, "Ångra").await;
    assert!(refusal.private && club.game(1).await.table().take_back.is_none());

    club.pass(21).await;
    let piece = longest_move(&club.game(1).await).from().to_string();
    assert!(!labels(&club.press(1, HALL, &piece).await).contains(&"Ångra"));
    assert_eq!(club.noise(), noise);
}

#[tokio::test]
async fn guests_teams_computers_double_moves_and_tournaments_play_so_too() {
    let mut club = Club::open().await;
    club.run_with(
        1,
        HALL,
        "kinaschack ny",
        &[("lag", Value::Integer(2)), ("datorspelare", Value::Integer(1))],
    )
    .await;
    let guest = [("gäst", text("Lisa")), ("försprång", text("stort"))];
    club.run_with(2, HALL, "kinaschack gå-med", &guest).await;
    club.press(1, HALL, "Starta").await;
    club.open_tournament(2, &[]).await;
    club.press(1, HALL, "Starta").await;
    for id in [1, 2] {
        club.run(1, club.game(id).await.place.channel.0, "bräde").await;
        club.tap(id).await;
        club.tap(id).await;
        let noise = club.noise();
        for _ in 0..12 {
            club.tap(id).await;
        }
        assert_eq!(club.noise(), noise, "game {id}");
    }
}

#[tokio::test]
async fn the_late_player_is_pinged_at_each_step_and_removing_them_asks_first() {
    let mut club = Club::open().await;
    club.begin_with_clock(HALL, [1, 2], "ingen").await;
    club.play(1).await;
    club.play(1).await;
    let late = on_turn(&club.game(1).await);
    let pings_the_late = |club: &Club| club.latest().pings.iter().any(|it| it.id.0 == late);
    club.pass(3 * Time::DAY).await;
    assert_says(&club.latest(), "ta bort dig ur partiet");
    assert!(pings_the_late(&club));

    assert_says(&club.press(late, HALL, "Ta en paus").await, "Hur länge");
    assert_says(&club.press(late, HALL, "7 dagar").await, "bara om de andra väljer att vänta");
    assert_says(&club.latest(), "tiden var redan ute");

    assert!(club.press(3 - late, HALL, "Ta bort").await.private);
    assert!(club.game(1).await.is_live());
    club.press(3 - late, HALL, "Ta bort").await;
    assert_says(&club.latest(), "väntar inte längre på dig");
    assert!(pings_the_late(&club) && !club.game(1).await.is_live());
}
