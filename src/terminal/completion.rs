//! Autocomplete in the terminal: the tab key, or a question mark after the beginning of a value.

use std::sync::{Arc, Mutex};

use kinaschack_core::game::Place;
use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};
use tokio::runtime::Handle;

use super::line;
use crate::chat::{Chat, MOVE_COMMAND, Parameter};
use crate::service::lock;

/// Where in `line` the value that has suggestions begins, and what may stand there instead of the rest.
pub async fn complete(chat: &Chat, place: Place, line: &str) -> (usize, Vec<String>) {
    let (speaker, said) = line::split_speaker(line);
    let named =
        said.strip_prefix('/').map_or_else(|| Some((&MOVE_COMMAND, said)), line::named_command);
    let Some((command, rest)) = named else { return (0, Vec::new()) };
    let after_name = |option: &Parameter| {
        let names = [option.names.swedish, option.names.english];
        names.iter().find_map(|name| Some(rest.split_once(&format!("{name}:"))?.1))
    };
    // The one that is named last, or else the first.
    let options = command.suggested().map(|option| (option, after_name(option).unwrap_or(rest)));
    let Some((option, typed)) = options.min_by_key(|(_, typed)| typed.len()) else {
        return (0, Vec::new());
    };
    let typed = typed.trim_start();
    let is_move = option.names.english == "move";
    let person = if is_move { speaker.or(chat.on_turn(place).await) } else { speaker };
    let suggestions =
        chat.suggest(option, place, person.map(|it| it.id).unwrap_or_default(), typed).await;
    let start = if typed.is_empty() { line.len() } else { line.trim_end().len() - typed.len() };
    (start, suggestions.into_iter().map(|it| if is_move { it.value } else { it.shown }).collect())
}

/// Runs on the keyboard's thread.
pub struct TabKey(pub Arc<Chat>, pub Handle, pub Arc<Mutex<Place>>);

impl Completer for TabKey {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let place = *lock(&self.2);
        Ok(self.1.block_on(complete(&self.0, place, &line[..cursor])))
    }
}

impl Hinter for TabKey {
    type Hint = String;
}
impl Highlighter for TabKey {}
impl Validator for TabKey {}
impl Helper for TabKey {}
