//! A `Request` in, an `Answer` out. Each feature has its commands, its buttons and its views, and
//! is made with the `kit`.

mod analysis;
mod dispatch;
mod features;
mod finish;
mod kit;
mod lessons;
mod lobby;
mod moderation;
mod notices;
mod pauses;
mod plans;
mod play;
mod puzzles;
mod records;
mod refusal;
mod results;
mod settings;
mod tournaments;

pub use analysis::AnalysisView;
pub use features::commands;
pub use kit::{
    Answer, Button, Chat, Closing, Command, File, Form, GROUPS, Input, Kind, Link, MAIN_GROUP,
    Menu, Message, Names, Owner, Parameter, Powers, Pressed, Request, Style, Suggestion, Upload,
    Value, game_options, scene, standings, text_board, wording,
};
pub use play::{MOVE_COMMAND, PICK};
pub use settings::shortfall;

// The bot uses these only within this layer.
#[cfg(feature = "internals")]
pub use {
    dispatch::guarded,
    features::{command_named, read_button},
    kit::{GameView, Step},
};
