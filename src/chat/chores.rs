//! Messages that nobody asked for, and what follows when any message has been sent.
//!
//! A front end makes a round every second. For each visit that it gets, it posts what `notice`
//! gives until there is nothing more.

use std::collections::HashMap;
use std::time::Instant;

use super::{Chat, Message, Permission, Visit};
use crate::game::{Alarm, ChannelId, Game, MessageId, Time};
use crate::service::{Board, Changed, Failure, StoreError, Told, lock};

/// After this many failed posts in a row, the news is dropped. `/bräde` still shows the game.
const MOST_TRIES: u32 = 12;
/// In seconds.
const LONGEST_GAP: i64 = 5;

/// How the sending of a message went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// With the message's id, if it is known.
    Posted(Option<MessageId>),
    /// The channel is gone or closed to the bot, so trying again cannot help.
    Refused,
    Failed,
}

/// A channel whose chores have failed, and are left alone for a while.
#[derive(Default)]
pub(super) struct Setback {
    tries: u32,
    /// Set by the first round after the failure.
    until: Option<Time>,
    /// What the channel has heard although the database does not know it yet.
    unsaved: Vec<Told>,
}

pub(super) type Setbacks = HashMap<ChannelId, Setback>;

impl Chat {
    /// A round by the machine's clock. A long gap since the last one counts as time that the bot
    /// was down, so a front end that cannot be reached simply makes none.
    pub async fn round_now(&self) -> Vec<Visit> {
        let now = Time::now();
        if now - self.service.last_seen() > LONGEST_GAP
            && let Err(error) = self.service.resume(now).await
        {
            tracing::error!(%error, "the database failed");
        }
        self.round(now).await
    }

    /// The channels that have something coming, and that nobody is attending to.
    pub async fn round(&self, now: Time) -> Vec<Visit> {
        let places = async {
            self.service.still_up(now).await?;
            self.service.delete_servers_long_gone(now).await?;
            self.service.places_with_chores(now).await
        };
        let places = match places.await {
            Ok(places) => places,
            Err(error) => {
                tracing::error!(%error, "the database failed");
                return Vec::new();
            }
        };
        let mut setbacks = lock(&self.setbacks);
        setbacks.retain(|channel, _| places.iter().any(|place| place.channel == *channel));
        let mut is_paused = |channel| {
            setbacks.get_mut(&channel).is_some_and(|setback| {
                now < *setback.until.get_or_insert(now + ((1 << setback.tries.min(6)) - 2))
            })
        };
        let ready = places.iter().filter(|place| !is_paused(place.channel));
        ready.filter_map(|&place| self.visits.begin(place, 1)).collect()
    }

    /// The next thing that the channel should hear: untold news, the computers' moves, or an alarm.
    pub async fn notice(&self, visit: &Visit, now: Time) -> Option<Message> {
        self.finish_notice(visit, self.next_notice(visit, now).await).await
    }

    /// Lets the computers move, so that a front end need not wait for its next round.
    pub async fn computer_moves(&self, visit: &Visit, now: Time) -> Option<Message> {
        let played = self.service.play_computers(visit.place.channel, clock_from(now)).await;
        self.finish_notice(visit, played.map(|it| it.map(|changed| self.news(changed)))).await
    }

    fn news(&self, Changed { game, since }: Changed) -> (Game, Message) {
        let message = self.voice(self.public_language(game.place), &game).news(since);
        (game, message)
    }

    async fn finish_notice(
        &self,
        visit: &Visit,
        notice: Result<Option<(Game, Message)>, Failure>,
    ) -> Option<Message> {
        let (game, mut message) = match notice {
            Ok(notice) => notice?,
            Err(failure) => {
                tracing::error!(channel = visit.place.channel.0, ?failure, "a chore failed");
                self.note_setback(visit, None);
                if let Failure::Store(StoreError::Unreadable(game, _)) = failure {
                    let _ = self.service.shelve(game).await;
                }
                return None;
            }
        };
        let lacks = game.table().files_barred.then_some(Permission::AttachFiles);
        self.finish(&mut message, self.public_language(visit.place), lacks.as_slice()).await;
        Some(message)
    }

    async fn next_notice(
        &self,
        visit: &Visit,
        now: Time,
    ) -> Result<Option<(Game, Message)>, Failure> {
        let (channel, language) = (visit.place.channel, self.public_language(visit.place));
        let unsaved = lock(&self.setbacks).get(&channel).map(|setback| setback.unsaved.clone());
        for told in unsaved.unwrap_or_default() {
            self.service.mark_told(told).await?;
        }
        if let Some(changed) = self.service.untold(channel, || visit.is_alone()).await? {
            return Ok(Some(self.news(changed)));
        }
        if let Some(changed) = self.service.play_computers(channel, clock_from(now)).await? {
            return Ok(Some(self.news(changed)));
        }
        let Some((game, alarm)) = self.service.ring(channel, now).await? else { return Ok(None) };
        let voice = self.voice(language, &game);
        let message = match alarm {
            Alarm::Reminder => voice.reminder(),
            Alarm::TimeUp => voice.time_is_up(),
        };
        Ok(message.map(|message| (game, message)))
    }

    /// Takes note of how a message was delivered. Returns an older board that should now shrink.
    pub async fn delivered(
        &self,
        visit: &Visit,
        message: &Message,
        delivery: Delivery,
    ) -> Option<Board> {
        let receipt = message.receipt.clone()?;
        let board = match delivery {
            Delivery::Failed if self.note_setback(visit, None) < MOST_TRIES => return None,
            // Without a file the bot lacks a permission, and an edit might be refused after every move.
            Delivery::Posted(Some(id)) if message.file.is_some() => {
                Some(Board { message: id, line: receipt.line })
            }
            _ => None,
        };
        let told = Told { game: receipt.game, changes: receipt.changes, board };
        match self.service.mark_told(told.clone()).await {
            Ok(outdated) => {
                lock(&self.setbacks).remove(&visit.place.channel);
                outdated.filter(|_| !self.service.server(visit.place).keep_boards)
            }
            Err(error) => {
                tracing::error!(%error, "the database failed");
                self.note_setback(visit, Some(Told { board: None, ..told }));
                None
            }
        }
    }

    /// Returns how many the channel has had in a row.
    fn note_setback(&self, visit: &Visit, unsaved: Option<Told>) -> u32 {
        let mut setbacks = lock(&self.setbacks);
        let setback = setbacks.entry(visit.place.channel).or_default();
        setback.tries += 1;
        setback.until = None;
        setback.unsaved.extend(unsaved.filter(|told| !told.changes.is_empty()));
        setback.tries
    }
}

/// The time that was passed in, plus what has gone by since.
fn clock_from(start: Time) -> impl Fn() -> Time {
    let started = Instant::now();
    move || start + started.elapsed().as_secs() as i64
}
