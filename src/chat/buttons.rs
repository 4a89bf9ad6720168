//! Buttons. All that a press needs is in the button's id, so buttons work for ever.
//!
//! An id is `game:version:action`. Old messages keep their ids, so this format never changes.

use std::fmt;

use crate::game::{Game, GameId, Version};
use crate::text::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Join,
    Leave,
    Start,
    Resign,
    End,
    PlayOn,
}

/// The actions that need nothing but their name, which also names their label.
const NAMED: &[(Action, &str, Style)] = &[
    (Action::Join, "join", Style::Primary),
    (Action::Leave, "leave", Style::Plain),
    (Action::Start, "start", Style::Go),
    (Action::Resign, "resign", Style::Danger),
    (Action::End, "end", Style::Plain),
    (Action::PlayOn, "play-on", Style::Go),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ButtonId {
    pub game: GameId,
    pub version: Version,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary,
    Plain,
    Go,
    Danger,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub id: ButtonId,
    pub label: String,
    pub style: Style,
}

impl Action {
    fn name_and_style(self) -> (&'static str, Style) {
        let named = NAMED.iter().find(|(action, ..)| *action == self);
        named.map_or(("", Style::Plain), |&(_, name, style)| (name, style))
    }

    /// The button for this action in the game as it is now.
    pub fn button(self, game: &Game, language: Language) -> Button {
        let (name, style) = self.name_and_style();
        let id = ButtonId { game: game.id, version: game.version(), action: self };
        Button { id, label: say!(language, &format!("button-{name}")), style }
    }

    pub fn row(actions: &[Self], game: &Game, language: Language) -> Vec<Button> {
        actions.iter().map(|action| action.button(game, language)).collect()
    }
}

impl ButtonId {
    pub fn parse(id: &str) -> Option<Self> {
        let parts: Vec<&str> = id.splitn(8, ':').collect();
        let [game, version, action @ ..] = parts.as_slice() else { return None };
        let action = match action {
            [word] => NAMED.iter().find(|(_, name, _)| name == word)?.0,
            _ => return None,
        };
        Some(Self {
            game: GameId(game.parse().ok()?),
            version: Version(version.parse().ok()?),
            action,
        })
    }
}

impl fmt::Display for ButtonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.game, self.version, self.action.name_and_style().0)
    }
}
