//! The picker of the player on turn. While everybody is there, it is the board itself.

use super::buttons::{GO, PICK, UNDO};
use super::story::Detail;
use crate::chat::kit::shared_buttons::MENU;
use crate::chat::kit::{GameView, MakesButtons, Message, Page, PickerChoice, Step};
use crate::store::Destination;
use crate::text::say;
use kinaschack_core::game::{Entry, Event, Logged, Version};
use kinaschack_core::render::{Focus, Scene};
use kinaschack_core::rules::Point;

#[derive(Clone, Copy, PartialEq)]
enum Audience {
    Mover,
    Channel,
}

impl GameView<'_> {
    /// The picker of the player on turn, who alone sees it.
    pub fn private_picker(self, step: Step) -> Message {
        let dropped = self.game.person_on_turn().and_then(|user| self.plan_dropped(user));
        let picker = self
            .turn_page(step, Audience::Mover)
            .map(|page| self.with_page(page, [Vec::from_iter(dropped)]));
        picker.unwrap_or_else(|| self.overview()).privately()
    }

    /// `None` unless a person is on turn.
    fn turn_page(self, step: Step, audience: Audience) -> Option<Page> {
        let race = self.game.race()?;
        let seat = self.game.on_the_clock()?;
        let id = |choice| match choice {
            PickerChoice::Show(step) => self.button_id(PICK.with(step)),
            PickerChoice::Go(from, to) => self.button_id(GO.with((from, to))),
        };
        let is_shared = audience == Audience::Channel && self.game.has_company();
        let mut picker = self.picker(race.position(), seat, self.scene());
        let mut ways = Vec::new();
        if is_shared {
            // Anybody could press them, and they are under `Mer` too.
            picker.switches.clear();
            if self.game.table().users().any(|user| self.game.may_undo_freely(user, self.now.game))
            {
                ways.push(UNDO);
            }
        }
        if audience == Audience::Channel {
            ways.push(MENU);
        }
        let page = picker.page(step, self.buttons(ways), id);
        let question = if race.double_moves().is_halfway(seat) {
            say!(self.language, "picker-again", who = self.seat(seat), question = page.question)
        } else if is_shared {
            say!(self.language, "picker-for", who = self.seat(seat), question = page.question)
        } else {
            self.question_for(seat, page.question)
        };
        Some(Page { question, ..page })
    }

    /// The latest move by a person and the replies to it, and the picker unless a computer is thinking.
    pub fn picker_board(self, step: Step, since: Version) -> Message {
        let with_time =
            |text: String| [text].into_iter().chain(self.time_left()).collect::<Vec<_>>().join(" ");
        let stories = Detail::ALL.map(|detail| self.latest_round(detail));
        let message = match self.turn_page(step, Audience::Channel) {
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

    /// The version before the latest event that was no computer's move.
    pub(super) fn start_of_latest_round(self) -> Version {
        let is_no_reply = |line: &Logged| match &line.event {
            Event::Played(Entry::Move(played)) => {
                self.game.table().holder(played.seat()).is_some_and(|it| it.owner().is_some())
            }
            _ => true,
        };
        Version(self.game.since(Version(0)).iter().rposition(is_no_reply).unwrap_or(0) as u32)
    }

    fn latest_round(self, detail: Detail) -> Vec<String> {
        let recent = self.game.since(self.start_of_latest_round());
        let mut lines = self.story_in(detail, recent);
        if recent.first().is_some_and(|line| line.event == Event::Start) {
            let kept = [2, 1, 0][detail as usize];
            lines.drain(kept..self.opening().len());
        }
        lines.extend(self.game.race().and_then(|race| self.standstill_warning(race)));
        lines
    }
}
