//! A channel in the terminal, with the same commands, store and answers as in Discord.

mod buttons;
mod channel;
mod completion;
mod keyboard;
mod line;
mod screen;
mod sink;
mod threads;

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

pub use channel::Channel;
use keyboard::Keyboard;
pub use keyboard::piped;
use kinaschack_core::game::WallTime;
pub use screen::Screen;
pub use sink::Console;

use crate::chat::Chat;
use crate::settings::{Settings, has_env_txt};
use crate::text::say;
use crate::ticker::Stopwatch;

const BETWEEN_TICKS: Duration = Duration::from_secs(1);

#[derive(PartialEq)]
pub enum Ending {
    Quit,
    /// The person has taken the offer to set up the bot.
    Setup,
}

/// Plays until the input ends. `for_lack_of_token` explains why this is not the bot.
pub async fn run(
    chat: &Arc<Chat>,
    settings: &Settings,
    for_lack_of_token: bool,
) -> io::Result<Ending> {
    let language = settings.host.language;
    let failure = Arc::new(OnceLock::<io::Error>::new());
    let print = {
        let failure = Arc::clone(&failure);
        move |text: &str| _ = writeln!(io::stdout(), "{text}").map_err(|error| failure.set(error))
    };
    let screen = Screen::of_stdout(language);
    let offers_setup = for_lack_of_token && io::stdin().is_terminal();
    if for_lack_of_token {
        let offer = if offers_setup { "terminal-offer-setup" } else { "terminal-name-setup" };
        print(&say!(language, "terminal-no-token"));
        print(&screen.text(&say!(language, offer)));
        if has_env_txt() {
            print(&say!(language, "terminal-env-txt"));
        }
        print("");
    }
    print(&(screen.text(&say!(language, "terminal-greeting")) + "\n"));
    let console = Console::new(screen, ".".into(), Box::new(print));
    let place = Arc::clone(&console.place);
    let mut channel = Channel::new(chat, console, fastrand::u64(..));
    channel.welcome_back().await;
    let mut keyboard = Keyboard::start(Arc::clone(chat), place);
    let mut stopwatch = Stopwatch::start();
    while failure.get().is_none() {
        channel.tick(WallTime::now(), stopwatch.lap()).await;
        match tokio::time::timeout(BETWEEN_TICKS, keyboard.next_line()).await {
            Ok(Some(line)) if offers_setup && asks_for_setup(&line) => return Ok(Ending::Setup),
            Ok(Some(line)) if channel.hear(&line).await.is_continue() => {}
            Ok(_) => break,
            Err(_) => {}
        }
    }
    let failure = failure.get().filter(|error| error.kind() != io::ErrorKind::BrokenPipe);
    failure.map_or(Ok(Ending::Quit), |error| Err(error.kind().into()))
}

fn asks_for_setup(line: &str) -> bool {
    let line = line.to_lowercase();
    line.trim_matches(|c: char| !c.is_alphanumeric()).trim_start_matches("kinaschack ") == "setup"
}
