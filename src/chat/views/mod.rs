//! How a game is put into words and pictures.

mod advice;
pub(super) mod careers;
mod clock;
pub(super) mod failures;
mod lobby;
mod news;
mod picker;
pub mod scene;
pub(super) mod settings;
mod standings;
mod take_back;
mod text_board;

pub use standings::table as standings_table;
pub use text_board::text_board;

use super::{Action, Button};
use crate::game::record::Record;
use crate::game::{Game, Name, Player, UserId};
use crate::rules::Point;
use crate::text::{Language, emoji, markdown, say};

/// Speaks of one game in one language.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub language: Language,
    pub game: &'a Game,
    /// How far the game's times are behind an ordinary clock.
    pub downtime: i64,
}

/// `🔴 **Anna**`, or `🔴 **Röd**` for a seat without a name.
pub fn label(language: Language, seat: Point, name: Option<&str>) -> String {
    format!("{} **{}**", emoji(seat), name.map_or_else(|| language.colour(seat), markdown::escape))
}

impl Voice<'_> {
    /// What the player is called, as plain text.
    fn called(self, player: &Player) -> Option<String> {
        match (player.computer, player.name.as_ref().map(Name::as_str)) {
            (Some(_), Some(name)) => Some(say!(self.language, "computer-for", name = name)),
            (Some(_), None) => Some(say!(self.language, "computer")),
            (None, name) => name.map(str::to_owned),
        }
    }

    pub fn seat(self, seat: Point) -> String {
        let name = self.game.table().at(seat).and_then(|player| self.called(player));
        label(self.language, seat, name.as_deref())
    }

    /// With the colour, if the player has one yet.
    pub fn name(self, player: &Player) -> String {
        let name = self.called(player);
        match player.point {
            Some(seat) => label(self.language, seat, name.as_deref()),
            None => {
                let name = name.unwrap_or_else(|| say!(self.language, "somebody"));
                format!("**{}**", markdown::escape(&name))
            }
        }
    }

    pub fn user(self, user: UserId) -> String {
        self.name(self.game.table().player(user).unwrap_or(&Player::default()))
    }

    pub fn host(self) -> String {
        self.name(self.game.table().host().unwrap_or(&Player::default()))
    }

    /// Pings the seat's person if the message allows it.
    pub fn mention(self, seat: Point) -> String {
        match self.game.table().person_at(seat) {
            Some(person) => format!("{} <@{}>", emoji(seat), person.id),
            None => self.seat(seat),
        }
    }

    /// The game's rules in one line: `15 pjäser · hopptvång`.
    pub fn terms(self) -> String {
        let (language, options) = (self.language, self.game.table().options);
        let mut terms = [language.variant(self.game.variant()), language.manners(options)].concat();
        let has_computer = self.game.table().players.iter().any(|player| player.computer.is_some());
        terms.extend(has_computer.then(|| language.level_term(self.game.level())));
        terms.join(" · ")
    }

    pub fn buttons(self, actions: impl IntoIterator<Item = Action>) -> Vec<Button> {
        actions.into_iter().map(|action| action.button(self.game, self.language)).collect()
    }

    /// The game's record, with each player named as in the channel.
    pub fn named_record(self) -> Option<Record> {
        let name = |seat| Name::new(&self.called(self.game.table().at(seat)?)?);
        Some(Record { history: self.game.history()?.clone(), names: Point::ALL.map(name) })
    }
}
