//! A channel in the terminal, with the same commands, store and answers as in Discord.

mod buttons;
mod channel;
mod completion;
mod keyboard;
mod line;
mod screen;

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

pub use channel::Channel;
pub use screen::Screen;

use crate::chat::Chat;
use crate::game::Time;
use crate::text::{Language, say};
use keyboard::Keyboard;

const BETWEEN_ROUNDS: Duration = Duration::from_secs(1);

/// Plays until the input ends. `for_lack_of_token` explains why this is not the bot.
pub async fn run(chat: &Arc<Chat>, language: Language, for_lack_of_token: bool) -> io::Result<()> {
    match converse(chat, language, for_lack_of_token).await {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

async fn converse(chat: &Arc<Chat>, language: Language, for_lack_of_token: bool) -> io::Result<()> {
    let screen = Screen::of_stdout(language);
    let print =
        |text: &str| if text.is_empty() { Ok(()) } else { writeln!(io::stdout(), "{text}") };
    if for_lack_of_token {
        print(&format!("{}\n", say!(language, "terminal-no-token")))?;
    }
    print(&(screen.text(&say!(language, "terminal-greeting")) + "\n"))?;
    let mut channel = Channel::new(chat, screen, ".".into(), fastrand::u64(..));
    print(&channel.welcome_back(Time::now()).await)?;
    let mut keyboard = Keyboard::start(Arc::clone(chat));
    loop {
        print(&channel.attend(chat.round_now().await, Time::now()).await)?;
        let Ok(line) = tokio::time::timeout(BETWEEN_ROUNDS, keyboard.next_line()).await else {
            continue;
        };
        let Some(line) = line else { return Ok(()) };
        let Some(answer) = channel.hear(&line, Time::now()).await else { return Ok(()) };
        print(&answer)?;
    }
}
