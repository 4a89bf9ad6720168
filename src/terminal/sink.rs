//! Where messages end up: on the screen, and their files in a folder.

use std::path::PathBuf;
use std::sync::Mutex;

use super::Screen;
use super::buttons::{Buttons, Press};
use crate::chat::{File, Message};
use crate::game::{MessageId, Person, Place, Time};
use crate::outbox::{Responder, Sent, Sink};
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
    pub(super) now: Mutex<Time>,
}

/// The answer to one line.
pub(super) struct Prompt<'a> {
    pub console: &'a Console,
    pub speaker: &'a Person,
    pub press: Option<&'a Press>,
}

impl Console {
    pub fn new(screen: Screen, folder: PathBuf, print: Printer) -> Self {
        Self { screen, print, folder, buttons: Mutex::default(), now: Mutex::default() }
    }

    fn show(&self, message: &Message, owner: Option<&Person>) -> Sent {
        lock(&self.buttons).add(message, owner.cloned());
        let screen = Screen { language: message.language, ..self.screen };
        let saved = message.file.as_ref().map(|file| self.save(screen, file));
        (self.print)(&screen.message(message, owner, saved, *lock(&self.now)));
        Ok(None)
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
    async fn post(&self, _: Place, message: &Message, _: i64) -> Sent {
        self.show(message, None)
    }

    /// What has been printed stays.
    async fn edit(&self, _: Place, id: MessageId, _: &Message) -> Sent {
        Ok(Some(id))
    }

    async fn shards_down(&self) -> Vec<u32> {
        Vec::new()
    }
}

impl Responder for Prompt<'_> {
    async fn send(&self, message: &Message, replaces: bool) -> Sent {
        if let Some(press) = self.press.filter(|_| replaces) {
            lock(&self.console.buttons).remove(press);
        }
        self.console.show(message, message.private.then_some(self.speaker))
    }
}
