//! The stored form.

use serde_json::{from_str, json, to_string};

use super::*;

fn in_every_phase() -> [Club; 4] {
    let mut playing = Club::started(Format::Cup, 7, 2);
    playing.play_round(favourites_win);
    playing.seat(0);
    let mut cancelled = Club::started(rounds(2), 7, 3);
    cancelled.act(&by(ORGANISER), Action::Cancel);
    [
        Club::entered(USUAL_SERIES, 7, 4),
        playing,
        Club::started(USUAL_SERIES, 7, 6).played_out(),
        cancelled,
    ]
}

#[test]
fn a_tournament_is_read_as_it_was_written() {
    for club in in_every_phase() {
        assert_eq!(from_str::<Tournament>(&to_string(&club.cup).unwrap()).unwrap(), club.cup);
    }
}

#[test]
fn nothing_is_left_of_the_forgotten() {
    for mut club in in_every_phase() {
        for id in [0, 6, ORGANISER] {
            club.act(&by(id), Action::Forget);
            let stored = to_string(&club.cup).unwrap();
            assert!(!stored.contains(&format!("Spelare {id}.")));
            assert!(!stored.contains(&format!("\"id\":{id},")));
        }
        assert_eq!(club.cup.users_named(), [1, 2, 3, 4, 5].map(UserId));
    }
}

#[test]
fn the_stored_names_stay() {
    let notices = [Notice::EntryChanged, Notice::Round(1)];
    assert_eq!(json!(notices), json!(["entry-changed", { "round": 1 }]));
    let mut stored = json!({
        "plan": {
            "name": "Julcupen", "format": { "series": { "rounds": 3 } },
            "table-size": 2, "seconds-per-move": 86400,
        },
        "phase": "playing", "organiser": null,
        "entrants": [{
            "person": { "id": 1, "name": "Anna" }, "has-left": false,
            "seed": 0, "lot": 0, "drops": 1,
        }],
        "rounds": [{
            "tables": [{
                "entrants": [0], "game": 4, "places": [1],
                "absent": 1, "ranking": [0], "going-on": [0],
            }],
            "byes": [], "quota": 0,
        }],
        "random-seed": 7, "opened-at": 1, "entry-changed-at": 2,
    });
    let read = from_str::<Tournament>(&stored.to_string()).unwrap();
    stored["plan"]["rules"] = json!(kinaschack_core::game::Options::default());
    assert_eq!(json!(read), stored);
}
