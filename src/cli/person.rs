//! `kinaschack person`: what a host does when a player asks.

use std::time::Duration;

use clap::Args;
use kinaschack_core::game::{Scope, Shards, UserId, WallTime};

use super::database::Database;
use super::{CliResult, records};
use crate::service::Service;
use crate::settings::Settings;
use crate::store::{Inspection, Lock, Store, StoreError};

/// How long a running bot is given to do the forgetting, and how often it is looked at meanwhile.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);
const BOT: Scope = Scope::Discord(Shards::all(1));

#[derive(Args)]
pub struct Person {
    /// Their Discord id, in digits
    #[arg(value_parser = user_id)]
    id: UserId,
    /// Forget them, as /kinaschack glöm-mig does. It cannot be undone
    #[arg(long)]
    forget: bool,
}

/// Also as a mention, which is how an id is often copied.
fn user_id(text: &str) -> Result<UserId, &'static str> {
    let digits = text.trim().trim_start_matches(['<', '@', '!']).trim_end_matches('>');
    digits
        .parse()
        .map(UserId)
        .map_err(|_| "an id is digits: in Discord, choose Copy User ID in developer mode")
}

impl Person {
    pub async fn run(self, now: WallTime) -> CliResult {
        let database = Database::of(&Settings::of_bot()?);
        if !self.forget {
            let data =
                stored_about(self.id, &database).await.map_err(|why| database.unusable(why))?;
            return records::print(&format!("{data:#}\n"));
        }
        // Forgetting must not make a database where there is none.
        let inspection =
            Inspection::of(&database.path).await.map_err(|why| database.unusable(why))?;
        inspection.close().await?;
        let lock = match Lock::take(&database.path) {
            Err(StoreError::InUse) => None,
            lock => Some(lock.map_err(|why| database.unusable(why))?),
        };
        let found = database.look().await?;
        let store = database.open(&found, lock.as_ref(), now, |line| eprintln!("{line}")).await?;
        let is_known = store.known_people().await?.contains(&self.id);
        store.begin_forgetting(self.id, BOT).await.map_err(|why| database.unusable(why))?;
        let finished =
            if lock.is_some() { finish(store, now).await } else { wait_for_bot(store).await };
        finished.map_err(|why| {
            format!("{} is not yet forgotten: {why}. The bot does the rest when it can.", self.id)
        })?;
        let note = if is_known { "" } else { " Nothing was stored about them." };
        records::print(&format!("{} is forgotten.{note}\n", self.id))
    }
}

async fn stored_about(user: UserId, database: &Database) -> Result<serde_json::Value, StoreError> {
    let mut inspection = Inspection::of(&database.path).await?;
    let data = inspection.personal_data(user).await;
    inspection.close().await.and(data)
}

async fn finish(store: Store, now: WallTime) -> CliResult {
    let service = Service::start(store, BOT, now).await?;
    let finished = async {
        service.follow_restore().await?;
        service.finish_forgetting().await?;
        Ok(service.scrub_now().await?)
    };
    let finished = finished.await;
    service.close().await;
    finished
}

/// Only the bot changes its games while it runs.
async fn wait_for_bot(store: Store) -> CliResult {
    let finished = async {
        while !store.unfinished_forgettings(BOT).await?.is_empty() {
            tokio::time::sleep(BETWEEN_LOOKS).await;
        }
        Ok(())
    };
    let finished = tokio::time::timeout(LONGEST_WAIT, finished).await;
    store.close().await;
    finished.map_err(|_| "the running bot has not got to it")?
}
