//! The conversation: who is speaking, which buttons are on the screen, and what is answered.

use std::path::PathBuf;
use std::sync::Arc;

use super::buttons::{Buttons, Press};
use super::line::{self, Mistake};
use super::{Screen, completion};
use crate::chat::{Action, Chat, Delivery, File, Input, Message, Powers, Request, Visit};
use crate::game::{Person, Place, Time, printable};
use crate::text::{markdown, say};

pub struct Channel {
    chat: Arc<Chat>,
    screen: Screen,
    /// Where attachments are written.
    folder: PathBuf,
    next_id: u64,
    /// Who spoke last.
    speaker: Person,
    buttons: Buttons,
}

impl Channel {
    pub fn new(chat: &Arc<Chat>, screen: Screen, folder: PathBuf, seed: u64) -> Self {
        let speaker = line::person(&say!(screen.language, "terminal-player"));
        Self {
            chat: Arc::clone(chat),
            screen,
            folder,
            next_id: seed,
            speaker,
            buttons: Buttons::default(),
        }
    }

    /// The board of a game that was left unfinished, if there is one.
    pub async fn welcome_back(&mut self, now: Time) -> String {
        if self.chat.on_turn(Place::TERMINAL).await.is_none() {
            return String::new();
        }
        self.hear("/bräde", now).await.unwrap_or_default()
    }

    /// What the channel shows after `line`. `None` when the person wants to leave.
    pub async fn hear(&mut self, line: &str, now: Time) -> Option<String> {
        if line.trim_start().starts_with('#') {
            return Some(String::new());
        }
        self.screen.language = self.chat.public_language(Place::TERMINAL);
        let (speaker, said) = line::split_speaker(line);
        match said.trim_start_matches('/').to_lowercase().as_str() {
            "" => return Some(String::new()),
            "sluta" | "quit" | "exit" => return None,
            "hjälp" | "help" => return Some(self.screen.help()),
            _ => {}
        }
        if let Some(beginning) = line.trim_end().strip_suffix('?') {
            return Some(self.suggest(beginning).await + "\n");
        }
        let press = self.buttons.find(speaker.as_ref(), said).filter(|_| !said.starts_with('/'));
        let input = match press.as_ref().map_or_else(|| self.command(said), |it| Ok(it.input())) {
            Ok(input) => input,
            Err(complaint) => return Some(self.screen.text(&complaint) + "\n"),
        };
        self.speaker = self.whose(speaker, press.as_ref(), &input).await;
        Some(self.ask(input, press, now).await)
    }

    /// What the bot has to say by itself.
    pub async fn attend(&mut self, visits: Vec<Visit>, now: Time) -> String {
        let mut output = Vec::new();
        for visit in visits {
            while let Some(message) = self.chat.notice(&visit, now).await {
                output.push(self.show(&visit, &message, now).await);
            }
        }
        output.join("\n")
    }

    async fn ask(&mut self, input: Input, press: Option<Press>, at: Time) -> String {
        let Some(visit) = self.chat.visit(Place::TERMINAL) else { return String::new() };
        self.next_id = self.next_id.wrapping_add(1);
        let request = Request {
            id: self.next_id,
            at,
            place: visit.place,
            person: self.speaker.clone(),
            powers: Powers { moderator: false, manager: true },
            lacks: Vec::new(),
            input,
        };
        let mut answer = self.chat.answer(request).await;
        if let Some(press) = press.filter(|_| answer.replaces) {
            self.buttons.remove(&press);
        }
        let mut shown = Vec::new();
        for message in answer.messages_mut() {
            shown.push(self.show(&visit, message, at).await);
        }
        shown.join("\n")
    }

    async fn suggest(&self, beginning: &str) -> String {
        let (_, suggestions) = completion::complete(&self.chat, beginning).await;
        if suggestions.is_empty() {
            say!(self.screen.language, "terminal-no-suggestion")
        } else {
            suggestions.join("  ")
        }
    }

    /// With no speaker named, a move is by whoever is on turn, and anything else by the last speaker.
    async fn whose(&self, speaker: Option<Person>, press: Option<&Press>, input: &Input) -> Person {
        let is_move = matches!(input, Input::Command { name, .. } if name == "flytta")
            || press.is_some_and(|press| matches!(press.button.id.action, Action::Pick(_)));
        let person = match speaker.or_else(|| press?.owner.clone()) {
            None if is_move => self.chat.on_turn(Place::TERMINAL).await,
            known => known,
        };
        person.unwrap_or_else(|| self.speaker.clone())
    }

    /// A command or a bare move. The error is a complaint to show.
    fn command(&self, said: &str) -> Result<Input, String> {
        let language = self.screen.language;
        let quoted = |text: &str| markdown::escape(&printable(text, 40));
        if said.starts_with('[') {
            return Err(say!(language, "terminal-unknown-button", text = quoted(said)));
        }
        let command =
            said.strip_prefix('/').map_or_else(|| format!("flytta drag:{said}"), str::to_owned);
        line::command(&command, &self.folder).map_err(|mistake| match mistake {
            Mistake::UnknownCommand(text) => {
                say!(language, "terminal-unknown-command", text = quoted(&text))
            }
            Mistake::UnknownOption(_, command) if command.options.is_empty() => {
                say!(language, "terminal-no-options")
            }
            Mistake::UnknownOption(text, command) => {
                let options: Vec<_> =
                    command.options.iter().map(|option| option.names.swedish).collect();
                say!(
                    language,
                    "terminal-unknown-option",
                    text = quoted(&text),
                    options = options.join(", ")
                )
            }
        })
    }

    async fn show(&mut self, visit: &Visit, message: &Message, now: Time) -> String {
        let owner = message.private.then(|| self.speaker.clone());
        self.buttons.add(message, owner.clone());
        self.chat.delivered(visit, message, Delivery::Posted(None)).await;
        let saved = message.file.as_ref().map(|file| self.save(file));
        Screen { language: message.language, ..self.screen }.message(
            message,
            owner.as_ref(),
            saved,
            now,
        )
    }

    fn save(&self, file: &File) -> String {
        let (language, path) = (self.screen.language, file.name.as_str());
        match std::fs::write(self.folder.join(path), &file.bytes) {
            Ok(()) => say!(language, "terminal-file", path = path),
            Err(why) => {
                say!(language, "terminal-file-failed", path = path, reason = why.to_string())
            }
        }
    }
}
