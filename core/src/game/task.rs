//! What the bot has to do in a game by itself, beside watching its clock.

use serde::{Deserialize, Serialize};

use super::{Awaited, Game, Phase, PlaceState};

/// It is stored with the game, so these names stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    ComputerMove,
    /// Giving the game the channel that it waits for.
    Admission,
    /// Handing its result to its tournament.
    Counting,
    /// Deleting a lobby that has closed.
    Discarding,
}

impl Game {
    /// For a game that is over, this is the task that its end gave rise to.
    pub fn task(&self) -> Option<Task> {
        match self.phase {
            Phase::Closed => Some(Task::Discarding),
            Phase::Finished | Phase::CalledOff if self.is_in_tournament() => Some(Task::Counting),
            Phase::Finished | Phase::CalledOff => None,
            _ if self.location.state == PlaceState::Waiting(Awaited::Channel) => {
                Some(Task::Admission)
            }
            _ if self.has_place() && self.computer_on_turn().is_some() => Some(Task::ComputerMove),
            Phase::Lobby | Phase::Playing => None,
        }
    }
}
