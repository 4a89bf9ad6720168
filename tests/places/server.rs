//! A server whose channels can be slow, barred, locked or deleted.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard};

use async_trait::async_trait;
use kinaschack::internals::chat::Message;
use kinaschack::internals::outbox::{Responder, Sent, Sink, Undelivered, Wait};
use kinaschack_core::game::{MessageId, Place};
use tokio::sync::Semaphore;

/// Above every channel's id, since a thread gets the id of its message.
const FIRST_MESSAGE: u64 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Open,
    /// Requests fail, and may succeed later.
    Slow,
    /// The bot may only answer.
    Barred,
    /// Nobody can write or press there.
    Locked,
    Deleted,
}

#[derive(Clone)]
pub struct Posted {
    pub id: u64,
    pub channel: u64,
    /// As it arrived, and so as it pinged.
    pub first: Message,
    pub now: Message,
}

#[derive(Default)]
pub struct World {
    pub states: HashMap<u64, State>,
    /// With their parents.
    pub threads: BTreeMap<u64, u64>,
    /// What a request for a thread meets.
    pub new_threads: State,
    pub messages: Vec<Posted>,
    /// Boards shrink only if this is set, and each waits for a permit.
    pub shrinks: Option<Arc<Semaphore>>,
    nonces: HashMap<i64, MessageId>,
}

impl World {
    pub fn state(&self, channel: u64) -> State {
        self.states.get(&channel).copied().unwrap_or_default()
    }

    fn add(&mut self, place: Place, message: &Message) -> MessageId {
        let id = FIRST_MESSAGE + self.messages.len() as u64;
        let message = Message { file: None, ..message.clone() };
        self.messages.push(Posted {
            id,
            channel: place.channel.0,
            first: message.clone(),
            now: message,
        });
        MessageId(id)
    }

    fn change(&mut self, place: Place, id: MessageId, message: &Message) -> Sent {
        let old =
            self.messages.iter_mut().find(|it| (it.id, it.channel) == (id.0, place.channel.0));
        old.ok_or(Undelivered::Barred)?.now = Message { file: None, ..message.clone() };
        Ok(Some(id))
    }
}

fn check(state: State) -> Result<(), Undelivered> {
    match state {
        State::Open => Ok(()),
        State::Slow => Err(Undelivered::Failed),
        State::Barred | State::Locked => Err(Undelivered::Barred),
        State::Deleted => Err(Undelivered::Gone),
    }
}

#[derive(Clone, Default)]
pub struct Server(Arc<Mutex<World>>);

impl Server {
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap()
    }
}

impl Sink for Server {
    async fn post(&self, place: Place, message: &Message, nonce: i64, _: Wait) -> Sent {
        let mut world = self.world();
        check(world.state(place.channel.0))?;
        let id = world.nonces.get(&nonce).copied().unwrap_or_else(|| world.add(place, message));
        world.nonces.insert(nonce, id);
        Ok(Some(id))
    }

    async fn edit(&self, place: Place, id: MessageId, message: &Message, _: Wait) -> Sent {
        let mut world = self.world();
        // Editing one's own message needs no permission to send.
        Some(world.state(place.channel.0))
            .filter(|&it| it != State::Barred)
            .map_or(Ok(()), check)?;
        world.change(place, id, message)
    }

    async fn shrink(&self, place: Place, id: MessageId, line: &Message) {
        let Some(turns) = self.world().shrinks.clone() else { return };
        turns.acquire().await.unwrap().forget();
        self.world().change(place, id, line).unwrap();
    }

    async fn open_thread(
        &self,
        place: Place,
        anchor: MessageId,
        _: &str,
    ) -> Result<(), Undelivered> {
        let mut world = self.world();
        check(world.state(place.channel.0)).and(check(world.new_threads))?;
        world.threads.insert(anchor.0, place.channel.0);
        Ok(())
    }
}

/// The way back to one request, which needs no permission.
pub struct Asker {
    pub server: Server,
    pub place: Place,
    /// The pressed message, and then the first answer.
    pub original: Mutex<Option<MessageId>>,
    pub answers: Mutex<Vec<Message>>,
}

#[async_trait]
impl Responder for Asker {
    async fn acknowledge(&self) {}

    async fn send(&self, message: &Message) -> Sent {
        self.answers.lock().unwrap().push(message.clone());
        let id = self.server.world().add(self.place, message);
        self.original.lock().unwrap().get_or_insert(id);
        Ok(Some(id))
    }

    async fn replace(&self, message: &Message) -> Sent {
        self.answers.lock().unwrap().push(message.clone());
        self.server.world().change(self.place, self.original.lock().unwrap().unwrap(), message)
    }
}
