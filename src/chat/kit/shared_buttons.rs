//! The buttons that several features show. Each has its handler in the feature that is named above it.

use super::button::{Button, MakesButtons};
use super::button_id::{ButtonKind, Style};
use super::picker::Step;
use super::switch::Switch;
use crate::text::Language;

// lobby
pub const JOIN: ButtonKind = ButtonKind::named("join").styled(Style::Primary);
pub const LEAVE: ButtonKind = ButtonKind::named("leave");
/// Shows the colours that are free.
pub const COLOURS: ButtonKind = ButtonKind::named("colours");
pub const REMATCH: ButtonKind = ButtonKind::named("rematch").styled(Style::Primary);
/// A rematch against better computers.
pub const NEXT_LEVEL: ButtonKind = ButtonKind::named("next-level").styled(Style::Go);
/// Takes up a solo game that had to give way.
pub const RESUME: ButtonKind = ButtonKind::named("resume").styled(Style::Primary);
/// A game against the computer, for somebody who may have no lobby.
pub const FIRST_GAME: ButtonKind =
    ButtonKind::named("first-game").labelled("button-play-computer").styled(Style::Go);

// play
/// Shows what the presser can do now.
pub const MENU: ButtonKind = ButtonKind::named("menu");
/// Removes a private message.
pub const CLOSE: ButtonKind = ButtonKind::named("close");
/// Takes one's pieces back from a computer.
pub const RECLAIM: ButtonKind = ButtonKind::named("reclaim");

// plans
pub const PLAN: ButtonKind<Step> = ButtonKind::named("plan").styled(Style::Primary);

// pauses
/// Offers some lengths of pause.
pub const PAUSE: ButtonKind = ButtonKind::named("pause");

// records
pub const REPLAY: ButtonKind = ButtonKind::named("replay");
pub const EXPORT: ButtonKind = ButtonKind::named("export");

// analysis
pub const ANALYSIS: ButtonKind = ButtonKind::named("analysis");

// lessons
pub const LEARN: ButtonKind = ButtonKind::named("learn");

// puzzles
/// Today's puzzle, whenever it is pressed.
pub const DAILY: ButtonKind = ButtonKind::named("daily").of_puzzle().styled(Style::Primary);

// results
pub const LEADERBOARD: ButtonKind = ButtonKind::named("leaderboard");

// settings
pub const LANGUAGE: ButtonKind<Language> = ButtonKind::named("language");

/// The button for the language that the view is not in.
pub fn other_language(view: &impl MakesButtons) -> Button {
    let other = view.language().other();
    view.labelled(LANGUAGE.with(other), Switch::Language(other).label(view.language()))
}
