//! Puzzles: attempts at them, the daily results, each server's list of those, and its channel.

use serde_json::json;
use sqlx::{FromRow, SqliteConnection, query, query_as, query_scalar};

use super::rows::league;
use super::writer::Write;
use super::{Row, Store, StoreError, Subject, outbox};
use crate::exercise::{Attempt, Day, Puzzle, PuzzleId, Solve};
use crate::game::{ChannelId, GuildId, Name, Person, Place, Time, UserId, Version};

impl Store {
    pub async fn puzzle(&self, id: PuzzleId) -> Result<Option<Puzzle>, StoreError> {
        let select = query_as("SELECT setup, solution FROM puzzles WHERE id = ?").bind(id.key());
        let restore = |(setup, solution): (String, String)| {
            Puzzle::restore(&setup, &solution).ok_or_else(|| damaged(id))
        };
        select.fetch_optional(&self.readers).await?.map(restore).transpose()
    }

    /// One that is already there stays as it is.
    pub async fn add_puzzle(&self, id: PuzzleId, puzzle: &Puzzle) -> Result<(), StoreError> {
        let solution = Puzzle::write_moves(puzzle.solution());
        let values = vec![id.key().into(), puzzle.tags().into(), solution.into()];
        self.writer.execute("INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?)", values).await
    }

    pub async fn attempt(
        &self,
        user: UserId,
        id: PuzzleId,
        puzzle: &Puzzle,
    ) -> Result<Attempt, StoreError> {
        let select =
            query_as("SELECT version, moves FROM attempts WHERE user_id = ? AND puzzle_id = ?");
        let row = select.bind(user.0 as i64).bind(id.key()).fetch_optional(&self.readers).await?;
        let (version, moves): (u32, String) = row.unwrap_or_default();
        let moves = puzzle.read_moves(&moves).ok_or_else(|| damaged(id))?;
        Ok(Attempt { moves, version: Version(version) })
    }

    /// The first practice puzzle after all that the person has been shown.
    pub async fn next_practice(&self, user: UserId) -> Result<PuzzleId, StoreError> {
        let select = query_scalar(
            "SELECT 1 - coalesce(min(puzzle_id), 0) FROM attempts WHERE user_id = ? AND puzzle_id < 0",
        );
        Ok(PuzzleId::Practice(select.bind(user.0 as i64).fetch_one(&self.readers).await?))
    }

    /// Stores the attempt and what it earned in one commit. Returns `false`, and stores nothing,
    /// if another change to the version before it came first.
    pub async fn save_attempt(
        &self,
        user: UserId,
        id: PuzzleId,
        attempt: &Attempt,
        earned: Option<(Solve, Time)>,
    ) -> Result<bool, StoreError> {
        self.writer.write(SaveAttempt { user, id, attempt: attempt.clone(), earned }).await
    }

    /// The person's latest on `day` or before it.
    pub async fn latest_solve(&self, user: UserId, day: Day) -> Result<Option<Solve>, StoreError> {
        let select = query_as(
            "SELECT * FROM solves WHERE user_id = ? AND day <= ? ORDER BY day DESC LIMIT 1",
        );
        let row = select.bind(user.0 as i64).bind(day.0).fetch_optional(&self.readers).await?;
        Ok(row.as_ref().map(SolveRow::solve))
    }

    /// Puts the person on the place's list, by the name that they have there now.
    pub async fn list_solver(&self, place: Place, person: &Person) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO solvers VALUES ($1, $2, $3);
                   INSERT OR IGNORE INTO servers (id) SELECT $1 WHERE $1 != -1";
        let name = json!(person.name.as_ref().map(Name::as_str));
        self.writer.execute(sql, vec![league(place).into(), person.id.0.into(), name]).await
    }

    /// The earliest solve first. Outside a server the asker sees nobody else.
    pub async fn solvers(
        &self,
        place: Place,
        asker: UserId,
        today: Day,
    ) -> Result<Vec<Solver>, StoreError> {
        let select = query_as(
            "SELECT name, max(day) AS day, moves, streak FROM solvers CROSS JOIN solves USING (user_id)
             WHERE guild_id = $1 AND ($1 != -1 OR user_id = $2) AND day BETWEEN $3 - 1 AND $3
             GROUP BY user_id ORDER BY at",
        );
        let select = select.bind(league(place)).bind(asker.0 as i64).bind(today.0);
        let rows: Vec<SolveRow> = select.fetch_all(&self.readers).await?;
        let solver = |row: &SolveRow| Solver {
            name: row.name.as_deref().and_then(Name::new),
            latest: row.solve(),
        };
        Ok(rows.iter().map(solver).collect())
    }

    pub async fn puzzle_channel(&self, guild: GuildId) -> Result<Option<ChannelId>, StoreError> {
        let select =
            query_scalar("SELECT channel_id FROM puzzle_channels WHERE guild_id = ? AND is_on");
        Ok(select.bind(guild.0 as i64).fetch_optional(&self.readers).await?.map(ChannelId))
    }

    /// A channel that was not the last one gets today's puzzle too.
    pub async fn set_puzzle_channel(
        &self,
        guild: GuildId,
        channel: Option<ChannelId>,
    ) -> Result<(), StoreError> {
        let Some(channel) = channel else {
            let sql = "UPDATE puzzle_channels SET is_on = 0 WHERE guild_id = ?";
            return self.writer.execute(sql, vec![guild.0.into()]).await;
        };
        let sql = "INSERT INTO servers (id) VALUES ($1) ON CONFLICT DO UPDATE SET left_at = NULL;
                   INSERT INTO puzzle_channels VALUES ($1, $2, 1, -1) ON CONFLICT DO UPDATE
                   SET channel_id = $2, is_on = 1, last_day = iif(channel_id = $2, last_day, -1)";
        self.writer.execute(sql, vec![guild.0.into(), channel.0.into()]).await
    }

    /// Adds the day's puzzle to the outbox, unless the channel has had it or does not want it.
    pub async fn announce_puzzle(&self, place: Place, day: Day) -> Result<(), StoreError> {
        let row = self.new_row(place, Subject::Puzzle(day));
        self.writer.write(Announce { place, day, row }).await
    }
}

fn damaged(id: PuzzleId) -> StoreError {
    StoreError::Other(format!("puzzle {} cannot be read", id.key()))
}

struct SaveAttempt {
    user: UserId,
    id: PuzzleId,
    attempt: Attempt,
    earned: Option<(Solve, Time)>,
}

impl Write for SaveAttempt {
    type Output = bool;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<bool> {
        let upsert = query(
            "INSERT INTO attempts VALUES ($1, $2, $3, $4)
             ON CONFLICT DO UPDATE SET version = $3, moves = $4 WHERE version = $3 - 1",
        )
        .bind(self.user.0 as i64)
        .bind(self.id.key())
        .bind(self.attempt.version.0)
        .bind(Puzzle::write_moves(&self.attempt.moves));
        let is_saved = upsert.execute(&mut *db).await?.rows_affected() == 1;
        if let Some((solve, at)) = self.earned.filter(|_| is_saved) {
            add_solve(self.user, solve, at, db).await?;
        }
        Ok(is_saved)
    }
}

/// Somebody whose streak is alive, with their latest solve.
pub struct Solver {
    pub name: Option<Name>,
    pub latest: Solve,
}

#[derive(FromRow)]
struct SolveRow {
    #[sqlx(default)]
    name: Option<String>,
    day: i64,
    moves: u32,
    streak: u32,
}

impl SolveRow {
    fn solve(&self) -> Solve {
        Solve { day: Day(self.day), moves: self.moves, streak: self.streak }
    }
}

async fn add_solve(
    user: UserId,
    solve: Solve,
    at: Time,
    db: &mut SqliteConnection,
) -> sqlx::Result<()> {
    query("INSERT OR IGNORE INTO solves (user_id, day, moves, streak, at) VALUES (?, ?, ?, ?, ?)")
        .bind(user.0 as i64)
        .bind(solve.day.0)
        .bind(solve.moves)
        .bind(solve.streak)
        .bind(at.0)
        .execute(db)
        .await
        .map(drop)
}

struct Announce {
    place: Place,
    day: Day,
    row: Row,
}

impl Write for Announce {
    type Output = ();
    const URGENT: bool = false;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let channel = self.place.channel.0 as i64;
        let update = query(
            "UPDATE puzzle_channels SET last_day = $3
             WHERE guild_id = $1 AND channel_id = $2 AND is_on AND last_day < $3",
        );
        let update =
            update.bind(self.place.guild.map(|it| it.0 as i64)).bind(channel).bind(self.day.0);
        if update.execute(&mut *db).await?.rows_affected() == 0 {
            return Ok(());
        }
        // A channel that is closed to the bot must not collect a row a day.
        let stale = query(
            "DELETE FROM outbox WHERE state IN ('due', 'held') AND channel_id = ? AND day NOTNULL",
        );
        stale.bind(channel).execute(&mut *db).await?;
        outbox::add(&self.row, None, db).await
    }
}

impl Store {
    /// The channels where the person has shown that day's solve.
    pub async fn shared_in(&self, user: UserId, day: Day) -> Result<Vec<ChannelId>, StoreError> {
        let select = query_scalar(
            "SELECT value FROM solves, json_each(shared_in) WHERE user_id = ? AND day = ?",
        );
        Ok(select
            .bind(user.0 as i64)
            .bind(day.0)
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .map(ChannelId)
            .collect())
    }

    pub async fn note_share(
        &self,
        user: UserId,
        day: Day,
        channel: ChannelId,
    ) -> Result<(), StoreError> {
        let sql = "UPDATE solves SET shared_in = json_insert(shared_in, '$[#]', $3) WHERE user_id = $1 AND day = $2";
        self.writer.execute(sql, vec![user.0.into(), day.0.into(), channel.0.into()]).await
    }
}
