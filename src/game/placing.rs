//! A game gets its place, and is kept from it. Its clock runs only while the place is open.

use super::{
    Awaited, Cause, ChannelId, Denial, Game, MessageId, Notice, PlaceState, StopReason, Time,
};

/// What has happened to a game's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceEvent {
    /// The message that its thread is to hang on has been posted.
    Anchored(MessageId),
    /// The game has got its thread, or its turn in the channel.
    Placed(ChannelId),
    ThreadRefused,
    Barred(StopReason),
    /// That reason holds no longer.
    Reopened(StopReason),
    Deleted,
}

impl Game {
    /// Whether the game is, or was, played in `place`. If not, that is where it was opened.
    pub fn has_place(&self) -> bool {
        self.venue.parent != Some(self.place.channel)
    }

    pub fn stop_reason(&self) -> Option<StopReason> {
        self.table.clock.stop.filter(|_| self.is_live()).map(|stop| stop.reason)
    }

    /// An event that does not fit the place's state is old news, and changes nothing.
    pub(super) fn follow_place(
        &mut self,
        event: PlaceEvent,
        now: Time,
    ) -> Result<Option<Notice>, Denial> {
        use PlaceState::{Barred, Gone, Open, Waiting};
        match (event, self.venue.state) {
            (PlaceEvent::Anchored(anchor), Waiting(Awaited::Thread)) => {
                self.venue.anchor = Some(anchor)
            }
            _ if !self.is_live() => {}
            (PlaceEvent::Placed(channel), Waiting(_)) => {
                self.place.channel = channel;
                self.venue.parent.take_if(|parent| *parent == channel);
                self.reopen(now);
            }
            (PlaceEvent::ThreadRefused, Waiting(Awaited::Thread)) => {
                (self.venue.state, self.venue.anchor) = (Waiting(Awaited::Channel), None);
            }
            (PlaceEvent::Barred(reason), Open | Barred) => {
                self.venue.state = Barred;
                self.table.clock.stop(reason, now);
            }
            (PlaceEvent::Reopened(reason), Barred) if self.stop_reason() == Some(reason) => {
                self.reopen(now)
            }
            (PlaceEvent::Deleted, _) if self.is_in_tournament() => {
                self.venue.state = Gone;
                let notice = Notice::caused(self.version(), Cause::ChannelGone);
                return self.end_early().map(|()| Some(notice));
            }
            _ => {}
        }
        Ok(None)
    }

    fn reopen(&mut self, now: Time) {
        self.venue.state = PlaceState::Open;
        let stood = self.table.clock.start(now);
        self.table.active_at = self.table.active_at + stood;
        self.table.opened_at = self.table.opened_at + stood;
    }
}
