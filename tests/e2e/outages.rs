//! Discord misbehaves. No move is lost or doubled, and no channel holds up another.

use std::time::Duration;

use serde_json::json;

use crate::stand_in::{Bot, Discord, Fault};
use crate::{
    BRISK, PENDING, assert_refused, assert_says, people, stored_moves, times_said, two_playing,
};

#[tokio::test]
async fn a_move_is_told_once_whatever_happens_to_its_answer() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, BRISK).await;
    // With how many tries the answer takes, and how many the message in the channel.
    let faults = [
        (Fault::Refuse(429, 0), 2, 3, 0),
        (Fault::Refuse(500, 0), 1, 2, 0),
        (Fault::LoseAnswer, 1, 2, 0),
        (Fault::Refuse(404, 10062), 1, 1, 1),
        (Fault::Refuse(500, 0), 9, 4, 1),
    ];
    for (channel, (fault, times, answers, posts)) in (10..).zip(faults) {
        let [anna, _] = two_playing(&discord, channel).await;
        let callback = format!("{}/callback", anna.send_move("c5>c6").id);
        discord.fail(&callback, fault, times);
        discord.posted(channel, "c5 → c6").await;
        bot.until_stored(PENDING, &[0]).await;
        let tries = |words: &str| discord.world().statuses(words).len();
        assert_eq!(
            (tries(&callback), tries(&format!("POST /channels/{channel}"))),
            (answers, posts),
            "{fault:?}"
        );
        assert_eq!(times_said(&discord, channel, "c5 → c6"), 1, "{fault:?}");
        assert_eq!(stored_moves(&anna).await, ["c5>c6"]);
    }
}

#[tokio::test]
async fn a_hung_request_holds_up_nobody_and_its_move_arrives_once() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, "request=3100 ticks=50").await;
    let ([anna, _], [other, _]) =
        (two_playing(&discord, 10).await, two_playing(&discord, 11).await);
    discord.fail(&format!("{}/callback", anna.send_move("c5>c6").id), Fault::Hang, 1);
    discord.fail("POST /channels/10", Fault::LoseAnswer, 1);
    assert_says(&other.play("c5>c6").await, "Din tur");
    assert_eq!(times_said(&discord, 10, "c5 → c6"), 0);
    bot.until_stored(PENDING, &[0]).await;
    assert_eq!(discord.world().statuses("POST /channels/10"), [502, 200]);
    assert_eq!(times_said(&discord, 10, "c5 → c6"), 1, "the nonce makes two tries one message");
}

#[tokio::test]
async fn an_expired_token_sends_the_news_to_the_channel() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna] = people(&discord, 10);
    anna.run_with("kinaschack ny", json!({"datorspelare": 1, "antal-spelare": 2})).await;
    discord.fail("POST /webhooks", Fault::Refuse(401, 50027), 1);
    anna.play("c5>c6").await;
    assert_eq!(discord.posted(10, "🔵\u{a0}**Datorn**: ").await.pinged, ["1"]);
    assert_eq!(discord.world().statuses("POST /webhooks"), [401]);
}

#[tokio::test]
async fn a_channel_that_is_gone_or_closed_is_not_tried_again_at_once() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, BRISK).await;
    for (channel, code) in (10..).zip([10003, 50001, 50013, 160005]) {
        let [anna, bjorn] = two_playing(&discord, channel).await;
        discord.world().barred.insert(channel, code);
        discord.fail(
            &format!("{}/callback", anna.send_move("c5>c6").id),
            Fault::Refuse(404, 10062),
            1,
        );
        let posts = format!("POST /channels/{channel}");
        discord.until("a post", |world| world.statuses(&posts).pop()).await;
        bot.until_stored(PENDING, &[0]).await;
        let answer = bjorn.play("g13>g12").await;
        assert_says(&answer, if code == 10003 { "Partiet är slut" } else { "Din tur" });
        assert_eq!(discord.world().statuses(&posts).len(), 1);
    }
}

#[tokio::test]
async fn a_refusal_that_is_not_discords_closes_no_channel() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, _] = two_playing(&discord, 10).await;
    discord.fail("/callback", Fault::Refuse(403, 0), 1);
    discord.fail("POST /channels/10", Fault::Refuse(403, 0), 1);
    anna.send_move("c5>c6");
    discord.posted(10, "c5 → c6").await;
}

#[tokio::test]
async fn a_refusal_that_passes_by_itself_closes_no_channel() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, BRISK).await;
    two_playing(&discord, 10).await;
    for code in [40333, 40004] {
        discord.fail("POST /channels/10", Fault::Refuse(403, code), 2);
    }
    bot.sql(crate::told::TIME_IS_UP).await;
    discord.posted(10, "Tiden är ute").await;
    assert_eq!(discord.world().statuses("POST /channels/10"), [403, 403, 403, 403, 200]);
}

#[tokio::test]
async fn an_answer_that_is_not_there_is_asked_for_once() {
    let discord = Discord::start().await;
    let mut bot = Bot::timed(&discord, BRISK).await;
    let [anna, _] = two_playing(&discord, 10).await;
    discord.fail("/callback", Fault::Refuse(404, 10062), 1);
    discord.fail("POST /channels/10", Fault::Refuse(500, 0), 1000);
    anna.send_move("c5>c6");
    discord
        .until("a second round", |it| (it.statuses("POST /channels/10").len() > 4).then_some(()))
        .await;
    bot.kill();
    discord.world().faults.clear();
    bot.restart().await;
    discord.posted(10, "c5 → c6").await;
    assert_eq!(discord.world().statuses("GET /webhooks"), [404]);
}

#[tokio::test]
async fn a_deleted_board_is_left_alone() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    let deleted = anna.play("c5>c6").await.id;
    discord.world().messages.remove(&deleted);
    bjorn.play("g13>g12").await;
    let edits = format!("messages/{deleted}");
    discord.until("an edit", |world| world.statuses(&edits).pop()).await;
    assert_says(&anna.play("e5>e6").await, "Din tur");
    assert_eq!(discord.world().statuses(&edits), [404]);
}

#[tokio::test]
async fn an_interaction_that_comes_twice_acts_once() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna] = people(&discord, 10);
    let lobby = anna.run("kinaschack ny").await;
    let press = anna.tap(&anna.press(&lobby, "Inställningar").await, "Lägg till dator");
    discord.world().dispatch(anna.guild, "INTERACTION_CREATE", &press.event);
    press.reply().await;
    assert_eq!(discord.world().statuses(&format!("{}/callback", press.id)), [204]);
    assert_says(&anna.run("bräde").await, "och en dator");
}

#[tokio::test]
async fn a_slow_answer_is_deferred_privately_and_leaves_only_its_news() {
    let discord = Discord::start().await;
    let _bot = Bot::timed(&discord, "request=3000").await;
    let [anna] = people(&discord, 10);
    discord.fail("/attachments", Fault::Delay(Duration::from_millis(2500)), 1);
    let import = anna.send("kinaschack importera", &json!({"fil": "c5>c6"}));
    assert!(!import.reply().await.private);
    import.until(|world, it| (!world.messages.contains_key(&it.original?)).then_some(())).await;
    assert_eq!(import.until(|_, it| it.answered).await.0, 5);

    discord.fail("/attachments", Fault::Hang, 1);
    assert_refused(
        &anna.run_with("kinaschack importera", json!({"fil": "c5>c6"})).await,
        "kom inte åt",
    );
}

#[tokio::test]
async fn many_messages_of_its_own_keep_within_the_rate() {
    let discord = Discord::start().await;
    let mut bot = Bot::timed(&discord, crate::BRISK).await;
    discord.world().drops_uploads = true;
    for channel in 1..=60 {
        two_playing(&discord, channel).await;
    }
    bot.stop().await;
    bot.sql(crate::TELL_ALL_AGAIN).await;
    bot.restart().await;
    bot.until_stored(PENDING, &[0]).await;
    assert_eq!(discord.world().statuses("POST /channels"), [200; 60]);
}
