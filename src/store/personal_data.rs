//! All that is stored about one person, for a host who has been asked for it.

use kinaschack_core::game::{GuildId, TournamentId, UserId};
use serde_json::{Map, Value, json};
use sqlx::{AssertSqlSafe, query_as, query_scalar};

use super::forgotten::personal_tables;
use super::sql::Sql;
use super::{Inspection, StoreError, bars, current_format, pauses};

impl Inspection {
    /// The person's rows by table, and their games and tournaments without the other people in them.
    pub async fn personal_data(&mut self, user: UserId) -> Result<Value, StoreError> {
        if self.format < current_format() {
            return Err(StoreError::Older(self.format));
        }
        let mut data = Map::new();
        data.insert("id".into(), json!(user.to_string()));
        for (table, column) in personal_tables(&mut self.db).await? {
            data.insert(
                table.clone(),
                self.rows(&table, &format!("{column} = ?"), user).await?.into(),
            );
        }
        let own = "career_id IN (SELECT id FROM careers WHERE user_id = ?)";
        for table in ["results", "podiums", "scores"] {
            data.insert(table.into(), self.rows(table, own, user).await?.into());
        }
        let entries = format!("id IN (SELECT entry_id FROM results WHERE {own})");
        data.insert("ledger".into(), self.rows("ledger", &entries, user).await?.into());
        let mut games =
            self.rows("games", "id IN (SELECT game_id FROM seats WHERE user_id = ?)", user).await?;
        for game in &mut games {
            keep_own_players(&mut game["table_json"], user);
            game["events"] = self.events(game["id"].as_i64()).await?;
        }
        data.insert("games".into(), games.into());
        let entered = "id IN (SELECT tournament_id FROM entrants WHERE user_id = ?)";
        let mut tournaments = self.rows("tournaments", entered, user).await?;
        for tournament in &mut tournaments {
            hide_other_entrants(&mut tournament["state"], user);
        }
        data.insert("tournaments".into(), tournaments.into());
        self.add_hashed(user, &mut data).await?;
        Ok(data.into())
    }

    /// What knows the person by a hash, and so is there also when they have been forgotten.
    async fn add_hashed(
        &mut self,
        user: UserId,
        data: &mut Map<String, Value>,
    ) -> Result<(), StoreError> {
        let mut servers: Vec<(Sql<GuildId>, String)> =
            query_as("SELECT guild_id, hash FROM bars").fetch_all(&mut self.db).await?;
        servers.retain(|(Sql(guild), hash)| *hash == bars::hash_in_server(*guild, user));
        data.insert(
            "bars".into(),
            servers.iter().map(|(Sql(guild), _)| json!({"guild_id": guild})).collect(),
        );

        let mut tournaments: Vec<(Sql<TournamentId>, String)> =
            query_as("SELECT tournament_id, hash FROM tournament_bars")
                .fetch_all(&mut self.db)
                .await?;
        tournaments.retain(|(Sql(id), hash)| *hash == bars::hash_in_tournament(*id, user));
        data.insert(
            "tournament_bars".into(),
            tournaments.iter().map(|(Sql(id), _)| json!({"tournament_id": id})).collect(),
        );

        let select = query_as("SELECT year, days FROM used_pauses WHERE hash = ?");
        let pauses: Vec<(i64, i64)> =
            select.bind(pauses::hash_for_pauses(user)).fetch_all(&mut self.db).await?;
        data.insert(
            "used_pauses".into(),
            pauses.iter().map(|(year, days)| json!({"year": year, "days": days})).collect(),
        );
        Ok(())
    }

    /// As objects. A column that holds JSON is given as that, and not as a string.
    async fn rows(
        &mut self,
        table: &str,
        condition: &str,
        user: UserId,
    ) -> Result<Vec<Value>, StoreError> {
        let columns = query_scalar("SELECT name FROM pragma_table_info(?)").bind(table);
        let columns: Vec<String> = columns.fetch_all(&mut self.db).await?;
        let field = |column: &String| match column.as_str() {
            "table_json" | "state" | "settings" | "progress" => {
                format!("'{column}', iif(json_valid({column}), json({column}), NULL)")
            }
            _ => format!("'{column}', {column}"),
        };
        let fields: Vec<String> = columns.iter().map(field).collect();
        let select =
            format!("SELECT json_object({}) FROM {table} WHERE {condition}", fields.join(", "));
        let rows: Vec<String> =
            query_scalar(AssertSqlSafe(select)).bind(Sql(user)).fetch_all(&mut self.db).await?;
        Ok(rows.iter().map(|row| serde_json::from_str(row)).collect::<Result<_, _>>()?)
    }

    async fn events(&mut self, game: Option<i64>) -> Result<Value, StoreError> {
        let select = query_scalar(
            "SELECT json_group_array(json_object('event', event, 'at', at) ORDER BY seq) FROM events WHERE game_id = ?",
        );
        let events: String = select.bind(game).fetch_one(&mut self.db).await?;
        Ok(serde_json::from_str(&events)?)
    }
}

/// The person's own seat and their guests'.
fn keep_own_players(table: &mut Value, user: UserId) {
    if let Some(Value::Array(players)) = table.get_mut("players") {
        let is_own = |player: &Value| {
            let mut occupant = player["occupant"].as_object().into_iter().flatten();
            occupant.any(|(_, person)| person["id"] == user.0)
        };
        players.retain(is_own);
    }
    if let Some(opener) = table.get_mut("opener").filter(|opener| **opener != user.0) {
        *opener = Value::Null;
    }
}

/// The rounds know entrants by their index, so the others stay as nameless ones.
fn hide_other_entrants(state: &mut Value, user: UserId) {
    let hide = |person: Option<&mut Value>| {
        if let Some(person) = person.filter(|person| person["id"] != user.0) {
            *person = Value::Null;
        }
    };
    hide(state.get_mut("organiser"));
    if let Some(Value::Array(entrants)) = state.get_mut("entrants") {
        entrants.iter_mut().for_each(|entrant| hide(entrant.get_mut("person")));
    }
    if let Some(Value::Array(barred)) = state.get_mut("barred") {
        barred.retain(|id| *id == user.0);
    }
}
