//! `/dagens`, with a known puzzle in the database.

use serde_json::json;
use sqlx::AssertSqlSafe;
use tempfile::TempDir;

use crate::command_line::run;
use crate::stand_in::{Bot, DAY, Discord, Fault, Posted, USUAL_PERMISSIONS, User};
use crate::{
    BRISK, PENDING, assert_refused, assert_says, manager, people, stored_moves, times_said,
    two_playing,
};

pub const AT_PAR: &str = "d7 d6 d6 d4 d5 c4";
const SOLUTION: &str = "d7>d6 d6>d4 d5>c4";
const SOLVES: &str = "SELECT moves FROM solves ORDER BY user_id, day";

/// As the puzzle of `DAY`, and as the first two for practice.
pub async fn add_puzzles(bot: &Bot<'_>) {
    add_puzzles_on(bot, DAY).await;
}

/// The same in a database from before format 20.
pub async fn add_puzzles_to_old_format(bot: &Bot<'_>) {
    let tags = include_str!("../data/puzzle.kina");
    bot.sql(AssertSqlSafe(format!(
        "INSERT OR IGNORE INTO puzzles SELECT value, '{tags}', '{SOLUTION}' FROM json_each('[{DAY}, -1, -2]')"
    )))
    .await;
}

async fn add_puzzles_on(bot: &Bot<'_>, day: i64) {
    let tags = include_str!("../data/puzzle.kina");
    bot.sql(AssertSqlSafe(format!(
        "INSERT OR IGNORE INTO puzzles (kind, number, setup, solution) SELECT *, '{tags}', '{SOLUTION}'
         FROM (VALUES ('daily', {day}), ('practice', 1), ('practice', 2))"
    )))
    .await;
}

async fn start(discord: &Discord) -> Bot<'_> {
    let bot = Bot::timed(discord, BRISK).await;
    add_puzzles(&bot).await;
    bot
}

/// Returns when the bot has seen the day begin.
async fn begin_day(bot: &Bot<'_>, user: &User<'_>, day: i64) {
    add_puzzles_on(bot, day).await;
    bot.set_day(day);
    let date = kinaschack_core::calendar::Day(day).to_string();
    while !user.run_with("topplista", json!({"pussel": true})).await.text.contains(&date) {}
    // As if the bot had been running all the while, since an outage would excuse the day.
    bot.sql(AssertSqlSafe(format!("INSERT INTO runs VALUES (-{day}, 0, ({day} + 1) * 86400)")))
        .await;
}

pub async fn tap_all(user: &User<'_>, first: &Posted, labels: &str) -> Posted {
    let mut message = first.clone();
    for label in labels.split(' ') {
        message = user.press(&message, label).await;
        assert!(message.private && message.id == first.id, "{}", message.text);
    }
    message
}

async fn solve(user: &User<'_>) -> Posted {
    tap_all(user, &user.run("dagens").await, AT_PAR).await
}

#[tokio::test]
async fn the_first_finish_counts_beside_a_game_and_over_a_restart() {
    let discord = Discord::start().await;
    let mut bot = start(&discord).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    let public = discord.world().public(10).len();
    let puzzle = tap_all(&anna, &anna.run("dagens").await, "d7 e7 Ångra d7 d6").await;
    bot.restart().await;
    assert_says(&anna.run("dagens").await, "Drag 1: d7 → d6.");
    let over = tap_all(&anna, &puzzle, "d6 d4 d5 c5 c5 c4").await;
    assert_says(&over, "Löst på 4 drag.\nBästa lösningen: d7 → d6, d6 → d4, d5 → c4.");
    assert!(over.files.len() == 1 && over.files[0].bytes.starts_with(b"GIF89a"));
    let better = tap_all(&anna, &anna.press(&over, "Börja om").await, AT_PAR).await;
    assert_says(&better, "din första lösning, på 4 drag, som räknas");
    assert_says(&solve(&bjorn).await, "Bättre kan det inte bli");
    assert_eq!(discord.world().public(10).len(), public);

    let after = anna.press(&better, "Dela").await;
    assert!(!after.labels().contains(&"Dela"));
    let shared = discord.posted(10, "**Anna** löste").await;
    assert!(shared.text.ends_with("på 4 drag (par 3).") && shared.files.is_empty());
    assert_says(&anna.press(&better, "Dela").await, "Den knappen är gammal");
    assert_refused(&anna.press(&anna.run("dagens").await, "Dela").await, "redan delat");
    let top = bjorn.run_with("topplista", json!({"pussel": true})).await;
    assert_says(&top, "1\\. **Björn** – 3 drag\n2\\. **Anna** – 4 drag");
    assert_eq!((times_said(&discord, 10, "löste"), stored_moves(&anna).await.len()), (1, 0));

    let practice = tap_all(&anna, &anna.press(&better, "Ett till").await, AT_PAR).await;
    assert_eq!(practice.labels(), ["Ett till", "Börja om"]);
    assert_says(&anna.press(&practice, "Ett till").await, "Övningspussel 2");
    assert_eq!(bot.sql(SOLVES).await, [4, 3]);
}

#[tokio::test]
async fn a_streak_needs_every_day_and_yesterdays_buttons_earn_nothing() {
    let discord = Discord::start().await;
    let bot = start(&discord).await;
    let [anna, bjorn] = people(&discord, 10);
    assert_says(&solve(&anna).await, "Första dagen");
    let late = tap_all(&bjorn, &bjorn.run("dagens").await, "d7 d6 d6 d4 d5").await;
    begin_day(&bot, &anna, DAY + 1).await;
    assert_says(&solve(&anna).await, "2 dagar i rad");

    let finished = bjorn.press(&late, "c4").await;
    assert_says(&finished, "räknas inte längre");
    assert_says(&bjorn.press(&finished, "Dagens pussel").await, "Få hem alla");
    assert_eq!(bot.sql(SOLVES).await, [3, 3]);

    let top = async || anna.run_with("topplista", json!({"pussel": true})).await;
    begin_day(&bot, &anna, DAY + 2).await;
    assert_says(&top().await, "**Anna** – 2 dagar");
    begin_day(&bot, &anna, DAY + 3).await;
    assert!(!top().await.text.contains("Anna"));
    assert_says(&solve(&anna).await, "Första dagen");
}

#[tokio::test]
async fn a_forged_id_earns_nothing_and_a_forgotten_solver_leaves_nothing() {
    let discord = Discord::start().await;
    let bot = start(&discord).await;
    let [anna, bjorn] = people(&discord, 10);
    let last = tap_all(&anna, &anna.run("dagens").await, "d7 d6 d6 d4 d5").await;
    let (own, today) = (bjorn.run("dagens").await, DAY);
    let stolen = last.buttons.iter().find(|it| it.1.ends_with("c4")).unwrap().1.clone();
    let forged =
        ["0:share", "0:puzzle:go:d7:c4", "0:puzzle:go:e10:e9", "3:share", "0:puzzle:go:d7:z4"];
    for id in forged.map(|rest| format!("{today}:{rest}")).into_iter().chain([stolen]) {
        assert_refused(&bjorn.tap_id(&own, &id).reply().await, "Få hem alla");
    }
    assert_refused(
        &bjorn.tap_id(&own, &format!("{}:0:puzzle:move", i64::MIN)).reply().await,
        "inte igen",
    );
    for key in [today + 1, -9, i64::MAX] {
        let answer = bjorn.tap_id(&own, &format!("{key}:0:puzzle:move")).reply().await;
        assert_refused(&answer, "finns inte");
    }
    assert_eq!((bot.sql(SOLVES).await.len(), discord.world().public(10).len()), (0, 0));

    anna.press(&last, "c4").await;
    let [mut anna_alone, mut bjorn_alone] = people(&discord, 11);
    (anna_alone.guild, bjorn_alone.guild) = (None, None);
    let pussel = json!({"pussel": true});
    anna_alone.run("dagens").await;
    assert_says(&anna_alone.run_with("topplista", pussel.clone()).await, "Anna");
    assert!(!bjorn_alone.run_with("topplista", pussel).await.text.contains("Anna"));

    anna.press(&anna.run("kinaschack glöm-mig").await, "Glöm mig").await;
    let left = "SELECT user_id FROM solves UNION SELECT user_id FROM solvers UNION SELECT user_id FROM attempts";
    let bjorns = discord.world().id_of(2);
    assert_eq!(bot.sql(left).await, [bjorns as i64]);
}

#[tokio::test]
async fn the_chosen_channel_gets_each_day_once_whatever_fails() {
    let discord = Discord::start().await;
    let mut bot = start(&discord).await;
    let [anna] = people(&discord, 10);
    let choose = async |user: &User<'_>, on: bool| {
        user.run_with("kinaschack inställningar", json!({"pusselkanal": on})).await
    };
    assert_refused(&choose(&anna, true).await, "Hantera server");
    let mut muted = manager(&people::<1>(&discord, 11)[0]);
    muted.app_permissions = USUAL_PERMISSIONS & !(1 << 11);
    assert_refused(&choose(&muted, true).await, "får inte skicka");

    discord.fail("/channels/10/messages", Fault::Hang, 1);
    assert_says(&choose(&manager(&anna), true).await, "skickas till den här kanalen");
    discord.until("a post", |world| world.faults.is_empty().then_some(())).await;
    bot.until_stored(PENDING, &[1]).await;
    bot.restart().await;
    let post = discord.posted(10, "Dagens pussel").await;
    assert!(post.files.len() == 1 && post.pinged.is_empty());
    assert_refused(&anna.press(&post, "Dagens pussel").await, "Vilken pjäs");
    choose(&manager(&anna), false).await;
    choose(&manager(&anna), true).await;
    let due = "SELECT count(*) FROM outbox UNION ALL SELECT max(day) FROM daily_posts";
    bot.until_stored(due, &[0, DAY]).await;
    assert_eq!(times_said(&discord, 10, "Dagens pussel"), 1);
    add_puzzles_on(&bot, DAY + 3).await;
    bot.set_day(DAY + 3);
    bot.until_stored(due, &[0, DAY + 3]).await;
    assert_eq!(times_said(&discord, 10, "Dagens pussel"), 2, "days that were missed stay missed");
}

#[test]
fn the_command_line_prints_a_days_puzzle_as_a_record() {
    let folder = TempDir::new().unwrap();
    let (status, record, _) = run(&folder, &["puzzle", "--date", "2027-01-18"], "");
    for tag in ["[Seats \"", "[Pieces \"", "[Position \"", "[Par \"3\"]"] {
        assert!(status == 0 && record.contains(tag), "{record}");
    }
    assert!(run(&folder, &["moves", "-"], &record).1.contains('>'));
    let (status, _, error) = run(&folder, &["puzzle", "--date", "2027-02-29"], "");
    assert!(status != 0 && error.contains("such as 2027-01-31"), "{error}");
}

#[tokio::test]
async fn a_result_leads_to_the_days_puzzle_and_a_solved_day_is_marked_for_its_solver() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, crate::BRISK).await;
    let [anna, bjorn] = crate::two_playing(&discord, 10).await;
    let mut picker = anna.press(&crate::resign(&bjorn).await, "Dagens pussel").await;
    assert!(picker.private && picker.text.contains("2027-01-18"), "{}", picker.text);
    for label in ["Tips", "Ta tips", "Gör draget", "Tips", "Gör draget", "Tips", "Gör draget"] {
        picker = anna.press(&picker, label).await;
    }
    assert_says(&picker, "Löst på 3 drag");

    bot.set_day(crate::stand_in::DAY + 2);
    let marked = async |user: &User<'_>| {
        let mut days = Vec::new();
        while days.first().is_none_or(|(_, day)| day != "2027-01-19") {
            days = user.completions("dagens", "datum", "").await;
        }
        Vec::from_iter(
            days.into_iter().map(|(shown, _)| shown).filter(|shown| shown.contains('✅')),
        )
    };
    assert_eq!(
        (marked(&anna).await, marked(&bjorn).await),
        (vec!["2027-01-18 ✅".to_owned()], vec![])
    );
    assert_says(
        &anna.run_with("dagens", json!({"datum": "2027-01-18 ✅"})).await,
        "Pusslet från 2027-01-18",
    );
}
