//! Autocomplete in the terminal: the tab key, or a question mark after the beginning of a move or a game.

use std::sync::{Arc, Mutex};

use rustyline::completion::Completer;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};
use tokio::runtime::Handle;

use super::line;
use crate::chat::{Chat, Suggestion};
use crate::game::Place;
use crate::service::lock;

/// Where in `line` the move or the game begins, and what may stand there instead of the rest.
pub async fn complete(chat: &Chat, place: Place, line: &str) -> (usize, Vec<String>) {
    let (speaker, said) = line::split_speaker(line);
    if let Some((_, typed)) = ["parti:", "game:"].iter().find_map(|option| said.split_once(option))
    {
        let user = speaker.map(|person| person.id).unwrap_or_default();
        let games = chat.suggest_games(place, user, typed, said.contains("analys")).await;
        let labels = games.into_iter().map(|suggestion| suggestion.shown);
        return (line.trim_end().len() - typed.len(), labels.collect());
    }
    if let Some((_, typed)) =
        ["tidszon:", "time-zone:"].iter().find_map(|option| said.split_once(option))
    {
        let zones = Suggestion::zones(typed).into_iter().map(|suggestion| suggestion.value);
        return (line.trim_end().len() - typed.len(), zones.collect());
    }
    let is_plan = said.starts_with('/') && said.contains("plan");
    let typed = ["/kinaschack", "/flytta", "/move", "/", "planera", "plan", "drag:", "move:"]
        .iter()
        .fold(said, |rest, word| rest.strip_prefix(word).unwrap_or(rest).trim_start());
    let Some(person) = speaker.or(chat.on_turn(place).await) else {
        return (0, Vec::new());
    };
    let suggestions = match is_plan {
        true => chat.suggest_planned(place, person.id, typed).await,
        false => chat.suggest(place, person.id, typed).await,
    };
    let start = if typed.is_empty() { line.len() } else { line.trim_end().len() - typed.len() };
    (start, suggestions.into_iter().map(|suggestion| suggestion.value).collect())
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
