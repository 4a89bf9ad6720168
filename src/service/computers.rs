//! The computers' turns, and hints. Both think outside the channel's queue, and a computer
//! hands in ordinary moves, unless the game or a plan has changed meanwhile.

use super::{Committed, Failure, Service, Target};
use crate::engine;
use crate::game::{Action, Actor, Game, Place};
use crate::rules::Move;
use crate::store::Which;

impl Service {
    /// Lets the computers move until a person is on turn. `None` if none was on turn. Their moves
    /// share one commit, and so one message.
    pub async fn play_computers(&self, place: Place) -> Result<Option<Committed>, Failure> {
        let _thinking = self.thinking.wait(place.channel).await;
        loop {
            let latest = self.store.game(place.channel, Which::Latest).await;
            let latest = self.quarantine_if_corrupt(latest, false).await?;
            let Some(mut game) = latest.filter(|game| game.computer_on_turn().is_some()) else {
                return Ok(None);
            };
            let (thought_about, mut moves) = (game.clone(), Vec::new());
            while let Some(rung) = game.computer_on_turn() {
                let is_long = rung.is_slow() || game.people_playing().is_empty();
                let workers = if is_long { self.workers.long() } else { &self.workers.short };
                let (more, after) =
                    workers.run_later(move || think(game)).await?.ok_or(Failure::Broken)?;
                moves.extend(more);
                game = after;
            }
            let _turn = self.queues.wait(place.channel).await;
            let game = self.present(Target::at(place)).await?;
            if (game.id, game.version()) == (thought_about.id, thought_about.version())
                && game.has_plans_of(&thought_about)
            {
                return self
                    .apply(&game, &Actor::Bot, Action::ComputerMoves(moves), None, None)
                    .await
                    .map(Some);
            }
        }
    }

    /// The move that the strongest computer would make for the player on turn.
    pub async fn hint(&self, game: &Game) -> Result<Move, Failure> {
        let game = game.clone();
        self.workers.long().run(move || engine::hint(game.history()?)).await?.ok_or(Failure::Broken)
    }
}

/// The computers' next moves, and the game after them. A slow move comes by itself, so that other
/// channels get their turn.
pub fn think(mut game: Game) -> Option<(Vec<Move>, Game)> {
    let mut moves = Vec::new();
    while let Some(rung) = game.computer_on_turn().filter(|it| moves.is_empty() || !it.is_slow()) {
        let seed =
            (game.table().opened_at.0 << 20 ^ game.id.0 << 10) as u64 ^ u64::from(game.version().0);
        let chosen = engine::choose(game.history()?, rung, seed, None)?;
        moves.push(chosen.clone());
        let now = game.table().active_at;
        game = game.act(&Actor::Bot, Action::ComputerMoves(vec![chosen]), None, now).ok()?.game;
    }
    Some((moves, game))
}
