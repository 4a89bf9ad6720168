//! The end of a game: a banner, confetti, and the order of the players.

use std::f32::consts::TAU;

use super::art::Art;
use super::canvas::Canvas;
use super::colours::{self, BACKGROUND, INK, MEDALS, WHITE};
use super::geometry::{Spot, View, WIDTH};
use super::names::drawable;
use super::palette::PALETTE;
use super::scene::Scene;
use super::shape::Shape;
use super::stencil::{Ink, Outlined, Pen, Stencil};
use crate::rules::Point;

/// Added above the board.
const BANNER: f32 = 170.0;
const GOLD: colours::Rgb = MEDALS[0];
/// Of the banner's width, on each side of the words.
const CROWN_ROOM: f32 = 150.0;

/// A game that nobody won gets its headline, and no feast.
pub fn celebrate(art: &Art, canvas: &mut Canvas, scene: &Scene, headline: &str) {
    let is_won = scene.chips.iter().any(|chip| chip.medal() == Some(0));
    let star = Outlined::new(art.scale, &star(21.0), 2.0);
    for hole in scene.winning_pieces() {
        let face = if scene.owner(hole) == Some(Point::SW) { WHITE } else { GOLD };
        star.stamp(canvas, art.scale.pixel(View(scene.bottom).spot(hole)), Pen::new(face, INK));
    }
    canvas.extend_upwards((BANNER * art.scale.0) as usize, BACKGROUND);
    banner(art, canvas, &readable(headline, scene), is_won);
    if is_won {
        confetti(art, canvas);
    }
}

/// The headline, with the colour in place of a name that the font cannot draw.
fn readable(headline: &str, scene: &Scene) -> String {
    let first = || scene.chips.iter().filter(|chip| chip.place == Some(1));
    let mended = first().fold(headline.to_owned(), |text, chip| match chip.name.as_deref() {
        Some(name) if !name.is_empty() && drawable(name).is_none() => {
            text.replacen(name, &chip.colour, 1)
        }
        _ => text,
    });
    let words = drawable(&mended).or_else(|| Some(first().next()?.colour.clone()));
    words.unwrap_or_default()
}

fn banner(art: &Art, canvas: &mut Canvas, headline: &str, is_won: bool) {
    let middle = Spot(WIDTH / 2.0, BANNER / 2.0);
    let room = WIDTH - 2.0 * CROWN_ROOM;
    let (lettering, lines) = art.text.lines(headline, room, (96.0, 60.0), (60.0, 42.0));
    let ink = Ink::new(if is_won { GOLD } else { WHITE });
    for (line, down) in lettering.stacked(&lines) {
        lettering.write_centred(canvas, line, middle + Spot(0.0, down), ink);
    }
    if is_won {
        let widest = lines.iter().map(|line| lettering.width(line)).fold(0.0, f32::max);
        let crown = Stencil::new(art.scale, &crown());
        for side in [-1.0, 1.0] {
            let at = middle + Spot(side * (widest / 2.0 + 76.0), 0.0);
            crown.stamp(canvas, art.scale.pixel(at), ink);
        }
    }
}

/// Always the same, and only where the background is bare, so that it hides nothing.
fn confetti(art: &Art, canvas: &mut Canvas) {
    let [red, yellow, _, _, white, green] = Point::ALL.map(colours::marble);
    let inks = [red, yellow, colours::goal(Point::N), white, green, GOLD].map(Ink::new);
    let (bare, height) = (PALETTE.nearest(BACKGROUND), canvas.size().1 as f32 / art.scale.0);
    let mut rng = fastrand::Rng::with_seed(7);
    for (index, &ink) in inks.iter().cycle().take(600).enumerate() {
        let at = art.scale.pixel(Spot(rng.f32() * WIDTH, rng.f32() * height));
        let half = Spot::at_angle(rng.f32() * TAU) * 8.0;
        if canvas.is_all(bare, at, (26.0 * art.scale.0) as i32) {
            let scrap = match index % 5 {
                0 => star(15.0),
                1 => Shape::disc(Spot::ZERO, 6.5),
                _ => Shape::line(&[half, half * -1.0], 4.0),
            };
            Stencil::new(art.scale, &scrap).stamp(canvas, at, ink);
        }
    }
}

fn star(radius: f32) -> Shape {
    let corner = |tenths: u8| {
        Spot::at_angle(f32::from(tenths) * TAU / 10.0)
            * [radius, 0.42 * radius][usize::from(tenths % 2)]
    };
    Shape::polygon(&Vec::from_iter((0..10).map(corner))).grown(0.5)
}

fn crown() -> Shape {
    let spikes = [Spot(-42.0, -20.0), Spot(0.0, -32.0), Spot(42.0, -20.0)].map(|tip| {
        let foot = |side: f32| Spot(side * 22.0 + (side * tip.0).max(0.0) * side / 4.0, 18.0);
        [Shape::polygon(&[tip, foot(-1.0), foot(1.0)]).grown(1.0), Shape::disc(tip, 7.0)]
    });
    spikes
        .into_iter()
        .flatten()
        .chain([Shape::rounded_box(Spot(0.0, 29.0), Spot(34.0, 5.0), 3.0)])
        .collect()
}
