//! What the bot does by itself: it lets time pass, posts pending messages, sends due reminders, lets
//! the computers move and starts the games that are next.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::task::JoinHandle;

use super::route::Route;
use super::sink::{Nobody, failed};
use super::{Outbox, Sink, Undelivered};
use crate::game::{Place, Time};
use crate::service::{StoreError, Work, lock};

const BETWEEN_TICKS: Duration = Duration::from_millis(500);
/// A longer gap between ticks means that the process was stopped, so nobody could move.
const LONGEST_GAP: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
enum Job {
    Messages,
    ComputerMoves,
    NewGames,
}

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
        let mut stopwatch = Stopwatch::start();
        loop {
            tokio::time::sleep(BETWEEN_TICKS).await;
            self.tick(Time::now(), stopwatch.lap()).await;
        }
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
        self.faults.report(upkeep.await.err());
        let work = service.work().await;
        let Work { messages, computer_moves, new_games } = work.unwrap_or_else(|error| {
            self.faults.report(Some(error));
            Work::default()
        });
        let total = service.scope().shards().total;
        let is_ready = |(place, _): &(Place, Job)| {
            !down.contains(&place.shard(total)) && !self.backoff.is_waiting(place.channel)
        };
        let messages = messages.into_iter().map(|place| (place, Job::Messages));
        let jobs = messages.chain(computer_moves.into_iter().map(|it| (it, Job::ComputerMoves)));
        let jobs = jobs.chain(new_games.into_iter().map(|place| (place, Job::NewGames)));
        jobs.filter(is_ready).filter_map(|(place, job)| self.start(place, job)).collect()
    }

    /// `None` if there is no room now, or somebody is attending to the channel.
    fn start(self: &Arc<Self>, place: Place, job: Job) -> Option<JoinHandle<()>> {
        let room = if let Job::ComputerMoves = job { &self.thinking } else { &self.posting };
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
