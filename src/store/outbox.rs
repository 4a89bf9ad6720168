//! What channels have yet to hear, and where the bot has something to do by itself.

use std::cmp::min_by_key;
use std::ops::Range;

use serde_json::json;
use sqlx::{FromRow, SqliteConnection, query, query_as, query_scalar};

use super::rows::PlaceRow;
use super::writer::Write;
use super::{Store, StoreError};
use crate::game::{ChannelId, GameId, MessageId, Notice, Place, Question, Scope, Time, Version};

/// A row of the outbox.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pending {
    pub id: PendingId,
    pub game: GameId,
    /// The game's version when the row was written.
    pub version: Version,
    pub notice: Notice,
    /// By which a front end finds the answer that was to tell of it.
    pub answer_key: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct PendingId(pub i64);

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

/// One of a game's messages that is edited in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The latest board.
    Board(GameId),
    Question(GameId, Question),
}

/// That a channel has had a message.
#[derive(Clone, Debug)]
pub struct Receipt {
    pub channel: ChannelId,
    pub rows: Vec<PendingId>,
    pub board: Option<BoardMessage>,
    /// With the question's message, or none once it is settled.
    pub question: Option<(GameId, Question, Option<MessageId>)>,
}

impl Receipt {
    pub fn of_rows(channel: ChannelId, rows: Vec<PendingId>) -> Self {
        Self { channel, rows, board: None, question: None }
    }
}

/// The places where the bot has something to do by itself.
#[derive(Default)]
pub struct Work {
    /// With pending messages, or an alarm that is due.
    pub messages: Vec<Place>,
    pub computer_moves: Vec<Place>,
}

#[derive(FromRow)]
struct PendingRow {
    id: PendingId,
    game_id: i64,
    version: u32,
    notice: String,
    answer_key: Option<String>,
}

#[derive(FromRow)]
struct WorkRow {
    #[sqlx(flatten)]
    place: PlaceRow,
    is_computer: bool,
}

#[derive(FromRow)]
struct BoardRow {
    board_id: u64,
    board_since: u32,
    board_until: u32,
}

impl Store {
    pub async fn work(&self, scope: Scope, now: Time) -> Result<Work, StoreError> {
        let rows: Vec<WorkRow> = query_as(
            "SELECT * FROM (
                 SELECT DISTINCT channel_id, guild_id, 0 AS is_computer FROM outbox WHERE held = 0
                 UNION ALL SELECT channel_id, guild_id, due_at = 0 FROM games WHERE due_at <= ?
             ) WHERE (channel_id = 0) = ? AND (coalesce(guild_id, 0) >> 22) % ? BETWEEN ? AND ?",
        )
        .bind(now.0)
        .bind(scope == Scope::Terminal)
        .bind(scope.shards().total)
        .bind(scope.shards().first)
        .bind(scope.shards().last)
        .fetch_all(&self.readers)
        .await?;
        let mut work = Work::default();
        for WorkRow { place, is_computer } in rows {
            if is_computer { &mut work.computer_moves } else { &mut work.messages }
                .push(place.into());
        }
        Ok(work)
    }

    /// Oldest first.
    pub async fn pending(&self, channel: ChannelId) -> Result<Vec<Pending>, StoreError> {
        let rows: Vec<PendingRow> = query_as(
            "SELECT id, game_id, version, notice, answer_key FROM outbox
             WHERE held IN (0, 1) AND channel_id = ? ORDER BY id",
        )
        .bind(channel.0 as i64)
        .fetch_all(&self.readers)
        .await?;
        let restore = |row: PendingRow| {
            let (game, version) = (GameId(row.game_id), Version(row.version));
            let notice = serde_json::from_str(&row.notice)?;
            Ok(Pending { id: row.id, game, version, notice, answer_key: row.answer_key })
        };
        rows.into_iter().map(restore).collect()
    }

    pub async fn message_in(&self, slot: Slot) -> Result<Option<MessageId>, StoreError> {
        self.writer.write(slot).await
    }

    /// Lets the channel's rows wait for the next answer there.
    pub async fn hold(&self, channel: ChannelId) -> Result<(), StoreError> {
        let sql = "UPDATE outbox SET held = 1 WHERE held = 0 AND channel_id = ?";
        self.writer.execute(sql, vec![channel.0.into()]).await
    }

    /// Stops the alarms and messages of a game that cannot be read. With `for_good` it also gives
    /// up its channel. Its moves and its players are left as they are.
    pub async fn shelve(&self, game: GameId, for_good: bool) -> Result<(), StoreError> {
        let sql = "DELETE FROM outbox WHERE game_id = $1;
             UPDATE games SET due_at = NULL, phase = iif($2, 'unreadable', phase) WHERE id = $1";
        self.writer.execute(sql, vec![game.0.into(), for_good.into()]).await
    }

    /// Returns the board that is now outdated, if any.
    pub async fn mark_told(&self, receipt: Receipt) -> Result<Option<BoardMessage>, StoreError> {
        self.writer.write(receipt).await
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

impl Write for Receipt {
    type Output = Option<BoardMessage>;
    const URGENT: bool = false;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<Option<BoardMessage>> {
        if let Some((game, question, message)) = self.question {
            let replace = query(
                "DELETE FROM questions WHERE game_id = $1 AND question = $2;
                 INSERT INTO questions SELECT id, $2, $3 FROM games WHERE id = $1 AND $3 IS NOT NULL",
            );
            let replace = replace.bind(game.0).bind(json!(question).to_string());
            replace.bind(message.map(|id| id.0 as i64)).execute(&mut *db).await?;
        }
        let board = self.board.as_ref();
        // One call, since each is a trip to the connection's thread. There is at most one row, but
        // `fetch_optional` would not wait for the update after it.
        let mut rows: Vec<BoardRow> = query_as(
            "DELETE FROM outbox WHERE held IN (0, 1) AND channel_id = $1
                 AND id IN (SELECT value FROM json_each($2));
             SELECT board_id, board_since, board_until FROM games WHERE id = $3 AND board_id != $4;
             UPDATE games SET board_id = $4, board_since = $5, board_until = $6
             WHERE id = $3 AND (coalesce(board_id, 0) <= $4 OR $7)",
        )
        .bind(self.channel.0 as i64)
        .bind(json!(self.rows).to_string())
        .bind(board.map(|new| new.game.0))
        .bind(board.map(|new| new.message.0 as i64))
        .bind(board.map(|new| new.changes.start.0))
        .bind(board.map(|new| new.changes.end.0))
        .bind(board.map(|new| new.was_pressed))
        .fetch_all(db)
        .await?;
        let (Some(old), Some(new)) = (rows.pop(), board) else { return Ok(None) };
        let changes = Version(old.board_since)..Version(old.board_until);
        let old = BoardMessage {
            game: new.game,
            message: MessageId(old.board_id),
            changes,
            was_pressed: false,
        };
        // Two answers can overtake each other. Ids tell which stands lower in the channel.
        Ok(Some(if new.was_pressed { old } else { min_by_key(old, new.clone(), |it| it.message) }))
    }
}

/// Part of the commit that gave cause for it.
pub(super) async fn add(
    place: Place,
    pending: &Pending,
    game: GameId,
    db: &mut SqliteConnection,
) -> sqlx::Result<()> {
    let insert = query("INSERT INTO outbox VALUES (0, ?, ?, ?, ?, ?, ?, ?)")
        .bind(place.channel.0 as i64)
        .bind(pending.id)
        .bind(place.guild.map(|guild| guild.0 as i64))
        .bind(game.0)
        .bind(pending.version.0)
        .bind(json!(pending.notice).to_string())
        .bind(&pending.answer_key);
    insert.execute(db).await.map(drop)
}
