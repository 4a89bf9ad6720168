//! Threads for work that would hold up the async ones. The heavy kinds give way to the bot's answers.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::{Failure, lock};

const MOST_THREADS: usize = 4;
/// This many changes to games in two seconds.
const RUSH: usize = 200;

type Task = Box<dyn FnOnce() + Send>;

/// One, if the system does not say.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

pub struct Workers {
    /// The pool for pictures, and other work of some milliseconds.
    pub short: Pool,
    pub pictures: Demand,
    long: Pool,
    /// A thread that is merely nice keeps its core for a time slice, which in a rush makes the slowest
    /// answers twice as slow. An idle one does not, but would starve beside other programs.
    long_in_a_rush: Pool,
    /// A thread of their own, which gives way to the computers' moves too.
    pub(super) analyses: Pool,
    /// The same for copies of the database.
    pub(super) copies: Pool,
    /// When the latest changes were made, oldest first.
    changes: Mutex<VecDeque<Instant>>,
}

impl Workers {
    pub(super) fn start() -> Self {
        let cores = cores();
        // Leaves a core to the answers, if there is more than one.
        let for_long_work = (cores - 1).clamp(1, MOST_THREADS);
        Self {
            short: Pool::start(cores, Priority::Usual),
            long: Pool::start(for_long_work, Priority::Nice),
            long_in_a_rush: Pool::start(for_long_work, Priority::Idle),
            analyses: Pool::start(1, Priority::Nicer),
            copies: Pool::start(1, Priority::Nicer),
            pictures: Demand { under_way: Arc::default(), latest_overlap: Instant::now().into() },
            changes: Mutex::default(),
        }
    }

    pub(super) fn note_change(&self) {
        let mut changes = lock(&self.changes);
        if changes.len() == RUSH {
            changes.pop_front();
        }
        changes.push_back(Instant::now());
    }

    /// Whether no game has changed for this long.
    pub(super) fn is_quiet_for(&self, time: Duration) -> bool {
        lock(&self.changes).back().is_none_or(|latest| latest.elapsed() >= time)
    }

    pub fn long(&self) -> &Pool {
        let changes = lock(&self.changes);
        let is_rush = changes.len() == RUSH && changes[0].elapsed() < Duration::from_secs(2);
        if is_rush { &self.long_in_a_rush } else { &self.long }
    }
}

/// First come, first served, but what a person has asked for goes before the computers' turns.
pub struct Pool(Arc<(Mutex<Tasks>, Condvar)>);

#[derive(Default)]
struct Tasks {
    asked_for: VecDeque<Task>,
    later: VecDeque<Task>,
    is_closed: bool,
}

impl Pool {
    fn start(threads: usize, priority: Priority) -> Self {
        let shared: Arc<(Mutex<Tasks>, Condvar)> = Arc::default();
        for _ in 0..threads {
            let shared = Arc::clone(&shared);
            thread::spawn(move || {
                priority.take();
                let is_idle = |it: &mut Tasks| {
                    it.asked_for.is_empty() && it.later.is_empty() && !it.is_closed
                };
                let next = || {
                    let jobs = shared.1.wait_while(lock(&shared.0), is_idle);
                    let mut jobs = jobs.unwrap_or_else(PoisonError::into_inner);
                    jobs.asked_for.pop_front().or_else(|| jobs.later.pop_front())
                };
                for job in std::iter::from_fn(next) {
                    let _ = catch_unwind(AssertUnwindSafe(job));
                }
            });
        }
        Self(shared)
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        self.enqueue(|jobs| &mut jobs.asked_for, work).await
    }

    pub(super) async fn run_later<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        self.enqueue(|jobs| &mut jobs.later, work).await
    }

    async fn enqueue<T: Send + 'static>(
        &self,
        queue: fn(&mut Tasks) -> &mut VecDeque<Task>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let (done, result) = oneshot::channel();
        queue(&mut lock(&self.0.0)).push_back(Box::new(move || _ = done.send(work())));
        self.0.1.notify_one();
        result.await.map_err(|_| Failure::Broken)
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        lock(&self.0.0).is_closed = true;
        self.0.1.notify_all();
    }
}

#[derive(Clone, Copy)]
enum Priority {
    Usual,
    /// Niceness 5.
    Nice,
    /// Niceness 15.
    Nicer,
    Idle,
}

impl Priority {
    /// Sets the present thread's priority.
    #[cfg(target_os = "linux")]
    fn take(self) {
        use thread_priority::*;
        let (policy, priority) =
            match (self, if let Self::Nice = self { 35_u8 } else { 10 }.try_into()) {
                (Self::Nice | Self::Nicer, Ok(nice)) => {
                    (NormalThreadSchedulePolicy::Other, ThreadPriority::Crossplatform(nice))
                }
                (Self::Idle, _) => (NormalThreadSchedulePolicy::Idle, ThreadPriority::Min),
                _ => return,
            };
        let policy = ThreadSchedulePolicy::Normal(policy);
        let _ = set_thread_priority_and_policy(thread_native_id(), priority, policy);
    }

    #[cfg(not(target_os = "linux"))]
    fn take(self) {}
}

/// Whether pictures are asked for faster than one at a time.
pub struct Demand {
    under_way: Arc<()>,
    latest_overlap: Mutex<Instant>,
}

impl Demand {
    /// A token to hold while a picture is drawn, and how long ago two were drawn at once.
    pub fn begin(&self) -> (Arc<()>, Duration) {
        let drawing = Arc::clone(&self.under_way);
        let mut latest = lock(&self.latest_overlap);
        if Arc::strong_count(&drawing) > 2 {
            *latest = Instant::now();
        }
        (drawing, latest.elapsed())
    }
}
