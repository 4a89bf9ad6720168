//! Taking a move back: a slip at once, and otherwise with the yes of those whom it concerns.

use super::{
    Denial, Entry, Event, Game, History, Limited, Logged, Notice, PlanDropped, TakeBack, Time,
    UserId,
};
use crate::rules::{Move, Point};

/// For one person in one game. Each pings the next player again, and makes the stored game longer.
const MOST_TAKE_BACKS: usize = 20;
const MOST_TAKE_BACKS_ALONE: usize = 200;

impl History {
    /// The history without the seat's latest move, and without any after it.
    pub fn before_move_of(&self, seat: Point) -> Result<Self, Denial> {
        let is_own = |entry: &Entry| entry.as_move().is_some_and(|played| played.seat() == seat);
        let index = self.entries().iter().rposition(is_own).ok_or(Denial::NothingToTakeBack)?;
        let earlier = self.until(index);
        if earlier.race().playing().eq(self.race().playing()) {
            Ok(earlier)
        } else {
            Err(Denial::TakeBackTooFar)
        }
    }
}

impl Game {
    /// Whether the person's latest move is a slip that can be undone without asking.
    pub fn may_undo_freely(&self, user: UserId, now: Time) -> bool {
        self.is_in_undo_window(user, now) && self.move_to_take_back(user).is_ok()
    }

    fn is_in_undo_window(&self, user: UserId, now: Time) -> bool {
        let window = self.table.player(user).and_then(|it| it.undo_window.as_ref());
        window.is_some_and(|it| it.is_open(now))
            && self
                .last_move_by(user)
                .is_some_and(|it| self.people_who_moved_after(it.seat()).is_empty())
    }

    /// The colour of the person's latest move, if they may ask to take it back.
    fn move_to_take_back(&self, user: UserId) -> Result<Point, Denial> {
        let own = self.seat_of(user).and(self.voter(user))?;
        let by = self.last_move_by(user).ok_or(Denial::NothingToTakeBack)?.seat();
        self.history().ok_or(Denial::NotStarted)?.before_move_of(by)?;
        let most = if self.is_solo() { MOST_TAKE_BACKS_ALONE } else { MOST_TAKE_BACKS };
        let is_own =
            |event: &Event| matches!(*event, Event::TakeBack(it) if self.is_held_by(it, user));
        self.check_limit(is_own, Limited::TakeBacks, most)?;
        if self.table.refused_take_backs.contains(&own) {
            return Err(Denial::AlreadyAsked);
        }
        Ok(by)
    }

    /// Opens a request, or takes the move back at once if it is a slip or there is nobody to ask.
    pub(super) fn ask_to_take_back(
        &mut self,
        user: UserId,
        now: Time,
    ) -> Result<Option<Notice>, Denial> {
        let by = self.move_to_take_back(user)?;
        if self.is_in_undo_window(user, now) {
            return self.take_back(by).map(|()| None);
        }
        if self.table.take_back.as_ref().is_none_or(|open| open.by != by) {
            // Or two could ping each other's table for ever, by asking in turn.
            let earlier = self.table.take_back.as_ref().and_then(|it| self.table.voter_at(it.by));
            self.table.refused_take_backs.extend(earlier);
            self.table.take_back = Some(TakeBack { by, agreed: Vec::new() });
        }
        self.take_back_if_agreed(by)
    }

    /// Answers the request of `by`. One no is enough, and may be the asker's own.
    pub(super) fn answer_take_back(
        &mut self,
        user: UserId,
        by: Point,
        yes: bool,
    ) -> Result<Option<Notice>, Denial> {
        let (seat, asker) = (self.seat_of(user).and(self.voter(user))?, self.table.voter_at(by));
        let is_asked = self.yet_to_agree().contains(&seat);
        let open = self.table.take_back.as_mut().filter(|open| open.by == by);
        let open = open.ok_or(Denial::NoRequest)?;
        if yes && is_asked {
            open.agreed.push(seat);
            self.take_back_if_agreed(by)
        } else if !yes && (is_asked || Some(seat) == asker || open.agreed.contains(&seat)) {
            self.table.take_back = None;
            self.table.refused_take_backs.extend(asker);
            Ok(None)
        } else {
            Err(Denial::NotForYou)
        }
    }

    /// The people who have yet to agree to the open request: those whose moves would go, and if no
    /// opponent is among them the next one to move. An overdue one is not asked.
    pub fn yet_to_agree(&self) -> Vec<Point> {
        let (Some(open), Some(race)) = (&self.table.take_back, self.race()) else {
            return Vec::new();
        };
        let mut asked = self.people_who_moved_after(open.by);
        let opponents = race
            .playing_from_turn()
            .into_iter()
            .filter(|&it| !race.sides().are_together(it, open.by));
        let mut opponents: Vec<Point> =
            opponents.filter_map(|it| self.table.voter_at(it)).collect();
        opponents.retain(|&own| Some(own) != self.table.voter_at(open.by));
        if !asked.iter().any(|own| opponents.contains(own)) {
            asked.extend(opponents.first());
        }
        let late = self.overdue().and(self.voter_on_turn());
        asked.retain(|&own| !open.agreed.contains(&own) && Some(own) != late);
        asked
    }

    /// Each move that has been undone, with the take-back that did it.
    pub fn undone_moves(&self) -> Vec<(&Logged, &Logged)> {
        let mut standing: Vec<(Point, &Logged)> = Vec::new();
        let mut undone = Vec::new();
        for line in &self.log {
            match &line.event {
                Event::Played(Entry::Move(played)) => standing.push((played.seat(), line)),
                Event::TakeBack(seat) => {
                    let first = standing.iter().rposition(|it| it.0 == *seat).unwrap_or(0);
                    undone.extend(standing.drain(first..).map(|(_, played)| (played, line)));
                }
                _ => {}
            }
        }
        undone
    }

    fn people_who_moved_after(&self, by: Point) -> Vec<Point> {
        let latest_first = self.history().into_iter().flat_map(|history| history.moves().rev());
        let later = latest_first.map(Move::seat).take_while(|&seat| seat != by);
        let later: Vec<Point> = later.filter_map(|seat| self.table.voter_at(seat)).collect();
        self.people_playing().into_iter().filter(|seat| later.contains(seat)).collect()
    }

    fn take_back_if_agreed(&mut self, by: Point) -> Result<Option<Notice>, Denial> {
        if self.yet_to_agree().is_empty() {
            return self.take_back(by).map(|()| None);
        }
        Ok(Some(Notice::TakeBackRequest))
    }

    fn take_back(&mut self, by: Point) -> Result<(), Denial> {
        for player in &mut self.table.players {
            player.undo_window = None;
            player.plan.drop_for(PlanDropped::TakeBack);
        }
        let own = self.table.voter_at(by);
        own.and_then(|own| self.table.at_mut(own)).ok_or(Denial::NotSeated)?.took_back = true;
        self.record(Event::TakeBack(by))
    }
}
