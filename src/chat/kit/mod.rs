//! What every feature is made of: commands, buttons, messages, the picker and a game's shared wording.

mod arguments;
mod button;
mod button_id;
mod chat;
mod command;
mod context;
mod feature;
mod game;
pub mod game_options;
pub mod opening;
mod parameter;
mod phone;
mod picker;
mod player_names;
mod readers;
pub mod refusals;
mod reply;
mod request;
pub mod scene;
pub mod shared_buttons;
pub mod standings;
mod suggestions;
mod summary;
mod switch;
pub mod text_board;
pub mod wording;
mod words;

pub use arguments::{Arguments, BadOption};
pub use button::{Button, Link, MakesButtons, Menu};
pub use button_id::{ButtonAction, ButtonId, ButtonKind, Owner, Style};
pub use chat::Chat;
pub use command::{Command, GROUPS, MAIN_GROUP, MODERATION_GROUP, TOURNAMENT_GROUP};
pub use context::{Context, Handled};
pub use feature::{ButtonHandler, Feature};
pub use game::GameView;
pub(crate) use parameter::choice;
pub use parameter::{Choice, Kind, Names, Parameter, names, optional, required};
pub use picker::{Page, Picker, PickerChoice, Step};
pub use readers::Readers;
pub use reply::{Answer, Closing, Figure, File, Form, Message};
pub use request::{Input, Powers, Pressed, Request, Upload, Value};
pub use suggestions::{
    LONGEST_SUGGESTION, MOST_SUGGESTIONS, Suggester, Suggestion, Suggestions, Typing,
};
pub use summary::{SummaryView, continued};
pub use switch::Switch;
pub use words::{WordReader, Words};
