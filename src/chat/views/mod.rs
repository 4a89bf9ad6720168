//! How a game is put into words and pictures.

pub(super) mod failures;
mod lobby;
mod news;
pub mod scene;
mod standings;
mod text_board;

pub use standings::table as standings_table;
pub use text_board::text_board;

use crate::game::{Game, Order, Player, UserId};
use crate::rules::Point;
use crate::text::{Language, emoji, markdown, say};

/// Speaks of one game in one language.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub language: Language,
    pub game: &'a Game,
}

/// `🔴 **Anna**`, or `🔴 **Röd**` for a seat without a name.
pub fn label(language: Language, seat: Point, name: Option<&str>) -> String {
    format!("{} **{}**", emoji(seat), name.map_or_else(|| language.colour(seat), markdown::escape))
}

impl Voice<'_> {
    /// What the player is called, as plain text.
    fn called(self, player: &Player) -> Option<String> {
        player.name.as_ref().map(|name| name.as_str().to_owned())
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

    /// The game's rules in one line: `15 pjäser · hopptvång`.
    pub fn terms(self) -> String {
        let mut terms = self.language.variant(self.game.variant());
        match self.game.table().options.order {
            Some(Order::Anticlockwise) => terms.push(say!(self.language, "term-anticlockwise")),
            Some(Order::Drawn) => terms.push(say!(self.language, "term-drawn")),
            Some(Order::Clockwise) | None => {}
        }
        terms.join(" · ")
    }
}
