//! Whole conversations in the terminal's channel, in both languages, with the time passed in.
//!
//! A script's lines are typed as they stand, except `+ SECONDS`, which lets time go by, and
//! `play MOVES`, which makes moves without showing them. Boards are left out of the transcript.

mod analysis;
mod clocks;
mod club;
mod computers;
mod family;
mod ladder;
mod lessons;
mod lobby;
mod playing;
mod puzzles;
mod results;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use kinaschack::internals::chat::Chat;
use kinaschack::internals::service::Service;
use kinaschack::internals::settings::{Host, Timing};
use kinaschack::internals::store::Store;
use kinaschack::internals::terminal::{Channel, Console, Screen};
use kinaschack::internals::text::{FluentValue, Language};
use kinaschack_core::game::{Scope, WallTime};
use tempfile::TempDir;

struct Table {
    folder: TempDir,
    printed: Arc<Mutex<String>>,
    chat: Arc<Chat>,
    channel: Channel,
    language: Language,
    now: WallTime,
}

impl Table {
    async fn new(language: Language) -> Self {
        Self::open(TempDir::new().unwrap(), language, WallTime(1_800_000_000)).await
    }

    async fn open(folder: TempDir, language: Language, now: WallTime) -> Self {
        let store = Store::open(&folder.path().join("games.db")).await.unwrap();
        // No transcript has a picture, and each must show the computer's reply however slow the machine is.
        let timing = Timing {
            rush: Duration::MAX,
            progress: Duration::MAX,
            quick_reply: Duration::from_secs(60),
            ..Timing::default()
        };
        let chat = Chat::new(
            Service::start(store, Scope::Terminal, now).await.unwrap(),
            Host { language, zone: Some(<_>::default()), ..Host::default() },
            timing,
        );
        let printed: Arc<Mutex<String>> = Arc::default();
        let screen = Arc::clone(&printed);
        let print = Box::new(move |text: &str| *screen.lock().unwrap() += &format!("{text}\n"));
        let console = Console::new(Screen { language, colour: false }, folder.path().into(), print);
        Self { folder, printed, channel: Channel::new(&chat, console, 1), chat, language, now }
    }

    /// The same database in a new process.
    async fn restart(self) -> Self {
        self.chat.service.close().await;
        Self::open(self.folder, self.language, self.now).await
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
        assert!(self.channel.hear(&line).await.is_continue());
        let printed = self.wait(0).await;
        // The list of commands is not part of any conversation.
        let shown =
            if line == "/hjälp" { printed.split_once("\n\n").unwrap().1 } else { &printed };
        format!("> {line}\n{shown}")
    }

    /// Lets time go by, and returns what has been printed since the last time.
    async fn wait(&mut self, seconds: u64) -> String {
        self.now = self.now + seconds as i64;
        self.channel.tick(self.now, Duration::from_secs(seconds)).await;
        without_boards(&std::mem::take(&mut *self.printed.lock().unwrap()))
    }

    async fn run(&mut self, script: &str) -> String {
        let mut transcript = String::new();
        for line in script.lines().map(str::trim).filter(|line| !line.is_empty()) {
            if let Some(seconds) = line.strip_prefix("+ ") {
                let printed = self.wait(seconds.parse().unwrap()).await;
                transcript +=
                    &format!("{line}\n{}", if printed.is_empty() { "\n" } else { &printed });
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

    async fn snapshot(mut self, name: &str, script: &str) {
        let transcript = self.run(script).await;
        insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(format!("{name}.{}", self.language.code()), transcript);
        });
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

#[track_caller]
fn assert_has(printed: &str, words: &str) {
    assert!(printed.contains(words), "{words:?} is not in:\n{printed}");
}

async fn snapshot(name: &str, script: &str) {
    for language in Language::ALL {
        Table::new(language).await.snapshot(name, script).await;
    }
}
