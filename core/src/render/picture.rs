//! Puts a picture together, from the bottom up.

use std::sync::LazyLock;

use super::art::Art;
use super::canvas::Canvas;
use super::chips::ChipSpot;
use super::colours::WHITE;
use super::geometry::{Scale, Spot, View};
use super::names::drawable;
use super::scene::{Focus, Scene};
use super::stencil::Ink;
use super::{picker, result, review};
use crate::rules::{Holes, Point};

static FULL_SIZE: LazyLock<Art> = LazyLock::new(|| Art::new(Scale(1.0)));

/// In the free corner at the top right. It starts at a fixed spot, so that in a replay only the
/// digits change.
const CAPTION: Spot = Spot(690.0, 64.0);
const CAPTION_ROOM: f32 = 300.0;

pub fn draw(scene: &Scene) -> Canvas {
    compose(&FULL_SIZE, scene)
}

pub(super) fn compose(art: &Art, scene: &Scene) -> Canvas {
    let view = View(scene.bottom);
    let mut canvas = position(art, scene);
    if let Some(caption) = scene.caption.as_deref().and_then(drawable) {
        write_caption(art, &mut canvas, &caption);
    }
    if !matches!(scene.focus, Focus::Review { .. }) && !scene.is_crowded() {
        let among_names = matches!(scene.focus, Focus::Names | Focus::FirstHome { .. });
        art.trails.draw_latest(&mut canvas, view, &scene.trails, among_names);
    }
    match &scene.focus {
        Focus::Names => write_names(art, &mut canvas, scene, scene.variant.board.holes()),
        Focus::FirstHome { headline } => {
            write_names(
                art,
                &mut canvas,
                scene,
                scene.variant.board.holes() - scene.winning_pieces(),
            );
            result::celebrate(art, &mut canvas, scene, headline);
        }
        Focus::Clean => {}
        Focus::Pieces { long_ways, .. } => picker::draw_pieces(art, &mut canvas, scene, long_ways),
        Focus::Destinations(moves) => picker::draw_destinations(art, &mut canvas, scene, moves),
        Focus::Review { played, better, played_label, better_label } => {
            let better = better.as_ref().map(|better| (better, better_label.as_str()));
            review::draw(art, &mut canvas, scene, (played, played_label), better);
        }
        Focus::Result { headline } => result::celebrate(art, &mut canvas, scene, headline),
    }
    canvas
}

/// The board, the chips and the marbles.
fn position(art: &Art, scene: &Scene) -> Canvas {
    let (view, board) = (View(scene.bottom), scene.variant.board);

    let marbles = Point::ALL.map(|colour| scene.marble(colour));
    let mut canvas = art.wood(board);
    for chip in &scene.chips {
        art.paint_goal(&mut canvas, view, chip.seat, scene.variant.pieces);
        let slot = ChipSpot::beside(view.point(chip.seat), board);
        art.chips.draw(&mut canvas, &art.text, slot, chip, marbles[chip.seat]);
    }
    let is_clean =
        matches!(scene.focus, Focus::Clean | Focus::Pieces { .. } | Focus::Destinations(_));
    for hole in board.holes() {
        match scene.owner(hole).map(|colour| marbles[colour]) {
            Some(marble) if is_clean => art.marks().marble(&mut canvas, view.spot(hole), marble),
            marble => art.draw_hole(&mut canvas, view.spot(hole), marble),
        }
    }
    canvas
}

fn write_names(art: &Art, canvas: &mut Canvas, scene: &Scene, holes: Holes) {
    for hole in holes {
        art.write_name(canvas, View(scene.bottom), hole, scene.owner(hole));
    }
}

fn write_caption(art: &Art, canvas: &mut Canvas, caption: &str) {
    let (lettering, lines) = art.text.lines(caption, CAPTION_ROOM, (60.0, 42.0), (42.0, 31.0));
    for (line, down) in lettering.stacked(&lines) {
        lettering.write(canvas, line, CAPTION + Spot(0.0, down), Ink::new(WHITE));
    }
}
