//! What each command and button does.

pub mod analysis;
pub mod exercises;
pub mod leaving;
pub mod lobby;
pub mod new_tournament;
pub mod opening;
pub mod pauses;
pub mod plans;
pub mod play;
pub mod records;
pub mod refusal;
pub mod results;
pub mod settings;
pub mod show;
pub mod tournaments;

pub type Handled = Result<super::Answer, crate::service::Failure>;
