//! `/moderera`, by Discord's own permissions.

use serde_json::json;

use crate::stand_in::{Bot, Discord};
use crate::{assert_refused, assert_says, people, two_playing};

const MANAGE_SERVER: u64 = 1 << 5;
const MANAGE_MESSAGES: u64 = 1 << 13;
const MODERATE_MEMBERS: u64 = 1 << 40;

#[tokio::test]
async fn a_bar_takes_the_right_permission_asks_first_and_outlasts_a_restart() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    let with = |permission| {
        let mut cilla = discord.user(3, "Cilla", 11);
        cilla.permissions |= permission;
        cilla
    };
    let whom = json!({"spelare": 2});
    assert_refused(
        &with(MANAGE_MESSAGES).run_with("moderera stäng-av", whom.clone()).await,
        "Moderera medlemmar",
    );
    let question = with(MODERATE_MEMBERS).run_with("moderera stäng-av", whom.clone()).await;
    assert_refused(&with(0).press(&question, "Stäng av").await, "Moderera medlemmar");
    with(MODERATE_MEMBERS).tap(&question, "Stäng av");
    let told = discord.posted(11, "<@2> stängs av").await;
    assert!(told.pinged.is_empty() && told.text.ends_with("Beslut av **Cilla**."));
    assert_says(&discord.posted(10, "tas bort från partiet").await, "**Blå**");

    bot.restart().await;
    assert_refused(&bjorn.run("kinaschack ny").await, "Du är avstängd");
    let data = bot.beside(&["person", "1400000000000000002"]).stdout;
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(&data).unwrap()["bars"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    with(MANAGE_SERVER).run_with("moderera släpp-in", whom).await;
    assert_says(&anna.run("ställning").await, "**Anna**");
    assert_says(&bjorn.run("kinaschack ny").await, "bjuder in");
}

#[tokio::test]
async fn a_game_from_before_the_ledger_is_suggested_and_struck() {
    let discord = Discord::with_short_ids().await;
    let mut bot = Bot::new(&discord, &[]);
    std::fs::copy(crate::fixture::data("format-13.db"), bot.path("kinaschack.db")).unwrap();
    bot.restart().await;
    let [mut anna] = people(&discord, 3);
    anna.permissions |= MODERATE_MEMBERS;
    assert_says(&anna.run("topplista").await, "rating 1027");
    let tournaments = anna.completions("moderera stryk", "turnering", "").await;
    assert!(tournaments[0].0.ends_with("Vårcupen"), "{tournaments:?}");
    let (_, game) = anna.completions("moderera stryk", "parti", "#3").await.remove(0);
    assert_says(&anna.run_with("moderera stryk", json!({"parti": game})).await, "Parti 3 (");
    assert_says(&anna.run("topplista").await, "Topplistan är tom");
}
