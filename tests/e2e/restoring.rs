//! Upgrades with a way back, and `kinaschack restore`.

use std::fs;

use kinaschack::internals::store::{Lock, current_format};
use serde_json::json;

use crate::copies::{EAGER, zero_a_page};
use crate::fixture::data;
use crate::stand_in::{Bot, Discord, User};
use crate::told::TIME_IS_UP;
use crate::{
    PENDING, assert_says, begin, people, resign, stored_moves, thread, times_said, two_playing,
};

const FORMAT: &str = "SELECT max(version) FROM _sqlx_migrations";
const NO_COPIES: (&str, &str) = ("BACKUP_DAYS", "0");

#[tokio::test]
async fn an_upgrade_makes_a_copy_first_and_the_copy_goes_back_in_its_own_format() {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, &[NO_COPIES]);
    fs::copy(data("format-8.db"), bot.path("kinaschack.db")).unwrap();
    let events = "SELECT count(*) FROM events";
    let before = bot.sql(events).await;

    let older_bot = Lock::take(&bot.path("kinaschack.db")).unwrap();
    assert!(bot.complaint_of(&["local"]).contains("format 8, and a bot is running"));
    assert_eq!(bot.sql(FORMAT).await, [8]);
    drop(older_bot);

    bot.restart().await;
    bot.stop().await;
    let log = bot.log();
    let said = log.lines().nth(1).unwrap();
    assert!(said.contains(&format!("from format 8 to format {}", current_format())), "{said}");
    assert!(bot.output_of(&["restore"]).contains("format 8, "));
    bot.output_of(&["restore", said.split_once("kinaschack restore ").unwrap().1]);
    assert_eq!((bot.sql(FORMAT).await, bot.sql(events).await), (vec![8], before));

    // The older release plays on, and is upgraded much later.
    bot.sql("UPDATE uptime SET last_seen = last_seen + 86400").await;
    bot.restart().await;
    bot.until_stored(PENDING, &[0]).await;
    assert_eq!(times_said(&discord, 2, "återställts"), 0);
}

#[tokio::test]
async fn a_bad_copy_or_a_bad_moment_changes_nothing() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[NO_COPIES]).await;
    two_playing(&discord, 10).await;
    bot.output_of(&["backup", "good.db"]);
    assert!(bot.complaint_of(&["restore", "good.db"]).contains("another `kinaschack bot`"));
    bot.stop().await;

    let (good, present) =
        (fs::read(bot.path("good.db")).unwrap(), fs::read(bot.path("kinaschack.db")).unwrap());

    fs::write(bot.path("zeroed.db"), &good).unwrap();
    zero_a_page(&bot.path("zeroed.db"), 9);
    let bad = [
        (&[][..], "empty"),
        (&good[..4096], "damaged"),
        (&good[..good.len() - 4096], "damaged"),
        (&good[..good.len() - 1], "damaged"),
        (&fs::read(bot.path("zeroed.db")).unwrap(), "damaged"),
        (&b"Dear diary".repeat(99), "not a Kinaschack database"),
    ];
    for (bytes, cause) in bad {
        fs::write(bot.path("bad.db"), bytes).unwrap();
        let files = bot.files_in(".");
        assert!(bot.complaint_of(&["restore", "bad.db"]).contains(cause), "{cause}");
        bot.settings.push(("DATABASE_URL", "sqlite:bad.db".into()));
        assert!(bot.complaint_of(&["backup", "copy.db"]).contains(cause), "{cause}");
        bot.settings.pop();
        assert!(
            bot.files_in(".") == files && fs::read(bot.path("kinaschack.db")).unwrap() == present
        );
    }
    assert!(bot.complaint_of(&["restore", "none.db"]).contains("does not exist"));
    fs::write(bot.path("copy.db-wal"), "old").unwrap();
    assert!(bot.complaint_of(&["backup", "copy.db"]).contains("copy.db-wal"));
}

#[tokio::test]
async fn a_restored_game_is_told_once_and_its_clock_stands_until_somebody_there_acts() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[EAGER, NO_COPIES]).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    people::<1>(&discord, 11)[0].run("kinaschack ny").await;
    anna.play("c5>c6").await;
    bot.until_stored(PENDING, &[0]).await;
    bot.output_of(&["backup", "copy.db"]);
    bjorn.play("g13>g12").await;
    bot.kill();

    let report = bot.output_of(&["restore", "copy.db"]);
    let replaced =
        bot.files_in(".").into_iter().find(|name| name.starts_with("replaced-")).unwrap();
    assert!(report.contains(&replaced) && !bot.path("kinaschack.db-wal").exists());
    assert_eq!(
        bot.files_in(&replaced),
        ["kinaschack.db", "kinaschack.db-shm", "kinaschack.db-wal"]
    );
    bot.restart().await;
    let told = discord.posted(10, "återställts").await;
    assert_says(&told, "Klockan står");
    assert!(told.files.len() == 1 && told.pinged == ["1", "2"]);
    discord.posted(11, "återställts").await;
    assert_eq!(stored_moves(&anna).await, ["c5>c6"]);

    bot.sql(TIME_IS_UP).await;
    bot.restart().await;
    assert_says(&people::<3>(&discord, 10)[2].press(&told, "Spela vidare").await, "inte med");
    assert_says(&anna.run("bräde").await, "Klockan står");
    assert_eq!(
        (times_said(&discord, 10, "återställts"), times_said(&discord, 10, "Tiden är ute")),
        (1, 0)
    );
    anna.tap(&told, "Spela vidare");
    assert_eq!(discord.posted(10, "Klockan stod stilla").await.pinged, ["2"]);

    // The restore can itself be undone.
    bot.kill();
    bot.output_of(&["restore", &format!("{replaced}/kinaschack.db")]);
    bot.restart().await;
    assert_eq!(stored_moves(&anna).await, ["c5>c6", "g13>g12"]);
}

#[tokio::test]
async fn the_winner_of_a_final_that_goes_back_does_not_forfeit_it() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[EAGER, NO_COPIES]).await;
    let users: [User; 2] = people(&discord, 10);
    let entry = users[0].run_with("turnering ny", json!({"namn": "Cupen", "form": "cup"})).await;
    for user in &users {
        user.press(&entry, "Anmäl mig").await;
    }
    users[0].tap(&entry, "Starta");
    let (table, _) = thread(&discord, 0).await;
    bot.until_stored(PENDING, &[0]).await;
    bot.output_of(&["backup", "copy.db"]);
    resign(&users[1].in_thread(table)).await;
    bot.stop().await;

    bot.output_of(&["restore", "copy.db"]);
    bot.restart().await;
    discord.posted(table, "återställts").await;
    bot.stop().await;
    bot.sql("UPDATE uptime SET last_seen = last_seen + 20 * 86400; UPDATE games SET due_at = 1")
        .await;
    bot.restart().await;
    assert_says(&users[0].in_thread(table).run("bräde").await, "Klockan står");
    assert_says(&users[0].in_thread(table).run("ställning").await, "Ställningen");
    assert_eq!(times_said(&discord, table, "⏰") + times_said(&discord, table, "Tiden är ute"), 0);
}

#[tokio::test]
async fn whoever_was_forgotten_stays_so_and_whoever_came_back_stays_too() {
    const SHY: u64 = 987_654_321_012;
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[EAGER, NO_COPIES]).await;
    let ([anna, bjorn], shy) = (people(&discord, 10), discord.user(SHY, "Hemligson", 10));
    let forget = async |user: &User<'_>| {
        user.press(&user.run("kinaschack glöm-mig").await, "Glöm mig").await
    };
    forget(&bjorn).await;
    begin(&[&anna, &bjorn, &shy], json!({})).await;
    bot.output_of(&["backup", "copy.db"]);
    forget(&shy).await;
    bot.stop().await;
    assert!(!bot.output_of(&["person", &SHY.to_string()]).contains("Hemligson"));

    // The second restore replaces a database that has not yet acted on the first.
    for _ in 0..2 {
        assert!(bot.output_of(&["restore", "copy.db"]).contains("forgets again"));
    }
    bot.restart().await;
    let standings = anna.run("ställning").await.text;
    assert!(standings.contains("Björn") && !standings.contains("Hemligson"), "{standings}");
    assert!(!discord.posted(10, "återställts").await.text.contains(&SHY.to_string()));
    assert!(!bot.output_of(&["person", &SHY.to_string()]).contains("Hemligson"));
}
