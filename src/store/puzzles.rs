//! Puzzles: attempts at them, the daily results, and each server's list of those.

use std::ops::RangeInclusive;

use kinaschack_core::calendar::{Day, Zone};
use kinaschack_core::exercise::{Attempt, Help, Puzzle, PuzzleId, Solve};
use kinaschack_core::game::{ChannelId, Name, Person, Place, UserId, Version, WallTime};
use serde_json::json;
use sqlx::{FromRow, SqliteConnection, Type, query, query_as, query_scalar};

use super::rows::league;
use super::sql::{Sql, optional, values};
use super::writer::Write;
use super::{Store, StoreError};

impl Store {
    pub async fn puzzle(&self, id: PuzzleId) -> Result<Option<Puzzle>, StoreError> {
        let (kind, number) = kind_and_number(id);
        let select = query_as("SELECT setup, solution FROM puzzles WHERE kind = ? AND number = ?")
            .bind(kind)
            .bind(number);
        let restore = |(setup, solution): (String, String)| {
            Puzzle::restore(&setup, &solution).ok_or_else(|| damaged(id))
        };
        select.fetch_optional(&self.readers).await?.map(restore).transpose()
    }

    /// One that is already there stays as it is.
    pub async fn add_puzzle(&self, id: PuzzleId, puzzle: &Puzzle) -> Result<(), StoreError> {
        let solution = Puzzle::write_moves(puzzle.solution());
        let (kind, number) = kind_and_number(id);
        let sql =
            "INSERT OR IGNORE INTO puzzles (kind, number, setup, solution) VALUES (?, ?, ?, ?)";
        self.writer
            .execute(sql, vec![kind.into(), number.into(), puzzle.tags().into(), solution.into()])
            .await
    }

    /// The attempt, and until when its finish counts for a streak, if it does.
    pub async fn attempt(
        &self,
        user: UserId,
        id: PuzzleId,
        puzzle: &Puzzle,
    ) -> Result<(Attempt, Option<WallTime>), StoreError> {
        let (kind, number) = kind_and_number(id);
        let select = query_as(
            "SELECT version, moves, counts_until, help FROM attempts
             WHERE user_id = ? AND puzzle_kind = ? AND puzzle_number = ?",
        );
        let row =
            select.bind(Sql(user)).bind(kind).bind(number).fetch_optional(&self.readers).await?;
        let Some(AttemptRow { version, moves, counts_until, help }) = row else {
            return Ok((Attempt::default(), None));
        };
        let moves = puzzle.read_moves(&moves).ok_or_else(|| damaged(id))?;
        Ok((Attempt { moves, version: version.into(), help: help.into() }, optional(counts_until)))
    }

    /// Notes that the person has been shown the puzzle. The latest `counts_until` that it has had holds.
    pub async fn open_attempt(
        &self,
        user: UserId,
        id: PuzzleId,
        counts_until: Option<WallTime>,
    ) -> Result<(), StoreError> {
        let (kind, number) = kind_and_number(id);
        let sql = "INSERT INTO attempts (user_id, puzzle_kind, puzzle_number, version, moves, counts_until)
                   VALUES ($1, $2, $3, 0, '', $4)
                   ON CONFLICT DO UPDATE SET counts_until = $4 WHERE $4 NOTNULL AND (counts_until ISNULL OR counts_until < $4)";
        self.writer
            .execute(sql, vec![json!(user), kind.into(), number.into(), json!(counts_until)])
            .await
    }

    /// Those of the days whose puzzle the person has solved, on its day or later.
    pub async fn solved_among(&self, user: UserId, days: &[Day]) -> Result<Vec<Day>, StoreError> {
        let select = query_scalar(
            "SELECT puzzle_number FROM attempts WHERE user_id = ? AND puzzle_kind = 'daily'
                 AND puzzle_number IN (SELECT value FROM json_each(?)) AND first_finish != 'none'",
        );
        let days = json!(Vec::from_iter(days.iter().map(|day| day.0))).to_string();
        Ok(values(select.bind(Sql(user)).bind(days).fetch_all(&self.readers).await?))
    }

    /// The first practice puzzle after all that the person has been shown.
    pub async fn next_practice(&self, user: UserId) -> Result<PuzzleId, StoreError> {
        let select = query_scalar(
            "SELECT 1 + coalesce(max(puzzle_number), 0) FROM attempts WHERE user_id = ? AND puzzle_kind = 'practice'",
        );
        Ok(PuzzleId::Practice(select.bind(Sql(user)).fetch_one(&self.readers).await?))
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
        let finish = if !puzzle.is_solved_by(&attempt.moves) {
            Finish::None
        } else if attempt.moves.len() == puzzle.par() && attempt.help == Help::None {
            Finish::AtPar
        } else {
            Finish::Solved
        };
        self.writer.write(SaveAttempt { user, id, attempt: attempt.clone(), finish, earned }).await
    }

    /// It is the same everywhere, and counts each puzzle's first finish.
    pub async fn puzzle_record(
        &self,
        place: Place,
        user: UserId,
    ) -> Result<PuzzleRecord, StoreError> {
        let select = query_as(
            "SELECT count(*) FILTER (WHERE first_finish != 'none') AS solved,
                 count(*) FILTER (WHERE first_finish = 'at-par') AS at_par,
                 (SELECT coalesce(max(streak), 0) FROM solves WHERE user_id = $1) AS longest_streak,
                 EXISTS (SELECT 1 FROM solvers WHERE league = $2 AND user_id = $1) AS is_listed_here
             FROM attempts WHERE user_id = $1",
        );
        Ok(select.bind(Sql(user)).bind(league(place)).fetch_one(&self.readers).await?)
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
        let row = select.bind(Sql(user)).bind(Sql(day)).fetch_optional(&self.readers).await?;
        Ok(row.as_ref().map(|row: &SolveRow| (row.solve(), row.zone())))
    }

    /// Puts the person on the place's list, by the name that they have there now.
    pub async fn list_solver(&self, place: Place, person: &Person) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO solvers (league, user_id, name) VALUES ($1, $2, $3);
                   INSERT OR IGNORE INTO servers (id) SELECT $1 WHERE $1 != 'direct'";
        let name = json!(person.name.as_ref().map(Name::as_str));
        self.writer.execute(sql, vec![league(place).into(), json!(person.id), name]).await
    }

    /// Each person's latest solve within `days`, the earliest first. Outside a server the asker sees nobody else.
    pub async fn solvers(
        &self,
        place: Place,
        asker: UserId,
        days: RangeInclusive<Day>,
    ) -> Result<Vec<Solver>, StoreError> {
        let select = query_as(
            "SELECT user_id, name, max(day) AS day, moves, streak, zone, help FROM solvers CROSS JOIN solves USING (user_id)
             WHERE league = $1 AND ($1 != 'direct' OR user_id = $2) AND day BETWEEN $3 AND $4
             GROUP BY user_id ORDER BY at",
        );
        let select = select
            .bind(league(place))
            .bind(Sql(asker))
            .bind(Sql(*days.start()))
            .bind(Sql(*days.end()));
        let mut rows: Vec<SolveRow> = select.fetch_all(&self.readers).await?;
        rows.retain(|row| !row.user_id.is_some_and(|Sql(user)| self.is_barred(place, user)));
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

#[derive(FromRow)]
struct AttemptRow {
    version: Sql<Version>,
    moves: String,
    counts_until: Option<Sql<WallTime>>,
    help: StoredHelp,
}

#[derive(Clone, Copy, Type)]
#[sqlx(rename_all = "kebab-case")]
enum StoredHelp {
    None,
    Hint,
    Solution,
}

impl From<Help> for StoredHelp {
    fn from(help: Help) -> Self {
        match help {
            Help::None => Self::None,
            Help::Hint => Self::Hint,
            Help::Solution => Self::Solution,
        }
    }
}

impl From<StoredHelp> for Help {
    fn from(help: StoredHelp) -> Self {
        match help {
            StoredHelp::None => Self::None,
            StoredHelp::Hint => Self::Hint,
            StoredHelp::Solution => Self::Solution,
        }
    }
}

#[derive(Clone, Copy, Type)]
#[sqlx(rename_all = "kebab-case")]
enum Finish {
    None,
    Solved,
    /// In the fewest moves, and with no help.
    AtPar,
}

fn kind_and_number(id: PuzzleId) -> (&'static str, i64) {
    match id {
        PuzzleId::Daily(day) => ("daily", day.0),
        PuzzleId::Practice(number) => ("practice", number.into()),
    }
}

fn damaged(id: PuzzleId) -> StoreError {
    let (kind, number) = kind_and_number(id);
    StoreError::Other(format!("{kind} puzzle {number} cannot be read"))
}

struct SaveAttempt {
    user: UserId,
    id: PuzzleId,
    attempt: Attempt,
    finish: Finish,
    earned: Option<Earned>,
}

impl Write for SaveAttempt {
    type Output = bool;

    async fn run(&self, db: &mut SqliteConnection) -> sqlx::Result<bool> {
        let (kind, number) = kind_and_number(self.id);
        let upsert = query(
            "INSERT INTO attempts (user_id, puzzle_kind, puzzle_number, version, moves, help, first_finish)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT DO UPDATE SET version = $4, moves = $5, help = $6,
                 first_finish = iif(first_finish = 'none', $7, first_finish)
             WHERE version = $4 - 1",
        )
        .bind(Sql(self.user))
        .bind(kind)
        .bind(number)
        .bind(Sql(self.attempt.version))
        .bind(Puzzle::write_moves(&self.attempt.moves))
        .bind(StoredHelp::from(self.attempt.help))
        .bind(self.finish);
        let is_saved = upsert.execute(&mut *db).await?.rows_affected() == 1;
        if let Some(earned) = self.earned.as_ref()
            && is_saved
        {
            add_solve(self.user, earned, db).await?;
        }
        Ok(is_saved)
    }
}

/// A new solve, and when and where it was made.
pub struct Earned {
    pub solve: Solve,
    pub at: WallTime,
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
    user_id: Option<Sql<UserId>>,
    #[sqlx(default)]
    name: Option<String>,
    day: Sql<Day>,
    moves: u32,
    streak: u32,
    zone: String,
    help: StoredHelp,
}

impl SolveRow {
    fn zone(&self) -> Zone {
        Zone::named(&self.zone).unwrap_or_default()
    }

    fn solve(&self) -> Solve {
        Solve {
            day: self.day.into(),
            moves: self.moves,
            streak: self.streak,
            help: self.help.into(),
        }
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
        .bind(Sql(user))
        .bind(Sql(solve.day))
        .bind(solve.moves)
        .bind(solve.streak)
        .bind(Sql(*at))
        .bind(zone.name())
        .bind(StoredHelp::from(solve.help))
        .execute(db)
        .await
        .map(drop)
}

impl Store {
    /// The channels where the person has shown that day's solve.
    pub async fn shared_in(&self, user: UserId, day: Day) -> Result<Vec<ChannelId>, StoreError> {
        let select = query_scalar("SELECT channel_id FROM shares WHERE user_id = ? AND day = ?");
        Ok(values(select.bind(Sql(user)).bind(Sql(day)).fetch_all(&self.readers).await?))
    }

    pub async fn note_share(
        &self,
        user: UserId,
        day: Day,
        channel: ChannelId,
    ) -> Result<(), StoreError> {
        let sql = "INSERT OR IGNORE INTO shares (user_id, day, channel_id)
                   SELECT user_id, day, $3 FROM solves WHERE user_id = $1 AND day = $2";
        self.writer.execute(sql, vec![json!(user), day.0.into(), json!(channel)]).await
    }
}
