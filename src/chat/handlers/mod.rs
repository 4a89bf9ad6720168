//! What each command and button does.

pub mod ending;
pub mod lobby;
pub mod play;
pub mod records;
pub mod show;

pub type Outcome = Result<super::Answer, crate::service::Failure>;
