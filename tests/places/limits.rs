//! What one person can repeat has a limit, and what is private stays so.

use kinaschack::internals::chat::{Upload, Value};
use kinaschack_core::game::record::Record;
use kinaschack_core::game::{History, Time};

use crate::club::{Club, HALL, assert_says, person};

#[tokio::test]
async fn one_person_opens_twenty_threads_an_hour() {
    let mut club = Club::open().await;
    club.run_with(1, HALL, "kinaschack inställningar", &[("trådar", Value::Flag(true))]).await;
    for _ in 0..20 {
        club.run(1, HALL, "kinaschack ny").await;
    }
    assert_says(&club.run(1, HALL, "kinaschack ny").await, "högst 20 trådar");
    club.run(2, HALL, "kinaschack ny").await;
    club.pass(Time::HOUR).await;
    club.run(1, HALL, "kinaschack ny").await;
    assert_eq!(club.server.world().threads.len(), 22);
}

#[tokio::test]
async fn challenges_are_limited_and_push_no_game_off_the_list() {
    let mut club = Club::open().await;
    club.begin(HALL, [1, 2]).await;
    let victim = [("spelare", Value::User(person(2)))];
    for number in 0..61 {
        club.run_with(3 + number / 20, 100 + number, "utmana", &victim).await;
    }
    assert_says(&club.run_with(3, 99, "utmana", &victim).await, "redan 20 inbjudningar");
    let list = club.run(2, HALL, "mina-partier").await;
    assert!(list.text.lines().nth(1).unwrap().ends_with(&format!("/{HALL}")), "{}", list.text);
}

#[tokio::test]
async fn take_backs_are_limited_and_a_no_holds_for_that_move() {
    let mut club = Club::open().await;
    club.begin(HALL, [1, 2]).await;
    club.play(1).await;
    club.pass(21).await;
    let no = club.run(1, HALL, "kinaschack ångra").await.buttons[0][1].label.clone();
    club.press(2, HALL, &no).await;
    assert_says(&club.run(1, HALL, "kinaschack ångra").await, "redan frågat");
    club.play(1).await;
    for _ in 0..20 {
        club.play(1).await;
        assert_says(&club.run(1, HALL, "kinaschack ångra").await, "ångrar");
    }
    club.play(1).await;
    assert_says(&club.run(1, HALL, "kinaschack ångra").await, "högst 20 gånger");
}

#[tokio::test]
async fn a_group_chat_sees_only_its_own_results() {
    let mut club = Club::open().await;
    club.guild = None;
    club.begin(HALL, [1, 2]).await;
    for _ in 0..22 {
        club.play(1).await;
    }
    club.resign(1).await;
    let first = [("spelare", Value::User(person(1)))];
    assert_eq!(
        club.run_with(2, 11, "topplista", &first).await.text,
        "**P1** har inga räknade partier i den här chatten."
    );
    assert_says(
        &club.run_with(2, HALL, "topplista", &first).await,
        "ett räknat parti i den här chatten.\n⚔️",
    );
    assert_says(&club.run_with(1, 11, "topplista", &first).await, "rating");
}

#[tokio::test]
async fn the_opening_line_keeps_whoever_gave_up_at_once() {
    let mut club = Club::open().await;
    club.begin(HALL, [1, 2]).await;
    let opening = club.saying(HALL, "Partiet börjar")[0].first.shows.clone().unwrap().changes;
    club.resign(1).await;
    let shrunk = club.bot.chat.public_view(&club.game(1).await).shrunk_board(opening);
    assert_says(&shrunk, "**P1** → ");
}

#[tokio::test]
async fn an_import_gives_no_help_in_ones_own_rated_game() {
    let mut club = Club::open().await;
    club.begin(HALL, [1, 2]).await;
    let mut channel = 20;
    let mut is_refused = async |club: &mut Club, user, record: String| {
        channel += 1;
        let file = [("fil", Value::File(Upload::Bytes(record.into_bytes())))];
        club.run_with(user, channel, "kinaschack importera", &file)
            .await
            .text
            .contains("ingen hjälp")
    };
    let record = |history: &History| Record::without_names(history.clone()).to_string();
    club.play(1).await;
    let opened = record(club.game(1).await.history().unwrap());
    assert!(is_refused(&mut club, 1, opened.clone()).await);
    for _ in 0..15 {
        club.play(1).await;
    }
    let history = club.game(1).await.history().unwrap().clone();
    let next = history.race().legal_moves().remove(0);
    let variations = [
        record(&history),
        record(&history.until(14)),
        format!("{} {next}", record(&history)),
        format!("{} {next} stop", record(&history)),
    ];
    for variation in variations {
        assert!(is_refused(&mut club, 2, variation.clone()).await, "{variation}");
    }
    assert!(
        !is_refused(&mut club, 1, opened).await
            && !is_refused(&mut club, 3, record(&history)).await
    );
    club.resign(1).await;
    assert!(!is_refused(&mut club, 1, record(&history)).await);
}
