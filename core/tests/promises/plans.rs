//! A plan makes its owner's moves and no others, and leaves no other trace.

use kinaschack_core::game::*;
use kinaschack_core::rules::Move;

use crate::scene::{Scene, by, greedy, person};
use crate::walk::{Step, WALKS};

fn planned(game: &Game, user: UserId) -> Vec<PlannedMove> {
    game.plan_of(user).map(|plan| plan.moves.clone()).unwrap_or_default()
}

fn new_moves(step: &Step) -> impl Iterator<Item = &Move> {
    step.change.game.since(step.before.version()).iter().filter_map(|line| match &line.event {
        Event::Played(Entry::Move(played)) => Some(played),
        _ => None,
    })
}

#[test]
fn a_persons_move_is_by_their_own_hand_or_next_in_their_plan() {
    let mut followed = 0;
    for step in WALKS.iter().flatten() {
        let (game, actor) = (&step.change.game, step.actor.person().map(|it| it.id));
        let by_hand = usize::from(matches!(step.action, Action::Move(..) | Action::Type(_)));
        for user in game
            .table()
            .users()
            .filter(|&it| Some(it) != actor || !matches!(step.action, Action::Plan(_)))
        {
            let is_own =
                |it: &&Move| game.table().person_at(it.seat()).is_some_and(|it| it.id == user);
            let made: Vec<_> = new_moves(step)
                .skip(by_hand)
                .filter(is_own)
                .map(|it| (it.from(), it.to()))
                .collect();
            let plan: Vec<_> =
                planned(&step.before, user).iter().map(|it| (it.from, it.to)).collect();
            assert!(plan.starts_with(&made), "seed {}", step.seed);
            followed += made.len();
        }
        let waiting = game.person_on_turn().map(|user| planned(game, user));
        assert!(
            waiting.is_none_or(|plan| plan.is_empty()),
            "seed {}: a plan waits on its own turn",
            step.seed
        );
    }
    assert!(followed > 100, "{followed}");
}

#[test]
fn a_plan_is_dropped_only_for_a_move_that_is_illegal_or_a_take_back() {
    let mut hindered = 0;
    for step in WALKS.iter().flatten().filter(|step| step.change.game.is_live()) {
        let (before, game) = (&step.before, &step.change.game);
        let is_undone =
            game.since(before.version()).iter().any(|it| matches!(it.event, Event::TakeBack(_)));
        for user in game.table().users() {
            assert!(!is_undone || planned(game, user).is_empty(), "seed {}", step.seed);
            let dropped = game.plan_of(user).and_then(|plan| plan.dropped);
            if let Some(PlanDropped::Hindered(lost, _)) =
                dropped.filter(|_| !planned(before, user).is_empty())
            {
                let is_it =
                    |it: &Move| (it.seat(), it.from(), it.to()) == (lost.seat, lost.from, lost.to);
                assert_eq!(game.person_on_turn(), Some(user), "seed {}", step.seed);
                assert!(
                    !game.race().unwrap().legal_moves().iter().any(is_it),
                    "seed {}",
                    step.seed
                );
                hindered += 1;
            }
        }
    }
    assert!(hindered > 5, "{hindered}");
}

#[test]
fn planning_tells_nobody_and_is_no_help() {
    for step in WALKS.iter().flatten().filter(|step| matches!(step.action, Action::Plan(_))) {
        let (before, game) = (&step.before, &step.change.game);
        let unaided =
            |game: &Game| Vec::from_iter(game.table().players.iter().map(Player::is_unaided));
        assert_eq!(unaided(before), unaided(game));
        // After a restore, whatever a player does starts the clock.
        if new_moves(step).next().is_none() && before.table().restore.is_none() {
            // A pause is told at whatever happens next.
            let is_of_a_pause = |notice: &Notice| matches!(notice, Notice::Away(_) | Notice::Back);
            assert!(step.change.notices.iter().all(is_of_a_pause), "seed {}", step.seed);
            assert_eq!((before.version(), before.deadline()), (game.version(), game.deadline()));
        }
    }
}

#[test]
fn a_plan_holds_twenty_moves_and_a_take_back_drops_it() {
    let (mut scene, user) = (Scene::new(2, 0), person(0).id);
    scene.play();
    let mut add = || {
        let next = greedy(&scene.game.outlook(user).unwrap().race);
        scene.act(&by(0), Action::Plan(Planning::Type(next.to_string())))
    };
    assert!((0..20).all(|_| add().is_ok()));
    assert_eq!(add(), Err(Denial::TooMany(Limited::PlannedMoves, 20)));
    scene.must(&by(0), Action::AskTakeBack);
    assert_eq!(
        scene.game.plan_of(user),
        Some(&MovePlan { moves: Vec::new(), dropped: Some(PlanDropped::TakeBack) })
    );
}
