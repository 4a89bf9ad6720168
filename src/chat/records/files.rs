//! Games as files: `exportera`, `importera` and `repris`.

use super::archive::{Chosen, GAME, choose};
use crate::chat::kit::shared_buttons::ANALYSIS;
use crate::chat::kit::wording::side_label;
use crate::chat::kit::{
    Answer, Button, ButtonId, Command, Context, File, Handled, Kind, MakesButtons, Message, Owner,
    Parameter, Upload, opening, required, scene, standings,
};
use crate::service::Failure;
use crate::store::Which;
use crate::text::say;
use kinaschack_core::game::Game;
use kinaschack_core::game::record::{self, Fault, Occasion, Record};

/// The game of the pressed button, the one that was asked for, or else the channel's latest.
async fn game(cx: &Context<'_>, typed: Option<&str>) -> Result<Chosen, Failure> {
    Ok(match typed {
        Some(typed) => choose(cx, typed).await?,
        None if cx.button.is_some() => {
            Chosen { game: cx.game_of_button().await?, is_private: true }
        }
        None => Chosen { game: cx.find_started(Which::LatestStarted).await?, is_private: false },
    })
}

pub const EXPORT_COMMAND: Command =
    Command::grouped("exportera", "export", |cx, given| Box::pin(export(cx, given.text(GAME))))
        .with(&[GAME]);

pub async fn export(cx: &Context<'_>, typed: Option<&str>) -> Handled {
    let Chosen { game, is_private } = game(cx, typed).await?;
    let record = cx.public_view(&game).named_record().ok_or(Failure::NoGame)?;
    let date = cx
        .service
        .store
        .began_at(game.id)
        .await?
        .map(|time| cx.service.zone(game.place).day(time).to_string());
    let tournament = game.table().tournament.as_ref().map(|it| (it.name.as_str(), it.round + 1));
    let bytes = record.export(Occasion { date, tournament }).into_bytes();
    let file = File { name: format!("kinaschack-{}.kina", game.id), bytes, alt: None };
    let message = Message {
        private: is_private,
        ..Message::public(say!(cx.language(is_private), "exported"))
    };
    Ok(Answer::replacing(message.with_file(file)))
}

pub const REPLAY_COMMAND: Command =
    Command::grouped("repris", "replay", |cx, given| Box::pin(replay(cx, given.text(GAME))))
        .with(&[GAME]);

pub async fn replay(cx: &Context<'_>, typed: Option<&str>) -> Handled {
    let _claim = cx.claim_heavy_work()?;
    let Chosen { game, is_private } = game(cx, typed).await?;
    let record = cx.public_view(&game).named_record().ok_or(Failure::NoGame)?;
    let text = say!(cx.language(is_private), "replayed", moves = record.history.length());
    with_replay(cx, Message { private: is_private, ..Message::public(text) }, record).await
}

const FILE: Parameter = required("fil", "file", Kind::File);

pub const IMPORT_COMMAND: Command =
    Command::grouped("importera", "import", |cx, given| Box::pin(import(cx, given.file(FILE))))
        .with(&[FILE]);

async fn import(cx: &Context<'_>, upload: &Upload) -> Handled {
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
    if record.is_too_long_to_import() {
        let moves = record::MAX_IMPORTED_MOVES;
        let holes = record::MAX_IMPORTED_HOLES;
        return cx.whisper(say!(cx.private, "import-too-long", moves = moves, holes = holes));
    }
    if cx.service.continues_a_rated_game(cx.user(), &record.history).await? {
        return cx.whisper(say!(cx.private, "import-own-game"));
    }
    let race = *record.history.race();
    let who = |seat| side_label(cx.public, &race, seat, |it| record.name(it));
    if race.turn().is_none() {
        let text = [say!(cx.public, "import-finished"), standings::table(cx.public, &race, who)];
        let store = &cx.service.store;
        let now = cx.service.time.wall();
        let id = store.add_import(cx.request.place, cx.user(), &record.history, now).await?;
        let analysis = ButtonId { owner: Owner::Import(id), ..cx.public.button_id(ANALYSIS) };
        let message =
            Message::public(text.join("\n")).with_buttons(&[Button::new(analysis, cx.public)]);
        return with_replay(cx, message, record).await;
    }
    opening::open(cx, |now| Game::import(opening::usual(cx), record, now)).await
}

async fn with_replay(cx: &Context<'_>, message: Message, record: Record) -> Handled {
    let language = cx.language(message.private);
    let bytes =
        cx.service.workers.long().run(move || scene::animation(language, &record)).await??;
    let file =
        File { name: "kinaschack.gif".into(), bytes, alt: Some(say!(language, "alt-replay")) };
    Ok(Answer::replacing(message.with_file(file)))
}
