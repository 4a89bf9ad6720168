//! Taking a move back, once the other people agree.

use super::{Denial, Entry, Event, Game, History, Notice, TakeBack, UserId};
use crate::rules::Point;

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
    /// Opens a request, or takes the move back at once if there is nobody to ask.
    pub(super) fn ask_to_take_back(&mut self, user: UserId) -> Result<Option<Notice>, Denial> {
        let by = self.seat_of(user)?;
        self.history().ok_or(Denial::NotStarted)?.before_move_of(by)?;
        if self.table.take_back.as_ref().is_none_or(|open| open.by != by) {
            self.table.take_back = Some(TakeBack { by, agreed: Vec::new() });
        }
        self.take_back_if_agreed(by)?;
        Ok(self.table.take_back.is_some().then_some(Notice::TakeBackRequest))
    }

    /// Answers the request of `by`. One no is enough, and may be the asker's own.
    pub(super) fn answer_take_back(
        &mut self,
        user: UserId,
        by: Point,
        yes: bool,
    ) -> Result<(), Denial> {
        let seat = self.seat_of(user)?;
        let open = self.table.take_back.as_mut().filter(|open| open.by == by);
        let open = open.ok_or(Denial::NoRequest)?;
        if !yes {
            self.table.take_back = None;
            return Ok(());
        }
        if seat == by {
            return Err(Denial::NotForYou);
        }
        if !open.agreed.contains(&seat) {
            open.agreed.push(seat);
        }
        self.take_back_if_agreed(by)
    }

    /// The people who have yet to agree to the open request. An overdue one is not asked.
    pub fn yet_to_agree(&self) -> Vec<Point> {
        let Some(open) = &self.table.take_back else { return Vec::new() };
        let mut people = self.people_playing();
        people.retain(|seat| *seat != open.by && !open.agreed.contains(seat));
        people.retain(|&seat| Some(seat) != self.overdue());
        people
    }

    fn take_back_if_agreed(&mut self, by: Point) -> Result<(), Denial> {
        if !self.yet_to_agree().is_empty() {
            return Ok(());
        }
        self.table.at_mut(by).ok_or(Denial::NotSeated)?.took_back = true;
        self.record(Event::TakeBack(by))
    }
}
