//! What a family meets at the table, and in its results.

use kinaschack::internals::chat::Value;
use kinaschack_core::game::{Name, Time};
use kinaschack_core::rules::Point;

use crate::club::{Club, HALL, assert_says, labels, text};

impl Club {
    async fn open_with_guest(&mut self, guest: &str) {
        self.run(1, HALL, "kinaschack ny").await;
        self.run_with(1, HALL, "kinaschack gå-med", &[("gäst", text(guest))]).await;
    }
}

#[tokio::test]
async fn a_colour_and_a_head_start_ask_for_whom_and_show_what_holds() {
    let mut club = Club::open().await;
    club.open_with_guest("Lisa").await;
    club.press(1, HALL, "Inställningar").await;
    assert_eq!(labels(&club.press(1, HALL, "Välj färg").await), ["P1", "Lisa", "Tillbaka", "Klar"]);
    club.press(1, HALL, "Lisa").await;
    let page = club.press(1, HALL, "🟢 Grön").await;
    assert!(labels(&page).contains(&"✓ 🟢 Grön") && labels(&page).contains(&"Tillbaka"));
    assert_says(&club.latest(), "**Lisa** har valt färg");

    for label in ["Tillbaka", "Försprång", "Lisa", "Stort", "Tillbaka"] {
        club.press(1, HALL, label).await;
    }
    let players = club.game(1).await.table().players.clone();
    assert_eq!((players[0].head_start, players[0].point), (None, None));
    assert!(players[1].head_start.is_some() && players[1].point == Some(Point::SE));
    for page in ["Spelsätt", "Tid och nivå", "Husregler"] {
        assert!(!labels(&club.press(1, HALL, page).await).contains(&"✓ Rankat"));
        club.press(1, HALL, "Tillbaka").await;
    }
}

#[tokio::test]
async fn a_table_that_is_left_through_its_settings_invites_no_more() {
    let mut club = Club::open().await;
    club.run(1, HALL, "kinaschack ny").await;
    club.press(1, HALL, "Inställningar").await;
    club.press(1, HALL, "Lämna").await;
    assert!(
        club.saying(HALL, "")
            .iter()
            .all(|it| it.now.buttons.is_empty() && it.now.text.contains("stängt"))
    );
}

#[tokio::test]
async fn the_result_has_the_score_between_just_these_people_and_guests() {
    let mut club = Club::open().await;
    let mut results = Vec::new();
    for (guest, loser) in [("Lisa", "P1"), ("Olle", "P1"), ("lisa", "P1"), ("Lisa", "Lisa")] {
        club.open_with_guest(guest).await;
        club.press(1, HALL, "Starta").await;
        club.run(1, HALL, "kinaschack ge-upp").await;
        club.press(1, HALL, &format!("{loser} ger upp")).await;
        results.push(
            club.latest()
                .text
                .lines()
                .find_map(|it| it.strip_prefix("🏆 Vinster er emellan: "))
                .map(str::to_owned),
        );
    }
    let score = |text: &str| Some(text.replace('_', "\u{a0}"));
    assert_eq!(results, [None, None, score("**lisa**_2, **P1**_0"), score("**Lisa**_2, **P1**_1")]);
}

#[tokio::test]
async fn a_struck_game_is_not_in_the_score() {
    let mut club = Club::open().await;
    for id in 1..=3 {
        club.begin(HALL, [1, 2]).await;
        for _ in 0..22 {
            club.play(id).await;
        }
        if id == 3 {
            club.moderate("stryk", "parti", "1").await;
        }
        club.resign(id).await;
    }
    assert_says(&club.latest(), "**P2**\u{a0}2, **P1**\u{a0}0");
}

#[tokio::test]
async fn alone_the_only_way_out_is_to_resign_and_it_asks() {
    let mut club = Club::open().await;
    club.run(1, HALL, "kinaschack ny").await;
    club.press(1, HALL, "Spela mot datorn").await;
    assert_says(&club.run(1, HALL, "kinaschack avsluta").await, "Vill du ge upp?");
    assert!(!labels(&club.press(1, HALL, "Mer").await).contains(&"Avsluta"));
    assert!(club.game(1).await.is_live());
}

#[tokio::test]
async fn the_menu_has_at_most_eight_buttons_and_a_refusal_says_which_colour_is_on_turn() {
    let mut club = Club::open().await;
    club.open_with_guest("Lisa").await;
    club.run(2, HALL, "kinaschack gå-med").await;
    club.press(1, HALL, "Starta").await;
    for _ in 0..4 {
        club.play(1).await;
        for user in 1..=3 {
            assert!(labels(&club.press(user, HALL, "Mer").await).len() <= 8);
        }
    }
    let refusal = club.run_with(1, HALL, "flytta", &[("drag", text("a1>a2"))]).await;
    assert_says(&refusal, "**Lisa** står på tur.");
}

#[tokio::test]
async fn an_undone_move_is_marked_and_a_take_back_is_answered_in_its_own_languages() {
    let mut club = Club::open().await;
    club.begin(HALL, [1, 2]).await;
    for user in [1, 2] {
        club.run_with(user, HALL, "kinaschack språk", &[("språk", text("en"))]).await;
    }
    club.run_with(1, HALL, "flytta", &[("drag", text("c5>c6"))]).await;
    let told = club.latest().shows.unwrap().changes;
    assert_says(&club.run(1, HALL, "kinaschack ångra").await, "ångrar c5\u{a0}→\u{a0}c6.");
    let game = club.game(1).await;
    assert_says(&club.bot.chat.public_view(&game).shrunk_board(told), "c5 → c6, ångrat");

    club.play(1).await;
    club.pass(Time::MINUTE).await;
    club.run(1, HALL, "kinaschack ångra").await;
    assert_eq!(
        club.press(2, HALL, "No").await.text,
        "↩️ 🔵\u{a0}**P2** says no, so the move stands."
    );
}

#[tokio::test]
async fn three_teams_get_a_line_each_and_no_name_reorders_a_threads() {
    let mut club = Club::open().await;
    club.run_with(1, HALL, "kinaschack ny", &[("lag", Value::Integer(2))]).await;
    for guest in ["שרה", "علي", "C", "D", "E"] {
        club.run_with(1, HALL, "kinaschack gå-med", &[("gäst", text(guest))]).await;
    }
    assert_eq!(club.latest().text.lines().filter(|line| line.starts_with("Lag ")).count(), 3);
    let game = club.game(1).await;
    let name = club.bot.chat.public_view(&game).names().thread_name();
    assert!(
        name.starts_with(&format!("P1 – {} – {} – C", Name::isolate("שרה"), Name::isolate("علي"))),
        "{name}"
    );
}

#[tokio::test]
async fn the_rules_are_true_to_the_table() {
    let mut club = Club::open().await;
    let house = [
        ("hopptvång", Value::Flag(true)),
        ("får-lämna-mål", Value::Flag(true)),
        ("max-främmande", Value::Integer(1)),
    ];
    club.run_with(1, 11, "kinaschack ny", &house).await;
    let usual = club.run(1, HALL, "kinaschack regler").await.text;
    let own = club.run(1, 11, "kinaschack regler").await.text;
    for (usually, here) in [
        ("aldrig hoppa", "Hopptvång"),
        ("bara flyttas inom", "får lämna sitt mål"),
        ("annans mål.", "om ingen främmande"),
    ] {
        assert!(usual.contains(usually) && !usual.contains(here), "{usual}");
        assert!(own.contains(here) && !own.contains(usually), "{own}");
    }
}
