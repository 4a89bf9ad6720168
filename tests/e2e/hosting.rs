//! What a host does: backups, health checks, reading the log, and running several processes.

use std::fs;

use serde_json::json;

use crate::stand_in::{Bot, Discord, User, WATCHED};
use crate::{PENDING, assert_says, begin, people, stored_moves, times_said, two_playing};

#[tokio::test]
async fn a_backup_of_the_running_bot_is_restored_elsewhere() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    anna.play("c5>c6").await;
    assert!(bot.beside(&["backup", "min 'kopia'.db"]).status.success());
    bjorn.play("g13>g12").await;
    for (out, words) in [
        ("min 'kopia'.db", "already exists"),
        ("kinaschack.db", "already exists"),
        ("no/where.db", "folder"),
    ] {
        assert!(String::from_utf8(bot.beside(&["backup", out]).stderr).unwrap().contains(words));
    }
    bot.stop().await;

    let mut restored = Bot::new(&discord, &[]);
    assert!(
        String::from_utf8(restored.beside(&["backup", "x"]).stderr)
            .unwrap()
            .contains("no database")
    );
    fs::copy(bot.path("min 'kopia'.db"), restored.path("kinaschack.db")).unwrap();
    restored.restart().await;
    bjorn.play("e13>e12").await;
    assert_eq!(stored_moves(&anna).await, ["c5>c6", "e13>e12"]);
}

#[cfg(unix)]
#[tokio::test]
async fn the_database_its_side_files_and_its_copies_are_for_their_owner_alone() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    let files =
        ["", "-wal", "-shm", "-lock"].map(|ending| bot.path(&format!("kinaschack.db{ending}")));
    let mode = |path: &_| fs::metadata(path).unwrap().mode() & 0o777;
    assert_eq!(files.each_ref().map(mode), [0o600; 4]);

    // As earlier versions left them.
    bot.kill();
    for file in &files {
        fs::set_permissions(file, fs::Permissions::from_mode(0o644)).unwrap();
    }
    bot.restart().await;
    assert_eq!(files.each_ref().map(mode), [0o600; 4]);

    // Only root can give the folder away. Its copy is then that user's, as a restore needs.
    fs::create_dir(bot.path("theirs")).unwrap();
    let _ = chown(bot.path("theirs"), Some(65532), Some(65532));
    assert!(bot.beside(&["backup", "theirs/copy.db"]).status.success());
    let [folder, copy] = ["theirs", "theirs/copy.db"].map(|it| fs::metadata(bot.path(it)).unwrap());
    assert_eq!((copy.mode() & 0o777, copy.uid()), (0o600, folder.uid()));
}

#[tokio::test]
async fn health_metrics_and_the_log_show_what_goes_on() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[WATCHED]).await;
    let address = bot.health_address();
    let [anna, _] = two_playing(&discord, 10).await;
    anna.play("c5>c6").await;
    assert_eq!(bot.health().stdout, b"gateway: ok\ndatabase: ok\n");
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let get = async |path| client.get(format!("http://{address}/{path}")).send().await.unwrap();
    let metrics = get("metrics").await.text().await.unwrap();
    assert!(
        metrics.contains("\nkinaschack_live_games 1\n")
            && metrics.contains("\nkinaschack_interactions_total 3\n")
    );
    let log = bot.log();
    let story: Vec<&str> = log.lines().filter(|line| line.contains("game=1 ")).collect();
    assert!(story.len() == 3 && story[2].ends_with("events=\"c5>c6\"") && !log.contains("Anna"));

    discord.world().hang_up(4000, true);
    while get("healthz").await.status() != 503 {
        assert_eq!(discord.world().identifies, 1, "it was never seen to be down");
    }
    bot.stop().await;
    assert_eq!(bot.health().status.code(), Some(1));
}

#[tokio::test]
async fn two_processes_serve_their_own_shards_from_copies_of_one_database() {
    let discord = Discord::start().await;
    let servers = [3 << 22, 4 << 22, 5 << 22];
    discord.world().guilds = servers.into();
    let pairs = [0, 1, 2].map(|shard| {
        people(&discord, 10 + shard as u64).map(|mut user: User| {
            user.guild = Some(servers[shard]);
            user
        })
    });
    let mut single = Bot::start(&discord, &[]).await;
    for [anna, bjorn] in &pairs {
        begin(&[anna, bjorn], json!({})).await;
    }
    single.stop().await;
    single.sql(crate::TELL_ALL_AGAIN).await;

    let mut bots = ["0-1/3", "2-2/3"].map(|shards| Bot::new(&discord, &[("SHARDS", shards)]));
    for bot in &mut bots {
        fs::copy(single.path("kinaschack.db"), bot.path("kinaschack.db")).unwrap();
        bot.spawn();
    }
    bots[0].until_stored(PENDING, &[1]).await;
    bots[1].until_stored(PENDING, &[2]).await;
    for [anna, _] in &pairs {
        assert_says(&anna.play("c5>c6").await, "Din tur");
        assert_eq!(
            times_said(&discord, anna.channel, "Partiet börjar!"),
            2,
            "one process told it again"
        );
    }
    let moved = "SELECT channel_id FROM games JOIN events ON id = game_id WHERE seq = 2 ORDER BY 1";
    assert_eq!((bots[0].sql(moved).await, bots[1].sql(moved).await), (vec![10, 11], vec![12]));
    assert_eq!(discord.world().sessions.len(), 3);
}

#[tokio::test]
async fn a_result_has_discords_date_when_the_machines_is_wrong() {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, &[("WAITS", crate::BRISK), ("TRUSTS_DATE", "1")]);
    let began = kinaschack_core::game::WallTime::now().0;
    bot.restart_on(began / 86_400 + 400).await;
    bot.until_logged("connected").await;
    let [anna] = people(&discord, 10);
    let lobby = anna.run_with("kinaschack ny", json!({"pjäser": 10})).await;
    anna.press(&lobby, "Spela mot datorn").await;
    bot.until_stored("SELECT count(*) FROM runs WHERE abs(until - unixepoch()) < 600", &[1]).await;
    crate::resign(&anna).await;
    bot.until_stored("SELECT abs(at - unixepoch()) < 600 FROM ledger", &[1]).await;
}
