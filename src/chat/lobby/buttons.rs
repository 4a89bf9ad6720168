//! The lobby's own buttons.

use kinaschack_core::game::Setting;
use kinaschack_core::rules::{HeadStart, Point};

use crate::chat::kit::{ButtonKind, Style, WordReader, Words};

/// Joins with a colour.
pub const SIT: ButtonKind<Point> = ButtonKind::named("sit");
pub const START: ButtonKind = ButtonKind::named("start").styled(Style::Go);
pub const PLAY_COMPUTER: ButtonKind = ButtonKind::named("play-computer").styled(Style::Go);
pub const ADD_COMPUTER: ButtonKind = ButtonKind::named("add-computer");
pub const REMOVE_COMPUTER: ButtonKind = ButtonKind::named("remove-computer");
/// Asks for a name, which comes back with the same id.
pub const ADD_GUEST: ButtonKind = ButtonKind::named("add-guest");
pub const REMOVE_GUEST: ButtonKind = ButtonKind::named("remove-guest");
pub const SWITCH_TEAM: ButtonKind = ButtonKind::named("switch-team");
/// Shows the colours for the presser, which is 0, or for their guest with this number.
pub const COLOURS_OF: ButtonKind<u8> = ButtonKind::named("colours-of");
pub const SIT_GUEST: ButtonKind<(u8, Point)> = ButtonKind::named("sit-guest");
/// Asks somebody with guests whom a head start is for.
pub const OFFER_HEAD_START: ButtonKind =
    ButtonKind::named("offer-head-start").labelled("button-head-start");
/// Shows the head starts of the presser, which is 0, or of their guest with this number.
pub const HEAD_STARTS: ButtonKind<u8> = ButtonKind::named("head-start");
pub const SET_HEAD_START: ButtonKind<(u8, Option<HeadStart>)> = ButtonKind::named("head-start");

/// Shows what the presser can do in the lobby.
pub const SETTINGS: ButtonKind = ButtonKind::named("settings");
pub const WAY_PAGE: ButtonKind = ButtonKind::named("way-to-play");
pub const TIME_PAGE: ButtonKind = ButtonKind::named("time-and-level");
pub const RULES_PAGE: ButtonKind = ButtonKind::named("house-rules");
pub const SET: ButtonKind<Setting> = ButtonKind::named("set");

/// Its number of turns, with 0 for none.
impl Words for Option<HeadStart> {
    fn write(&self, words: &mut Vec<String>) {
        self.map_or(0, HeadStart::turns).write(words);
    }

    fn read(words: &mut WordReader<'_>) -> Option<Self> {
        u8::read(words).map(HeadStart::with_turns)
    }

    #[cfg(test)]
    fn examples() -> Vec<Self> {
        HeadStart::ALL.map(Some).into_iter().chain([None]).collect()
    }
}
