//! Ways in which Discord misbehaves.

use std::time::Duration;

use super::Discord;
use super::world::World;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// The HTTP status and Discord's error code. Nothing is done.
    Refuse(u16, u32),
    /// Nothing is done, and no answer ever comes.
    Hang,
    /// The request is carried out after this long.
    Delay(Duration),
    /// The request is carried out, but the answer is a 502.
    LoseAnswer,
    /// A 429 of the scope `shared`, as for threads, which names this wait.
    SharedLimit(Duration),
    /// A global 429: for this long, only interactions can be answered.
    GlobalLimit(Duration),
    /// Cloudflare's 429, in HTML: for this many seconds, nothing gets through.
    Ban(u64),
}

impl Discord {
    /// The next `times` requests whose `METHOD /path` contains `words` meet this fault.
    pub fn fail(&self, words: &str, fault: Fault, times: usize) {
        self.world().faults.extend(std::iter::repeat_n((words.to_owned(), fault), times));
    }
}

impl World {
    pub(super) fn next_fault(&mut self, request: &str) -> Option<Fault> {
        let index = self.faults.iter().position(|(words, _)| request.contains(words))?;
        Some(self.faults.remove(index).1)
    }

    /// The statuses of the requests whose `METHOD /path` contains `words`.
    pub fn statuses(&self, words: &str) -> Vec<u16> {
        self.requests
            .iter()
            .filter(|(call, _)| call.contains(words))
            .map(|(_, status)| *status)
            .collect()
    }
}
