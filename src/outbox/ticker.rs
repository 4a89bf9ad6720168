//! What the bot does by itself: it lets time pass, posts pending messages, sends due reminders, lets
//! the computers move, starts the games that are next, and makes and posts the day's puzzle.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use kinaschack_core::game::{Action, Actor, Denial, Place, Time};
use kinaschack_core::tournament;
use tokio::sync::MutexGuard;
use tokio::task::JoinHandle;

use super::route::Route;
use super::schedule::{Lane, Task};
use super::sink::{Nobody, failed};
use super::{Outbox, Sink, Undelivered, Wait};
use crate::service::{Failure, lock};
use crate::store::{Job, Queue, StoreError};

/// A longer gap between ticks means that the process was stopped, so nobody could move.
const LONGEST_GAP: Duration = Duration::from_secs(5);
/// Between looks at whether a puzzle is to be made. The first waits too, for a start's backlog.
const BETWEEN_PUZZLES: Duration = Duration::from_secs(10);

/// In events. Few real games have as many.
const LONG_GAME: u32 = 1_000;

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
                let _ =
                    tokio::time::timeout(self.chat.timing.between_ticks, self.more_work.notified())
                        .await;
                self.tick((self.chat.timing.now)(), stopwatch.lap()).await;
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

    /// Lets `elapsed` pass, and waits for all that follows from it.
    pub async fn catch_up(self: &Arc<Self>, wall: Time, mut elapsed: Duration) {
        loop {
            for task in self.tick(wall, std::mem::take(&mut elapsed)).await {
                let _ = task.await;
            }
            tokio::select! {
                biased;
                () = self.more_work.notified() => {}
                () = async {} => return,
            }
        }
    }

    /// Lets `elapsed` pass, and starts a task for each job that is due.
    pub async fn tick(self: &Arc<Self>, wall: Time, elapsed: Duration) -> Vec<JoinHandle<()>> {
        let (service, down) = (&self.chat.service, self.sink.shards_down());
        let upkeep = async {
            service.tick(wall, elapsed, &down).await?;
            self.save_receipts().await?;
            service.finish_forgetting().await?;
            service.delete_servers_long_gone().await?;
            if let Some(days) = self.chat.host.keep_days {
                service.delete_games_older_than(days).await?;
            }
            service.record_old_results().await?;
            Ok::<_, Failure>(service.scrub().await?)
        };
        let upkeep = upkeep.await;
        let jobs = service.store.work(service.scope(), service.time.now(), wall).await;
        let fault = upkeep
            .err()
            .map(|it| it.to_string())
            .or(jobs.as_ref().err().map(StoreError::to_string));
        let before = std::mem::replace(&mut *lock(&self.fault), fault.clone());
        if let Some(error) = fault.filter(|it| Some(it) != before.as_ref()) {
            tracing::error!(%error, "the bot's own work must wait");
        }
        let (mut jobs, total) = (jobs.unwrap_or_default(), service.scope().shards().total);
        self.schedule.keep_ready(&mut jobs, elapsed);
        jobs.retain(|(_, place)| !down.contains(&place.shard(total)));
        jobs.into_iter().filter_map(|(job, place)| self.start(job, place)).collect()
    }

    /// `None` if the job is under way, or there is no room for it now.
    fn start(self: &Arc<Self>, job: Job, place: Place) -> Option<JoinHandle<()>> {
        let running =
            (self.schedule.begin(Task::Job(job))?, self.schedule.begin(Task::Lane(Lane::of(job)))?);
        let outbox = Arc::clone(self);
        Some(tokio::spawn(async move {
            let _turn = outbox.turn_if_long(job).await;
            let is_done = outbox.attend(job, place).await.is_ok();
            outbox.schedule.note(job, !is_done);
            drop(running);
            let leads_on = matches!(
                job,
                Job::Tell(Queue::Anchor(_) | Queue::Tournament(_))
                    | Job::Start(_)
                    | Job::Advance(_)
                    | Job::Admit { .. }
                    | Job::DailyPuzzle(_)
            );
            if is_done && leads_on {
                outbox.more_work.notify_one();
            }
        }))
    }

    /// Work on very long games takes turns, since each has megabytes in memory meanwhile.
    async fn turn_if_long(&self, job: Job) -> Option<MutexGuard<'_, ()>> {
        let (Job::Tell(Queue::Game(game) | Queue::Anchor(game))
        | Job::Alarm(game)
        | Job::ComputerMoves(game)) = job
        else {
            return None;
        };
        match self.chat.service.store.length_of(game).await {
            Ok(events) if events > LONG_GAME => Some(self.long_games.lock().await),
            _ => None,
        }
    }

    async fn attend(self: &Arc<Self>, job: Job, place: Place) -> Result<(), Undelivered> {
        let (service, failed) = (&self.chat.service, |failure| failed(place, failure));
        let wait = Wait::AsNeeded;
        let route = &Route::<Nobody> { place, asker: None, queue: None, is_retry: false, wait };
        match job {
            Job::Tell(queue) => {
                self.deliver(&Route { queue: Some(queue), ..*route }, Vec::new(), None).await
            }
            Job::Alarm(game) => {
                match service.act_by_id(game, &Actor::Bot, Action::CheckClock).await {
                    Err(Failure::NoGame) => Ok(()),
                    alarms => self.deliver_moves(route, alarms.map(Some)).await,
                }
            }
            Job::ComputerMoves(_) => {
                self.deliver_moves(route, service.play_computers(place).await).await
            }
            Job::Start(id) => service.check_start(id).await.map_err(failed),
            Job::Advance(id) => service.advance_tournament(id, place).await.map_err(failed),
            Job::Admit { .. } => match service.admit_next(place).await {
                // It is asked again after a pause, like a job that has failed.
                Err(Failure::Denied(Denial::ChannelTaken, _)) => Err(Undelivered::Failed),
                admitted => admitted.map_err(failed),
            },
            Job::Abandon(id) => {
                let ended = service.act_in_tournament(
                    id,
                    &Actor::Bot,
                    tournament::Action::LoseChannel,
                    None,
                );
                ended.await.map(drop).map_err(failed)
            }
            Job::Discard(id) => {
                service.store.discard_closed_lobby(id).await.map_err(|it| failed(it.into()))
            }
            Job::Archive(_) => self.archive(place).await,
            Job::DailyPuzzle(_) => service.announce_day(place).await.map_err(failed),
        }
    }

    async fn save_receipts(&self) -> Result<(), StoreError> {
        let first = || lock(&self.unsaved).first().cloned();
        while let Some(receipt) = first() {
            self.chat.service.store.mark_told(receipt).await?;
            lock(&self.unsaved).remove(0);
        }
        Ok(())
    }
}
