//! Among people, by buttons alone.

use serde_json::json;

use crate::stand_in::{Bot, Discord, Posted, User};
use crate::taps::tap_move;
use crate::{
    PENDING, assert_refused, assert_says, begin, good_move_in, manager, next_turn, people,
};

const A_MINUTE_AFTER_ANNAS_MOVE: &str =
    "UPDATE games SET table_json = json_set(table_json, '$.players[0].undo_window.moved_at',
    (table_json ->> '$.players[0].undo_window.moved_at') - 60)";

async fn from_menu<'a>(
    user: &User<'a>,
    board: &Posted,
    label: &str,
) -> crate::stand_in::Exchange<'a> {
    user.tap(&user.press(board, "Mer").await, label)
}

async fn edited(discord: &Discord, message: &Posted, words: &str) -> Posted {
    let says = |it: &Posted| it.text.contains(words);
    discord.until(words, |world| world.messages.get(&message.id).cloned().filter(says)).await
}

#[tokio::test]
async fn four_play_a_whole_game_with_one_command() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, crate::BRISK).await;
    bot.sql(crate::SLOW_GAMES).await;
    discord.world().drops_uploads = true;
    let users @ [anna, bjorn, cilla, david] = &people(&discord, 10);
    let lobby = anna.run("kinaschack ny").await;
    let page = anna.press(&anna.press(&lobby, "Inställningar").await, "Tid och nivå").await;
    assert!(!anna.press(&page, "1 timme").await.labels().contains(&"Dator: lätt"));
    edited(&discord, &lobby, "en timme per drag").await;
    bjorn.tap(
        &bjorn.press(&bjorn.press(&lobby, "Inställningar").await, "Välj färg").await,
        "🟢 Grön",
    );
    edited(&discord, &lobby, "🟢\u{a0}**Björn**").await;
    cilla.press(&lobby, "Gå med").await;
    let lobby = david.press(&lobby, "Gå med").await;
    let mut board = anna.press(&lobby, "Starta").await;

    let (mut number, mut last_mover) = (0, anna);
    while let Some(on_turn) = board.pinged.first() {
        let user = users.iter().find(|user| user.id.to_string() == *on_turn).unwrap();
        number += 1;
        match number {
            5 => _ = from_menu(last_mover, &board, "Ångra").await,
            9 => {
                let question = from_menu(user, &board, "Tips").await.reply().await;
                let hint = user.tap(&question, "Ta tips");
                hint.reply().await;
                user.tap(&edited(&discord, &question, "Datorn skulle").await, "Gör draget");
            }
            14 => _ = user.tap(&from_menu(user, &board, "Ge upp").await.reply().await, "Ge upp"),
            _ => {
                let (from, to) = good_move_in(&bot, 10).await;
                tap_move(user, &board, from, to).await;
            }
        }
        (board, last_mover) = (next_turn(&discord, 10, board.id).await, user);
    }
    assert_says(&board, "📊 Ny rating: ");
    assert_eq!(board.labels(), ["Returmatch", "Analys", "Repris", "Mer", "Dagens pussel"]);
    let private = |world: &mut crate::stand_in::World| {
        world.messages.values().filter(|it| it.private).count()
    };
    discord.until("only the settings", |world| (private(world) == 2).then_some(())).await;
    for words in ["** ångrar ", "tog ett tips", "ger upp"] {
        assert_eq!(crate::times_said(&discord, 10, words), 1, "{words}");
    }

    let rematch = bjorn.press(&board, "Returmatch").await;
    assert_eq!(rematch.pinged, ["1", "3", "4"]);
    let stranger = discord.user(9, "Okänd", 10);
    assert_refused(&stranger.press(&rematch, "Gå med").await, "reserverade");
    assert_refused(&stranger.press(&board, "Returmatch").await, "dem som spelade");
    anna.press(&board, "Returmatch").await;
    cilla.press(&rematch, "Gå med").await;
    assert_says(&david.press(&board, "Returmatch").await, "🟢\u{a0}**Björn**");

    let analysis = cilla.press(&board, "Analys").await;
    assert_refused(&analysis, "Så gick loppet");
    let step = cilla.press(&cilla.press(&analysis, "Drag för drag").await, "Nästa drag ▶").await;
    assert!(
        step.id == analysis.id && step.files.len() == 1 && step.text.starts_with("**Drag 1 av")
    );
    assert_eq!(step.menu.len(), 18);
    assert_says(&cilla.press(&step, "Översikt").await, "Så gick loppet");
    assert!(cilla.press(&board, "Repris").await.files[0].name.ends_with(".gif"));
    assert_eq!(discord.world().interactions.values().filter(|it| it.kind == 2).count(), 1);
}

#[tokio::test]
async fn the_menu_has_only_what_the_presser_can_do_and_no_analysis_before_the_end() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn, cilla] = people(&discord, 10);
    begin(&[&anna, &bjorn], json!({})).await;
    let board = anna.play("c5>c6").await;
    for (user, own) in
        [(&anna, "Ångra,Ge upp,Avsluta"), (&bjorn, "Tips,Ge upp,Avsluta"), (&cilla, "")]
    {
        let menu = user.press(&board, "Mer").await;
        let all = ["Ångra", "Tips", "Ge upp", "Avsluta"].into_iter();
        assert_eq!(all.filter(|it| menu.labels().contains(it)).collect::<Vec<_>>().join(","), own);
        assert_refused(&user.press(&menu, "Ställning").await, "steg kvar");
        assert_refused(&user.press(&menu, "Regler").await, "ett steg");
    }
    assert!(bjorn.tap_id(&board, "1:2:review:0").reply().await.files.is_empty());
}

#[tokio::test]
async fn a_vote_is_one_message_that_loses_its_buttons() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn, cilla] = people(&discord, 10);
    begin(&[&anna, &bjorn, &cilla], json!({})).await;
    anna.play("c5>c6").await;
    bot.sql(A_MINUTE_AFTER_ANNAS_MOVE).await;
    let request = anna.run("kinaschack ångra").await;
    assert_eq!(request.pinged, ["2"], "only the player on turn is asked");
    bjorn.play("c11>d11").await;
    assert!(edited(&discord, &request, "partiet gick vidare").await.buttons.is_empty());

    let vote = anna.run("kinaschack avsluta").await;
    assert_refused(&bjorn.run("kinaschack avsluta").await, "Noterat");
    edited(
        &discord,
        &vote,
        "**Anna** och ⚫\u{a0}**Björn** vill avbryta partiet utan resultat (2 av 3",
    )
    .await;
    let settled = cilla.press(&vote, "Avsluta").await;
    assert!(settled.id == vote.id && settled.buttons.is_empty());
    discord.posted(10, "avbrutet").await;
    bot.until_stored(PENDING, &[0]).await;
    assert_eq!(bot.sql("SELECT count(*) FROM questions").await, [0]);
}

#[tokio::test]
async fn english_is_one_tap_away_and_commands_are_mentions() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = people(&discord, 10);
    let help = anna.run("hjälp").await;
    assert!(help.private && help.text.lines().count() <= 6 && help.text.len() < 450);
    assert_says(&help, "</kinaschack ny:");
    let lobby = anna.run("kinaschack ny").await;
    assert_refused(&bjorn.press(&lobby, "English").await, "Open a table with </kinaschack ny:");
    assert_says(&bjorn.press(&lobby, "Gå med").await, "Vid bordet");
    let english = manager(&anna).press(&lobby, "English").await;
    assert!(english.id == lobby.id && english.labels().contains(&"Svenska"));
    assert_says(&anna.press(&english, "Start").await, "use </flytta:");

    let [mut alone] = people(&discord, 11);
    alone.guild = None;
    assert_says(&alone.press(&alone.run("kinaschack ny").await, "English").await, "At the table");
}

#[tokio::test]
async fn a_table_that_is_full_starts() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna] = people(&discord, 10);
    let lobby = anna.run_with("kinaschack ny", json!({"datorspelare": 4})).await;
    anna.tap(&anna.press(&lobby, "Inställningar").await, "Lägg till dator");
    let start = discord.posted(10, "Partiet börjar").await;
    assert!((1..=5).all(|number| start.text.contains(&format!("**Dator {number}**"))));
}
