//! A pause is one fact about a person. No game stores it: a game is handed its people's pauses
//! when it is read, and its deadlines follow from them.

use super::{Game, Notice, Phase, Summary, Table, Time, UserId};
use crate::rules::Point;

pub const PAUSE_DAYS_EACH_YEAR: u32 = 30;
pub const PAUSE_DAYS_IN_A_TOURNAMENT: u32 = 3;

/// A time in which a person is away, in game time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    pub since: Time,
    pub until: Time,
    /// What it costs, and the year that it is taken from.
    pub days: u32,
    pub year: i16,
}

/// Why a pause does not hold in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PauseException {
    /// Nobody else is kept waiting, so the person may play on.
    Alone,
    /// A quick game is played by people who are there.
    QuickClock,
    NotBegun,
    /// The person had not moved before the pause, or has moved since it began.
    NoMoveBefore,
    /// Their time was up when it began. It holds if the others give more.
    Late,
}

impl Pause {
    pub fn new(days: u32, year: i16, now: Time) -> Self {
        Self { since: now, until: now + i64::from(days) * Time::DAY, days, year }
    }

    pub fn is_on(self, now: Time) -> bool {
        now < self.until
    }

    /// Whole days that are left are given back, but never the first. That also limits how often
    /// the tables can be told.
    #[must_use]
    pub fn cut_short(self, now: Time) -> Self {
        let unused = (self.until - now.max(self.since + 1)).max(0) / Time::DAY;
        Self { until: self.until.min(now), days: self.days.saturating_sub(unused as u32), ..self }
    }

    pub fn can_hold_with(seconds_per_move: Option<i64>) -> bool {
        seconds_per_move.is_none_or(|seconds| seconds >= Time::DAY)
    }

    /// The first three days of one person's pauses since a tournament began. Each day begun counts.
    pub fn in_tournament(pauses: Vec<Self>, began_at: Time) -> Vec<Self> {
        let mut days_left = i64::from(PAUSE_DAYS_IN_A_TOURNAMENT);
        let mut allowed = Vec::new();
        for pause in pauses {
            let since = pause.since.max(began_at);
            let until = pause.until.min(since + days_left * Time::DAY);
            if since < until {
                days_left -= (until - since - 1) / Time::DAY + 1;
                allowed.push(Self { since, until, ..pause });
            }
        }
        allowed
    }
}

impl Table {
    /// `pauses_of` gives each person's, the earliest first.
    pub fn set_pauses(&mut self, pauses_of: impl Fn(UserId) -> Vec<Pause>) {
        let pauses = self
            .users()
            .flat_map(|user| pauses_of(user).into_iter().map(move |pause| (user, pause)));
        self.pauses = pauses.collect();
    }

    /// Whether a pause could hold here for anybody.
    pub fn allows_pauses(&self) -> bool {
        self.users().count() > 1 && Pause::can_hold_with(self.options.seconds_per_move())
    }

    /// A tournament seats people by itself, so there they need not have moved.
    fn has_moved_before(&self, user: UserId, time: Time) -> bool {
        match self.player(user).and_then(|player| player.moved_at) {
            Some(moved_at) => moved_at <= time,
            None => self.tournament.is_some(),
        }
    }

    /// The person's pauses, as far as they hold here unless the person was late.
    fn pauses_of(&self, user: UserId) -> Vec<Pause> {
        let mut pauses =
            Vec::from_iter(self.pauses.iter().filter(|it| it.0 == user).map(|it| it.1));
        if let Some(tournament) = &self.tournament {
            pauses = Pause::in_tournament(pauses, tournament.began_at);
        }
        pauses.retain(|pause| self.allows_pauses() && self.has_moved_before(user, pause.since));
        pauses
    }

    /// When the turn began, or when a pause ends that its player took in time. A whole period follows.
    pub(super) fn turn_counts_from(&self, turn: Option<Point>) -> Time {
        let mut start = self.clock.turn_began;
        let Some(person) = turn.and_then(|colour| self.person_at(colour)) else { return start };
        for pause in self.pauses_of(person.id) {
            if pause.since.min(self.clock.read(pause.since)) < start + self.period() {
                start = start.max(pause.until);
            }
        }
        start
    }

    /// The end of the person's present pause here, and whether it came too late.
    fn present_pause(&self, user: UserId, turn: Option<Point>, now: Time) -> Option<(Time, bool)> {
        let until = self.pauses_of(user).pop().filter(|pause| pause.is_on(now))?.until;
        let is_on_turn =
            turn.and_then(|colour| self.person_at(colour)).is_some_and(|it| it.id == user);
        Some((until, is_on_turn && self.turn_counts_from(turn) < until))
    }

    fn away_until(&self, user: UserId, turn: Option<Point>, now: Time) -> Option<Time> {
        let (until, is_late) = self.present_pause(user, turn, now)?;
        if is_late { None } else { Some(until) }
    }
}

impl Summary {
    /// The end of the person's pause, if it holds here.
    pub fn away_until(&self, user: UserId, now: Time) -> Option<Time> {
        self.table.away_until(user, self.progress.turn, now)
    }

    /// For the pause that the person is on. A tournament's limit is no exception of one game's.
    pub fn pause_exception(&self, user: UserId, pause: Pause) -> Option<PauseException> {
        let table = &self.table;
        if self.phase == Phase::Lobby {
            Some(PauseException::NotBegun)
        } else if table.users().count() == 1 {
            Some(PauseException::Alone)
        } else if !table.allows_pauses() {
            Some(PauseException::QuickClock)
        } else if !table.has_moved_before(user, pause.since) {
            Some(PauseException::NoMoveBefore)
        } else {
            let (_, is_late) = table.present_pause(user, self.progress.turn, pause.since)?;
            is_late.then_some(PauseException::Late)
        }
    }
}

impl Game {
    pub fn set_pauses(&mut self, pauses_of: impl Fn(UserId) -> Vec<Pause>) {
        self.table.set_pauses(pauses_of);
    }

    /// The end of the person's pause, if it holds here.
    pub fn away_until(&self, user: UserId, now: Time) -> Option<Time> {
        self.seat_of(user).ok()?;
        self.table.away_until(user, self.turn(), now)
    }

    /// The same, or that of a pause which would hold if the others waited.
    pub fn pause_to_tell(&self, user: UserId, now: Time) -> Option<Time> {
        let (until, is_late) = self.table.present_pause(user, self.turn(), now)?;
        let is_of_no_use = self.seat_of(user).is_err() || (is_late && self.is_in_tournament());
        if is_of_no_use { None } else { Some(until) }
    }

    /// Whether a pause that the person took now would hold here, at the latest if the others waited.
    pub fn offers_pause(&self, user: UserId, now: Time) -> bool {
        let mut away = self.clone();
        away.table.pauses.push((user, Pause::new(1, 0, now)));
        self.pause_to_tell(user, now).is_none() && away.pause_to_tell(user, now).is_some()
    }

    /// What the turn counts from, as far as that has passed. A clock that is set anew starts from this.
    pub(super) fn turn_counted_from(&self, now: Time) -> Time {
        self.table.turn_counts_from(self.turn()).min(self.table.clock.read(now))
    }

    /// The table hears once of each pause, and of its early end only where it waits for the person.
    pub(super) fn tell_of_pauses(&mut self, now: Time) -> Vec<Notice> {
        let mut notices = Vec::new();
        for user in Vec::from_iter(self.table.users()) {
            let until = self.pause_to_tell(user, now);
            let is_on_turn = self.person_on_turn() == Some(user);
            let is_waited_for = is_on_turn && self.away_until(user, now).is_some();
            let Some(player) = self.table.player_mut(user) else { continue };
            let told = std::mem::replace(&mut player.told_away_until, until);
            match until {
                Some(_) if until != told => notices.extend(player.point.map(Notice::Away)),
                None if is_on_turn && told.is_some_and(|told| now < told) => {
                    notices.push(Notice::Back)
                }
                _ => {}
            }
            if is_waited_for {
                self.table.clock.reset_alarms();
            }
        }
        notices
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_day_begun_counts() {
        let cost = |at| Pause::new(20, 2027, Time(0)).cut_short(Time(at)).days;
        assert_eq!([0, 1, Time::DAY, Time::DAY + 1, 99 * Time::DAY].map(cost), [1, 1, 1, 2, 20]);
    }

    #[test]
    fn a_tournament_allows_the_first_three_days_after_its_start() {
        let day = |days: i64| Time(days * Time::DAY);
        let pauses = vec![
            Pause::new(2, 2027, day(0)),
            Pause::new(2, 2027, day(4)),
            Pause::new(9, 2027, day(7)).cut_short(day(7) + 1),
            Pause::new(9, 2027, day(8)),
            Pause::new(9, 2027, day(20)),
        ];
        let allowed = Vec::from_iter(
            Pause::in_tournament(pauses, day(5)).iter().map(|it| (it.since, it.until)),
        );
        assert_eq!(allowed, [(day(5), day(6)), (day(7), day(7) + 1), (day(8), day(9))]);
    }
}
