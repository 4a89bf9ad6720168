//! A person's pause, which each of their games is told of.

use kinaschack_core::game::{
    Absence, Action, Actor, Change, Game, PAUSE_DAYS_EACH_YEAR, PauseAccount, Time, UserId,
};

use super::{Failure, Service};
use crate::store::StoreError;

/// Where a pause does not hold.
#[derive(Default)]
pub struct Unpaused {
    pub quick_games: usize,
    pub is_cut_short_in_a_tournament: bool,
}

impl Service {
    /// The year that a pause is counted in, wherever it is asked for.
    pub fn year(&self) -> i16 {
        self.default_zones.of(None).day(self.time.wall()).year()
    }

    pub fn away_until(&self, user: UserId) -> Option<Time> {
        self.personal(user).pauses.away_until(self.time.now())
    }

    /// Being forgotten gives no days back.
    pub async fn pause_account(&self, user: UserId) -> Result<PauseAccount, StoreError> {
        let account = self.personal(user).pauses;
        if account != PauseAccount::default() {
            return Ok(account);
        }
        Ok(PauseAccount::with_days_used(
            self.store.used_pauses(user, self.year()).await?,
            self.year(),
        ))
    }

    /// For somebody who is being forgotten.
    pub(super) async fn keep_used_pauses(&self, user: UserId) -> Result<(), StoreError> {
        let left = self.personal(user).pauses.ended(self.time.now()).days_left(self.year());
        if left == PAUSE_DAYS_EACH_YEAR {
            return Ok(());
        }
        self.store.keep_used_pauses(user, self.year(), PAUSE_DAYS_EACH_YEAR - left).await
    }

    /// Returns the games in which the clock does not stand all that time.
    pub async fn go_away(&self, user: UserId, days: u32) -> Result<Unpaused, Failure> {
        let _turn = self.pausing.wait(user).await;
        let now = self.time.now();
        let account = self.pause_account(user).await?.with_pause(days, self.year(), now);
        let account = account.map_err(Failure::NoPauseDays)?;
        let until = account.away_until(now).ok_or(Failure::Broken)?;

        let ids = self.store.games_under_way(user).await?;
        let _turns = self.lock_games(&ids).await?;
        let mut transaction = self.transaction();
        let mut unpaused = Unpaused::default();
        for id in ids {
            let Some(game) = self.if_readable(id).await? else { continue };
            if game.seat_of(user).is_err() {
                continue;
            }
            let absence = self.absence(user, until, &game).await?;
            let game = transaction.act(&game, &Actor::Bot, Action::GoAway(absence)).await?;
            if !game.allows_pauses() {
                unpaused.quick_games += 1;
            } else if game.away_until(user, self.time.now()).is_none_or(|it| it < until) {
                unpaused.is_cut_short_in_a_tournament = true;
            }
        }
        self.change_personal_in(transaction, user, |it| it.pauses = account).await?;
        Ok(unpaused)
    }

    /// Does nothing for somebody who is not away.
    pub async fn come_back(&self, user: UserId) -> Result<(), Failure> {
        if self.away_until(user).is_none() {
            return Ok(());
        }
        let _turn = self.pausing.wait(user).await;
        let ids = self.store.games_under_way(user).await?;
        let _turns = self.lock_games(&ids).await?;
        let mut transaction = self.transaction();
        for id in ids {
            if let Some(game) = self.if_readable(id).await? {
                transaction.act(&game, &Actor::Bot, Action::ComeBack(user)).await?;
            }
        }
        let now = self.time.now();
        self.change_personal_in(transaction, user, |it| it.pauses = it.pauses.ended(now)).await?;
        Ok(())
    }

    /// Tells a game that is starting who of its people are away.
    pub(super) async fn load_absences(&self, change: &mut Change) -> Result<(), StoreError> {
        for user in Vec::from_iter(change.game.table().users()) {
            if let Some(until) = self.away_until(user) {
                let absence = self.absence(user, until, &change.game).await?;
                change.note_absence(absence, self.time.now());
            }
        }
        Ok(())
    }

    async fn absence(&self, user: UserId, until: Time, game: &Game) -> Result<Absence, StoreError> {
        let seconds_before = match &game.table().tournament {
            Some(table) => self.store.seconds_away(user, table.id, game.id).await?,
            None => 0,
        };
        Ok(Absence { user, until, seconds_before })
    }
}
