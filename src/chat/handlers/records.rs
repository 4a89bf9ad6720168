//! A game as a file: `exportera`, `importera` and `repris`.

use super::{Outcome, lobby, show};
use crate::chat::context::Context;
use crate::chat::views::{self, scene};
use crate::chat::{Answer, File, Message, Upload, finish};
use crate::game::Game;
use crate::game::record::{self, Fault, Record};
use crate::service::{Failure, Which};
use crate::text::say;

pub async fn export(cx: &Context<'_>) -> Outcome {
    let game = show::started(cx, Which::LatestStarted).await?;
    let bytes =
        cx.public_view(&game).named_record().ok_or(Failure::NoGame)?.to_string().into_bytes();
    let file = File { name: format!("kinaschack-{}.kina", game.id), bytes, alt: None };
    attach(cx, say!(cx.public, "exported"), async { Ok(file) }).await
}

pub async fn replay(cx: &Context<'_>) -> Outcome {
    let game = show::started(cx, Which::LatestStarted).await?;
    let record = cx.public_view(&game).named_record().ok_or(Failure::NoGame)?;
    let text = say!(cx.public, "replayed", moves = record.history.moves().count());
    attach(cx, text, animation(cx, record)).await
}

pub async fn import(cx: &Context<'_>, upload: &Upload) -> Outcome {
    let read = match upload {
        Upload::Bytes(bytes) => {
            let bytes = bytes.clone();
            cx.service.workers.short.run(move || record::read_game(&bytes)).await?
        }
        Upload::TooLarge => Err(Fault::TooLarge.at(1, "")),
        Upload::Unreachable => return cx.whisper(say!(cx.private, "import-unreachable")),
    };
    let record = match read {
        Ok(record) => record,
        Err(error) => {
            return cx.whisper(say!(
                cx.private,
                "import-wrong",
                why = cx.private.record_error(&error)
            ));
        }
    };
    let race = *record.history.race();
    let who = |seat| views::label(cx.public, seat, record.name(seat));
    if race.turn().is_none() {
        let text =
            [say!(cx.public, "import-finished"), views::standings_table(cx.public, &race, who)];
        return attach(cx, text.join("\n"), animation(cx, record)).await;
    }
    let import = |now| Game::import(lobby::opening(cx), record, now);
    Ok(cx.service.open(cx.target(), import).await?.into())
}

async fn animation(cx: &Context<'_>, record: Record) -> Result<File, Failure> {
    let language = cx.public;
    let bytes =
        cx.service.workers.long().run(move || scene::animation(language, &record)).await??;
    Ok(File { name: "kinaschack.gif".into(), bytes, alt: Some(say!(language, "alt-replay")) })
}

/// A public message with a file, which is only made if the bot may attach it.
pub async fn attach(
    cx: &Context<'_>,
    text: String,
    file: impl Future<Output = Result<File, Failure>>,
) -> Outcome {
    if !cx.request.access.missing.is_empty() {
        return cx.whisper(finish::missing(cx.private, &cx.request.access.missing));
    }
    Ok(Answer::new(Message::public(text).with_file(file.await?)))
}
