//! Databases as released versions wrote them. Every later version must open them whole.
//!
//! A fixture is never rewritten. For a new format, write another with
//! `cargo test --test e2e write_a_fixture -- --ignored`, and name it after its last migration.

use std::fs;

use serde_json::json;
use sqlx::AssertSqlSafe;
use sqlx::migrate::Migrator;

use crate::command_line::OPENING;
use crate::games::{seat_like, vector_game};
use crate::puzzles::{AT_PAR, add_puzzles, add_puzzles_to_old_format, tap_all};
use crate::stand_in::{Bot, Discord, Fault, User};
use crate::told::TIME_IS_UP;
use crate::{
    BRISK, PENDING, assert_refused, assert_says, begin, manager, people, resign, stored_moves,
    thread, two_playing,
};

fn in_direct_message(discord: &Discord) -> User<'_> {
    let [mut anna] = people(discord, 7);
    anna.guild = None;
    anna
}

#[tokio::test]
#[ignore = "writes tests/data/new.db"]
async fn write_a_fixture() {
    let discord = Discord::with_short_ids().await;
    let bot = Bot::timed(&discord, BRISK).await;
    let [anna] = people(&discord, 1);
    anna.run_with(
        "kinaschack ny",
        json!({"färg": "gul", "datorspelare": 1, "nivå": "svår", "hopptvång": true}),
    )
    .await;

    let [anna, bjorn, cilla] = people(&discord, 2);
    begin(&[&anna, &bjorn, &cilla], json!({"betänketid": "3d", "antal-hål": 127})).await;
    anna.play("c5>c6").await;
    let (from, to) = crate::good_move_in(&bot, 2).await;
    bjorn.play(&format!("{from}>{to}")).await;
    anna.run("kinaschack ångra").await;
    cilla.run("kinaschack avsluta").await;

    let (users, (game, _)) = (people::<2>(&discord, 3), vector_game(2));
    seat_like(&game, &users).await;
    for played in game.moves() {
        users[usize::from(played.seat() != game.setup().seats[0])].play(&played.to_string()).await;
    }
    for user in two_playing(&discord, 4).await {
        user.run("kinaschack avsluta").await;
    }
    people::<1>(&discord, 5)[0].run_with("kinaschack importera", json!({"fil": OPENING})).await;

    let ([anna, bjorn], shy) = (people(&discord, 6), discord.user(99, "Hemlig", 6));
    begin(&[&anna, &bjorn, &shy], json!({})).await;
    anna.press(&anna.run("tips").await, "Ta tips").await;
    shy.press(&shy.run("kinaschack glöm-mig").await, "Glöm mig").await;
    bjorn.tap(&bjorn.run("kinaschack ge-upp").await, "Låt datorn ta över");
    discord.posted(6, "tar över").await;

    let alone = in_direct_message(&discord);
    alone.run_with("kinaschack ny", json!({"datorspelare": 1, "antal-spelare": 2})).await;
    alone.play("c5>c6").await;
    discord.posted(7, "**Datorn**: ").await;
    alone.run("kinaschack ångra").await;

    two_playing(&discord, 8).await;
    bot.sql(AssertSqlSafe(TIME_IS_UP.replace("channel_id = 10", "channel_id = 8"))).await;
    discord.posted(8, "Tiden är ute").await;

    let [anna, bjorn, cilla] = people(&discord, 11);
    let entry = anna.run_with("turnering ny", json!({"namn": "Vårcupen", "form": "cup"})).await;
    for user in [&anna, &bjorn, &cilla] {
        user.press(&entry, "Anmäl mig").await;
    }
    anna.tap(&entry, "Starta");
    thread(&discord, 0).await;
    let [anna, _] = people(&discord, 12);
    anna.run_with("utmana", json!({"spelare": 2, "rankat": false})).await;
    anna.press(&anna.run("kinaschack ny").await, "Öppna i en tråd").await;
    thread(&discord, 1).await;

    let [_, bjorn] = people(&discord, 13);
    let lobby = bjorn.run_with("kinaschack ny", json!({"långhopp": true})).await;
    bjorn.press(&lobby, "Spela mot datorn").await;
    bjorn.press(&resign(&bjorn).await, "Returmatch").await;
    bot.until_stored("SELECT count(*) FROM games WHERE channel_id = 13 AND due_at", &[1]).await;

    let [anna, bjorn] = people(&discord, 14);
    add_puzzles(&bot).await;
    manager(&anna).run_with("kinaschack inställningar", json!({"pusselkanal": true})).await;
    discord.posted(14, "Dagens pussel").await;
    let solved = tap_all(&anna, &anna.run("dagens").await, AT_PAR).await;
    tap_all(&anna, &anna.press(&solved, "Ett till").await, "d7 d6").await;
    tap_all(&bjorn, &bjorn.run("dagens").await, "d7 d6").await;

    let [anna, bjorn, cilla] = people(&discord, 15);
    anna.run_with("kinaschack ny", json!({"lag": 2})).await;
    bjorn.run("kinaschack gå-med").await;
    cilla.run_with("kinaschack gå-med", json!({"gäst": "Lisa", "försprång": "stort"})).await;
    anna.run("kinaschack starta").await;
    resign(&anna).await;

    let [anna, bjorn] = two_playing(&discord, 16).await;
    bjorn.run_with("kinaschack planera", json!({"drag": "g13>g12 g12>g11"})).await;
    manager(&anna)
        .run_with("kinaschack inställningar", json!({"tidszon": "Atlantic/Reykjavik"}))
        .await;
    let options = json!({"namn": "Majcupen", "form": "cup", "partier": 3, "start": "i morgon 19"});
    let entry = anna.run_with("turnering ny", options).await;
    for user in [&anna, &bjorn] {
        user.press(&entry, "Anmäl mig").await;
    }
    let traveller = discord.user(5, "Ebba", 17);
    begin(&[&traveller, &discord.user(1, "Anna", 17)], json!({})).await;
    traveller.play("c5>c6").await;
    discord.user(1, "Anna", 17).play("g13>g12").await;
    traveller.run_with("kinaschack paus", json!({"dagar": 9})).await;
    discord.posted(17, "har paus").await;

    let moderator = manager(&discord.user(1, "Anna", 18));
    moderator.run_with("moderera stryk", json!({"parti": "3"})).await;
    moderator.run_with("moderera stäng-av", json!({"spelare": 6})).await;
    bot.until_stored("SELECT count(*) FROM recounts", &[0]).await;

    let [anna, _] = two_playing(&discord, 9).await;
    manager(&anna)
        .run_with("kinaschack inställningar", json!({"städa": false, "pjäser": 10}))
        .await;
    discord.user(4, "David", 9).run_with("kinaschack språk", json!({"språk": "en"})).await;
    bot.until_stored(PENDING, &[0]).await;
    discord.fail("/callback", Fault::Hang, 1);
    anna.send_move("c5>c6");
    bot.until_stored(PENDING, &[1]).await;
    assert!(
        bot.beside(&["backup", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/new.db")])
            .status
            .success()
    );
}

#[tokio::test]
#[ignore = "writes tests/data/new-waiting.db"]
async fn write_a_fixture_with_games_that_wait() {
    let discord = Discord::with_short_ids().await;
    let bot = Bot::start(&discord, &[]).await;
    let cup = async |users: &[User<'_>; 4]| {
        let entry =
            users[0].run_with("turnering ny", json!({"namn": "Vårcupen", "form": "cup"})).await;
        for user in users {
            user.press(&entry, "Anmäl mig").await;
        }
        users[0].tap(&entry, "Starta");
    };
    let [anna] = people(&discord, 10);
    manager(&anna).run_with("kinaschack inställningar", json!({"pjäser": 10})).await;

    // Without threads, one table plays in the channel and the other is in line.
    cup(&people(&discord, 10).map(|mut user: User<'_>| {
        user.app_permissions &= !(1 << 35);
        user
    }))
    .await;
    discord.posted(10, "Partiet börjar").await;

    // A semi-final is over, and the other is under way in its thread.
    cup(&people(&discord, 11)).await;
    for number in 0..2 {
        let (id, first) = thread(&discord, number).await;
        let opener = first.pinged.last().unwrap().parse::<usize>().unwrap() - 1;
        let opener = people::<4>(&discord, 11)[opener].in_thread(id);
        if number == 0 {
            resign(&opener).await
        } else {
            opener.play("d4>d5").await
        };
    }
    bot.until_stored(PENDING, &[0]).await;

    // Both tables of a cup, and a challenge, wait for their threads.
    discord.fail("/threads", Fault::Refuse(500, 0), 999);
    cup(&people(&discord, 12)).await;
    let [anna, _] = two_playing(&discord, 13).await;
    anna.press(&anna.run_with("utmana", json!({"spelare": 2})).await, "Öppna i en tråd").await;
    bot.until_stored("SELECT count(*) FROM games WHERE channel_id ISNULL AND anchor_id", &[3])
        .await;
    let copy = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/new-waiting.db");
    assert!(bot.beside(&["backup", copy]).status.success());
}

#[tokio::test]
async fn format_3_opens_whole() {
    let discord = Discord::with_short_ids().await;
    let mut bot = Bot::new(&discord, &[]);
    fs::write(bot.path("kinaschack.db"), include_bytes!("../data/format-3.db")).unwrap();
    bot.restart().await;
    let at = |channel| people::<4>(&discord, channel);
    let board = discord.posted(9, "c5 → c6").await;
    let press = async |user: &User<'_>, id| user.tap_id(&board, id).reply().await;

    assert_says(
        &press(&at(1)[0], "1:0:start").await,
        "🟡\u{a0}**Anna** → ⚪\u{a0}**Datorn**\nRegler: 15 pjäser · hopptvång · datornivå svår",
    );
    assert_says(&at(2)[0].run("bräde").await, "127 hål · 3 dygn per drag");
    assert_says(&at(2)[0].run("kinaschack avsluta").await, "2 av 3");
    assert_says(&at(2)[0].run("kinaschack ångra").await, "** ångrar ");
    let finished: Vec<String> = vector_game(2).0.moves().map(ToString::to_string).collect();
    assert_eq!(stored_moves(&at(3)[0]).await, finished);
    assert_says(&at(3)[0].run("topplista").await, "rating 1027 · 1 parti, 1 vinst");

    assert_eq!(bot.sql("SELECT sum(half_points) FROM scores").await, [4], "its month and its year");
    let elsewhere = &at(20)[0];
    assert_eq!(elsewhere.completions("kinaschack analys", "parti", "").await[1].1, "3");
    assert_eq!(
        elsewhere.run_with("kinaschack exportera", json!({"parti": "3"})).await.files.len(),
        1
    );
    assert_says(&elsewhere.run_with("topplista", json!({"spelare": 1})).await, "parti 3: ");
    assert_says(&at(4)[0].run("bräde").await, "avbrutet");
    assert_says(&press(&at(5)[1], "5:2:sit:N").await, "Partiet börjar");
    assert_eq!(stored_moves(&at(5)[0]).await, ["d4>d5", "f14>f13"]);
    let standings = at(6)[0].run("ställning").await;
    assert_says(&standings, "**Datorn för Björn**");
    assert_says(&standings, "**Vit** – gav upp");
    assert_says(&press(&in_direct_message(&discord), "7:4:go:c5:c6").await, "c5 → c6");
    at(8)[1].tap(&press(&at(8)[1], "8:1:drop").await, "Ta bort");
    discord.posted(8, "tas bort").await;
    assert_refused(&at(9)[3].play("a1>a2").await, "You are not");
    assert_says(
        &manager(&at(9)[0]).run("kinaschack inställningar").await,
        "står kvar\nEgen tråd: när kanalen är upptagen\nNya partier: 10 pjäser",
    );
}

#[tokio::test]
async fn format_7_opens_whole() {
    let discord = Discord::with_short_ids().await;
    let mut bot = Bot::new(&discord, &[]);
    fs::copy(data("format-7.db"), bot.path("kinaschack.db")).unwrap();
    bot.restart().await;
    let at = |channel| people::<3>(&discord, channel);
    discord.posted(9, "c5 → c6").await;
    for id in bot.sql("SELECT channel_id FROM games WHERE channel_id").await {
        let mut anna = discord.user(1, "Anna", id as u64);
        anna.guild.take_if(|_| id == 7);
        assert!(!anna.run("bräde").await.private, "channel {id}");
    }
    at(2)[1].tap_id(&at(2)[1].run("bräde").await, "2:3:yes:S");
    discord.posted(2, "** ångrar ").await;
    assert_says(&at(3)[0].run("bräde").await, "Ny rating");
    assert_says(&at(3)[0].run_with("topplista", json!({"spelare": 2})).await, "parti 3: ");
    assert_says(&at(12)[1].run("kinaschack gå-med").await, "orankat");

    assert_says(&at(11)[0].run("turnering visa").await, "**Vårcupen**, rond 1 av 2");
    let seated = "SELECT channel_id FROM games WHERE tournament_id UNION ALL
        SELECT user_id FROM seats JOIN games ON id = game_id WHERE tournament_id";
    let [table, player, _] = bot.sql(seated).await[..] else { panic!("one table of two") };
    resign(&at(11)[player as usize - 1].in_thread(table as u64)).await;
    discord.posted(11, "**Vårcupen**, final").await;
    play_cups_out(&discord, &bot, &[11]).await;
}

#[tokio::test]
async fn formats_8_and_9_open_whole() {
    tokio::join!(opens_with_puzzles("format-8.db"), opens_with_puzzles("format-9.db"));
}

#[tokio::test]
async fn format_11_opens_whole() {
    let discord = Discord::with_short_ids().await;
    let mut bot = Bot::new(&discord, &[]);
    fs::copy(data("format-11.db"), bot.path("kinaschack.db")).unwrap();
    let family = async {
        bot.restart().await;
        let [_, _, cilla] = people(&discord, 15);
        let standings = cilla.run("ställning").await;
        for words in [
            "🔴🔵\u{a0}**Cilla**",
            "⚫\u{a0}**Björn** och 🟢\u{a0}**Lisa**",
            "stort försprång för 🟢",
        ] {
            assert_says(&standings, words);
        }
        assert_says(&cilla.play("d4>d5").await, "Din tur, ⚫\u{a0}<@2>");
    };
    tokio::join!(family, opens_with_puzzles("format-11.db"));
}

#[tokio::test]
async fn what_format_11_stored_counts_in_the_profiles() {
    let discord = Discord::with_short_ids().await;
    let mut bot = Bot::new(&discord, &[]);
    fs::copy(data("format-11.db"), bot.path("kinaschack.db")).unwrap();
    let round = json!([{"tables": [{"entrants": [0, 1], "game": 3, "places": [2, 1], "ranking": [1, 0], "going-on": [1]}], "quota": 1}]);
    bot.sql(AssertSqlSafe(format!(
        "UPDATE tournaments SET is_live = 0,
             state = json_remove(json_set(state, '$.phase', 'finished', '$.rounds', json('{round}')), '$.entrants[2]');
         UPDATE events SET at = unixepoch('2025-03-09') WHERE game_id = 3"
    )))
    .await;
    bot.restart().await;

    let [anna] = people(&discord, 20);
    let profile = anna.run_with("topplista", json!({"spelare": 2})).await;
    assert!(!profile.text.contains("titel"), "a cup of two gives none");
    assert_eq!(bot.sql("SELECT user_id FROM podiums JOIN careers ON id = career_id").await, [2]);
    assert_says(&profile, "mars 2025");
    assert_says(
        &anna.run_with("topplista", json!({"spelare": 1})).await,
        "1 löst pussel, varav 1 på par",
    );
    let (shown, value) = anna.completions("turnering visa", "turnering", "vår").await.remove(0);
    assert!(shown.starts_with("#1 · 2027-01-18") && shown.ends_with(" · Vårcupen"), "{shown}");
    assert_says(
        &anna.run_with("turnering visa", json!({"turnering": value})).await,
        "**Björn** vinner",
    );
}

#[tokio::test]
async fn formats_13_and_25_open_whole() {
    tokio::join!(opens_with_plans("format-13.db"), opens_with_plans("format-25.db"));
}

#[tokio::test]
async fn what_a_moderator_did_in_format_25_holds() {
    let discord = Discord::with_short_ids().await;
    let mut bot = Bot::new(&discord, &[]);
    fs::copy(data("format-25.db"), bot.path("kinaschack.db")).unwrap();
    bot.restart().await;
    assert_refused(&discord.user(6, "Frej", 20).run("kinaschack ny").await, "avstängd");
    let moderator = manager(&discord.user(1, "Anna", 20));
    assert_says(&moderator.run("topplista").await, "är tom");
    moderator.run_with("moderera återställ", json!({"parti": "3"})).await;
    bot.until_stored("SELECT count(*) FROM recounts", &[0]).await;
    assert_says(&moderator.run("topplista").await, "rating 1027");
}

async fn opens_with_plans(fixture: &str) {
    let discord = Discord::with_short_ids().await;
    let mut bot = Bot::new(&discord, &[]);
    fs::copy(data(fixture), bot.path("kinaschack.db")).unwrap();
    let planned = async {
        let start = "UPDATE tournaments SET starts_at = unixepoch(), state = json_set(state, '$.plan.\"starts-at\"', unixepoch())
            WHERE starts_at";
        bot.sql(start).await;
        bot.restart().await;
        let [anna, bjorn] = people(&discord, 16);
        assert_eq!(
            bjorn.completions("kinaschack planera", "drag", "g11-g10").await[0].1,
            "g11>g10"
        );
        assert_says(&anna.play("c5>c6").await, "g13 → g12");
        assert_says(&manager(&anna).run("kinaschack inställningar").await, "Atlantic/Reykjavik");
        discord.posted(16, "Majcupen, final, parti 1").await;
        assert_says(&discord.user(5, "Ebba", 17).run("bräde").await, "Paus till");
    };
    tokio::join!(planned, opens_with_puzzles(fixture));
}

#[tokio::test]
async fn one_who_had_passed_the_old_top_rung_stays_on_it() {
    let discord = Discord::with_short_ids().await;
    let mut bot = Bot::new(&discord, &[]);
    fs::copy(data("format-8.db"), bot.path("kinaschack.db")).unwrap();
    bot.sql("UPDATE climbs SET height = 23").await;
    bot.restart().await;
    let [_, bjorn] = people(&discord, 20);
    let lobby = bjorn.run("kinaschack ny").await;
    assert_says(&bjorn.press(&lobby, "Spela mot datorn").await, "21 av 23");
}

pub fn data(name: &str) -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

async fn opens_with_puzzles(fixture: &str) {
    let discord = Discord::with_short_ids().await;
    let mut bot = Bot::new(&discord, &[("WAITS", BRISK)]);
    fs::copy(data(fixture), bot.path("kinaschack.db")).unwrap();
    // So that the test does not wait for the engine to make today's.
    if bot.sql("SELECT max(version) FROM _sqlx_migrations").await[0] < 20 {
        add_puzzles_to_old_format(&bot).await;
    } else {
        add_puzzles(&bot).await;
    }
    bot.restart().await;
    discord.posted(9, "c5 → c6").await;

    let [_, bjorn] = people(&discord, 13);
    assert_says(&bjorn.run("bräde").await, "långhopp · datornivå anpassad");
    assert_says(&resign(&bjorn).await, "**Björn**");
    assert_eq!(bot.sql("SELECT games FROM climbs").await, [2]);

    let [anna, bjorn] = people(&discord, 14);
    assert_says(&manager(&anna).run("kinaschack inställningar").await, "till den här kanalen");
    let (day, any) = (bot.sql("SELECT day FROM solves").await[0], anna.run("hjälp").await);
    let press = async |user: &User<'_>, id: String| user.tap_id(&any, &id).reply().await;
    assert_says(&press(&anna, "-1:1:puzzle:go:d6:d4".into()).await, "Drag 2: d6 → d4");
    assert_says(&press(&bjorn, format!("{day}:1:puzzle-undo")).await, "Få hem alla");
    press(&anna, format!("{day}:3:share")).await;
    discord.posted(14, "på 3 drag, precis på par").await;
}

/// Ends each table of the cups in these channels by a move and a resignation, until all have winners.
async fn play_cups_out(discord: &Discord, bot: &Bot<'_>, channels: &[u64]) {
    let tables = "SELECT channel_id FROM games WHERE tournament_id AND phase = 'playing' AND place_state = 'open'
        AND id NOT IN (SELECT game_id FROM outbox WHERE game_id)";
    while bot.sql("SELECT count(*) FROM tournaments WHERE is_live").await != [0] {
        for channel in bot.sql(tables).await.into_iter().map(|id| id as u64) {
            let mut users = people::<4>(discord, channel);
            users.iter_mut().for_each(|user| user.in_thread = !channels.contains(&channel));
            let (from, to) = crate::good_move_in(bot, channel).await;
            for user in &users {
                if !user.play(&format!("{from}>{to}")).await.private {
                    assert_says(&resign(user).await, "Partiet är slut");
                    break;
                }
            }
        }
    }
    for &channel in channels {
        discord.posted(channel, "vinner **Vårcupen**").await;
    }
}

#[tokio::test]
async fn tournaments_and_waiting_games_of_formats_8_and_9_are_played_to_their_ends() {
    tokio::join!(is_played_out("format-8-waiting.db"), is_played_out("format-9-waiting.db"));
}

async fn is_played_out(fixture: &str) {
    let discord = Discord::with_short_ids().await;
    let mut bot = Bot::new(&discord, &[("WAITS", BRISK)]);
    fs::copy(data(fixture), bot.path("kinaschack.db")).unwrap();
    for channel in [11, 12, 13] {
        let anchors =
            format!("SELECT anchor_id FROM games WHERE parent_id = {channel} AND anchor_id");
        for anchor in bot.sql(AssertSqlSafe(anchors)).await {
            discord.world().recall(channel, anchor as u64);
        }
    }
    bot.restart().await;

    let anchor = "SELECT anchor_id FROM games WHERE parent_id = 13 AND anchor_id";
    bot.until_stored("SELECT count(anchor_id) FROM games WHERE parent_id = 13", &[1]).await;
    let thread = bot.sql(anchor).await[0] as u64;
    let challenge = discord.posted(thread, "utmanar").await;
    let bjorn = people::<2>(&discord, 13)[1].in_thread(thread);
    assert_says(&bjorn.press(&challenge, "Anta").await, "Partiet börjar");
    assert_says(&resign(&bjorn).await, "🥇 1\\. 🔴\u{a0}**Anna**");

    play_cups_out(&discord, &bot, &[10, 11, 12]).await;
    let games = "SELECT count(*) FROM games WHERE phase = 'finished' AND instr(setup, 'Pieces \"10\"') GROUP BY tournament_id";
    assert_eq!(bot.sql(games).await, [1, 3, 3, 3]);
}

#[tokio::test]
async fn a_game_in_the_first_format_is_migrated() {
    let discord = Discord::with_short_ids().await;
    let mut bot = Bot::new(&discord, &[]);
    fs::write(bot.path("0001_games.sql"), include_str!("../../migrations/0001_games.sql")).unwrap();
    Migrator::new(bot.folder.path()).await.unwrap().run(&mut bot.database().await).await.unwrap();
    bot.sql(
        r#"INSERT INTO games VALUES (1, 10, 8 << 22, 'playing',
            '{"players": [{"user": 1, "point": "S"}, {"user": 2, "point": "N"}]}', '[Seats "S N"]');
        INSERT INTO events VALUES (1, 1, 'start', 0), (1, 2, 'c5>c6', 0)"#,
    )
    .await;
    bot.restart().await;
    let [_, bjorn, cilla] = people(&discord, 10);
    assert_refused(&cilla.run("kinaschack ny").await, "pågår redan");
    assert_eq!(bjorn.play("g13>g12").await.pinged, ["1"]);
    assert_eq!(bot.sql("SELECT user_id FROM seats ORDER BY 1").await, [1, 2]);
}

#[tokio::test]
async fn a_series_under_way_keeps_its_rounds_and_the_worth_of_its_byes() {
    let discord = Discord::with_short_ids().await;
    let mut bot = Bot::new(&discord, &[]);
    fs::copy(data("format-13.db"), bot.path("kinaschack.db")).unwrap();
    let entrant = |id: u64| json!({"person": {"id": id, "name": format!("P{id}")}, "lot": id});
    let table =
        |first: u64| json!({"entrants": [first, first + 1], "game": 900 + first, "places": [1, 2]});
    let series = json!({
        "plan": {"name": "Serien", "format": {"series": {"rounds": null}}, "table-size": 2, "seconds-per-move": 86_400},
        "phase": "playing", "organiser": null, "random-seed": 1, "opened-at": 1, "entry-changed-at": 1,
        "entrants": Vec::from_iter((1..=9).map(entrant)),
        "rounds": [{"tables": ([1, 3, 5, 7].map(table)), "byes": [0]}, {"tables": [{"entrants": [0, 1], "game": 999}]}],
    });
    let insert = format!(
        "INSERT INTO tournaments (channel_id, guild_id, is_live, has_threads, state) SELECT 30, guild_id, 1, 1, '{series}' FROM tournaments LIMIT 1"
    );
    bot.sql(AssertSqlSafe(insert)).await;
    bot.restart().await;
    let standings = people::<1>(&discord, 30)[0].run("turnering visa").await;
    assert_says(&standings, "rond 2 av 9");
    assert_says(&standings, "**P1** – ½ p");
}
