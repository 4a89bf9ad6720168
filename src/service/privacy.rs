//! Forgetting people, servers that have removed the bot, and old games that belong to no server.

use std::time::Duration;

use kinaschack_core::game::{Action, Actor, Person, Scope, Time, UserId};
use kinaschack_core::tournament;

use super::{Failure, Service, lock};
use crate::store::{Forgetting, StoreError};

/// A server may change its mind for this long.
const KEPT_FOR: i64 = 30 * Time::DAY;
/// Old games are deleted this many at a time, so that no move waits long.
const OLD_GAMES_AT_ONCE: u32 = 50;
/// A scrub waits for a quiet moment, but no longer than this.
const SCRUB_WITHIN: i64 = 20 * Time::HOUR;
/// The quiet that it waits for: many times what it takes to rewrite the file.
const QUIET_FOR_EACH_MEGABYTE: Duration = Duration::from_secs(1);
const AFTER_A_FAILED_SCRUB: i64 = 10 * Time::MINUTE;

#[derive(Clone, Copy, PartialEq)]
pub enum Forgotten {
    Wholly,
    /// The rest follows as soon as the database works.
    InPart,
}

#[derive(Clone, Copy)]
pub(super) enum Scrubbing {
    /// Not before this game time.
    Waiting(Time),
    /// The file is rewritten after this request, but its log is not yet emptied.
    Rewritten(i64),
}

impl Default for Scrubbing {
    fn default() -> Self {
        Self::Waiting(Time(0))
    }
}

impl Service {
    /// Gives up the person's games, and removes the id and the name everywhere. The channels hear
    /// of the resignations through the outbox.
    pub async fn forget(&self, user: UserId) -> Result<Forgotten, Failure> {
        let _turn = self.forgetting.read().await;
        let forgetting = self.store.begin_forgetting(user, self.scope()).await?;
        match self.erase(&forgetting, user).await {
            Ok(()) => Ok(Forgotten::Wholly),
            Err(failure) => {
                tracing::error!(%failure, "somebody is forgotten only in part so far");
                Ok(Forgotten::InPart)
            }
        }
    }

    /// Finishes what a fault or a crash has interrupted, and what a restore or the host has asked for.
    pub async fn finish_forgetting(&self) -> Result<(), Failure> {
        let Ok(_only_turn) = self.forgetting.try_write() else { return Ok(()) };
        let unfinished = self.store.unfinished_forgettings(self.scope()).await?;
        if unfinished.is_empty() {
            return Ok(());
        }
        let people = self.store.known_people().await?;
        for forgetting in &unfinished {
            match people.iter().find(|&&user| forgetting.is_of(user)) {
                Some(&user) => self.erase(forgetting, user).await?,
                None => self.store.finish_forgetting(forgetting, None, self.time.wall()).await?,
            }
        }
        Ok(())
    }

    /// Each step can be taken again.
    async fn erase(&self, forgetting: &Forgetting, user: UserId) -> Result<(), Failure> {
        let actor = Actor::Person(Person { id: user, name: None });
        // First, so that no new table seats the person meanwhile.
        for id in self.store.tournaments_of(user).await? {
            match self.act_in_tournament(id, &actor, tournament::Action::Forget, None).await {
                Err(Failure::Store(StoreError::UnreadableTournament(..))) => {
                    self.store.forget_in_unreadable_tournament(id, user).await?;
                }
                forgotten => drop(forgotten?),
            }
        }
        for id in self.store.games_of(user).await? {
            let (_turn, game) = match self.lock_game(id).await {
                Err(Failure::NoGame) => {
                    self.store.forget_all_in(id).await?;
                    continue;
                }
                locked => locked?,
            };
            let career = self.store.career_id(game.place, user).await?;
            self.apply(&game, &actor, Action::Forget(career), None, None).await?;
        }
        self.forget_pauses(user).await?;
        self.store.delete_own_imported_games(user).await?;
        self.store.finish_forgetting(forgetting, Some(user), self.time.wall()).await?;
        self.names.forget(user);
        lock(&self.preferences.people).remove(&user.0);
        Ok(())
    }

    /// Rewrites the file if somebody has been forgotten, at a moment when nobody is playing.
    pub async fn scrub(&self) -> Result<(), StoreError> {
        let Some(due) = self.store.scrub_due().await? else { return Ok(()) };
        let quiet = QUIET_FOR_EACH_MEGABYTE.mul_f64(due.bytes as f64 / 1e6);
        let is_time = self.workers.is_quiet_for(quiet)
            || (self.time.wall() - due.waiting_since).abs() >= SCRUB_WITHIN;
        let state = *lock(&self.scrubbing);
        let now = self.time.now();
        let latest = match state {
            Scrubbing::Rewritten(latest) => latest,
            Scrubbing::Waiting(until) if is_time && now >= until => {
                *lock(&self.scrubbing) = Scrubbing::Waiting(now + AFTER_A_FAILED_SCRUB);
                self.store.vacuum().await?;
                *lock(&self.scrubbing) = Scrubbing::Rewritten(due.latest);
                due.latest
            }
            Scrubbing::Waiting(_) => return Ok(()),
        };
        if self.store.finish_scrub(latest).await? {
            *lock(&self.scrubbing) = Scrubbing::default();
        }
        Ok(())
    }

    /// The same at once, for when the bot is not running.
    pub async fn scrub_now(&self) -> Result<(), StoreError> {
        if let Some(due) = self.store.scrub_due().await? {
            self.store.vacuum().await?;
            self.store.finish_scrub(due.latest).await?;
        }
        Ok(())
    }

    /// Deletes the finished games that belong to no server. It looks for them once an hour.
    pub async fn delete_games_older_than(&self, days: u16) -> Result<(), StoreError> {
        let now = self.time.now();
        if self.scope() == Scope::Terminal || now < *lock(&self.next_look_for_old_games) {
            return Ok(());
        }
        if self.store.delete_games_over_for(days, OLD_GAMES_AT_ONCE).await? == 0 {
            *lock(&self.next_look_for_old_games) = now + Time::HOUR;
        }
        Ok(())
    }

    pub async fn delete_servers_long_gone(&self) -> Result<(), StoreError> {
        for guild in self.store.delete_servers_gone_since(self.time.now() + -KEPT_FOR).await? {
            lock(&self.preferences.servers).remove(&guild.0);
            tracing::info!(server = guild.0, "deleted the data of a server that removed the bot");
        }
        Ok(())
    }
}
