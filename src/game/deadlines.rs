//! Time: the reminder, the deadline, and when an abandoned game gives way.

use super::timer::{Alarm, Slip};
use super::{Cause, Denial, Entry, Event, Game, Logged, Notice, Phase, Time, Timer};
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

/// What the bot next has to do in a game by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    ComputerMove,
    Alarm(Time),
}

impl Game {
    /// A new turn gets a new period. Votes, hints and alarms are not activity.
    pub(super) fn note_activity(&mut self, before: &Self, now: Time) {
        let events = self.since(before.version());
        let moved = (events.iter())
            .any(|line| matches!(line.event, Event::Played(Entry::Move(_)) | Event::TakeBack(_)));
        let has_new_mover = self.turn() != before.turn()
            || self.computer_on_turn().is_some() != before.computer_on_turn().is_some();
        let on_turn = self.turn().and_then(|seat| before.table.at(seat));
        // A slip that is undone buys no time.
        let since = match (events, on_turn.and_then(|player| player.slip)) {
            ([Logged { event: Event::TakeBack(_), .. }], Some(slip)) if slip.is_fresh(now) => {
                slip.turn_since
            }
            _ => now,
        };
        let mover = match events.first().map(|line| &line.event) {
            Some(Event::Played(Entry::Move(played))) => Some(played.seat()),
            _ => None,
        };
        if !events.is_empty() || (self.phase == Phase::Lobby && self.table != before.table) {
            self.table.active_at = now;
        }
        if moved || has_new_mover {
            self.table.timer = Timer { since, ..Timer::default() };
        }
        let mover = mover.and_then(|seat| self.table.at_mut(seat));
        if let Some(player) = mover.filter(|player| player.person().is_some()) {
            player.slip = Some(Slip { at: now, turn_since: before.table.timer.since });
        }
    }

    fn periods(&self) -> Periods {
        match self.table.options.seconds_per_move() {
            Some(time) => Periods { reminder: time * 3 / 4, deadline: time, last_call: 2 * time },
            None => {
                Periods { reminder: Time::DAY, deadline: 3 * Time::DAY, last_call: 4 * Time::DAY }
            }
        }
    }

    pub fn deadline(&self) -> Time {
        self.table.timer.since + self.periods().deadline
    }

    /// When one vote is enough, since the deadline is a whole period past.
    pub fn last_call(&self) -> Time {
        self.table.timer.since + self.periods().last_call
    }

    /// The person on turn.
    pub fn on_the_clock(&self) -> Option<Point> {
        self.turn().filter(|&seat| self.table.person_at(seat).is_some())
    }

    /// The person on turn, once the channel has been told that their time is up.
    pub fn overdue(&self) -> Option<Point> {
        self.on_the_clock().filter(|_| self.table.timer.rung == Some(Alarm::TimeUp))
    }

    pub(super) fn is_past(&self, time: Time, now: Time) -> bool {
        self.on_the_clock().is_some() && now >= time
    }

    pub fn due(&self) -> Option<Due> {
        let computer = self.computer_on_turn().map(|_| Due::ComputerMove);
        computer.or_else(|| self.next_alarm().map(Due::Alarm))
    }

    fn next_alarm(&self) -> Option<Time> {
        self.on_the_clock()?;
        let timer = &self.table.timer;
        match timer.rung {
            None => Some(timer.since + self.periods().reminder),
            Some(Alarm::Reminder) => Some(self.deadline()),
            Some(Alarm::TimeUp) => {
                (self.is_in_tournament() || !timer.votes.is_empty()).then(|| self.last_call())
            }
        }
    }

    /// Each alarm goes off once. At the last call, a vote that has been cast decides.
    pub(super) fn check_clock(&mut self, now: Time) -> Result<Option<Notice>, Denial> {
        if self.next_alarm().is_none_or(|due| now < due) {
            return Ok(None);
        }
        if let Some(late) = self.overdue().filter(|_| self.is_in_tournament()) {
            let notice = Notice::caused(self.version(), Cause::Forfeited(late));
            return self.record(Event::Drop(late)).map(|()| Some(notice));
        }
        if self.overdue().is_some() {
            return self.carry_out_verdict(now);
        }
        if now < self.deadline() {
            self.table.timer.rung = Some(Alarm::Reminder);
            return Ok(Some(Notice::Reminder));
        }
        self.table.timer.rung = Some(Alarm::TimeUp);
        Ok((!self.waiting().is_empty()).then_some(Notice::TimeUp))
    }

    /// Any other game stays, since its players can still get at it.
    pub(super) fn lose_channel(&mut self) -> Result<Option<Notice>, Denial> {
        if !(self.is_in_tournament() && self.is_live()) {
            return Ok(None);
        }
        let notice = Notice::caused(self.version(), Cause::ChannelGone);
        self.end_early().map(|()| Some(notice))
    }

    pub(super) fn give_way(&mut self, now: Time) -> Result<Option<Notice>, Denial> {
        let idle = now - self.table.active_at;
        let cause = match self.phase {
            Phase::Lobby if idle >= IDLE_LOBBY => {
                self.phase = Phase::Closed;
                return Ok(None);
            }
            Phase::Playing if idle >= IDLE_GAME => Cause::Idle,
            Phase::Playing if self.is_past(self.deadline(), now) && self.waiting().is_empty() => {
                Cause::Abandoned
            }
            Phase::Lobby | Phase::Playing => return Err(Denial::ChannelTaken),
            _ => return Ok(None),
        };
        let notice = Notice::caused(self.version(), cause);
        self.end_early().map(|()| Some(notice))
    }
}
