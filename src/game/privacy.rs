//! Removing a person from a game.

use super::{Denial, Game, Phase, UserId};

impl Game {
    /// Leaves the lobby or gives up, if the person is still taking part.
    pub fn withdraw(&mut self, user: UserId) -> Result<(), Denial> {
        match self.phase {
            Phase::Lobby if self.table.player(user).is_some() => self.leave(user, user).map(drop),
            _ if self.seat_of(user).is_ok() => self.resign(user),
            _ => Ok(()),
        }
    }

    /// Removes the person's id and name. The seat, its moves and its place remain.
    pub fn anonymise(&mut self, user: UserId) {
        for player in self.table.players.iter_mut().filter(|player| player.user == Some(user)) {
            (player.user, player.name) = (None, None);
        }
        self.table.opener.take_if(|opener| *opener == user);
    }
}
