//! Refusals. They are private, name the cause and say what to do.

use super::Voice;
use crate::chat::commands::BadOption;
use crate::chat::context::Context;
use crate::chat::{Action, Answer, Message, Step};
use crate::game::{Denial, Game, Phase, Time};
use crate::rules::Refusal;
use crate::service::{Failure, StoreError};
use crate::text::{Language, say};

pub fn answer(cx: &Context<'_>, failure: &Failure) -> Answer {
    let language = cx.private;
    let text = match failure {
        Failure::NoGame => say!(language, "denied-no-game"),
        Failure::Denied(Denial::Outdated, Some(game)) => {
            return Answer::replacing(outdated(cx, game));
        }
        Failure::Denied(denial, game) => {
            explain(language, denial, game.as_deref().map(|game| cx.aside(game)))
        }
        Failure::Broken => say!(language, "failed-inside"),
        Failure::Store(error @ StoreError::Unreadable(..)) => {
            tracing::error!(%error, "a game is damaged");
            say!(language, "failed-game")
        }
        Failure::Store(error) => {
            tracing::error!(%error, "the database failed");
            say!(language, "failed-store")
        }
    };
    Answer::new(Message::private(text))
}

/// The present position, with a fresh button for a choice that the presser may still want to make.
fn outdated(cx: &Context<'_>, game: &Game) -> Message {
    let same_game = cx.button.filter(|button| button.game == game.id && game.is_live());
    let again = same_game.map(|button| button.action);
    let again =
        again.filter(|action| matches!(action, Action::Resign | Action::HandOver | Action::End));
    let (voice, heading) = (cx.aside(game), say!(cx.private, "denied-outdated"));
    let wants_to_move =
        |action| matches!(action, Action::Pick(_) | Action::Turn(..) | Action::Go(..));
    if cx.button.is_some_and(|button| wants_to_move(button.action))
        && game.seat_on_turn(cx.user()).is_ok()
    {
        return voice.picker(Step::Pieces, cx.service.personal(cx.user()).turned).headed(&heading);
    }
    voice.overview().headed(&heading).with_buttons(&voice.buttons(again)).privately()
}

fn explain(language: Language, denial: &Denial, voice: Option<Voice<'_>>) -> String {
    let game = voice.map(|voice| voice.game);
    let host = || voice.map(Voice::host).unwrap_or_default();
    let in_lobby = game.is_some_and(|game| game.phase() == Phase::Lobby);
    match denial {
        Denial::ChannelTaken if in_lobby => say!(language, "denied-lobby-open"),
        Denial::ChannelTaken => say!(language, "denied-game-on"),
        Denial::NotStarted => say!(language, "denied-not-started"),
        Denial::AlreadyStarted => say!(language, "denied-started"),
        Denial::Over | Denial::Illegal(Refusal::GameOver) => say!(language, "denied-over"),
        Denial::NotSeated if in_lobby => say!(language, "denied-not-in-lobby"),
        Denial::NotSeated => say!(language, "denied-not-in-game"),
        Denial::AlreadySeated => say!(language, "denied-seated"),
        Denial::TargetNotSeated => say!(language, "denied-target"),
        Denial::NoLongerPlaying => say!(language, "denied-no-longer-playing"),
        Denial::NoSeatForPerson => say!(language, "denied-no-seat-for-person"),
        Denial::NoComputer => say!(language, "denied-no-computer"),
        Denial::TableFull => say!(language, "denied-full"),
        Denial::ColourTaken(colour) | Denial::ColourNotInGame(colour) => {
            let free = game.map(Game::free_colours).unwrap_or_default();
            let free =
                language.list(free.into_iter().map(|seat| language.colour(seat).to_lowercase()));
            let id = match denial {
                _ if free.is_empty() => "denied-full",
                Denial::ColourTaken(_) => "denied-colour",
                _ => "denied-colour-absent",
            };
            say!(language, id, colour = language.colour(*colour), free = free)
        }
        Denial::NothingToTakeBack => say!(language, "denied-nothing-to-take-back"),
        Denial::TakeBackTooFar => say!(language, "denied-take-back-too-far"),
        Denial::NoRequest => say!(language, "denied-no-request"),
        Denial::NotForYou => say!(language, "denied-not-for-you"),
        Denial::TimeNotUp => say!(language, "denied-time-not-up"),
        Denial::TooFewPlayers if game.is_some_and(|game| game.table().imported) => {
            say!(language, "denied-seats-empty")
        }
        Denial::NoRoomForFifteen => say!(language, "denied-fifteen"),
        Denial::TooFewPlayers => say!(language, "denied-too-few"),
        Denial::HostOnly => say!(language, "denied-host-only", host = host()),
        Denial::HostStartsFirst { wait } => {
            say!(
                language,
                "denied-host-first",
                host = host(),
                minutes = (wait - 1) / Time::MINUTE + 1
            )
        }
        Denial::NotYourTurn(seat) => {
            say!(
                language,
                "denied-turn",
                who = voice.map(|voice| voice.seat(*seat)).unwrap_or_default()
            )
        }
        Denial::AlreadyMade(played) => {
            let made = say!(language, "denied-already-made", path = played.joined(" → "));
            format!("{made} {}", voice.map(Voice::whose_turn).unwrap_or_default())
                .trim_end()
                .to_owned()
        }
        Denial::Outdated => say!(language, "denied-unknown"),
        Denial::Illegal(refusal) => match game.and_then(Game::race) {
            Some(race) => language.refusal(refusal, race),
            None => say!(language, "denied-not-started"),
        },
    }
}

pub fn bad_option(language: Language, bad: &BadOption) -> String {
    match bad {
        BadOption::Missing(option) => {
            say!(language, "denied-option-missing", option = option.names.swedish)
        }
        BadOption::Wrong(option) => {
            say!(
                language,
                "denied-option",
                option = option.names.swedish,
                allowed = option.allowed(language)
            )
        }
    }
}
