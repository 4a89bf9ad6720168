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
pub use dispatch::guarded;
pub use features::{command_named, commands, read_button};
pub use kit::{
    Answer, Button, Chat, Closing, Command, File, Form, GROUPS, GameView, Input, Kind, MAIN_GROUP,
    Menu, Message, Names, Owner, Parameter, Powers, Pressed, Request, Step, Style, Suggestion,
    Upload, Value, game_options, scene, standings, text_board, wording,
};
pub use play::{MOVE_COMMAND, PICK};
pub use settings::shortfall;
