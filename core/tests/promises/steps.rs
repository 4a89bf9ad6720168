//! What holds after every action.

use kinaschack_core::game::*;
use kinaschack_core::rules::{Edition, Point};

use crate::scene::{Scene, by, person};
use crate::walk::{WALKS, guest_of};

fn table_text(game: &Game) -> String {
    serde_json::to_string(&game.stored_table()).unwrap()
}

fn restore(game: &Game, rules: u32) -> Result<Game, Corrupt> {
    let events: Vec<_> = game.since(Version(0)).iter().map(|it| it.event.to_string()).collect();
    let (table, setup, events) = (table_text(game), game.stored_setup(), events.join(" "));
    let stored = Stored { table: &table, setup: setup.as_deref(), events: &events, rules };
    Game::restore(game.id, game.place, &stored)
}

#[test]
fn a_stored_game_comes_back_the_same() {
    for (index, step) in WALKS.iter().flatten().enumerate() {
        let game = &step.change.game;
        // Each restore replays all earlier moves, so most plain moves need none of their own.
        let is_move = matches!(step.action, Action::Move(..) | Action::ComputerMoves(_));
        if game.phase() == Phase::Closed || (is_move && game.is_live() && index % 16 != 0) {
            continue;
        }
        let mut back = restore(game, Edition::LATEST.number()).unwrap();
        // The store keeps it in columns of its own.
        back.location = game.location;
        back.set_pauses(|user| {
            game.table().pauses.iter().filter(|it| it.0 == user).map(|it| it.1).collect()
        });
        // A forgotten person's career is dropped at the end.
        assert_eq!(back.table(), &game.stored_table(), "seed {}", step.seed);
        assert_eq!((back.phase(), back.history()), (game.phase(), game.history()));
        assert_eq!(back.since(Version(0)), game.since(Version(0)));
        assert!(!game.is_live() || back == *game, "seed {}", step.seed);
    }
}

#[test]
fn a_game_by_an_unknown_edition_is_refused() {
    let later = Edition::LATEST.number() + 1;
    assert!(matches!(restore(&Scene::new(2, 0).game, later), Err(Corrupt::Edition(_))));
}

#[test]
fn new_events_are_told_by_exactly_one_notice() {
    for step in WALKS.iter().flatten() {
        let news = step.change.notices.iter().filter_map(|notice| match notice {
            Notice::News { since, .. } => Some(*since),
            _ => None,
        });
        let since = Some(step.before.version()).filter(|&it| it != step.change.game.version());
        assert!(news.eq(since), "seed {}: {:?}", step.seed, step.action);
    }
}

#[test]
fn a_game_ends_once() {
    for walk in WALKS.iter() {
        let Some(last) = walk.last() else { continue };
        let is_over = matches!(last.change.game.phase(), Phase::Finished | Phase::CalledOff);
        let ends = walk.iter().filter(|step| step.change.has_ended).count();
        assert_eq!(ends, usize::from(is_over), "seed {}", last.seed);
    }
}

fn assert_unknown(game: &Game, who: &Person) {
    let text = table_text(game) + &game.stored_setup().unwrap_or_default();
    assert!(!text.contains(&who.id.to_string()), "{text}");
    for name in [who.name.clone(), guest_of(who.id, 0), guest_of(who.id, 1)] {
        assert!(!text.contains(name.unwrap().as_str()), "{text}");
    }
}

#[test]
fn nothing_is_kept_of_a_forgotten_person() {
    for walk in WALKS.iter() {
        let mut forgotten = Vec::new();
        for step in walk {
            if let Actor::Person(who) | Actor::Moderator(who) = &step.actor {
                match step.action {
                    Action::Forget(_) => forgotten.push(who),
                    Action::Join(_) | Action::JoinWith(_) | Action::HeadStart(..) => {
                        forgotten.retain(|&it| it != who)
                    }
                    _ => {}
                }
            }
            forgotten.iter().for_each(|who| assert_unknown(&step.change.game, who));
        }
    }
}

#[test]
fn a_rematch_forgets_who_was_to_open_it() {
    let mut scene = Scene::new(2, 0);
    scene.must(&by(0), Action::Resign);
    let opening = Opening::new(Place::TERMINAL, person(0), Options::default());
    scene.game = scene.game.rematch(opening, None, scene.now).unwrap().game;
    assert_eq!(scene.game.table().opener, Some(person(1).id));
    scene.must(&by(1), Action::Forget(None));
    assert_unknown(&scene.game, &person(1));
}

#[test]
fn an_import_seats_nobody_outside_the_game() {
    let import = |colour, computers| {
        let record = record::read(b"c5>c6").unwrap();
        let opening = Opening::new(Place::TERMINAL, person(0), Options::default());
        Game::import(Opening { colour, computers, ..opening }, record, Time(0))
            .map(|change| change.game.phase())
    };
    assert_eq!(import(Some(Point::N), 1), Ok(Phase::Playing));
    assert_eq!(import(None, 2), Err(Denial::TableFull));
    assert_eq!(import(Some(Point::SW), 0), Err(Denial::ColourNotInGame(Point::SW)));
}
