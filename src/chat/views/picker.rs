//! The private picker: first a piece, then where it goes.

use super::GameView;
use crate::chat::{Button, Message, Step, Style, Tap};
use crate::render::{Focus, Scene};
use crate::rules::{Holes, Point};
use crate::text::say;

/// Four rows of buttons. The fifth is for finding one's way.
const PAGE: usize = 20;

impl GameView<'_> {
    /// For the player on turn. `turned` puts that player's own point at the bottom.
    pub fn picker(self, step: Step, turned: bool) -> Message {
        let (Some(race), Some(seat)) = (self.game.race(), self.game.turn()) else {
            return self.overview().privately();
        };
        let reach = race.position().reach(seat);
        let movable: Holes = reach.movable().collect();
        let bottom = if turned { seat } else { Point::S };
        let scene = |focus| Scene { focus, bottom, ..self.scene() };
        let turn = self.buttons([Tap::Turn(!turned, step)]);
        let (text, scene, choices, ways) = match step {
            Step::Destinations(piece, page) if movable.contains(piece) => {
                let moves =
                    reach.of(piece).into_iter().filter_map(|to| race.move_between(piece, to).ok());
                let scene = scene(Focus::Destinations(moves.collect()));
                let holes = scene.marks_in_order();

                let pages = holes.len().div_ceil(PAGE) as u8;
                let page = page % pages;
                let shown = holes.iter().skip(usize::from(page) * PAGE).take(PAGE);
                let choices = self.buttons(shown.map(|&to| Tap::Go(piece, to)));
                let mut ways = vec![self.way(Step::Pieces, "button-back")];
                ways.extend((pages > 1).then(|| {
                    self.way(Step::Destinations(piece, (page + 1) % pages), "button-more")
                }));
                let text = say!(
                    self.language,
                    "picker-where",
                    piece = piece.to_string(),
                    page = page + 1,
                    pages = pages
                );
                (text, scene, choices, [ways, turn].concat())
            }
            _ => {
                let scene = scene(Focus::Pieces(movable));
                let pieces = scene.marks_in_order().into_iter();
                let choices =
                    self.buttons(pieces.map(|piece| Tap::Pick(Step::Destinations(piece, 0))));
                (say!(self.language, "picker-which"), scene, choices, turn)
            }
        };
        self.with_scene(text, scene).with_buttons(&choices).with_buttons(&ways).privately()
    }

    fn way(self, step: Step, label: &str) -> Button {
        let button = Tap::Pick(step).button(self.game, self.language);
        Button { label: say!(self.language, label), style: Style::Plain, ..button }
    }
}
