//! Ending a game early.

use super::{Denial, Entry, Event, Game, Phase, UserId};
use crate::rules::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub votes: usize,
    pub needed: usize,
}

impl Game {
    /// Votes to end the game, or closes the lobby. Returns the tally if more votes are needed.
    pub fn vote_to_end(&mut self, user: UserId, moderator: bool) -> Result<Option<Tally>, Denial> {
        if self.phase == Phase::Lobby {
            if !(moderator || self.table.is_host(user)) {
                return Err(Denial::HostOnly);
            }
            self.phase = Phase::Closed;
            return Ok(None);
        }
        let has_finisher = !self.live_race()?.finishers().is_empty();
        match self.seat_of(user) {
            Ok(seat) => {
                self.set_end_vote(seat, Some(self.moves_made()));
                let people = self.people_playing();
                let votes = people.iter().filter(|&&seat| self.wants_to_end(seat)).count();
                let needed = if has_finisher { people.len().div_ceil(2) } else { people.len() };
                if votes < needed {
                    return Ok(Some(Tally { votes, needed }));
                }
            }
            Err(_) if moderator => {}
            Err(denial) => return Err(denial),
        }
        self.end_early().map(|()| None)
    }

    /// With a result if somebody has finished, and otherwise without.
    pub(super) fn end_early(&mut self) -> Result<(), Denial> {
        let has_finisher = !self.live_race()?.finishers().is_empty();
        self.record(if has_finisher { Event::Played(Entry::Stop) } else { Event::CallOff })
    }

    /// Takes back a vote to end the game. Returns whether there was one.
    pub fn play_on(&mut self, user: UserId) -> Result<bool, Denial> {
        let seat = self.seat_of(user)?;
        let had_voted = self.wants_to_end(seat);
        self.set_end_vote(seat, None);
        Ok(had_voted)
    }

    /// A vote lapses after a round.
    fn wants_to_end(&self, seat: Point) -> bool {
        let round = self.race().map_or(0, |race| race.playing().count());
        let vote = self.table.at(seat).and_then(|player| player.end_vote);
        vote.is_some_and(|cast| (cast..cast + round).contains(&self.moves_made()))
    }

    fn set_end_vote(&mut self, seat: Point, vote: Option<usize>) {
        if let Some(player) = self.table.at_mut(seat) {
            player.end_vote = vote;
        }
    }

    /// Every move that the log holds.
    fn moves_made(&self) -> usize {
        self.log.iter().filter(|line| matches!(line.event, Event::Played(Entry::Move(_)))).count()
    }
}
