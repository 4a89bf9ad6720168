//! A person's pause, which each of their games is told of.

use super::{Failure, Service};
use crate::game::{Absence, Action, Actor, Change, Game, Time, UserId};
use crate::store::StoreError;

impl Service {
    /// The year that a pause is counted in, wherever it is asked for.
    pub fn year(&self) -> i16 {
        self.default_zone.day(self.time.wall()).year()
    }

    pub fn away_until(&self, user: UserId) -> Option<Time> {
        self.personal(user).pauses.away_until(self.time.now())
    }

    /// Returns the person's games. The account comes first, so that asking again after a crash is free.
    pub async fn go_away(&self, user: UserId, days: u32) -> Result<Vec<Game>, Failure> {
        let (year, now, mut days_left) = (self.year(), self.time.now(), None);
        let change = self.change_personal(user, |it| match it.pauses.with_pause(days, year, now) {
            Ok(pauses) => it.pauses = pauses,
            Err(left) => days_left = Some(left),
        });
        change.await?;
        days_left.map_or(Ok(()), |left| Err(Failure::NoPauseDays(left)))?;
        let mut games = Vec::new();
        for game in self.readable(self.store.games_under_way(user).await?).await? {
            if let Some(absence) = self.absence(user, &game).await? {
                let committed =
                    self.act_by_id(game.id, &Actor::Bot, Action::GoAway(absence)).await?;
                games.push(Game::clone(&committed.game));
            }
        }
        Ok(games)
    }

    /// Does nothing for somebody who is not away. The account comes last, so that a crash leaves it to be done again.
    pub async fn come_back(&self, user: UserId) -> Result<(), Failure> {
        if self.away_until(user).is_none() {
            return Ok(());
        }
        for game in self.readable(self.store.games_under_way(user).await?).await? {
            self.act_by_id(game.id, &Actor::Bot, Action::ComeBack(user)).await?;
        }
        let now = self.time.now();
        Ok(self.change_personal(user, |it| it.pauses = it.pauses.ended(now)).await.map(drop)?)
    }

    /// Tells a game that is starting who of its people are away.
    pub(super) async fn load_absences(&self, change: &mut Change) -> Result<(), StoreError> {
        for user in Vec::from_iter(change.game.table().users()) {
            if let Some(absence) = self.absence(user, &change.game).await? {
                change.note_absence(absence, self.time.now());
            }
        }
        Ok(())
    }

    async fn absence(&self, user: UserId, game: &Game) -> Result<Option<Absence>, StoreError> {
        let Some(until) = self.away_until(user) else { return Ok(None) };
        let seconds_before = match &game.table().tournament {
            Some(table) => self.store.seconds_away(user, table.id, game.id).await?,
            None => 0,
        };
        Ok(Some(Absence { user, until, seconds_before }))
    }
}
