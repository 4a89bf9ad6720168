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
    let bytes = cx.aloud(&game).named_record().ok_or(Failure::NoGame)?.to_string().into_bytes();
    let file = File { name: format!("kinaschack-{}.kina", game.id), bytes, alt: None };
    attach(cx, say!(cx.public, "exported"), async { Ok(file) }).await
}

pub async fn replay(cx: &Context<'_>) -> Outcome {
    let game = show::started(cx, Which::LatestStarted).await?;
    let record = cx.aloud(&game).named_record().ok_or(Failure::NoGame)?;
    let text = say!(cx.public, "replayed", moves = record.history.moves().count());
    attach(cx, text, film(cx, record)).await
}

pub async fn import(cx: &Context<'_>, upload: &Upload) -> Outcome {
    let read = match upload {
        Upload::Bytes(bytes) => {
            let bytes = bytes.clone();
            cx.service.workers.short.run(move || record::read(&bytes)).await?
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
        return attach(cx, text.join("\n"), film(cx, record)).await;
    }
    let (players, moves) =
        (cx.public.list(race.playing().map(who)), record.history.moves().count());
    let headline =
        |who| say!(cx.public, "import-opened", who = who, players = players, moves = moves);
    let (place, defaults) = (cx.request.place, cx.service.server(cx.request.place).defaults);
    lobby::open_with(cx, headline, |now| {
        Game::import(place, &cx.request.person, record, defaults, now)
    })
    .await
}

async fn film(cx: &Context<'_>, record: Record) -> Result<File, Failure> {
    let language = cx.public;
    let bytes = cx.service.workers.long().run(move || scene::film(language, &record)).await??;
    Ok(File { name: "kinaschack.gif".into(), bytes, alt: Some(say!(language, "alt-replay")) })
}

/// A public message with a file, which is only made if the bot may attach it.
pub async fn attach(
    cx: &Context<'_>,
    text: String,
    file: impl Future<Output = Result<File, Failure>>,
) -> Outcome {
    if !cx.request.lacks.is_empty() {
        return cx.whisper(finish::missing(cx.private, &cx.request.lacks));
    }
    Ok(Answer::new(Message::public(text).with_file(file.await?)))
}
