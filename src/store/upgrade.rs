//! Making a new database, and bringing an old one to today's format, in one commit.

use std::collections::HashMap;
use std::path::Path;

use kinaschack_core::calendar::Zone;
use kinaschack_core::game::{Game, GameId, GuildId, Place};
use serde_json::json;
use sqlx::migrate::Migrate;
use sqlx::{
    ConnectOptions, Connection, Row, SqliteConnection, query, query_as, query_scalar, raw_sql,
};

use super::games::read_game;
use super::ledger::{self, Entry};
use super::lineups::LineupRow;
use super::sql::{Sql, values};
use super::{Lock, MIGRATIONS, StoreError, careers, ratings, tournaments, writing_options};

/// The table where sqlx lists the migrations that it has applied.
const APPLIED: &str = "_sqlx_migrations";

/// After a failure or a crash the database has the format that it had before. `zone` is that
/// which places without one of their own have had.
pub async fn upgrade(lock: &Lock, zone: &Zone) -> Result<(), StoreError> {
    migrate(&lock.database, zone).await
}

/// From `schema.sql`, which is many times quicker than going through every format.
pub(super) async fn create(path: &Path) -> Result<(), StoreError> {
    let mut db = writing_options(path).connect().await?;
    let created = async {
        let mut transaction = db.begin_with("BEGIN IMMEDIATE").await?;
        transaction.ensure_migrations_table(APPLIED).await?;
        // Another process may have been first.
        if transaction.list_applied_migrations(APPLIED).await?.is_empty() {
            raw_sql(include_str!("schema.sql")).execute(&mut *transaction).await?;
            for migration in MIGRATIONS.iter() {
                transaction.skip(APPLIED, migration).await?;
            }
        }
        Ok(transaction.commit().await?)
    };
    let created = created.await;
    let _ = db.close().await;
    created
}

async fn migrate(path: &Path, zone: &Zone) -> Result<(), StoreError> {
    let mut db = writing_options(path).connect().await?;
    let migrated = async {
        // sqlx would commit each migration by itself. Within this transaction they are savepoints.
        let mut transaction = db.begin_with("BEGIN IMMEDIATE").await?;
        transaction.ensure_migrations_table(APPLIED).await?;
        let format = transaction.list_applied_migrations(APPLIED).await?.len();
        for migration in MIGRATIONS.iter().skip(format) {
            transaction.apply(APPLIED, migration).await?;
        }
        // Only the rules can work these out, so no SQL can. They come last, since they read today's tables.
        if format < 17 {
            work_out_progress(&mut transaction).await?;
        }
        if format < 22 {
            fill_ledger(zone, &mut transaction).await?;
        }
        if format < 25 {
            fill_lineups(&mut transaction).await?;
        }
        Ok(transaction.commit().await?)
    };
    let migrated = migrated.await;
    // Whatever fails here, the commit has happened or it has not.
    let _ = db.close().await;
    migrated
}

/// `None` for a game that cannot be read, which says so where it is played.
async fn readable(id: GameId, db: &mut SqliteConnection) -> Result<Option<Game>, StoreError> {
    match read_game(id, db).await {
        Err(StoreError::Unreadable(..)) => Ok(None),
        read => read,
    }
}

async fn work_out_progress(db: &mut SqliteConnection) -> Result<(), StoreError> {
    let listed = query_scalar(
        "SELECT id FROM games
         WHERE phase IN ('lobby', 'playing') OR id IN (SELECT game_id FROM seats WHERE is_resumable)",
    );
    for Sql(id) in listed.fetch_all(&mut *db).await? {
        let Some(game) = readable(id, db).await? else { continue };
        let update = query("UPDATE games SET progress = ? WHERE id = ?");
        update.bind(json!(game.progress()).to_string()).bind(Sql(id)).execute(&mut *db).await?;
    }
    Ok(())
}

async fn fill_lineups(db: &mut SqliteConnection) -> Result<(), StoreError> {
    let finished = query_scalar("SELECT id FROM games WHERE phase = 'finished'");
    for Sql(id) in finished.fetch_all(&mut *db).await? {
        if let Some(lineup) = readable(id, db).await?.as_ref().and_then(LineupRow::of) {
            lineup.add(id, db).await?;
        }
    }
    Ok(())
}

/// Rates everybody anew. Each result keeps the month that it had: by its server's zone, or else by `zone`.
async fn fill_ledger(zone: &Zone, db: &mut SqliteConnection) -> Result<(), StoreError> {
    let chosen = query_as(
        "SELECT id, settings ->> 'zone' FROM servers WHERE CASE WHEN json_valid(settings) THEN settings ->> 'zone' NOTNULL END",
    );
    let mut zones: HashMap<Option<GuildId>, Zone> = HashMap::new();
    for (Sql(guild), name) in chosen.fetch_all(&mut *db).await? {
        zones.extend(Zone::named(String::as_str(&name)).map(|zone| (Some(guild), zone)));
    }
    let day = |place: Place, at| zones.get(&place.guild).unwrap_or(zone).day(at);

    let ended = query_as(
        "SELECT id, coalesce((SELECT at FROM events WHERE game_id = id ORDER BY seq DESC), 0) AS at
         FROM games WHERE phase IN ('finished', 'called-off') ORDER BY at, id",
    );
    for (Sql(id), Sql(at)) in ended.fetch_all(&mut *db).await? {
        let Some(game) = readable(id, db).await? else { continue };
        if let Some((entry, _)) = Entry::of(&game, at, day(game.place, at)).write(id, db).await? {
            ratings::rate_entry(entry, db).await?;
        }
    }
    let all = query_scalar("SELECT id FROM careers").fetch_all(&mut *db).await?;
    careers::add_up(&values(all), db).await?;
    // Migration 22 leaves these. People stay on their rungs, so their steps are only carried over.
    let steps = query(
        "INSERT INTO ladder_steps (entry_id, user_id, rung, outcome, height_before, games_before, height_after)
         SELECT id, user_id, rung_before, CASE sign(rung_after - rung_before) WHEN 1 THEN 'won' WHEN -1 THEN 'lost' ELSE 'neither' END,
             rung_before, row_number() OVER (PARTITION BY user_id ORDER BY id) - 1, rung_after
         FROM temp.old_rung_changes JOIN ledger USING (game_id)",
    );
    steps.execute(&mut *db).await?;

    let over = query(
        "SELECT *, coalesce((SELECT max(at) FROM ledger WHERE tournament_id = tournaments.id), opened_at) AS ended_at
         FROM tournaments WHERE NOT is_live",
    );
    for row in over.fetch_all(&mut *db).await? {
        let Sql(at) = row.try_get("ended_at")?;
        let Ok(stored) = tournaments::restore(row) else { continue };
        ledger::add_podium(stored.id, stored.place, &stored.state, day(stored.place, at), db)
            .await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// A line for each table, column, key and index. The order of the columns is of no account.
    async fn structure(db: &mut SqliteConnection) -> BTreeSet<String> {
        let select = query_scalar(
            "WITH ours AS (SELECT * FROM pragma_table_list WHERE name NOT GLOB '*sql[ix]*_*')
             SELECT json_array(name, wr, strict, (SELECT sql GLOB '*AUTOINCREMENT*' FROM sqlite_schema WHERE name = ours.name))
             FROM ours
             UNION ALL SELECT json_array(ours.name, it.name, it.type, it.\"notnull\", dflt_value, pk)
             FROM ours, pragma_table_info(ours.name) AS it
             UNION ALL SELECT json_array(name, \"from\", \"table\", \"to\", on_delete)
             FROM ours, pragma_foreign_key_list(ours.name)
             UNION ALL SELECT json_array(ours.name, it.name, (SELECT group_concat(name) FROM pragma_index_info(it.name)),
                 (SELECT sql FROM sqlite_schema WHERE name = it.name))
             FROM ours, pragma_index_list(ours.name) AS it
             UNION ALL SELECT sql FROM sqlite_schema WHERE type = 'view'
             UNION ALL SELECT 'upkeep:' || days_run || ',' || changes FROM upkeep",
        );
        let lines: Vec<String> = select.fetch_all(db).await.unwrap();
        lines.iter().map(|line| line.replace("\\n", "").replace(' ', "")).collect()
    }

    #[tokio::test]
    async fn the_schema_file_shows_what_the_migrations_make() {
        let folder = tempfile::tempdir().unwrap();
        let [old, new] = ["old.db", "new.db"].map(|name| folder.path().join(name));
        migrate(&old, &Zone::default()).await.unwrap();
        create(&new).await.unwrap();
        let made = structure(&mut writing_options(&old).connect().await.unwrap()).await;
        let shown = structure(&mut writing_options(&new).connect().await.unwrap()).await;
        assert!(made.iter().any(|line| line.contains("table_json")));
        assert!(made.contains("upkeep:0,uncopied"));
        assert_eq!(Vec::from_iter(made.symmetric_difference(&shown)), [""; 0]);
    }
}
