//! The disk misbehaves. Nothing is announced that was not stored, and nothing is overwritten.

use std::fs;

use sqlx::query;

use crate::stand_in::{Bot, Discord, WATCHED};
use crate::{PENDING, assert_refused, assert_says, stored_moves, times_said, two_playing};

#[tokio::test]
async fn a_locked_database_refuses_moves_until_it_is_free() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    bot.until_stored(PENDING, &[0]).await;
    let mut other = bot.database().await;
    query("BEGIN IMMEDIATE").execute(&mut other).await.unwrap();
    let refused = anna.send_move("c5>c6");
    assert_says(&bjorn.run("ställning").await, "Ställningen");
    assert_refused(&refused.reply().await, "inget har ändrats");
    assert!(
        bot.log().contains("locked by another process") && times_said(&discord, 10, "c5 → c6") == 0
    );
    query("ROLLBACK").execute(&mut other).await.unwrap();
    assert_says(&anna.play("c5>c6").await, "Din tur");
}

/// A limit on the process's file size stands in for the full disk.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_moves_until_there_is_room() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[WATCHED, ("BACKUP_DAYS", "0")]).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    bot.until_stored(PENDING, &[0]).await;
    let limit = |current| {
        prlimit(Pid::from_raw(bot.pid() as i32), Resource::Fsize, Rlimit { current, maximum: None })
            .unwrap()
    };
    // Room for the log, but not for a page of the database.
    limit(Some(4000));
    for _ in 0..2 {
        assert_refused(&anna.play("c5>c6").await, "inget har ändrats");
    }
    assert!(bot.log().contains("full") && times_said(&discord, 10, "c5 → c6") == 0);
    assert!(String::from_utf8(bot.health().stderr).unwrap().contains("full"));
    let game_time = "SELECT last_seen - downtime FROM uptime";
    let before = bot.sql(game_time).await[0];
    tokio::time::sleep(std::time::Duration::from_secs(3)).await;
    limit(None);
    bot.until_stored("SELECT downtime >= 3 FROM uptime", &[1]).await;
    assert_eq!(bot.sql(game_time).await, [before], "nobody's time ran meanwhile");
    assert_says(&anna.play("c5>c6").await, "Din tur");
    assert_eq!(stored_moves(&bjorn).await, ["c5>c6"]);
    assert!(bot.health().status.success());
}

#[tokio::test]
async fn a_file_that_the_bot_cannot_use_is_named_and_left_as_it_is() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    let [anna, _] = two_playing(&discord, 10).await;
    bot.stop().await;
    let path = bot.path("kinaschack.db");
    let sound = fs::read(&path).unwrap();

    bot.sql("UPDATE _sqlx_migrations SET version = 999 WHERE version = 2").await;
    let newer = fs::read(&path).unwrap();
    fs::remove_file(&path).unwrap();
    bot.sql("CREATE TABLE recipes (name)").await;
    // SQLite only reads a file with this mark, whoever the user is. Permissions do not stop root.
    let mut read_only = sound.clone();
    read_only[18] = 3;
    let unusable = [
        (fs::read(&path).unwrap(), "not a Kinaschack database"),
        ("Kära dagbok".repeat(99).into_bytes(), "not a Kinaschack database"),
        (newer, "newer version"),
        (read_only, "read-only"),
    ];
    for (bytes, words) in unusable {
        fs::write(&path, &bytes).unwrap();
        bot.spawn();
        assert_eq!(bot.exit().await.code(), Some(1));
        assert!(bot.log().lines().last().unwrap().contains(words), "{words}");
        assert!(fs::read(&path).unwrap() == bytes, "{words}");
    }
    fs::write(&path, sound).unwrap();
    bot.restart().await;
    assert_says(&anna.play("c5>c6").await, "Din tur");
}

#[tokio::test]
async fn an_unreadable_game_is_kept_and_takes_no_other_down() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    let ([anna, _], [other, _]) =
        (two_playing(&discord, 10).await, two_playing(&discord, 11).await);
    anna.play("c5>c6").await;
    bot.stop().await;
    bot.sql("UPDATE events SET event = 'c5>i17' WHERE seq = 2").await;
    bot.sql("UPDATE games SET task = 'computer-move' WHERE id = 1").await;
    bot.restart().await;
    bot.until_stored("SELECT count(*) FROM games WHERE task = 'computer-move'", &[0]).await;
    assert_refused(&anna.run("bräde").await, "skadat");
    assert!(bot.log().contains("game 1 cannot be read: event 2"));
    assert_says(&other.play("c5>c6").await, "Din tur");
    assert_says(&anna.run("kinaschack ny").await, "bjuder in");
    assert_eq!(bot.sql("SELECT count(*) FROM events WHERE game_id = 1").await, [2]);
}

#[tokio::test]
async fn a_failing_database_is_not_hidden_by_the_rules_or_the_suggestions() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    let [anna, _] = two_playing(&discord, 10).await;
    bot.sql("DROP TABLE events").await;
    assert_refused(&anna.run("kinaschack regler").await, "kan inte spara eller läsa");
    assert!(anna.suggestions("").await.is_empty() && bot.log().contains("no game to go by"));
}

#[tokio::test]
async fn one_writes_own_error_leaves_the_database_healthy() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[WATCHED]).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    anna.play("c5>c6").await;
    bot.until_stored(PENDING, &[0]).await;
    bot.sql(crate::COMPUTER_IS_STUCK).await;
    assert_refused(&bjorn.play("g13>g12").await, "inget har ändrats");
    assert!(bot.health().status.success());
}
