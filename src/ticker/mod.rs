//! Lets time pass, and wakes whatever is due: untold messages, deadlines, computers, rounds and daily posts.

mod jobs;
mod schedule;

use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

pub use jobs::Job;
use jobs::Pending;
use kinaschack_core::game::{Actor, Denial, Place, WallTime};
use kinaschack_core::tournament;
use schedule::Lane;
pub use schedule::{Schedule, Work};
use tokio::sync::MutexGuard;
use tokio::task::JoinHandle;

use crate::chat::Chat;
use crate::outbox::{Outbox, Sink, Undelivered, failed};
use crate::service::{Failure, lock};
use crate::store::Queue;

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

pub struct Ticker<S: Sink> {
    chat: Arc<Chat>,
    outbox: Arc<Outbox<S>>,
    sink: Arc<S>,
    pub schedule: Schedule,
    /// The latest fault, so that it is logged when it begins and not at every tick.
    fault: Mutex<Option<String>>,
    long_games: tokio::sync::Mutex<()>,
}

impl<S: Sink> Ticker<S> {
    pub fn new(chat: Arc<Chat>, outbox: Arc<Outbox<S>>, sink: Arc<S>) -> Arc<Self> {
        let (schedule, fault, long_games) = Default::default();
        Arc::new(Self { chat, outbox, sink, schedule, fault, long_games })
    }

    pub async fn keep_ticking(self: &Arc<Self>) -> Infallible {
        let timing = self.chat.timing;
        let ticking = async {
            let mut stopwatch = Stopwatch::start();
            loop {
                let _ =
                    tokio::time::timeout(timing.between_ticks, self.outbox.more_work.notified())
                        .await;
                self.tick(self.sink.date().unwrap_or_else(timing.now), stopwatch.lap()).await;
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
    pub async fn catch_up(self: &Arc<Self>, wall: WallTime, mut elapsed: Duration) {
        loop {
            for task in self.tick(wall, std::mem::take(&mut elapsed)).await {
                let _ = task.await;
            }
            tokio::select! {
                biased;
                () = self.outbox.more_work.notified() => {}
                () = async {} => return,
            }
        }
    }

    /// Lets `elapsed` pass, and starts a task for each job that is due.
    pub async fn tick(self: &Arc<Self>, wall: WallTime, elapsed: Duration) -> Vec<JoinHandle<()>> {
        let down = self.sink.shards_down();
        let upkeep = self.keep_up(wall, elapsed, &down).await;
        let jobs = self.jobs_due(wall).await;
        self.note_fault(upkeep.as_ref().err().or(jobs.as_ref().err()));

        let mut jobs = jobs.unwrap_or_default();
        self.schedule.keep_ready(&mut jobs, elapsed);
        let shards = self.chat.service.scope().shards().total;
        jobs.retain(|(_, place)| !down.contains(&place.shard(shards)));
        jobs.into_iter().filter_map(|(job, place)| self.start(job, place)).collect()
    }

    async fn keep_up(
        &self,
        wall: WallTime,
        elapsed: Duration,
        down: &[u32],
    ) -> Result<(), Failure> {
        let service = &self.chat.service;
        service.tick(wall, elapsed, down).await?;
        service.finish_forgetting().await?;
        service.delete_servers_long_gone().await?;
        if let Some(days) = self.chat.host.keep_days {
            service.delete_games_older_than(days).await?;
        }

        Ok(service.scrub().await?)
    }

    /// In order.
    async fn jobs_due(&self, wall: WallTime) -> Result<Vec<(Job, Place)>, Failure> {
        let service = &self.chat.service;
        let tasks = service.store.game_tasks(service.scope()).await?;
        let waiting = self.outbox.queues_due().await?;
        let mut due = jobs::of_games(service, tasks, &Pending::of(&waiting)).await?;
        due.extend(waiting.iter().map(|it| (Job::Tell(it.queue), it.place)));
        due.extend(jobs::of_tournaments(service, wall).await?);
        due.extend(jobs::of_clocks(service, wall).await?);
        due.extend(jobs::of_ledgers(service).await?);
        due.sort_by_key(|(job, _)| *job);
        Ok(due)
    }

    fn note_fault(&self, fault: Option<&Failure>) {
        let fault = fault.map(Failure::to_string);
        let before = std::mem::replace(&mut *lock(&self.fault), fault.clone());
        if let Some(error) = fault.filter(|it| Some(it) != before.as_ref()) {
            tracing::error!(%error, "the bot's own work must wait");
        }
    }

    /// `None` if the job is under way, or there is no room for it now.
    fn start(self: &Arc<Self>, job: Job, place: Place) -> Option<JoinHandle<()>> {
        let running =
            (self.schedule.begin(Work::Job(job))?, self.schedule.begin(Work::Lane(Lane::of(job)))?);
        let ticker = Arc::clone(self);
        Some(tokio::spawn(async move {
            let _turn = ticker.turn_if_long(job).await;
            let is_done = ticker.attend(job, place).await.is_ok();
            ticker.schedule.note(job, !is_done);
            drop(running);
            let leads_on = matches!(
                job,
                Job::Tell(Queue::Anchor(_) | Queue::Tournament(_))
                    | Job::Start(_)
                    | Job::Advance(_)
                    | Job::Admit { .. }
                    | Job::DailyPosts(_)
                    | Job::Recount(_)
            );
            if is_done && leads_on {
                ticker.outbox.more_work.notify_one();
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

    async fn attend(&self, job: Job, place: Place) -> Result<(), Undelivered> {
        let service = &self.chat.service;
        let done = match job {
            Job::Tell(queue) => return self.outbox.tell(queue, place).await,
            Job::Archive(_) => return self.outbox.archive(place).await,
            Job::Alarm(game) => match service.check_clock(game).await {
                Err(Failure::NoGame) => Ok(()),
                checked => checked,
            },
            Job::ComputerMoves(_) => service.play_computers(place).await.map(drop),
            Job::Start(id) => service.check_start(id).await,
            Job::Advance(id) => service.advance_tournament(id).await,
            Job::Admit { .. } => match service.admit_next(place).await {
                // It is asked again after a pause, like a job that has failed.
                Err(Failure::Denied(Denial::ChannelTaken, _)) => return Err(Undelivered::Failed),
                admitted => admitted,
            },
            Job::Abandon(id) => {
                let lose_channel = tournament::Action::LoseChannel;
                service.act_in_tournament(id, &Actor::Bot, lose_channel, None).await.map(drop)
            }
            Job::Discard(id) => service.store.discard_closed_lobby(id).await.map_err(Failure::from),
            Job::Recount(guild) => service.recount(guild).await.map_err(Failure::from),
            Job::DailyPosts(_) => service.announce_day(place).await,
        };
        done.map_err(|failure| failed(place, failure))?;
        if let Job::Alarm(game) | Job::ComputerMoves(game) = job {
            // If this fails, the queue is a job of its own at the next tick.
            let _ = self.outbox.tell(Queue::Game(game), place).await;
        }
        Ok(())
    }
}
