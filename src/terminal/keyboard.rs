//! Lines from the person: with line editing at a terminal, or as a script from a pipe.

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex};
use std::thread;

use kinaschack_core::decode::decode;
use kinaschack_core::game::Place;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor};
use tokio::runtime::Handle;
use tokio::sync::mpsc;

use super::completion::TabKey;
use crate::chat::Chat;

/// Reads on a thread of its own, one line for each that is asked for, so that a prompt never
/// comes before the answer to the line above it.
pub struct Keyboard {
    wanted: mpsc::Sender<()>,
    lines: mpsc::Receiver<String>,
    is_waiting: bool,
}

impl Keyboard {
    pub fn start(chat: Arc<Chat>, place: Arc<Mutex<Place>>) -> Self {
        let tab_key = TabKey(chat, Handle::current(), place);
        let (wanted, mut wishes) = mpsc::channel(1);
        let (sender, lines) = mpsc::channel(1);
        thread::spawn(move || {
            let config = Config::builder().completion_type(CompletionType::List).build();
            let mut source: Box<dyn Iterator<Item = String>> = match Editor::with_config(config) {
                Ok(editor) if io::stdin().is_terminal() => Box::new(typed(editor, tab_key)),
                _ => Box::new(piped(io::stdin().lock())),
            };
            while let Some(line) = wishes.blocking_recv().and_then(|()| source.next()) {
                let _ = sender.blocking_send(line);
            }
        });
        Self { wanted, lines, is_waiting: false }
    }

    /// `None` when the input has ended. Can be cancelled without losing a line.
    pub async fn next_line(&mut self) -> Option<String> {
        if !self.is_waiting {
            self.wanted.try_send(()).ok()?;
            self.is_waiting = true;
        }
        let line = self.lines.recv().await;
        self.is_waiting = false;
        line
    }
}

fn typed(
    mut editor: Editor<TabKey, DefaultHistory>,
    tab_key: TabKey,
) -> impl Iterator<Item = String> {
    editor.set_helper(Some(tab_key));
    std::iter::from_fn(move || {
        let line = editor.readline("> ").ok()?;
        let _ = editor.add_history_entry(&line);
        Some(line)
    })
}

/// Each line as soon as it has arrived, so that another program can hold a conversation.
pub fn piped(mut input: impl io::BufRead) -> impl Iterator<Item = String> {
    let is_utf16 =
        matches!(input.fill_buf(), Ok([0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, ..] | [_, 0, ..]));
    let pieces = std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        // UTF-16 cannot be cut at a newline byte, and only ever comes from a saved file.
        let read = if is_utf16 {
            input.read_to_end(&mut bytes)
        } else {
            input.read_until(b'\n', &mut bytes)
        };
        read.ok().filter(|&length| length > 0).map(|_| decode(&bytes))
    });
    pieces.flat_map(|piece| piece.lines().map(str::to_owned).collect::<Vec<_>>())
}
