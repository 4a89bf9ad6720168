//! A game's picker. Alone against computers it is the board itself, and a hint is one move of it.

use kinaschack_core::game::{Entry, Event, Logged, Rung, Version};
use kinaschack_core::render::{Focus, Scene};
use kinaschack_core::rules::{Move, Point, Position};

use super::GameView;
use super::picker::{Page, Picker};
use super::story::Detail;
use crate::chat::{Message, PickerChoice, Step, Switch, Tap};
use crate::store::Destination;
use crate::text::say;

impl GameView<'_> {
    /// The picker of the player on turn, who alone sees it.
    pub fn private_picker(self, step: Step) -> Message {
        let dropped = self.game.person_on_turn().and_then(|user| self.plan_dropped(user));
        let picker =
            self.turn_page(step, &[]).map(|page| self.with_page(page, [Vec::from_iter(dropped)]));
        picker.unwrap_or_else(|| self.overview()).privately()
    }

    /// The point that is at the bottom when this seat's player chooses.
    pub(super) fn bottom(self, seat: Point) -> Point {
        if self.personal.upright { Point::S } else { seat }
    }

    /// `None` in a game that can be rated.
    fn shows_jumps(self) -> Option<bool> {
        let is_for_beginners =
            self.game.table().computers().next().is_some() && self.game.rung() <= Rung::EASY;
        let is_allowed = !self.game.can_be_rated() && !self.game.is_in_tournament();
        is_allowed.then(|| self.personal.shows_jumps.unwrap_or(is_for_beginners))
    }

    /// What the reader can change about the picker. Red's point is at the bottom either way.
    pub fn switches(self, seat: Point) -> Vec<Switch> {
        let switches = [
            self.shows_jumps().map(|is_on| Switch::Jumps(!is_on)),
            Some(Switch::HoleNames(!self.personal.hole_names)),
            (seat != Point::S).then_some(Switch::Turned(self.personal.upright)),
        ];
        switches.into_iter().flatten().collect()
    }

    pub(super) fn picker<'p>(
        self,
        position: &'p Position,
        seat: Point,
        scene: Scene,
    ) -> Picker<'p> {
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
    pub(super) fn with_page(
        self,
        page: Page,
        above: impl IntoIterator<Item = Vec<String>>,
    ) -> Message {
        let texts = page.texts(above);
        Message { buttons: page.rows, ..self.with_scene(String::new(), page.scene) }.fitted(texts)
    }

    /// The question, with the colour that it is about for somebody who moves several.
    pub(super) fn question_for(self, seat: Point, question: String) -> String {
        let (table, seats) =
            (self.game.table(), self.game.race().map(|race| race.seats()).unwrap_or_default());
        match seats.iter().filter(|&&it| table.voter_at(it) == table.voter_at(seat)).count() {
            1 => question,
            _ => say!(self.language, "picker-for", who = self.seat(seat), question = question),
        }
    }

    /// `None` unless a person is on turn.
    fn turn_page(self, step: Step, ways: &[Tap]) -> Option<Page> {
        let (race, seat) = (self.game.race()?, self.game.on_the_clock()?);
        let id = |choice| match choice {
            PickerChoice::Show(step) => self.button_id(Tap::Pick(step)),
            PickerChoice::Go(from, to) => self.button_id(Tap::Go(from, to)),
        };
        let page = self.picker(race.position(), seat, self.scene()).page(
            step,
            self.buttons(ways.iter().copied()),
            id,
        );
        let question = match race.double_moves().is_halfway(seat) {
            true => {
                say!(self.language, "picker-again", who = self.seat(seat), question = page.question)
            }
            false => self.question_for(seat, page.question),
        };
        Some(Page { question, ..page })
    }

    /// The person's latest move and the replies to it, and the picker unless a computer is thinking.
    pub fn solo_board(self, step: Step, since: Version) -> Message {
        let with_time =
            |text: String| [text].into_iter().chain(self.time_left()).collect::<Vec<_>>().join(" ");
        let stories = Detail::ALL.map(|detail| self.latest_round(detail));
        let message = match self.turn_page(step, &[Tap::Menu]) {
            Some(page) => {
                self.with_page(Page { question: with_time(page.question), ..page }, stories)
            }
            None => {
                let own = self.game.table().host().and_then(|player| player.point);
                let bottom = own.map_or(Point::S, |seat| self.bottom(seat));
                let text = [&stories[0][..], &[with_time(self.whose_turn())]].concat().join("\n");
                self.with_scene(text, Scene { bottom, focus: Focus::Clean, ..self.scene() })
                    .with_buttons(&self.board_buttons(&[]))
            }
        };
        let destination = Destination::Board(self.game.id);
        Message { shows: Some(self.shown_since(since)), destination, ..message }
    }

    fn latest_round(self, detail: Detail) -> Vec<String> {
        let is_own = |line: &Logged| match &line.event {
            Event::Played(Entry::Move(played)) => {
                self.game.table().holder(played.seat()).is_some_and(|it| it.owner().is_some())
            }
            _ => true,
        };
        let log = self.game.since(Version(0));
        let recent = &log[log.iter().rposition(is_own).unwrap_or(0)..];
        let mut lines = self.story_in(detail, recent);
        if recent.first().is_some_and(|line| line.event == Event::Start) {
            let kept = [2, 1, 0][detail as usize];
            lines.drain(kept..self.opening().len());
        }
        lines.extend(self.game.race().and_then(|race| self.standstill_warning(race)));
        lines
    }

    pub fn hint(self, best: Move) -> Message {
        let go = self
            .labelled(Tap::Go(best.from(), best.to()), say!(self.language, "button-follow-hint"));
        let text = say!(self.language, "hint", path = self.language.path(&best));
        let scene = Scene {
            trails: Vec::new(),
            focus: Focus::Clean,
            bottom: self.bottom(best.seat()),
            ..self.scene()
        };
        let mut message = self.with_scene(text.clone(), scene);
        if let Some(picture) = &mut message.picture {
            picture.scene.trails.push(best);
            picture.alt = format!("{text} {}", picture.alt);
        }
        message.with_buttons(&[vec![go], self.buttons([Tap::Close])].concat()).privately()
    }
}
