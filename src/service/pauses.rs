//! Taking a pause and ending it. What it means in each game follows by itself.

use kinaschack_core::game::{PAUSE_DAYS_EACH_YEAR, Pause, Time, UserId};

use super::{Failure, Service};
use crate::store::StoreError;

impl Service {
    /// The year that a pause is counted in, wherever it is asked for.
    pub fn year(&self) -> i16 {
        self.default_zones.of(None).day(self.time.wall()).year()
    }

    /// The one that the person is on now.
    pub fn pause_of(&self, user: UserId) -> Option<Pause> {
        self.store.pauses_of(user).pop().filter(|pause| pause.is_on(self.time.now()))
    }

    pub async fn pause_days_left(&self, user: UserId) -> Result<u32, StoreError> {
        self.days_left_after(user, &self.store.pauses_of(user)).await
    }

    /// Being forgotten gives no days back.
    async fn days_left_after(&self, user: UserId, pauses: &[Pause]) -> Result<u32, StoreError> {
        let year = self.year();
        let used: u32 =
            pauses.iter().filter(|pause| pause.year == year).map(|pause| pause.days).sum();
        Ok(PAUSE_DAYS_EACH_YEAR.saturating_sub(used + self.store.used_pauses(user, year).await?))
    }

    /// The person's pauses, if they came back now.
    fn ended_pauses(&self, user: UserId) -> Vec<Pause> {
        self.store
            .pauses_of(user)
            .into_iter()
            .map(|pause| pause.cut_short(self.time.now()))
            .collect()
    }

    /// A new pause takes the place of the present one, unless it is the same asked for twice.
    pub async fn go_away(&self, user: UserId, days: u32) -> Result<(), Failure> {
        let _turn = self.pausing.wait(user).await;
        let new = Pause::new(days, self.year(), self.time.now());
        if self.pause_of(user).is_some_and(|it| (new.until - it.until).abs() < Time::HOUR) {
            return Ok(());
        }
        let mut pauses = self.ended_pauses(user);
        let left = self.days_left_after(user, &pauses).await?;
        if days > left {
            return Err(Failure::NoPauseDays(left));
        }
        pauses.push(new);
        Ok(self.store.set_pauses(user, pauses, new.since).await?)
    }

    /// Does nothing for somebody who is not away.
    pub async fn come_back(&self, user: UserId) -> Result<(), StoreError> {
        let _turn = self.pausing.wait(user).await;
        if self.pause_of(user).is_none() {
            return Ok(());
        }
        self.store.set_pauses(user, self.ended_pauses(user), self.time.now()).await
    }

    pub(super) async fn forget_pauses(&self, user: UserId) -> Result<(), StoreError> {
        let _turn = self.pausing.wait(user).await;
        let left = self.days_left_after(user, &self.ended_pauses(user)).await?;
        self.store.forget_pauses(user, self.year(), PAUSE_DAYS_EACH_YEAR - left).await
    }
}
