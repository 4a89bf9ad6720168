//! The picker of the player on turn. Alone against computers it is the board itself.

use super::buttons::{GO, PICK};
use super::story::Detail;
use crate::chat::kit::shared_buttons::MENU;
use crate::chat::kit::{ButtonKind, GameView, MakesButtons, Message, Page, PickerChoice, Step};
use crate::store::Destination;
use crate::text::say;
use kinaschack_core::game::{Entry, Event, Logged, Version};
use kinaschack_core::render::{Focus, Scene};
use kinaschack_core::rules::Point;

impl GameView<'_> {
    /// The picker of the player on turn, who alone sees it.
    pub fn private_picker(self, step: Step) -> Message {
        let dropped = self.game.person_on_turn().and_then(|user| self.plan_dropped(user));
        let picker =
            self.turn_page(step, &[]).map(|page| self.with_page(page, [Vec::from_iter(dropped)]));
        picker.unwrap_or_else(|| self.overview()).privately()
    }

    /// `None` unless a person is on turn.
    fn turn_page(self, step: Step, ways: &[ButtonKind]) -> Option<Page> {
        let race = self.game.race()?;
        let seat = self.game.on_the_clock()?;
        let id = |choice| match choice {
            PickerChoice::Show(step) => self.button_id(PICK.with(step)),
            PickerChoice::Go(from, to) => self.button_id(GO.with((from, to))),
        };
        let page = self.picker(race.position(), seat, self.scene()).page(
            step,
            self.buttons(ways.iter().copied()),
            id,
        );
        let question = if race.double_moves().is_halfway(seat) {
            say!(self.language, "picker-again", who = self.seat(seat), question = page.question)
        } else {
            self.question_for(seat, page.question)
        };
        Some(Page { question, ..page })
    }

    /// The person's latest move and the replies to it, and the picker unless a computer is thinking.
    pub fn solo_board(self, step: Step, since: Version) -> Message {
        let with_time =
            |text: String| [text].into_iter().chain(self.time_left()).collect::<Vec<_>>().join(" ");
        let stories = Detail::ALL.map(|detail| self.latest_round(detail));
        let message = match self.turn_page(step, &[MENU]) {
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
}
