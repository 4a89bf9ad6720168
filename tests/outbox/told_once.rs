use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use fastrand::Rng;
use kinaschack::internals::chat::{Chat, Input, Value};
use kinaschack::internals::game::{GameId, Place, Scope};
use kinaschack::internals::outbox::Outbox;
use kinaschack::internals::service::Which;
use serenity::futures::future::join_all;
use sqlx::{ConnectOptions, query, query_as, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use crate::flaky::{Asker, Fault, Flaky};
use crate::{START, command, open, request};

const HERE: Place = Place::TERMINAL;
/// Each kind of row but news, and words that only its message has.
const WORDS: [(&str, &str); 8] = [
    ("invitation", "bjuder in"),
    ("reminder", "⏰"),
    ("time-up", "Tiden är ute"),
    ("more-time", "väntar på dig"),
    ("verdict-vote", "vill inte vänta"),
    ("end-vote", "vill avbryta"),
    ("end-vote-withdrawn", "vill spela vidare"),
    ("take-back-request", "vill ångra"),
];

/// A command, or a press on one of the latest messages. Hints are left out, since they are slow.
async fn random_input(chat: &Chat, flaky: &Flaky, rng: &mut Rng) -> (u64, Input) {
    let (user, game) = (rng.u64(1..=3), chat.service.find(HERE.channel, Which::Latest).await.ok());
    let text = |text: &str| Value::Text(text.into());
    let Some(game) = game.filter(|game| game.is_live()) else {
        let options = [("betänketid", text("2m")), ("antal-spelare", Value::Integer(3))];
        return (user, command("kinaschack ny", options));
    };
    let recent =
        flaky.world().messages.iter().rev().take(2).map(|it| it.1.clone()).collect::<Vec<_>>();
    let buttons =
        recent.iter().flat_map(|it| it.buttons.concat().into_iter().map(|b| (b, it.private)));
    let input = match (rng.u8(..20), rng.choice(buttons.collect::<Vec<_>>())) {
        _ if game.race().is_none() && rng.u8(..5) > 0 => command("kinaschack gå-med", []),
        (0..4, _) if let Some(person) = chat.on_turn(HERE).await => {
            let played = rng.choice(game.race().unwrap().legal_moves()).unwrap().to_string();
            return (person.id.0, command("flytta", [("drag", text(&played))]));
        }
        (4..6, _) => command("kinaschack ångra", []),
        (6..9, _) => command("kinaschack avsluta", []),
        (9, _) => command("kinaschack ge-upp", []),
        (_, Some((button, on_private))) => Input::Button { id: button.id.to_string(), on_private },
        _ => command("ställning", []),
    };
    (user, input)
}

/// Returns the kinds of row that were written.
async fn walk(seed: u64) -> BTreeSet<String> {
    let (folder, flaky, mut rng) =
        (TempDir::new().unwrap(), Flaky::default(), Rng::with_seed(seed));
    let chat = open(&folder, Scope::Terminal).await;
    let mut db = SqliteConnectOptions::new()
        .filename(folder.path().join("games.db"))
        .connect()
        .await
        .unwrap();
    let audit = "CREATE TABLE written (kind TEXT);
        CREATE TRIGGER audit AFTER INSERT ON outbox BEGIN
            INSERT INTO written SELECT coalesce(key, value) FROM json_each(new.notice);
        END";
    query(audit).execute(&mut db).await.unwrap();

    for id in 0..90 {
        let faults =
            (0..rng.usize(..4)).map(|_| [Fault::Refuse, Fault::LoseReceipt][rng.usize(..2)]);
        flaky.world().faults = faults.collect();
        let mut elapsed = Duration::ZERO;
        if rng.u8(..4) == 0 {
            elapsed = Duration::from_secs(rng.u64(60..130));
        } else {
            let (user, input) = random_input(&chat, &flaky, &mut rng).await;
            let (outbox, asker) = (
                Outbox::new(chat.clone(), flaky.clone()),
                Asker(flaky.clone(), HERE, id.to_string()),
            );
            outbox.answer(request(id, HERE, user, input), &asker).await.unwrap();
        }
        // Each tick is a new outbox's first, so it remembers nothing that is not stored.
        loop {
            let outbox = Outbox::new(chat.clone(), flaky.clone());
            if join_all(outbox.tick(START, std::mem::take(&mut elapsed)).await).await.is_empty() {
                break;
            }
        }
    }

    let messages: Vec<_> = flaky.world().messages.iter().map(|it| it.1.clone()).collect();
    let mut told: BTreeMap<GameId, Vec<u32>> = BTreeMap::new();
    for shown in messages.iter().filter_map(|message| message.shows.as_ref()) {
        told.entry(shown.game.id).or_default().extend(shown.changes.start.0..shown.changes.end.0);
    }
    let events = query_as("SELECT game_id, count(*) FROM events GROUP BY 1");
    for (game, count) in events.fetch_all(&mut db).await.unwrap() {
        assert_eq!(told[&GameId(game)], Vec::from_iter(0..count), "seed {seed}, game {game}");
    }
    let written =
        query_as("SELECT kind, count(*) FROM written GROUP BY 1").fetch_all(&mut db).await;
    let written: BTreeMap<String, u32> = written.unwrap().into_iter().collect();
    for (kind, words) in WORDS {
        // An answer to a take-back shows the question again, with fewer pings.
        let said = messages.iter().filter(|it| it.text.contains(words)).count();
        let stored = written.get(kind).map_or(0, |&count| count as usize);
        assert!(
            said == stored || (kind == "take-back-request" && said > stored),
            "seed {seed}, {kind}"
        );
    }
    written.into_keys().collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn whatever_fails_every_row_is_told_once_and_in_order() {
    let kinds: BTreeSet<String> = join_all((0..10).map(walk)).await.into_iter().flatten().collect();
    for (kind, _) in WORDS {
        assert!(kinds.contains(kind), "no walk wrote {kind}");
    }
}
