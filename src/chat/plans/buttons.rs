//! A plan's own buttons. A number is the plan's length.

use kinaschack_core::rules::Hole;

use crate::chat::kit::ButtonKind;

pub const ADD: ButtonKind<(u8, (Hole, Hole))> = ButtonKind::named("plan-add");
pub const KEEP: ButtonKind<u8> = ButtonKind::named("plan-keep");
