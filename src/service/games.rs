//! Finding, opening and changing games.

use std::sync::Arc;

use super::limits::OPEN_INVITATIONS;
use super::queues::QueueGuard;
use super::{Failure, Service};
use crate::game::{
    Action, Actor, Change, ChannelId, Denial, Game, GameId, Limited, Phase, Place, Time, UserId,
    Version,
};
use crate::store::{Ended, Row, Saved, StoreError, Which};

/// The game that an action is meant for.
#[derive(Clone, Copy, Debug)]
pub struct Target<'a> {
    pub place: Place,
    /// The game of a pressed button. No other is touched.
    pub game: Option<GameId>,
    /// The key of the request's answer, so that what it tells is not told again after a crash.
    pub answer_key: Option<&'a str>,
}

impl Target<'_> {
    /// The channel's latest game, for what nobody has asked for.
    pub const fn at(place: Place) -> Self {
        Self { place, game: None, answer_key: None }
    }
}

/// A change that is safely stored.
pub struct Committed {
    pub game: Arc<Game>,
    pub rows: Vec<Row>,
}

impl Service {
    pub async fn find(&self, channel: ChannelId, which: Which) -> Result<Game, Failure> {
        self.store.game(channel, which).await?.ok_or(Failure::NoGame)
    }

    pub async fn find_by_id(&self, id: GameId) -> Result<Game, Failure> {
        self.store.game_by_id(id).await?.ok_or(Failure::NoGame)
    }

    /// The channel's latest game, unless the target is another.
    pub async fn present(&self, target: Target<'_>) -> Result<Game, Failure> {
        let game = self.find(target.place.channel, Which::Latest).await?;
        if target.game.is_some_and(|id| id != game.id) {
            return Err(Failure::denied(Denial::Outdated, &game));
        }
        Ok(game)
    }

    /// A game that cannot be read counts as none. It says so where it is played.
    pub(super) async fn if_readable(&self, id: GameId) -> Result<Option<Game>, StoreError> {
        match self.store.game_by_id(id).await {
            Err(StoreError::Unreadable(..)) => Ok(None),
            found => found,
        }
    }

    pub async fn readable(&self, ids: Vec<GameId>) -> Result<Vec<Game>, StoreError> {
        let mut games = Vec::new();
        for id in ids {
            games.extend(self.if_readable(id).await?);
        }
        Ok(games)
    }

    /// The person's games in the place's server, or outside one everywhere. Those that have begun come first.
    pub async fn live_games_of(
        &self,
        user: UserId,
        place: Place,
        most: u32,
    ) -> Result<Vec<Game>, StoreError> {
        let mut games =
            self.readable(self.store.live_games_of(user, place, most, true).await?).await?;
        games.retain(|game| game.is_live() && game.table().player(user).is_some());
        Ok(games)
    }

    /// Gives the channel the game that `create` makes, unless it has one that is in use. If an
    /// abandoned one is ended to make room, its news comes first.
    pub async fn open(
        &self,
        target: Target<'_>,
        create: impl FnOnce(Time) -> Result<Change, Denial>,
    ) -> Result<Committed, Failure> {
        let _turn = self.queues.wait(target.place.channel).await;
        let change = create(self.time.now()).map_err(|denial| Failure::Denied(denial, None))?;
        if let Some(next) = self.store.next_in_line(target.place.channel).await? {
            // The channel is that game's as soon as it is free.
            let holder = self.live_game_in(target.place).await?;
            let holder = holder.or(self.if_readable(next).await?);
            return Err(Failure::Denied(Denial::ChannelTaken, holder.map(Box::new)));
        }
        self.check_invitations(&change.game).await?;
        let rows = self.make_room(target, Action::GiveWay).await?;
        let mut committed = self.commit(None, change, target.answer_key).await?;
        committed.rows.splice(..0, rows);
        Ok(committed)
    }

    pub(super) async fn check_invitations(&self, new: &Game) -> Result<(), Failure> {
        let host = new.table().users().next().filter(|_| new.lapses_at().is_some());
        match host {
            Some(host) if self.store.invitations_from(host).await? >= OPEN_INVITATIONS => {
                Err(Failure::Denied(Denial::TooMany(Limited::Invitations, OPEN_INVITATIONS), None))
            }
            _ => Ok(()),
        }
    }

    /// One that cannot be read is set aside for good.
    pub async fn live_game_in(&self, place: Place) -> Result<Option<Game>, StoreError> {
        let latest = self.store.game(place.channel, Which::Latest).await;
        Ok(self.quarantine_if_corrupt(latest, true).await?.filter(Game::is_live))
    }

    /// Asks the channel's game to give way, and fails if it is in use. The caller has the channel's turn.
    pub(super) async fn make_room(
        &self,
        target: Target<'_>,
        give_way: Action,
    ) -> Result<Vec<Row>, Failure> {
        match self.live_game_in(target.place).await? {
            Some(live) => {
                Ok(self.apply(&live, &Actor::Bot, give_way, None, target.answer_key).await?.rows)
            }
            None => Ok(Vec::new()),
        }
    }

    /// A game wherever it is, with its channel's turn.
    pub(super) async fn lock_game(&self, id: GameId) -> Result<(QueueGuard<'_>, Game), Failure> {
        let read = async || {
            self.quarantine_if_corrupt(self.store.game_by_id(id).await, false)
                .await?
                .ok_or(Failure::NoGame)
        };
        let mut channel = read().await?.place.channel;
        loop {
            let (turn, game) = (self.queues.wait(channel).await, read().await?);
            if std::mem::replace(&mut channel, game.place.channel) == game.place.channel {
                return Ok((turn, game));
            }
        }
    }

    /// Acts on a game wherever it is. If the rows are dropped, its channel hears through the ticker.
    pub async fn act_by_id(
        &self,
        id: GameId,
        actor: &Actor,
        action: Action,
    ) -> Result<Committed, Failure> {
        let (_turn, game) = self.lock_game(id).await?;
        self.apply(&game, actor, action, None, None).await
    }

    /// Lets the game decide on an action, and stores the change. A denial stores nothing.
    pub async fn act(
        &self,
        target: Target<'_>,
        actor: &Actor,
        action: Action,
        seen: Option<Version>,
    ) -> Result<Committed, Failure> {
        let _turn = self.queues.wait(target.place.channel).await;
        let game = self.present(target).await?;
        self.apply(&game, actor, action, seen, target.answer_key).await
    }

    /// The caller has the channel's turn.
    pub(super) async fn apply(
        &self,
        before: &Game,
        actor: &Actor,
        action: Action,
        seen: Option<Version>,
        answer_key: Option<&str>,
    ) -> Result<Committed, Failure> {
        let change = before.act(actor, action, seen, self.time.now());
        let change = change.map_err(|denial| Failure::denied(denial, before))?;
        if change.notices.is_empty() && change.game == *before {
            return Ok(Committed { game: Arc::new(change.game), rows: Vec::new() });
        }
        self.commit(Some(before), change, answer_key).await
    }

    pub(super) async fn commit(
        &self,
        before: Option<&Game>,
        mut change: Change,
        answer_key: Option<&str>,
    ) -> Result<Committed, Failure> {
        if before.is_none_or(|before| before.phase() == Phase::Lobby) {
            self.load_lobby_facts(&mut change).await?;
            self.load_absences(&mut change).await?;
        }
        let when = (self.time.wall(), self.today(change.game.place));
        let Saved { id, rows, ended } = self.store.save(before, &change, answer_key, when).await?;
        change.game.id = id;
        log(&change.game, before.map_or(change.game.version(), Game::version));
        self.workers.note_change();
        if let Some(Ended { results, rung_changes }) = ended {
            (change.game.results, change.game.rung_changes) = (results, rung_changes);
            self.names.expect_careers(&change.game);
        }
        Ok(Committed { game: Arc::new(change.game), rows })
    }

    /// Tells a lobby, or a game that is starting, what only the store knows of its people.
    async fn load_lobby_facts(&self, change: &mut Change) -> Result<(), StoreError> {
        let users: Vec<_> = change.game.table().users().collect();
        let mut positions = Vec::new();
        for &user in users.iter().filter(|_| change.game.is_adaptive()) {
            positions.push(self.store.ladder_position(user).await?);
        }
        change.adapt_to(&positions);
        let is_lobby = change.game.phase() == Phase::Lobby;
        change.note_newcomer(is_lobby && self.store.has_newcomer(&users).await?);
        Ok(())
    }

    /// Treats a game that cannot be read as none, and stops the bot from trying it by itself.
    pub async fn quarantine_if_corrupt(
        &self,
        found: Result<Option<Game>, StoreError>,
        for_good: bool,
    ) -> Result<Option<Game>, StoreError> {
        let Err(error @ StoreError::Unreadable(id, _)) = &found else { return found };
        tracing::error!(%error, "a game is set aside");
        self.store.quarantine(*id, for_good).await.map(|()| None)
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
