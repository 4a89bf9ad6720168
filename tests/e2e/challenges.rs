//! `/utmana`, and casual games.

use serde_json::json;

use crate::games::{seat_like, vector_game};
use crate::stand_in::{APPLICATION, Bot, Discord, OTHER_BOT};
use crate::{assert_refused, assert_says, begin, people};

#[tokio::test]
async fn a_challenge_keeps_its_seats_and_starts_when_all_have_answered() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn, cilla, david] = people(&discord, 10);
    let named = json!({"spelare": 2, "spelare-2": 3, "spelare-3": 2, "betänketid": "1h"});
    let challenge = anna.run_with("utmana", named).await;
    assert_eq!(challenge.pinged, ["2", "3"]);
    assert_says(&challenge, "en timme per drag");
    assert_refused(&david.press(&challenge, "Anta").await, "reserverade");
    assert_says(&bjorn.press(&challenge, "Anta").await, "Väntar på svar från <@3>.");
    cilla.tap(&challenge, "Avböj");
    assert_says(
        &discord.posted(10, "Partiet börjar").await,
        "🔴\u{a0}**Anna** → 🔵\u{a0}**Björn**\n",
    );
}

#[tokio::test]
async fn only_other_people_and_this_bot_can_be_challenged() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, _] = people(&discord, 10);
    assert_refused(
        &anna.run_with("utmana", json!({"spelare": 2, "spelare-2": 1})).await,
        "dig själv",
    );
    assert_refused(&anna.run_with("utmana", json!({"spelare": OTHER_BOT})).await, "Andra botar");
    assert_says(
        &anna.run_with("utmana", json!({"spelare": APPLICATION})).await,
        "🔴\u{a0}**Anna** → 🔵\u{a0}**Datorn**",
    );
    let mut alone = discord.user(1, "Anna", 11);
    alone.guild = None;
    assert_refused(&alone.run_with("utmana", json!({"spelare": 2})).await, "bara du och jag");
}

#[tokio::test]
async fn one_person_gets_three_pings_an_hour_whoever_sends_them() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let mut pinged = Vec::new();
    for number in 10..15 {
        let named = json!({"spelare": 2, "spelare-2": 100 + number});
        let challenge = discord.user(number, "Envis", number).run_with("utmana", named).await;
        assert!(challenge.pinged.contains(&(100 + number).to_string()));
        pinged.push(challenge.pinged.contains(&"2".into()));
    }
    assert_eq!(pinged, [true, true, true, false, false]);
}

#[tokio::test]
async fn a_casual_game_asks_nothing_before_a_hint_and_rates_nobody() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, crate::BRISK).await;
    let [anna, bjorn] = people(&discord, 11);
    assert_says(&begin(&[&anna, &bjorn], json!({"rankat": false})).await, "orankat");
    assert_says(&anna.run("tips").await, "Datorn skulle flytta");

    let (users, (game, _)) = (people::<2>(&discord, 10), vector_game(2));
    seat_like(&game, &users).await;
    bot.sql("UPDATE games SET table_json = json_set(table_json, '$.options.rated', json('false'))")
        .await;
    for played in game.moves() {
        users[usize::from(played.seat() != game.setup().seats[0])].play(&played.to_string()).await;
    }
    assert!(!discord.posted(10, "Partiet är slut").await.text.contains("Ny rating"));
    assert_says(&anna.run("topplista").await, "Topplistan är tom");
    assert_says(
        &anna.run_with("topplista", json!({"period": "månad"})).await,
        "Inget parti har räknats",
    );
}

#[tokio::test]
async fn a_challenge_of_five_with_every_option_is_offered_a_thread_and_keeps_all() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, ..] = people::<6>(&discord, 10);
    anna.run("kinaschack ny").await;
    let named = json!({
        "spelare": 2, "spelare-2": 3, "spelare-3": 4, "spelare-4": 5, "spelare-5": 6,
        "betänketid": "3d", "rankat": false, "lag": 3,
    });
    anna.press(&anna.run_with("utmana", named).await, "Öppna i en tråd").await;
    let (_, mut challenge) = crate::thread(&discord, 0).await;
    challenge.pinged.sort();
    assert_eq!(challenge.pinged, ["1", "2", "3", "4", "5", "6"]);
    for words in ["3 dygn per drag", "orankat", "lag om", "**Folke**"] {
        assert_says(&challenge, words);
    }
}
