//! What follows when the host has put a copy in the database's place.

use kinaschack_core::game::{Action, Actor};

use super::{Failure, Service};

impl Service {
    /// For the start, before anybody is heard. Each step can be taken again after a crash.
    pub async fn follow_restore(&self) -> Result<(), Failure> {
        let Some(restore) = self.store.pending_restore(self.scope()).await? else { return Ok(()) };
        for &id in &restore.games {
            match self.act_by_id(id, &Actor::Bot, Action::GoBack(restore.id)).await {
                Ok(_) | Err(Failure::NoGame) => {}
                Err(failure) => return Err(failure),
            }
        }
        self.store.finish_restore(&restore).await?;
        self.finish_forgetting().await
    }
}
