//! A few threads for heavy work, which give way to the bot's answers.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use tokio::sync::oneshot;

use super::{Failure, lock};

const MOST_THREADS: usize = 4;

type Job = Box<dyn FnOnce() + Send>;

/// First come, first served. A caller hands in one job at a time, so callers take turns.
pub struct Workers(mpsc::Sender<Job>);

impl Workers {
    /// Leaves a core to the answers, if there is more than one.
    pub(super) fn start() -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let queue = Arc::new(Mutex::new(queue));
        let cores = thread::available_parallelism().map_or(1, usize::from);
        for _ in 0..(cores - 1).clamp(1, MOST_THREADS) {
            let queue = Arc::clone(&queue);
            thread::spawn(move || {
                lower_priority();
                for job in std::iter::from_fn(|| lock(&queue).recv().ok()) {
                    let _ = catch_unwind(AssertUnwindSafe(job));
                }
            });
        }
        Self(jobs)
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let (done, result) = oneshot::channel();
        let _ = self.0.send(Box::new(move || _ = done.send(work())));
        result.await.map_err(|_| Failure::Broken)
    }
}

/// Only Linux has a priority for each thread.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(None, 19);
}
