//! Times, dates and zones as people type them.

use kinaschack_core::calendar::{Day, Zone};
use kinaschack_core::game::WallTime;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// Thursday 2027-01-07, at 06:30 in Stockholm.
const NOW: WallTime = WallTime(1_799_299_800);

fn stockholm() -> Zone {
    Zone::named("Europe/Stockholm").unwrap()
}

#[test]
fn the_vectors_mean_what_they_say() {
    let vectors: Vec<Value> =
        serde_json::from_str(include_str!("../../../tests/data/times.json")).unwrap();
    let zone = stockholm();
    assert_eq!(zone.written(NOW), "2027-01-07 06:30");
    for vector in vectors {
        let read = match ["start", "date", "zone"].map(|kind| vector[kind].as_str()) {
            [Some(text), ..] => zone.typed_time(text, NOW).map(|time| zone.written(time)),
            [_, Some(text), _] => Day::typed(text, zone.day(NOW)).map(|day| day.to_string()),
            [.., text] => Zone::named(text.unwrap()).map(|zone| zone.written(NOW)),
        };
        assert_eq!(read.as_deref(), vector["means"].as_str(), "{vector}");
    }
}

#[test]
fn the_east_coast_has_summer() {
    let midsummer = Zone::default().typed_time("2027-06-25 16:00", NOW).unwrap();
    assert_eq!(Zone::named("EST").unwrap().written(midsummer), "2027-06-25 12:00");
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_word_that_is_not_understood_refuses_the_whole(
        text in "((kl|den|om|fredag|jan|i kväll|pm|halv|timmar|dagar|sedan|[0-9]{1,4}|[0-9]{1,2}[:./-][0-9]{1,2}|å) ?){1,5}",
    ) {
        let zone = stockholm();
        if let Some(time) = zone.typed_time(&text, NOW) {
            prop_assert_eq!(zone.typed_time(&zone.written(time), NOW).map(|it| zone.written(it)), Some(zone.written(time)));
        }
        let spoilt = format!("{text} kanske");
        prop_assert_eq!(zone.typed_time(&spoilt, NOW), None);
        prop_assert_eq!(Day::typed(&spoilt, zone.day(NOW)), None);
    }
}
