//! Game time, as it was last saved.

use sqlx::query_scalar;

use super::{Store, StoreError};
use crate::game::{Scope, Time};

impl Store {
    pub async fn game_time(&self, scope: Scope) -> Result<Option<Time>, StoreError> {
        let select = query_scalar("SELECT last_seen - downtime FROM uptime WHERE is_terminal = ?");
        Ok(select.bind(scope == Scope::Terminal).fetch_optional(&self.readers).await?.map(Time))
    }

    /// `wall` is what an ordinary clock shows meanwhile.
    pub async fn set_game_time(
        &self,
        scope: Scope,
        game: Time,
        wall: Time,
    ) -> Result<(), StoreError> {
        let values = vec![(scope == Scope::Terminal).into(), wall.0.into(), (wall - game).into()];
        self.writer.execute("INSERT OR REPLACE INTO uptime VALUES (?, ?, ?)", values).await
    }
}
