//! What each command and button does.

pub mod advice;
pub mod ending;
pub mod lobby;
pub mod play;
pub mod records;
pub mod refusal;
pub mod results;
pub mod settings;
pub mod show;
pub mod take_back;

pub type Outcome = Result<super::Answer, crate::service::Failure>;
