//! The connection cannot die quietly.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use serenity::futures::future::join_all;

use crate::stand_in::{Bot, Discord, Fault, GUILD, WATCHED};
use crate::{assert_says, people, two_playing};

const GONE: &str = "SELECT count(*) FROM servers WHERE left_at IS NOT NULL";

/// A fifth of the usual waits.
const WAITS: &str = "gateway=2000 reconnect=200 identifies=1020";

/// A bot that is connected, and serves its health.
async fn watched(discord: &Discord) -> Bot<'_> {
    let bot = Bot::start(discord, &[WATCHED, ("WAITS", WAITS)]).await;
    until_health(&bot, 200).await;
    bot
}

/// Waits for `/healthz` to give this status. It must answer promptly all the while.
async fn until_health(bot: &Bot<'_>, status: u16) {
    let address = bot.health_address();
    let client = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(5));
    let client = client.build().unwrap();
    for _ in 0..1000 {
        if client.get(format!("http://{address}/healthz")).send().await.unwrap().status() == status
        {
            return;
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    panic!("the health check never gave {status}");
}

async fn until_identifies(discord: &Discord, count: usize) {
    discord.until("an identify", |world| (world.identifies >= count).then_some(())).await;
}

/// Discord's schema allows this, and serenity does not.
fn odd_user() -> Value {
    json!({"avatar_decoration_data": {"asset": "a_1269e74af4df7417b13759eae50c83dc", "sku_id": null}})
}

#[tokio::test]
async fn a_dropped_gateway_is_resumed_or_else_joined_anew() {
    let discord = Discord::start().await;
    let _bot = Bot::timed(&discord, WAITS).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    discord.world().hang_up(4000, false);
    anna.send_move("c5>c6");
    discord.posted(10, "c5 → c6").await;
    assert_eq!(discord.until("a resume", |it| (it.resumes == 1).then_some(it.identifies)).await, 1);

    discord.world().hang_up(4000, true);
    discord.until("an identify", |world| (world.identifies == 2).then_some(())).await;
    assert_says(&bjorn.play("g13>g12").await, "Din tur");
    assert_eq!(discord.world().statuses("PUT").len(), 1, "the commands are registered once");
}

#[tokio::test]
async fn a_token_that_turns_wrong_stops_the_process() {
    for at_the_gateway in [true, false] {
        let discord = Discord::start().await;
        let mut bot = Bot::start(&discord, &[]).await;
        let [anna, _] = two_playing(&discord, 10).await;
        if at_the_gateway {
            discord.world().hang_up(4004, true);
        } else {
            discord.fail("PATCH /channels", Fault::Refuse(401, 0), 1);
            anna.play("c5>c6").await;
        }
        assert_eq!(bot.exit().await.code(), Some(1));
        assert!(bot.log().contains("Discord rejected DISCORD_TOKEN"));
        assert_eq!(discord.world().identifies, 1);
    }
}

#[tokio::test]
async fn the_bot_does_not_connect_without_a_gateway_address_or_identifies_to_spare() {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, &[]);
    discord.fail("/gateway", Fault::Refuse(404, 0), 1);
    bot.spawn();
    assert_eq!(bot.exit().await.code(), Some(1));
    assert!(bot.log().contains("cannot find the gateway"));

    discord.world().identifies = 990;
    bot.spawn();
    while !bot.log().contains("restarted too often") {
        assert_eq!(discord.world().identifies, 990);
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    bot.stop().await;
}

#[tokio::test]
async fn the_bot_is_soon_back_after_a_close_code_that_allows_it() {
    let resumed = [1001, 4000, 4001, 4002, 4005, 4008].map(|code| (Some(code), (1, 1)));
    let renewed = [Some(4003), Some(4007), Some(4009), None].map(|code| (code, (2, 0)));
    join_all(resumed.into_iter().chain(renewed).map(async |(code, expected)| {
        let discord = Discord::start().await;
        let bot = watched(&discord).await;
        let closed = Instant::now();
        match code {
            Some(code) => discord.world().hang_up(code, false),
            None => discord.world().hang_up_mutely(),
        }
        if expected == (2, 0) {
            until_health(&bot, 503).await;
        }
        let counts = discord.until("a session", |it| {
            (it.identifies + it.resumes > 1).then_some((it.identifies, it.resumes))
        });
        assert_eq!(counts.await, expected, "{code:?}");
        until_health(&bot, 200).await;
        assert!(closed.elapsed().as_secs() < 15, "{code:?}");
        two_playing(&discord, 10).await;
    }))
    .await;
}

#[tokio::test]
async fn a_fatal_close_code_gives_one_line_and_an_exit_status() {
    for code in 4010..=4014 {
        let discord = Discord::start().await;
        let mut bot = Bot::start(&discord, &[]).await;
        bot.until_logged("connected").await;
        let before = bot.log().len();
        discord.world().hang_up(code, false);
        assert_eq!(bot.exit().await.code(), Some(1));
        let said = bot.log().split_off(before);
        assert!(said.lines().count() == 1 && said.contains(&format!("code {code}")), "{said}");
        assert_eq!((discord.world().resumes, bot.log().matches("connected").count()), (0, 1));
    }
}

#[tokio::test]
async fn a_request_to_reconnect_is_followed_by_a_resume_every_time() {
    let discord = Discord::start().await;
    let mut bot = watched(&discord).await;
    let started = Instant::now();
    for count in 1..=4 {
        discord.world().send_frame(&json!({"op": 7, "d": null}));
        discord.until("a resume", |world| (world.resumes == count).then_some(())).await;
        until_health(&bot, 200).await;
    }
    assert!(started.elapsed() >= Duration::from_millis(1500), "resumes back off too");
    bot.stop().await;
    assert_eq!(discord.world().identifies, 1);
    assert_eq!(discord.world().gateway.goodbyes, [1000]);
}

#[tokio::test]
async fn a_handshake_that_hangs_is_unhealthy_and_given_up() {
    let discord = Discord::start().await;
    let mut bot = watched(&discord).await;
    discord.world().gateway.hanging_handshakes = 1;
    discord.world().hang_up(4000, false);
    until_health(&bot, 503).await;
    until_identifies(&discord, 2).await;
    until_health(&bot, 200).await;
    assert!(bot.log().contains("did not answer the handshake"));

    discord.world().gateway.hanging_handshakes = 1;
    discord.world().hang_up(4000, false);
    until_health(&bot, 503).await;
    let told = Instant::now();
    bot.stop().await;
    assert!(told.elapsed().as_secs() < 5);
}

#[tokio::test]
async fn a_shard_whose_heartbeats_go_unanswered_resumes_where_it_was() {
    let discord = Discord::start().await;
    discord.world().gateway.heartbeat_interval = Some(900);
    let bot = watched(&discord).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    discord.until("heartbeats", |world| (world.gateway.heartbeats >= 3).then_some(())).await;
    assert!(!bot.log().contains("WARN"));

    for (user, path, resumes) in [(&anna, "c5>c6", 1), (&bjorn, "g13>g12", 2)] {
        discord.world().cut_off();
        user.send_move(path);
        discord.posted(10, &path.replace('>', " → ")).await;
        until_health(&bot, 200).await;
        let world = discord.world();
        assert_eq!(
            (world.identifies, world.resumes, world.gateway.replayed),
            (1, resumes, resumes)
        );
    }
    assert!(bot.log().contains("a heartbeat got no answer"));
    assert_eq!(discord.world().gateway.goodbyes, [0; 0], "a goodbye would end the session");

    discord.world().cut_off();
    discord.world().sessions.clear();
    until_identifies(&discord, 2).await;
}

#[tokio::test]
async fn a_close_code_and_its_reason_are_logged() {
    let discord = Discord::start().await;
    let bot = watched(&discord).await;
    for (resumes, code) in (1..).zip([4999, 1011, 3000]) {
        discord.world().hang_up(code, false);
        bot.until_logged(&format!("code={code} reason=\"Closed, for now.\"")).await;
        discord.until("a resume", |world| (world.resumes == resumes).then_some(())).await;
    }
}

#[tokio::test]
async fn a_start_during_an_outage_is_unhealthy_says_why_and_goes_on() {
    for route in ["oauth2/applications", "gateway/bot"] {
        let discord = Discord::start().await;
        discord.fail(route, Fault::Refuse(503, 0), 1000);
        let mut bot = Bot::new(&discord, &[WATCHED, ("WAITS", "retry=5")]);
        bot.spawn();
        discord.until("many tries", |world| (world.statuses(route).len() > 5).then_some(())).await;
        until_health(&bot, 503).await;
        assert!(bot.log().contains("answered 503") && bot.log().contains(route), "{}", bot.log());
        discord.world().faults.clear();
        until_health(&bot, 200).await;
    }
}

/// Serenity alone would wait for a second interval.
#[tokio::test]
async fn a_heartbeat_that_discord_asks_for_must_be_answered_in_time() {
    let discord = Discord::start().await;
    let bot = watched(&discord).await;
    discord.world().gateway.ignores_heartbeats = true;
    discord.world().send_frame(&json!({"op": 1, "d": null}));
    bot.until_logged("a heartbeat got no answer").await;
    discord.until("a resume", |world| (world.resumes == 1).then_some(())).await;
}

#[tokio::test]
async fn invalid_sessions_are_tried_ever_more_slowly() {
    let discord = Discord::start().await;
    discord.world().gateway.refuses_sessions = true;
    let _bot = Bot::timed(&discord, WAITS).await;
    until_identifies(&discord, 3).await;
    let times = discord.world().gateway.identified.clone();
    let [first, second] = [0, 1].map(|index| (times[index + 1].0 - times[index].0).as_millis());
    assert!(first >= 1000 && second >= 1600, "{first} and {second} ms");
}

#[tokio::test]
async fn a_running_bot_leaves_the_days_last_identifies_alone() {
    let discord = Discord::start().await;
    let mut bot = watched(&discord).await;
    discord.world().identifies = 998;
    discord.world().hang_up(4009, true);
    bot.until_logged("reconnected too often").await;
    until_health(&bot, 503).await;
    bot.stop().await;
    assert_eq!(discord.world().identifies, 998);
}

#[tokio::test]
async fn shards_identify_as_many_at_a_time_as_discord_allows() {
    let discord = Discord::start().await;
    discord.world().gateway.shards = 4;
    discord.world().gateway.max_concurrency = 2;
    // With the waits that are shipped, since these five seconds are Discord's rule.
    let _bot = Bot::start(&discord, &[]).await;
    until_identifies(&discord, 4).await;
    let times = discord.world().gateway.identified.clone();
    assert!(times.len() == 4 && (times[1].0 - times[0].0).as_secs() < 5);
    for bucket in 0..2 {
        let own: Vec<_> = times.iter().filter(|(_, shard)| shard % 2 == bucket).collect();
        assert!((own[1].0 - own[0].0).as_secs() >= 5);
    }
}

#[tokio::test]
async fn a_ready_or_a_server_that_serenity_cannot_parse_still_counts() {
    let discord = Discord::start().await;
    discord.world().guilds.push(GUILD + 1);
    let mut bot = watched(&discord).await;
    let [anna, _] = two_playing(&discord, 10).await;
    let [mut elsewhere] = people(&discord, 11);
    elsewhere.guild = Some(GUILD + 1);
    elsewhere.run("kinaschack ny").await;
    discord.world().guilds.pop();
    discord.world().gateway.odd_user = Some(odd_user());
    bot.restart().await;
    until_health(&bot, 200).await;
    bot.until_stored(GONE, &[1]).await;
    assert_says(&anna.play("c5>c6").await, "Din tur");
    discord.world().dispatch(None, "GUILD_CREATE", &json!({"id": (GUILD + 1).to_string()}));
    bot.until_stored(GONE, &[0]).await;
}

#[tokio::test]
async fn a_field_that_the_bot_does_not_use_never_costs_an_answer() {
    let discord = Discord::start().await;
    let bot = watched(&discord).await;
    let [anna, bjorn] = people(&discord, 10);
    discord.world().gateway.distorts = Some(|event| {
        event.as_object_mut().unwrap().remove("channel_id");
        event["entitlements"] = json!([{"id": null}]);
        event["member"]["user"]["avatar_decoration_data"] =
            odd_user()["avatar_decoration_data"].take();
        if let Some(message) = event.get_mut("message") {
            message["interaction_metadata"] = json!({"id": "1", "type": 2});
        }
        if let Some(Value::Object(users)) = event.pointer_mut("/data/resolved/users") {
            users.values_mut().for_each(|user| user["avatar"] = json!(7));
        }
    });
    let lobby = anna.run_with("kinaschack ny", json!({"antal-spelare": 2})).await;
    assert_says(&bjorn.press(&lobby, "Gå med").await, "Partiet börjar");
    assert!(!anna.suggestions("c5").await.is_empty());
    assert_says(&anna.play("c5>c6").await, "Din tur");
    assert!(!bot.log().contains("WARN"));

    let secret = json!({"id": "hemligt", "token": "token-hemligt"});
    discord.world().gateway.distorts = None;
    discord.world().dispatch(None, "INTERACTION_CREATE", &secret);
    discord.world().send_frame(&json!({"op": 99, "d": secret}));
    bot.until_logged("an event that cannot be read").await;
    bot.until_logged("a frame that cannot be read").await;
    assert_says(&bjorn.play("g13>g12").await, "Din tur");
    assert!(!bot.log().contains("hemligt"));
}

#[tokio::test]
async fn a_gateway_that_cannot_be_reached_behind_a_proxy_names_the_proxy() {
    for name in ["HTTPS_PROXY", "all_proxy"] {
        let discord = Discord::start().await;
        discord.world().gateway.hanging_handshakes = 1;
        let proxy = discord.url.replace("//", "//anna:hemligt@");
        let bot =
            Bot::start(&discord, &[("WAITS", "gateway=500 reconnect=50"), (name, &proxy)]).await;
        let log = bot.log();
        assert!(log.contains(&format!("does not go through the proxy in {name}")), "{log}");
        assert!(!log.contains("hemligt"));
    }
}
