//! A tournament keeps the promises.

use kinaschack::internals::chat::Value;
use kinaschack_core::game::Time;
use kinaschack_core::tournament::Phase;

use crate::club::{Club, HALL, MODERATOR, assert_says, on_turn, text};
use crate::server::State;

#[tokio::test]
async fn a_deleted_final_goes_on_each_time_and_a_deleted_channel_ends_all() {
    let mut club = Club::open().await;
    club.start_tournament(2, "cup").await;
    club.play(1).await;
    for _ in 0..3 {
        club.set(club.game(1).await.place.channel.0, State::Deleted).await;
    }
    assert!(club.play(1).await.shows.is_some() && club.saying(HALL, "vinner").is_empty());
    club.set(HALL, State::Deleted).await;
    assert!(!club.game(1).await.is_live() && !club.tournament().await.is_live());
}

#[tokio::test]
async fn a_table_that_stays_locked_gives_no_points() {
    let mut club = Club::open().await;
    club.start_tournament(2, "serie").await;
    club.play(1).await;
    club.set(club.game(1).await.place.channel.0, State::Locked).await;
    club.pass(31 * Time::DAY).await;
    assert_eq!(club.saying(HALL, "slutar utan vinnare")[0].now.text.matches("0 p på 0").count(), 2);
}

#[tokio::test]
async fn a_round_that_is_held_is_tried_again_or_released_from_a_thread() {
    for is_asked in [false, true] {
        let mut club = Club::open().await;
        club.start_tournament(4, "cup").await;
        club.set_unseen(HALL, State::Barred);
        club.run(1, HALL, "hjälp").await;
        club.resign(1).await;
        club.resign(2).await;
        let thread = club.game(1).await.place.channel.0;
        assert_says(&club.run(1, thread, "turnering visa").await, "kunnat meddela ronden");
        club.set_unseen(HALL, State::Open);
        if is_asked {
            club.run(1, thread, "hjälp").await;
        } else {
            club.pass(Time::MINUTE).await;
        }
        assert!(club.play(3).await.shows.is_some());
    }
}

#[tokio::test]
async fn a_tournament_waits_for_the_channels_game_and_says_so() {
    let mut club = Club::open().await;
    club.has_threads = false;
    club.begin_with_clock(HALL, [1, 2], "1d").await;
    club.open_tournament(2, &[("betänketid", text("2m"))]).await;
    club.press(1, HALL, "Starta").await;
    let waiting = "väntar tills kanalens parti är slut: 🔴\u{a0}**P1** och";
    assert_says(&club.latest(), waiting);
    club.pass(2 * Time::DAY).await;
    assert_says(&club.run(1, HALL, "turnering visa").await, waiting);
    assert!(club.game(1).await.is_live());
    club.resign(1).await;
    assert!(club.play(2).await.shows.is_some());
}

#[tokio::test]
async fn a_moderator_cancels_by_name_also_from_a_table_and_an_organiser_who_plays_cannot() {
    let mut club = Club::open().await;
    club.start_tournament(3, "serie").await;
    assert_says(&club.run(1, HALL, "turnering avbryt").await, "bara en moderator");
    assert_says(&club.run(3, HALL, "turnering avbryt").await, "bara arrangören eller en moderator");
    club.run(MODERATOR, club.game(1).await.place.channel.0, "turnering avbryt").await;
    assert_eq!(club.tournament().await.phase(), Phase::Cancelled);
    assert_says(&club.saying(HALL, "är avbruten")[0].now, "Beslut av **P2**.");
}

#[tokio::test]
async fn a_cup_that_silence_decides_has_no_winner_and_no_place_comes_early() {
    let mut club = Club::open().await;
    club.start_tournament(3, "cup").await;
    let standings = club.run(1, HALL, "turnering visa").await;
    assert!(!standings.text.contains("\\."), "{}", standings.text);
    assert_says(&standings, "har frirond");
    for _ in 0..8 {
        club.pass(Time::HOUR).await;
    }
    assert_says(&club.saying(HALL, "slutar utan vinnare")[0].now, "gjorde inget drag");
}

#[tokio::test]
async fn the_best_who_stayed_wins_a_series() {
    let mut club = Club::open().await;
    club.start_tournament(2, "serie").await;
    let stayer = on_turn(&club.game(1).await);
    let options = [("namn", text("Serien")), ("ronder", Value::Integer(3))];
    club.resign(1).await;
    club.run_with(1, HALL, "turnering ny", &options).await;
    for user in [1, 2] {
        club.press(user, HALL, "Anmäl mig").await;
    }
    club.press(1, HALL, "Starta").await;
    for game in [2, 3] {
        let thread = club.game(game).await.place.channel.0;
        club.run(stayer, thread, "kinaschack ge-upp").await;
        club.press(stayer, thread, "Ge upp").await;
    }
    club.run(3 - stayer, HALL, "turnering lämna").await;
    assert_eq!(club.saying(HALL, &format!("**P{stayer}** vinner **Serien**")).len(), 1);
}

#[tokio::test]
async fn the_rules_are_those_of_the_entry_and_a_table_holds_no_second_tournament() {
    let mut club = Club::open().await;
    let forced = |is_on| [("hopptvång", Value::Flag(is_on))];
    club.run_with(1, HALL, "kinaschack inställningar", &forced(true)).await;
    club.start_tournament(3, "cup").await;
    assert_says(&club.saying(HALL, "bjuder in till")[0].first, "Regler: 15 pjäser · hopptvång");
    let thread = club.game(1).await.place.channel.0;
    assert_says(
        &club.run_with(1, thread, "turnering ny", &[("namn", text("Ny"))]).await,
        "redan en turnering",
    );
    club.run_with(1, HALL, "kinaschack inställningar", &forced(false)).await;
    club.resign(1).await;
    assert!(club.game(2).await.variant().house.forced_jumps);
}

#[tokio::test]
async fn a_walkover_at_a_table_in_line_is_told() {
    let mut club = Club::open().await;
    club.has_threads = false;
    club.start_tournament(4, "cup").await;
    club.run(on_turn(&club.game(2).await), HALL, "turnering lämna").await;
    assert_eq!(club.saying(HALL, "walkover").len(), 1);
}

#[tokio::test]
async fn news_that_is_overtaken_while_posts_fail_pings_once() {
    let mut club = Club::open().await;
    club.start_tournament(2, "cup").await;
    club.play(1).await;
    let (thread, before) = (club.game(1).await.place.channel.0, club.server.world().messages.len());
    club.set_unseen(thread, State::Slow);
    club.pass(45 * Time::MINUTE).await;
    club.play(1).await;
    club.set_unseen(thread, State::Open);
    club.pass(Time::MINUTE).await;
    let pings: usize =
        club.server.world().messages[before..].iter().map(|it| it.first.pings.len()).sum();
    assert_eq!(pings, 1);
}

#[tokio::test]
async fn everybody_finds_their_own_row_in_a_large_tournament() {
    let mut club = Club::open().await;
    club.has_threads = false;
    club.start_tournament(35, "serie").await;
    for user in (1..=35).step_by(4) {
        let own = format!("**P{user}** – ");
        assert_says(&club.run(user, HALL, "turnering visa").await, &own);
        let page = club.press(user, HALL, "Hela listan").await;
        assert!(
            page.private
                && page.text.lines().any(|line| line.starts_with("👉") && line.contains(&own))
        );
    }
}

#[tokio::test]
async fn the_card_says_how_long_it_takes_and_the_list_has_it_between_rounds() {
    let mut club = Club::open().await;
    club.open_tournament(9, &[("betänketid", text("10m"))]).await;
    assert_says(&club.latest(), "Serie på 5 ronder, lottad efter poäng");
    assert_says(&club.latest(), "ungefär 21 timmar");
    assert_says(&club.run(3, 11, "mina-partier").await, "**Cupen** har inte börjat");
    club.press(1, HALL, "Starta").await;
    let loser = on_turn(&club.game(1).await);
    assert!(!club.run(loser, 11, "mina-partier").await.text.contains("Cupen"));
    club.resign(1).await;
    assert_says(&club.run(loser, 11, "mina-partier").await, "väntar på att rond 1 ska bli klar");
    club.run(loser, HALL, "turnering lämna").await;
    assert_says(&club.run(loser, 11, "mina-partier").await, "inga partier");
}
