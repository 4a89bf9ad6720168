//! Whether pictures are asked for faster than one at a time.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::lock;

/// How long the bot counts as busy after two pictures were drawn at once.
const AFTERWARDS: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct Demand(Mutex<State>);

#[derive(Default)]
struct State {
    under_way: usize,
    latest_overlap: Option<Instant>,
}

/// Held while a picture is drawn.
pub struct Drawing<'a>(&'a Demand);

impl Demand {
    pub fn begin(&self) -> Drawing<'_> {
        let mut state = lock(&self.0);
        state.under_way += 1;
        if state.under_way > 1 {
            state.latest_overlap = Some(Instant::now());
        }
        Drawing(self)
    }

    pub fn are_many(&self) -> bool {
        lock(&self.0).latest_overlap.is_some_and(|at| at.elapsed() < AFTERWARDS)
    }
}

impl Drop for Drawing<'_> {
    fn drop(&mut self) {
        lock(&self.0.0).under_way -= 1;
    }
}
