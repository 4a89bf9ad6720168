//! How much a search may do.

use std::time::Instant;

/// How often the clock is read, in positions.
const BETWEEN_GLANCES: u64 = 256;

/// Work is counted in positions whose moves are generated.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    limit: u64,
    spent: u64,
    deadline: Option<Instant>,
}

impl Budget {
    pub fn new(limit: u64, deadline: Option<Instant>) -> Self {
        Self { limit, spent: 0, deadline }
    }

    /// Raises the limit, but not past `most`.
    pub fn scale(&mut self, per_cent: u64, most: u64) {
        self.limit = self.limit.max((self.limit.saturating_mul(per_cent) / 100).min(most));
    }

    /// Pays for one position. `None` once the budget has run out.
    #[inline]
    pub fn spend(&mut self) -> Option<()> {
        let glance = self.spent.is_multiple_of(BETWEEN_GLANCES);
        if glance && self.deadline.is_some_and(|deadline| deadline <= Instant::now()) {
            self.limit = self.spent;
        }
        (self.spent < self.limit).then(|| self.spent += 1)
    }

    /// Does `work` for each of two things, with half of what is left for each.
    pub fn in_halves<T, R>(&mut self, both: [T; 2], work: impl Fn(T, &mut Self) -> R) -> [R; 2] {
        let half = Self::new(self.left() / 2, self.deadline);
        both.map(|thing| {
            let mut own = half;
            let result = work(thing, &mut own);
            self.spent += own.spent;
            self.limit = self.limit.max(self.spent);
            result
        })
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// With a deadline, this assumes one position a microsecond.
    pub fn left(&self) -> u64 {
        let in_time = |it: Instant| it.saturating_duration_since(Instant::now()).as_micros() as u64;
        (self.limit - self.spent).min(self.deadline.map_or(u64::MAX, in_time))
    }
}
