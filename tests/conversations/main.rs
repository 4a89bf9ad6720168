//! Whole conversations in the terminal's channel, in both languages, with the time passed in.
//!
//! A script's lines are typed as they stand, except `+ SECONDS`, which lets time go by, and
//! `play MOVES`, which makes moves without showing them. Boards are left out of the transcript.

mod clocks;
mod computers;
mod lobby;
mod playing;
mod results;

use std::sync::Arc;

use kinaschack::internals::chat::Chat;
use kinaschack::internals::game::{Scope, Time};
use kinaschack::internals::service::Service;
use kinaschack::internals::store::Store;
use kinaschack::internals::terminal::{Channel, Screen};
use kinaschack::internals::text::{FluentValue, Language};
use tempfile::TempDir;

struct Table {
    folder: TempDir,

    chat: Arc<Chat>,
    channel: Channel,
    language: Language,
    now: Time,
}

impl Table {
    async fn new(language: Language) -> Self {
        Self::open(TempDir::new().unwrap(), language, Time(1_800_000_000)).await
    }

    async fn open(folder: TempDir, language: Language, now: Time) -> Self {
        let store = Store::open(&folder.path().join("games.db")).await.unwrap();
        let chat = Chat::new(Service::start(store, Scope::Terminal, now).await.unwrap(), language);
        let channel =
            Channel::new(&chat, Screen { language, colour: false }, folder.path().into(), 1);
        Self { folder, chat, channel, language, now }
    }

    /// `{join}` stands for that button's label in the table's language.
    async fn say(&mut self, line: &str) -> String {
        let line = match line.split_once('{') {
            Some((before, id)) => {
                let none: [(&str, FluentValue); 0] = [];
                format!(
                    "{before}[{}]",
                    self.language.message(&format!("button-{}", id.replace('}', "")), none)
                )
            }
            None => line.to_owned(),
        };
        let answer = without_boards(&self.channel.hear(&line, self.now).await.unwrap());
        let more = self.round().await;
        format!("> {line}\n{answer}\n{more}{}", if more.is_empty() { "" } else { "\n" })
    }

    /// What the bot says by itself.
    async fn round(&mut self) -> String {
        without_boards(&self.channel.attend(self.chat.round(self.now).await, self.now).await)
    }

    async fn run(&mut self, script: &str) -> String {
        let mut transcript = String::new();
        for line in script.lines().map(str::trim).filter(|line| !line.is_empty()) {
            if let Some(seconds) = line.strip_prefix("+ ") {
                self.now = self.now + seconds.parse().unwrap();
                transcript += &format!("{line}\n{}\n", self.round().await);
            } else if let Some(moves) = line.strip_prefix("play ") {
                for text in moves.split_whitespace() {
                    let answer = self.say(text).await;
                    assert!(
                        answer.contains(" → ")
                            && !answer.contains("\n(b")
                            && !answer.contains("\n(o"),
                        "{answer}"
                    );
                }
                transcript += &format!("({} moves)\n\n", moves.split_whitespace().count());
            } else {
                transcript += &self.say(line).await;
            }
        }
        transcript
    }
}

fn without_boards(output: &str) -> String {
    let is_board = |line: &str| {
        let mut words = line.split_whitespace();
        let is_row = words
            .next()
            .is_some_and(|hole| hole.len() <= 3 && hole.ends_with(|c: char| c.is_ascii_digit()));
        (is_row && words.all(|cell| cell.chars().count() == 1)) || line.contains(" = ")
    };
    let lines = output.lines().filter(|line| !is_board(line));
    lines
        .map(|line| {
            if line.ends_with("kinaschack.png") { "<board>\n".into() } else { format!("{line}\n") }
        })
        .collect()
}

async fn snapshot(name: &str, script: &str) {
    for language in Language::ALL {
        let transcript = Table::new(language).await.run(script).await;
        insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(format!("{name}.{}", language.code()), transcript);
        });
    }
}
