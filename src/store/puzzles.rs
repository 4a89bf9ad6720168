//! Puzzles: attempts at them, the daily results, and each server's list of those.

use std::ops::RangeInclusive;

use kinaschack_core::calendar::{Day, Zone};
use kinaschack_core::exercise::{Attempt, Help, Puzzle, PuzzleId, Solve};
use kinaschack_core::game::{ChannelId, Name, Person, Place, Time, UserId, Version};
use serde_json::json;
use sqlx::{FromRow, SqliteConnection, query, query_as, query_scalar};

use super::rows::league;
use super::writer::Write;
use super::{Store, StoreError};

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
            "SELECT version, moves, counts_until, help FROM attempts WHERE user_id = ? AND puzzle_id = ?",
        );
        let row = select.bind(user.0 as i64).bind(id.key()).fetch_optional(&self.readers).await?;
        let (version, moves, counts_until, level): (u32, String, i64, u8) = row.unwrap_or_default();
        let moves = puzzle.read_moves(&moves).ok_or_else(|| damaged(id))?;
        Ok((Attempt { moves, version: Version(version), help: help(level) }, Time(counts_until)))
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
        (puzzle, attempt): (&Puzzle, &Attempt),
        earned: Option<Earned>,
    ) -> Result<bool, StoreError> {
        let is_at_par = attempt.moves.len() == puzzle.par() && attempt.help == Help::None;
        let is_at_par = puzzle.is_solved_by(&attempt.moves).then_some(is_at_par);
        self.writer
            .write(SaveAttempt { user, id, attempt: attempt.clone(), is_at_par, earned })
            .await
    }

    /// It is the same everywhere, and counts each puzzle's first finish.
    pub async fn puzzle_record(
        &self,
        place: Place,
        user: UserId,
    ) -> Result<PuzzleRecord, StoreError> {
        let select = query_as(
            "SELECT count(is_at_par) AS solved, coalesce(sum(is_at_par), 0) AS at_par,
                 (SELECT coalesce(max(streak), 0) FROM solves WHERE user_id = $1) AS longest_streak,
                 EXISTS (SELECT 1 FROM solvers WHERE guild_id = $2 AND user_id = $1) AS is_listed_here
             FROM attempts WHERE user_id = $1",
        );
        Ok(select.bind(user.0 as i64).bind(league(place)).fetch_one(&self.readers).await?)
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
            "SELECT name, max(day) AS day, moves, streak, zone, help FROM solvers CROSS JOIN solves USING (user_id)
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
}

#[derive(FromRow)]
pub struct PuzzleRecord {
    pub solved: u32,
    /// With no help.
    pub at_par: u32,
    pub longest_streak: u32,
    pub is_listed_here: bool,
}

fn help(level: u8) -> Help {
    [Help::None, Help::Hint].get(usize::from(level)).copied().unwrap_or(Help::Solution)
}

fn damaged(id: PuzzleId) -> StoreError {
    StoreError::Other(format!("puzzle {} cannot be read", id.key()))
}

struct SaveAttempt {
    user: UserId,
    id: PuzzleId,
    attempt: Attempt,
    /// `None` unless it is finished.
    is_at_par: Option<bool>,
    earned: Option<Earned>,
}

impl Write for SaveAttempt {
    type Output = bool;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<bool> {
        let upsert = query(
            "INSERT INTO attempts (user_id, puzzle_id, version, moves, help, is_at_par) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT DO UPDATE SET version = $3, moves = $4, help = $5, is_at_par = coalesce(is_at_par, $6)
             WHERE version = $3 - 1",
        )
        .bind(self.user.0 as i64)
        .bind(self.id.key())
        .bind(self.attempt.version.0)
        .bind(Puzzle::write_moves(&self.attempt.moves)).bind(self.attempt.help as u8).bind(self.is_at_par);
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
    help: u8,
}

impl SolveRow {
    fn zone(&self) -> Zone {
        Zone::named(&self.zone).unwrap_or_default()
    }

    fn solve(&self) -> Solve {
        Solve { day: Day(self.day), moves: self.moves, streak: self.streak, help: help(self.help) }
    }
}

/// Soon after midnight the next day's puzzle may have been solved first, and its streak then grows.
async fn add_solve(
    user: UserId,
    Earned { solve, at, zone }: &Earned,
    db: &mut SqliteConnection,
) -> sqlx::Result<()> {
    let sql = "INSERT OR IGNORE INTO solves (user_id, day, moves, streak, at, zone, help) VALUES ($1, $2, $3, $4, $5, $6, $7);
               UPDATE solves SET streak = $4 + 1 WHERE user_id = $1 AND day = $2 + 1";
    query(sql)
        .bind(user.0 as i64)
        .bind(solve.day.0)
        .bind(solve.moves)
        .bind(solve.streak)
        .bind(at.0)
        .bind(zone.name())
        .bind(solve.help as u8)
        .execute(db)
        .await
        .map(drop)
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
