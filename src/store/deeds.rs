//! What a moderator has done, as it waits to be told.

use kinaschack_core::game::{GameId, TournamentId, UserId};
use serde::{Deserialize, Serialize};

/// It is stored until it has been told, so these names stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    Struck(Contest),
    Restored(Contest),
    /// `None` once that person is forgotten.
    Barred(Option<UserId>),
    Admitted(Option<UserId>),
}

/// What can be struck from the ledger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Contest {
    Game(GameId),
    Tournament(TournamentId),
}
