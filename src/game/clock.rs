//! Time: the reminder, the deadline, what the others may do then, and when a game is forgotten.

use serde::{Deserialize, Serialize};

use super::{Denial, Entry, Event, Game, Phase, Tally, Time, UserId, Version};
use crate::rules::Point;

/// With no clock: when the reminder comes, and when time runs out.
const UNHURRIED: (i64, i64) = (Time::DAY, 7 * Time::DAY);
const IDLE_LOBBY: i64 = Time::DAY;
const IDLE_GAME: i64 = 30 * Time::DAY;

/// The time of the player on turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Timer {
    since: Time,
    /// The latest that has gone off.
    rung: Option<Alarm>,
    /// Who wants the player gone, once time is up.
    votes: Vec<(Point, Verdict)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Alarm {
    Reminder,
    TimeUp,
}

/// What should become of a player whose time is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Drop,
    /// By a computer.
    Replace,
}

impl Game {
    /// Notes that a player has changed the game from `version`, when `turn` was to move.
    /// A new turn gets a new period.
    pub fn note_activity(&mut self, version: Version, turn: Option<Point>, now: Time) {
        self.table.active_at = now;
        let mut events = self.since(version).iter().map(|line| &line.event);
        let moved =
            events.any(|it| matches!(it, Event::Played(Entry::Move(_)) | Event::TakeBack(_)));
        if moved || self.turn() != turn || self.computer_on_turn().is_some() {
            self.table.timer = Timer { since: now, ..Timer::default() };
        }
    }

    /// From the start of a turn to its reminder, and to its deadline.
    fn periods(&self) -> (i64, i64) {
        self.table.options.clock().map_or(UNHURRIED, |seconds| (seconds * 3 / 4, seconds))
    }

    pub fn deadline(&self) -> Time {
        self.table.timer.since + self.periods().1
    }

    pub fn is_overdue(&self) -> bool {
        self.turn().is_some() && self.table.timer.rung == Some(Alarm::TimeUp)
    }

    /// When the bot next has something to do here by itself.
    pub fn due(&self) -> Option<Time> {
        self.computer_on_turn().map(|_| Time(0)).or_else(|| self.next_alarm())
    }

    fn next_alarm(&self) -> Option<Time> {
        self.table.person_at(self.turn()?)?;
        match self.table.timer.rung {
            None => Some(self.table.timer.since + self.periods().0),
            Some(Alarm::Reminder) => Some(self.deadline()),
            Some(Alarm::TimeUp) => None,
        }
    }

    /// Rings the alarm that is due, if any. Each rings once.
    pub fn ring(&mut self, now: Time) -> Option<Alarm> {
        self.next_alarm().filter(|&due| due <= now)?;
        let alarm = if now < self.deadline() { Alarm::Reminder } else { Alarm::TimeUp };
        self.table.timer.rung = Some(alarm);
        Some(alarm)
    }

    /// The people who are kept waiting: the others who play, or else those who have finished.
    pub fn waiting(&self) -> Vec<Point> {
        let mut others = self.people_playing();
        others.retain(|&seat| Some(seat) != self.turn());
        if others.is_empty() {
            let finishers = self.race().map_or(&[][..], |race| race.finishers());
            others.extend(finishers.iter().filter(|&&seat| self.table.person_at(seat).is_some()));
        }
        others
    }

    /// Gives the player whose time is up one more period.
    pub fn wait(&mut self, user: UserId, now: Time) -> Result<(), Denial> {
        self.waiting_seat(user, now)?;
        self.table.timer = Timer { since: now, rung: Some(Alarm::Reminder), votes: Vec::new() };
        Ok(())
    }

    /// Votes on the player whose time is up. Returns the tally if more votes are needed.
    /// A majority that is split gets the milder verdict.
    pub fn judge(
        &mut self,
        user: UserId,
        verdict: Verdict,
        now: Time,
    ) -> Result<Option<Tally>, Denial> {
        let (seat, waiting) = (self.waiting_seat(user, now)?, self.waiting());
        let late = self.turn().ok_or(Denial::Over)?;
        let votes = &mut self.table.timer.votes;
        votes.retain(|(voter, _)| *voter != seat && waiting.contains(voter));
        votes.push((seat, verdict));
        let tally = Tally { votes: votes.len(), needed: waiting.len() / 2 + 1 };
        if tally.votes < tally.needed {
            return Ok(Some(tally));
        }
        if votes.iter().filter(|(_, verdict)| *verdict == Verdict::Drop).count() < tally.needed {
            return self.replace(late).map(|()| None);
        }
        self.record(Event::Played(Entry::Resign(late))).map(|()| None)
    }

    fn waiting_seat(&self, user: UserId, now: Time) -> Result<Point, Denial> {
        self.live_race()?;
        let seat = self.table.player(user).and_then(|player| player.point);
        match seat.ok_or(Denial::NotSeated)? {
            seat if !self.waiting().contains(&seat) => {
                self.seat_of(user).and(Err(Denial::NotForYou))
            }
            _ if now < self.deadline() => Err(Denial::TimeNotUp),
            seat => Ok(seat),
        }
    }

    /// Makes room for a new game, if this one has been idle for long enough.
    pub fn give_way(&mut self, now: Time) -> Result<(), Denial> {
        let idle = now - self.table.active_at;
        match self.phase {
            Phase::Lobby if idle >= IDLE_LOBBY => self.phase = Phase::Closed,
            Phase::Playing if idle >= IDLE_GAME => self.end_early()?,
            Phase::Lobby | Phase::Playing => return Err(Denial::ChannelTaken),
            _ => {}
        }
        Ok(())
    }
}
