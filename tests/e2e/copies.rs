//! The host loses nothing by doing nothing: one whole file, daily copies, and no silent fresh start.

use std::fs;

use serde_json::{Value, json};

use crate::fixture::data;
use crate::stand_in::{Bot, DAY, Discord, User, WATCHED};
use crate::{assert_says, begin, people, resign, stored_moves, two_playing};

pub const EAGER: (&str, &str) = ("WAITS", "ticks=100 copies=20 rush=3600000");

/// The dates of the copies, as month and day.
fn copies(bot: &Bot<'_>) -> Vec<String> {
    let names = bot.files_in("backups").into_iter().filter(|name| name.ends_with(".db"));
    names.map(|name| name["kinaschack-2027-".len()..][..5].to_owned()).collect()
}

async fn until_copies(bot: &Bot<'_>, dates: &[&str]) {
    bot.until(&format!("the copies {dates:?}"), || copies(bot) == dates).await;
    bot.until_stored("SELECT copied_on IS days_run FROM upkeep", &[1]).await;
}

#[tokio::test]
async fn after_a_quiet_moment_the_file_alone_has_every_move() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    anna.play("c5>c6").await;
    bot.until("an empty log", || fs::metadata(bot.path("kinaschack.db-wal")).unwrap().len() == 0)
        .await;
    bot.kill();

    let mut moved = Bot::new(&discord, &[]);
    fs::copy(bot.path("kinaschack.db"), moved.path("kinaschack.db")).unwrap();
    moved.restart().await;
    bjorn.play("g13>g12").await;
    assert_eq!(stored_moves(&anna).await, ["c5>c6", "g13>g12"]);
    let first_line = |bot: &Bot<'_>| bot.log().lines().next().unwrap().to_owned();
    let version = env!("CARGO_PKG_VERSION");
    let path =
        |bot: &Bot<'_>| bot.path("kinaschack.db").canonicalize().unwrap().display().to_string();
    assert!(
        first_line(&bot)
            .ends_with(&format!("Kinaschack {version}, new database {}, 0 games", path(&bot)))
    );
    assert!(first_line(&moved).ends_with(&format!("{version}, database {}, 1 game", path(&moved))));
}

/// Stores something, and waits until that has been told.
async fn change_something(bot: &Bot<'_>, user: &User<'_>, channel: u64) {
    let mut user = user.clone();
    user.channel = channel;
    user.run("kinaschack ny").await;
    bot.until_stored(crate::PENDING, &[0]).await;
}

#[tokio::test]
async fn a_day_with_a_change_gets_a_copy_which_lasts_its_days_whatever_the_date_says() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[EAGER, ("BACKUP_DAYS", "3")]).await;
    let [anna] = people(&discord, 10);
    assert!(bot.output_of(&["status"]).contains("Latest copy: none"));
    change_something(&bot, &anna, 10).await;
    until_copies(&bot, &["01-18"]).await;

    // What changes after the day's copy is in the next day's.
    change_something(&bot, &anna, 11).await;
    bot.restart_on(DAY + 1).await;
    until_copies(&bot, &["01-18", "01-19"]).await;

    // The next year's copy is listed last.
    change_something(&bot, &anna, 12).await;
    bot.restart_on(DAY + 365 + 100).await;
    until_copies(&bot, &["01-18", "01-19", "04-27"]).await;

    bot.restart_on(DAY + 1).await;
    change_something(&bot, &anna, 13).await;
    bot.restart_on(DAY + 2).await;
    until_copies(&bot, &["01-19", "01-20", "04-27"]).await;

    // With no change there is no new one, and the newest stays.
    for (day, left) in
        [(3, &["01-20", "04-27"][..]), (4, &["01-20"]), (5, &["01-20"]), (6, &["01-20"])]
    {
        bot.restart_on(DAY + day).await;
        bot.until("the old copies' end", || copies(&bot) == left).await;
    }
    let newest = bot.files_in("backups").remove(0);
    bot.stop().await;
    assert!(bot.output_of(&["restore", &newest]).contains("4 games"));
}

#[tokio::test]
async fn a_replaced_database_lasts_as_long_as_a_copy_so_that_nobody_stays_in_it() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[EAGER, ("BACKUP_DAYS", "2")]).await;
    let [anna] = people(&discord, 10);
    change_something(&bot, &anna, 10).await;
    until_copies(&bot, &["01-18"]).await;
    bot.stop().await;
    bot.output_of(&["restore", &bot.files_in("backups")[0]]);
    let another_bots = "replaced-second-2027-01-18-120000";
    fs::create_dir(bot.path(another_bots)).unwrap();
    let replaced = |bot: &Bot<'_>| {
        let mut names = bot.files_in(".");
        names.retain(|name| name.starts_with("replaced-"));
        names
    };

    for (day, date) in [(1, "01-19"), (2, "01-20")] {
        bot.restart_on(DAY + day).await;
        change_something(&bot, &anna, 10 + day as u64).await;
        bot.until("the day's copy", || copies(&bot).iter().any(|it| it == date)).await;
        assert_eq!(replaced(&bot).len(), 2);
    }
    bot.restart_on(DAY + 3).await;
    bot.until("its end", || replaced(&bot) == [another_bots]).await;
}

#[tokio::test]
async fn the_host_chooses_the_folder_or_no_copies() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[EAGER, ("BACKUP_DAYS", "0")]).await;
    let [anna, _] = two_playing(&discord, 10).await;
    anna.play("c5>c6").await;
    bot.stop().await;
    assert!(
        !bot.path("backups").exists() && bot.output_of(&["status"]).contains("turned them off")
    );
    bot.settings.pop();
    bot.settings.push(("BACKUP_DIR", "annan disk/kopior".into()));
    bot.restart().await;
    bot.until_logged("copied the database").await;
    assert_eq!(bot.files_in("annan disk/kopior"), ["kinaschack-2027-01-18-120000.db"]);
}

#[tokio::test]
async fn a_copy_that_fails_is_an_error_until_one_succeeds() {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, &[EAGER, WATCHED]);
    fs::write(bot.path("backups"), "in the way").unwrap();
    bot.restart().await;
    let [anna, _] = two_playing(&discord, 10).await;
    bot.until_logged("ERROR the database has no fresh copy").await;
    bot.until("a failed health check", || !bot.health().status.success()).await;
    assert_says(&anna.play("c5>c6").await, "Din tur");
    fs::remove_file(bot.path("backups")).unwrap();
    bot.until("a good health check", || bot.health().status.success()).await;
    assert_eq!(copies(&bot), ["01-18"]);
}

pub fn zero_a_page(path: &std::path::Path, page: i64) {
    let mut bytes = fs::read(path).unwrap();
    bytes[(page as usize - 1) * 4096..][..4096].fill(0);
    fs::write(path, bytes).unwrap();
}

#[tokio::test]
async fn damage_fails_the_health_check_and_costs_no_copy() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[EAGER, WATCHED, ("BACKUP_DAYS", "1")]).await;
    two_playing(&discord, 10).await;
    until_copies(&bot, &["01-18"]).await;
    bot.stop().await;
    let page =
        bot.sql("SELECT rootpage FROM sqlite_schema WHERE name = 'careers_by_rating'").await[0];
    zero_a_page(&bot.path("kinaschack.db"), page);
    bot.restart_on(DAY + 1).await;
    bot.until_logged("ERROR the database has no fresh copy").await;
    bot.until("a failed health check", || {
        String::from_utf8_lossy(&bot.health().stderr).contains("damaged")
    })
    .await;
    assert_eq!(copies(&bot), ["01-18"]);
    assert!(
        bot.complaint_of(&["backup", "copy.db"]).contains("damaged")
            && !bot.path("copy.db").exists()
    );
}

#[tokio::test]
async fn a_damaged_newest_copy_is_made_anew() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[EAGER, ("BACKUP_DAYS", "1")]).await;
    let [anna, _] = two_playing(&discord, 10).await;
    until_copies(&bot, &["01-18"]).await;
    change_something(&bot, &anna, 11).await;
    bot.restart_on(DAY + 1).await;
    until_copies(&bot, &["01-19"]).await;
    bot.stop().await;
    zero_a_page(&bot.path("backups").join(&bot.files_in("backups")[0]), 5);
    bot.restart_on(DAY + 2).await;
    bot.until("a new copy", || copies(&bot) == ["01-20"]).await;
    assert!(bot.log().contains("ERROR the newest copy is of no use"));
}

#[tokio::test]
async fn nothing_starts_empty_beside_copies() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[EAGER]).await;
    two_playing(&discord, 10).await;
    until_copies(&bot, &["01-18"]).await;
    bot.stop().await;
    let mut unused = Bot::start(&discord, &[]).await;
    unused.stop().await;

    let path = bot.path("kinaschack.db");
    fs::remove_file(&path).unwrap();
    bot.sql("CREATE TABLE gone (x); DROP TABLE gone").await;
    let without_tables = fs::read(&path).unwrap();
    for bytes in
        [None, Some(Vec::new()), Some(without_tables), fs::read(unused.path("kinaschack.db")).ok()]
    {
        match &bytes {
            Some(bytes) => fs::write(&path, bytes).unwrap(),
            None => fs::remove_file(&path).unwrap(),
        }
        for command in ["bot", "local", "status"] {
            assert!(bot.complaint_of(&[command]).contains("`kinaschack restore`"));
            assert!(fs::read(&path).ok() == bytes);
        }
    }
    // Another process's database has copies of its own.
    bot.settings.push(("DATABASE_URL", "sqlite:second.db".into()));
    bot.restart().await;
}

#[tokio::test]
async fn the_host_sees_what_there_is_also_in_an_older_format_and_changes_nothing() {
    let discord = Discord::start().await;
    let bot = Bot::new(&discord, &[]);
    for (fixture, games) in [("format-3.db", "9 games"), ("format-13.db", "games")] {
        fs::copy(data(fixture), bot.path("kinaschack.db")).unwrap();
        let status = bot.output_of(&["status"]);
        assert!(status.contains(games) && status.contains("the next start upgrades"), "{status}");
        let refusal = String::from_utf8(bot.beside(&["person", "1"]).stderr).unwrap();
        assert!(refusal.contains("the bot upgrades when it is started"), "{refusal}");
        assert!(fs::read(bot.path("kinaschack.db")).unwrap() == fs::read(data(fixture)).unwrap());
    }
}

#[tokio::test]
async fn a_person_gets_their_own_data_and_is_forgotten_with_or_without_the_bot() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn, cilla] = people(&discord, 10);
    begin(&[&anna, &bjorn], json!({})).await;
    anna.play("c5>c6").await;
    resign(&bjorn).await;
    begin(&[&anna, &bjorn, &cilla], json!({})).await;
    let entry = bjorn.run_with("turnering ny", json!({"namn": "Cupen"})).await;
    for user in [&anna, &cilla] {
        user.press(&entry, "Anmäl mig").await;
    }
    anna.run_with("kinaschack språk", json!({"språk": "en"})).await;

    let status = bot.output_of(&["status"]);
    for line in
        ["2 games\n", "Servers: 1\n", "People: 3\n", "under way: 1\n", "last week: 2\n", " MB\n"]
    {
        assert!(status.contains(line), "{status}");
    }
    let [annas, cillas] = [1, 3].map(|number| discord.world().id_of(number).to_string());
    let text = bot.output_of(&["person", &format!(" <@{annas}> ")]);
    let data: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(data["seats"].as_array().unwrap().len(), 2);
    assert_eq!(data["people"][0]["settings"]["language"], "en");
    assert_eq!(data["games"][0]["events"][1]["event"], "c5>c6");
    assert_eq!(data["tournaments"][0]["state"]["entrants"][0]["person"]["name"], "Anna");
    assert_eq!(data["games"][0]["table_json"]["players"][0]["occupant"]["person"]["name"], "Anna");
    assert!(!text.contains("Björn") && !text.contains("Cilla"), "{text}");

    assert_eq!(bot.output_of(&["person", &annas, "--forget"]), format!("{annas} is forgotten.\n"));
    assert_says(&discord.posted(10, "**Röd** ger upp").await, "Din tur");
    assert_says(&anna.run("hjälp").await, "Tryck");
    bot.stop().await;
    assert_eq!(
        bot.output_of(&["person", &cillas, "--forget"]),
        format!("{cillas} is forgotten.\n")
    );
    let file = String::from_utf8_lossy(&fs::read(bot.path("kinaschack.db")).unwrap()).into_owned();
    assert!(file.contains("Björn") && !file.contains("Anna") && !file.contains("Cilla"));
    assert!(bot.output_of(&["person", &cillas, "--forget"]).contains("Nothing was stored"));
    assert_eq!(bot.beside(&["person", "Anna"]).status.code(), Some(2));
}
