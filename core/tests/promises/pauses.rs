//! Whoever is away loses no time, and keeps a tournament waiting for three days at most.

use kinaschack_core::game::*;

use crate::scene::{Scene, by, person};
use crate::walk::WALKS;

fn go_away(scene: &mut Scene, number: u64, days: i64) -> Vec<Notice> {
    let absence =
        Absence { user: person(number).id, until: scene.now + days * Time::DAY, seconds_before: 0 };
    scene.must(&Actor::Bot, Action::GoAway(absence))
}

#[test]
fn nobody_is_reminded_or_judged_while_away() {
    let mut looks = 0;
    for step in WALKS.iter().flatten() {
        let (before, now) = (&step.before, step.before.table().clock.read(step.now));
        if before.person_on_turn().is_some_and(|user| before.away_until(user, now).is_some()) {
            let is_about_time = |notice: &Notice| match notice {
                Notice::News { cause, .. } => {
                    matches!(cause, Some(Cause::Judged(_) | Cause::Forfeited(_) | Cause::Abandoned))
                }
                other => matches!(
                    other,
                    Notice::Reminder
                        | Notice::TimeUp
                        | Notice::VerdictVote(_)
                        | Notice::MoreTime(_)
                ),
            };
            assert!(!step.change.notices.iter().any(is_about_time), "seed {}", step.seed);
            looks += usize::from(step.action == Action::CheckClock);
        }
        let game = &step.change.game;
        for player in game.table().players.iter() {
            let away = player.seconds_away + player.pause.map_or(0, |it| it.until - it.since);
            assert!(away == 0 || game.allows_pauses(), "seed {}", step.seed);
            assert!(away <= 3 * Time::DAY || !game.is_in_tournament(), "seed {}", step.seed);
        }
    }
    assert!(looks > 0);
}

#[test]
fn a_pause_takes_nothing_from_the_turn_and_adds_nothing() {
    let day = |days: i64| Time(days * Time::DAY);
    let mut scene = Scene::new(2, 0);
    scene.wait_until(day(2));
    assert_eq!((go_away(&mut scene, 0, 10).len(), go_away(&mut scene, 0, 10).len()), (1, 0));
    assert_eq!(scene.game.deadline(), day(13));
    scene.wait_until(day(6));
    assert_eq!(scene.act(&by(1), Action::Judge(Verdict::Drop)), Err(Denial::TimeNotUp));
    assert_eq!(scene.must(&Actor::Bot, Action::ComeBack(person(0).id)), [Notice::Back]);
    assert_eq!(scene.game.deadline(), day(7));

    // The other's turn begins in the middle of their pause.
    go_away(&mut scene, 1, 5);
    scene.wait_until(day(7) + -1);
    scene.play();
    assert_eq!(scene.game.deadline(), day(11 + 3));
    scene.play();
    assert_eq!(scene.game.away_until(person(1).id, scene.now), None);
}
