//! Several colours, teams and guests, by buttons alone after `ny`.

use serde_json::json;

use crate::stand_in::{Bot, Discord, Posted, User};
use crate::taps::tap_move;
use crate::{
    BRISK, PENDING, assert_refused, assert_says, export, good_move_in, next_turn, people, tap_hole,
};

/// Whoever is pinged taps a move, with a restart on the way. Returns the result.
async fn play_out(
    discord: &Discord,
    bot: &mut Bot<'_>,
    users: &[User<'_>],
    start: Posted,
) -> Posted {
    discord.world().drops_uploads = true;
    let (mut board, mut moves) = (next_turn(discord, 10, start.id - 1).await, 0);
    while let Some(on_turn) = board.pinged.first() {
        moves += 1;
        if moves == 9 {
            bot.until_stored(PENDING, &[0]).await;
            bot.restart().await;
        }
        let user = users.iter().find(|user| user.id.to_string() == *on_turn).unwrap();
        let (from, to) = good_move_in(bot, 10).await;
        // Two rounds by taps, and the rest typed, which takes a third of the pictures.
        if moves <= 12 {
            tap_move(user, &board, from, to).await;
        } else {
            user.play(&format!("{from}>{to}")).await;
        }
        board = next_turn(discord, 10, board.id).await;
    }
    board
}

#[tokio::test]
async fn a_couple_plays_three_colours_each_and_is_rated() {
    let discord = Discord::start().await;
    let mut bot = Bot::timed(&discord, BRISK).await;
    bot.sql(crate::SLOW_GAMES).await;
    let users @ [anna, bjorn] = &people(&discord, 10);
    let lobby = anna.run("kinaschack ny").await;
    let way = anna.press(&anna.press(&lobby, "Inställningar").await, "Spelsätt").await;
    assert_says(&anna.press(&way, "3 färger var").await, "tre färger var");
    let start = bjorn.press(&lobby, "Gå med").await;
    let result = play_out(&discord, &mut bot, users, start).await;
    for words in
        ["🔴⚫⚪\u{a0}**Anna** – ", "🟡🔵🟢\u{a0}**Björn** – ", " av 30 i mål", "📊 Ny rating"]
    {
        assert_says(&result, words);
    }
    assert!(export(anna).await.contains("[Sides \"S+NW+NE SW+N+SE\"]"));
    anna.press(&result, "Returmatch").await;
    assert_says(
        &bjorn.press(&result, "Returmatch").await,
        "Turordning: 🟡\u{a0}**Björn** → ⚫\u{a0}**Anna**",
    );
}

#[tokio::test]
async fn two_play_against_two_with_a_computer_as_one_partner() {
    let discord = Discord::start().await;
    let mut bot = Bot::timed(&discord, BRISK).await;
    bot.sql(crate::SLOW_GAMES).await;
    let users @ [anna, bjorn, cilla] = &people(&discord, 10);
    let lobby = anna.run_with("kinaschack ny", json!({"lag": 2, "nivå": "svår"})).await;
    bjorn.press(&lobby, "Gå med").await;
    let lobby = cilla.press(&lobby, "Gå med").await;
    assert_eq!(lobby.labels(), ["Gå med", "Starta", "Byt lag", "Inställningar", "English"]);
    assert_refused(&anna.press(&lobby, "Starta").await, "fyra eller sex");
    assert_says(
        &cilla.press(&lobby, "Byt lag").await,
        "🔴\u{a0}**Anna** mot ⚫\u{a0}**Björn** och 🟢\u{a0}**Cilla**",
    );
    anna.press(&anna.press(&lobby, "Inställningar").await, "Lägg till dator").await;
    let start = anna.press(&lobby, "Starta").await;
    let result = play_out(&discord, &mut bot, users, start).await;
    for words in [
        "🔴\u{a0}**Anna** och 🔵\u{a0}**Datorn** – ",
        "⚫\u{a0}**Björn** och 🟢\u{a0}**Cilla** – ",
        "📊 Ny rating",
    ] {
        assert_says(&result, words);
    }
    assert_eq!(
        bot.sql("SELECT count(DISTINCT rating) FROM careers WHERE name != 'Anna'").await,
        [1]
    );
    assert_says(&anna.press(&result, "Analys").await, "⚫\u{a0}**Björn** och 🟢\u{a0}**Cilla**\n");
}

#[tokio::test]
async fn a_parent_plays_with_two_guests_in_one_message_and_takes_their_names_when_forgotten() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, BRISK).await;
    discord.world().drops_uploads = true;
    let [anna] = people(&discord, 10);
    let lobby = anna.run_with("kinaschack ny", json!({"pjäser": 10})).await;
    let mut page = anna.press(&lobby, "Inställningar").await;
    assert_refused(&anna.fill_in(&page, "Lägg till gäst", "\u{3164}").await.reply().await, "namn");
    for name in ["Lisa", "<@2> *Olle*"] {
        page = anna.fill_in(&page, "Lägg till gäst", name).await.reply().await;
    }
    let sizes = anna.press(&anna.press(&page, "Försprång").await, "Lisa").await;
    anna.press(&sizes, "Litet").await;
    let lobby = discord.posted(10, "litet försprång för **Lisa** · orankat").await;
    let start = anna.press(&lobby, "Starta").await;
    let (mut board, mut before) =
        (anna.press(&start, "Flytta").await, discord.world().public(10).len());
    let (mut asked, mut picker) = (Vec::new(), start.id);
    while board.text.contains("Vilken pjäs") {
        assert_eq!((board.id, discord.world().public(10).len()), (picker, before));
        asked.push(board.text.lines().last().unwrap().to_owned());
        let (from, to) = good_move_in(&bot, 10).await;
        let holes = tap_hole(&anna, &board, from).await.reply().await;
        board = tap_hole(&anna, &holes, to).await.reply().await;
        // The winner's picture gets a message of its own, and the others play on below it.
        if board.labels().contains(&"Flytta") {
            assert_says(&board, "är i mål och vinner");
            board = anna.press(&board, "Flytta").await;
            (picker, before) = (board.id, before + 2);
        }
    }
    assert!(
        asked[1].starts_with("⚫\u{a0}**Lisa**: ")
            && asked[11].starts_with("⚫\u{a0}**Lisa** har ett drag till"),
        "{asked:?}"
    );
    assert_says(&discord.posted(10, "Partiet är slut").await, "**Lisa** – ");
    assert!(discord.world().messages.values().all(|it| !it.text.contains("<@2>")));
    assert_says(&anna.run("topplista").await, "Topplistan är tom");

    anna.press(&anna.run("kinaschack glöm-mig").await, "Glöm mig").await;
    let named =
        "SELECT count(*) FROM games WHERE table_json LIKE '%Lisa%' OR table_json LIKE '%Olle%'";
    assert_eq!(bot.sql(named).await, [0]);
}

#[tokio::test]
async fn a_guests_name_arrives_also_compressed_unparsed_or_after_a_restart() {
    let discord = Discord::start().await;
    let mut bot = Bot::timed(&discord, BRISK).await;
    let [anna] = people(&discord, 10);
    let lobby = anna.run_with("kinaschack ny", json!({"pjäser": 10})).await;
    let page = anna.press(&lobby, "Inställningar").await;
    let form = anna.open_form(&page, "Lägg till gäst").await;
    bot.restart().await;
    anna.submit(&page, &form, "Åsa \"S\"");
    discord.posted(10, "Åsa \"S\"").await;

    discord.world().gateway.compresses = true;
    anna.submit(&page, &form, "Örjan");
    discord.posted(10, "Örjan").await;

    discord.world().gateway.distorts = Some(|event| event["version"] = json!("new"));
    anna.submit(&page, &form, "Lisa");
    discord.posted(10, "Lisa").await;
}
