//! The computers' turns. They think outside the channel's queue, and hand in ordinary moves with the
//! version that they thought about.

use super::{Changed, Failure, Service, Which};
use crate::engine;
use crate::game::{ChannelId, Game, Level, Time};
use crate::rules::Move;

impl Service {
    /// Lets the computers move until a person is on turn. `None` if they made no move.
    pub async fn play_computers(
        &self,
        channel: ChannelId,
        clock: impl Fn() -> Time,
    ) -> Result<Option<Changed>, Failure> {
        let mut since = None;
        let _thinking = self.thinking.wait(channel).await;
        let Some(mut game) = self.store.game(channel, Which::Latest).await? else {
            return Ok(None);
        };
        while let Some(level) = game.computer_on_turn() {
            let is_long = level == Level::Master || game.people_playing().is_empty();
            let (workers, copy) =
                (if is_long { self.workers.long() } else { &self.workers.short }, game.clone());
            let moves = workers.run(move || think(copy)).await?.ok_or(Failure::Broken)?;

            let _turn = self.queues.wait(channel).await;
            let (present, seen) =
                (self.find(channel, Which::Exactly(game.id)).await?, game.version());
            if present.version() != seen {
                // Whoever changed the game has told of it, and what came before stays untold.
                (game, since) = (present, None);
                continue;
            }
            let play = |game: &mut Game, _| {
                moves.into_iter().try_for_each(|it| game.play_for_computer(it))
            };

            game = self.apply_for_player(present, clock(), play).await?.0.game;
            since = since.or(Some(seen));
        }
        Ok(since.map(|since| Changed { game, since }))
    }

    /// The move that the strongest computer would make for the player on turn.
    pub async fn hint(&self, game: &Game) -> Result<Move, Failure> {
        let game = game.clone();
        self.workers.long().run(move || choose(&game, Level::Master)).await?.ok_or(Failure::Broken)
    }
}

/// The computers' next moves. A slow one comes by itself, so that other channels get their turn.
pub fn think(mut game: Game) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    while let Some(level) = game.computer_on_turn() {
        let chosen = choose(&game, level)?;
        moves.push(chosen.clone());
        game.play_for_computer(chosen).ok()?;
        if level == Level::Master {
            break;
        }
    }
    Some(moves)
}

fn choose(game: &Game, level: Level) -> Option<Move> {
    let seed =
        (game.table().opened_at.0 << 20 ^ game.id.0 << 10) as u64 ^ u64::from(game.version().0);
    engine::choose(game.history()?, level, seed, None)
}
