//! A game as one line in a list.

use super::button::Link;
use super::player_names::PlayerNames;
use super::reply::Message;
use super::wording::{colours_label, link};
use crate::text::{Language, say};
use kinaschack_core::game::{Moment, Phase, SideProgress, Summary, Time};

/// Of Discord's 2000 units, with room for commands to become mentions.
const ROOM: usize = 1900;

/// Speaks of one game in a list.
#[derive(Clone, Copy)]
pub struct SummaryView<'a> {
    pub language: Language,
    pub game: &'a Summary,
    /// By the game's own clock, which may stand.
    pub now: Moment,
}

impl<'a> SummaryView<'a> {
    pub fn names(self) -> PlayerNames<'a> {
        PlayerNames { language: self.language, table: &self.game.table }
    }

    /// `🔴 **Anna** och 🔵 **Björn**`
    pub fn players(self) -> String {
        self.language.list(self.game.table.players.iter().map(|player| self.names().name(player)))
    }

    pub fn link(self) -> String {
        link(self.language, self.game.id, self.game.place)
    }

    /// Named after its players.
    pub fn link_button(self) -> Option<Link> {
        Link::to_place(self.game.place, &self.names().thread_name())
    }

    /// Discord shows this as "in 2 hours", and keeps it up to date.
    pub fn when(self, time: Time) -> String {
        format!("<t:{}:R>", self.now.wall_at(time))
    }

    /// Who leads, and where. `note` goes before the link.
    pub fn line_for_onlooker(self, note: Option<String>) -> String {
        let parts = [self.lead()].into_iter().chain(note).chain([self.link()]);
        parts.collect::<Vec<_>>().join(" · ")
    }

    /// By the steps that are left, as if the game ended now.
    fn lead(self) -> String {
        let language = self.language;
        if self.game.phase == Phase::Lobby {
            return say!(language, "watch-lobby", who = self.names().host());
        }
        let sides = &self.game.progress.sides;
        let (leaders, others) =
            sides.split_at(sides.iter().take_while(|side| side.place == 1).count());
        let who = self.sides(leaders);
        let others_named = self.sides(others);
        let Some(second) = others.first() else { return say!(language, "watch-level", who = who) };
        match (leaders.first().and_then(|side| side.steps_left), second.steps_left) {
            (Some(own), Some(behind)) => {
                let steps = behind.saturating_sub(own);
                say!(language, "watch-lead", who = who, steps = steps, others = others_named)
            }
            _ => say!(language, "watch-ahead", who = who, others = others_named),
        }
    }

    fn sides(self, sides: &[SideProgress]) -> String {
        let name = |seat| self.names().called_at(seat);
        self.language
            .list(sides.iter().map(|side| colours_label(self.language, &side.colours, name)))
    }
}

/// `lines` at the end of `first`, and those that find no room there in messages of their own.
pub fn continued(first: Message, lines: Vec<String>) -> Vec<Message> {
    let length = |text: &str| text.encode_utf16().count();
    let mut messages = vec![first];
    for line in lines {
        match messages.last_mut().filter(|last| length(&last.text) + length(&line) < ROOM) {
            Some(last) => last.text = format!("{}\n{line}", last.text),
            None => messages.push(Message::public(line)),
        }
    }
    messages
}
