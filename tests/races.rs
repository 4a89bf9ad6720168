//! Many things happen to one channel at once.

use std::collections::HashSet;
use std::sync::Arc;

use fastrand::Rng;
use kinaschack::internals::chat::{Answer, Message, guarded};
use kinaschack::internals::game::{
    Denial, Game, Level, Options, Person, Place, Scope, Time, UserId, Verdict,
};
use kinaschack::internals::service::{Failure, Occasion, Service, Which, think};
use kinaschack::internals::store::Store;
use kinaschack::internals::text::Language;
use tempfile::TempDir;

#[derive(Clone, Debug)]
enum Deed {
    Join,
    Start,
    Move(String),
    AskBack,
    Agree,
    Judge(Verdict),
    Resign,
    Alarm,
    Computers,
}

const KINDS_OF_DEED: usize = 9;

type Act = (u64, Deed);

fn person(id: u64) -> Person {
    Person { id: UserId(id), name: None }
}

fn occasion(at: Time) -> Occasion {
    Occasion { place: Place::TERMINAL, at, game: None }
}

fn by_player((user, deed): &Act, game: &mut Game, now: Time) -> Result<(), Denial> {
    let (id, asker) = (UserId(*user), game.table().take_back.as_ref().map(|open| open.by));
    match deed {
        Deed::Join => game.join(&person(*user), None),
        Deed::Start => game.start(id, now, 1),
        Deed::Move(text) => game.play(&person(*user), text, None),
        Deed::AskBack => game.ask_to_take_back(id),
        Deed::Agree => game.answer_take_back(id, asker.ok_or(Denial::NoRequest)?, true),
        Deed::Judge(verdict) => game.judge(id, *verdict, now).map(drop),
        _ => game.resign(id),
    }
}

/// Returns whether it took effect.
async fn through_service(service: Arc<Service>, act: Act, now: Time) -> bool {
    let channel = Place::TERMINAL.channel;
    match act.1 {
        Deed::Alarm => service.ring(channel, now).await.unwrap().is_some(),
        Deed::Computers => service.play_computers(channel, || now).await.unwrap().is_some(),
        _ => match service.change(occasion(now), |game, now| by_player(&act, game, now)).await {
            Err(Failure::Denied(..)) => false,
            outcome => outcome.map(|_| true).unwrap(),
        },
    }
}

/// The same, by itself and in memory. `None` if it has no effect.
fn alone(before: &Game, act: &Act, now: Time) -> Option<Game> {
    let mut game = before.clone();
    match act.1 {
        Deed::Alarm => return game.ring(now).map(|_| game),
        Deed::Computers => {
            game.computer_on_turn()?;
            think(game.clone())?.into_iter().try_for_each(|it| game.play_for_computer(it)).ok()?;
        }
        _ => by_player(act, &mut game, now).ok()?,
    }
    game.note_activity(before.version(), before.turn(), now);
    Some(game)
}

/// Whether some order of the acts leads from `game` to `end`, with the outcome that each had.
fn some_order(game: &Game, acts: &[(Act, bool)], end: &Game, now: Time) -> bool {
    let goes_first = |index: usize| {
        let mut rest = acts.to_vec();
        let (act, took_effect) = rest.remove(index);
        let next = alone(game, &act, now);
        next.is_some() == took_effect && some_order(next.as_ref().unwrap_or(game), &rest, end, now)
    };
    if acts.is_empty() { game == end } else { (0..acts.len()).any(goes_first) }
}

fn random_act(game: &Game, rng: &mut Rng) -> Act {
    let user = rng.u64(1..=3);
    let deed = match rng.u8(..40) {
        _ if game.race().is_none() => [Deed::Join, Deed::Join, Deed::Start][rng.usize(..3)].clone(),
        0..12 => {
            let seat = game.table().player(UserId(user)).and_then(|player| player.point);
            let ends = seat.map_or(Vec::new(), |seat| {
                game.race().unwrap().position().reach(seat).ends().collect()
            });
            Deed::Move(rng.choice(ends).map_or(String::new(), |(from, to)| format!("{from}>{to}")))
        }
        12..16 => Deed::AskBack,
        16..23 => Deed::Agree,
        23..26 => Deed::Judge([Verdict::Drop, Verdict::Replace][rng.usize(..2)]),
        26 => Deed::Resign,
        27..31 => Deed::Alarm,
        _ => Deed::Computers,
    };
    (user, deed)
}

async fn open(folder: &TempDir, now: Time) -> Arc<Service> {
    let store = Store::open(&folder.path().join("games.db")).await.unwrap();
    Arc::new(Service::start(store, Scope::Terminal, now).await.unwrap())
}

#[tokio::test(flavor = "multi_thread", worker_threads = 4)]
async fn whatever_happens_at_once_equals_some_order_of_it() {
    let (folder, mut rng, mut now) =
        (TempDir::new().unwrap(), Rng::with_seed(1), Time(1_800_000_000));
    let service = open(&folder, now).await;
    let options = Options {
        computers: Some(1),
        level: Some(Level::Easy),
        seconds: Some(120),
        ..Options::default()
    };
    // The threads decide how a game goes, so a rare kind may need more bursts to take effect.
    let mut effects = HashSet::new();
    for burst in 0..5000 {
        if burst >= 250 && effects.len() == KINDS_OF_DEED {
            break;
        }
        now = now + rng.i64(0..130);
        let _ = service
            .open(occasion(now), |now| Game::open(Place::TERMINAL, &person(1), None, options, now))
            .await;
        let stored = async || service.find(Place::TERMINAL.channel, Which::Latest).await.unwrap();
        let before = stored().await;
        let acts: Vec<Act> = (0..6).map(|_| random_act(&before, &mut rng)).collect();
        let tasks: Vec<_> = acts
            .iter()
            .map(|act| tokio::spawn(through_service(Arc::clone(&service), act.clone(), now)))
            .collect();
        let mut outcomes = Vec::new();
        for (act, task) in acts.into_iter().zip(tasks) {
            outcomes.push((act, task.await.unwrap()));
        }
        assert!(some_order(&before, &outcomes, &stored().await, now), "{outcomes:?} on {before:?}");
        effects.extend(
            outcomes
                .into_iter()
                .filter(|it| it.1)
                .map(|((_, deed), _)| std::mem::discriminant(&deed)),
        );
    }
    assert_eq!(effects.len(), KINDS_OF_DEED, "every kind took effect");
}

#[tokio::test]
async fn a_command_that_panics_is_answered_and_its_channel_lives() {
    let (folder, now) = (TempDir::new().unwrap(), Time(0));
    let service = open(&folder, now).await;
    let lobby = |now| Game::open(Place::TERMINAL, &person(1), None, Options::default(), now);
    service.open(occasion(now), lobby).await.unwrap();
    let doomed = Arc::clone(&service);
    let answer = guarded(Language::English, async move {
        let half_done = |game: &mut Game, _| game.join(&person(2), None).map(|()| panic!("a bug"));
        let _ = doomed.change::<()>(occasion(now), half_done).await;
        Answer::new(Message::default())
    });
    let Message { text, private, .. } = answer.await.message;
    assert!(private && text.starts_with("Something went wrong"));
    assert!(
        through_service(service, (2, Deed::Join), now).await,
        "the queue is free, and nothing was stored"
    );
}
