//! A puzzle's own buttons.

use crate::chat::kit::{ButtonKind, PickerChoice, Style};

pub const PICK: ButtonKind<PickerChoice> = ButtonKind::named("puzzle").of_puzzle();
pub const UNDO: ButtonKind = ButtonKind::named("puzzle-undo").of_puzzle().labelled("button-undo");
pub const RESTART: ButtonKind = ButtonKind::named("puzzle-restart").of_puzzle();
pub const HINT: ButtonKind = ButtonKind::named("puzzle-hint").of_puzzle().labelled("button-hint");
pub const SOLUTION: ButtonKind = ButtonKind::named("puzzle-solution").of_puzzle();
/// The same two, once the solver has agreed to what they cost.
pub const TAKE_HINT: ButtonKind = ButtonKind::named("puzzle-take-hint")
    .of_puzzle()
    .labelled("button-take-hint")
    .styled(Style::Danger);
pub const TAKE_SOLUTION: ButtonKind = ButtonKind::named("puzzle-take-solution")
    .of_puzzle()
    .labelled("button-puzzle-solution")
    .styled(Style::Danger);
pub const SHARE: ButtonKind = ButtonKind::named("share").of_puzzle().styled(Style::Go);
pub const PRACTICE: ButtonKind = ButtonKind::named("practice").of_puzzle().styled(Style::Primary);
pub const SOLVERS: ButtonKind =
    ButtonKind::named("solvers").of_puzzle().labelled("button-leaderboard");
