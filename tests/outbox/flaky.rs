//! A front end that fails as it is told to.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};

use async_trait::async_trait;
use kinaschack::internals::chat::Message;
use kinaschack::internals::outbox::{Responder, Sent, Sink, Undelivered, Wait};
use kinaschack_core::game::{MessageId, Place};

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Refuse,
    /// The message arrives, but the bot never learns that, as in a crash.
    LoseReceipt,
}

#[derive(Default)]
pub struct World {
    pub faults: VecDeque<Fault>,
    pub messages: Vec<(Place, Message)>,
    pub shards_down: Vec<u32>,
    nonces: HashSet<i64>,
    first_answers: HashMap<String, Option<MessageId>>,
}

#[derive(Clone, Default)]
pub struct Flaky(Arc<Mutex<World>>);

pub struct Asker(pub Flaky, pub Place, pub String);

impl World {
    /// Whether it changes anything: the same edit twice is one.
    fn edit(&self, message: &Message) -> bool {
        !self.messages.iter().rev().take(3).any(|(_, it)| it.text == message.text)
    }
}

impl Flaky {
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap()
    }

    /// `arrive` says whether the message is a new one.
    fn take(
        &self,
        place: Place,
        message: &Message,
        arrive: impl FnOnce(&mut World) -> bool,
    ) -> Sent {
        let mut world = self.world();
        let fault = world.faults.pop_front();
        if !matches!(fault, Some(Fault::Refuse)) && arrive(&mut world) {
            world.messages.push((place, message.clone()));
        }
        fault.map_or(Ok(Some(MessageId(world.messages.len() as u64))), |_| Err(Undelivered::Failed))
    }
}

impl Sink for Flaky {
    async fn post(&self, place: Place, message: &Message, nonce: i64, _: Wait) -> Sent {
        self.take(place, message, |world| world.nonces.insert(nonce))
    }

    async fn edit(&self, place: Place, id: MessageId, message: &Message, _: Wait) -> Sent {
        self.take(place, message, |world| world.edit(message)).map(|_| Some(id))
    }

    async fn shrink(&self, _: Place, _: MessageId, _: &Message) {}

    async fn open_thread(&self, _: Place, _: MessageId, _: &str) -> Result<(), Undelivered> {
        self.world().faults.pop_front().map_or(Ok(()), |_| Err(Undelivered::Failed))
    }

    async fn find_answer(&self, answer_key: &str) -> Sent {
        Ok(self.world().first_answers.get(answer_key).copied().flatten())
    }

    fn shards_down(&self) -> Vec<u32> {
        self.world().shards_down.clone()
    }
}

#[async_trait]
impl Responder for Asker {
    async fn acknowledge(&self) {
        self.0.world().first_answers.insert(self.2.clone(), None);
    }

    async fn send(&self, message: &Message) -> Sent {
        self.answer(message, false)
    }

    async fn replace(&self, message: &Message) -> Sent {
        self.answer(message, true)
    }
}

impl Asker {
    fn answer(&self, message: &Message, replaces: bool) -> Sent {
        let Self(flaky, place, key) = self;
        {
            // A follow-up has no nonce and cannot be looked up, so nothing could tell that it came.
            let mut world = flaky.world();
            if world.first_answers.contains_key(key) {
                world.faults.front_mut().into_iter().for_each(|fault| *fault = Fault::Refuse);
            }
        }
        flaky.take(*place, message, |world| {
            let id = MessageId(world.messages.len() as u64 + 1);
            world
                .first_answers
                .entry(key.clone())
                .or_insert((!message.private && !replaces).then_some(id));
            true
        })
    }
}
