//! Starting the bot, with right and wrong settings.

use std::fs;

use serde_json::json;

use crate::stand_in::{Bot, Discord, TOKEN};
use crate::{assert_says, people};

#[tokio::test]
async fn an_env_file_works_however_it_is_saved() {
    let discord = Discord::start().await;
    let clean =
        format!("DISCORD_TOKEN={TOKEN}\nDEFAULT_LANGUAGE=en\nDATABASE_URL=sqlite:spel på.db\n");
    let loose = format!(
        "# min bot\r\n\r\n discord_token = \"{TOKEN}\" \r\nexport DEFAULT_LANGUAGE= EN\r\n\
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
async fn the_environment_is_taken_as_it_is() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[("CONTACT", "\"Anna's bot\" i #hjälp")]).await;
    let [anna] = people(&discord, 10);
    let privacy = anna.press(&anna.run("hjälp").await, "Integritet").await;
    assert!(privacy.text.replace('\\', "").contains("\"Anna's bot\" i #hjälp"), "{}", privacy.text);
}

#[tokio::test]
async fn a_wrong_setting_is_named_in_one_line() {
    let discord = Discord::start().await;
    let wrong = [
        ("DISCORD_TOKEN", "not.the.token"),
        ("DISCORD_TOKEN", "two words"),
        ("DATABASE_URL", "postgres://x"),
        ("DATABASE_URL", "sqlite:kinaschack.db # mina partier"),
        ("DATABASE_URL", "sqlite:no/such/folder.db"),
        ("DISCORD_GUILD_ID", TOKEN),
        ("DISCORD_API_URL", "127.0.0.1:1"),
        ("DEFAULT_LANGUAGE", "fi"),
        ("PRIVACY_URL", "example.org/privacy"),
        ("CONTACT", &"x".repeat(201)),
        ("KEEP_DAYS", "0"),
        ("KEEP_DAYS", "a year"),
        ("RUST_LOG", "loud"),
        ("SHARDS", "0-2/2"),
        ("HEALTH_ADDR", "9100"),
        ("HEALTH_ADDR", discord.url.trim_start_matches("http://")),
    ];
    for (name, value) in wrong {
        let mut bot = Bot::new(&discord, &[(name, value)]);
        bot.spawn();
        assert_eq!(bot.exit().await.code(), Some(1));
        assert!(bot.complaint().contains(name), "{}", bot.log());
    }
}

#[tokio::test]
async fn the_token_may_be_in_a_file_however_it_is_saved() {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, &[("DISCORD_TOKEN_FILE", "hemlig")]);
    let complaint = |bot: &Bot<'_>| String::from_utf8(bot.beside(&["bot"]).stderr).unwrap();
    assert!(complaint(&bot).contains("both set"));
    bot.settings.retain(|(name, _)| *name != "DISCORD_TOKEN");
    assert!(complaint(&bot).contains("DISCORD_TOKEN_FILE names cannot be read"));
    for wrong in ["\n".to_owned(), format!("DISCORD_TOKEN={TOKEN}"), "x".repeat(9000)] {
        fs::write(bot.path("hemlig"), wrong).unwrap();
        assert!(complaint(&bot).contains("the bot's token and nothing else"));
    }
    let utf16 = format!("\u{feff}{TOKEN}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("{TOKEN}\n").into_bytes(), format!(" \"{TOKEN}\"\n\n").into(), utf16] {
        fs::write(bot.path("hemlig"), bytes).unwrap();
        bot.restart().await;
    }
    fs::remove_file(bot.path("hemlig")).unwrap();
    assert!(bot.beside(&["backup", "copy.db"]).status.success());
}

#[tokio::test]
async fn with_no_zone_set_an_english_server_has_the_machines() {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, &[("TZ", "Asia/Tokyo")]);
    bot.settings.retain(|(name, _)| *name != "TIME_ZONE");
    bot.restart().await;
    let anna = crate::manager(&discord.user(1, "Anna", 10));
    assert_says(&anna.run("kinaschack inställningar").await, "Europe/Stockholm");
    assert_says(
        &anna.run_with("kinaschack inställningar", json!({"språk": "en"})).await,
        "Asia/Tokyo",
    );
}
