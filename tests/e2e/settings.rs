//! Starting the bot, with right and wrong settings.

use std::fs;

use serde_json::json;

use crate::stand_in::{APPLICATION, Bot, Discord, GUILD, TOKEN};
use crate::{assert_says, people};

#[tokio::test]
async fn an_env_file_works_however_it_is_saved() {
    let discord = Discord::start().await;
    let clean =
        format!("DISCORD_TOKEN={TOKEN}\nDEFAULT_LANGUAGE=en\nDATABASE_URL=sqlite:spel på.db\n");
    let loose = format!(
        "# min bot\r\n\r\n discord_token = \"{TOKEN}\" \r\nexport DEFAULT_LANGUAGE= EN # engelska\r\n\
         DATABASE_URL=”sqlite://spel på.db”\r\nDISCORD_GUILD_ID=\r\n"
    );
    let utf16 = format!("\u{feff}{loose}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows_1252 = clean.chars().map(|c| c as u8).collect();
    for bytes in
        [format!("\u{feff}{clean}").into_bytes(), loose.clone().into_bytes(), utf16, windows_1252]
    {
        let mut bot = Bot::new(&discord, &[]);
        bot.settings.retain(|(name, _)| *name == "DISCORD_API_URL");
        fs::write(bot.path(".env"), bytes).unwrap();
        bot.restart().await;
        let [anna] = people(&discord, 10);
        assert_says(&anna.run("bräde").await, "There is no game here");
        assert!(bot.path("spel på.db").exists());
    }
}

#[tokio::test]
async fn a_wrong_setting_is_named_in_one_line() {
    let discord = Discord::start().await;
    let wrong = [
        ("DISCORD_TOKEN", "not.the.token"),
        ("DISCORD_TOKEN", "two words"),
        ("DATABASE_URL", "postgres://x"),
        ("DATABASE_URL", "sqlite:no/such/folder.db"),
        ("DISCORD_GUILD_ID", TOKEN),
        ("DISCORD_API_URL", "127.0.0.1:1"),
        ("DEFAULT_LANGUAGE", "fi"),
        ("RUST_LOG", "loud"),
        ("SHARDS", "0-2/2"),
        ("HEALTH_ADDR", "9100"),
        ("HEALTH_ADDR", discord.url.trim_start_matches("http://")),
    ];
    for (name, value) in wrong {
        let mut bot = Bot::new(&discord, &[(name, value)]);
        bot.spawn();
        assert_eq!(bot.exit().await.code(), Some(1));
        assert!(bot.log().contains(name) && bot.log().lines().count() == 1, "{}", bot.log());
    }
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
