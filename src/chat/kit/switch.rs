//! The settings that a person changes with a button, wherever they are.

use kinaschack_core::rules::Point;

use crate::service::Personal;
use crate::text::{Language, say};

/// A new value for one of the presser's settings. It is set before the rest of the press is carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    /// Whether one's own point is at the bottom.
    Turned(bool),
    HoleNames(bool),
    Jumps(bool),
    Language(Language),
}

/// Each with its name in a button's id.
pub(super) const SWITCHES: &[(Switch, &str)] = &[
    (Switch::Turned(true), "turned"),
    (Switch::Turned(false), "upright"),
    (Switch::HoleNames(true), "names"),
    (Switch::HoleNames(false), "numbers"),
    (Switch::Jumps(true), "jumps"),
    (Switch::Jumps(false), "no-jumps"),
    (Switch::Language(Language::Swedish), "sv"),
    (Switch::Language(Language::English), "en"),
];

impl Switch {
    /// Those that a game offers the player of `seat`. `shows_jumps` is `None` where that is not allowed.
    pub fn offered_in_game(
        personal: Personal,
        seat: Point,
        shows_jumps: Option<bool>,
    ) -> Vec<Self> {
        let mut switches = Vec::new();
        if let Some(is_on) = shows_jumps {
            switches.push(Self::Jumps(!is_on));
        }
        switches.push(Self::HoleNames(!personal.hole_names));
        // Red's point is at the bottom either way.
        if seat != Point::S {
            switches.push(Self::Turned(personal.upright));
        }
        switches
    }

    pub fn set(self, personal: &mut Personal) {
        match self {
            Self::Turned(is_on) => personal.upright = !is_on,
            Self::HoleNames(is_on) => personal.hole_names = is_on,
            Self::Jumps(is_on) => personal.shows_jumps = Some(is_on),
            Self::Language(language) => personal.language = Some(language),
        }
    }

    /// A button that would turn a setting off is ticked.
    pub fn label(self, reader: Language) -> String {
        let (id, is_ticked) = match self {
            Self::Turned(_) => ("button-turn", false),
            Self::HoleNames(turns_on) => ("button-hole-names", !turns_on),
            Self::Jumps(turns_on) => ("button-show-jumps", !turns_on),
            Self::Language(Language::Swedish) => ("choice-swedish", false),
            Self::Language(Language::English) => ("choice-english", false),
        };
        let label = say!(reader, id);
        if is_ticked { format!("✓ {label}") } else { label }
    }
}
