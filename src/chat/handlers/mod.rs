//! What each command and button does.

pub mod analysis;
pub mod archive;
pub mod ending;
pub mod hint;
pub mod lessons;
pub mod lobby;
pub mod menu;
pub mod opening;
pub mod play;
pub mod puzzles;
pub mod records;
pub mod refusal;
pub mod results;
pub mod settings;
pub mod show;
pub mod tournaments;

pub type Outcome = Result<super::Answer, crate::service::Failure>;
