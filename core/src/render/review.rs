//! A move beside a better one, and the legend that tells them apart.

use super::arrows::{self, Stroke};
use super::art::Art;
use super::canvas::Canvas;
use super::colours::{INK, WOOD};
use super::geometry::{Spot, View};
use super::names::drawable;
use super::scene::Scene;
use super::stencil::{Ink, Stencil};
use crate::rules::{Holes, Move};

/// The free corner at the bottom left.
const LEGEND: Spot = Spot(202.0, 1056.0);
const HALF_WIDTH: f32 = 192.0;
const ROW: f32 = 50.0;
const SAMPLE: f32 = 90.0;

/// A move, and what the legend calls it.
pub type Labelled<'a> = (&'a Move, &'a str);

/// The scene's trails are chains that the text speaks of. Only the holes that the moves touch are named, which is enough to follow a written path.
pub fn draw(
    art: &Art,
    canvas: &mut Canvas,
    scene: &Scene,
    played: Labelled,
    better: Option<Labelled>,
) {
    let view = View(scene.bottom);
    if let Some((better, _)) = better {
        art.marks().tile(canvas, view.spot(better.to()));
    }
    scene
        .trails
        .iter()
        .for_each(|chain| art.trails.draw(canvas, view, chain, Stroke::Dotted, true));
    art.trails.draw_latest(canvas, view, std::slice::from_ref(played.0), true);
    if let Some((better, _)) = better {
        art.trails.draw_alternative(canvas, view, better);
    }
    let rows = [Some((played, Stroke::Bold)), better.map(|it| (it, Stroke::Dashed))];
    let rows: Vec<_> = rows.into_iter().flatten().collect();
    let moves = rows.iter().map(|&((shown, _), _)| shown).chain(&scene.trails);
    let touched: Holes = moves.flat_map(Move::path).copied().collect();
    for hole in touched {
        art.write_name(canvas, view, hole, scene.owner(hole));
    }
    legend(art, canvas, &rows);
}

/// On wood, where the arrows look as they do on the board.
fn legend(art: &Art, canvas: &mut Canvas, rows: &[(Labelled, Stroke)]) {
    let half = Spot(HALF_WIDTH, 6.0 + ROW / 2.0 * rows.len() as f32);
    Stencil::plate(art.scale, half).stamp(canvas, art.scale.pixel(LEGEND), Ink::new(WOOD));
    let mut start = LEGEND - half + Spot(22.0, 6.0 + ROW / 2.0);
    for &((shown, label), stroke) in rows {
        let pen = art.trails.pen(shown.seat(), stroke);
        arrows::sample(art.scale, SAMPLE, stroke).stamp(canvas, art.scale.pixel(start), pen);
        let label = drawable(label).unwrap_or_default();
        let (lettering, label) =
            art.text.line(&label, 2.0 * HALF_WIDTH - SAMPLE - 48.0, (42.0, 28.0));
        lettering.write(canvas, &label, start + Spot(SAMPLE + 16.0, 0.0), Ink::new(INK));
        start.1 += ROW;
    }
}
