//! Tournaments from the entry to the winner.

use std::time::Duration;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::stand_in::{Bot, Discord, GUILD, Posted, USUAL_PERMISSIONS, User};
use crate::{PENDING, assert_refused, assert_says, resign, thread, times_said, two_playing};

const LIVE: &str = "SELECT count(*) FROM tournaments WHERE is_live";
/// The tables that are playing, and have heard all so far.
const TOLD: &str = "SELECT channel_id FROM games WHERE phase = 'playing' AND channel_id
    AND id NOT IN (SELECT game_id FROM outbox WHERE game_id)";

fn entrant(discord: &Discord, id: u64) -> User<'_> {
    discord.user(id, &format!("Spelare{id}"), 10)
}

/// The organiser does not play. Returns the entry.
async fn fill(discord: &Discord, entrants: u64, mut options: Value) -> Posted {
    options["namn"] = json!("Höstcupen");
    let entry = entrant(discord, 99).run_with("turnering ny", options).await;
    for id in 1..=entrants {
        entrant(discord, id).press(&entry, "Anmäl mig").await;
    }
    entry
}

async fn start(discord: &Discord, entrants: u64, options: Value) {
    entrant(discord, 99).tap(&fill(discord, entrants, options).await, "Starta");
    discord.posted(10, "rond 1 av").await;
}

/// Those whom a table's first message pinged, the highest id first.
fn seated(first: &Posted) -> Vec<u64> {
    let mut ids: Vec<u64> = first.pinged.iter().map(|id| id.parse().unwrap()).collect();
    ids.sort_unstable_by(|one, other| other.cmp(one));
    ids.dedup();
    ids
}

/// At every table the highest id gives up, until the lowest has won. The bot is killed after each.
async fn play_with_kills(entrants: u64, options: Value, rounds: usize, tables: usize) {
    let (discord, mut rng) = (Discord::start().await, Rng::with_seed(entrants));
    let mut bot = Bot::timed(&discord, crate::BRISK).await;
    discord.world().drops_uploads = true;
    start(&discord, entrants, options).await;
    bot.until_stored("SELECT count(*) FROM outbox WHERE tournament_id", &[0]).await;
    for kills in 0..200 {
        // Ever longer, so that a slow machine gets somewhere between two kills too.
        tokio::time::sleep(Duration::from_millis(rng.u64(..400 + 20 * kills))).await;
        bot.kill();
        bot.restart().await;
        if bot.sql(LIVE).await == [0] {
            break;
        }
        for id in bot.sql(TOLD).await {
            let Some(first) = discord.world().public(id as u64).into_iter().next() else {
                continue;
            };
            for user in seated(&first) {
                let user = entrant(&discord, user).in_thread(id as u64);
                let question = user.run("kinaschack ge-upp").await;
                if !question.buttons.is_empty() {
                    user.tap(&question, "Ge upp");
                    break;
                }
            }
        }
    }
    let result = discord.posted(10, "vinner **Höstcupen**").await;
    assert_says(&result, "🏆 **Spelare1** vinner");
    assert_eq!(result.files.len(), 1);
    bot.until_stored("SELECT count(*) FROM outbox", &[0]).await;
    assert_eq!(bot.sql("SELECT count(*) FROM games").await, [tables as i64]);
    assert_eq!(times_said(&discord, 10, "vinner **Höstcupen**"), 1);
    for round in 1..=rounds {
        let is_final = round == rounds && times_said(&discord, 10, "Cup · ") > 0;
        let heading =
            if is_final { "**, final".to_owned() } else { format!("rond {round} av {rounds}") };
        assert_eq!(times_said(&discord, 10, &heading), 1, "round {round}");
    }
    assert_eq!(discord.world().public(10).len(), 1 + rounds + tables + 1);
    assert_eq!(times_said(&discord, 10, "Partiet är slut"), tables, "each anchor has its result");
    let threads: Vec<u64> = discord.world().threads.keys().copied().collect();
    assert_eq!(threads.len(), tables);
    for id in threads {
        assert_eq!(
            ["Partiet börjar", "Partiet är slut"].map(|words| times_said(&discord, id, words)),
            [1, 1]
        );
    }
}

/// Side by side, since they mostly wait.
#[tokio::test]
async fn two_cups_and_a_series_lose_and_double_nothing_through_kills() {
    tokio::join!(
        play_with_kills(8, json!({"form": "cup"}), 3, 7),
        play_with_kills(11, json!({"form": "cup", "bord": 3}), 3, 7),
        play_with_kills(7, json!({"form": "serie"}), 7, 21),
    );
}

#[tokio::test]
async fn the_largest_field_starts_within_the_rates_while_others_play() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, crate::BRISK).await;
    let [anna, _] = two_playing(&discord, 11).await;
    let entry = fill(&discord, 64, json!({"form": "cup"})).await;
    assert_refused(&entrant(&discord, 65).press(&entry, "Anmäl mig").await, "rymmer 64");
    assert_refused(&entrant(&discord, 1).press(&entry, "Starta").await, "den som ordnar");
    assert_refused(
        &entrant(&discord, 1).run_with("turnering ny", json!({"namn": "En till"})).await,
        "redan en turnering",
    );
    discord.world().rates.bucket = (5, Duration::from_secs(1));
    entrant(&discord, 99).tap(&entry, "Starta");
    thread(&discord, 0).await;
    assert_says(&anna.play("c5>c6").await, "c5 → c6");
    assert!(discord.world().threads.len() < 32, "the move did not wait for the tables");
    for number in 0..32 {
        assert_eq!(seated(&thread(&discord, number).await.1).len(), 2);
    }
    bot.until_stored(PENDING, &[0]).await;
    assert!(discord.world().requests.iter().all(|(_, status)| *status != 429));
    assert_says(
        &entrant(&discord, 1).run("turnering visa").await,
        "och 47 till\n• **Spelare1** – kvar",
    );
}

#[tokio::test]
async fn leaving_being_forgotten_and_a_deleted_thread_stop_nobody() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, crate::BRISK).await;
    start(&discord, 6, json!({"ronder": 2})).await;
    let tables = [thread(&discord, 0).await, thread(&discord, 1).await, thread(&discord, 2).await];
    let [leaver, shy, _] =
        tables.each_ref().map(|(id, first)| entrant(&discord, seated(first)[0]).in_thread(*id));
    for name in ["tips", "kinaschack avsluta"] {
        assert_refused(&leaver.run(name).await, "inte i en turnering");
    }
    assert_eq!(leaver.run("kinaschack ge-upp").await.labels(), ["Ge upp", "Stäng"]);
    leaver.run("turnering lämna").await;
    shy.press(&shy.run("kinaschack glöm-mig").await, "Glöm mig").await;
    discord.world().delete_thread(GUILD, tables[2].0);
    discord.posted(10, "är borttagen").await;
    let (second, first) = thread(&discord, 2).await;
    crate::resign(&entrant(&discord, seated(&first)[0]).in_thread(second)).await;
    discord.posted(10, "rond 2 av 2").await;
    let stored = format!(
        "SELECT count(*) FROM entrants WHERE user_id = {} UNION ALL SELECT count(*) FROM tournaments WHERE instr(state, '{}')",
        discord.world().id_of(shy.id),
        shy.name
    );
    assert_eq!(bot.sql(sqlx::AssertSqlSafe(stored)).await, [0, 0]);

    thread(&discord, 3).await;
    assert_says(&entrant(&discord, 99).run("turnering avbryt").await, "spelas klart");
    discord.world().dispatch(Some(GUILD), "GUILD_DELETE", &json!({"id": GUILD.to_string()}));
    bot.until_stored("SELECT count(left_at) FROM servers", &[1]).await;
    bot.sql("UPDATE servers SET left_at = left_at - 31 * 86400").await;
    let kept = "SELECT count(*) FROM tournaments UNION ALL SELECT count(*) FROM entrants UNION ALL SELECT count(*) FROM games";
    bot.until_stored(kept, &[0, 0, 0]).await;
}

#[tokio::test]
async fn without_threads_the_tables_take_turns_in_the_channel() {
    let discord = Discord::start().await;
    let _bot = Bot::timed(&discord, crate::BRISK).await;
    let barred = |id| {
        let mut user = entrant(&discord, id);
        user.app_permissions = USUAL_PERMISSIONS & !(1 << 35);
        user
    };
    let entry =
        barred(1).run_with("turnering ny", json!({"namn": "Höstcupen", "form": "cup"})).await;
    assert_says(&entry, "ett i taget");
    for id in 1..=4 {
        barred(id).press(&entry, "Anmäl mig").await;
    }
    barred(1).tap(&entry, "Starta");
    for table in 0..3 {
        let starts = |world: &mut crate::stand_in::World| {
            world.public(10).into_iter().filter(|it| it.text.contains("Partiet börjar")).nth(table)
        };
        resign(&barred(seated(&discord.until("a table", starts).await)[0])).await;
    }
    discord.posted(10, "**Spelare1** vinner").await;
}
