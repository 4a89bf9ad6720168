//! What a message that has arrived leaves behind: its row goes, and its id is kept if it will be edited.

use std::cmp::min_by_key;
use std::ops::Range;

use kinaschack_core::game::{ChannelId, GameId, MessageId, Question, TournamentId, Version};

use sqlx::{FromRow, SqliteConnection, query, query_as, query_scalar};

use super::rows::name;
use super::sql::{Sql, optional};
use super::writer::Write;
use super::{RowId, Store, StoreError};

/// Where a message goes. One that cannot take another's place is sent as a new one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Destination {
    #[default]
    New,
    /// In place of the message whose button was pressed, if that has the same audience.
    Pressed,
    /// In place of the request's first answer, which has shown the work's progress.
    FirstAnswer,
    /// A game's latest board.
    Board(GameId),
    Question(GameId, Question),
    /// A tournament's entry.
    Entry(TournamentId),
}

impl Destination {
    /// Whether it is a message whose id is stored, so that it can be edited at any time.
    pub fn is_kept(self) -> bool {
        !matches!(self, Self::New | Self::Pressed | Self::FirstAnswer)
    }
}

/// A public message with a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardMessage {
    pub game: GameId,
    pub message: MessageId,
    /// The changes that it tells of, by the version before each.
    pub changes: Range<Version>,
    /// Whether it was pressed on, which makes it the board in use however old it is.
    pub was_pressed: bool,
}

/// That a channel has had a message.
#[derive(Clone, Debug)]
pub struct Receipt {
    pub channel: ChannelId,
    pub row: Option<RowId>,
    pub board: Option<BoardMessage>,
    pub destination: Destination,
    /// The message that is now there, or none once it is closed.
    pub message: Option<MessageId>,
}

#[derive(FromRow)]
struct BoardRow {
    board_id: Sql<MessageId>,
    board_since: Sql<Version>,
    board_until: Sql<Version>,
}

impl Store {
    /// Returns the board that is now outdated, if any.
    pub async fn mark_told(&self, receipt: Receipt) -> Result<Option<BoardMessage>, StoreError> {
        self.writer.write(receipt).await
    }

    pub async fn message_at(
        &self,
        destination: Destination,
    ) -> Result<Option<MessageId>, StoreError> {
        if destination.is_kept() { self.writer.write(destination).await } else { Ok(None) }
    }
}

/// Read by the writer, so that it comes after the receipts that are waiting there.
impl Write for Destination {
    type Output = Option<MessageId>;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<Option<MessageId>> {
        let select = match *self {
            Self::New | Self::Pressed | Self::FirstAnswer => return Ok(None),
            Self::Board(game) => {
                query_scalar("SELECT board_id FROM games WHERE id = ?").bind(Sql(game))
            }
            Self::Entry(id) => {
                query_scalar("SELECT message_id FROM tournaments WHERE id = ?").bind(Sql(id))
            }
            Self::Question(game, question) => {
                query_scalar("SELECT message_id FROM questions WHERE game_id = ? AND question = ?")
                    .bind(Sql(game))
                    .bind(name(question))
            }
        };
        let found: Vec<Option<Sql<MessageId>>> = select.fetch_all(db).await?;
        Ok(optional(found.into_iter().next().flatten()))
    }
}

impl Write for Receipt {
    type Output = Option<BoardMessage>;
    const URGENT: bool = false;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<Option<BoardMessage>> {
        keep(self.destination, self.message, db).await?;
        let board = self.board.as_ref();
        // One call, since each is a trip to the connection's thread. There is at most one row, but
        // `fetch_optional` would not wait for the update after it.
        let mut rows: Vec<BoardRow> = query_as(
            "DELETE FROM outbox WHERE state IN ('due', 'held') AND channel_id = $1 AND id = $2;
             SELECT board_id, board_since, board_until FROM games WHERE id = $3 AND board_id != $4;
             UPDATE games SET board_id = $4, board_since = $5, board_until = $6
             WHERE id = $3 AND (board_id ISNULL OR board_id <= $4 OR $7)",
        )
        .bind(Sql(self.channel))
        .bind(self.row)
        .bind(board.map(|new| Sql(new.game)))
        .bind(board.map(|new| Sql(new.message)))
        .bind(board.map(|new| Sql(new.changes.start)))
        .bind(board.map(|new| Sql(new.changes.end)))
        .bind(board.map(|new| new.was_pressed))
        .fetch_all(db)
        .await?;
        let (Some(old), Some(new)) = (rows.pop(), board) else { return Ok(None) };
        let changes = old.board_since.into()..old.board_until.into();
        let old = BoardMessage {
            game: new.game,
            message: old.board_id.into(),
            changes,
            was_pressed: false,
        };
        // Two answers can overtake each other. Ids tell which stands lower in the channel.
        Ok(Some(if new.was_pressed { old } else { min_by_key(old, new.clone(), |it| it.message) }))
    }
}

/// A board is kept by its receipt, which also finds the board before it.
async fn keep(
    destination: Destination,
    message: Option<MessageId>,
    db: &mut SqliteConnection,
) -> sqlx::Result<()> {
    let message = message.map(Sql);
    let statements = match destination {
        Destination::New | Destination::Pressed | Destination::FirstAnswer => return Ok(()),
        Destination::Board(_) => return Ok(()),
        Destination::Entry(id) => {
            query("UPDATE tournaments SET message_id = ? WHERE id = ?").bind(message).bind(Sql(id))
        }
        Destination::Question(game, question) => query(
            "DELETE FROM questions WHERE game_id = $1 AND question = $2;
             INSERT INTO questions (game_id, question, message_id) SELECT id, $2, $3 FROM games WHERE id = $1 AND $3 IS NOT NULL",
        )
        .bind(Sql(game))
        .bind(name(question))
        .bind(message),
    };
    statements.execute(db).await.map(drop)
}
