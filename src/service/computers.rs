//! The computers' turns, and hints. Both think outside the channel's queue, and a computer
//! hands in ordinary moves, unless the game or a plan has changed meanwhile.

use kinaschack_core::engine;
use kinaschack_core::game::{Action, Actor, Game, Place};
use kinaschack_core::rules::Move;

use super::{Committed, Failure, Service, Target};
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
            let thought_about = game.clone();
            let mut moves = Vec::new();
            while let Some(rung) = game.computer_on_turn() {
                let is_long = rung.is_slow() || game.people_playing().is_empty();
                let workers = if is_long { self.workers.long() } else { &self.workers.short };
                let (more, after) = workers
                    .run_later(move || engine::computer_moves(game))
                    .await?
                    .ok_or(Failure::Broken)?;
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
