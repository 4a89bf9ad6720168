//! The terminal's threads, which go by the numbers of their games.

use kinaschack_core::game::{GameId, Place};

use crate::chat::Chat;
use crate::text::{Language, markdown, say};

/// As many as a tournament's round can have, and a few more.
const LISTED: u32 = 40;

pub fn is_command(said: &str) -> bool {
    matches!(said.split_whitespace().next(), Some("tråd" | "trådar" | "thread" | "threads"))
}

/// Where `tråd 17` leads, if anywhere.
pub async fn find(chat: &Chat, said: &str) -> Option<Place> {
    match said.split_whitespace().nth(1)?.trim_start_matches('#').parse().ok()? {
        0 => Some(Place::TERMINAL),
        id => {
            let game = chat.service.find_by_id(GameId(id)).await.ok()?;
            if game.place.is_in_terminal() && game.has_place() { Some(game.place) } else { None }
        }
    }
}

pub async fn list(chat: &Chat, language: Language) -> String {
    let ids = chat.service.store.threads_in(Place::TERMINAL.channel, LISTED).await;
    let Ok(games) = async { chat.service.store.summaries(&ids?).await }.await else {
        return say!(language, "failed-store");
    };
    let mut lines = vec![say!(language, "terminal-threads")];
    for game in &games {
        let name = markdown::escape(
            &chat.summary_view(chat.public_language(game.place), game).names().thread_name(),
        );
        let live = if game.is_live() { "yes" } else { "no" };
        lines.push(say!(
            language,
            "terminal-thread",
            game = game.id.to_string(),
            name = name,
            live = live
        ));
    }
    lines.join("\n")
}
