//! Opening and changing games.

use super::{Failure, Service, StoreError, Which};
use crate::game::{ChannelId, Denial, Game, GameId, Place, Time, Version};

/// A game after a change that is safely stored.
pub struct Changed {
    pub game: Game,
    /// The version before the change.
    pub since: Version,
}

/// Where and when something is done.
#[derive(Clone, Copy, Debug)]
pub struct Occasion {
    pub place: Place,
    /// On an ordinary clock.
    pub at: Time,
    /// The game that a pressed button belongs to. No other game is touched.
    pub game: Option<GameId>,
}

impl Service {
    pub async fn find(&self, channel: ChannelId, which: Which) -> Result<Game, Failure> {
        self.store.game(channel, which).await?.ok_or(Failure::NoGame)
    }

    /// The channel's latest game, unless the occasion is about another.
    pub async fn present(&self, occasion: Occasion) -> Result<Game, Failure> {
        let game = self.find(occasion.place.channel, Which::Latest).await?;
        if occasion.game.is_some_and(|id| id != game.id) {
            return Err(Failure::denied(Denial::Outdated, &game));
        }
        Ok(game)
    }

    /// Gives the channel the game that `create` makes, unless it has one that is in use.
    /// Also returns the idle game that was ended to make room, if any.
    pub async fn open(
        &self,
        occasion: Occasion,
        create: impl FnOnce(Time) -> Result<Game, Denial>,
    ) -> Result<(Changed, Option<Changed>), Failure> {
        let _turn = self.queues.wait(occasion.place.channel).await;
        let now = self.game_time(occasion.at);
        let mut game = create(now).map_err(|denial| Failure::Denied(denial, None))?;
        game.note_activity(Version(0), None, now);
        let latest = match self.store.game(occasion.place.channel, Which::Latest).await {
            Err(StoreError::Unreadable(id, why)) => {
                tracing::error!(game = id.0, %why, "an unreadable game gives way to a new one");
                self.store.shelve(id, true).await.map(|()| None)?
            }
            latest => latest?,
        };
        let ended = match latest.filter(Game::is_live) {
            Some(live) => Some(self.apply(live, occasion.at, Game::give_way).await?.0),
            None => None,
        };
        game.id = self.store.save(None, &game, occasion.at).await?;
        log(&game, game.version());
        Ok((Changed { game, since: Version(0) }, ended))
    }

    /// Lets a player change the channel's game, and stores the change. A denial stores nothing.
    pub async fn change<T>(
        &self,
        occasion: Occasion,
        act: impl FnOnce(&mut Game, Time) -> Result<T, Denial>,
    ) -> Result<(Changed, T), Failure> {
        let _turn = self.queues.wait(occasion.place.channel).await;
        self.apply_for_player(self.present(occasion).await?, occasion.at, act).await
    }

    /// Like `apply`, for a change that shows that the game is in use.
    pub(super) async fn apply_for_player<T>(
        &self,
        before: Game,
        at: Time,
        act: impl FnOnce(&mut Game, Time) -> Result<T, Denial>,
    ) -> Result<(Changed, T), Failure> {
        let (version, turn) = (before.version(), before.turn());
        let act = |game: &mut Game, now| {
            act(game, now).inspect(|_| game.note_activity(version, turn, now))
        };
        self.apply(before, at, act).await
    }

    /// The caller has the channel's turn.
    pub(super) async fn apply<T>(
        &self,
        before: Game,
        at: Time,
        act: impl FnOnce(&mut Game, Time) -> Result<T, Denial>,
    ) -> Result<(Changed, T), Failure> {
        let mut game = before.clone();
        let outcome = match act(&mut game, self.game_time(at)) {
            Ok(outcome) => outcome,
            Err(denial) => return Err(Failure::Denied(denial, Some(Box::new(before)))),
        };
        if game != before {
            self.store.save(Some(&before), &game, at).await?;
            log(&game, before.version());
            self.workers.note_change();
        }
        Ok((Changed { game, since: before.version() }, outcome))
    }
}

/// One line for each stored change, so that a host can follow a game. It names no person.
fn log(game: &Game, since: Version) {
    let events = || game.since(since).iter().map(|line| line.event.to_string()).collect::<Vec<_>>();
    tracing::info!(
        game = game.id.0,
        channel = game.place.channel.0,
        version = game.version().0,
        phase = ?game.phase(),
        players = game.table().players.len(),
        events = events().join(" "),
        "stored"
    );
}
