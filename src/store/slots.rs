//! The messages that are edited in place.

use serde_json::json;
use sqlx::{SqliteConnection, query, query_scalar};

use super::writer::Write;
use super::{Store, StoreError};
use crate::game::{GameId, MessageId, Question, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// A game's latest board.
    Board(GameId),
    Question(GameId, Question),
    /// A tournament's entry.
    Entry(TournamentId),
}

impl Store {
    pub async fn message_in(&self, slot: Slot) -> Result<Option<MessageId>, StoreError> {
        self.writer.write(slot).await
    }
}

/// Read by the writer, so that it comes after the receipts that are waiting there.
impl Write for Slot {
    type Output = Option<MessageId>;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<Option<MessageId>> {
        let select = match *self {
            Self::Board(game) => {
                query_scalar("SELECT board_id FROM games WHERE id = ?").bind(game.0)
            }
            Self::Entry(id) => {
                query_scalar("SELECT message_id FROM tournaments WHERE id = ?").bind(id.0)
            }
            Self::Question(game, question) => {
                query_scalar("SELECT message_id FROM questions WHERE game_id = ? AND question = ?")
                    .bind(game.0)
                    .bind(json!(question).to_string())
            }
        };
        let id: Option<Option<u64>> = select.fetch_all(db).await?.pop();
        Ok(id.flatten().map(MessageId))
    }
}

/// A board is kept by its receipt, which also finds the board before it.
pub(super) async fn keep(
    slot: Slot,
    message: Option<MessageId>,
    db: &mut SqliteConnection,
) -> sqlx::Result<()> {
    let message = message.map(|id| id.0 as i64);
    let statements = match slot {
        Slot::Board(_) => return Ok(()),
        Slot::Entry(id) => {
            query("UPDATE tournaments SET message_id = ? WHERE id = ?").bind(message).bind(id.0)
        }
        Slot::Question(game, question) => query(
            "DELETE FROM questions WHERE game_id = $1 AND question = $2;
             INSERT INTO questions SELECT id, $2, $3 FROM games WHERE id = $1 AND $3 IS NOT NULL",
        )
        .bind(game.0)
        .bind(json!(question).to_string())
        .bind(message),
    };
    statements.execute(db).await.map(drop)
}
