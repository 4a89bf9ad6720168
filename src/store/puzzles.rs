//! Puzzles: attempts at them, the daily results, each server's list of those, and its channel.

use std::ops::RangeInclusive;

use serde_json::json;
use sqlx::{FromRow, SqliteConnection, query, query_as, query_scalar};

use super::rows::league;
use super::writer::Write;
use super::{Row, Store, StoreError, Subject, outbox};
use crate::calendar::{Day, Zone};
use crate::exercise::{Attempt, Puzzle, PuzzleId, Solve};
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

    /// The attempt, and until when its finish counts.
    pub async fn attempt(
        &self,
        user: UserId,
        id: PuzzleId,
        puzzle: &Puzzle,
    ) -> Result<(Attempt, Time), StoreError> {
        let select = query_as(
            "SELECT version, moves, counts_until FROM attempts WHERE user_id = ? AND puzzle_id = ?",
        );
        let row = select.bind(user.0 as i64).bind(id.key()).fetch_optional(&self.readers).await?;
        let (version, moves, counts_until): (u32, String, i64) = row.unwrap_or_default();
        let moves = puzzle.read_moves(&moves).ok_or_else(|| damaged(id))?;
        Ok((Attempt { moves, version: Version(version) }, Time(counts_until)))
    }

    /// Notes that the person has been shown the puzzle.
    pub async fn open_attempt(
        &self,
        user: UserId,
        id: PuzzleId,
        counts_until: Time,
    ) -> Result<(), StoreError> {
        let sql = "INSERT INTO attempts (user_id, puzzle_id, version, moves, counts_until) VALUES ($1, $2, 0, '', $3)
                   ON CONFLICT DO UPDATE SET counts_until = $3 WHERE counts_until < $3";
        self.writer.execute(sql, vec![user.0.into(), id.key().into(), counts_until.0.into()]).await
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
        earned: Option<Earned>,
    ) -> Result<bool, StoreError> {
        self.writer.write(SaveAttempt { user, id, attempt: attempt.clone(), earned }).await
    }

    /// The person's latest on `day` or before it, and the zone where it was made.
    pub async fn latest_solve(
        &self,
        user: UserId,
        day: Day,
    ) -> Result<Option<(Solve, Zone)>, StoreError> {
        let select = query_as(
            "SELECT * FROM solves WHERE user_id = ? AND day <= ? ORDER BY day DESC LIMIT 1",
        );
        let row = select.bind(user.0 as i64).bind(day.0).fetch_optional(&self.readers).await?;
        Ok(row.as_ref().map(|row: &SolveRow| (row.solve(), row.zone())))
    }

    /// Puts the person on the place's list, by the name that they have there now.
    pub async fn list_solver(&self, place: Place, person: &Person) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO solvers VALUES ($1, $2, $3);
                   INSERT OR IGNORE INTO servers (id) SELECT $1 WHERE $1 != -1";
        let name = json!(person.name.as_ref().map(Name::as_str));
        self.writer.execute(sql, vec![league(place).into(), person.id.0.into(), name]).await
    }

    /// Each person's latest solve within `days`, the earliest first. Outside a server the asker sees nobody else.
    pub async fn solvers(
        &self,
        place: Place,
        asker: UserId,
        days: RangeInclusive<Day>,
    ) -> Result<Vec<Solver>, StoreError> {
        let select = query_as(
            "SELECT name, max(day) AS day, moves, streak, zone FROM solvers CROSS JOIN solves USING (user_id)
             WHERE guild_id = $1 AND ($1 != -1 OR user_id = $2) AND day BETWEEN $3 AND $4
             GROUP BY user_id ORDER BY at",
        );
        let select =
            select.bind(league(place)).bind(asker.0 as i64).bind(days.start().0).bind(days.end().0);
        let rows: Vec<SolveRow> = select.fetch_all(&self.readers).await?;
        let solver = |row: &SolveRow| Solver {
            name: row.name.as_deref().and_then(Name::new),
            latest: row.solve(),
            zone: row.zone(),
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
                   INSERT INTO puzzle_channels (guild_id, channel_id, is_on, last_day) VALUES ($1, $2, 1, -1)
                   ON CONFLICT DO UPDATE SET channel_id = $2, is_on = 1, due_at = 0, last_day = iif(channel_id = $2, last_day, -1)";
        self.writer.execute(sql, vec![guild.0.into(), channel.0.into()]).await
    }

    /// Has the server's puzzle channel looked at anew, since its day may have changed.
    pub async fn reschedule_puzzle(&self, guild: GuildId) -> Result<(), StoreError> {
        self.writer
            .execute(
                "UPDATE puzzle_channels SET due_at = 0 WHERE guild_id = ?",
                vec![guild.0.into()],
            )
            .await
    }

    /// Adds the day's puzzle to the outbox, unless the channel has had it or does not want it.
    pub async fn announce_puzzle(
        &self,
        place: Place,
        day: Day,
        next_at: Time,
    ) -> Result<(), StoreError> {
        let row = self.new_row(place, Subject::Puzzle(day));
        self.writer.write(Announce { place, day, next_at, row }).await
    }
}

fn damaged(id: PuzzleId) -> StoreError {
    StoreError::Other(format!("puzzle {} cannot be read", id.key()))
}

struct SaveAttempt {
    user: UserId,
    id: PuzzleId,
    attempt: Attempt,
    earned: Option<Earned>,
}

impl Write for SaveAttempt {
    type Output = bool;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<bool> {
        let upsert = query(
            "INSERT INTO attempts (user_id, puzzle_id, version, moves) VALUES ($1, $2, $3, $4)
             ON CONFLICT DO UPDATE SET version = $3, moves = $4 WHERE version = $3 - 1",
        )
        .bind(self.user.0 as i64)
        .bind(self.id.key())
        .bind(self.attempt.version.0)
        .bind(Puzzle::write_moves(&self.attempt.moves));
        let is_saved = upsert.execute(&mut *db).await?.rows_affected() == 1;
        if let Some(earned) = self.earned.as_ref().filter(|_| is_saved) {
            add_solve(self.user, earned, db).await?;
        }
        Ok(is_saved)
    }
}

/// A new solve, and when and where it was made.
pub struct Earned {
    pub solve: Solve,
    pub at: Time,
    pub zone: Zone,
}

/// Somebody on a list, with their latest solve and its zone.
pub struct Solver {
    pub name: Option<Name>,
    pub latest: Solve,
    pub zone: Zone,
}

#[derive(FromRow)]
struct SolveRow {
    #[sqlx(default)]
    name: Option<String>,
    day: i64,
    moves: u32,
    streak: u32,
    zone: String,
}

impl SolveRow {
    fn zone(&self) -> Zone {
        Zone::named(&self.zone).unwrap_or_default()
    }

    fn solve(&self) -> Solve {
        Solve { day: Day(self.day), moves: self.moves, streak: self.streak }
    }
}

/// Soon after midnight the next day's puzzle may have been solved first, and its streak then grows.
async fn add_solve(
    user: UserId,
    Earned { solve, at, zone }: &Earned,
    db: &mut SqliteConnection,
) -> sqlx::Result<()> {
    query("INSERT OR IGNORE INTO solves (user_id, day, moves, streak, at, zone) VALUES ($1, $2, $3, $4, $5, $6);
         UPDATE solves SET streak = $4 + 1 WHERE user_id = $1 AND day = $2 + 1")
        .bind(user.0 as i64)
        .bind(solve.day.0)
        .bind(solve.moves)
        .bind(solve.streak)
        .bind(at.0)
        .bind(zone.name())
        .execute(db)
        .await
        .map(drop)
}

struct Announce {
    place: Place,
    day: Day,
    next_at: Time,
    row: Row,
}

impl Write for Announce {
    type Output = ();
    const URGENT: bool = false;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let channel = self.place.channel.0 as i64;
        let update = query_scalar(
            "UPDATE puzzle_channels SET due_at = $4 WHERE guild_id = $1;
             UPDATE puzzle_channels SET last_day = $3
             WHERE guild_id = $1 AND channel_id = $2 AND is_on AND last_day < $3 RETURNING is_on",
        );
        let update =
            update.bind(self.place.guild.map(|it| it.0 as i64)).bind(channel).bind(self.day.0);
        if !update.bind(self.next_at.0).fetch_all(&mut *db).await?.contains(&true) {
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
