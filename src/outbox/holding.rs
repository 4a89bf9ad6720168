//! Rows that did not get through. Their game's clock stands, and they are tried again.

use kinaschack_core::game::{GameId, LONGEST_STOP, Place, PlaceEvent, StopReason, Time};

use super::sink::failed;
use super::{Outbox, Sink, Undelivered};
use crate::service::Failure;
use crate::store::{Queue, Row, RowId};

/// The pause doubles between these. Discord bans an address that is refused too often.
const SHORTEST_PAUSE: i64 = Time::MINUTE;
const LONGEST_PAUSE: i64 = 6 * Time::HOUR;

impl<S: Sink> Outbox<S> {
    /// `rows` are the rest of one queue. Fails if the ticker is to try them again soon.
    pub(super) async fn set_aside(
        &self,
        place: Place,
        rows: &[Row],
        why: Undelivered,
    ) -> Result<(), Undelivered> {
        let service = &self.chat.service;
        if why == Undelivered::Gone {
            self.more_work.notify_one();
            return service.lose_place(place, None).await.map_err(|it| failed(place, it));
        }
        if let Some(Queue::Game(game)) = rows.iter().find(|row| !row.settles()).map(Row::queue) {
            self.stop_clock(game, rows).await.map_err(|it| failed(place, it))?;
        }
        if why != Undelivered::Barred {
            return Err(why);
        }
        let is_without_bot = service.access(place).is_without_bot;
        let pause = |held: i64| {
            if !is_without_bot && held < LONGEST_STOP {
                Some(held.clamp(SHORTEST_PAUSE, LONGEST_PAUSE))
            } else {
                None
            }
        };
        let ids: Vec<RowId> = rows.iter().map(|row| row.id).collect();
        service
            .store
            .hold(place.channel, &ids, service.time.now(), pause)
            .await
            .map_err(|it| failed(place, it))
    }

    /// Where the bot is known to have only its answers, the players have been told that no reminders
    /// come, and the clock runs without them. Not so in a tournament, whose clock drops a player by itself.
    async fn stop_clock(&self, id: GameId, untold: &[Row]) -> Result<(), Failure> {
        let service = &self.chat.service;
        let found =
            service.quarantine_if_corrupt(service.store.game_by_id(id).await, false).await?;
        let Some(game) = found else { return Ok(()) };
        let has_news = untold.iter().any(Row::is_news);
        if has_news || game.is_in_tournament() || service.access(game.place).may_post() {
            service.follow_place(id, PlaceEvent::Barred(StopReason::Untold)).await?;
        }
        Ok(())
    }
}
