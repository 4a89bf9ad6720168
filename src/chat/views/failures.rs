//! Refusals. They are private, name the cause and say what to do.

use super::Voice;
use crate::chat::commands::BadOption;
use crate::chat::context::Context;
use crate::chat::{Action, Answer, Message};
use crate::game::{Denial, Game, Phase, Time};
use crate::rules::{Point, Refusal};
use crate::service::Failure;
use crate::text::{Language, say};

pub fn answer(cx: &Context<'_>, failure: &Failure) -> Answer {
    let language = cx.private;
    let text = match failure {
        Failure::NoGame => say!(language, "denied-no-game"),
        Failure::Denied(Denial::Outdated, Some(game)) => return Answer::new(outdated(cx, game)),
        Failure::Denied(denial, game) => explain(language, denial, game.as_deref()),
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
    let again = again.filter(|action| matches!(action, Action::Resign | Action::End));
    let mut overview = cx.aside(game).overview().headed(&say!(cx.private, "denied-outdated"));
    if game.phase() == Phase::Lobby {
        // A lobby's buttons rewrite the message that they are on, which the channel must see.
        overview.buttons.clear();
    }
    overview.with_row(Action::row(again.as_slice(), game, cx.private)).privately()
}

fn explain(language: Language, denial: &Denial, game: Option<&Game>) -> String {
    let voice = game.map(|game| Voice { language, game });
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
        Denial::TableFull => say!(language, "denied-full"),
        Denial::ColourTaken(colour) => {
            let is_free = |seat: &Point| game.is_some_and(|game| game.table().at(*seat).is_none());
            let free = Point::ALL
                .into_iter()
                .filter(is_free)
                .map(|seat| language.colour(seat).to_lowercase());
            match language.list(free) {
                free if free.is_empty() => say!(language, "denied-full"),
                free => {
                    say!(language, "denied-colour", colour = language.colour(*colour), free = free)
                }
            }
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
