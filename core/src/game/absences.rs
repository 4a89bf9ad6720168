//! What a person's pause does to one game: the time that they are away is not counted in their turns.

use std::borrow::Cow;

use super::{Game, Notice, Pause, Player, Table, Time, UserId};
use crate::rules::Point;

pub const PAUSE_DAYS_IN_A_TOURNAMENT: u32 = 3;

/// A pause, as one game is told of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absence {
    pub user: UserId,
    pub until: Time,
    /// For how long the person has been away in the tournament's earlier games.
    pub seconds_before: i64,
}

impl Table {
    pub fn away_until(&self, user: UserId, now: Time) -> Option<Time> {
        self.player(user)?.pause.map(|pause| pause.until).filter(|&until| now < until)
    }

    fn pause_at(&self, colour: Point) -> Option<Pause> {
        self.player(self.person_at(colour)?.id)?.pause
    }

    /// When the turn began, moved on by what is still to come of its player's pause.
    pub(super) fn turn_counts_from(&self, turn: Option<Point>) -> Time {
        let began = self.clock.turn_began;
        let pause = turn.and_then(|colour| self.pause_at(colour));
        began + pause.map_or(0, |pause| (pause.until - pause.since.max(began)).max(0))
    }
}

impl Game {
    /// Whether a pause can stop a clock here. A quick game is played by people who are there.
    pub fn allows_pauses(&self) -> bool {
        self.table.options.seconds_per_move().is_none_or(|seconds| seconds >= Time::DAY)
    }

    pub fn away_until(&self, user: UserId, now: Time) -> Option<Time> {
        self.table.away_until(user, now)
    }

    pub(super) fn pause_on_turn(&self) -> Option<Pause> {
        self.table.pause_at(self.turn()?)
    }

    /// The same game, with what has passed of each pause taken off it and added to the clock.
    pub(super) fn with_pauses_counted(&self, now: Time) -> Cow<'_, Self> {
        let mut game = Cow::Borrowed(self);
        for user in
            self.table.players.iter().filter(|it| it.pause.is_some()).filter_map(Player::user)
        {
            game.to_mut().count_pause(user, self.table.clock.read(now));
        }
        game
    }

    fn count_pause(&mut self, user: UserId, now: Time) {
        let (is_on_turn, began) =
            (self.person_on_turn() == Some(user), self.table.clock.turn_began);
        let Some(player) = self.table.player_mut(user) else { return };
        let Some(Pause { since, until }) = player.pause else { return };
        let end = now.clamp(since, until);
        player.seconds_away += end - since;
        player.pause = (end < until).then_some(Pause { since: end, until });
        let stood = if is_on_turn { (end - since.max(began)).max(0) } else { 0 };
        self.table.clock.turn_began = began + stood;
        self.table.active_at = self.table.active_at + stood;
    }

    /// Does nothing where the person has no clock to stop, or has stopped it already.
    pub(super) fn go_away(
        &mut self,
        Absence { user, until, seconds_before }: Absence,
        now: Time,
    ) -> Option<Notice> {
        self.seat_of(user).ok().filter(|_| self.allows_pauses())?;
        self.count_pause(user, now);
        let (is_in_tournament, is_on_turn) =
            (self.is_in_tournament(), self.person_on_turn() == Some(user));
        let player = self.table.player_mut(user)?;
        let left = i64::from(PAUSE_DAYS_IN_A_TOURNAMENT) * Time::DAY
            - seconds_before
            - player.seconds_away;
        let until = if is_in_tournament { until.min(now + left) } else { until };
        if until <= now || player.pause.is_some_and(|it| it.until == until) {
            return None;
        }
        (player.pause, player.undo_window) = (Some(Pause { since: now, until }), None);
        let own = player.point?;
        if is_on_turn {
            self.table.clock.withdraw_time_up();
        }
        (!self.is_solo()).then_some(Notice::Away(own))
    }

    /// The table is told only where it waits for the person, since its deadline then comes sooner.
    pub(super) fn come_back(&mut self, user: UserId, now: Time) -> Option<Notice> {
        self.count_pause(user, now);
        self.table.player_mut(user)?.pause.take()?;
        (self.person_on_turn() == Some(user) && !self.is_solo()).then_some(Notice::Back)
    }
}
