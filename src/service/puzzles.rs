//! Puzzles: making them, ahead of time where possible, and people solving them. The moves are stored,
//! so a button's id need only say what it asks for.

use kinaschack_core::calendar::{Day, Zone};
use kinaschack_core::engine;
use kinaschack_core::exercise::{
    Action, Attempt, Denial, GRACE, Help, Puzzle, PuzzleId, Solve, StreakCalendar,
};
use kinaschack_core::game::{Person, Place, Time, UserId, Version, WallTime};
use kinaschack_core::rules::Move;

use super::{Failure, Service};
use crate::store::{Earned, Solver};

const PRACTICE_PARS: [u32; 6] = [3, 4, 4, 5, 5, 6];
/// Above every day's seed, so that no practice puzzle gives a day's away.
const PRACTICE_SEEDS: u64 = 1 << 32;
/// How far from UTC the zones reach, with an hour to spare.
const ZONES: [i64; 3] = [-13 * Time::HOUR, 0, 15 * Time::HOUR];

/// The puzzles that are made but not yet shown. It is held while one is made, so that none is made twice.
pub(super) type Ahead = tokio::sync::Mutex<Vec<(PuzzleId, Puzzle)>>;

/// Takes up to a tenth of a second or so. `None` is a bug.
pub fn make_puzzle(id: PuzzleId) -> Option<Puzzle> {
    let made = match id {
        PuzzleId::Daily(day) => engine::puzzle::of_day(day.0),
        PuzzleId::Practice(number) => {
            let par = PRACTICE_PARS[number.saturating_sub(1) as usize % PRACTICE_PARS.len()];
            engine::puzzle::make(PRACTICE_SEEDS + u64::from(number), par)
        }
    };
    Puzzle::new(made.setup, made.solution)
}

impl Service {
    /// Makes the puzzle of each date that is or will soon be today somewhere, so that nobody has to wait for it.
    pub async fn make_puzzles_ahead(&self) -> Result<(), Failure> {
        let wanted =
            ZONES.map(|offset| PuzzleId::Daily(Zone::default().day(self.time.wall() + offset)));
        let mut ahead = self.puzzles_ahead.lock().await;
        ahead.retain(|(id, _)| wanted.contains(id));
        for id in wanted {
            if ahead.iter().all(|it| it.0 != id) && self.store.puzzle(id).await?.is_none() {
                let made = self.workers.long().run_later(move || make_puzzle(id)).await?;
                ahead.push((id, made.ok_or(Failure::Broken)?));
            }
        }
        Ok(())
    }

    /// Stores a puzzle that is about to be shown. From then on it never changes.
    pub(super) async fn ensure_stored(&self, id: PuzzleId) -> Result<(), Failure> {
        if self.store.puzzle(id).await?.is_some() {
            return Ok(());
        }
        let ahead = self.puzzles_ahead.lock().await;
        let puzzle = match ahead.iter().find(|it| it.0 == id) {
            Some((_, puzzle)) => puzzle.clone(),
            None if self.store.puzzle(id).await?.is_some() => return Ok(()),
            None => {
                self.workers.long().run(move || make_puzzle(id)).await?.ok_or(Failure::Broken)?
            }
        };
        Ok(self.store.add_puzzle(id, &puzzle).await?)
    }

    /// Adds today's puzzle and last month's winner to the channel's outbox, once.
    pub async fn announce_day(&self, place: Place) -> Result<(), Failure> {
        let today = self.today(place);
        self.ensure_stored(PuzzleId::Daily(today)).await?;
        Ok(self.store.announce_day(place, today, self.end_of(today, place)).await?)
    }

    pub async fn daily_puzzle(&self, place: Place, person: &Person) -> Result<Progress, Failure> {
        let today = self.today(place);
        let id = PuzzleId::Daily(today);
        self.ensure_stored(id).await?;
        self.store.open_attempt(person.id, id, Some(self.end_of(today, place) + GRACE)).await?;
        let progress = self.progress(id, place, person.id).await?;
        if progress.solve.is_some() {
            self.store.list_solver(place, person).await?;
        }
        Ok(progress)
    }

    /// A practice puzzle that the person has not seen.
    pub async fn practice_puzzle(&self, place: Place, user: UserId) -> Result<Progress, Failure> {
        self.extra_puzzle(self.store.next_practice(user).await?, place, user).await
    }

    /// A practice puzzle or an earlier day's, which counts for no streak. Making it is heavy work of the person's.
    pub async fn extra_puzzle(
        &self,
        id: PuzzleId,
        place: Place,
        user: UserId,
    ) -> Result<Progress, Failure> {
        if self.store.puzzle(id).await?.is_none() {
            let _claim = self.limits.claim(user, self.time.now()).map_err(Failure::Quota)?;
            self.ensure_stored(id).await?;
        }
        self.store.open_attempt(user, id, None).await?;
        self.progress(id, place, user).await
    }

    /// No forged button shows a day that has not come where the person has been.
    pub async fn progress(
        &self,
        id: PuzzleId,
        place: Place,
        user: UserId,
    ) -> Result<Progress, Failure> {
        let puzzle = self.store.puzzle(id).await?.ok_or(Failure::NoPuzzle)?;
        let (attempt, counts_until) = self.store.attempt(user, id, &puzzle).await?;
        let today = self.today(place);
        let is_in_time = counts_until.is_some_and(|end| self.time.wall() < end);
        let solve = match id {
            PuzzleId::Daily(day) if day > today && !is_in_time => return Err(Failure::NoPuzzle),
            PuzzleId::Daily(day) => {
                self.store.latest_solve(user, day).await?.filter(|it| it.0.day == day)
            }
            PuzzleId::Practice(_) => None,
        };
        Ok(Progress {
            id,
            puzzle,
            attempt,
            solve: solve.map(|(solve, _)| solve),
            is_in_time: is_in_time || id == PuzzleId::Daily(today),
            today,
            midnight: self.end_of(today, place),
        })
    }

    /// The next move of a shortest finish. `None` if the attempt has strayed too far.
    pub async fn puzzle_hint(
        &self,
        Progress { puzzle, attempt, .. }: &Progress,
    ) -> Result<Option<Move>, Failure> {
        if let Some(rest) = puzzle.solution().strip_prefix(&attempt.moves[..]) {
            return Ok(rest.first().cloned());
        }
        let position = puzzle.after(&attempt.moves);
        let solver = puzzle.solver();
        self.workers.long().run(move || engine::puzzle::hint(&position, solver)).await
    }

    async fn streak_calendar(&self, place: Place) -> Result<StreakCalendar, Failure> {
        let outages =
            if place.is_in_terminal() { Vec::new() } else { self.store.outages().await? };
        Ok(StreakCalendar { zone: self.zone(place), outages })
    }

    /// What a first finish earns, if it is in time.
    async fn earned(
        &self,
        progress: &Progress,
        place: Place,
        user: UserId,
    ) -> Result<Option<Earned>, Failure> {
        let (PuzzleId::Daily(day), None, true) = (progress.id, progress.solve, progress.is_in_time)
        else {
            return Ok(None);
        };
        let calendar = self.streak_calendar(place).await?;
        let last = self.store.latest_solve(user, day).await?;
        let before = last
            .filter(|(it, zone)| calendar.goes_on(it.day, zone, day))
            .map_or(0, |it| it.0.streak);
        let solve = Solve {
            day,
            moves: progress.attempt.moves.len() as u32,
            streak: before + 1,
            help: progress.attempt.help,
        };
        Ok(Some(Earned { solve, at: self.time.wall(), zone: calendar.zone }))
    }

    /// The place's people whose streaks are alive, the earliest solve first.
    pub async fn solvers(&self, place: Place, asker: UserId) -> Result<Vec<Solver>, Failure> {
        let calendar = self.streak_calendar(place).await?;
        let today = self.today(place);
        let mut solvers =
            self.store.solvers(place, asker, calendar.earliest_alive(today)..=today).await?;
        solvers.retain(|it| calendar.goes_on(it.latest.day, &it.zone, today));
        Ok(solvers)
    }

    pub async fn act_in_puzzle(
        &self,
        id: PuzzleId,
        (place, person): (Place, &Person),
        action: Action,
        seen: Version,
    ) -> Result<Progress, Failure> {
        let before = self.progress(id, place, person.id).await?;
        let attempt = before.attempt.act(&before.puzzle, action, seen).map_err(Failure::Puzzle)?;
        let mut after = Progress { attempt, ..before };
        let mut earned = None;
        if matches!(action, Action::Move(..)) && after.is_solved() {
            earned = self.earned(&after, place, person.id).await?;
        }
        after.solve = after.solve.or(earned.as_ref().map(|it| it.solve));
        if action == Action::Share && after.solve.is_none() {
            return Err(Failure::Puzzle(Denial::Outdated));
        }
        let shared = if action == Action::Share { after.solve } else { None };
        if let Some(solve) = shared {
            let channels = self.store.shared_in(person.id, solve.day).await?;
            if channels.contains(&place.channel)
                || channels.len() >= Attempt::MOST_SHARES
                || !self.limits.may_share(person.id, solve.day, self.time.now())
            {
                return Err(Failure::Puzzle(Denial::AlreadyShared));
            }
        }
        // First, so that no solve is stored without its place on the list.
        if earned.is_some() || action == Action::Share {
            self.store.list_solver(place, person).await?;
        }
        let is_saved =
            self.store.save_attempt(person.id, id, (&after.puzzle, &after.attempt), earned).await?;
        if let Some(solve) = shared
            && is_saved
        {
            self.store.note_share(person.id, solve.day, place.channel).await?;
        }
        is_saved.then_some(after).ok_or(Failure::Puzzle(Denial::Outdated))
    }
}

/// Where one person is in one puzzle.
#[derive(Clone)]
pub struct Progress {
    pub id: PuzzleId,
    pub puzzle: Puzzle,
    pub attempt: Attempt,
    /// The finish that counts, if there has been one.
    pub solve: Option<Solve>,
    /// Whether a first finish would count now.
    pub is_in_time: bool,
    pub today: Day,
    /// When the next puzzle comes.
    pub midnight: WallTime,
}

impl Progress {
    /// Whether a finish now would be on the day's list.
    pub fn can_make_the_list(&self) -> bool {
        self.is_in_time && self.solve.is_none() && self.attempt.help == Help::None
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle.is_solved_by(&self.attempt.moves)
    }
}
