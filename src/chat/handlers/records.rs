//! A game as a file: `exportera`, `importera` and `repris`.

use super::archive::{self, Chosen};
use super::{Outcome, opening, show};
use crate::chat::context::Context;
use crate::chat::views::{self, scene};
use crate::chat::{Answer, File, Message, Upload};
use crate::game::Game;
use crate::game::record::{self, Fault, Record};
use crate::service::{Failure, Which};
use crate::text::say;

/// That of the pressed button, the one that was asked for, or else the channel's latest.
async fn game(cx: &Context<'_>, typed: Option<&str>) -> Result<Chosen, Failure> {
    Ok(match typed {
        Some(typed) => archive::choose(cx, typed).await?,
        None if cx.button.is_some() => {
            Chosen { game: cx.game_of_button().await?, is_private: true }
        }
        None => Chosen { game: show::started(cx, Which::LatestStarted).await?, is_private: false },
    })
}

pub async fn export(cx: &Context<'_>, typed: Option<&str>) -> Outcome {
    let Chosen { game, is_private } = game(cx, typed).await?;
    let bytes =
        cx.public_view(&game).named_record().ok_or(Failure::NoGame)?.to_string().into_bytes();
    let file = File { name: format!("kinaschack-{}.kina", game.id), bytes, alt: None };
    let message = Message {
        private: is_private,
        ..Message::public(say!(cx.language(is_private), "exported"))
    };
    Ok(Answer::replacing(message.with_file(file)))
}

pub async fn replay(cx: &Context<'_>, typed: Option<&str>) -> Outcome {
    let _claim = cx.claim_heavy_work()?;
    let Chosen { game, is_private } = game(cx, typed).await?;
    let record = cx.public_view(&game).named_record().ok_or(Failure::NoGame)?;
    let text = say!(cx.language(is_private), "replayed", moves = record.history.moves().count());
    with_replay(cx, Message { private: is_private, ..Message::public(text) }, record).await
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
        return with_replay(cx, Message::public(text.join("\n")), record).await;
    }
    opening::open(cx, |now| Game::import(opening::usual(cx), record, now)).await
}

async fn with_replay(cx: &Context<'_>, message: Message, record: Record) -> Outcome {
    let language = cx.language(message.private);
    let bytes =
        cx.service.workers.long().run(move || scene::animation(language, &record)).await??;
    let file =
        File { name: "kinaschack.gif".into(), bytes, alt: Some(say!(language, "alt-replay")) };
    Ok(Answer::replacing(message.with_file(file)))
}
