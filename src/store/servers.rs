//! What is kept about a server and its channels, and for how long.

use kinaschack_core::game::{ChannelId, GameId, GuildId, Place, Shards, Time};
use serde_json::json;
use sqlx::{query_as, query_scalar};

use super::rows::SettingsRow;
use super::sql::{Sql, values};
use super::writer::Statements;
use super::{Batch, Store, StoreError};

impl Batch {
    /// Removes what would be said in a channel that has been deleted.
    pub fn forget_channel(&mut self, channel: ChannelId) {
        let sql = "DELETE FROM outbox WHERE state IN ('due', 'held') AND channel_id = $1;
                   DELETE FROM idle_threads WHERE channel_id = $1;
                   DELETE FROM puzzle_channels WHERE channel_id = $1";
        self.statements.push(Statements(sql, vec![json!(channel)]));
    }
}

impl Store {
    /// The settings of each server that has chosen any.
    pub async fn server_settings(&self) -> Result<Vec<SettingsRow>, StoreError> {
        let select =
            query_as("SELECT id, settings AS json FROM servers WHERE settings IS NOT NULL");
        Ok(select.fetch_all(&self.readers).await?)
    }

    pub async fn set_server_settings(
        &self,
        guild: GuildId,
        json: String,
    ) -> Result<(), StoreError> {
        let sql = "INSERT INTO servers (id, settings) VALUES ($1, $2)
             ON CONFLICT DO UPDATE SET settings = $2";
        self.writer.execute(sql, vec![json!(guild), json.into()]).await
    }

    /// What the bot may do in each channel where it has ever lacked a permission.
    pub async fn channel_access(&self) -> Result<Vec<SettingsRow>, StoreError> {
        Ok(query_as("SELECT id, access AS json FROM channels").fetch_all(&self.readers).await?)
    }

    pub async fn set_channel_access(&self, place: Place, json: String) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO channels (id, guild_id, access) VALUES ($1, $2, $3);
                   INSERT OR IGNORE INTO servers (id) SELECT $2 WHERE $2 IS NOT NULL";
        self.writer.execute(sql, vec![json!(place.channel), json!(place.guild), json.into()]).await
    }

    /// A server that is played in without the bot is kept, also if it once removed the bot.
    pub async fn set_without_bot(&self, guild: GuildId) -> Result<(), StoreError> {
        let sql = "INSERT INTO servers (id, is_without_bot) VALUES (?, 1)
                   ON CONFLICT DO UPDATE SET is_without_bot = 1, left_at = NULL WHERE NOT is_without_bot OR left_at NOTNULL";
        self.writer.execute(sql, vec![json!(guild)]).await
    }

    pub async fn forget_idle_thread(&self, thread: ChannelId) -> Result<(), StoreError> {
        self.writer
            .execute("DELETE FROM idle_threads WHERE channel_id = ?", vec![json!(thread)])
            .await
    }

    /// Notes when a server removed the bot, or with `None` that the bot is there.
    pub async fn set_left(&self, guild: GuildId, at: Option<Time>) -> Result<(), StoreError> {
        let sql = "UPDATE servers SET left_at = $2, is_without_bot = 0
             WHERE id = $1 AND (left_at IS NOT $2 OR is_without_bot)";
        self.writer.execute(sql, vec![json!(guild), json!(at)]).await
    }

    /// Notes that the bot is in these servers of `shards`, and has left the others.
    pub async fn set_present(
        &self,
        Shards { first, last, total }: Shards,
        guilds: &[GuildId],
        now: Time,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE servers SET left_at = iif(left_at ISNULL, $2, NULL)
             WHERE id != $6 AND NOT is_without_bot AND (id >> 22) % $3 BETWEEN $4 AND $5
                 AND (left_at ISNULL) != (id IN (SELECT value FROM json_each($1)))";
        let parameters = vec![
            json!(guilds),
            json!(now),
            total.into(),
            first.into(),
            last.into(),
            json!(Place::TERMINAL.guild),
        ];
        self.writer.execute(sql, parameters).await
    }

    /// Deletes all about the servers that removed the bot by `limit`, and returns them.
    pub async fn delete_servers_gone_since(&self, limit: Time) -> Result<Vec<GuildId>, StoreError> {
        let select = query_scalar("SELECT id FROM servers WHERE left_at <= ?").bind(Sql(limit));
        let gone: Vec<GuildId> = values(select.fetch_all(&self.readers).await?);
        for guild in &gone {
            let sql = "DELETE FROM games WHERE guild_id = $1;
                 DELETE FROM ledger WHERE league = $1;
                 DELETE FROM recounts WHERE guild_id = $1;
                 DELETE FROM careers WHERE league = $1;
                 DELETE FROM tournaments WHERE guild_id = $1;
                 DELETE FROM channels WHERE guild_id = $1;
                 DELETE FROM solvers WHERE league = $1;
                 DELETE FROM puzzle_channels WHERE guild_id = $1;
                 DELETE FROM outbox WHERE guild_id = $1;
                 DELETE FROM idle_threads WHERE guild_id = $1;
                 DELETE FROM servers WHERE id = $1";
            self.writer.execute(sql, vec![json!(guild)]).await?;
            self.bars.forget_server(*guild);
        }
        Ok(gone)
    }

    /// Deletes at most `most` games that belong to no server and have been over for `days` of the bot's
    /// own, and returns how many. A tournament keeps its games while it lasts, and then goes with the last of them.
    pub async fn delete_games_over_for(&self, days: u16, most: u32) -> Result<usize, StoreError> {
        let select = query_scalar(
            "SELECT id FROM games, upkeep WHERE guild_id ISNULL AND days_run - ended_on > ?
             AND NOT EXISTS (SELECT 1 FROM tournaments WHERE id = tournament_id AND is_live) LIMIT ?",
        );
        let old: Vec<GameId> = values(select.bind(days).bind(most).fetch_all(&self.readers).await?);
        let sql = "DELETE FROM tournaments
                   WHERE id IN (SELECT tournament_id FROM games WHERE id IN (SELECT value FROM json_each($1)))
                   AND NOT EXISTS (
                       SELECT 1 FROM games WHERE tournament_id = tournaments.id AND id NOT IN (SELECT value FROM json_each($1))
                   );
                   DELETE FROM games WHERE id IN (SELECT value FROM json_each($1));
            DELETE FROM imports WHERE guild_id ISNULL AND (SELECT days_run FROM upkeep) - added_on > $2";
        self.writer.execute(sql, vec![json!(old), days.into()]).await.map(|()| old.len())
    }
}
