//! The computers' turns. They think outside the channel's queue, and hand in ordinary moves with the
//! version that they thought about.

use std::sync::Arc;

use super::{Failure, Outgoing, Service, Target, Which};
use crate::engine;
use crate::game::{Action, Actor, Denial, Game, Place, Rung};
use crate::rules::Move;

impl Service {
    /// Lets the computers move until a person is on turn.
    pub async fn play_computers(&self, place: Place) -> Result<Vec<Outgoing>, Failure> {
        let _thinking = self.thinking.wait(place.channel).await;
        let latest = self.store.game(place.channel, Which::Latest).await;
        let Some(mut game) = self.or_shelve(latest, false).await?.map(Arc::new) else {
            return Ok(Vec::new());
        };
        let mut outgoing = Vec::new();
        while let Some(rung) = game.computer_on_turn() {
            let is_long = rung.is_slow() || game.people_playing().is_empty();
            let workers = if is_long { self.workers.long() } else { &self.workers.short };
            let (target, seen) =
                (Target { game: Some(game.id), ..Target::at(place) }, game.version());
            let moves = workers.run_later(move || think(&game)).await?.ok_or(Failure::Broken)?;
            game =
                match self.act(target, &Actor::Bot, Action::ComputerMoves(moves), Some(seen)).await
                {
                    Ok(committed) => {
                        outgoing.extend(committed.outgoing);
                        committed.game
                    }
                    Err(Failure::Denied(Denial::Outdated, Some(present))) => present.into(),
                    Err(failure) => return Err(failure),
                };
        }
        Ok(outgoing)
    }

    /// The move that the strongest computer would make for the player on turn.
    pub async fn hint(&self, game: &Game) -> Result<Move, Failure> {
        let game = game.clone();
        self.workers.long().run(move || engine::hint(game.history()?)).await?.ok_or(Failure::Broken)
    }
}

/// The computers' next moves. A slow one comes by itself, so that other channels get their turn.
pub fn think(game: &Game) -> Option<Vec<Move>> {
    let (mut game, mut moves) = (game.clone(), Vec::new());
    while let Some(rung) = game.computer_on_turn() {
        let chosen = choose(&game, rung)?;
        moves.push(chosen.clone());
        if rung.is_slow() {
            break;
        }
        let now = game.table().active_at;
        game = game.act(&Actor::Bot, Action::ComputerMoves(vec![chosen]), None, now).ok()?.game;
    }
    Some(moves)
}

fn choose(game: &Game, rung: Rung) -> Option<Move> {
    // Tests of what happens in mid-thought cannot count on a slow machine.
    #[cfg(feature = "internals")]
    if std::env::var_os("TEST_THINKS_SLOWLY").is_some() {
        std::thread::sleep(std::time::Duration::from_secs(1));
    }
    let seed =
        (game.table().opened_at.0 << 20 ^ game.id.0 << 10) as u64 ^ u64::from(game.version().0);
    engine::choose(game.history()?, rung, seed, None)
}
