//! What channels have yet to hear.

use std::cmp::min_by_key;
use std::ops::Range;
use std::sync::atomic::Ordering;

use serde_json::json;
use sqlx::{FromRow, SqliteConnection, query, query_as};

use super::rows::{PlaceRow, release_game};
use super::writer::Write;
use super::{Slot, Store, StoreError, slots};
use crate::exercise::Day;
use crate::game::{ChannelId, GameId, MessageId, Notice, Place, TournamentId, Version};
use crate::tournament;

/// A row of the outbox.
#[derive(Clone, Debug)]
pub struct Pending {
    pub id: PendingId,
    pub channel: ChannelId,
    pub subject: Subject,
    /// By which a front end finds the answer that was to tell of it.
    pub answer_key: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Subject {
    /// With the game's version when the row was written.
    Game(GameId, Version, Notice),
    Tournament(TournamentId, tournament::Notice),
    Puzzle(Place, Day),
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

/// That a channel has had a message.
#[derive(Clone, Debug)]
pub struct Receipt {
    pub channel: ChannelId,
    pub rows: Vec<PendingId>,
    pub board: Option<BoardMessage>,
    /// With the message that is now in it, or none once it is settled.
    pub slot: Option<(Slot, Option<MessageId>)>,
}

impl Receipt {
    pub fn of_rows(channel: ChannelId, rows: Vec<PendingId>) -> Self {
        Self { channel, rows, board: None, slot: None }
    }
}

#[derive(FromRow)]
struct PendingRow {
    id: PendingId,
    #[sqlx(flatten)]
    place: PlaceRow,
    game_id: Option<i64>,
    tournament_id: Option<i64>,
    version: u32,
    notice: String,
    answer_key: Option<String>,
}

#[derive(FromRow)]
struct BoardRow {
    board_id: u64,
    board_since: u32,
    board_until: u32,
}

impl Store {
    /// A new row, with the next id.
    pub(super) fn new_row(
        &self,
        channel: ChannelId,
        subject: Subject,
        answer_key: Option<&str>,
    ) -> Pending {
        let id = PendingId(self.next_pending.fetch_add(1, Ordering::Relaxed));
        Pending { id, channel, subject, answer_key: answer_key.map(str::to_owned) }
    }

    /// Oldest first.
    pub async fn pending(&self, channel: ChannelId) -> Result<Vec<Pending>, StoreError> {
        let rows: Vec<PendingRow> = query_as(
            "SELECT id, channel_id, guild_id, game_id, tournament_id, version, notice, answer_key
             FROM outbox
             WHERE held IN (0, 1) AND channel_id = ? ORDER BY id",
        )
        .bind(channel.0 as i64)
        .fetch_all(&self.readers)
        .await?;
        let restore = |row: PendingRow| {
            let subject = match (row.game_id, row.tournament_id) {
                (Some(game), _) => Subject::Game(
                    GameId(game),
                    Version(row.version),
                    serde_json::from_str(&row.notice)?,
                ),
                (_, Some(id)) => {
                    Subject::Tournament(TournamentId(id), serde_json::from_str(&row.notice)?)
                }
                _ => Subject::Puzzle(row.place.into(), Day(row.version.into())),
            };
            Ok(Pending { id: row.id, channel, subject, answer_key: row.answer_key })
        };
        rows.into_iter().map(restore).collect()
    }

    /// Lets the channel's rows wait for the next answer there.
    pub async fn hold(&self, channel: ChannelId) -> Result<(), StoreError> {
        let sql = "UPDATE outbox SET held = 1 WHERE held = 0 AND channel_id = ?";
        self.writer.execute(sql, vec![channel.0.into()]).await
    }

    /// Stops the alarms and messages of a game that cannot be read. With `for_good` it also gives
    /// up its channel. Its moves and its players are left as they are.
    pub async fn shelve(&self, game: GameId, for_good: bool) -> Result<(), StoreError> {
        let sql = concat!(
            release_game!(),
            "DELETE FROM outbox WHERE game_id = $1;
             UPDATE games SET due_at = NULL, phase = iif($2, 'unreadable', phase) WHERE id = $1"
        );
        self.writer.execute(sql, vec![game.0.into(), for_good.into()]).await
    }

    /// Returns the board that is now outdated, if any.
    pub async fn mark_told(&self, receipt: Receipt) -> Result<Option<BoardMessage>, StoreError> {
        self.writer.write(receipt).await
    }
}

impl Write for Receipt {
    type Output = Option<BoardMessage>;
    const URGENT: bool = false;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<Option<BoardMessage>> {
        if let Some((slot, message)) = self.slot {
            slots::keep(slot, message, db).await?;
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

/// Part of the commit that gave cause for it. A game's channel is read here, since the game may
/// have been given its place meanwhile. Until then its rows are held.
pub(super) async fn add(pending: &Pending, db: &mut SqliteConnection) -> sqlx::Result<()> {
    let insert = match &pending.subject {
        Subject::Game(game, version, notice) => query(
            "INSERT INTO outbox (held, channel_id, guild_id, game_id, version, notice, id, answer_key)
             SELECT awaits IS NOT NULL AND NOT $1, iif($1, coalesce(parent_id, channel_id), channel_id),
                 guild_id, id, $3, $4, $5, $6 FROM games WHERE id = $2",
        )
        .bind(*notice == Notice::Anchor)
        .bind(game.0)
        .bind(version.0)
        .bind(json!(notice).to_string()),
        Subject::Tournament(id, notice) => query(
            "INSERT INTO outbox (held, channel_id, guild_id, tournament_id, version, notice, id, answer_key)
             SELECT 0, channel_id, guild_id, id, 0, $2, $3, $4 FROM tournaments WHERE id = $1",
        )
        .bind(id.0)
        .bind(json!(notice).to_string()),
        Subject::Puzzle(place, day) => query(
            "INSERT INTO outbox (held, channel_id, guild_id, version, notice, id, answer_key)
             VALUES (0, $1, $2, $3, json_quote('puzzle'), $4, $5)",
        )
        .bind(place.channel.0 as i64)
        .bind(place.guild.map(|guild| guild.0 as i64))
        .bind(day.0),
    };
    insert.bind(pending.id).bind(&pending.answer_key).execute(db).await.map(drop)
}
