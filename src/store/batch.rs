//! Changes to several games and tournaments that are stored together, or not at all.

use kinaschack_core::game::{GameId, Place};
use serde_json::json;
use sqlx::SqliteConnection;

use super::changes::SaveChange;
use super::striking::Strike;
use super::tournaments::SaveTournament;
use super::writer::{Statements, Write};
use super::{Contest, Deed, Origin, Row, Saved, Store, StoreError, Subject, outbox};

/// Each kind is written in the order that it was added.
#[derive(Default)]
pub struct Batch {
    pub games: Vec<SaveChange>,
    pub tournaments: Vec<SaveTournament>,
    strikes: Vec<Strike>,
    deeds: Vec<Row>,
    pub(super) statements: Vec<Statements>,
}

/// What the commit has added to a batch.
#[derive(Default)]
pub struct Written {
    pub games: Vec<Saved>,
    /// Those of tournaments and of deeds.
    pub other_rows: Vec<Row>,
}

impl Batch {
    pub fn delete_games(&mut self, ids: &[GameId]) {
        let sql = "DELETE FROM games WHERE id IN (SELECT value FROM json_each(?))";
        self.statements.push(Statements(sql, vec![json!(ids)]));
    }

    pub fn set_struck(&mut self, contest: Contest, is_struck: bool, asked_in: Place) {
        self.strikes.push(Strike { contest, is_struck, asked_in });
    }
}

impl Store {
    /// Has the deed told in each of the places. The first is where it was asked for.
    pub fn add_deed(&self, batch: &mut Batch, deed: Deed, places: &[Place], origin: Origin<'_>) {
        let mut rows =
            Vec::from_iter(places.iter().map(|&it| self.new_row(it, Subject::Deed(deed))));
        origin.mark(&mut rows);
        batch.deeds.extend(rows);
    }

    pub async fn write(&self, batch: Batch) -> Result<Written, StoreError> {
        self.writer.write(batch).await
    }
}

impl Write for Batch {
    type Output = Written;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<Written> {
        let mut written = Written::default();
        for game in &self.games {
            written.games.push(game.run(db).await?);
        }
        for tournament in &self.tournaments {
            written.other_rows.extend(tournament.run(db).await?);
        }
        for strike in &self.strikes {
            strike.run(db).await?;
        }
        for row in &self.deeds {
            outbox::add(row, None, db).await?;
            written.other_rows.push(row.clone());
        }
        for statements in &self.statements {
            statements.run(db).await?;
        }
        Ok(written)
    }
}
