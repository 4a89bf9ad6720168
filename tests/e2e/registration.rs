//! Telling Discord about the commands.

use serde_json::json;

use crate::people;
use crate::stand_in::{APPLICATION, Bot, Discord, Fault, GUILD};

fn times_listed(discord: &Discord, name: &str) -> usize {
    discord.world().commands.as_array().unwrap().iter().filter(|it| it["name"] == name).count()
}

#[tokio::test]
async fn the_bot_prints_its_invite_and_registers_in_one_server_if_asked() {
    let discord = Discord::start().await;
    let bot =
        Bot::start(&discord, &[("DISCORD_GUILD_ID", &GUILD.to_string()), ("RUST_LOG", "trace")])
            .await;
    let [anna] = people(&discord, 10);
    anna.run_with("kinaschack ny", json!({})).await;
    let invite =
        format!("client_id={APPLICATION}&scope=bot+applications.commands&permissions=309237681152");
    assert!(bot.log().contains(&invite));
    let world = discord.world();
    let registrations: Vec<_> =
        world.requests.iter().filter(|(call, _)| call.starts_with("PUT")).collect();
    assert_eq!(
        registrations,
        [&(format!("PUT /applications/{APPLICATION}/guilds/{GUILD}/commands"), 200)]
    );
}

#[tokio::test]
async fn english_command_names_are_added_only_if_asked_for() {
    let discord = Discord::start().await;
    for (setting, name) in [("false", json!(null)), ("true", json!("move"))] {
        let _bot = Bot::start(&discord, &[("ENGLISH_COMMANDS", setting)]).await;
        let command = move_command(&discord.world().commands).clone();
        assert_eq!(
            (&command["name"], &command["name_localizations"]["en-GB"]),
            (&json!("flytta"), &name)
        );
        assert_eq!(command["description_localizations"]["en-US"], "Make a move");
    }
}

#[tokio::test]
async fn no_command_is_listed_twice_and_an_entry_point_is_kept() {
    let discord = Discord::start().await;
    let launch = json!({"id": "7", "type": 4, "name": "launch", "description": "", "handler": 2,
        "name_localizations": {"sv-SE": "starta"}});
    discord.world().registered.insert(None, vec![launch.clone()]);
    discord.world().guilds = (1..12).chain([GUILD]).collect();
    let guild = GUILD.to_string();
    for settings in [&[][..], &[("DISCORD_GUILD_ID", guild.as_str())], &[]] {
        let _bot = Bot::start(&discord, settings).await;
        assert_eq!([times_listed(&discord, "flytta"), times_listed(&discord, "launch")], [1, 1]);
        let kept = discord.world().registered[&None].last().unwrap().clone();
        assert_eq!(kept["name_localizations"], launch["name_localizations"]);
    }
    let lookups = || discord.world().statuses("/guilds/").len();
    let before = lookups();
    let _bot = Bot::start(&discord, &[]).await;
    assert_eq!(lookups(), before, "many servers are not looked in at every start");
}

#[tokio::test]
async fn the_commands_are_overwritten_only_when_they_differ() {
    let guild = GUILD.to_string();
    for place in [("RUST_LOG", "info"), ("DISCORD_GUILD_ID", guild.as_str())] {
        let discord = Discord::start().await;
        for (english, overwrites) in
            [("false", 1), ("false", 1), ("true", 2), ("true", 2), ("false", 3)]
        {
            let _bot = Bot::start(&discord, &[place, ("ENGLISH_COMMANDS", english)]).await;
            assert_eq!(discord.world().statuses("PUT"), vec![200; overwrites]);
        }
    }
}

#[tokio::test]
async fn the_install_types_that_are_on_are_registered_and_linked() {
    let discord = Discord::start().await;
    for (installs, contexts) in
        [(vec![0], json!([0, 1])), (vec![0, 1], json!([0, 1, 2])), (vec![1], json!([0, 1, 2]))]
    {
        discord.world().set_installs(&installs);
        let bot = Bot::start(&discord, &[]).await;
        for command in discord.world().commands.as_array().unwrap() {
            assert_eq!(
                [&command["integration_types"], &command["contexts"]],
                [&json!(installs), &contexts]
            );
        }
        let links = ["scope=bot", "scope=applications.commands&integration_type=1"];
        assert_eq!(
            links.map(|link| bot.log().contains(link)),
            [0, 1].map(|it| installs.contains(&it))
        );
    }
}

#[tokio::test]
async fn each_client_gets_its_own_language_whatever_the_default() {
    for (default, locale, other) in
        [("sv", "en-US", "Make a move"), ("en", "sv-SE", "Gör ett drag")]
    {
        let discord = Discord::start().await;
        for _ in 0..2 {
            Bot::start(&discord, &[("DEFAULT_LANGUAGE", default), ("ENGLISH_COMMANDS", "true")])
                .await;
        }
        let world = discord.world();
        assert_eq!(move_command(&world.commands)["description_localizations"][locale], other);
        let choices = world.commands.to_string();
        assert!(
            choices.contains("Master")
                && choices.contains(r#""sv-SE":"Mästare""#) == (default == "en")
        );
        assert_eq!(world.statuses("PUT"), [200]);
    }
}

#[tokio::test]
async fn the_bot_plays_with_the_commands_that_discord_has_while_new_ones_fail() {
    let discord = Discord::start().await;
    Bot::start(&discord, &[]).await;
    discord.fail("PUT", Fault::Refuse(503, 0), 1000);
    let bot =
        Bot::start(&discord, &[("ENGLISH_COMMANDS", "true"), ("WAITS", "request=1000 retry=5")])
            .await;
    crate::assert_says(&people::<1>(&discord, 10)[0].run("hjälp").await, "</kinaschack ny:");
    assert!(bot.log().contains("answered 503"));
    discord.world().faults.clear();
    discord
        .until("the new names", |it| it.commands[2]["name_localizations"].as_object().map(drop))
        .await;
}

#[tokio::test]
async fn an_ordinary_proxy_in_the_place_of_discord_is_named() {
    let discord = Discord::start().await;
    discord.fail("/oauth2", Fault::Refuse(400, 0), 1);
    let mut bot = Bot::new(&discord, &[]);
    bot.spawn();
    assert_eq!(bot.exit().await.code(), Some(1));
    assert!(bot.complaint().contains("DISCORD_API_URL"), "{}", bot.log());
}

#[tokio::test]
async fn an_outage_at_start_is_waited_out() {
    let discord = Discord::start().await;
    discord.fail("/oauth2", Fault::Refuse(503, 0), 1);
    discord.fail("PUT", Fault::Refuse(503, 0), 4);
    let bot = Bot::timed(&discord, crate::BRISK).await;
    assert_eq!(times_listed(&discord, "flytta"), 1);
    assert!(bot.log().contains("waiting for Discord"));
}

#[tokio::test]
async fn a_refusal_says_what_is_wrong() {
    let discord = Discord::start().await;
    discord.fail("PUT", Fault::Refuse(400, 50035), 1);
    for (setting, words) in [
        (("RUST_LOG", "info"), "(code 50035); 0.options.2.name: Too long."),
        (("DISCORD_GUILD_ID", "5"), "not in the server of DISCORD_GUILD_ID"),
    ] {
        let mut bot = Bot::new(&discord, &[setting]);
        bot.spawn();
        assert_eq!(bot.exit().await.code(), Some(1));
        assert!(bot.log().contains(words), "{}", bot.log());
    }
}

fn move_command(commands: &serde_json::Value) -> &serde_json::Value {
    commands.as_array().unwrap().iter().find(|command| command["name"] == "flytta").unwrap()
}

#[tokio::test]
async fn an_endpoint_that_takes_every_command_away_stops_the_start() {
    let discord = Discord::start().await;
    discord.world().application["interactions_endpoint_url"] = json!("https://example.org/bot");
    let mut bot = Bot::new(&discord, &[]);
    bot.spawn();
    assert_eq!(bot.exit().await.code(), Some(1));
    let complaint = bot.complaint();
    assert!(complaint.contains("Interactions Endpoint URL"), "{complaint}");
    assert!(complaint.contains("/applications/4242/information"), "{complaint}");
    assert_eq!(discord.world().identifies, 0);
}
