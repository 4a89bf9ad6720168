use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use kinaschack::internals::app::App;
use kinaschack::internals::chat::{Chat, Input, Pressed, Value};
use kinaschack::internals::store::{Destination, Which};
use kinaschack_core::game::{GameId, MessageId, Place, Question, Scope};
use serenity::futures::future::join_all;
use sqlx::{query, query_as};
use tempfile::TempDir;

use crate::flaky::{Asker, Fault, Flaky};
use crate::{START, command, connect, open, request};

const HERE: Place = Place::TERMINAL;
/// Each kind of row that is a new message, and words that only its message has.
const POSTED: [(&str, &str); 3] =
    [("invitation", "bjuder in"), ("reminder", "⏰"), ("more-time", "väntar på dig")];
const ASKED: [&str; 6] =
    ["call", "time-up", "verdict-vote", "end-vote", "take-back-request", "settled"];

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
    let buttons = recent.iter().flat_map(|it| {
        it.buttons
            .concat()
            .into_iter()
            .map(|b| (b, Pressed { id: MessageId(0), is_private: it.private }))
    });
    let buttons = buttons.filter(|(button, _)| !button.label.contains("ips"));
    let input = match (rng.u8(..20), rng.choice(buttons.collect::<Vec<_>>())) {
        _ if game.race().is_none() && rng.u8(..5) > 0 => command("kinaschack gå-med", []),
        (0..4, _) if let Some(person) = chat.on_turn(HERE).await => {
            let played = rng.choice(game.race().unwrap().legal_moves()).unwrap().to_string();
            return (person.id.0, command("flytta", [("drag", text(&played))]));
        }
        (4..6, _) => command("kinaschack ångra", []),
        (6..9, _) => command("kinaschack avsluta", []),
        (9, _) => command("kinaschack ge-upp", []),
        // The player on turn taps on the latest board, which soon is the picker.
        (10..14, _)
            if let Some(person) = chat.on_turn(HERE).await
                && let Some(board) = recent.iter().find(|it| it.shows.is_some()) =>
        {
            let on = Pressed { id: MessageId(0), is_private: false };
            return (person.id.0, Input::Button { id: board.buttons[0][0].id.to_string(), on });
        }
        (_, Some((button, on))) => Input::Button { id: button.id.to_string(), on },
        _ => command("ställning", []),
    };
    (user, input)
}

/// An open question's latest text has buttons, and a settled one has none left.
async fn assert_questions_are_shown(chat: &Chat, flaky: &Flaky) {
    let Ok(game) = chat.service.find(HERE.channel, Which::Latest).await else { return };
    for asked in [Question::End, Question::Verdict, Question::TakeBack] {
        let slot = Destination::Question(game.id, asked);
        let is_open = game.open_question(asked).is_some();
        assert_eq!(
            chat.service.store.message_at(slot).await.unwrap().is_some(),
            is_open,
            "{asked:?}"
        );
        let was_asked = flaky.world().messages.iter().any(|it| it.1.destination == slot);
        assert!(was_asked || !is_open, "{asked:?}");
    }
}

/// Returns the kinds of row that were written.
async fn walk(seed: u64) -> BTreeSet<String> {
    let (folder, flaky, mut rng) =
        (TempDir::new().unwrap(), Flaky::default(), Rng::with_seed(seed));
    let chat = open(&folder, Scope::Terminal).await;
    let mut db = connect(&folder).await;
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
            let (outbox, asker) =
                (App::new(chat.clone(), flaky.clone()), Asker(flaky.clone(), HERE, id.to_string()));
            outbox.answer(request(id, HERE, user, input), Arc::new(asker)).await.unwrap();
        }
        // Each tick is a new outbox's first, so it remembers nothing that is not stored.
        loop {
            let outbox = App::new(chat.clone(), flaky.clone());
            if join_all(outbox.ticker.tick(START, std::mem::take(&mut elapsed)).await)
                .await
                .is_empty()
            {
                break;
            }
        }
        assert_questions_are_shown(&chat, &flaky).await;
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
    for (kind, words) in POSTED {
        let said = messages.iter().filter(|it| it.text.contains(words)).count();
        assert_eq!(said as u32, written.get(kind).copied().unwrap_or(0), "seed {seed}, {kind}");
    }
    written.into_keys().collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn whatever_fails_every_row_is_told_once_and_in_order() {
    let kinds: BTreeSet<String> = join_all((0..10).map(walk)).await.into_iter().flatten().collect();
    for kind in POSTED.map(|(kind, _)| kind).into_iter().chain(ASKED) {
        assert!(kinds.contains(kind), "no walk wrote {kind}");
    }
}
