//! Questions to the table, and their votes. Each question is one message, which is told when it is settled.

use super::{
    Action, Cause, Denial, Entry, Event, Game, Limited, Notice, Phase, Question, Settlement, Time,
    UserId, Verdict,
};
use crate::rules::Point;

/// After this many a player opens no new question, since each is a message. A vote that decides still counts.
const MOST_FAILED_END_VOTES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub votes: usize,
    pub needed: usize,
}

impl Tally {
    pub fn is_carried(self) -> bool {
        self.votes >= self.needed
    }
}

impl Game {
    /// The own colour of somebody who plays or has finished.
    pub(super) fn voter(&self, user: UserId) -> Result<Point, Denial> {
        self.live_race()?;
        let own =
            self.table.player(user).and_then(|player| player.point).ok_or(Denial::NotSeated)?;
        if self.people_finished().contains(&own) {
            Ok(own)
        } else {
            self.seat_of(user).and(Ok(own))
        }
    }

    /// The person on turn, by their own colour.
    pub(super) fn voter_on_turn(&self) -> Option<Point> {
        self.table.voter_at(self.turn()?)
    }

    /// A vote is carried by `quorum` of those who still play, so that finishers who have left hold
    /// up nothing, or by most of all the people. `absent` is not counted.
    pub(super) fn tally(
        &self,
        absent: Option<Point>,
        has_voted: impl Fn(Point) -> bool,
        quorum: impl Fn(usize) -> usize,
    ) -> Tally {
        let count = |mut seats: Vec<Point>| {
            seats.retain(|&seat| Some(seat) != absent);
            (seats.len(), seats.into_iter().filter(|&seat| has_voted(seat)).count())
        };
        let (players, by_players) = count(self.people_playing());
        let (finishers, by_finishers) = count(self.people_finished());
        let votes = by_players + by_finishers;
        let of_players = quorum(players).max(1) + by_finishers;
        let of_all = (players + finishers) / 2 + 1;
        Tally { votes, needed: if finishers == 0 { of_players } else { of_players.min(of_all) } }
    }

    /// Before anybody has finished it takes everybody, and afterwards half. An overdue player who
    /// votes is evidently there, and is counted.
    pub fn end_tally(&self) -> Tally {
        let absent = self.overdue().and(self.voter_on_turn()).filter(|&it| !self.wants_to_end(it));
        let quorum = |all: usize| if self.has_finisher() { all.div_ceil(2) } else { all };
        self.tally(absent, |seat| self.wants_to_end(seat), quorum)
    }

    pub fn has_finisher(&self) -> bool {
        self.race().is_some_and(|race| !race.finishers().is_empty())
    }

    /// A moderator who is not at the table needs no vote. They can only call the game off, and so award nothing.
    pub(super) fn vote_to_end(
        &mut self,
        user: UserId,
        is_moderator: bool,
        now: Time,
    ) -> Result<Option<Notice>, Denial> {
        let has_power = is_moderator && self.table.player(user).is_none();
        if self.phase == Phase::Lobby {
            if !(has_power || self.table.is_host(user)) {
                return Err(Denial::HostOnly);
            }
            self.phase = Phase::Closed;
            return Ok(None);
        }
        if has_power {
            self.live_race()?;
            let notice = Notice::caused(self.version(), Cause::Moderator);
            return self.record(Event::CallOff).map(|()| Some(notice));
        }
        let seat = self.voter(user)?;
        if self.must_resign_to_end(user) {
            return Err(Denial::NotForYou);
        }
        let opens_question = self.end_voters().is_empty();
        self.set_end_vote(seat, Some(self.moves_made()));
        let decides = self.is_past(self.last_call(), now) && Some(seat) != self.voter_on_turn();
        match self.turn().filter(|_| decides) {
            _ if self.end_tally().is_carried() => {}
            None if opens_question && self.has_used_up_end_votes(seat) => {
                return Err(Denial::TooMany(Limited::EndVotes, MOST_FAILED_END_VOTES));
            }
            None => return Ok(Some(Notice::EndVote(seat))),
            // A partner's absence must not cost the game.
            Some(late) if self.has_a_partner_who_stays(late, user) => {
                self.set_end_vote(seat, None);
                return self.punish(late, Verdict::Drop).map(Some);
            }
            Some(_) => {}
        }
        self.end_early().map(|()| None)
    }

    /// Somebody who plays computers alone has nobody to agree with, and would only dodge the loss.
    pub fn must_resign_to_end(&self, user: UserId) -> bool {
        self.table.people().count() == 1 && !self.has_company() && self.seat_of(user).is_ok()
    }

    fn has_used_up_end_votes(&self, seat: Point) -> bool {
        self.table.at(seat).is_some_and(|it| it.failed_end_votes >= MOST_FAILED_END_VOTES)
    }

    /// Whether somebody else than the late person and `voter` plays for the late colour's side.
    fn has_a_partner_who_stays(&self, late: Point, voter: UserId) -> bool {
        let user_at = |colour| Some(self.table.person_at(colour)?.id);
        let mut side = self.race().into_iter().flat_map(|race| race.side_of(late));
        side.any(|colour| ![None, user_at(late), Some(voter)].contains(&user_at(colour)))
    }

    /// Ends the game, with a result if somebody has finished, and otherwise without.
    pub(super) fn end_early(&mut self) -> Result<(), Denial> {
        self.live_race()?;
        self.record(if self.has_finisher() { Event::Played(Entry::Stop) } else { Event::CallOff })
    }

    /// Where it takes everybody, one no settles the vote.
    pub(super) fn play_on(&mut self, user: UserId) -> Result<Option<Notice>, Denial> {
        let seat = self.voter(user)?;
        let had_voted = self.wants_to_end(seat);
        let withdrawn = if self.has_finisher() { vec![seat] } else { self.end_voters() };
        for seat in withdrawn {
            if self.wants_to_end(seat)
                && let Some(player) = self.table.at_mut(seat)
            {
                player.failed_end_votes += 1;
            }
            self.set_end_vote(seat, None);
        }
        Ok((had_voted && !self.end_voters().is_empty()).then_some(Notice::EndVoteWithdrawn(seat)))
    }

    pub fn end_voters(&self) -> Vec<Point> {
        let people = [self.people_playing(), self.people_finished()].concat();
        people.into_iter().filter(|&seat| self.wants_to_end(seat)).collect()
    }

    /// A vote lapses after a round.
    pub fn wants_to_end(&self, seat: Point) -> bool {
        let moves = |seat: Point| {
            1 + usize::from(self.history().is_some_and(|it| it.setup().head_starts[seat].is_some()))
        };
        let round: usize = self.race().into_iter().flat_map(|race| race.playing()).map(moves).sum();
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

    /// The seat that the question is about, while it is open: the first who wants to end the game,
    /// the late player, or the one who asks to take a move back.
    pub fn open_question(&self, question: Question) -> Option<Point> {
        self.live_race().ok()?;
        match question {
            Question::End => self.end_voters().first().copied(),
            Question::Verdict => self.overdue().filter(|_| !self.waiting().is_empty()),
            Question::TakeBack => self.table.take_back.as_ref().map(|request| request.by),
        }
    }

    /// A notice for each question that `action` has closed. `by` is the actor's seat.
    pub(super) fn settled_since(
        &self,
        before: &Self,
        action: &Action,
        by: Option<Point>,
    ) -> Vec<Notice> {
        let settled = |question| {
            let (about, now) = (before.open_question(question)?, self.open_question(question));
            if now == Some(about) || (question == Question::End && now.is_some()) {
                return None;
            }
            let outcome = match (question, action, by) {
                (Question::End, Action::PlayOn, Some(seat))
                | (Question::Verdict, Action::Wait, Some(seat))
                | (Question::TakeBack, Action::AnswerTakeBack(_, false), Some(seat)) => {
                    Settlement::RefusedBy(seat)
                }
                (Question::End, Action::VoteToEnd, _)
                | (Question::Verdict, Action::Judge(_) | Action::CheckClock, _)
                | (Question::TakeBack, Action::AnswerTakeBack(..), _) => Settlement::Carried,
                (Question::TakeBack, Action::AskTakeBack, _)
                    if by == before.table.voter_at(about) =>
                {
                    Settlement::Carried
                }
                _ => Settlement::Lapsed,
            };
            Some(Notice::Settled { question, about, outcome })
        };
        [Question::End, Question::Verdict, Question::TakeBack]
            .into_iter()
            .filter_map(settled)
            .collect()
    }
}
