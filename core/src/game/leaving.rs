//! Leaving a game that has begun: giving up, being dropped and being forgotten.
//!
//! Whoever leaves hands their colours to a partner. Only a side's last person gives it up.

use super::{CareerId, Denial, Entry, Event, Game, Logged, Notice, Phase, Player, UserId};
use crate::rules::Point;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Exit {
    Chosen,
    /// For being late.
    Dropped,
}

impl Game {
    /// The participants in a person's party whose sides are still on their way, and who have not left them.
    pub fn party_in_play(&self, user: UserId) -> Vec<Point> {
        let is_on_the_way =
            |&own: &Point| self.live_race().is_ok_and(|race| race.is_on_the_way(own));
        let stayers = self.table.party(user).filter(|player| player.heir.is_none());
        stayers.filter_map(|player| player.point).filter(is_on_the_way).collect()
    }

    /// The partner who would take over from a participant. One who is there comes before one for
    /// whom a computer plays, and a person before a guest.
    pub fn heir_of(&self, own: Point) -> Option<Point> {
        let partners = self.race()?.side_of(own).filter_map(|colour| self.table.holder(colour));
        let people = partners.filter(|it| it.point != Some(own) && it.owner().is_some());
        people.min_by_key(|it| (it.is_played_by_computer(), it.is_guest()))?.point
    }

    /// The participant that a person gives up for: the one with the colour `whom`, or else the
    /// first of their party who can.
    pub fn resigner(&self, user: UserId, whom: Option<Point>) -> Result<Point, Denial> {
        if let Err(denial) = self.seat_of(user)
            && denial != Denial::NoLongerPlaying
        {
            return Err(denial);
        }
        let is_meant =
            |&own: &Point| whom.is_none_or(|it| it == own) && self.table.person_at(own).is_some();
        self.party_in_play(user).into_iter().find(is_meant).ok_or(Denial::NoLongerPlaying)
    }

    pub(super) fn resign(&mut self, user: UserId, whom: Option<Point>) -> Result<(), Denial> {
        self.exit(self.resigner(user, whom)?, Exit::Chosen)
    }

    fn exit(&mut self, seat: Point, how: Exit) -> Result<(), Denial> {
        let race = self.live_race()?;
        let playing =
            [seat].into_iter().chain(race.side_of(seat)).find(|&it| race.position().is_playing(it));
        let colour = playing.ok_or(Denial::NoLongerPlaying)?;
        self.record(match (self.heir_of(seat), how) {
            (Some(heir), Exit::Chosen) => Event::Leave { seat, heir },
            (Some(heir), Exit::Dropped) => Event::DropTo { seat, heir },
            (None, Exit::Chosen) => Event::Played(Entry::Resign(colour)),
            (None, Exit::Dropped) => Event::Drop(colour),
        })
    }

    /// The person leaves, and their guests with them. What a computer plays for them stays with
    /// it, unless a partner can take over.
    pub(super) fn exit_with_guests(&mut self, user: UserId, how: Exit) -> Result<(), Denial> {
        let can_leave = |game: &Self, own| {
            game.table
                .person_at(own)
                .or(game.heir_of(own).and_then(|heir| game.table.at(heir)?.owner()))
                .is_some()
        };
        while let Some(own) =
            self.party_in_play(user).into_iter().rfind(|&own| can_leave(self, own))
        {
            self.exit(own, how)?;
        }
        Ok(())
    }

    /// Whoever is still on the way is rated neither up nor down, and nobody against them.
    pub(super) fn expel(&mut self, user: UserId) -> Result<Option<Notice>, Denial> {
        if self.phase == Phase::Lobby && self.table.player(user).is_some() {
            self.leave(user, user)?;
            return Ok(Some(Notice::Lobby { change: None }));
        }
        if !self.party_in_play(user).is_empty() {
            self.table.party_mut(user).for_each(|player| player.is_removed = true);
            self.exit_with_guests(user, Exit::Dropped)?;
        }
        Ok(None)
    }

    /// Leaves the lobby or the game, if the person is still taking part, and removes the id and the
    /// names. The seats, their moves and their places remain.
    pub(super) fn forget(&mut self, user: UserId, career: Option<CareerId>) -> Result<(), Denial> {
        let is_yet_to_be_rated = self.phase == Phase::Playing;
        self.table.opener.take_if(|opener| *opener == user);
        match self.phase {
            Phase::Lobby if self.table.player(user).is_some() => self.leave(user, user)?,
            _ => self.exit_with_guests(user, Exit::Chosen)?,
        }
        if let Some(player) = self.table.player_mut(user) {
            player.career = career.filter(|_| is_yet_to_be_rated);
        }
        self.table.party_mut(user).for_each(|player| player.set_owner(None));
        self.table.pauses.retain(|it| it.0 != user);
        Ok(())
    }

    /// The participant who had a colour when `line`, which is one of this game's, happened.
    pub fn holder_at(&self, colour: Point, line: &Logged) -> Option<&Player> {
        let earlier = self.log.iter().take_while(|it| !std::ptr::eq(*it, line));
        let own = earlier.fold(self.table.at(colour)?.point?, |own, it| match it.event {
            Event::Leave { seat, heir } | Event::DropTo { seat, heir } if seat == own => heir,
            _ => own,
        });
        self.table.at(own)
    }

    /// The index in the log of the event by which a participant left.
    pub(super) fn left_at(&self, player: &Player) -> Option<usize> {
        let (own, sides) = (player.point?, self.race()?.sides());
        self.log.iter().position(|line| match line.event {
            Event::Leave { seat, .. } | Event::DropTo { seat, .. } => seat == own,
            Event::Played(Entry::Resign(seat)) | Event::Drop(seat) => sides.are_together(seat, own),
            _ => false,
        })
    }

    /// Whether the colour's side was removed for being late, and did not give up itself.
    pub fn was_dropped(&self, colour: Point) -> bool {
        let side = self.race().into_iter().flat_map(|race| race.side_of(colour));
        side.map(Event::Drop).any(|event| self.log.iter().any(|line| line.event == event))
    }
}
