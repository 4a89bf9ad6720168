//! Whoever stays can go on.

use kinaschack_core::game::*;

use crate::scene::{Scene, by, person};
use crate::strategy::end_alone;
use crate::walk::{WALKS, samples, samples_in_any_place};

#[test]
fn anybody_who_plays_or_has_finished_can_end_the_game_alone() {
    for (seed, scene) in samples() {
        let clock = scene.game.table().options.seconds_per_move();
        let patience = clock.map_or(4 * Time::DAY, |period| 2 * period);
        let away: i64 =
            scene.game.table().pauses.iter().map(|it| (it.1.until - scene.now).max(0)).sum();
        for stayer in scene.voters() {
            let playing = scene.game.people_playing().len() as i64;
            let absent = match scene.game.race().unwrap().sides().has_partners() {
                // One who has finished may be handed a partner's colour.
                true => scene.voters().len() as i64 - 1,
                false => playing - i64::from(scene.game.seat_of(stayer.id).is_ok()),
            };
            for verdict in [None, Some(Verdict::Drop), Some(Verdict::Replace)] {
                let waited = end_alone(&mut scene.clone(), &stayer, verdict);
                assert!(
                    waited <= absent * patience + away,
                    "seed {seed}: {verdict:?} took {waited} s"
                );
            }
        }
    }
}

#[test]
fn a_clock_that_stands_drops_nobody_and_ends_the_game_after_thirty_days() {
    let mut ended = [0, 0];
    for (seed, mut scene) in samples_in_any_place() {
        let Some(stop) = scene.game.table().clock.stop.filter(|_| scene.game.has_place()) else {
            continue;
        };
        let (before, limit) = (scene.game.clone(), stop.since + 30 * Time::DAY);
        if scene.now < limit {
            scene.wait_until(limit + -1);
            assert!(scene.game == before, "seed {seed}");
        }
        scene.wait_until(limit);
        assert!(!scene.game.is_live() && scene.game.people_playing().is_empty(), "seed {seed}");
        assert!(scene.game.performances().is_empty(), "seed {seed}");
        ended[usize::from(scene.game.is_in_tournament())] += 1;
    }
    assert!(!ended.contains(&0), "{ended:?}");
}

#[test]
fn a_vote_is_not_activity() {
    for step in WALKS.iter().flatten().filter(|step| !matches!(step.action, Action::Place(_))) {
        let (before, after) = (&step.before, &step.change.game);
        let is_restored = before.table().restore.or(after.table().restore).is_some();
        if before.phase() == Phase::Playing && before.version() == after.version() && !is_restored {
            assert_eq!(before.table().active_at, after.table().active_at, "seed {}", step.seed);
            assert!(step.action == Action::Wait || before.deadline() == after.deadline());
        }
    }
}

#[test]
fn an_overdue_player_is_not_counted() {
    for (seed, mut scene) in samples().filter(|(_, scene)| !scene.game.is_in_tournament()) {
        scene.wait_until(scene.game.deadline());
        let Some(late) = scene.mover().filter(|_| scene.game.overdue().is_some()) else { continue };
        let others: Vec<_> = scene.voters().into_iter().filter(|it| it.id != late.id).collect();
        for other in &others {
            // A partner may have taken over from the late one.
            if scene.mover().is_some_and(|mover| mover.id == late.id) {
                scene.must(&Actor::Person(other.clone()), Action::VoteToEnd);
            }
        }
        assert!(
            others.is_empty() || scene.mover().is_none_or(|it| it.id != late.id),
            "seed {seed}"
        );
    }
}

#[test]
fn a_replaced_person_can_return_and_counts_as_helped() {
    for (seed, scene) in samples() {
        for seat in scene.game.reclaimable() {
            let mut scene = scene.clone();
            let owner = scene.game.table().holder(seat).unwrap().owner().unwrap().clone();
            scene.must(&Actor::Person(owner.clone()), Action::Reclaim);
            assert_eq!(scene.game.table().person_at(seat), Some(&owner), "seed {seed}");
            assert!(scene.game.table().holder(seat).unwrap().helped.is_some(), "seed {seed}");
        }
    }
}

#[test]
fn with_two_of_three_gone_one_vote_decides_a_day_after_the_deadline() {
    let mut scene = Scene::new(3, 0);
    scene.wait_until(Time(3 * Time::DAY - 1));
    assert_eq!(scene.act(&by(2), Action::Judge(Verdict::Drop)), Err(Denial::TimeNotUp));
    scene.wait_until(Time(3 * Time::DAY));
    scene.must(&by(2), Action::Judge(Verdict::Drop));
    assert_eq!(scene.game.verdict_tally(), Tally { votes: 1, needed: 2 });
    assert_eq!(scene.game.next_alarm(), Some(Time(4 * Time::DAY)));
    scene.wait_until(Time(4 * Time::DAY));
    assert_eq!(scene.game.seat_of(person(0).id), Err(Denial::NoLongerPlaying));
}

#[test]
fn voting_does_not_restart_the_thirty_idle_days() {
    let mut scene = Scene::new(3, 0);
    scene.now = Time(Time::DAY);
    scene.must(&by(2), Action::VoteToEnd);
    scene.now = Time(30 * Time::DAY);
    scene.must(&Actor::Bot, Action::GiveWay);
    assert_eq!(scene.game.phase(), Phase::CalledOff);
}

#[test]
fn a_winner_whose_opponents_walk_away_can_end_the_game_and_keeps_the_win() {
    let (mut scene, winner) = Scene::with_a_winner();
    assert!(end_alone(&mut scene, &winner, None) <= 4 * Time::DAY);
    assert_eq!(scene.place(&winner), Some(1));
}

#[test]
fn a_game_left_against_the_computer_gives_way_once_time_is_up() {
    let mut scene = Scene::new(1, 1);
    scene.now = Time(3 * Time::DAY - 1);
    assert_eq!(scene.act(&Actor::Bot, Action::GiveWay), Err(Denial::ChannelTaken));
    scene.now = Time(3 * Time::DAY);
    scene.must(&Actor::Bot, Action::GiveWay);
    assert!(!scene.game.is_live());
}

#[test]
fn an_overdue_game_gives_way_only_if_nobody_else_waits() {
    for (seed, mut scene) in samples().filter(|(_, scene)| scene.mover().is_some()) {
        scene.now = scene.now.max(scene.game.deadline());
        let is_idle = scene.now - scene.game.table().active_at >= 30 * Time::DAY;
        let should = is_idle || scene.voters().len() == 1;
        assert_eq!(scene.act(&Actor::Bot, Action::GiveWay).is_ok(), should, "seed {seed}");
    }
}

#[test]
fn a_tournament_of_one_table_takes_about_as_long_as_its_card_says() {
    use kinaschack_core::tournament::{self, Format, Terms, Tournament};

    for seats in [2, 3, 4, 6] {
        let terms = Terms {
            name: Name::new("Cup").unwrap(),
            format: Format::Cup,
            table_size: seats,
            seconds_per_move: 4,
            rules: Options::default(),
            starts_at: None,
            best_of: None,
            keeps_to_channel: false,
        };
        let mut cup = Tournament::open(terms, person(0), 0, Time(0)).tournament;
        for number in 0..seats.into() {
            cup = cup.act(&by(number), tournament::Action::Enter, Time(0)).unwrap().tournament;
        }
        let mut scene = Scene::new(seats.into(), 0);
        let mut seconds = 0.0;
        while scene.game.is_live() {
            scene.play();
            seconds += 1.0;
        }
        let ratio = cup.expected_length(true) as f64 / seconds;
        assert!((0.7..1.5).contains(&ratio), "{seats}: {ratio}");
    }
}
