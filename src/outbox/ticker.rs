//! What the bot does by itself: it lets time pass, posts pending messages, sends due reminders, lets
//! the computers move, starts the games that are next, and makes and posts the day's puzzle.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::task::JoinHandle;

use super::route::Route;
use super::sink::{Nobody, failed};
use super::{Outbox, Sink, Undelivered};
use crate::game::{Place, Time};
use crate::service::{Job, StoreError, lock};

const BETWEEN_TICKS: Duration = Duration::from_millis(500);
/// A longer gap between ticks means that the process was stopped, so nobody could move.
const LONGEST_GAP: Duration = Duration::from_secs(5);
/// Between looks at whether a puzzle is to be made. The first waits too, for a start's backlog.
const BETWEEN_PUZZLES: Duration = Duration::from_secs(10);

/// Measures the time between ticks.
pub struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn lap(&mut self) -> Duration {
        let before = std::mem::replace(&mut self.0, Instant::now());
        Some(self.0 - before).filter(|&gap| gap <= LONGEST_GAP).unwrap_or_default()
    }
}

impl<S: Sink> Outbox<S> {
    pub async fn keep_ticking(self: &Arc<Self>) -> Infallible {
        let ticking = async {
            let mut stopwatch = Stopwatch::start();
            loop {
                tokio::time::sleep(BETWEEN_TICKS).await;
                self.tick(Time::now(), stopwatch.lap()).await;
            }
        };
        // Beside the ticks, since a puzzle takes longer than one.
        let making = async {
            loop {
                tokio::time::sleep(BETWEEN_PUZZLES).await;
                if let Err(failure) = self.chat.service.make_puzzles_ahead().await {
                    tracing::debug!(%failure, "no puzzle was made ahead");
                }
            }
        };
        tokio::select! { never = ticking => never, never = making => never }
    }

    /// Lets `elapsed` pass, and starts a task for each channel that has something due.
    pub async fn tick(self: &Arc<Self>, wall: Time, elapsed: Duration) -> Vec<JoinHandle<()>> {
        let (service, down) = (&self.chat.service, self.sink.shards_down().await);
        let upkeep = async {
            service.tick(wall, elapsed, &down).await?;
            self.save_receipts().await?;
            service.delete_servers_long_gone().await?;
            service.record_old_results().await?;
            service.scrub().await
        };
        let (upkeep, jobs) = (upkeep.await, service.work().await);
        self.faults.report(upkeep.err().or(jobs.as_ref().err().cloned()));
        let jobs = jobs.unwrap_or_default();
        let total = service.scope().shards().total;
        let is_ready = |(place, _): &(Place, Job)| {
            !down.contains(&place.shard(total)) && !self.backoff.is_waiting(place.channel)
        };
        jobs.into_iter()
            .filter(is_ready)
            .filter_map(|(place, job)| self.start(place, job))
            .collect()
    }

    /// `None` if there is no room now, or somebody is attending to the channel.
    fn start(self: &Arc<Self>, place: Place, job: Job) -> Option<JoinHandle<()>> {
        let room = match job {
            Job::ComputerMoves | Job::DailyPuzzle => &self.thinking,
            Job::Messages | Job::NewGames => &self.posting,
        };
        let permit = Arc::clone(room).try_acquire_owned().ok()?;
        let (claim, outbox) = (self.in_flight.begin(place, 1)?, Arc::clone(self));
        Some(tokio::spawn(async move {
            match outbox.attend(&Route { claim: &claim, asker: None }, job).await {
                Ok(()) => outbox.backoff.note_success(place.channel),
                Err(_) => outbox.backoff.note_failure(place.channel),
            }
            drop(permit);
        }))
    }

    async fn attend(
        self: &Arc<Self>,
        route: &Route<'_, Nobody>,
        job: Job,
    ) -> Result<(), Undelivered> {
        let (place, service) = (route.claim.place, &self.chat.service);
        let done = match job {
            Job::ComputerMoves => self.play_computers(route).await,
            Job::NewGames => {
                let mut own =
                    service.advance_tournament(place).await.map_err(|it| failed(place, it))?;
                own.extend(service.admit_next(place).await.map_err(|it| failed(place, it))?);
                self.deliver(route, own).await
            }
            Job::DailyPuzzle => {
                service.announce_puzzle(place).await.map_err(|it| failed(place, it))?;
                self.deliver(route, Vec::new()).await
            }
            Job::Messages => match service.check_clock(place).await {
                Ok(alarms) => self.deliver(route, alarms).await,
                // What is already stored can still be told.
                Err(failure) => {
                    self.deliver(route, Vec::new()).await.and(Err(failed(place, failure)))
                }
            },
        };
        match done {
            Err(Undelivered::Barred) => {
                service.hold(place.channel).await.map_err(|it| failed(place, it))
            }
            done => done,
        }
    }

    async fn save_receipts(&self) -> Result<(), StoreError> {
        let first = || lock(&self.unsaved).first().cloned();
        while let Some(receipt) = first() {
            self.chat.service.mark_told(receipt).await?;
            lock(&self.unsaved).remove(0);
        }
        Ok(())
    }
}

/// Logs a fault of the database when it begins, and not at every tick.
#[derive(Default)]
pub(super) struct Faults(std::sync::Mutex<Option<String>>);

impl Faults {
    fn report(&self, fault: Option<StoreError>) {
        let fault = fault.map(|error| error.to_string());
        let before = std::mem::replace(&mut *lock(&self.0), fault.clone());
        if let Some(error) = fault.filter(|it| Some(it) != before.as_ref()) {
            tracing::error!(%error, "the database failed");
        }
    }
}
