//! The conversation: who is speaking, which buttons are on the screen, and what is answered.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use super::Screen;
use super::line::{self, Mistake};
use crate::chat::{Button, Chat, File, Input, Message, Powers, Request};
use crate::game::{Person, Place, Time, printable};
use crate::text::{markdown, say};

/// How many buttons can be pressed, counted back from the latest.
const REMEMBERED_BUTTONS: usize = 200;

pub struct Channel {
    chat: Arc<Chat>,
    screen: Screen,
    /// Where attachments are written.
    folder: PathBuf,
    next_id: u64,
    /// Who spoke last.
    speaker: Person,
    /// The latest first, each with the only person who can see it, if it is private.
    buttons: VecDeque<(Button, Option<Person>)>,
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
            buttons: VecDeque::new(),
        }
    }

    /// The board of a game that was left unfinished, if there is one.
    pub async fn welcome_back(&mut self, now: Time) -> String {
        if self.chat.on_turn(Place::TERMINAL).await.is_none() {
            return String::new();
        }
        format!("\n{}", self.hear("/bräde", now).await.unwrap_or_default())
    }

    /// What the channel shows after `line`. `None` when the person wants to leave.
    pub async fn hear(&mut self, line: &str, now: Time) -> Option<String> {
        if line.trim_start().starts_with('#') {
            return Some(String::new());
        }
        let (speaker, said) = line::split_speaker(line);
        match said.trim_start_matches('/').to_lowercase().as_str() {
            "" => return Some(String::new()),
            "sluta" | "quit" | "exit" => return None,
            "hjälp" | "help" => return Some(self.screen.help()),
            _ => {}
        }
        let (person, input) = match self.interpret(speaker, said).await {
            Ok(understood) => understood,
            Err(complaint) => return Some(self.screen.text(&complaint, &[]) + "\n"),
        };
        self.speaker = person.clone();
        self.next_id = self.next_id.wrapping_add(1);
        let powers = Powers::default();
        let request =
            Request { id: self.next_id, at: now, place: Place::TERMINAL, person, powers, input };
        let mut answer = self.chat.answer(request).await;
        Some(answer.messages_mut().map(|message| self.show(message)).collect::<Vec<_>>().join("\n"))
    }

    /// Who does what. With no speaker named, a move is by whoever is on turn, and anything else is
    /// by the last speaker.
    async fn interpret(
        &self,
        speaker: Option<Person>,
        said: &str,
    ) -> Result<(Person, Input), String> {
        let language = self.screen.language;
        let quoted = |text: &str| markdown::escape(&printable(text, 40));
        if let Some((button, owner)) = self.find_button(speaker.as_ref(), said) {
            let person = speaker.or(owner.clone()).unwrap_or_else(|| self.speaker.clone());
            return Ok((person, Input::Button(button.id.to_string())));
        }
        if said.starts_with('[') {
            return Err(say!(language, "terminal-unknown-button", text = quoted(said)));
        }
        let command =
            said.strip_prefix('/').map_or_else(|| format!("flytta drag:{said}"), str::to_owned);
        let input = line::command(&command).map_err(|mistake| match mistake {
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
        })?;
        let is_move = matches!(&input, Input::Command { name, .. } if name == "flytta");
        let person = match speaker {
            None if is_move => self.chat.on_turn(Place::TERMINAL).await,
            named => named,
        };
        Ok((person.unwrap_or_else(|| self.speaker.clone()), input))
    }

    fn find_button(
        &self,
        speaker: Option<&Person>,
        said: &str,
    ) -> Option<&(Button, Option<Person>)> {
        let label = said.trim_matches(['[', ']', ' ']).to_lowercase();
        self.buttons.iter().find(|(button, owner)| {
            let is_hidden =
                owner.as_ref().zip(speaker).is_some_and(|(owner, speaker)| owner.id != speaker.id);
            !is_hidden && button.label.to_lowercase() == label
        })
    }

    fn show(&mut self, message: &Message) -> String {
        let owner = message.private.then(|| self.speaker.clone());
        for button in message.buttons.iter().flatten() {
            self.buttons.push_front((button.clone(), owner.clone()));
        }
        self.buttons.truncate(REMEMBERED_BUTTONS);
        let saved = message.file.as_ref().map(|file| self.save(file));
        self.screen.message(message, owner.as_ref(), saved)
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
