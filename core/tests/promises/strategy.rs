//! How one person ends a game while everybody else is silent.

use kinaschack_core::game::*;

use crate::scene::Scene;

/// Votes to end, or with a verdict also has each late player judged. Returns the seconds waited.
pub fn end_alone(scene: &mut Scene, stayer: &Person, verdict: Option<Verdict>) -> i64 {
    let (start, actor) = (scene.now, Actor::Person(stayer.clone()));
    for _ in 0..5000 {
        if !scene.game.is_live() {
            return scene.now - start;
        }
        if scene.game.is_in_tournament() {
            // Nobody votes there: the stayer plays, and the clock drops the others.
            if scene.mover().is_some_and(|mover| mover.id == stayer.id) {
                scene.play();
            } else {
                let last_call = scene.game.last_call();
                scene.wait_until(scene.game.deadline());
                scene.wait_until(last_call);
            }
            continue;
        }
        if scene.game.must_resign_to_end(stayer.id) {
            scene.must(&actor, Action::Resign);
            // The computers play out the rest by themselves.
            return scene.now - start;
        }
        if scene.mover().is_none_or(|mover| mover.id == stayer.id) {
            scene.must(&actor, Action::VoteToEnd);
            if scene.game.is_live() {
                scene.play();
            }
            continue;
        }
        let (version, last_call) = (scene.game.version(), scene.game.last_call());
        for time in [scene.game.deadline(), last_call] {
            if scene.game.version() == version {
                scene.wait_until(time);
            }
            // A verdict that has been cast needs no second press at the last call.
            if scene.game.version() == version && (verdict.is_none() || time != last_call) {
                scene.must(&actor, verdict.map_or(Action::VoteToEnd, Action::Judge));
            }
        }
        assert_ne!(scene.game.version(), version, "an absent player holds up the game");
    }
    panic!("the game does not end");
}
