//! Whoever is away loses no time, and keeps a tournament waiting for three days at most.

use kinaschack_core::game::*;

use crate::scene::{Scene, by, person};
use crate::walk::WALKS;

fn go_away(scene: &mut Scene, number: u64, days: u32) -> Vec<Notice> {
    scene.go_away(person(number).id, days);
    scene.must(&Actor::Bot, Action::CheckClock)
}

fn day(days: i64) -> Time {
    Time(days * Time::DAY)
}

/// Two who have both moved, with three days a move. The first is on turn.
fn both_have_moved() -> Scene {
    let mut scene = Scene::new(2, 0);
    scene.play();
    scene.play();
    scene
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
        for user in before.table().users() {
            let Some(until) = before.away_until(user, step.now) else { continue };
            assert!(before.table().options.seconds_per_move() != Some(120), "seed {}", step.seed);
            assert!(
                until - step.now <= 3 * Time::DAY || !before.is_in_tournament(),
                "seed {}",
                step.seed
            );
        }
    }
    assert!(looks > 0);
}

#[test]
fn after_a_pause_comes_a_whole_period() {
    let mut scene = both_have_moved();
    scene.wait_until(day(2));
    assert_eq!(go_away(&mut scene, 0, 10).len(), 1);
    assert_eq!(scene.must(&Actor::Bot, Action::CheckClock), []);
    assert_eq!(scene.game.deadline(), day(12 + 3));
    scene.wait_until(day(6));
    assert_eq!(scene.act(&by(1), Action::Judge(Verdict::Drop)), Err(Denial::TimeNotUp));
    scene.come_back(person(0).id);
    assert_eq!(scene.must(&Actor::Bot, Action::CheckClock), [Notice::Back]);
    assert_eq!((scene.game.next_alarm(), scene.game.deadline()), (Some(day(6 + 1)), day(6 + 3)));

    // The other's turn begins in the middle of their pause.
    go_away(&mut scene, 1, 5);
    scene.wait_until(day(7));
    scene.play();
    assert_eq!(scene.game.deadline(), day(11 + 3));
}

#[test]
fn a_stranger_who_pauses_and_sits_down_stalls_nobody() {
    let mut scene = Scene::new(2, 0);
    assert_eq!(go_away(&mut scene, 0, 30), []);
    assert_eq!(scene.game.deadline(), day(3));
    scene.wait_until(day(1));
    scene.play();
    scene.play();
    assert_eq!(scene.game.deadline(), day(1 + 3));
}

#[test]
fn a_pause_after_ones_time_is_up_holds_only_if_the_others_wait() {
    let mut scene = both_have_moved();
    scene.wait_until(day(3));
    assert_eq!(go_away(&mut scene, 0, 10).len(), 1);
    assert_eq!(
        (scene.game.deadline(), scene.game.away_until(person(0).id, scene.now)),
        (day(3), None)
    );
    let mut impatient = scene.clone();
    impatient.must(&by(1), Action::Judge(Verdict::Drop));
    assert!(!impatient.game.is_live());
    scene.must(&by(1), Action::Wait);
    assert_eq!(scene.game.deadline(), day(13 + 3));
}

#[test]
fn neither_a_lock_nor_an_undo_takes_the_period_that_a_pause_gave() {
    let mut scene = both_have_moved();
    go_away(&mut scene, 0, 10);
    scene.wait_until(day(11));
    let mut locked = scene.clone();
    locked.must(&Actor::Bot, Action::Place(PlaceEvent::Barred(StopReason::Outage)));
    locked.now = day(16);
    locked.must(&Actor::Bot, Action::Place(PlaceEvent::Reopened(StopReason::Outage)));
    assert_eq!(locked.game.deadline(), day(16 + 2));

    scene.play();
    scene.must(&by(0), Action::AskTakeBack);
    assert_eq!(scene.game.deadline(), day(13));
}
