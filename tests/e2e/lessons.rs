//! `lär-dig`, and the ways to it.

use serde_json::json;

use crate::stand_in::{Bot, Discord, Posted, User};
use crate::{assert_refused, assert_says, people, resign, thread, two_playing};

/// From the first lesson to the end of the last, on the one message.
async fn learn(user: &User<'_>, first: Posted, next: &str) -> Posted {
    let taps = "a4 a5 + d7 f9 + c6 e12 + e7 e8 b5 h13 + f12 f14 f13 g14";
    let mut lesson = first.clone();
    for label in taps.split(' ') {
        lesson = user.press(&lesson, if label == "+" { next } else { label }).await;
        assert!(lesson.private && lesson.id == first.id && lesson.files.len() == 1);
    }
    lesson
}

#[tokio::test]
async fn a_first_lobby_offers_the_lessons_which_end_by_starting_it() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = people(&discord, 10);
    let lobby = anna.run("kinaschack ny").await;
    let first = anna.press(&anna.press(&lobby, "Inställningar").await, "Lär dig spelet").await;
    let last = learn(&anna, first, "Nästa").await;
    assert_says(&last, "Nu kan du allt");
    assert_eq!(discord.world().public(10).len(), 1);
    anna.tap(&last, "Spela mot datorn");
    assert_says(&discord.posted(10, "Partiet börjar").await, "datornivå anpassad");

    resign(&anna).await;
    let lobby = anna.run("kinaschack ny").await;
    assert!(!lobby.text.contains("lär-dig"));
    assert_says(&bjorn.press(&lobby, "Gå med").await, "</kinaschack lär-dig:");
}

#[tokio::test]
async fn help_offers_them_in_english_beside_a_game_and_they_end_in_a_thread() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    two_playing(&discord, 10).await;
    let [_, _, cilla] = people(&discord, 10);
    cilla.run_with("kinaschack språk", json!({"språk": "en"})).await;
    let first = cilla.press(&cilla.run("hjälp").await, "Learn to play").await;
    for forged in ["9::move", "0:a4-a5:move", "3:b5-d7:move"] {
        let answer = cilla.tap_id(&first, &format!("0:0:lesson:{forged}")).reply().await;
        assert_refused(&answer, "no such lesson");
    }
    assert_says(&cilla.tap_id(&first, "0:0:lesson:0::go:a4:z4").reply().await, "Which piece");
    let last = learn(&cilla, first, "Next").await;
    assert_says(&last, "all you need to know");
    cilla.tap(&cilla.press(&last, "Play the computer").await, "Open in a thread");
    assert_says(&thread(&discord, 0).await.1, "datornivå anpassad");
}
