//! What a person's pauses mean in one game. No game stores them: it is handed them when it is read,
//! and its deadlines follow from them.

use super::{Game, Notice, Pause, Phase, Summary, Table, Time, UserId};
use crate::rules::Point;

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
            if until != player.told_away_until.filter(|&told| now < told) {
                player.told_away_until = until;
                match until {
                    Some(_) => notices.extend(player.point.map(Notice::Away)),
                    None if is_on_turn => notices.push(Notice::Back),
                    None => {}
                }
            }
            if is_waited_for {
                self.table.clock.reset_alarms();
            }
        }
        notices
    }
}
