//! Games in threads, and `/mina-partier`.

use std::time::Duration;

use serde_json::json;

use crate::stand_in::{Bot, DAY, Discord, Fault, GUILD, SEND_IN_THREADS, USUAL_PERMISSIONS};
use crate::told::TIME_IS_UP;
use crate::{
    BRISK, PENDING, assert_refused, assert_says, begin, manager, people, resign, thread,
    times_said, two_playing,
};

const IN_A_THREAD: &str = "Öppna i en tråd";

fn link(label: &str, channel: u64) -> (String, String) {
    (label.to_owned(), format!("https://discord.com/channels/{GUILD}/{channel}"))
}

#[tokio::test]
async fn a_second_game_gets_a_thread_with_its_options_and_the_anchor_gets_its_result() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    two_playing(&discord, 10).await;
    let [_, _, cilla, david] = people(&discord, 10);
    let options = json!({"antal-spelare": 2, "färg": "grön", "pjäser": 10, "hopptvång": true, "betänketid": "3d", "rankat": false});
    let offer = cilla.run_with("kinaschack ny", options).await;
    assert_refused(&offer, "pågår redan");
    bot.restart().await;
    discord.fail("/threads", Fault::LoseAnswer, 1);
    cilla.press(&offer, IN_A_THREAD).await;
    let (id, lobby) = thread(&discord, 0).await;
    assert_says(
        &lobby,
        "🟢\u{a0}**Cilla**\nRegler: 10 pjäser · hopptvång · 3 dygn per drag · orankat",
    );
    let again = cilla.press(&offer, IN_A_THREAD).await;
    assert_refused(&again, "redan öppnat");
    assert_eq!(again.links, [link("Gå till partiet", id)]);

    david.in_thread(id).tap(&lobby, "Gå med");
    discord.until("the name", |it| (it.threads[&id].name == "Cilla – David").then_some(())).await;
    assert_refused(&david.in_thread(id).run("kinaschack ny").await, "En tråd rymmer ett parti");
    resign(&david.in_thread(id)).await;
    assert_eq!(discord.posted(10, "🥇 1\\. 🟢\u{a0}**Cilla**").await.id, id);
    assert_eq!(discord.world().threads.len(), 1);
}

#[tokio::test]
async fn a_challenge_of_five_and_a_rematch_can_move_to_threads() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    let result = resign(&bjorn).await;
    people::<3>(&discord, 10)[2].run("kinaschack ny").await;
    let far = [1, 2, 3, 4, 5].map(|n| discord.user(i64::MAX as u64 - n, &"Å🎲".repeat(16), 10).id);
    let named = json!({
        "spelare": far[0], "spelare-2": far[1], "spelare-3": far[2], "spelare-4": far[3],
        "spelare-5": far[4], "betänketid": "1h", "rankat": false,
    });
    anna.press(&anna.run_with("utmana", named).await, IN_A_THREAD).await;
    let (id, challenge) = thread(&discord, 0).await;
    assert_eq!(challenge.pinged[1..], far.map(|id| id.to_string()));
    assert!(discord.world().threads[&id].name.starts_with("Anna – Å🎲"));

    anna.press(&anna.press(&result, "Returmatch").await, IN_A_THREAD).await;
    assert_says(&thread(&discord, 1).await.1, "returmatch");
    assert_refused(
        &bjorn.press(&bjorn.press(&result, "Returmatch").await, IN_A_THREAD).await,
        "redan öppnat",
    );
}

#[tokio::test]
async fn a_server_can_give_every_game_a_thread_and_goes_on_where_it_cannot() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna] = people(&discord, 10);
    assert_says(
        &manager(&anna).run_with("kinaschack inställningar", json!({"trådar": true})).await,
        "för varje parti",
    );
    anna.run_with("kinaschack ny", json!({"datorspelare": 1, "antal-spelare": 2})).await;
    let (id, _) = thread(&discord, 0).await;
    anna.in_thread(id).play("c5>c6").await;
    discord.posted(id, "**Datorn**: ").await;

    let [mut barred] = people(&discord, 11);
    barred.app_permissions = USUAL_PERMISSIONS & !(1 << 35);
    assert_refused(&barred.run("kinaschack ny").await, "Skapa offentliga trådar");
    discord.posted(11, "bjuder in").await;
    let refusal = barred.run("kinaschack ny").await;
    assert_refused(&refusal, "Skapa offentliga trådar");
    assert!(!refusal.labels().contains(&IN_A_THREAD));

    discord.fail("/threads", Fault::Refuse(400, 160_006), 1);
    people::<1>(&discord, 12)[0].run("kinaschack ny").await;
    discord.posted(12, "Det gick inte att öppna en tråd").await;
    discord.posted(12, "bjuder in").await;
}

#[tokio::test]
async fn whoever_opens_a_thread_is_added_to_it_and_gets_its_link() {
    let discord = Discord::start().await;
    let _bot = Bot::timed(&discord, BRISK).await;
    let [anna, _] = two_playing(&discord, 10).await;
    let alone = json!({"datorspelare": 1, "antal-spelare": 2});
    let openings =
        [("kinaschack ny", json!({})), ("kinaschack ny", alone), ("utmana", json!({"spelare": 2}))];
    for (number, (command, options)) in openings.into_iter().enumerate() {
        let offer = anna.run_with(command, options).await;
        anna.tap(&offer, IN_A_THREAD);
        let (id, _) = thread(&discord, number).await;
        assert!(discord.world().threads[&id].members.contains("1"), "{command}");
        let first_link =
            discord.until("a link", |it| it.messages[&offer.id].links.first().cloned());
        assert_eq!(first_link.await, link("Gå till partiet", id));
    }
}

#[tokio::test]
async fn a_thread_is_archived_a_day_after_its_last_result_and_a_rematch_wakes_it() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, BRISK).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    anna.press(&anna.run_with("utmana", json!({"spelare": 2})).await, IN_A_THREAD).await;
    let (id, challenge) = thread(&discord, 0).await;
    let (anna, bjorn) = (anna.in_thread(id), bjorn.in_thread(id));
    let mut lobby = (challenge, "Anta");
    for day in [DAY + 1, DAY + 3] {
        bjorn.press(&lobby.0, lobby.1).await;
        let result = resign(&bjorn).await;
        bot.until_stored("SELECT count(*) FROM outbox", &[0]).await;
        assert!(!discord.world().threads[&id].is_archived);
        bot.set_day(day);
        discord.until("the archiving", |it| it.threads[&id].is_archived.then_some(())).await;
        lobby = (anna.press(&result, "Returmatch").await, "Gå med");
        assert_eq!(lobby.0.pinged, ["2"]);
        assert!(!discord.world().threads[&id].is_archived);
    }

    // A new game keeps the thread open, and a thread of somebody else's is never touched.
    bjorn.press(&lobby.0, lobby.1).await;
    anna.press(&resign(&bjorn).await, "Returmatch").await;
    resign(&two_playing(&discord, 11).await[0].in_thread(11)).await;
    bot.set_day(DAY + 5);
    bot.until_stored("SELECT count(*) FROM idle_threads", &[0]).await;
    assert!(!discord.world().threads[&id].is_archived);
    assert!(discord.world().requests.iter().all(|(call, _)| call != "PATCH /channels/11"));
}

#[tokio::test]
async fn a_press_in_an_archived_thread_gets_a_new_message() {
    let discord = Discord::start().await;
    let _bot = Bot::timed(&discord, BRISK).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    anna.press(&anna.run("kinaschack ny").await, IN_A_THREAD).await;
    let (id, lobby) = thread(&discord, 0).await;
    discord.world().threads.get_mut(&id).unwrap().is_archived = true;
    let joined = bjorn.in_thread(id).press(&lobby, "Gå med").await;
    assert!(joined.id != lobby.id && joined.text.contains("Björn"), "{}", joined.text);
}

#[tokio::test]
async fn a_game_wakes_its_archived_thread() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    anna.press(&anna.run_with("utmana", json!({"spelare": 2})).await, IN_A_THREAD).await;
    let (id, challenge) = thread(&discord, 0).await;
    bjorn.in_thread(id).tap(&challenge, "Anta");
    discord.posted(10, "spelar i tråden").await;
    bot.until_stored(PENDING, &[0]).await;
    discord.world().threads.get_mut(&id).unwrap().is_archived = true;
    bot.sql(sqlx::AssertSqlSafe(TIME_IS_UP.replace("channel_id = 10", "parent_id = 10"))).await;
    discord.posted(id, "Tiden är ute").await;
    assert!(!discord.world().threads[&id].is_archived);
}

#[tokio::test]
async fn my_games_are_this_servers_or_all_with_my_turn_first() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, _] = two_playing(&discord, 10).await;
    anna.play("c5>c6").await;
    let [here, _, cilla] = people(&discord, 11);
    begin(&[&here, &cilla], json!({"betänketid": "1h"})).await;
    resign(&two_playing(&discord, 12).await[1]).await;
    let [mut elsewhere] = people(&discord, 13);
    elsewhere.guild = Some(GUILD + 1);
    elsewhere.run("kinaschack ny").await;

    let list = anna.run("mina-partier").await;
    let lines: Vec<&str> = list.text.lines().collect();
    assert!(list.private && lines.len() == 3, "{lines:?}");
    assert!(lines[1].starts_with("👉 **Din tur**, tiden går ut <t:") && lines[1].contains("Cilla"));
    assert!(
        lines[1].ends_with(&format!("{GUILD}/11")) && lines[2].ends_with(&format!("{GUILD}/10"))
    );
    assert_eq!(list.links, [link("Anna – Cilla", 11), link("Anna – Björn", 10)]);
    let mut at_home = discord.user(1, "Anna", 14);
    at_home.guild = None;
    assert_says(&at_home.run("mina-partier").await, &format!("{}/13", GUILD + 1));
    assert_says(&discord.user(9, "Ny", 10).run("mina-partier").await, "inga partier");
}

#[tokio::test]
async fn a_long_wait_for_a_thread_holds_up_no_move() {
    let discord = Discord::start().await;
    let _bot = Bot::timed(&discord, BRISK).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    discord.fail("/threads", Fault::SharedLimit(Duration::from_secs(240)), 1);
    anna.press(&anna.run("kinaschack ny").await, IN_A_THREAD).await;
    discord.until("the 429", |world| world.statuses("/threads").pop()).await;
    for board in [anna.play("c5>c6").await, bjorn.play("g13>g12").await] {
        assert!(!board.private && board.files.len() == 1, "{}", board.text);
    }
    assert_eq!(discord.world().statuses("/threads"), [429]);
}

#[tokio::test]
async fn the_gateway_tells_of_a_thread_that_is_locked_or_deleted_and_of_its_channel() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, BRISK).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    anna.press(&anna.run_with("utmana", json!({"spelare": 2})).await, IN_A_THREAD).await;
    let (id, challenge) = thread(&discord, 0).await;
    bjorn.in_thread(id).press(&challenge, "Anta").await;
    bot.until_stored(PENDING, &[0]).await;
    let locked = "SELECT id FROM games WHERE stop_reason = 'locked'";
    discord.world().lock_thread(GUILD, id, true);
    bot.until_stored(locked, &[2]).await;
    // The event that opens it again is missed.
    discord.world().threads.get_mut(&id).unwrap().is_locked = false;
    assert!(!anna.in_thread(id).play("c5>c6").await.text.contains("Klockan står"));

    discord.world().delete_thread(GUILD, id);
    let (id, board) = thread(&discord, 0).await;
    assert_says(&board, "fortsätter här");
    assert_says(&bjorn.in_thread(id).play("g13>g12").await, "Din tur");
    discord.world().delete_channel(GUILD, 10);
    bot.until_stored("SELECT count(*) FROM games WHERE phase = 'called-off'", &[2]).await;
    assert_says(&discord.user(1, "Anna", 11).run("mina-partier").await, "inga partier");
}

#[tokio::test]
async fn a_thread_that_is_locked_or_unlocked_while_the_bot_is_down_comes_with_its_server() {
    let discord = Discord::start().await;
    let mut bot = Bot::timed(&discord, BRISK).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    anna.press(&anna.run_with("utmana", json!({"spelare": 2})).await, IN_A_THREAD).await;
    let (id, challenge) = thread(&discord, 0).await;
    bjorn.in_thread(id).press(&challenge, "Anta").await;
    bot.until_stored(PENDING, &[0]).await;
    for has_odd_servers in [false, true] {
        discord.world().gateway.has_odd_servers = has_odd_servers;
        for is_locked in [true, false] {
            bot.kill();
            discord.world().threads.get_mut(&id).unwrap().is_locked = is_locked;
            bot.restart().await;
            let locked = "SELECT count(*) FROM games WHERE stop_reason = 'locked'";
            bot.until_stored(locked, &[is_locked.into()]).await;
        }
    }
}

#[tokio::test]
async fn a_private_thread_is_told_once_that_a_mention_lets_the_bot_in() {
    const MENTION_ME: &str = "Nämn mig";
    let discord = Discord::start().await;
    let mut bot = Bot::timed(&discord, BRISK).await;
    discord.world().open_private_thread(GUILD, 9, 10);
    let [anna, bjorn] = people(&discord, 9).map(|person| person.in_thread(10));
    begin(&[&anna, &bjorn], json!({})).await;
    anna.play("c5>c6").await;
    assert_eq!(times_said(&discord, 10, MENTION_ME), 1);
    assert_eq!(discord.world().statuses(" /channels"), [0; 0]);

    discord.world().mention_bot(GUILD, 10);
    bot.until_stored("SELECT count(*) FROM channels WHERE access LIKE '%membership%'", &[0]).await;
    bot.sql(TIME_IS_UP).await;
    discord.posted(10, "Tiden är ute").await;
    bot.restart().await;
    assert!(!bjorn.play("g13>g12").await.text.contains(MENTION_ME));

    // A bot that has been removed again finds that out by its next post.
    discord.world().threads.get_mut(&10).unwrap().members.clear();
    bot.until_stored(PENDING, &[0]).await;
    bot.sql(TIME_IS_UP).await;
    bot.until_stored("SELECT count(*) FROM outbox WHERE state = 'held'", &[1]).await;
    assert_says(&anna.run("bräde").await, MENTION_ME);
}

#[tokio::test]
async fn no_thread_is_opened_for_somebody_who_may_not_write_there() {
    const LACKING: &str = "saknar behörigheten **Skicka meddelanden i trådar**";
    let discord = Discord::start().await;
    let _bot = Bot::timed(&discord, BRISK).await;
    let [mut anna, mut bjorn] = people(&discord, 10);
    bjorn.permissions &= !SEND_IN_THREADS;
    manager(&anna).run_with("kinaschack inställningar", json!({"trådar": true})).await;
    assert_refused(&bjorn.run("kinaschack ny").await, LACKING);
    discord.posted(10, "bjuder in").await;
    let refusal = bjorn.run("kinaschack ny").await;
    assert_refused(&refusal, LACKING);
    assert!(!refusal.labels().contains(&IN_A_THREAD));

    // A tournament goes by its organiser's rights, whoever else enters.
    (anna.channel, bjorn.channel) = (11, 11);
    let entry = bjorn.run_with("turnering ny", json!({"namn": "Vårcupen"})).await;
    bjorn.press(&entry, "Anmäl mig").await;
    anna.press(&entry, "Anmäl mig").await;
    bjorn.press(&entry, "Starta").await;
    discord.posted(11, "Borden spelas här").await;
    (anna.channel, bjorn.channel) = (12, 12);
    let entry = anna.run_with("turnering ny", json!({"namn": "Höstcupen"})).await;
    assert_refused(&bjorn.press(&entry, "Anmäl mig").await, LACKING);
    assert!(discord.world().threads.is_empty());
}
