//! What is under way, and what has failed and must wait. A job is tried again without end.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use kinaschack_core::game::ChannelId;
use tokio::sync::watch;

use super::Job;
use crate::service::lock;
use crate::store::Queue;

/// Requests from one channel that may be under way.
const MOST_REQUESTS: usize = 32;
/// Jobs of one lane that may be under way. Each holds a game, and a picture while it waits to post it.
const MOST_JOBS: usize = 64;
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Work {
    Request(ChannelId),
    Job(Job),
    Lane(Lane),
}

/// Kinds of job with room of their own, so that neither thinking nor threads delay a deadline.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lane {
    Messages,
    Threads,
    Thinking,
}

impl Lane {
    pub fn of(job: Job) -> Self {
        match job {
            Job::Tell(Queue::Anchor(_)) | Job::Archive(_) => Self::Threads,
            Job::ComputerMoves(_) | Job::DailyPosts(_) => Self::Thinking,
            _ => Self::Messages,
        }
    }
}

type Counts = Arc<watch::Sender<HashMap<Work, usize>>>;

#[derive(Default)]
pub struct Schedule {
    running: Counts,
    /// By job: the failures in a row, and the time that is left of its pause.
    failures: Mutex<HashMap<Job, (u32, Duration)>>,
}

/// Held while work is under way.
pub struct Running(Counts, Work);

impl Schedule {
    /// `None` if there is no room for the work.
    pub fn begin(&self, work: Work) -> Option<Running> {
        let most = match work {
            Work::Request(_) => MOST_REQUESTS,
            Work::Job(_) => 1,
            Work::Lane(_) => MOST_JOBS,
        };
        let has_room = self.running.send_if_modified(|running| {
            let count = running.entry(work).or_default();
            let has_room = *count < most;
            if has_room {
                *count += 1;
            }
            has_room
        });
        has_room.then(|| Running(Arc::clone(&self.running), work))
    }

    pub async fn until_idle(&self) {
        let _ = self.running.subscribe().wait_for(HashMap::is_empty).await;
    }

    /// Lets time pass, and keeps of `jobs` those that need not wait. A job that is no longer there is forgotten.
    pub fn keep_ready<T>(&self, jobs: &mut Vec<(Job, T)>, elapsed: Duration) {
        let mut failures = lock(&self.failures);
        let running = self.running.borrow();
        failures.retain(|job, (_, pause)| {
            *pause = pause.saturating_sub(elapsed);
            jobs.binary_search_by_key(job, |it| it.0).is_ok()
                || running.contains_key(&Work::Job(*job))
        });
        jobs.retain(|(job, _)| failures.get(job).is_none_or(|(_, pause)| pause.is_zero()));
    }

    pub fn note(&self, job: Job, has_failed: bool) {
        let mut failures = lock(&self.failures);
        let earlier = failures.remove(&job).map_or(0, |(count, _)| count);
        let pause = Duration::from_secs((1 << earlier.min(6)) - 1).min(LONGEST_PAUSE);
        if has_failed {
            failures.insert(job, (earlier + 1, pause));
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.send_modify(|running| match running.get_mut(&self.1) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = running.remove(&self.1),
        });
    }
}
