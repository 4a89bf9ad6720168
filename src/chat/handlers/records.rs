//! A game as a file: `exportera`, `importera` and `repris`.

use super::{Outcome, lobby, show};
use crate::chat::context::Context;
use crate::chat::views::{self, scene};
use crate::chat::{Answer, File, Message, Upload};
use crate::game::Game;
use crate::game::record::{self, Fault, Record};
use crate::service::{Failure, Which};
use crate::text::say;

/// That of the pressed button, or else the channel's latest.
async fn game(cx: &Context<'_>) -> Result<Game, Failure> {
    if cx.button.is_some() {
        cx.game_of_button().await
    } else {
        show::started(cx, Which::LatestStarted).await
    }
}

/// A command shows the channel the file, and a button only the presser.
fn answer_with(cx: &Context<'_>, text: String, file: File) -> Answer {
    let message = Message { private: cx.button.is_some(), ..Message::public(text) };
    Answer::replacing(message.with_file(file))
}

pub async fn export(cx: &Context<'_>) -> Outcome {
    let game = game(cx).await?;
    let bytes =
        cx.public_view(&game).named_record().ok_or(Failure::NoGame)?.to_string().into_bytes();
    let file = File { name: format!("kinaschack-{}.kina", game.id), bytes, alt: None };
    Ok(answer_with(cx, say!(cx.language(), "exported"), file))
}

pub async fn replay(cx: &Context<'_>) -> Outcome {
    let _claim = cx.claim_heavy_work()?;
    let game = game(cx).await?;
    let record = cx.public_view(&game).named_record().ok_or(Failure::NoGame)?;
    let text = say!(cx.language(), "replayed", moves = record.history.moves().count());
    with_replay(cx, text, record).await
}

pub async fn import(cx: &Context<'_>, upload: &Upload) -> Outcome {
    let _claim = cx.claim_heavy_work()?;
    let read = match upload {
        Upload::Bytes(bytes) => {
            let bytes = bytes.clone();
            cx.service.workers.long().run(move || record::read_game(&bytes)).await?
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
        return with_replay(cx, text.join("\n"), record).await;
    }
    let import = |now| Game::import(lobby::opening(cx), record, now);
    Ok(cx.service.open(cx.target(), import).await?.into())
}

async fn with_replay(cx: &Context<'_>, text: String, record: Record) -> Outcome {
    let language = cx.language();
    let bytes =
        cx.service.workers.long().run(move || scene::animation(language, &record)).await??;
    let file =
        File { name: "kinaschack.gif".into(), bytes, alt: Some(say!(language, "alt-replay")) };
    Ok(answer_with(cx, text, file))
}
