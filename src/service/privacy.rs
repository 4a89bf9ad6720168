//! Forgetting people, and servers that have removed the bot.

use super::{Failure, Service, StoreError, Which, lock};
use crate::game::{Game, GuildId, Shards, Time, UserId};

/// A server may change its mind for this long.
const KEPT_FOR: i64 = 30 * Time::DAY;

impl Service {
    /// Gives up the person's games, and removes the id and the name everywhere.
    pub async fn forget(&self, user: UserId, at: Time) -> Result<(), Failure> {
        let (mut games, mut unreadable) = (Vec::new(), Vec::new());
        for (id, place) in self.store.games_of(user).await? {
            let _turn = self.queues.wait(place.channel).await;
            match self.store.game(place.channel, Which::Exactly(id)).await {
                Ok(Some(game)) => self.remove_from(game, user, at).await?,
                Ok(None) | Err(StoreError::Unreadable(..)) => unreadable.push(id),
                Err(error) => return Err(error.into()),
            }
            games.push(id);
        }
        self.store.forget(user, games, unreadable).await?;
        lock(&self.preferences.people).remove(&user.0);
        Ok(())
    }

    /// In two steps, so that a game that ends by this is still rated for the others.
    async fn remove_from(&self, mut game: Game, user: UserId, at: Time) -> Result<(), Failure> {
        if game.is_live() {
            game = self.apply_for_player(game, at, |game, _| game.withdraw(user)).await?.0.game;
        }
        let anonymise = |game: &mut Game, _| {
            game.anonymise(user);
            Ok(())
        };
        self.apply(game, at, anonymise).await.map(drop)
    }

    pub async fn server_left(&self, guild: GuildId, at: Time) -> Result<(), StoreError> {
        self.store.set_left(guild, Some(self.game_time(at))).await
    }

    pub async fn server_returned(&self, guild: GuildId) -> Result<(), StoreError> {
        self.store.set_left(guild, None).await
    }

    /// These are all the servers of `shards`. Any other removed the bot while it was down.
    pub async fn servers_are(
        &self,
        shards: Shards,
        guilds: &[GuildId],
        at: Time,
    ) -> Result<(), StoreError> {
        self.store.set_present(shards, guilds, self.game_time(at)).await
    }

    pub async fn delete_servers_long_gone(&self, at: Time) -> Result<(), StoreError> {
        for guild in self.store.delete_servers_gone_since(self.game_time(at) + -KEPT_FOR).await? {
            lock(&self.preferences.servers).remove(&guild.0);
            tracing::info!(server = guild.0, "deleted the data of a server that removed the bot");
        }
        Ok(())
    }
}
