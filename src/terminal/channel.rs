//! The conversation: who is speaking, which buttons are on the screen, and what is answered.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use kinaschack_core::game::{Person, Place, WallTime, printable};

use super::buttons::Press;
use super::line::{self, Mistake};
use super::sink::Prompt;
use super::{Console, Screen, completion, threads};
use crate::app::App;
use crate::chat::{Chat, Input, MOVE_COMMAND, PICK, Powers, Request};
use crate::service::{Access, Threads, lock};
use crate::text::{markdown, say};

pub struct Channel {
    chat: Arc<Chat>,
    app: App<Console>,
    screen: Screen,
    next_id: u64,
    /// Who spoke last.
    speaker: Person,
}

impl Channel {
    pub fn new(chat: &Arc<Chat>, console: Console, seed: u64) -> Self {
        let screen = console.screen;
        *lock(&console.clock) = (chat.service.time.wall(), chat.service.zone(Place::TERMINAL));
        Self {
            chat: Arc::clone(chat),
            app: App::new(Arc::clone(chat), console),
            screen,
            next_id: seed,
            speaker: line::person(&say!(screen.language, "terminal-player")),
        }
    }

    /// Shows the board of a game that was left unfinished, if there is one.
    pub async fn welcome_back(&mut self) {
        if self.chat.on_turn(Place::TERMINAL).await.is_some() {
            let _ = self.hear("/bräde").await;
        }
    }

    /// Answers a line. Breaks when the person wants to leave.
    pub async fn hear(&mut self, line: &str) -> ControlFlow<()> {
        self.screen.language = self.chat.public_language(Place::TERMINAL);
        let (speaker, said) = line::split_speaker(line);
        match said.trim_start_matches('/').to_lowercase().as_str() {
            _ if line.trim_start().starts_with('#') => {}
            "" => {}
            "sluta" | "quit" | "exit" => return ControlFlow::Break(()),
            "hjälp" | "help" => {
                self.print(&self.screen.help());
                if said.starts_with('/') {
                    self.ask(speaker, said).await;
                }
            }
            said if threads::is_command(said) => self.change_thread(said).await,
            _ => match line.trim_end().strip_suffix('?') {
                Some(beginning) => self.print(&(self.suggest(beginning).await + "\n")),
                None => self.ask(speaker, said).await,
            },
        }
        ControlFlow::Continue(())
    }

    /// `tråd` lists the threads, `tråd 17` goes to that game's, and `tråd 0` back to the channel.
    async fn change_thread(&mut self, said: &str) {
        let language = self.screen.language;
        let Some(place) = threads::find(&self.chat, said).await else {
            return self
                .print(&(self.screen.text(&threads::list(&self.chat, language).await) + "\n"));
        };
        *lock(&self.app.sink.place) = place;
        lock(&self.app.sink.buttons).leave_thread();
        if place == Place::TERMINAL {
            self.print(&(say!(language, "terminal-in-channel") + "\n"));
        } else {
            self.ask(None, "/bräde").await;
        }
    }

    fn place(&self) -> Place {
        *lock(&self.app.sink.place)
    }

    /// Lets time pass, and waits for what the bot has to say by itself.
    pub async fn tick(&self, wall: WallTime, elapsed: Duration) {
        *lock(&self.app.sink.clock) = (wall, self.chat.service.zone(Place::TERMINAL));
        self.app.ticker.catch_up(wall, elapsed).await;
    }

    fn print(&self, text: &str) {
        (self.app.sink.print)(text);
    }

    async fn ask(&mut self, speaker: Option<Person>, said: &str) {
        let press = lock(&self.app.sink.buttons).find(speaker.as_ref(), said);
        let press = if !said.starts_with('/') { press } else { None };
        let input = match press.as_ref().map_or_else(|| self.command(said), |it| Ok(it.input())) {
            Ok(input) => input,
            Err(complaint) => return self.print(&(self.screen.text(&complaint) + "\n")),
        };
        self.speaker = self.whose(speaker, press.as_ref(), &input).await;
        self.next_id = self.next_id.wrapping_add(1);
        let place = press.as_ref().map_or(self.place(), |press| press.place);
        let request = Request {
            id: self.next_id,
            place,
            person: self.speaker.clone(),
            powers: Powers { manager: true, moderates_members: true, ..Powers::default() },
            access: Access::default(),
            threads: if place == Place::TERMINAL {
                Threads::Possible
            } else {
                Threads::AlreadyIn { is_locked: false }
            },
            input,
            answer_key: None,
        };
        let prompt = Prompt {
            console: Arc::clone(&self.app.sink),
            place,
            speaker: self.speaker.clone(),
            press,
            first_answer: OnceLock::new(),
        };
        // One line at a time never fills the channel.
        let _ = self.app.answer(request, Arc::new(prompt)).await;
    }

    async fn suggest(&self, beginning: &str) -> String {
        let (_, suggestions) = completion::complete(&self.chat, self.place(), beginning).await;
        if suggestions.is_empty() {
            say!(self.screen.language, "terminal-no-suggestion")
        } else {
            suggestions.join("  ")
        }
    }

    /// With no speaker named, a move is by whoever is on turn, and anything else by the last speaker.
    async fn whose(&self, speaker: Option<Person>, press: Option<&Press>, input: &Input) -> Person {
        let is_move = matches!(input, Input::Command { name, .. } if MOVE_COMMAND.is_named(name))
            || press.is_some_and(|press| press.button.id.is(PICK));
        let person = match speaker.or_else(|| press?.owner.clone()) {
            None if is_move => self.chat.on_turn(self.place()).await,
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
        line::command(&command, &self.app.sink.folder).map_err(|mistake| match mistake {
            Mistake::UnknownCommand(text) => {
                say!(language, "terminal-unknown-command", text = quoted(&text))
            }
            Mistake::UnknownOption(_, command) if command.options().next().is_none() => {
                say!(language, "terminal-no-options")
            }
            Mistake::UnknownOption(text, command) => {
                let options: Vec<_> =
                    command.options().map(|option| option.names.swedish).collect();
                say!(
                    language,
                    "terminal-unknown-option",
                    text = quoted(&text),
                    options = options.join(", ")
                )
            }
        })
    }
}
