//! Past a limit comes a private refusal, and a button's id gives no power.

use serde_json::json;
use serenity::futures::future::join_all;
use sqlx::query;

use crate::stand_in::{Bot, Discord};
use crate::{PENDING, assert_refused, begin, people, stored_moves, two_playing};

#[tokio::test]
async fn too_long_a_move_and_too_many_replays_are_refused() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    assert_refused(&anna.play(&"a3>c5>".repeat(1000)).await, "inget drag");
    for _ in 0..20 {
        assert!(!anna.run("kinaschack repris").await.private);
    }
    assert_refused(&anna.press(&anna.run("tips").await, "Ta tips").await, "om en minut");
    assert!(!bjorn.run("kinaschack repris").await.private);
}

#[tokio::test]
async fn a_flooded_channel_is_told_to_wait_while_another_is_served() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    let ([anna, _], [_, other]) =
        (two_playing(&discord, 10).await, two_playing(&discord, 11).await);
    bot.until_stored(PENDING, &[0]).await;
    let mut lock = bot.database().await;
    query("BEGIN IMMEDIATE").execute(&mut lock).await.unwrap();
    let flood: Vec<_> = (0..40).map(|_| anna.send_move("c5>c6")).collect();
    let is_busy = |text: &str| text.contains("fullt upp");
    discord
        .until("refusals", |it| {
            (it.messages.values().filter(|it| is_busy(&it.text)).count() >= 8).then_some(())
        })
        .await;
    assert!(!other.run("ställning").await.private);
    query("ROLLBACK").execute(&mut lock).await.unwrap();
    let answers = join_all(flood.iter().map(|it| it.reply())).await;
    assert_eq!(answers.iter().filter(|it| !it.private).count(), 1);
    assert_eq!(stored_moves(&anna).await, ["c5>c6"]);
}

#[tokio::test]
async fn a_forged_or_foreign_button_gives_no_power() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn, outsider] = people(&discord, 10);
    let board = begin(&[&anna, &bjorn], json!({})).await;
    let [anna_elsewhere, _] = two_playing(&discord, 11).await;
    let state = "SELECT sum(length(table_json)) FROM games UNION ALL SELECT count(*) FROM events";
    let before = bot.sql(state).await;

    let not_even_for_players = "join sit:SW start add-computer remove-computer go:c5:c6 go:g13:g12 yes:S no:S wait drop replace rematch next-level play-computer set:level:easy review:0 solution:0 own-mistakes retry:0:go:c5:c6 play-from:0 turn:x go:a1 ;--";
    let for_players = "leave move resign hand-over reclaim undo take-hint end play-on";
    let presses = [
        (&bjorn, not_even_for_players),
        (&outsider, not_even_for_players),
        (&outsider, for_players),
        (&anna_elsewhere, not_even_for_players),
        (&anna_elsewhere, for_players),
    ];
    for (user, actions) in presses {
        for action in actions.split(' ') {
            let answer = user.tap_id(&board, &format!("1:1:{action}")).reply().await;
            assert!(answer.private, "{} pressed {action}: {}", user.name, answer.text);
        }
    }
    assert_eq!(bot.sql(state).await, before);
}
