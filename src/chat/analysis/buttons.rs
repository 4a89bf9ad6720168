//! The buttons of an analysis. A number counts all the game's moves, from 0.

use crate::chat::kit::{ButtonKind, PickerChoice, Style};

pub const REVIEW: ButtonKind<u16> = ButtonKind::named("review").styled(Style::Primary);
/// Shows a move as `REVIEW` does. Two buttons of one message need different ids.
pub const TURNING_POINT: ButtonKind<u16> = ButtonKind::named("turning-point");
/// Shows the presser's first turning point, or else anybody's.
pub const TURNING_POINTS: ButtonKind =
    ButtonKind::named("turning-points").labelled("button-turning-point");
/// Shows a mistake that is not among a player's worst.
pub const LESSER_MISTAKE: ButtonKind<u16> =
    ButtonKind::named("lesser-mistake").labelled("button-more-mistakes");
/// Shows a mistake with the better move.
pub const SOLUTION: ButtonKind<u16> = ButtonKind::named("solution");
/// A new try at the presser's first mistake.
pub const OWN_MISTAKES: ButtonKind =
    ButtonKind::named("own-mistakes").labelled("button-retry").styled(Style::Go);
pub const RETRY: ButtonKind<(u16, PickerChoice)> = ButtonKind::named("retry").styled(Style::Go);
pub const PLAY_FROM: ButtonKind<u16> = ButtonKind::named("play-from");
pub const PLAY_FROM_IN_THREAD: ButtonKind<u16> =
    ButtonKind::named("thread-play-from").opening_a_thread();
