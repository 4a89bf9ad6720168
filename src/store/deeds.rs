//! What a moderator has done, as it waits to be told.

use kinaschack_core::game::{GameId, Place, TournamentId, UserId};
use serde::{Deserialize, Serialize};

use super::{Batch, Origin, Store, Subject};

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

impl Store {
    /// Has the deed told in each of the places. The first is where it was asked for.
    pub fn add_deed(&self, batch: &mut Batch, deed: Deed, places: &[Place], origin: Origin<'_>) {
        let mut rows =
            Vec::from_iter(places.iter().map(|&it| self.new_row(it, Subject::Deed(deed))));
        origin.mark(&mut rows);
        batch.deeds.extend(rows);
    }
}
