//! Games to look back on: `/mina-partier`, the option `parti`, `exportera`, `importera` and `repris`.

use kinaschack_core::game::record::{self, Fault, Occasion, Record};
use kinaschack_core::game::{Game, GameId};

use super::{Handled, opening, show};
use crate::chat::context::Context;
use crate::chat::views::{self, lists, scene};
use crate::chat::{AnalysisTap, Answer, Button, ButtonId, File, Message, Owner, Tap, Upload};
use crate::service::Failure;
use crate::store::Which;
use crate::text::say;

/// The game of the pressed button, the one that was asked for, or else the channel's latest.
async fn game(cx: &Context<'_>, typed: Option<&str>) -> Result<Chosen, Failure> {
    Ok(match typed {
        Some(typed) => choose(cx, typed).await?,
        None if cx.button.is_some() => {
            Chosen { game: cx.game_of_button().await?, is_private: true }
        }
        None => Chosen { game: show::started(cx, Which::LatestStarted).await?, is_private: false },
    })
}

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

pub async fn replay(cx: &Context<'_>, typed: Option<&str>) -> Handled {
    let _claim = cx.claim_heavy_work()?;
    let Chosen { game, is_private } = game(cx, typed).await?;
    let record = cx.public_view(&game).named_record().ok_or(Failure::NoGame)?;
    let text = say!(cx.language(is_private), "replayed", moves = record.history.length());
    with_replay(cx, Message { private: is_private, ..Message::public(text) }, record).await
}

pub async fn import(cx: &Context<'_>, upload: &Upload) -> Handled {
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
        let (moves, holes) = (record::MAX_IMPORTED_MOVES, record::MAX_IMPORTED_HOLES);
        return cx.whisper(say!(cx.private, "import-too-long", moves = moves, holes = holes));
    }
    let race = *record.history.race();
    let who = |seat| views::side_label(cx.public, &race, seat, |it| record.name(it));
    if race.turn().is_none() {
        let text =
            [say!(cx.public, "import-finished"), views::standings_table(cx.public, &race, who)];
        let (store, now) = (&cx.service.store, cx.service.time.wall());
        let id = store.add_import(cx.request.place, cx.user(), &record.history, now).await?;
        let analysis = ButtonId {
            owner: Owner::Import(id),
            ..ButtonId::for_no_game(Tap::Analysis(AnalysisTap::Overview))
        };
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

/// More than one message can list.
const MOST_READ: u32 = 60;
/// One on each row of buttons.
const MOST_RESUMABLE: u32 = 5;

pub async fn my_games(cx: &Context<'_>) -> Handled {
    let mut games = cx.service.live_games_of(cx.user(), cx.request.place, MOST_READ).await?;
    // A lobby that has lapsed stays until another replaces it, which in a thread may be never.
    games.retain(|game| !game.is_idle_lobby(cx.service.time.now()));
    let resumable =
        cx.service.store.resumable_games(cx.user(), cx.request.place, MOST_RESUMABLE).await?;
    let resumable = cx.service.store.summaries(&resumable).await?;
    let [games, resumable] = [&games, &resumable]
        .map(|games| games.iter().map(|game| cx.chat.summary_view(cx.private, game)).collect());
    Ok(Answer::new(lists::my_games(cx.private, games, resumable, cx.user())))
}

/// A game to look back on.
pub struct Chosen {
    pub game: Game,
    /// Whether the answer is for the asker alone.
    pub is_private: bool,
}

/// Reads `17`, `#17` or a whole suggestion.
pub async fn choose(cx: &Context<'_>, typed: &str) -> Result<Chosen, Failure> {
    let number = typed.trim_start_matches(['#', ' ']).split(|c: char| !c.is_ascii_digit()).next();
    let id = number.and_then(|number| number.parse().ok()).ok_or(Failure::NotInArchive)?;
    by_id(cx, GameId(id)).await
}

/// Anybody gets at the games of this channel and its threads. One from elsewhere is shown only to
/// its own players, and privately.
pub async fn by_id(cx: &Context<'_>, id: GameId) -> Result<Chosen, Failure> {
    let game = match cx.service.find_by_id(id).await {
        Err(Failure::NoGame) => return Err(Failure::NotInArchive),
        found => found?,
    };
    let here = cx.request.place.channel;
    let is_from_here = game.place.channel == here || game.venue.parent == Some(here);
    if game.race().is_none() || !(is_from_here || game.table().player(cx.user()).is_some()) {
        return Err(Failure::NotInArchive);
    }
    Ok(Chosen { game, is_private: !is_from_here })
}
