//! A moderator's powers. Each use is one commit, with the rows that tell of it.

use std::time::{Duration, Instant};

use kinaschack_core::game::{self, Actor, GuildId, Place, UserId};
use kinaschack_core::tournament;

use super::{Failure, Service};
use crate::store::{Batch, Contest, Deed, Origin, Row, StoreError};

/// A recount then lets the ticker look again, so that it never holds up a shutdown.
const RECOUNT_FOR: Duration = Duration::from_millis(500);
/// It rests this many times as long as each step took, which leaves the writer to the moves.
const REST: u32 = 3;

/// Why a moderator's request changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unchanged {
    NotInLedger,
    AlreadyStruck,
    NotStruck,
    StruckWithTournament,
    AlreadyBarred,
    NotBarred,
}

impl From<Unchanged> for Failure {
    fn from(why: Unchanged) -> Self {
        Self::Unchanged(why)
    }
}

impl Service {
    /// Takes a game or a tournament out of the ledger, or puts it back. That is also told where it was played.
    pub async fn set_struck(
        &self,
        contest: Contest,
        is_struck: bool,
        place: Place,
        origin: Origin<'_>,
    ) -> Result<Vec<Row>, Failure> {
        let _turn = self.moderating.lock().await;
        let found = self.store.strikable(contest, place).await?.ok_or(Unchanged::NotInLedger)?;
        match (found.is_struck, is_struck) {
            _ if found.is_struck_with_tournament => Err(Unchanged::StruckWithTournament)?,
            (true, true) => Err(Unchanged::AlreadyStruck)?,
            (false, false) => Err(Unchanged::NotStruck)?,
            _ => {}
        }
        let mut places = vec![place];
        places.extend(found.channel.map(|channel| Place { channel, ..place }));
        places.dedup();
        let deed = if is_struck { Deed::Struck(contest) } else { Deed::Restored(contest) };
        let mut batch = Batch::default();
        batch.set_struck(contest, is_struck, place);
        self.store.add_deed(&mut batch, deed, &places, origin);
        Ok(self.store.write(batch).await?.other_rows)
    }

    /// Goes on for a while with working out the server's ratings anew.
    pub async fn recount(&self, guild: GuildId) -> Result<(), StoreError> {
        let begun = Instant::now();
        while begun.elapsed() < RECOUNT_FOR {
            let step_begun = Instant::now();
            if !self.store.recount(guild).await? {
                break;
            }
            tokio::time::sleep((step_begun.elapsed() * REST).min(RECOUNT_FOR)).await;
        }
        Ok(())
    }

    /// The person also leaves the server's tables and tournaments.
    pub async fn bar(
        &self,
        user: UserId,
        (guild, place): (GuildId, Place),
        origin: Origin<'_>,
    ) -> Result<Vec<Row>, Failure> {
        let _turn = self.moderating.lock().await;
        if self.store.is_barred(place, user) {
            return Err(Unchanged::AlreadyBarred.into());
        }
        // First, so that they sit down nowhere meanwhile.
        self.store.note_bar(guild, user, true);
        let stored = self.store_bar(user, (guild, place), origin).await;
        self.store.note_bar(guild, user, stored.is_ok());
        stored
    }

    async fn store_bar(
        &self,
        user: UserId,
        (guild, place): (GuildId, Place),
        origin: Origin<'_>,
    ) -> Result<Vec<Row>, Failure> {
        let mut transaction = self.transaction();
        transaction.batch.set_bar(guild, user, true);
        self.store.add_deed(&mut transaction.batch, Deed::Barred(Some(user)), &[place], origin);

        let moderator = Actor::Moderator(origin.person.clone());
        let mut tournament_turns = Vec::new();
        for listed in self.store.live_tournaments_of(user, place).await? {
            tournament_turns.push(self.tournament_queues.wait(listed.place.channel).await);
            let mut stored = self.tournament(listed.id).await?;
            self.take_in_results(&mut stored).await?;
            if stored.state.is_still_in(user) {
                let notices =
                    self.step(&mut stored, &moderator, tournament::Action::Remove(user))?;
                let origin = Some(Origin { answer_key: None, ..origin });
                let change = self.tournament_change(&stored, notices, Vec::new(), origin)?;
                transaction.batch.tournaments.push(change);
            }
        }

        let ids = self.store.live_games_of(user, place, u32::MAX, false).await?;
        let _turns = self.lock_games(&ids).await?;
        for id in ids {
            if let Some(game) = self.if_readable(id).await?.filter(|game| game.is_live()) {
                transaction.act(&game, &Actor::Bot, game::Action::Expel(user)).await?;
            }
        }
        Ok(transaction.commit().await?.other_rows)
    }

    pub async fn admit(
        &self,
        user: UserId,
        (guild, place): (GuildId, Place),
        origin: Origin<'_>,
    ) -> Result<Vec<Row>, Failure> {
        let _turn = self.moderating.lock().await;
        if !self.store.is_barred(place, user) {
            return Err(Unchanged::NotBarred.into());
        }
        let mut batch = Batch::default();
        batch.set_bar(guild, user, false);
        self.store.add_deed(&mut batch, Deed::Admitted(Some(user)), &[place], origin);
        let rows = self.store.write(batch).await?.other_rows;
        self.store.note_bar(guild, user, false);
        Ok(rows)
    }
}
