//! `kinaschack setup`, against an application as the portal makes a new one.

use std::fs;

use serde_json::json;

use crate::stand_in::{
    Bot, Discord, Fault, GUILD, TOKEN, USUAL_PERMISSIONS, command, new_application,
};
use crate::{assert_says, two_playing};

const EDITS: &str = "PATCH /applications/@me";

async fn new_portal() -> Discord {
    let discord = Discord::start().await;
    discord.world().application = new_application();
    discord.world().guilds.clear();
    discord
}

/// An empty folder, and no setting but the stand-in's address.
fn downloaded(discord: &Discord) -> Bot<'_> {
    let mut bot = Bot::new(discord, &[]);
    bot.settings.retain(|(name, _)| *name == "DISCORD_API_URL");
    fs::remove_file(bot.path("now")).unwrap();
    bot
}

/// Whether it succeeded, and all that it printed.
async fn set_up(bot: &Bot<'_>, answers: impl AsRef<[u8]>) -> (bool, String) {
    let input = tempfile::NamedTempFile::new().unwrap();
    fs::write(&input, answers).unwrap();
    let mut setup = command(bot.folder.path());
    setup.arg("setup").envs(bot.settings.clone()).stdin(input.reopen().unwrap());
    let output = tokio::task::spawn_blocking(move || setup.output().unwrap()).await.unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(!printed.contains(TOKEN), "{printed}");
    (output.status.success(), printed)
}

fn env_file(bot: &Bot<'_>) -> String {
    fs::read_to_string(bot.path(".env")).unwrap()
}

#[track_caller]
fn assert_private(bot: &Bot<'_>, file: &str) {
    let permissions = fs::metadata(bot.path(file)).unwrap().permissions();
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::PermissionsExt::mode(&permissions) & 0o777, 0o600);
    assert!(!permissions.readonly());
}

#[tokio::test]
async fn an_empty_folder_leads_through_setup_to_a_first_move() {
    let discord = new_portal().await;
    let mut bot = downloaded(&discord);
    let (is_done, printed) = set_up(&bot, format!("{TOKEN}\nAnna i #hjälp\n")).await;
    assert!(is_done && !printed.contains("[y/N]"), "{printed}");
    assert!(printed.contains(&format!(
        "client_id=4242&scope=bot+applications.commands&permissions={USUAL_PERMISSIONS}"
    )));
    assert!(printed.contains(
        "Privacy Policy URL at https://discord.com/developers/applications/4242/information"
    ));
    assert_eq!((bot.files_in("."), discord.world().identifies), (vec![".env".to_owned()], 0));
    assert_private(&bot, ".env");

    let application = discord.world().application.clone();
    let link = json!({"scopes": ["applications.commands", "bot"], "permissions": USUAL_PERMISSIONS.to_string()});
    assert_eq!(application["integration_types_config"]["0"]["oauth2_install_params"], link);
    assert_eq!((&application["install_params"], discord.world().installs()), (&link, vec![0, 1]));
    assert!(
        application["icon"].is_string()
            && application["description"].to_string().contains("/kinaschack ny")
    );

    bot.restart().await;
    discord
        .until("a session", |world| world.sessions.contains_key(&0).then(|| world.join(GUILD)))
        .await;
    bot.until_logged("connected").await;
    let [anna, _] = two_playing(&discord, 10).await;
    assert_says(&anna.play("c5>c6").await, "Din tur");
    assert_says(&anna.press(&anna.run("hjälp").await, "Integritet").await, "Anna i ");
    assert!(!bot.log().contains("WARN"), "{}", bot.log());
}

#[tokio::test]
async fn run_again_it_changes_nothing() {
    let discord = new_portal().await;
    let bot = downloaded(&discord);
    let answers = format!("{TOKEN}\nanna@example.org\n");
    set_up(&bot, &answers).await;
    discord.world().application["privacy_policy_url"] = json!("https://example.org/privacy");
    let written = || fs::metadata(bot.path(".env")).unwrap().modified().unwrap();
    let before = (written(), discord.world().application.clone());
    for answers in [&*answers, "\n\n", ""] {
        let (is_done, printed) = set_up(&bot, answers).await;
        assert!(is_done && printed.contains("Invite the bot"), "{printed}");
        assert!(!printed.contains("[y/N]") && !printed.contains("Privacy"), "{printed}");
    }
    assert_eq!((written(), discord.world().application.clone()), before);
    assert_eq!(discord.world().statuses(EDITS), [200]);
}

#[tokio::test]
async fn what_is_no_token_is_named_and_never_sent_or_saved() {
    let discord = new_portal().await;
    let bot = downloaded(&discord);
    for (pasted, words) in [
        ("1234567890123456789".to_owned(), "Application ID"),
        ("1e0a".repeat(16), "Public Key"),
        ("aB3_x-9Z".repeat(4), "Client Secret"),
        ("two words.x".to_owned(), "not a token"),
        ("a.".repeat(5000), "not a token"),
        (String::new(), "No token"),
    ] {
        let (is_done, printed) = set_up(&bot, format!("{pasted}\n{TOKEN}\n")).await;
        assert!(!is_done && printed.contains(words), "{printed}");
    }
    assert!(discord.world().requests.is_empty());
    assert!(set_up(&bot, "an.old.token\n").await.1.contains("Discord rejected that token"));
    assert!(bot.files_in(".").is_empty());

    let (is_done, printed) = set_up(&bot, format!("{TOKEN}\n{TOKEN}\n")).await;
    assert!(!is_done && printed.contains("players would see it"), "{printed}");
    assert_eq!(env_file(&bot).matches(TOKEN).count(), 1);
}

#[tokio::test]
async fn a_token_is_taken_however_it_is_pasted() {
    let discord = new_portal().await;
    let utf16 = format!("\u{feff}{TOKEN}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let pasted = [
        TOKEN.to_owned(),
        format!("\u{feff} ”{TOKEN}” \r\n"),
        format!("Bot {TOKEN}\n"),
        format!("DISCORD_TOKEN='{TOKEN}'\n"),
    ];
    for answers in pasted.map(String::into_bytes).into_iter().chain([utf16]) {
        let bot = downloaded(&discord);
        assert!(set_up(&bot, answers).await.0);
        assert!(env_file(&bot).contains(&format!("\nDISCORD_TOKEN={TOKEN}\n")));
    }
}

#[tokio::test]
async fn the_other_settings_stay_and_the_token_goes_where_it_is_read() {
    let discord = new_portal().await;
    let mut bot = downloaded(&discord);
    fs::write(bot.path(".env"), "# Min bot\r\ndiscord_token=two words\r\nDEFAULT_LANGUAGE=en\r\n")
        .unwrap();
    assert!(set_up(&bot, format!("{TOKEN}\nAnna's bot\n")).await.0);
    let expected =
        format!("# Min bot\nDISCORD_TOKEN={TOKEN}\nDEFAULT_LANGUAGE=en\nCONTACT=\"Anna's bot\"\n");
    assert_eq!(env_file(&bot), expected);
    assert!(discord.world().application["description"].to_string().contains("Chinese checkers"));

    fs::remove_file(bot.path(".env")).unwrap();
    fs::write(bot.path(".env"), "DISCORD_TOKEN_FILE=hemlig\n").unwrap();
    assert!(set_up(&bot, TOKEN).await.0);
    assert_eq!(fs::read_to_string(bot.path("hemlig")).unwrap().trim(), TOKEN);
    assert_eq!(env_file(&bot), "DISCORD_TOKEN_FILE=hemlig\n");
    [".env", "hemlig"].into_iter().for_each(|file| assert_private(&bot, file));

    fs::remove_file(bot.path(".env")).unwrap();
    bot.settings.push(("DISCORD_TOKEN", "an.old.token".into()));
    let (is_done, printed) = set_up(&bot, TOKEN).await;
    assert!(!is_done && printed.contains("Remove DISCORD_TOKEN from the environment"), "{printed}");
}

#[tokio::test]
async fn what_the_host_has_set_is_replaced_only_after_a_yes() {
    const ADD_REACTIONS: u64 = 1 << 6;
    let discord = new_portal().await;
    let bot = downloaded(&discord);
    let own = {
        let application = &mut discord.world().application;
        let link = json!({"scopes": ["bot"], "permissions": ADD_REACTIONS.to_string()});
        application["integration_types_config"] = json!({"0": {"oauth2_install_params": link}});
        (application["description"], application["icon"]) = (json!("Vår bot"), json!("own"));
        application.clone()
    };
    for answers in ["", "\nn\nNej\n\n\n"] {
        let (is_done, printed) = set_up(&bot, format!("{TOKEN}\n{answers}")).await;
        assert!(is_done && printed.matches("[y/N]").count() == 4, "{printed}");
        assert_eq!(discord.world().application, own);
    }
    assert!(set_up(&bot, "\n\ny\nJa\nn\ny\n").await.0);
    let application = discord.world().application.clone();
    let link = &application["integration_types_config"]["0"]["oauth2_install_params"];
    assert_eq!(link["permissions"], (USUAL_PERMISSIONS | ADD_REACTIONS).to_string());
    assert_eq!(discord.world().installs(), [0, 1]);
    assert!(application["description"] == "Vår bot" && application["icon"] != "own");
}

#[tokio::test]
async fn a_private_application_gets_no_link_of_its_own() {
    let discord = new_portal().await;
    discord.world().application["bot_public"] = json!(false);
    discord.world().application["integration_types_config"] = json!({"0": {}});
    let (is_done, printed) = set_up(&downloaded(&discord), TOKEN).await;
    assert!(is_done && printed.contains("Invite the bot"), "{printed}");
    assert_eq!(discord.world().application["integration_types_config"], json!({"0": {}, "1": {}}));
}

#[tokio::test]
async fn what_is_in_the_bots_way_is_named_with_its_page_and_a_failure_keeps_the_token() {
    let discord = new_portal().await;
    let bot = downloaded(&discord);
    discord.fail(EDITS, Fault::Refuse(400, 50035), 1);
    let (is_done, printed) = set_up(&bot, TOKEN).await;
    assert!(!is_done && printed.contains("cannot change the application"), "{printed}");

    discord.world().application["interactions_endpoint_url"] = json!("https://example.org");
    discord.world().application["bot_require_code_grant"] = json!(true);
    let (is_done, printed) = set_up(&bot, "").await;
    let names = |field, page| printed.lines().any(|it| it.contains(field) && it.ends_with(page));
    assert!(
        !is_done && names("Endpoint URL", "/4242/information") && names("Code Grant", "/4242/bot"),
        "{printed}"
    );
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn at_a_terminal_the_game_offers_setup_which_hides_the_token_and_starts_the_bot() {
    use std::io::{Read, Write};
    use std::sync::{Arc, Mutex};

    use rustix::termios::{LocalModes, tcgetattr};

    let discord = new_portal().await;
    let bot = downloaded(&discord);
    let (terminal, its_end) = pty_process::blocking::open().unwrap();
    let terminal = Arc::new(terminal);
    let program = pty_process::blocking::Command::new(crate::stand_in::program());
    let program = program.current_dir(bot.folder.path()).env_clear().envs(bot.settings.clone());
    let mut process = program.spawn(its_end).unwrap();
    let screen = Arc::new(Mutex::new(Vec::new()));
    let (reader, written) = (Arc::clone(&terminal), Arc::clone(&screen));
    std::thread::spawn(move || {
        let mut bytes = [0; 1024];
        while let Ok(length @ 1..) = (&*reader).read(&mut bytes) {
            written.lock().unwrap().extend(&bytes[..length]);
        }
    });
    let shown = || String::from_utf8_lossy(&screen.lock().unwrap()).into_owned();
    let echoes = || tcgetattr(&*terminal).unwrap().local_modes.contains(LocalModes::ECHO);

    let secret = "aB3_x-9Z".repeat(4);
    for (prompt, is_echoed, answer) in [
        ("Vill du ha boten i Discord?", false, "Setup"),
        ("Paste the token", false, &secret),
        ("Reset Token.\r\nPaste the token", false, TOKEN),
        ("reach you?", true, ""),
        ("Start the bot now?", true, ""),
    ] {
        bot.until(prompt, || shown().contains(prompt) && echoes() == is_echoed).await;
        write!(&*terminal, "{answer}\r").unwrap();
    }
    bot.until("the bot's log", || shown().contains("connected")).await;
    process.kill().unwrap();
    process.wait().unwrap();
    assert!(shown().contains("Client Secret"), "{}", shown());
    assert!(!shown().contains(TOKEN) && !shown().contains(&secret), "{}", shown());
}
