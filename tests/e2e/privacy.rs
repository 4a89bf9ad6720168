//! The privacy policy is true to the code.

use std::collections::BTreeSet;

use serde_json::json;
use sqlx::{AssertSqlSafe, query_as, query_scalar};

use crate::stand_in::{Bot, DAY, Discord, GUILD, User};
use crate::{BRISK, assert_refused, assert_says, begin, people, resign};

const POLICY: &str = include_str!("../../docs/privacy.md");
const SHY: u64 = 987_654_321_012;

/// The rows of the policy's list of tables: each table, and its columns with a person's id or name.
fn listed_tables() -> Vec<(&'static str, Vec<&'static str>)> {
    let names = |cell: &'static str| cell.split('`').skip(1).step_by(2);
    let rows = POLICY.lines().filter(|line| line.starts_with("| `"));
    let cells = rows.map(|row| row.split('|').collect::<Vec<_>>());
    cells.flat_map(|it| names(it[1]).map(move |table| (table, names(it[2]).collect()))).collect()
}

/// Every column of the database, as `table.column`, and whether it has the person's id or name.
async fn columns(bot: &Bot<'_>) -> Vec<(String, bool)> {
    let (mut database, mut found) = (bot.database().await, Vec::new());
    let all = query_as(
        "SELECT tables.name, columns.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
         WHERE tables.type = 'table' AND tables.name NOT IN ('sqlite_sequence', '_sqlx_migrations')",
    );
    let all: Vec<(String, String)> = all.fetch_all(&mut database).await.unwrap();
    for (table, column) in all {
        let has = format!(
            "SELECT count(*) > 0 FROM {table} WHERE instr(\"{column}\", '{SHY}') OR instr(\"{column}\", 'Hemligson')"
        );
        let has = query_scalar(AssertSqlSafe(has)).fetch_one(&mut database).await.unwrap();
        found.push((format!("{table}.{column}"), has));
    }
    found
}

/// Whatever stores something about a person belongs here.
async fn use_everything(discord: &Discord, bot: &Bot<'_>) {
    let shy = |channel| discord.user(SHY, "Hemligson", channel);
    let [anna] = people(discord, 10);
    shy(10).run_with("kinaschack språk", json!({"språk": "sv"})).await;

    let ((game, _), users) = (crate::games::vector_game(2), [shy(10), anna]);
    crate::games::seat_like(&game, &users).await;
    for played in game.moves() {
        users[usize::from(played.seat() != game.setup().seats[0])].play(&played.to_string()).await;
    }

    shy(11).press(&shy(11).run("kinaschack ny").await, "Spela mot datorn").await;
    resign(&shy(11)).await;
    shy(11).run_with("kinaschack paus", json!({"dagar": 2})).await;

    shy(12)
        .press(&shy(12).run_with("turnering ny", json!({"namn": "Cupen"})).await, "Anmäl mig")
        .await;

    let record = crate::analysis::TWO_SLIPS.replace("Åsa", "Hemligson");
    shy(12)
        .press(&shy(12).run_with("kinaschack importera", json!({"fil": record})).await, "Analys")
        .await;
    let unfinished = "[Seats \"S NW NE\"]\n[S \"Hemligson\"]\n[NW \"Hemligson\"]\nresign:NW";
    assert_says(
        &shy(14).run_with("kinaschack importera", json!({"fil": unfinished})).await,
        "**Hemligson** och",
    );
    let imported_by_another = discord.user(2, "Björn", 15);
    for record in [unfinished, &record] {
        imported_by_another.run_with("kinaschack importera", json!({"fil": record})).await;
    }
    // Where the bot cannot post, a moderator's deed waits for the next answer.
    bot.sql(AssertSqlSafe(format!(
        "INSERT INTO outbox (state, channel_id, id, guild_id, subject, notice, done_by)
         VALUES ('held', 16, 1, {GUILD}, 'deed', json_object('admitted', {SHY}), json_object('id', {SHY}, 'name', 'Hemligson'))"
    )))
    .await;
    crate::puzzles::add_puzzles(bot).await;
    let solved =
        crate::puzzles::tap_all(&shy(13), &shy(13).run("dagens").await, crate::puzzles::AT_PAR)
            .await;
    let shared = shy(13).press(&solved, "Dela").await;
    crate::puzzles::tap_all(&shy(13), &shy(13).press(&shared, "Ett till").await, "d7 d6").await;
}

#[tokio::test]
async fn the_policy_names_every_place_that_holds_a_person_and_forgetting_empties_them() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, BRISK).await;
    use_everything(&discord, &bot).await;

    let (stored, listed) = (columns(&bot).await, listed_tables());
    let tables: BTreeSet<&str> = stored.iter().map(|it| it.0.split_once('.').unwrap().0).collect();
    assert_eq!(tables, listed.iter().map(|it| it.0).collect(), "the policy lists every table");

    // A column that is named for a person counts, also if nothing above has filled it.
    let is_named = |column: &str| {
        column.split(['.', '_']).any(|word| ["user", "person", "name"].contains(&word))
    };
    let personal =
        stored.iter().filter(|(column, has)| *has || is_named(column)).map(|it| it.0.clone());
    let in_policy =
        listed.iter().flat_map(|(table, all)| all.iter().map(move |it| format!("{table}.{it}")));
    let (personal, in_policy) = (BTreeSet::from_iter(personal), BTreeSet::from_iter(in_policy));
    assert_eq!(personal, in_policy);
    let unused: Vec<_> =
        stored.iter().filter(|(column, has)| !has && personal.contains(column)).collect();
    assert!(unused.is_empty(), "forgetting is not tried on {unused:?}");

    let shy = discord.user(SHY, "Hemligson", 10);
    shy.press(&shy.run("kinaschack glöm-mig").await, "Glöm mig").await;
    let left: Vec<_> = columns(&bot).await.into_iter().filter(|it| it.1).collect();
    assert_eq!(left, []);
}

#[tokio::test]
async fn the_help_leads_to_what_is_stored_and_to_the_host() {
    let discord = Discord::start().await;
    let host = [
        ("PRIVACY_URL", "https://example.org/a_b"),
        ("CONTACT", "@everyone *x*"),
        ("KEEP_DAYS", "90"),
    ];
    for settings in [&[][..], &host] {
        let _bot = Bot::start(&discord, settings).await;
        let [anna] = people(&discord, 10);
        let page = anna.press(&anna.run("hjälp").await, "Integritet").await;
        assert_refused(&page, "</kinaschack glöm-mig:");
        for words in ["Kontakt: @\u{200b}everyone \\*x\\*", "efter 90 dagar"] {
            assert_eq!(page.text.contains(words), !settings.is_empty(), "{}", page.text);
        }
        let policy = ("Integritetspolicy".to_owned(), "https://example.org/a_b".to_owned());
        assert_eq!(page.links.contains(&policy), !settings.is_empty());
    }
}

#[tokio::test]
async fn the_portals_privacy_policy_is_linked_unless_the_host_sets_another() {
    let discord = Discord::start().await;
    discord.world().application["privacy_policy_url"] = json!("https://example.org/portal");
    for (own, linked) in [("", "/portal"), ("https://example.org/own", "/own")] {
        let _bot = Bot::start(&discord, &[("PRIVACY_URL", own)]).await;
        let [anna] = people(&discord, 10);
        let page = anna.press(&anna.run("hjälp").await, "Integritet").await;
        assert!(page.links[0].1.ends_with(linked), "{:?}", page.links);
    }
}

#[tokio::test]
async fn finished_games_outside_servers_are_deleted_only_if_the_host_says_when() {
    let discord = Discord::start().await;
    let mut bot = Bot::timed(&discord, BRISK).await;
    let at = |channel, guild: Option<u64>| {
        people(&discord, channel).map(|mut user: User| {
            (user.guild, user.guest) = (guild, guild.is_none());
            user
        })
    };
    for (channel, guild, ends) in
        [(10, None, true), (11, None, false), (12, Some(GUILD), true), (13, None, true)]
    {
        if channel == 13 {
            bot.restart_on(DAY + 1).await;
        }
        let [anna, bjorn] = at(channel, guild);
        begin(&[&anna, &bjorn], json!({})).await;
        if ends {
            resign(&bjorn).await;
        }
    }
    let kept = "SELECT channel_id FROM games ORDER BY 1";
    bot.restart_on(DAY + 2).await;
    assert_says(&at(10, None)[0].run("bräde").await, "Partiet är slut");
    assert_eq!(bot.sql(kept).await, [10, 11, 12, 13]);

    bot.settings.push(("KEEP_DAYS", "2".into()));
    // A date that is a year off counts as one more day.
    bot.restart_on(DAY + 365).await;
    bot.until_stored(kept, &[11, 12, 13]).await;
    assert_eq!(bot.sql("SELECT count(*) FROM events WHERE game_id = 1").await, [0]);
    bot.restart_on(DAY + 2).await;
    assert_says(&at(13, None)[0].run("bräde").await, "Partiet är slut");
}
