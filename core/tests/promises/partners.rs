//! A partner can cost a team its game by bad moves, and by nothing else.

use kinaschack_core::engine;
use kinaschack_core::game::*;
use kinaschack_core::rules::{HeadStart, Point};

use crate::ratings::rated_from;
use crate::scene::{Scene, by, person};
use crate::walk::samples;

fn two_against_two() -> Scene {
    Scene::with_options(Options { seats: Some(4), team_size: Some(2), ..Options::default() })
}

fn played_out(mut scene: Scene) -> Scene {
    while scene.game.is_live() {
        scene.play();
    }
    scene
}

#[test]
fn whatever_a_partner_does_the_team_stands_as_it_did() {
    use Action::*;
    let mut tried = 0;
    for (seed, scene) in
        samples().filter(|(_, scene)| !scene.game.has_finisher() && !scene.game.table().imported)
    {
        let (race, table) = (*scene.game.race().unwrap(), scene.game.table());
        let pairs = race.playing().flat_map(|seat| race.side_of(seat).map(move |it| (seat, it)));
        let people = pairs
            .filter_map(|(own, other)| Some((own, table.person_at(own)?, table.person_at(other)?)));
        for (own, stayer, partner) in
            people.filter(|it| it.1 != it.2 && scene.game.overdue().is_none())
        {
            for trick in [
                &[Resign][..],
                &[Forget(None), VoteToEnd],
                &[TakeHint],
                &[HandOver, Forget(None)],
                &[VoteToEnd],
            ] {
                let mut after = scene.clone();
                after.now = after.now.min(scene.game.deadline());
                trick.iter().for_each(|action| {
                    _ = after.act(&Actor::Person(partner.clone()), action.clone())
                });
                let [was, is] =
                    [&scene, &after].map(|it| it.game.table().player(stayer.id).unwrap().helped);
                // The partner may have guests on other sides, who leave too.
                let is_whole = race.side_of(own).all(|it| {
                    after.game.race().unwrap().position().pieces(it) == race.position().pieces(it)
                });
                let has_voted = scene.game.end_voters().contains(&table.voter_at(own).unwrap());
                assert!(is_whole && was == is, "seed {seed}: {trick:?}");
                assert!(
                    after.game.phase() != Phase::CalledOff || has_voted,
                    "seed {seed}: {trick:?}"
                );
                tried += 1;
            }
        }
    }
    assert!(tried > 200, "{tried}");
}

#[test]
fn one_whose_partner_leaves_or_is_helped_keeps_the_teams_place_and_the_partner_comes_last() {
    let honest = played_out(two_against_two());
    let winners: Vec<u64> = (0..4).filter(|&it| honest.place(&person(it)) == Some(1)).collect();
    assert!(winners == [0, 2] || winners == [1, 3], "{winners:?}");
    for trick in [Action::Resign, Action::HandOver, Action::TakeHint] {
        let mut scene = two_against_two();
        while scene.mover() != Some(person(winners[0])) {
            scene.play();
        }
        scene.must(&by(winners[0]), trick);
        let end = played_out(scene);
        assert_eq!([0, 1].map(|it| end.place(&person(winners[it]))), [Some(3), Some(1)]);
    }
}

#[test]
fn an_opponent_cannot_call_the_game_off_over_an_absent_partner() {
    let mut scene = two_against_two();
    scene.wait_until(scene.game.deadline());
    scene.wait_until(scene.game.last_call());
    scene.must(&by(1), Action::VoteToEnd);
    assert_eq!((scene.game.phase(), scene.mover()), (Phase::Playing, Some(person(2))));
}

#[test]
fn only_a_sides_last_person_gives_it_up() {
    let mut scene = two_against_two();
    scene.must(&by(0), Action::Resign);
    assert_eq!(scene.act(&by(0), Action::Resign), Err(Denial::NoLongerPlaying));
    assert!(scene.game.is_live());
    scene.must(&by(2), Action::Resign);
    assert_eq!([0, 1, 2, 3].map(|it| scene.place(&person(it))), [2, 1, 2, 1].map(Some));
}

#[test]
fn equal_partners_gain_alike_and_a_computer_in_the_team_changes_nothing() {
    let gains = |scene: Scene| {
        let outcomes = rated_from(&played_out(scene).game, |_| <_>::default());
        let mut gains: Vec<_> = outcomes.iter().map(|it| (it.placing.place, it.gain)).collect();
        gains.sort_unstable();
        gains.dedup();
        gains
    };
    let options = Options { seats: Some(4), team_size: Some(2), ..Options::default() };
    let opening = Opening { computers: 1, ..Opening::new(Place::TERMINAL, person(0), options) };
    let mut three = Scene { game: Game::open(opening, Time(0)).unwrap().game, now: Time(0) };
    (1..3).for_each(|number| _ = three.must(&by(number), Action::Join(None)));
    let four = gains(two_against_two());
    assert!(four.len() == 2 && four[0].1 > four[1].1, "{four:?}");
    assert_eq!(gains(three), four);
}

#[test]
fn a_guest_or_a_head_start_makes_a_game_count_for_nothing() {
    let guest = Joining { guest: Name::new("Lisa"), ..Joining::default() };
    for action in [Action::JoinWith(guest), Action::HeadStart(0, Some(HeadStart::Small))] {
        let options = Options { level: Some(Difficulty::Adaptive), ..Options::default() };
        let opening = Opening { computers: 1, ..Opening::new(Place::TERMINAL, person(0), options) };
        let mut scene = Scene { game: Game::open(opening, Time(0)).unwrap().game, now: Time(0) };
        scene.must(&by(1), Action::Join(None));
        scene.must(&by(0), action);
        scene.must(&by(0), Action::Start);
        scene.must(&by(0), Action::VoteToEnd);
        assert_eq!(scene.game.end_tally(), Tally { votes: 1, needed: 2 });
        let end = played_out(scene).game;
        assert!(
            end.has_finisher() && end.performances().is_empty() && end.ladder_results().is_empty()
        );
    }
}

#[test]
fn an_export_with_several_colours_each_is_imported_as_that() {
    let scene =
        Scene::with_options(Options { seats: Some(2), colours: Some(3), ..Options::default() });
    let names = Point::ALL.map(|seat| scene.game.table().at(seat).unwrap().name().cloned());
    let text = record::Record { history: scene.game.history().unwrap().clone(), names }.to_string();
    let opening = Opening {
        colour: Some(Point::N),
        computers: 1,
        ..Opening::new(Place::TERMINAL, person(5), Options::default())
    };
    let game = Game::import(opening, record::read(text.as_bytes()).unwrap(), Time(0)).unwrap().game;
    assert_eq!(game.race(), scene.game.race());
    assert_eq!(
        Point::ALL.map(|seat| game.table().person_at(seat).is_some()),
        [false, true, false, true, false, true]
    );
}

#[test]
fn a_rematch_after_a_wide_loss_suggests_a_head_start_which_all_see_before_the_start() {
    let options = Options { seats: Some(2), ..Options::default() };
    let opening = Opening::new(Place::TERMINAL, person(0), options);
    let mut scene =
        Scene { game: Game::open(opening.clone(), Time(0)).unwrap().game, now: Time(0) };
    scene.must(
        &by(1),
        Action::JoinWith(Joining { head_start: Some(HeadStart::Large), ..Joining::default() }),
    );
    assert_eq!(scene.game.phase(), Phase::Lobby);
    scene.must(&by(0), Action::Start);
    let is_far_behind = |mut scene: Scene| {
        while let Some(mover) = scene.mover() {
            let best = engine::choose(scene.game.history().unwrap(), Level::Hard, 1, None).unwrap();
            scene.must(&Actor::Person(mover), Action::Move(best.from(), best.to()));
        }
        let lobby = scene.game.rematch(opening.clone(), None, Time(0)).unwrap().game;
        lobby
            .table()
            .players
            .iter()
            .map(|it| (it.was_far_behind, it.head_start))
            .collect::<Vec<_>>()
    };
    assert_eq!(is_far_behind(scene), [(true, None), (false, Some(HeadStart::Large))]);
    assert_eq!(is_far_behind(Scene::new(2, 0)), [(false, None); 2]);
}
