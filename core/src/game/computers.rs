//! Computers at the table, and their help to people.

use std::collections::HashSet;

use super::{Denial, Entry, Event, Game, History, Limited, Notice, Occupant, Player, Rung, UserId};
use crate::rules::{Move, Point, Race};

/// How often a person may take their seat back in one game. Each time is a message.
const MOST_RETURNS: usize = 10;
/// Games that have nothing to do with each other may share so many rounds.
const OPENING_ROUNDS: usize = 6;

impl Game {
    /// The rung to think at, if a computer is on turn. With no person left to play against,
    /// the order is played out briskly.
    pub fn computer_on_turn(&self) -> Option<Rung> {
        self.table.holder(self.turn()?).filter(|player| player.is_played_by_computer())?;
        let limit = if self.people_playing().is_empty() { Rung::HARD } else { Rung::TOP };
        Some(self.rung().min(limit))
    }

    /// The colours that their people could take back from a computer.
    pub fn reclaimable(&self) -> impl Iterator<Item = Point> {
        let playing = self.live_race().into_iter().flat_map(|race| race.playing());
        let occupant = |seat| self.table.holder(seat).map(|player| &player.occupant);
        playing.filter(move |&seat| matches!(occupant(seat), Some(Occupant::Substitute(Some(_)))))
    }

    /// Whether a hint would put this person last in the rating.
    pub fn hint_costs_rating(&self, user: UserId) -> bool {
        self.can_be_rated() && self.table.player(user).is_some_and(|it| it.helped.is_none())
    }

    /// Whether the computer's opinion of `other` would be a hint here: it has passed through one of
    /// this game's positions since the opening, or ends in the present one.
    pub fn is_continued_by(&self, other: &History) -> bool {
        let Some(own) = self.history() else { return false };
        let pieces = |race: &Race| Point::ALL.map(|seat| race.position().pieces(seat));
        let positions = |history: &History| {
            let earlier = history.replay().map(|(before, _)| pieces(&before));
            Vec::from_iter(earlier.chain([pieces(history.race())]))
        };
        let opening = OPENING_ROUNDS * own.race().seats().len();
        let since_opening: HashSet<_> = positions(own).into_iter().skip(opening).collect();
        pieces(other.race()) == pieces(own.race())
            || positions(other).iter().any(|position| since_opening.contains(position))
    }

    /// Whether a hint would keep a win from raising this person's rung, which nothing has done yet.
    pub fn hint_costs_rung(&self, user: UserId) -> bool {
        self.moves_rungs()
            && self.is_solo()
            && self.table.player(user).is_some_and(Player::is_unaided)
    }

    /// For each move that stands: whether a person made it.
    pub fn moves_by_people(&self) -> Vec<bool> {
        // By colour: who has it, and whether a computer plays for the participant whose own it is.
        let mut holders =
            Point::ALL.map(|seat| self.table.at(seat).and_then(|it| it.point).unwrap_or(seat));
        let mut is_computer =
            Point::ALL.map(|seat| self.table.computers().any(|it| it.point == Some(seat)));
        let mut moves: Vec<(Point, bool)> = Vec::new();
        for line in &self.log {
            match &line.event {
                Event::Played(Entry::Move(played)) => {
                    moves.push((played.seat(), !is_computer[holders[played.seat()]]))
                }
                Event::Leave { seat, heir } | Event::DropTo { seat, heir } => {
                    holders = holders.map(|holder| if holder == *seat { *heir } else { holder });
                }
                Event::TakeBack(seat) => {
                    moves.truncate(moves.iter().rposition(|it| it.0 == *seat).unwrap_or(0))
                }
                Event::Replace(seat) => is_computer[*seat] = true,
                Event::Reclaim(seat) => is_computer[*seat] = false,
                _ => {}
            }
        }
        moves.into_iter().map(|(_, by_a_person)| by_a_person).collect()
    }

    /// Whether one person makes every move that no computer makes.
    pub fn is_solo(&self) -> bool {
        self.table.users().count() == 1
    }

    /// Whether a person's side has reached the goal before every computer on another.
    pub fn has_beaten_computers(&self, user: UserId) -> bool {
        let stayer =
            self.table.player(user).filter(|it| it.person().is_some() && it.heir.is_none());
        let (Some(race), Some(own)) = (self.race(), stayer.and_then(|it| it.point)) else {
            return false;
        };
        let rivals = self.table.computers().filter_map(|it| it.point);
        let rivals: Vec<Point> = rivals.filter(|&it| !race.sides().are_together(it, own)).collect();
        let mut ahead = race.finishers().iter().take_while(|seat| !rivals.contains(seat));
        !rivals.is_empty() && ahead.any(|&seat| seat == own)
    }

    /// Anybody at the table may add a computer.
    pub(super) fn add_computer(&mut self, by: UserId) -> Result<(), Denial> {
        self.check_lobby()?;
        self.table.player(by).ok_or(Denial::NotSeated)?;
        self.seat([&self.table.players[..], &[Player::new(Occupant::Computer, None)]].concat())
    }

    pub(super) fn remove_computer(&mut self, by: UserId) -> Result<(), Denial> {
        self.check_lobby()?;
        self.table.player(by).ok_or(Denial::NotSeated)?;
        let last = self.table.players.iter().rposition(Player::is_played_by_computer);
        self.table.players.remove(last.ok_or(Denial::NoComputer)?);
        // The seat is free, so the table is no longer only for those who were invited.
        (self.table.by_invitation, self.table.awaits_start) = (false, false);
        Ok(())
    }

    /// A computer takes the place of the person, and of their guests.
    pub(super) fn hand_over(&mut self, user: UserId) -> Result<(), Denial> {
        self.seat_of(user)?;
        self.party_in_play(user).into_iter().try_for_each(|own| self.record(Event::Replace(own)))
    }

    pub(super) fn reclaim(&mut self, user: UserId) -> Result<(), Denial> {
        match self.seat_of(user) {
            Err(Denial::Replaced(_)) => self.party_in_play(user).into_iter().try_for_each(|own| {
                self.check_limit(|it| *it == Event::Reclaim(own), Limited::Returns, MOST_RETURNS)?;
                self.record(Event::Reclaim(own))
            }),
            other => other.and(Err(Denial::NotReplaced)),
        }
    }

    /// Planned moves may come between them. Those that come after the record is full are left out.
    pub(super) fn play_for_computers(&mut self, moves: Vec<Move>) -> Result<(), Denial> {
        for chosen in moves {
            self.computer_on_turn().ok_or(Denial::NoComputer)?;
            if self.history().is_some_and(|history| !history.fills_a_record()) {
                let checked = self.live_race()?.move_between(chosen.from(), chosen.to())?;
                self.record(Event::Played(Entry::Move(checked)))?;
                self.follow_plans()?;
            }
        }
        Ok(())
    }

    pub(super) fn take_hint(&mut self, user: UserId) -> Result<Option<Notice>, Denial> {
        let seat = self.seat_on_turn(user).and(self.voter(user))?;
        self.table.note_help(seat);
        Ok((!self.is_solo()).then_some(Notice::HintTaken(seat)))
    }
}
