//! What the others may do when a player's time is up.

use super::{Cause, Denial, Event, Game, Notice, Tally, Time, Timer, UserId, Verdict};
use crate::rules::Point;

impl Game {
    /// The people who are kept waiting: the others who play, and those who have finished.
    pub fn waiting(&self) -> Vec<Point> {
        let mut others = [self.people_playing(), self.people_finished()].concat();
        others.retain(|&seat| Some(seat) != self.turn());
        others
    }

    pub fn verdict_voters(&self) -> impl Iterator<Item = Point> {
        self.table.timer.votes.iter().map(|&(voter, _)| voter)
    }

    /// Whether the seat was removed for being late, and did not give up itself.
    pub fn was_dropped(&self, seat: Point) -> bool {
        self.log.iter().any(|line| line.event == Event::Drop(seat))
    }

    /// The votes to wait no longer.
    pub fn verdict_tally(&self) -> Tally {
        self.tally_of(|_| true)
    }

    fn tally_of(&self, counts: impl Fn(Verdict) -> bool) -> Tally {
        let votes = &self.table.timer.votes;
        let has_voted = |seat| votes.iter().any(|&(voter, it)| voter == seat && counts(it));
        self.tally(self.turn(), has_voted, |players| players / 2 + 1)
    }

    pub(super) fn wait(&mut self, user: UserId, now: Time) -> Result<Notice, Denial> {
        let seat = self.waiting_seat(user, now)?;
        self.table.timer = Timer::extended(now);
        Ok(Notice::MoreTime(seat))
    }

    pub(super) fn judge(
        &mut self,
        user: UserId,
        verdict: Verdict,
        now: Time,
    ) -> Result<Notice, Denial> {
        let seat = self.waiting_seat(user, now)?;
        self.table.timer.votes.retain(|(voter, _)| *voter != seat);
        self.table.timer.votes.push((seat, verdict));
        Ok(self.carry_out_verdict(now)?.unwrap_or(Notice::VerdictVote(seat)))
    }

    /// Does nothing while more votes are needed. Voters who are split get the milder verdict.
    pub(super) fn carry_out_verdict(&mut self, now: Time) -> Result<Option<Notice>, Denial> {
        let (late, waiting) = (self.turn().ok_or(Denial::Over)?, self.waiting());
        self.table.timer.votes.retain(|(voter, _)| waiting.contains(voter));
        let (all, harsh) = (self.verdict_tally(), self.tally_of(|it| it == Verdict::Drop));
        if !(all.is_carried() || (all.votes > 0 && now >= self.last_call())) {
            return Ok(None);
        }
        let notice = Notice::caused(self.version(), Cause::Judged(late));
        self.record(if harsh.is_carried() || harsh.votes == all.votes {
            Event::Drop(late)
        } else {
            Event::Replace(late)
        })?;
        Ok(Some(notice))
    }

    fn waiting_seat(&self, user: UserId, now: Time) -> Result<Point, Denial> {
        match self.voter(user)? {
            seat if Some(seat) == self.turn() => Err(Denial::NotForYou),
            _ if !self.is_past(self.deadline(), now) => Err(Denial::TimeNotUp),
            seat => Ok(seat),
        }
    }
}
