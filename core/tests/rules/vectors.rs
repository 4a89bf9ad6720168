//! The files in `tests/data`, which an independent implementation of the rules computed.

use std::collections::BTreeSet;

use kinaschack_core::game::{Name, record};
use kinaschack_core::rules::{Board, Hole, Point, Written};
use serde_json::{Value, json};

use crate::{attempt, race};

fn entries(json: &str) -> Vec<Value> {
    let entries: Vec<Value> = serde_json::from_str(json).unwrap();
    assert!(entries.len() > 10);
    entries
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn unordered(list: &Value) -> BTreeSet<String> {
    list.as_array().unwrap().iter().map(Value::to_string).collect()
}

#[test]
fn perft() {
    assert_counts(include_str!("../../../tests/data/perft.json"));
}

#[test]
fn positions() {
    assert_moves(include_str!("../../../tests/data/positions.json"));
}

#[test]
fn long_jumps() {
    let json = include_str!("../../../tests/data/long-jumps.json");
    assert_moves(json);
    assert_counts(json);
}

fn assert_counts(json: &str) {
    for entry in entries(json) {
        let race = race(text(&entry["record"]));
        for (depth, count) in (1..).zip(entry["counts"].as_array().unwrap()) {
            assert_eq!(json!(race.perft(depth)), *count, "{entry}");
        }
    }
}

fn assert_moves(json: &str) {
    for entry in entries(json) {
        let race = race(text(&entry["record"]));
        assert_eq!(json!(race.turn()), entry["turn"]);
        let moves = race.legal_moves();
        let ends: BTreeSet<_> = moves.iter().map(|m| format!("{}>{}", m.from(), m.to())).collect();
        assert_eq!(ends, text(&entry["moves"]).split_whitespace().map(str::to_owned).collect());
        for case in entry["attempts"].as_array().unwrap() {
            let refusal = attempt(&race, text(&case["move"])).err().map(|refusal| refusal.cause());
            assert_eq!(json!(refusal), case["refusal"], "{case} in {}", entry["record"]);
        }
    }
}

#[test]
fn games() {
    assert_games(include_str!("../../../tests/data/games.json"));
}

#[test]
fn sides_and_double_moves() {
    assert_games(include_str!("../../../tests/data/sides.json"));
}

fn assert_games(json: &str) {
    for entry in entries(json) {
        let race = race(text(&entry["record"]));
        assert_eq!(json!(race.turn()), entry["turn"]);
        let order =
            race.standings().into_iter().map(|row| json!({"place": row.place, "seat": row.seat}));
        assert_eq!(unordered(&order.collect()), unordered(&entry["order"]));
        for (seat, expected) in entry["position"].as_object().unwrap() {
            let holes = race.position().pieces(Point::named(seat).unwrap()).into_iter();
            assert_eq!(
                unordered(&holes.map(|hole| hole.to_string()).collect()),
                unordered(expected)
            );
        }
    }
}

#[test]
fn typed() {
    for entry in entries(include_str!("../../../tests/data/typed.json")) {
        match Written::parse(text(&entry["text"]), Board::Star) {
            Ok(written) => {
                let holes: Vec<_> = written.holes().iter().map(Hole::to_string).collect();
                assert_eq!(json!(holes), entry["holes"], "{entry}");
            }
            Err(refusal) => assert_eq!(refusal.cause(), entry["refusal"], "{entry}"),
        }
    }
}

#[test]
fn as_brought() {
    let entries: Vec<Value> =
        serde_json::from_str(include_str!("../../../tests/data/as-brought.json")).unwrap();
    for entry in entries {
        let clean = &entry["same_as"];
        if let Some(brought) = entry.get("move") {
            let read = |it| Written::parse(text(it), Board::Star).unwrap();
            assert_eq!(read(brought), read(clean));
        } else if let Some(brought) = entry.get("record") {
            let read = |it| record::read(format!("[Pieces 10]\n{}", text(it)).as_bytes()).unwrap();
            assert_eq!(read(brought), read(clean));
        } else {
            assert_eq!(json!(Name::new(text(&entry["name"]))), *clean);
        }
    }
}
