//! What is kept about a server, and for how long.

use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::writer::Write;
use super::{Store, StoreError};
use crate::game::{GuildId, Shards, Time};

impl Store {
    /// The settings of every server that has any, as JSON.
    pub async fn server_settings(&self) -> Result<Vec<(u64, String)>, StoreError> {
        let select = query_as("SELECT id, settings FROM servers WHERE settings IS NOT NULL");
        Ok(select.fetch_all(&self.readers).await?)
    }

    pub async fn set_server_settings(
        &self,
        guild: GuildId,
        json: String,
    ) -> Result<(), StoreError> {
        self.writer.write(Server::Settings(guild, json)).await
    }

    /// Notes when a server removed the bot, or with `None` that the bot is there.
    pub async fn set_left(&self, guild: GuildId, at: Option<Time>) -> Result<(), StoreError> {
        self.writer.write(Server::Left(guild, at)).await
    }

    /// Notes that the bot is in these servers of `shards`, and has left the others.
    pub async fn set_present(
        &self,
        shards: Shards,
        guilds: &[GuildId],
        now: Time,
    ) -> Result<(), StoreError> {
        self.writer.write(Server::Present(shards, serde_json::to_string(guilds)?, now)).await
    }

    /// Deletes all about the servers that removed the bot by `limit`, and returns them.
    pub async fn delete_servers_gone_since(&self, limit: Time) -> Result<Vec<GuildId>, StoreError> {
        let select = query_scalar("SELECT id FROM servers WHERE left_at <= ?").bind(limit.0);
        let gone: Vec<GuildId> =
            select.fetch_all(&self.readers).await?.into_iter().map(GuildId).collect();
        for &guild in &gone {
            self.writer.write(Server::Delete(guild)).await?;
        }
        Ok(gone)
    }
}

enum Server {
    Settings(GuildId, String),
    Left(GuildId, Option<Time>),
    Present(Shards, String, Time),
    Delete(GuildId),
}

impl Write for Server {
    type Output = ();

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let about = |guild: &GuildId, sql: &'static str| query(sql).bind(guild.0 as i64);
        let statements = match self {
            Self::Settings(guild, json) => vec![
                about(guild, "INSERT INTO servers VALUES (?1, ?2, NULL) ON CONFLICT DO UPDATE SET settings = ?2")
                    .bind(json),
            ],
            Self::Left(guild, at) => vec![
                about(guild, "UPDATE servers SET left_at = ?2 WHERE id = ?1 AND left_at IS NOT ?2")
                    .bind(at.map(|at| at.0)),
            ],
            // Server 0 is the terminal.
            Self::Present(shards, guilds, now) => vec![
                query(
                    "UPDATE servers
                     SET left_at = iif(id IN (SELECT value FROM json_each(?)), NULL, coalesce(left_at, ?))
                     WHERE id != 0 AND (id >> 22) % ? BETWEEN ? AND ?",
                )
                .bind(guilds)
                .bind(now.0)
                .bind(shards.total)
                .bind(shards.first)
                .bind(shards.last),
            ],
            Self::Delete(guild) => vec![
                about(guild, "DELETE FROM games WHERE guild_id = ?"),
                about(guild, "DELETE FROM careers WHERE guild_id = ?"),
                about(guild, "DELETE FROM servers WHERE id = ?"),
            ],
        };
        for statement in statements {
            statement.execute(&mut *db).await?;
        }
        Ok(())
    }
}
