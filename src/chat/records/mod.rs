//! Games to look back on: lists of them, their records and their replays.

pub mod archive;
mod files;
mod my_games;

use super::kit::Feature;
use super::kit::shared_buttons::{EXPORT, REPLAY};

pub const FEATURE: Feature = Feature {
    commands: &[
        my_games::MY_GAMES_COMMAND,
        files::REPLAY_COMMAND,
        files::EXPORT_COMMAND,
        files::IMPORT_COMMAND,
    ],
    buttons: &[
        &REPLAY.on_press(|cx, ()| Box::pin(files::replay(cx, None))),
        &EXPORT.on_press(|cx, ()| Box::pin(files::export(cx, None))),
    ],
};
