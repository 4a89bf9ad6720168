//! What channels have yet to hear, and who is on the way with it.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use kinaschack_core::calendar::Day;
use kinaschack_core::game::{ChannelId, GameId, Notice, Place, Time, TournamentId, Version};
use kinaschack_core::tournament;
use serde_json::{Value, json};
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, SqliteConnection, query, query_scalar};
use tokio::sync::watch;

use super::rows::PlaceRow;
use super::{Store, StoreError};

/// A row of the outbox. It is written with its cause, and deleted once it is told.
#[derive(Clone, Debug)]
pub struct Row {
    pub id: RowId,
    pub place: Place,
    pub subject: Subject,
    pub state: RowState,
    /// The key by which a front end finds the answer that was to carry this row.
    pub answer_key: Option<String>,
    /// Whether its commit found nothing left untold, so that its writer need not look for that.
    pub has_no_backlog: bool,
    /// While one task has the row's claim, no other sends it. A new row is its writer's.
    pub claim: Option<Arc<Claim>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, sqlx::Type)]
#[sqlx(transparent)]
pub struct RowId(pub i64);

#[derive(Clone, Debug)]
pub enum Subject {
    /// A game's notice, with its version when the row was written.
    Game(GameId, Version, Notice),
    Tournament(TournamentId, tournament::Notice),
    Puzzle(Day),
    /// By the month's first day.
    MonthsWinner(Day),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
pub enum RowState {
    Due,
    /// The bot cannot post there.
    Held,
    /// Its game waits for a place.
    Unplaced,
}

/// The rows that are told in order. No queue waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Queue {
    Game(GameId),
    Tournament(TournamentId),
    /// What a game has to say in its parent channel.
    Anchor(GameId),
    Puzzle(ChannelId),
}

impl Row {
    pub fn queue(&self) -> Queue {
        match &self.subject {
            Subject::Game(id, _, notice) if notice.is_for_parent() => Queue::Anchor(*id),
            Subject::Game(id, ..) => Queue::Game(*id),
            Subject::Tournament(id, _) => Queue::Tournament(*id),
            Subject::Puzzle(_) | Subject::MonthsWinner(_) => Queue::Puzzle(self.place.channel),
        }
    }

    pub fn is_news(&self) -> bool {
        matches!(self.subject, Subject::Game(.., Notice::News { .. }))
    }

    /// Whether it closes a question.
    pub fn settles(&self) -> bool {
        matches!(self.subject, Subject::Game(.., Notice::Settled { .. }))
    }

    /// Whether `next` is news that goes on where this row's ends, so that one message can tell both.
    pub fn is_continued_by(&self, next: &Self) -> bool {
        use Subject::Game;
        matches!((&self.subject, &next.subject),
            (Game(id, until, Notice::News { .. }), Game(other, _, Notice::News { since, cause: None }))
            if id == other && until == since)
    }
}

pub(super) type Claims = Arc<watch::Sender<HashSet<RowId>>>;

#[derive(Debug)]
pub struct Claim(Claims, RowId);

impl Drop for Claim {
    fn drop(&mut self) {
        self.0.send_modify(|claimed| _ = claimed.remove(&self.1));
    }
}

#[derive(FromRow)]
struct StoredRow {
    id: RowId,
    #[sqlx(flatten)]
    place: PlaceRow,
    state: RowState,
    game_id: Option<i64>,
    version: Option<u32>,
    tournament_id: Option<i64>,
    notice: Option<String>,
    day: Option<i64>,
    answer_key: Option<String>,
}

impl Row {
    pub(super) fn read(row: &SqliteRow) -> Result<Self, StoreError> {
        let row = StoredRow::from_row(row)?;
        let notice = row.notice.as_deref().unwrap_or_default();
        let subject = match (row.game_id.zip(row.version), row.tournament_id) {
            (Some((id, version)), _) => {
                Subject::Game(GameId(id), Version(version), serde_json::from_str(notice)?)
            }
            (_, Some(id)) => Subject::Tournament(TournamentId(id), serde_json::from_str(notice)?),
            _ if row.notice.is_some() => Subject::MonthsWinner(Day(row.day.unwrap_or_default())),
            _ => Subject::Puzzle(Day(row.day.unwrap_or_default())),
        };
        let StoredRow { id, place, state, answer_key, .. } = row;
        Ok(Self {
            id,
            place: place.into(),
            subject,
            state,
            answer_key,
            has_no_backlog: false,
            claim: None,
        })
    }
}

impl Store {
    pub(super) fn new_row(&self, place: Place, subject: Subject) -> Row {
        let id = RowId(self.next_row.fetch_add(1, Ordering::Relaxed));
        let (state, claim) = (RowState::Due, self.claim(id));
        Row { id, place, subject, state, answer_key: None, has_no_backlog: false, claim }
    }

    /// `None` if another task has the row.
    pub fn claim(&self, id: RowId) -> Option<Arc<Claim>> {
        let is_free = self.claims.send_if_modified(|claimed| claimed.insert(id));
        is_free.then(|| Claim(Arc::clone(&self.claims), id).into())
    }

    pub async fn until_unclaimed(&self, id: RowId) {
        let _ = self.claims.subscribe().wait_for(|claimed| !claimed.contains(&id)).await;
    }

    /// The channel's rows, and those that its tournament has held elsewhere. Oldest first.
    /// One that cannot be read is left to the ticker.
    pub async fn rows_for(&self, channel: ChannelId) -> Result<Vec<Row>, StoreError> {
        let select = query(
            "SELECT * FROM outbox WHERE state IN ('due', 'held') AND channel_id = $1
             UNION ALL SELECT * FROM outbox INDEXED BY outbox_held_by_tournament
             WHERE state = 'held' AND channel_id != $1 AND tournament_id IN (
                 (SELECT tournament_id FROM games WHERE channel_id = $1 ORDER BY id DESC LIMIT 1),
                 (SELECT max(id) FROM tournaments WHERE channel_id = $1)
             )",
        );
        let stored = select.bind(channel.0 as i64).fetch_all(&self.readers).await?;
        let mut rows: Vec<Row> = stored.iter().flat_map(Row::read).collect();
        rows.sort_by_key(|row| row.id);
        Ok(rows)
    }

    /// Removes a row that cannot be read, so that those behind it can be told.
    pub(super) async fn drop_unreadable_row(
        &self,
        id: RowId,
        why: &StoreError,
    ) -> Result<(), StoreError> {
        tracing::error!(row = id.0, error = %why, "a message cannot be read, and is left untold");
        self.writer.execute("DELETE FROM outbox WHERE id = ?", vec![id.0.into()]).await
    }

    /// Makes one row of two that continue each other. It has the later one's id, since the earlier
    /// one's may already be some message's nonce.
    pub async fn join_rows(&self, first: &Row, mut next: Row) -> Result<Row, StoreError> {
        if let (Subject::Game(.., whole), Subject::Game(.., notice)) =
            (&first.subject, &mut next.subject)
        {
            notice.clone_from(whole);
            let sql = "DELETE FROM outbox WHERE state IN ('due', 'held') AND channel_id = $1 AND id = $2;
                UPDATE outbox SET notice = $4 WHERE state IN ('due', 'held') AND channel_id = $1 AND id = $3";
            self.writer
                .execute(
                    sql,
                    vec![
                        json!(next.place.channel),
                        first.id.0.into(),
                        next.id.0.into(),
                        json!(whole),
                    ],
                )
                .await?;
        }
        Ok(next)
    }

    /// Notes that the answer with this key carries `row`, and no other.
    pub async fn assign_answer(
        &self,
        channel: ChannelId,
        key: &str,
        row: Option<RowId>,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE outbox SET answer_key = iif(id = $3, $2, NULL)
            WHERE state IN ('due', 'held') AND channel_id = $1 AND (answer_key = $2 OR id = $3)";
        self.writer.execute(sql, vec![json!(channel), key.into(), json!(row.map(|id| id.0))]).await
    }

    /// Lets these rows of the channel wait for the next answer there, or for another try. `pause`
    /// gives the time until that from how long they have been held.
    pub async fn hold(
        &self,
        channel: ChannelId,
        rows: &[RowId],
        now: Time,
        pause: impl Fn(i64) -> Option<i64>,
    ) -> Result<(), StoreError> {
        let ids: Value = rows.iter().map(|id| id.0).collect();
        let select = query_scalar(
            "SELECT min(held_since) FROM outbox
             WHERE state = 'held' AND channel_id = ? AND id IN (SELECT value FROM json_each(?))",
        );
        let since: Option<i64> =
            select.bind(channel.0 as i64).bind(ids.to_string()).fetch_one(&self.readers).await?;
        let since = since.map_or(now, Time);
        let sql = "UPDATE outbox SET state = 'held', held_since = $3, retry_at = $4
                   WHERE state IN ('due', 'held') AND channel_id = $1 AND id IN (SELECT value FROM json_each($2))";
        let retry_at = pause(now - since).map(|pause| now + pause);
        self.writer.execute(sql, vec![json!(channel), ids, json!(since), json!(retry_at)]).await
    }

    /// Has these held rows tried again at once.
    pub async fn release(&self, rows: &[RowId]) -> Result<(), StoreError> {
        let sql = "UPDATE outbox SET retry_at = 0 WHERE state = 'held' AND id IN (SELECT value FROM json_each(?))";
        self.writer.execute(sql, vec![rows.iter().map(|id| id.0).collect()]).await
    }
}

/// Part of the commit that gave cause for the row. `tournament` is the one that it belongs to.
pub(super) async fn add(
    row: &Row,
    tournament: Option<TournamentId>,
    db: &mut SqliteConnection,
) -> sqlx::Result<()> {
    let (game, notice, day) = match &row.subject {
        Subject::Game(id, version, notice) => (Some((id.0, version.0)), Some(json!(notice)), None),
        Subject::Tournament(_, notice) => (None, Some(json!(notice)), None),
        Subject::Puzzle(day) => (None, None, Some(day.0)),
        Subject::MonthsWinner(day) => (None, Some(json!("months-winner")), Some(day.0)),
    };
    let insert = query("INSERT INTO outbox VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL)")
        .bind(row.state)
        .bind(row.place.channel.0 as i64)
        .bind(row.id)
        .bind(row.place.guild.map(|guild| guild.0 as i64))
        .bind(game.map(|(id, _)| id))
        .bind(game.map(|(_, version)| version))
        .bind(matches!(row.queue(), Queue::Anchor(_)))
        .bind(tournament.map(|id| id.0))
        .bind(notice.map(|it| it.to_string()))
        .bind(day)
        .bind(&row.answer_key);
    insert.execute(db).await.map(drop)
}
