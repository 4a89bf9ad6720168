//! Where messages end up: on the screen, and their files in a folder.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use async_trait::async_trait;
use kinaschack_core::calendar::Zone;
use kinaschack_core::game::{MessageId, Person, Place, WallTime};

use super::Screen;
use super::buttons::{Buttons, Press};
use crate::chat::{File, Message};
use crate::outbox::{Responder, Sent, Sink, Undelivered, Wait};
use crate::service::lock;
use crate::text::say;

/// Takes each message as soon as it is there, so that a move shows while the computer thinks.
pub type Printer = Box<dyn Fn(&str) + Send + Sync>;

pub struct Console {
    pub screen: Screen,
    pub print: Printer,
    /// Where attachments are written.
    pub folder: PathBuf,
    pub(super) buttons: Mutex<Buttons>,
    /// The time, and the zone that it is shown in.
    pub(super) clock: Mutex<(WallTime, Zone)>,
    /// The channel or the thread that is on the screen.
    pub(super) place: Arc<Mutex<Place>>,
    next_id: AtomicU64,
}

/// The answer to one line.
pub struct Prompt {
    pub(super) console: Arc<Console>,
    pub(super) place: Place,
    pub(super) speaker: Person,
    pub(super) press: Option<Press>,
    pub(super) first_answer: OnceLock<MessageId>,
}

impl Console {
    pub fn new(screen: Screen, folder: PathBuf, print: Printer) -> Self {
        // Above those of earlier runs, which the database may still have.
        let next_id = ((WallTime::now().0 as u64) << 20).into();
        Self {
            screen,
            print,
            folder,
            buttons: Mutex::default(),
            clock: Mutex::default(),
            place: Arc::new(Place::TERMINAL.into()),
            next_id,
        }
    }

    /// An edit is printed again, and takes over the buttons of the message `id`. Other threads
    /// than the one on the screen are silent.
    fn show(
        &self,
        place: Place,
        id: Option<MessageId>,
        message: &Message,
        owner: Option<&Person>,
    ) -> MessageId {
        let id = id.unwrap_or_else(|| MessageId(self.next_id.fetch_add(1, Ordering::Relaxed)));
        if place != Place::TERMINAL && place != *lock(&self.place) {
            return id;
        }
        lock(&self.buttons).add(place, id, message, owner.cloned());
        let screen = Screen { language: message.language, ..self.screen };
        let saved = message.file.as_ref().map(|file| self.save(screen, file));
        (self.print)(&screen.message(message, owner, saved, &lock(&self.clock)));
        id
    }

    fn save(&self, Screen { language, .. }: Screen, file: &File) -> String {
        let path = file.name.as_str();
        match std::fs::write(self.folder.join(path), &file.bytes) {
            Ok(()) => say!(language, "terminal-file", path = path),
            Err(why) => {
                say!(language, "terminal-file-failed", path = path, reason = why.to_string())
            }
        }
    }
}

impl Sink for Console {
    async fn post(&self, place: Place, message: &Message, _: i64, _: Wait) -> Sent {
        Ok(Some(self.show(place, None, message, None)))
    }

    async fn edit(&self, place: Place, id: MessageId, message: &Message, _: Wait) -> Sent {
        Ok(Some(self.show(place, Some(id), message, None)))
    }

    /// What has been printed stays.
    async fn shrink(&self, _: Place, _: MessageId, _: &Message) {}

    /// A thread is no more than its id here.
    async fn open_thread(&self, _: Place, _: MessageId, _: &str) -> Result<(), Undelivered> {
        Ok(())
    }
}

impl Prompt {
    fn show(&self, replaced: Option<MessageId>, message: &Message) -> Sent {
        let owner = if message.private { Some(&self.speaker) } else { None };
        let id = self.console.show(self.place, replaced, message, owner);
        self.first_answer.get_or_init(|| id);
        Ok(Some(id))
    }
}

#[async_trait]
impl Responder for Prompt {
    async fn send(&self, message: &Message) -> Sent {
        self.show(None, message)
    }

    async fn replace(&self, message: &Message) -> Sent {
        let pressed = self.press.as_ref().map(|press| press.message);
        self.show(self.first_answer.get().copied().or(pressed), message)
    }

    async fn acknowledge(&self) {}

    async fn remove_pressed(&self) {
        if let Some(press) = &self.press {
            lock(&self.console.buttons).remove(press.message);
        }
    }
}
