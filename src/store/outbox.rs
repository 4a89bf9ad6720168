//! What channels have yet to hear.

use std::sync::atomic::Ordering;

use kinaschack_core::calendar::Day;
use kinaschack_core::game::{
    Cause, ChannelId, GameId, Notice, Person, Place, Scope, Time, TournamentId, Version,
};
use kinaschack_core::tournament;
use serde_json::{Value, json};
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row as _, SqliteConnection, Type, query, query_as, query_scalar};

use super::rows::{PlaceRow, scoped};
use super::sql::{Sql, optional};
use super::{Deed, Store, StoreError};

/// A row of the outbox. It is written with its cause, and deleted once it is told.
#[derive(Clone, Debug)]
pub struct Row {
    pub id: RowId,
    pub place: Place,
    pub subject: Subject,
    pub state: RowState,
    /// For a use of power, unless that person has been forgotten.
    pub done_by: Option<Person>,
    /// The request that wrote it, if that is to offer its answer for it.
    pub request: Option<RequestId>,
    /// The key by which a front end finds the answer that was to carry this row.
    pub answer_key: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Type)]
#[sqlx(transparent)]
pub struct RowId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Type)]
#[sqlx(transparent)]
pub struct RequestId(pub i64);

/// The request that a change is made for.
#[derive(Clone, Copy, Debug)]
pub struct Origin<'a> {
    pub request: RequestId,
    pub person: &'a Person,
    /// The key of its answer, so that what that tells is not told again after a crash.
    pub answer_key: Option<&'a str>,
}

impl Origin<'_> {
    /// The first answer is expected to carry the news, or else the first row.
    pub(super) fn mark(self, rows: &mut [Row]) {
        for row in rows.iter_mut() {
            row.request = Some(self.request);
            if row.is_use_of_power() {
                row.done_by = Some(self.person.clone());
            }
        }
        let first = rows.iter().position(Row::is_news).unwrap_or(0);
        if let Some(row) = rows.get_mut(first) {
            row.answer_key = self.answer_key.map(str::to_owned);
        }
    }
}

#[derive(Clone, Debug)]
pub enum Subject {
    /// A game's notice, with its version when the row was written.
    Game(GameId, Version, Notice),
    Tournament(TournamentId, tournament::Notice),
    Deed(Deed),
    Puzzle(Day),
    /// By the month's first day.
    MonthsWinner(Day),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Type)]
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
    Deeds(ChannelId),
    DailyPosts(ChannelId),
}

/// A queue that has rows, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting {
    pub queue: Queue,
    pub place: Place,
    pub state: RowState,
}

impl Row {
    pub fn queue(&self) -> Queue {
        match &self.subject {
            Subject::Game(id, _, notice) if notice.is_for_parent() => Queue::Anchor(*id),
            Subject::Game(id, ..) => Queue::Game(*id),
            Subject::Tournament(id, _) => Queue::Tournament(*id),
            Subject::Deed(_) => Queue::Deeds(self.place.channel),
            Subject::Puzzle(_) | Subject::MonthsWinner(_) => Queue::DailyPosts(self.place.channel),
        }
    }

    pub fn is_news(&self) -> bool {
        matches!(self.subject, Subject::Game(.., Notice::News { .. }))
    }

    fn is_use_of_power(&self) -> bool {
        match &self.subject {
            Subject::Game(.., Notice::News { cause, .. }) => *cause == Some(Cause::Moderator),
            Subject::Tournament(_, notice) => notice.is_use_of_power(),
            Subject::Deed(_) => true,
            _ => false,
        }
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

#[derive(Clone, Copy, Type)]
#[sqlx(rename_all = "kebab-case")]
enum SubjectKind {
    Game,
    Anchor,
    Tournament,
    Deed,
    Puzzle,
    MonthsWinner,
}

/// The columns that say which queue a row is in.
#[derive(FromRow)]
struct QueueColumns {
    #[sqlx(flatten)]
    place: PlaceRow,
    state: RowState,
    subject: SubjectKind,
    game_id: Option<Sql<GameId>>,
    tournament_id: Option<Sql<TournamentId>>,
}

impl QueueColumns {
    fn waiting(self) -> Option<Waiting> {
        let place = Place::from(self.place);
        let queue = match self.subject {
            SubjectKind::Game => Queue::Game(self.game_id?.into()),
            SubjectKind::Anchor => Queue::Anchor(self.game_id?.into()),
            SubjectKind::Tournament => Queue::Tournament(self.tournament_id?.into()),
            SubjectKind::Deed => Queue::Deeds(place.channel),
            SubjectKind::Puzzle | SubjectKind::MonthsWinner => Queue::DailyPosts(place.channel),
        };
        Some(Waiting { queue, place, state: self.state })
    }
}

fn waiting(row: &SqliteRow) -> Option<Waiting> {
    QueueColumns::from_row(row).ok()?.waiting()
}

fn read(row: &SqliteRow, Waiting { queue, place, state }: Waiting) -> Result<Row, StoreError> {
    let notice = || row.try_get::<&str, _>("notice");
    let day = || row.try_get::<Sql<Day>, _>("day");
    let subject = match (queue, row.try_get("subject")?) {
        (Queue::Game(id) | Queue::Anchor(id), _) => Subject::Game(
            id,
            row.try_get::<Sql<Version>, _>("version")?.into(),
            serde_json::from_str(notice()?)?,
        ),
        (Queue::Tournament(id), _) => Subject::Tournament(id, serde_json::from_str(notice()?)?),
        (Queue::Deeds(_), _) => Subject::Deed(serde_json::from_str(notice()?)?),
        (_, SubjectKind::MonthsWinner) => Subject::MonthsWinner(day()?.into()),
        _ => Subject::Puzzle(day()?.into()),
    };
    Ok(Row {
        id: row.try_get("id")?,
        place,
        subject,
        state,
        done_by: row
            .try_get::<Option<&str>, _>("done_by")?
            .map(serde_json::from_str)
            .transpose()?,
        request: row.try_get("request_id")?,
        answer_key: row.try_get("answer_key")?,
    })
}

impl Store {
    pub(super) fn new_row(&self, place: Place, subject: Subject) -> Row {
        let id = RowId(self.next_row.fetch_add(1, Ordering::Relaxed));
        Row {
            id,
            place,
            subject,
            state: RowState::Due,
            done_by: None,
            request: None,
            answer_key: None,
        }
    }

    /// The queues with rows that are due, or that are held and to be tried again by `now`.
    pub async fn queues_due(&self, scope: Scope, now: Time) -> Result<Vec<Waiting>, StoreError> {
        let select = scoped!(query, scope,
            "SELECT DISTINCT channel_id, guild_id, state, subject, game_id, tournament_id FROM (
                 SELECT * FROM outbox WHERE state = 'due' UNION ALL SELECT * FROM outbox WHERE retry_at <= $5
             ) WHERE "
        );
        Ok(select
            .bind(Sql(now))
            .fetch_all(&self.readers)
            .await?
            .iter()
            .filter_map(waiting)
            .collect())
    }

    /// The channel's queues, and those that its tournament has held elsewhere. The oldest first.
    pub async fn queues_for(&self, channel: ChannelId) -> Result<Vec<Waiting>, StoreError> {
        let select = query(
            "SELECT id, channel_id, guild_id, state, subject, game_id, tournament_id FROM outbox
             WHERE state IN ('due', 'held') AND channel_id = +$1
             UNION ALL SELECT id, channel_id, guild_id, state, subject, game_id, tournament_id
             FROM outbox INDEXED BY outbox_held_by_tournament
             WHERE state = 'held' AND channel_id != $1 AND tournament_id IN (
                 (SELECT tournament_id FROM games WHERE channel_id = +$1 ORDER BY id DESC LIMIT 1),
                 (SELECT max(id) FROM tournaments WHERE channel_id = +$1)
             ) ORDER BY id",
        );
        Ok(select
            .bind(Sql(channel))
            .fetch_all(&self.readers)
            .await?
            .iter()
            .filter_map(waiting)
            .collect())
    }

    /// The oldest first. One that cannot be read is removed, so that those behind it can be told.
    pub async fn rows_of(&self, queue: Queue, channel: ChannelId) -> Result<Vec<Row>, StoreError> {
        let select =
            query("SELECT * FROM outbox WHERE state IN ('due', 'held') AND channel_id = ?");
        let mut rows = Vec::new();
        for stored in select.bind(Sql(channel)).fetch_all(&self.readers).await? {
            let Some(waiting) = waiting(&stored).filter(|it| it.queue == queue) else { continue };
            match read(&stored, waiting) {
                Ok(row) => rows.push(row),
                Err(error) => {
                    let id: RowId = stored.try_get("id")?;
                    tracing::error!(row = id.0, %error, "a message cannot be read, and is left untold");
                    self.writer
                        .execute("DELETE FROM outbox WHERE id = ?", vec![json!(id.0)])
                        .await?;
                }
            }
        }
        rows.sort_by_key(|row| row.id);
        Ok(rows)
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
                        json!(first.id.0),
                        json!(next.id.0),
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
        let since: Option<Sql<Time>> =
            select.bind(Sql(channel)).bind(ids.to_string()).fetch_one(&self.readers).await?;
        let since = optional(since).unwrap_or(now);
        let sql = "UPDATE outbox SET state = 'held', held_since = $3, retry_at = $4
                   WHERE state IN ('due', 'held') AND channel_id = $1 AND id IN (SELECT value FROM json_each($2))";
        let retry_at = pause(now - since).map(|pause| now + pause);
        self.writer.execute(sql, vec![json!(channel), ids, json!(since), json!(retry_at)]).await
    }

    /// `None` if the tournament has told everything.
    pub async fn untold_in_tournament(
        &self,
        id: TournamentId,
        channel: ChannelId,
    ) -> Result<Option<Untold>, StoreError> {
        let select = query_as(
            "SELECT min(held_since) AS held_since FROM outbox
             WHERE state IN ('due', 'held') AND channel_id = ? AND tournament_id = ? AND subject = 'tournament'
             HAVING count(*) > 0",
        );
        let found: Option<(Option<Sql<Time>>,)> =
            select.bind(Sql(channel)).bind(Sql(id)).fetch_optional(&self.readers).await?;
        Ok(found.map(|(since,)| since.map_or(Untold::Due, |since| Untold::HeldSince(since.into()))))
    }
}

pub enum Untold {
    Due,
    HeldSince(Time),
}

/// Part of the commit that gave cause for the row. `tournament` is the one that it belongs to.
pub(super) async fn add(
    row: &Row,
    tournament: Option<TournamentId>,
    db: &mut SqliteConnection,
) -> sqlx::Result<()> {
    let (kind, notice, day) = match &row.subject {
        Subject::Game(.., notice) if notice.is_for_parent() => {
            (SubjectKind::Anchor, Some(json!(notice)), None)
        }
        Subject::Game(.., notice) => (SubjectKind::Game, Some(json!(notice)), None),
        Subject::Tournament(_, notice) => (SubjectKind::Tournament, Some(json!(notice)), None),
        Subject::Deed(deed) => (SubjectKind::Deed, Some(json!(deed)), None),
        Subject::Puzzle(day) => (SubjectKind::Puzzle, None, Some(Sql(*day))),
        Subject::MonthsWinner(day) => (SubjectKind::MonthsWinner, None, Some(Sql(*day))),
    };
    let (game, version) = match row.subject {
        Subject::Game(id, version, _) => (Some(Sql(id)), Some(Sql(version))),
        _ => (None, None),
    };
    let insert = query(
        "INSERT INTO outbox (state, channel_id, id, guild_id, subject, game_id, version, tournament_id, notice, day, done_by, request_id, answer_key)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )
    .bind(row.state)
    .bind(Sql(row.place.channel))
    .bind(row.id)
    .bind(row.place.guild.map(Sql))
    .bind(kind)
    .bind(game)
    .bind(version)
    .bind(tournament.map(Sql))
    .bind(notice.map(|it| it.to_string()))
    .bind(day)
    .bind(row.done_by.as_ref().map(|person| json!(person).to_string()))
    .bind(row.request)
    .bind(&row.answer_key);
    insert.execute(db).await.map(drop)
}
