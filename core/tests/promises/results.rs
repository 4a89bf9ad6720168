//! Nobody can take another's result.

use kinaschack_core::game::*;
use kinaschack_core::rules::Status;

use crate::ratings::rated;
use crate::scene::{Scene, by, person};
use crate::strategy::end_alone;
use crate::walk::{WALKS, career, samples};

/// How the others bring a game to its end, with no move that could change their own order.
#[derive(Clone, Copy, Debug)]
enum Sequel {
    AllVote,
    AllButOneResign,
}

fn conclude(mut scene: Scene, leaver: &Person, sequel: Sequel) -> Scene {
    let mut others = scene.voters();
    others.retain(|it| it.id != leaver.id);
    let (actors, action) = match sequel {
        Sequel::AllVote => (scene.voters(), Action::VoteToEnd),
        Sequel::AllButOneResign => (others.iter().skip(1).cloned().collect(), Action::Resign),
    };
    for who in actors {
        // Refused to a finisher who resigns, and to everybody once the game is over.
        scene.act(&Actor::Person(who), action.clone()).ok();
    }
    if let Some(stayer) = others.first() {
        end_alone(&mut scene, stayer, Some(Verdict::Drop));
    }
    scene.now = scene.now + 30 * Time::DAY;
    scene.must(&Actor::Bot, Action::GiveWay);
    scene
}

#[test]
fn the_others_do_as_well_as_if_the_person_had_given_up() {
    let halves = std::thread::scope(|scope| {
        [0, 1]
            .map(|half| scope.spawn(move || compare_with_giving_up(half)))
            .map(|it| it.join().unwrap())
    });
    assert!(halves[0] + halves[1] > 1000, "{halves:?}");
}

/// In every other sample, from `first` on. Returns how many results were compared.
fn compare_with_giving_up(first: usize) -> usize {
    use Action::*;
    let mut compared = 0;
    let is_long = |scene: &Scene| scene.game.history().unwrap().rounds().len() > 11;
    for (seed, scene) in samples().filter(|(_, scene)| is_long(scene)).skip(first).step_by(2) {
        let playing = scene.voters().into_iter().filter(|it| scene.game.seat_of(it.id).is_ok());
        for (who, sequel) in
            playing.flat_map(|it| [(it.clone(), Sequel::AllVote), (it, Sequel::AllButOneResign)])
        {
            // In a team, who is left to resign depends on who has been handed what.
            if scene.game.table().options.has_teams() && matches!(sequel, Sequel::AllButOneResign) {
                continue;
            }
            let after = |actions: &[Action]| {
                let (mut scene, actor) = (scene.clone(), Actor::Person(who.clone()));
                scene.act(&actor, actions[0].clone()).ok()?;
                for action in &actions[1..] {
                    scene.act(&actor, action.clone()).ok();
                }
                Some(rated(&conclude(scene, &who, sequel).game))
            };
            let (floor, forget) = (after(&[Resign]).unwrap(), Forget(Some(career(who.id))));
            let tricks: [&[Action]; 7] = [
                &[TakeHint],
                &[HandOver],
                &[HandOver, Reclaim],
                std::slice::from_ref(&forget),
                &[HandOver, VoteToEnd],
                &[Resign, VoteToEnd],
                &[forget.clone(), VoteToEnd],
            ];
            for trick in tricks {
                let Some(outcomes) = after(trick) else { continue };
                for least in floor.iter().filter(|it| it.career != career(who.id)) {
                    let got = outcomes.iter().find(|it| it.career == least.career);
                    let is_as_good = got.is_some_and(|got| {
                        (got.placing.place <= least.placing.place || got.placing.was_helped)
                            && got.is_on_podium >= least.is_on_podium
                            && got.gain >= least.gain
                    });
                    assert!(is_as_good, "seed {seed}, {trick:?}, {sequel:?}: {got:?} {least:?}");
                    compared += 1;
                }
            }
        }
    }
    compared
}

#[test]
fn a_moderator_who_has_sat_votes_like_anybody_else() {
    for (seed, scene) in samples().filter(|(_, scene)| !scene.game.table().imported) {
        for who in scene.game.table().players.iter().filter_map(Player::owner) {
            let firsts = [Action::PlayOn, Action::HandOver, Action::Resign];
            for first in firsts {
                let mut scene = scene.clone();
                scene.act(&Actor::Person(who.clone()), first).ok();
                let [plain, moderator] = [Actor::Person, Actor::Moderator].map(|actor| {
                    let actor = actor(who.clone());
                    scene.game.act(&actor, Action::VoteToEnd, None, scene.now).map(|it| it.game)
                });
                assert!(plain == moderator, "seed {seed}");
            }
        }
    }
}

#[test]
fn last_place_and_giving_up_earn_no_podium() {
    for step in WALKS.iter().flatten().filter(|step| step.change.has_ended) {
        let game = &step.change.game;
        let (all, standings) = (game.performances(), game.race().unwrap().standings());
        let last =
            all.iter().filter_map(|it| Some(it.placing?.place)).max().filter(|&place| place > 1);
        for performance in all.iter().filter(|it| it.is_on_podium) {
            let player =
                game.table().player(performance.person.clone().map_or(UserId(0), |it| it.id));
            let row = standings.iter().find(|row| Some(row.seat) == player.and_then(|it| it.point));
            assert_ne!(performance.placing.map(|it| it.place), last, "seed {}", step.seed);
            assert!(row.is_none_or(|row| row.status != Status::Resigned), "seed {}", step.seed);
        }
    }
}

#[test]
fn a_losers_hint_leaves_the_winner_rated_and_the_loser_last() {
    let (mut scene, winner) = Scene::with_a_winner();
    let loser = scene.mover().unwrap();
    scene.must(&Actor::Person(loser.clone()), Action::TakeHint);
    while scene.game.is_live() {
        scene.play();
    }
    assert_eq!((scene.place(&winner), scene.place(&loser)), (Some(1), Some(3)));
}

#[test]
fn a_losing_moderator_cannot_hand_over_and_call_the_game_off() {
    let (mut scene, moderator) = (Scene::well_under_way(2, 0), Actor::Moderator(person(0)));
    scene.must(&moderator, Action::HandOver);
    assert!(matches!(scene.act(&moderator, Action::VoteToEnd), Err(Denial::Replaced(_))));
    scene.must(&by(1), Action::VoteToEnd);
    assert_eq!(scene.place(&person(1)), Some(1));
}

#[test]
fn being_forgotten_beside_a_computer_leaves_the_other_the_win() {
    let mut scene = Scene::well_under_way(2, 1);
    scene.must(&by(0), Action::Forget(Some(career(person(0).id))));
    while scene.game.is_live() {
        scene.play();
    }
    assert_eq!(scene.place(&person(1)), Some(1));
}

#[test]
fn a_moderator_can_call_off_any_game_but_a_tournaments_and_awards_nothing() {
    let mut with_finishers = 0;
    for (seed, mut scene) in samples().filter(|(_, scene)| !scene.game.is_in_tournament()) {
        scene.must(&Actor::Moderator(person(9)), Action::VoteToEnd);
        assert_eq!(scene.game.phase(), Phase::CalledOff, "seed {seed}");
        with_finishers += usize::from(scene.game.has_finisher());
    }
    assert!(with_finishers > 10, "{with_finishers}");
}

#[test]
fn asking_to_end_has_a_limit_which_keeps_nobody_in_a_game() {
    let mut scene = Scene::new(3, 0);
    for refuser in [1, 2, 1] {
        scene.must(&by(1), Action::VoteToEnd);
        scene.must(&by(refuser), Action::PlayOn);
    }
    assert_eq!(scene.act(&by(1), Action::VoteToEnd), Err(Denial::TooMany(Limited::EndVotes, 3)));
    let mut agreed = scene.clone();
    for voter in [0, 1, 2] {
        agreed.must(&by(voter), Action::VoteToEnd);
    }
    scene.wait_until(scene.game.last_call());
    scene.must(&by(1), Action::VoteToEnd);
    assert!(!agreed.game.is_live() && !scene.game.is_live());
}
