//! Many things happen to one channel at once.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use kinaschack::internals::chat::{Answer, Message, guarded};
use kinaschack::internals::service::{Failure, Service, Target};
use kinaschack::internals::store::{Store, Which};
use kinaschack::internals::text::Language;
use kinaschack_core::engine::computer_moves;
use kinaschack_core::game::*;
use tempfile::TempDir;

const KINDS_OF_ACTION: usize = 9;
const HERE: Target = Target::at(Place::TERMINAL);

type Act = (Actor, Action);

fn person(id: u64) -> Person {
    Person { id: UserId(id), name: None }
}

/// Returns whether it was allowed, or for the bot's own, whether it had anything to tell.
async fn through_service(service: Arc<Service>, (actor, action): Act) -> bool {
    match action {
        Action::CheckClock => {
            !service.act(HERE, &actor, action, None).await.unwrap().rows.is_empty()
        }
        Action::ComputerMoves(_) => service.play_computers(HERE.place).await.unwrap().is_some(),
        _ => match service.act(HERE, &actor, action, None).await {
            Err(Failure::Denied(..)) => false,
            outcome => outcome.map(|_| true).unwrap(),
        },
    }
}

/// The same, by itself and in memory.
fn alone(before: &Game, (actor, action): &Act, now: Time) -> (Game, bool) {
    let action = match action {
        Action::ComputerMoves(_) => {
            Action::ComputerMoves(computer_moves(before.clone()).unwrap().0)
        }
        other => other.clone(),
    };
    match before.act(actor, action, None, now) {
        Ok(change) => (change.game, *actor != Actor::Bot || !change.notices.is_empty()),
        Err(_) => (before.clone(), false),
    }
}

/// Whether some order of the acts leads from `game` to `end`, with the outcome that each had.
fn some_order(game: &Game, acts: &[(Act, bool)], end: &Game, now: Time) -> bool {
    let goes_first = |index: usize| {
        let mut rest = acts.to_vec();
        let (act, took_effect) = rest.remove(index);
        let (next, has_effect) = alone(game, &act, now);
        has_effect == took_effect && some_order(&next, &rest, end, now)
    };
    if acts.is_empty() { game == end } else { (0..acts.len()).any(goes_first) }
}

fn random_act(game: &Game, rng: &mut Rng) -> Act {
    let user = rng.u64(1..=3);
    let action = match rng.u8(..40) {
        _ if game.race().is_none() && rng.u8(..3) == 0 => Action::Start,
        _ if game.race().is_none() => Action::Join(None),
        0..12 => {
            let seat = game.table().player(UserId(user)).and_then(|player| player.point);
            let ends = seat.map_or(Vec::new(), |seat| {
                game.race().unwrap().position().reach(seat).ends().collect()
            });
            Action::Type(
                rng.choice(ends).map_or(String::new(), |(from, to)| format!("{from}>{to}")),
            )
        }
        12..16 => Action::AskTakeBack,
        16..23 => match &game.table().take_back {
            Some(request) => Action::AnswerTakeBack(request.by, true),
            None => Action::AskTakeBack,
        },
        23..26 => Action::Judge([Verdict::Drop, Verdict::Replace][rng.usize(..2)]),
        26 => Action::Resign,
        27..31 => return (Actor::Bot, Action::CheckClock),
        _ => return (Actor::Bot, Action::ComputerMoves(Vec::new())),
    };
    (Actor::Person(person(user)), action)
}

async fn open(folder: &TempDir, now: Time) -> Arc<Service> {
    let store = Store::open(&folder.path().join("games.db")).await.unwrap();
    Arc::new(Service::start(store, Scope::Terminal, WallTime(now.0)).await.unwrap())
}

#[tokio::test(flavor = "multi_thread", worker_threads = 4)]
async fn whatever_happens_at_once_equals_some_order_of_it() {
    let (folder, mut rng, mut now) =
        (TempDir::new().unwrap(), Rng::with_seed(1), Time(1_800_000_000));
    let service = open(&folder, now).await;
    let clock = Some(TimeLimit::Seconds(120));
    let options = Options { level: Some(Level::Easy.into()), clock, ..Options::default() };
    let opening = Opening { computers: 1, ..Opening::new(HERE.place, person(1), options) };
    // Only the store can tell a newcomer, so everybody has a game elsewhere first.
    let elsewhere = Target::at(Place { channel: ChannelId(1), guild: None });
    let three = Opening::new(elsewhere.place, person(1), Options { seats: Some(3), ..options });
    service.open(elsewhere, |now| Game::open(three, now)).await.unwrap();
    for user in [2, 3].map(|id| Actor::Person(person(id))) {
        service.act(elsewhere, &user, Action::Join(None), None).await.unwrap();
    }
    // The threads decide how a game goes, so a rare kind may need more bursts to take effect.
    let mut effects = HashSet::new();
    for burst in 0..5000 {
        if burst >= 250 && effects.len() == KINDS_OF_ACTION {
            break;
        }
        let seconds = rng.u64(0..130);
        now = now + seconds as i64;
        service.tick(WallTime(now.0), Duration::from_secs(seconds), &[]).await.unwrap();
        let _ = service.open(HERE, |now| Game::open(opening.clone(), now)).await;
        let stored = async || service.find(Place::TERMINAL.channel, Which::Latest).await.unwrap();
        let before = stored().await;
        let acts: Vec<Act> = (0..6).map(|_| random_act(&before, &mut rng)).collect();
        let tasks: Vec<_> = acts
            .iter()
            .map(|act| tokio::spawn(through_service(Arc::clone(&service), act.clone())))
            .collect();
        let mut outcomes = Vec::new();
        for (act, task) in acts.into_iter().zip(tasks) {
            outcomes.push((act, task.await.unwrap()));
        }
        let mut after = stored().await;
        // The store adds these at a game's end, so a game in memory has none.
        after.results.clear();
        after.wins.clear();
        assert!(some_order(&before, &outcomes, &after, now), "{outcomes:?} on {before:?}");
        effects.extend(
            outcomes
                .into_iter()
                .filter(|it| it.1)
                .map(|((_, action), _)| std::mem::discriminant(&action)),
        );
    }
    assert_eq!(effects.len(), KINDS_OF_ACTION, "every kind took effect");
}

#[tokio::test]
async fn a_command_that_panics_is_answered_and_its_channel_lives() {
    let (folder, now) = (TempDir::new().unwrap(), Time(0));
    let service = open(&folder, now).await;
    let doomed = Arc::clone(&service);
    let answer = guarded(Language::English, async move {
        let _ = doomed.open(HERE, |_| panic!("a bug")).await;
        Answer::new(Message::default())
    });
    let Message { text, private, .. } = answer.await.replies.remove(0);
    assert!(private && text.starts_with("Something went wrong"));
    let lobby = |now| Game::open(Opening::new(HERE.place, person(1), Options::default()), now);
    assert!(service.open(HERE, lobby).await.is_ok(), "the queue is free, and nothing was stored");
}
