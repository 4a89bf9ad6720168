//! Removing a person from a game.

use super::skill::Skill;
use super::{Denial, Game, Phase, UserId};

impl Game {
    /// Leaves the lobby or gives up, if the person is still taking part, and removes the id and the
    /// name. The seat, its moves and its place remain.
    pub(super) fn forget(&mut self, user: UserId, skill: Option<Skill>) -> Result<(), Denial> {
        let is_yet_to_be_rated = self.phase == Phase::Playing;
        self.table.opener.take_if(|opener| *opener == user);
        match self.phase {
            Phase::Lobby if self.table.player(user).is_some() => self.leave(user, user)?,
            _ if self.seat_of(user).is_ok() => self.resign(user)?,
            _ => {}
        }
        if let Some(player) = self.table.player_mut(user) {
            player.set_owner(None);
            player.skill = skill.filter(|_| is_yet_to_be_rated);
        }
        Ok(())
    }
}
