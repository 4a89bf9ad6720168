//! What a channel must hear of a change. It is stored until it has been told, so these names stay.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    /// The entry has opened.
    Entry,
    EntryChanged,
    /// The round with this index is paired, and has games to play.
    Round(usize),
    /// The entrant with this index has left, after the start.
    Left(usize),
    Finished,
    Cancelled,
}
