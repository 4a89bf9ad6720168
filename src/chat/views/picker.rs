//! The picker: first a piece, then where it goes, both by the numbers in its picture.

use super::GameView;
use crate::chat::{Button, ButtonId, Choice, Message, Step, Style, Tap};
use crate::render::{Focus, Scene};
use crate::rules::{Hole, Holes, Point, Position};
use crate::text::{Language, say};

/// Four rows of buttons. The fifth is for finding one's way.
const PAGE: usize = 20;

/// For games, puzzles and lessons alike.
pub(super) struct Picker<'a> {
    pub language: Language,
    pub position: &'a Position,
    pub seat: Point,
    /// Before anything is numbered.
    pub scene: Scene,
}

pub(super) struct Page {
    pub question: String,
    pub scene: Scene,
    pub choices: Vec<Button>,
    /// The beginning of the last row.
    pub ways: Vec<Button>,
}

impl Picker<'_> {
    pub fn page(self, step: Step, id: impl Fn(Choice) -> ButtonId) -> Page {
        let Self { language, position, seat, mut scene } = self;
        let reach = position.reach(seat);
        let movable: Holes = reach.movable().collect();
        let button = |choice, label, style| Button::labelled(id(choice), label).styled(style);
        let numbered = |scene: &Scene, choice: &dyn Fn(Hole) -> Choice, style| -> Vec<_> {
            let holes = scene.marks_in_order().into_iter().zip(1..);
            holes
                .map(|(hole, number)| button(choice(hole), format!("{number} · {hole}"), style))
                .collect()
        };
        match step {
            Step::Destinations(piece, page) if movable.contains(piece) => {
                let ends = reach.of(piece).into_iter();
                let moves = ends.filter_map(|to| position.resolve(seat, &[piece, to]).ok());
                scene.focus = Focus::Destinations(moves.collect());
                let all = numbered(&scene, &|to| Choice::Go(piece, to), Style::Go);
                let pages = all.len().div_ceil(PAGE) as u8;
                let page = page % pages;
                let way = |step, label| button(Choice::Show(step), label, Style::Plain);
                let mut ways = vec![way(Step::Pieces, say!(language, "button-back"))];
                let next = Step::Destinations(piece, (page + 1) % pages);
                ways.extend((pages > 1).then(|| way(next, say!(language, "button-next-page"))));
                let question = say!(language, "picker-where", page = page + 1, pages = pages);
                let choices = all.into_iter().skip(usize::from(page) * PAGE).take(PAGE).collect();
                Page { question, scene, choices, ways }
            }
            _ => {
                scene.focus = Focus::Pieces(movable);
                let choice = |piece| Choice::Show(Step::Destinations(piece, 0));
                let choices = numbered(&scene, &choice, Style::Primary);
                Page { question: say!(language, "picker-which"), scene, choices, ways: Vec::new() }
            }
        }
    }
}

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
        let scene = Scene { bottom: self.bottom(seat), ..self.scene() };
        let picker = Picker { language: self.language, position: race.position(), seat, scene };
        let Page { question, scene, choices, mut ways } = picker.page(step, |choice| {
            self.button_id(match choice {
                Choice::Show(step) => Tap::Pick(step),
                Choice::Go(from, to) => Tap::Go(from, to),
            })
        });
        // Red's point is at the bottom either way.
        ways.extend(self.buttons((seat != Point::S).then_some(Tap::Turn(self.upright, step))));
        ways.extend(self.buttons(more.iter().copied()));
        Some(self.with_scene(question, scene).with_buttons(&choices).with_buttons(&ways))
    }
}
