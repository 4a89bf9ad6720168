//! The chart shows who led, and by how much.

use kinaschack::internals::render::{Chart, Curve};
use kinaschack::internals::rules::Point;

/// From each player's steps left.
pub fn of(values: &[&[u32]]) -> Chart {
    let colours = ["Röd", "Gul", "Svart", "Blå", "Vit", "Grön"];
    let curve = |(values, seat): (&&[u32], Point)| Curve {
        seat,
        name: None,
        colour: colours[seat.index()].to_owned(),
        letter: colours[seat.index()][..1].to_owned(),
        values: values.to_vec(),
    };
    Chart {
        title: "Vem ledde?".to_owned(),
        x_label: "Varv".to_owned(),
        y_label: "Steg före (+) eller efter (–)".to_owned(),
        curves: values.iter().zip(Point::ALL).map(curve).collect(),
    }
}

#[test]
fn only_the_leader_is_above_zero() {
    let chart = of(&[&[20, 10, 9], &[20, 14, 5], &[20, 19, 18]]);
    assert_eq!(chart.leads(), [[0, 4, -4], [0, -4, 4], [0, -9, -13]]);
}

#[test]
fn a_winner_stays_ahead_and_one_who_gave_up_leads_nobody() {
    assert_eq!(of(&[&[9, 0], &[9, 6, 2]]).leads()[1], [0, -6, -2]);
    assert_eq!(of(&[&[9, 1], &[9, 6, 2], &[9, 7, 5]]).leads()[1], [0, -5, 3]);
}

#[test]
fn a_race_that_never_began_can_be_drawn() {
    for chart in [of(&[]), of(&[&[], &[]]), of(&[&[120], &[120]]), of(&[&[120, 110]])] {
        chart.draw().to_png_quickly().unwrap();
    }
}
