//! A game gets its place, is kept from it, and loses it. Its clock runs only while the place is open.

use super::{
    Awaited, Cause, ChannelId, Denial, Event, Game, Location, MessageId, NoThread, Notice, Phase,
    PlaceState, StopReason, Time,
};

/// A game whose clock has stood for this long ends, as if its channel were gone.
pub const LONGEST_STOP: i64 = 30 * Time::DAY;
/// After a shorter stop, the deadline that the player was told is near enough.
const STOP_WORTH_TELLING: i64 = 10 * Time::MINUTE;

/// What has happened to a game's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceEvent {
    /// The message that its thread is to hang on has been posted.
    Anchored(MessageId),
    /// The game has got its thread, or its turn in the channel.
    Placed(ChannelId),
    ThreadRefused {
        is_channel_free: bool,
    },
    Barred(StopReason),
    /// That reason holds no longer.
    Reopened(StopReason),
    /// `parent` is the channel of a public thread, where the game may go on.
    Deleted {
        parent: Option<ChannelId>,
    },
    /// The channel that it was opened from is deleted, and with it every thread there.
    ParentDeleted,
    /// Its tournament is cancelled, so a table that has never had a place needs none.
    Withdrawn,
}

impl Game {
    /// Whether the game is, or was, played in `place`. If not, that is where it was opened.
    pub fn has_place(&self) -> bool {
        self.location.parent != Some(self.place.channel)
    }

    pub fn stop_reason(&self) -> Option<StopReason> {
        self.table.clock.stop.filter(|_| self.is_live()).map(|stop| stop.reason)
    }

    /// Whether it ended with its place, and so counts for nothing.
    pub fn is_void(&self) -> bool {
        self.location.state == PlaceState::Gone
    }

    /// When a game that stands is given up. A tournament's tables may be long in line.
    pub(super) fn unreachable_at(&self) -> Option<Time> {
        let is_in_line = self.location.state == PlaceState::Waiting(Awaited::Channel);
        let stop = self.table.clock.stop.filter(|_| self.is_live())?;
        (!(is_in_line && self.is_in_tournament())).then(|| stop.since + LONGEST_STOP)
    }

    /// An event that does not fit the place's state is old news, and changes nothing.
    pub(super) fn follow_place(
        &mut self,
        event: PlaceEvent,
        now: Time,
    ) -> Result<Vec<Notice>, Denial> {
        use PlaceState::{Barred, Open, Waiting};
        match (event, self.location.state) {
            (PlaceEvent::Anchored(anchor), Waiting(Awaited::Thread)) => {
                self.location.anchor = Some(anchor)
            }
            _ if !self.is_live() => {}
            (PlaceEvent::Placed(channel), Waiting(_)) => {
                self.place.channel = channel;
                self.location.parent.take_if(|parent| *parent == channel);
                self.reopen(now);
                self.stand_if_restored(now)?;
            }
            (PlaceEvent::ThreadRefused { is_channel_free }, Waiting(Awaited::Thread)) => {
                return self.do_without_thread(is_channel_free).map(|notice| vec![notice]);
            }
            (PlaceEvent::Barred(reason), Open | Barred) => {
                self.location.state = Barred;
                self.table.clock.stop(reason, now);
            }
            (PlaceEvent::Reopened(reason), Barred) if self.stop_reason() == Some(reason) => {
                let is_news = self.reopen(now) >= STOP_WORTH_TELLING && reason.bars_moves();
                let is_news = is_news && self.on_the_clock().is_some();
                if reason.bars_moves() {
                    // That reason may have hidden a message that has still not got through.
                    self.follow_place(PlaceEvent::Barred(StopReason::Untold), now)?;
                }
                self.stand_if_restored(now)?;
                let is_news = is_news && self.table.restore.is_none();
                return Ok(Vec::from_iter(is_news.then_some(Notice::ClockStarted(reason))));
            }
            (PlaceEvent::Deleted { parent }, Open | Barred) => {
                let is_owed_a_place = self.is_in_tournament() || !self.has_lost_a_thread();
                let may_move = self.phase == Phase::Playing && is_owed_a_place;
                return match self.location.parent.or(parent).filter(|_| may_move) {
                    Some(parent) => self.relocate(parent, now),
                    None => self.end_with_place().map(Vec::from_iter),
                };
            }
            (PlaceEvent::ParentDeleted, _) => return self.end_with_place().map(Vec::from_iter),
            (PlaceEvent::Withdrawn, Waiting(_)) if !self.has_lost_a_thread() => self.end_early()?,
            _ => {}
        }
        Ok(Vec::new())
    }

    /// Returns the seconds for which the clock has stood.
    fn reopen(&mut self, now: Time) -> i64 {
        self.location.state = PlaceState::Open;
        self.table.clock.turn_began = self.turn_counted_from(now);
        let stood = self.table.clock.start(now);
        self.table.active_at = self.table.active_at + stood;
        self.table.opened_at = self.table.opened_at + stood;
        stood
    }

    fn has_lost_a_thread(&self) -> bool {
        self.log.iter().any(|line| line.event == Event::Relocate)
    }

    /// Only a game that is owed a place gets in line for a channel that is taken.
    fn do_without_thread(&mut self, is_channel_free: bool) -> Result<Notice, Denial> {
        let anchor = self.location.anchor.take();
        if is_channel_free || self.is_in_tournament() || self.has_lost_a_thread() {
            self.location.state = PlaceState::Waiting(Awaited::Channel);
            return Ok(Notice::NoThread { anchor, why: NoThread::PlayedInChannel });
        }
        self.end_with_place()?;
        Ok(Notice::NoThread { anchor, why: NoThread::Refused })
    }

    fn relocate(&mut self, parent: ChannelId, now: Time) -> Result<Vec<Notice>, Denial> {
        let (news, anchor) =
            (Notice::caused(self.version(), Cause::Relocated), self.location.anchor);
        self.record(Event::Relocate)?;
        self.place.channel = parent;
        let state = PlaceState::Waiting(Awaited::Thread);
        self.location = Location { state, parent: Some(parent), anchor: None };
        self.table.clock.stop(StopReason::NoPlace, now);
        let deleted = anchor.map(|_| Notice::NoThread { anchor, why: NoThread::Deleted });
        // The messages that asked these went with the thread.
        let questions = [
            self.end_voters().first().copied().map(Notice::EndVote),
            self.overdue().map(|_| Notice::TimeUp),
        ];
        Ok([deleted, Some(Notice::Anchor), Some(news)]
            .into_iter()
            .chain(questions)
            .flatten()
            .collect())
    }

    pub(super) fn end_with_place(&mut self) -> Result<Option<Notice>, Denial> {
        self.location.state = PlaceState::Gone;
        if self.phase == Phase::Lobby {
            self.phase = Phase::Closed;
            return Ok(None);
        }
        let notice = Notice::caused(self.version(), Cause::ChannelGone);
        self.end_early().map(|()| Some(notice))
    }
}
