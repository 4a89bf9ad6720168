//! What time does to a game: the reminder, the deadline, what the others may then do, and when an
//! abandoned game gives way.

use super::clock::Alarm;
use super::leaving::Exit;
use super::{
    Cause, Closure, Denial, Entry, Event, Game, Logged, Notice, Phase, Table, Tally, Time, UserId,
    Verdict,
};
use crate::rules::Point;

const IDLE_LOBBY: i64 = Time::DAY;
const IDLE_GAME: i64 = 30 * Time::DAY;

/// In seconds from the start of a turn.
struct Periods {
    reminder: i64,
    deadline: i64,
    /// From here on, one vote decides.
    last_call: i64,
}

impl Table {
    fn periods(&self) -> Periods {
        match self.options.seconds_per_move() {
            Some(time) => Periods { reminder: time * 3 / 4, deadline: time, last_call: 2 * time },
            None => {
                Periods { reminder: Time::DAY, deadline: 3 * Time::DAY, last_call: 4 * Time::DAY }
            }
        }
    }

    /// The seconds that a player has for a move.
    pub(super) fn period(&self) -> i64 {
        self.periods().deadline
    }

    pub(super) fn deadline(&self, turn: Option<Point>) -> Time {
        self.turn_counts_from(turn) + self.period()
    }

    /// Whether the channel has been told that the time of the player on turn is up.
    pub fn is_time_up(&self) -> bool {
        self.clock.last_alarm == Some(Alarm::TimeUp)
    }

    /// Those who were invited get at least a move's time.
    pub(super) fn lobby_is_kept_until(&self) -> Time {
        let for_invited = self.invited().next().and(self.options.seconds_per_move());
        self.active_at + for_invited.unwrap_or(0).max(IDLE_LOBBY)
    }
}

impl Game {
    /// A new turn gets a new period. Votes, hints and alarms are not activity.
    pub(super) fn note_activity(&mut self, before: &Self, now: Time) {
        let events = self.since(before.version());
        let moved = (events.iter())
            .any(|line| matches!(line.event, Event::Played(Entry::Move(_)) | Event::TakeBack(_)));
        let has_new_mover =
            self.turn() != before.turn() || self.voter_on_turn() != before.voter_on_turn();
        let mover = |line: &Logged| match &line.event {
            Event::Played(Entry::Move(played)) => self.table.voter_at(played.seat()),
            _ => None,
        };
        let movers: Vec<Point> = events.iter().filter_map(mover).collect();
        // Only a change's first move is made by hand, and a planned one leaves no slip to undo.
        let by_hand = events.first().and_then(mover).filter(|own| !movers[1..].contains(own));
        let undone = match events {
            [Logged { event: Event::TakeBack(seat), .. }] => {
                before.table.voter_at(*seat).and_then(|own| before.table.at(own))
            }
            _ => None,
        };
        if !events.is_empty()
            || (self.phase == Phase::Lobby
                && (&self.table.players, self.table.options)
                    != (&before.table.players, before.table.options))
        {
            self.table.active_at = self.table.clock.read(now);
        }
        if moved || has_new_mover {
            self.table.clock.begin_turn(now);
        }
        if let Some(window) = undone.and_then(|player| player.undo_window.as_ref()) {
            self.table.clock.restore(window, now);
        }
        self.table.refused_take_backs.retain(|seat| !movers.contains(seat));
        if let Some(player) = by_hand.and_then(|own| self.table.at_mut(own)) {
            player.undo_window =
                Some(before.table.clock.undo_window(before.turn_counted_from(now), now));
        }
    }

    fn periods(&self) -> Periods {
        self.table.periods()
    }

    pub fn deadline(&self) -> Time {
        self.table.deadline(self.turn())
    }

    /// When one vote is enough, since the deadline is a whole period past.
    pub fn last_call(&self) -> Time {
        self.table.turn_counts_from(self.turn()) + self.periods().last_call
    }

    /// The colour on turn, if a person moves it.
    pub fn on_the_clock(&self) -> Option<Point> {
        self.turn().filter(|&seat| self.table.person_at(seat).is_some())
    }

    /// That colour, once the channel has been told that its time is up.
    pub fn overdue(&self) -> Option<Point> {
        self.on_the_clock().filter(|_| self.table.is_time_up())
    }

    pub(super) fn is_past(&self, time: Time, now: Time) -> bool {
        let can_move = !self.stop_reason().is_some_and(|reason| reason.bars_moves());
        self.on_the_clock().is_some() && can_move && self.table.clock.read(now) >= time
    }

    /// When a lobby stops waiting for those who were invited.
    pub fn lapses_at(&self) -> Option<Time> {
        self.table.invited().next().filter(|_| self.phase == Phase::Lobby)?;
        Some(self.table.lobby_is_kept_until())
    }

    /// When the clock next has something to say.
    pub fn next_alarm(&self) -> Option<Time> {
        self.call_at().into_iter().chain(self.deadline_alarm()).min()
    }

    pub(super) fn check_alarms(&mut self, now: Time) -> Result<Vec<Notice>, Denial> {
        let call = self.call_if_due(now);
        Ok(match self.check_clock(now)? {
            // It has a board and a ping of its own.
            Some(news) if news.is_news() => vec![news],
            alarm => call.into_iter().chain(alarm).collect(),
        })
    }

    fn deadline_alarm(&self) -> Option<Time> {
        if self.stop_reason().is_some() {
            return self.unreachable_at();
        }
        if self.on_the_clock().is_none() {
            return self.lapses_at();
        }
        let clock = &self.table.clock;
        match clock.last_alarm {
            None => Some(self.table.turn_counts_from(self.turn()) + self.periods().reminder),
            Some(Alarm::Reminder) => Some(self.deadline()),
            Some(Alarm::TimeUp) => {
                (self.is_in_tournament() || !clock.votes.is_empty()).then(|| self.last_call())
            }
        }
    }

    /// Each alarm goes off once. At the last call, a vote that has been cast decides.
    fn check_clock(&mut self, now: Time) -> Result<Option<Notice>, Denial> {
        if self.deadline_alarm().is_none_or(|due| now < due) {
            return Ok(None);
        }
        if self.stop_reason().is_some() {
            return self.end_with_place();
        }
        if self.phase == Phase::Lobby {
            return Ok(Some(self.close(Closure::Lapsed)));
        }
        if let Some(late) = self.overdue().filter(|_| self.is_in_tournament()) {
            let notice = Notice::caused(
                self.version(),
                Cause::Forfeited(self.voter_on_turn().unwrap_or(late)),
            );
            return self.record(Event::Drop(late)).map(|()| Some(notice));
        }
        if self.overdue().is_some() {
            return self.carry_out_verdict(now);
        }
        if now < self.deadline() {
            self.table.clock.last_alarm = Some(Alarm::Reminder);
            return Ok(Some(Notice::Reminder));
        }
        self.table.clock.last_alarm = Some(Alarm::TimeUp);
        Ok((!self.waiting().is_empty()).then_some(Notice::TimeUp))
    }

    pub(super) fn give_way(&mut self, now: Time) -> Result<Option<Notice>, Denial> {
        // Time that its player has been away is no idleness.
        let away = self.table.turn_counts_from(self.turn()) - self.table.clock.turn_began;
        let idle = self.table.clock.read(now) - self.table.active_at - away;
        let cause = match self.phase {
            Phase::Lobby if self.table.clock.read(now) >= self.table.lobby_is_kept_until() => {
                return Ok(Some(self.close(Closure::Idle)));
            }
            Phase::Playing if idle >= IDLE_GAME => Cause::Idle,
            Phase::Playing if self.is_past(self.deadline(), now) && self.waiting().is_empty() => {
                Cause::Abandoned
            }
            Phase::Lobby | Phase::Playing => return Err(Denial::ChannelTaken),
            _ => return Ok(None),
        };
        let notice = Notice::caused(self.version(), cause);
        self.table.is_resumable =
            self.table.people().count() == 1 && self.people_playing().len() == 1;
        self.end_early().map(|()| Some(notice))
    }

    fn close(&mut self, why: Closure) -> Notice {
        self.phase = Phase::Closed;
        Notice::Closed(why)
    }

    /// The people who are kept waiting: the others who play, and those who have finished.
    pub fn waiting(&self) -> Vec<Point> {
        let mut others = [self.people_playing(), self.people_finished()].concat();
        others.retain(|&own| Some(own) != self.voter_on_turn());
        others
    }

    pub fn verdict_voters(&self) -> impl Iterator<Item = Point> {
        self.table.clock.votes.iter().map(|&(voter, _)| voter)
    }

    /// The votes to wait no longer.
    pub fn verdict_tally(&self) -> Tally {
        self.tally_of(|_| true)
    }

    fn tally_of(&self, counts: impl Fn(Verdict) -> bool) -> Tally {
        let votes = &self.table.clock.votes;
        let has_voted = |seat| votes.iter().any(|&(voter, it)| voter == seat && counts(it));
        self.tally(self.voter_on_turn(), has_voted, |players| players / 2 + 1)
    }

    pub(super) fn wait(&mut self, user: UserId, now: Time) -> Result<Notice, Denial> {
        let seat = self.waiting_seat(user, now)?;
        self.table.clock.extend(now);
        Ok(Notice::MoreTime(seat))
    }

    pub(super) fn judge(
        &mut self,
        user: UserId,
        verdict: Verdict,
        now: Time,
    ) -> Result<Notice, Denial> {
        let seat = self.waiting_seat(user, now)?;
        self.table.clock.votes.retain(|(voter, _)| *voter != seat);
        self.table.clock.votes.push((seat, verdict));
        Ok(self.carry_out_verdict(now)?.unwrap_or(Notice::VerdictVote(seat)))
    }

    /// Does nothing while more votes are needed. Voters who are split get the milder verdict.
    pub(super) fn carry_out_verdict(&mut self, now: Time) -> Result<Option<Notice>, Denial> {
        let (late, waiting) = (self.turn().ok_or(Denial::Over)?, self.waiting());
        self.table.clock.votes.retain(|(voter, _)| waiting.contains(voter));
        let (all, harsh) = (self.verdict_tally(), self.tally_of(|it| it == Verdict::Drop));
        if !(all.is_carried() || (all.votes > 0 && now >= self.last_call())) {
            return Ok(None);
        }
        let is_harsh = harsh.is_carried() || harsh.votes == all.votes;
        self.punish(late, if is_harsh { Verdict::Drop } else { Verdict::Replace }).map(Some)
    }

    /// It is the person who is late, so the verdict is on all that they move.
    pub(super) fn punish(&mut self, late: Point, verdict: Verdict) -> Result<Notice, Denial> {
        let user = self.table.person_at(late).ok_or(Denial::TimeNotUp)?.id;
        let notice = Notice::caused(self.version(), Cause::Judged(self.voter(user)?));
        match verdict {
            Verdict::Drop => self.exit_with_guests(user, Exit::Dropped)?,
            Verdict::Replace => self.hand_over(user)?,
        }
        Ok(notice)
    }

    fn waiting_seat(&self, user: UserId, now: Time) -> Result<Point, Denial> {
        match self.voter(user)? {
            own if Some(own) == self.voter_on_turn() => Err(Denial::NotForYou),
            _ if !self.is_past(self.deadline(), now) => {
                Err(self.stop_reason().map_or(Denial::TimeNotUp, Denial::ClockStands))
            }
            seat => Ok(seat),
        }
    }
}
