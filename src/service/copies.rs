//! The daily copies of the database, which the bot makes and checks unasked.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use kinaschack_core::game::WallTime;
use tokio::runtime::Handle;

use super::{Service, lock};
use crate::store::{self, Copies, StoreError};

/// Where the copies are kept, for how long, and how often the bot looks whether one is due.
pub struct CopyPlan {
    pub copies: Copies,
    pub days: u16,
    pub now: fn() -> WallTime,
    pub between_looks: Duration,
}

/// After a failure, this many looks are left out, since each may read the whole database.
const LOOKS_AFTER_A_FAILURE: u32 = 100;

impl Service {
    pub async fn keep_copies(&self, plan: CopyPlan) -> Infallible {
        let plan = Arc::new(plan);
        let mut checked_on = None;
        loop {
            let fault = self.tend_copies(&plan, &mut checked_on).await.err();
            let mut pause = plan.between_looks;
            if let Some(error) = &fault {
                tracing::error!(%error, folder = %plan.copies.folder.display(), "the database has no fresh copy");
                pause *= LOOKS_AFTER_A_FAILURE;
            }
            *lock(&self.copy_fault) = fault;
            tokio::time::sleep(pause).await;
        }
    }

    /// Why the latest copy or check failed, if it did.
    pub fn copy_fault(&self) -> Option<StoreError> {
        lock(&self.copy_fault).clone()
    }

    /// `checked_on` is the day on which this process last found the database whole.
    async fn tend_copies(
        &self,
        plan: &Arc<CopyPlan>,
        checked_on: &mut Option<i64>,
    ) -> Result<(), StoreError> {
        let state = self.store.copy_state().await?;
        let is_due = state.is_due || plan.copies.list()?.is_empty();
        if is_due && !self.store.is_unused().await? {
            // Files that came by other ways are older than this one.
            self.store.note_copies(&plan.copies.all_that_age()?).await?;
            self.store.begin_copy().await?;
            let made =
                self.in_the_background(plan, async |plan| plan.copies.add((plan.now)()).await);
            let copy = made.await?;
            self.store.finish_copy().await?;
            tracing::info!(copy = %copy.display(), "copied the database");
        } else if *checked_on == Some(state.days_run) {
            return Ok(());
        } else {
            self.in_the_background(plan, async |plan| store::check(plan.copies.database()).await)
                .await?;
        }
        self.remove_old_copies(plan).await?;
        *checked_on = Some(state.days_run);
        Ok(())
    }

    /// The newest copy stays, however old it is. Unless it passes a check, all stay, and a new one is made.
    async fn remove_old_copies(&self, plan: &Arc<CopyPlan>) -> Result<(), StoreError> {
        let known = self.store.note_copies(&plan.copies.all_that_age()?).await?;
        let Some(newest) = known.iter().find(|copy| !plan.copies.is_set_aside(&copy.file)) else {
            return Ok(());
        };
        let path = plan.copies.folder.join(&newest.file);
        if let Err(error) =
            self.in_the_background(plan, async move |_| store::check(&path).await).await
        {
            tracing::error!(%error, copy = newest.file, "the newest copy is of no use");
            return self.store.ask_for_copy().await;
        }
        let older = known.iter().filter(|copy| copy.file != newest.file);
        for old in older.filter(|copy| copy.age >= i64::from(plan.days)) {
            plan.copies.remove(&old.file)?;
        }
        Ok(())
    }

    /// A connection's thread has the priority of the one that opens it, so this work gives way to moves.
    async fn in_the_background<T: Send + 'static>(
        &self,
        plan: &Arc<CopyPlan>,
        work: impl AsyncFnOnce(&CopyPlan) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let plan = Arc::clone(plan);
        let runtime = Handle::current();
        let done = self.workers.copies.run(move || runtime.block_on(work(&plan))).await;
        done.map_err(|failure| StoreError::Other(failure.to_string()))?
    }
}
