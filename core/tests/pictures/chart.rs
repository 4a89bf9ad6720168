//! The chart shows who led, and by how much.

use kinaschack_core::render::{Chart, Curve};
use kinaschack_core::rules::Point;

pub fn of(leads: &[&[f32]]) -> Chart {
    let colours = ["Röd", "Gul", "Svart", "Blå", "Vit", "Grön"];
    let curve = |(leads, seat): (&&[f32], Point)| Curve {
        seat,
        name: None,
        colour: colours[seat.index()].to_owned(),
        letters: colours[seat.index()].chars().take(2).collect(),
        leads: leads.to_vec(),
    };
    Chart {
        title: "Vem ledde?".to_owned(),
        x_label: "Drag".to_owned(),
        y_label: "Röd: drag före (+) eller efter (–)".to_owned(),
        curves: leads.iter().zip(Point::ALL).map(curve).collect(),
    }
}

#[test]
fn a_race_that_never_began_can_be_drawn() {
    for chart in [of(&[]), of(&[&[], &[]]), of(&[&[0.0], &[0.0]]), of(&[&[0.5, -110.0]])] {
        chart.draw().to_png_quickly().unwrap();
    }
}
