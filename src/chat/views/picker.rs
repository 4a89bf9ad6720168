//! The picker: first a piece, then where it goes, both by the numbers in its picture. Alone against
//! computers it is the board itself, and a hint is one move of it.

use super::GameView;
use crate::chat::{Button, ButtonId, Message, PickerChoice, Placement, Step, Style, Tap};
use crate::game::{Entry, Event, Logged, Version};
use crate::render::{Focus, Scene};
use crate::rules::{Hole, Holes, Move, Point, Position};
use crate::store::Slot;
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
    pub fn page(self, step: Step, id: impl Fn(PickerChoice) -> ButtonId) -> Page {
        let Self { language, position, seat, mut scene } = self;
        let reach = position.reach(seat);
        let movable: Holes = reach.movable().collect();
        let button = |choice, label, style| Button::labelled(id(choice), label).styled(style);
        let numbered = |scene: &Scene, choice: &dyn Fn(Hole) -> PickerChoice, style| -> Vec<_> {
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
                let all = numbered(&scene, &|to| PickerChoice::Go(piece, to), Style::Go);
                let pages = all.len().div_ceil(PAGE) as u8;
                let page = page % pages;
                let way = |step, label| button(PickerChoice::Show(step), label, Style::Plain);
                let mut ways = vec![way(Step::Pieces, say!(language, "button-back"))];
                let next = Step::Destinations(piece, (page + 1) % pages);
                ways.extend((pages > 1).then(|| way(next, say!(language, "button-next-page"))));
                let question = say!(language, "picker-where", page = page + 1, pages = pages);
                let choices = all.into_iter().skip(usize::from(page) * PAGE).take(PAGE).collect();
                Page { question, scene, choices, ways }
            }
            _ => {
                scene.focus = Focus::Pieces(movable);
                let choice = |piece| PickerChoice::Show(Step::Destinations(piece, 0));
                let choices = numbered(&scene, &choice, Style::Primary);
                Page { question: say!(language, "picker-which"), scene, choices, ways: Vec::new() }
            }
        }
    }
}

impl GameView<'_> {
    /// The picker of the player on turn, who alone sees it.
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
        let (scene, table) =
            (Scene { bottom: self.bottom(seat), ..self.scene() }, self.game.table());
        let picker = Picker { language: self.language, position: race.position(), seat, scene };
        let Page { question, scene, choices, mut ways } = picker.page(step, |choice| {
            self.button_id(match choice {
                PickerChoice::Show(step) => Tap::Pick(step),
                PickerChoice::Go(from, to) => Tap::Go(from, to),
            })
        });
        let question = match race
            .seats()
            .iter()
            .filter(|&&it| table.voter_at(it) == table.voter_at(seat))
            .count()
        {
            _ if race.double_moves().is_halfway(seat) => {
                say!(self.language, "picker-again", who = self.seat(seat), question = question)
            }
            1 => question,
            _ => say!(self.language, "picker-for", who = self.seat(seat), question = question),
        };
        // Red's point is at the bottom either way.
        ways.extend(self.buttons((seat != Point::S).then_some(Tap::Turn(self.upright, step))));
        ways.extend(self.buttons(more.iter().copied()));
        Some(self.with_scene(question, scene).with_buttons(&choices).with_buttons(&ways))
    }
}

impl GameView<'_> {
    /// The person's latest move and the replies to it, and the picker unless a computer is thinking.
    pub fn solo_board(self, step: Step, since: Version) -> Message {
        let table = self.game.table();
        let own = table.host().and_then(|player| player.point);
        let is_own = |line: &Logged| match &line.event {
            Event::Played(Entry::Move(played)) => {
                table.holder(played.seat()).is_some_and(|it| it.owner().is_some())
            }
            _ => true,
        };
        let log = self.game.since(Version(0));
        let recent = &log[log.iter().rposition(is_own).unwrap_or(0)..];
        let mut lines = self.story(recent);
        if recent.first().is_some_and(|line| line.event == Event::Start) {
            lines.drain(2..self.opening().len());
        }
        lines.extend(self.game.race().and_then(|race| self.standstill_warning(race)));
        let mut message = self.picker(step, &[Tap::Menu]).unwrap_or_else(|| {
            let bottom = own.map_or(self.scene().bottom, |seat| self.bottom(seat));
            let waiting = self.with_scene(self.whose_turn(), Scene { bottom, ..self.scene() });
            waiting.with_buttons(&self.board_buttons(&[]))
        });
        lines
            .push([message.text].into_iter().chain(self.time_left()).collect::<Vec<_>>().join(" "));
        message.text = lines.join("\n");
        let placement = Placement::Slot(Slot::Board(self.game.id));
        Message { shows: Some(self.shown_since(since)), placement, ..message }
    }
}

impl GameView<'_> {
    pub fn hint(self, best: Move) -> Message {
        let go = self
            .labelled(Tap::Go(best.from(), best.to()), say!(self.language, "button-follow-hint"));
        let text = say!(self.language, "hint", path = self.language.path(&best));
        let scene = Scene { trails: Vec::new(), bottom: self.bottom(best.seat()), ..self.scene() };
        let mut message = self.with_scene(text.clone(), scene);
        if let Some(picture) = &mut message.picture {
            picture.scene.trails.push(best);
            picture.alt = format!("{text} {}", picture.alt);
        }
        message.with_buttons(&[vec![go], self.buttons([Tap::Close])].concat()).privately()
    }
}
