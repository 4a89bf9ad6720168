//! The picker as a game has it, for a move or for a plan.

use kinaschack_core::game::Rung;
use kinaschack_core::render::Scene;
use kinaschack_core::rules::{Point, Position};

use super::GameView;
use crate::chat::kit::picker::{Page, Picker};
use crate::chat::kit::reply::Message;
use crate::chat::kit::switch::Switch;
use crate::text::say;

impl GameView<'_> {
    /// The point that is at the bottom when this seat's player chooses.
    pub fn bottom(self, seat: Point) -> Point {
        if self.personal.upright { Point::S } else { seat }
    }

    /// `None` in a game that can be rated.
    fn shows_jumps(self) -> Option<bool> {
        let is_for_beginners =
            self.game.table().computers().next().is_some() && self.game.rung() <= Rung::EASY;
        let is_allowed = !self.game.can_be_rated() && !self.game.is_in_tournament();
        is_allowed.then(|| self.personal.shows_jumps.unwrap_or(is_for_beginners))
    }

    /// What the reader can change about the picker.
    pub fn switches(self, seat: Point) -> Vec<Switch> {
        Switch::offered_in_game(self.personal, seat, self.shows_jumps())
    }

    pub fn picker<'p>(self, position: &'p Position, seat: Point, scene: Scene) -> Picker<'p> {
        Picker {
            language: self.language,
            position,
            seat,
            scene: Scene { bottom: self.bottom(seat), ..scene },
            names_holes: self.personal.hole_names,
            shows_jumps: self.shows_jumps() == Some(true),
            switches: self.switches(seat),
        }
    }

    /// `above` are ways to word what goes above the question, the fullest first.
    pub fn with_page(self, page: Page, above: impl IntoIterator<Item = Vec<String>>) -> Message {
        let texts = page.texts(above);
        Message { buttons: page.rows, ..self.with_scene(String::new(), page.scene) }.fitted(texts)
    }

    /// Whether the person who moves this colour moves others too.
    pub fn moves_several(self, seat: Point) -> bool {
        let table = self.game.table();
        let seats = self.game.race().map(|race| race.seats()).unwrap_or_default();
        seats.iter().any(|&it| it != seat && table.voter_at(it) == table.voter_at(seat))
    }

    /// The question, with the colour that it is about for somebody who moves several.
    pub fn question_for(self, seat: Point, question: String) -> String {
        if self.moves_several(seat) {
            say!(self.language, "picker-for", who = self.seat(seat), question = question)
        } else {
            question
        }
    }
}
