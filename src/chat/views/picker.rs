//! The picker: first a piece, then where it goes, both by the numbers in its picture.

use super::GameView;
use crate::chat::{Message, Step, Style, Tap};
use crate::render::{Focus, Scene};
use crate::rules::{Hole, Holes, Point};
use crate::text::say;

/// Four rows of buttons. The fifth is for finding one's way.
const PAGE: usize = 20;

impl GameView<'_> {
    /// For the player on turn, who alone sees it.
    pub fn private_picker(self, step: Step) -> Message {
        self.picker(step, &[]).unwrap_or_else(|| self.overview()).privately()
    }

    /// The point that is at the bottom when this seat's player chooses.
    pub(super) fn bottom(self, seat: Point) -> Point {
        if self.upright { Point::S } else { seat }
    }

    /// `None` unless a person is on turn. `more` goes in the last row.
    pub(super) fn picker(self, step: Step, more: &[Tap]) -> Option<Message> {
        let (race, seat) = (self.game.race()?, self.game.on_the_clock()?);
        let reach = race.position().reach(seat);
        let movable: Holes = reach.movable().collect();
        let scene = |focus| Scene { focus, bottom: self.bottom(seat), ..self.scene() };
        let numbered = |scene: &Scene, tap: &dyn Fn(Hole) -> Tap| -> Vec<_> {
            let holes = scene.marks_in_order().into_iter().zip(1..);
            holes
                .map(|(hole, number)| self.labelled(tap(hole), format!("{number} · {hole}")))
                .collect()
        };
        let way = |step, label| self.labelled(Tap::Pick(step), label).styled(Style::Plain);
        let (text, scene, choices, mut ways) = match step {
            Step::Destinations(piece, page) if movable.contains(piece) => {
                let moves = reach.of(piece).into_iter();
                let moves = moves.filter_map(|to| race.move_between(piece, to).ok());
                let scene = scene(Focus::Destinations(moves.collect()));
                let all = numbered(&scene, &|to| Tap::Go(piece, to));
                let pages = all.len().div_ceil(PAGE) as u8;
                let page = page % pages;
                let mut ways = vec![way(Step::Pieces, say!(self.language, "button-back"))];
                let next = Step::Destinations(piece, (page + 1) % pages);
                ways.extend(
                    (pages > 1).then(|| way(next, say!(self.language, "button-next-page"))),
                );
                let text = say!(self.language, "picker-where", page = page + 1, pages = pages);
                (
                    text,
                    scene,
                    all.into_iter().skip(usize::from(page) * PAGE).take(PAGE).collect(),
                    ways,
                )
            }
            _ => {
                let scene = scene(Focus::Pieces(movable));
                let choices = numbered(&scene, &|piece| Tap::Pick(Step::Destinations(piece, 0)));
                (say!(self.language, "picker-which"), scene, choices, Vec::new())
            }
        };
        // Red's point is at the bottom either way.
        ways.extend(self.buttons((seat != Point::S).then_some(Tap::Turn(self.upright, step))));
        ways.extend(self.buttons(more.iter().copied()));
        Some(self.with_scene(text, scene).with_buttons(&choices).with_buttons(&ways))
    }
}
