//! Who is kept out of a server or a tournament, also after being forgotten.
//!
//! All of it goes by a hash of the person's id.

use std::collections::{HashMap, HashSet};
use std::sync::{PoisonError, RwLock};

use kinaschack_core::game::{GuildId, Place, TournamentId, UserId};
use serde_json::json;
use sqlx::{SqlitePool, query_as, query_scalar};

use super::forgotten::hash;
use super::sql::Sql;
use super::writer::Statements;
use super::{Batch, Store, StoreError};

/// Each server's, kept in memory since every request and every name is checked against them.
pub(super) struct Bars(RwLock<HashMap<GuildId, HashSet<String>>>);

impl Bars {
    pub async fn load(db: &SqlitePool) -> sqlx::Result<Self> {
        let mut bars: HashMap<GuildId, HashSet<String>> = HashMap::new();
        for (Sql(guild), hash) in query_as("SELECT guild_id, hash FROM bars").fetch_all(db).await? {
            bars.entry(guild).or_default().insert(hash);
        }
        Ok(Self(bars.into()))
    }

    pub fn forget_server(&self, guild: GuildId) {
        self.0.write().unwrap_or_else(PoisonError::into_inner).remove(&guild);
    }
}

pub(super) fn hash_in_server(guild: GuildId, user: UserId) -> String {
    hash(&format!("server {guild}"), user)
}

pub(super) fn hash_in_tournament(id: TournamentId, user: UserId) -> String {
    hash(&format!("tournament {id}"), user)
}

impl Batch {
    pub fn set_bar(&mut self, guild: GuildId, user: UserId, is_barred: bool) {
        let sql = "DELETE FROM bars WHERE guild_id = $1 AND hash = $2;
                   INSERT OR IGNORE INTO servers (id) VALUES ($1);
                   INSERT INTO bars (guild_id, hash) SELECT $1, $2 WHERE $3";
        let values = vec![json!(guild), hash_in_server(guild, user).into(), is_barred.into()];
        self.statements.push(Statements(sql, values));
    }

    /// For somebody who is being forgotten, and whom the tournament itself will no longer know.
    pub fn keep_out_of_tournament(&mut self, id: TournamentId, user: UserId) {
        let sql = "INSERT OR IGNORE INTO tournament_bars (tournament_id, hash) SELECT id, $2 FROM tournaments WHERE id = $1 AND is_live";
        self.statements.push(Statements(sql, vec![json!(id), hash_in_tournament(id, user).into()]));
    }
}

impl Store {
    pub fn is_barred(&self, place: Place, user: UserId) -> bool {
        let Some(guild) = place.guild else { return false };
        let bars = self.bars.0.read().unwrap_or_else(PoisonError::into_inner);
        bars.get(&guild).is_some_and(|bars| bars.contains(&hash_in_server(guild, user)))
    }

    /// How many more rows a list must read, to be full without the barred.
    pub(super) fn count_barred(&self, place: Place) -> u32 {
        let bars = self.bars.0.read().unwrap_or_else(PoisonError::into_inner);
        place.guild.and_then(|guild| bars.get(&guild)).map_or(0, |bars| bars.len() as u32)
    }

    /// Only in memory. [`Batch::set_bar`] stores it.
    pub fn note_bar(&self, guild: GuildId, user: UserId, is_barred: bool) {
        let mut bars = self.bars.0.write().unwrap_or_else(PoisonError::into_inner);
        let bars = bars.entry(guild).or_default();
        if is_barred {
            bars.insert(hash_in_server(guild, user));
        } else {
            bars.remove(&hash_in_server(guild, user));
        }
    }

    pub async fn is_kept_out_of(&self, id: TournamentId, user: UserId) -> Result<bool, StoreError> {
        let select = query_scalar(
            "SELECT count(*) > 0 FROM tournament_bars WHERE tournament_id = ? AND hash = ?",
        );
        Ok(select.bind(Sql(id)).bind(hash_in_tournament(id, user)).fetch_one(&self.readers).await?)
    }
}
