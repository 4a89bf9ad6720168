//! One person's interactions take turns, since each may hold a game, a file and a picture in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use kinaschack_core::game::UserId;
use tokio::sync::Semaphore;

use crate::service::lock;

const AT_ONCE: usize = 2;
/// Those under way and those that wait, together.
const MOST_IN_LINE: usize = 32;
/// One that takes longer is waiting for Discord or a computer, and must not hold up the person's other games.
const LONGEST_TURN: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct People(Mutex<HashMap<UserId, Line>>);

struct Line {
    turns: Arc<Semaphore>,
    length: usize,
}

/// A place in one person's line.
pub struct InLine<'a> {
    people: &'a People,
    user: UserId,
    turns: Arc<Semaphore>,
}

impl People {
    /// `None` if the person's line is full.
    pub fn line_up(&self, user: UserId) -> Option<InLine<'_>> {
        let mut lines = lock(&self.0);
        let line = lines
            .entry(user)
            .or_insert_with(|| Line { turns: Arc::new(Semaphore::new(AT_ONCE)), length: 0 });
        if line.length == MOST_IN_LINE {
            return None;
        }
        line.length += 1;
        Some(InLine { people: self, user, turns: Arc::clone(&line.turns) })
    }
}

impl InLine<'_> {
    pub async fn in_turn<T>(&self, work: impl Future<Output = T>) -> T {
        let turn = self.turns.acquire().await;
        let mut work = std::pin::pin!(work);
        if let Ok(done) = tokio::time::timeout(LONGEST_TURN, &mut work).await {
            return done;
        }
        drop(turn);
        work.await
    }
}

impl Drop for InLine<'_> {
    fn drop(&mut self) {
        let mut lines = lock(&self.people.0);
        match lines.get_mut(&self.user) {
            Some(line) if line.length > 1 => line.length -= 1,
            _ => drop(lines.remove(&self.user)),
        }
    }
}
