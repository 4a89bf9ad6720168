//! Telling Discord about the commands.

use serde_json::json;

use crate::people;
use crate::stand_in::{APPLICATION, Bot, Discord, GUILD};

#[tokio::test]
async fn the_bot_prints_its_invite_and_registers_in_one_server_if_asked() {
    let discord = Discord::start().await;
    let bot =
        Bot::start(&discord, &[("DISCORD_GUILD_ID", &GUILD.to_string()), ("RUST_LOG", "trace")])
            .await;
    let [anna] = people(&discord, 10);
    anna.run_with("kinaschack ny", json!({})).await;
    let invite =
        format!("client_id={APPLICATION}&scope=bot+applications.commands&permissions=274877942784");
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
        let command = discord.world().commands[1].clone();
        assert_eq!(
            (&command["name"], &command["name_localizations"]["en-GB"]),
            (&json!("flytta"), &name)
        );
    }
}
