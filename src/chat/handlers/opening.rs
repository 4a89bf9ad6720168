//! `ny`, `/utmana` and the rematch, in the channel or in a thread.

use kinaschack_core::game::{
    Action, Change, Denial, Game, Opening, Phase, SeatChange, Setting, Time,
};
use kinaschack_core::rules::Pieces;

use super::Handled;
use crate::chat::commands::{Arguments, Command, Packed, Verb, game_options, option};
use crate::chat::context::Context;
use crate::chat::views::refusals;
use crate::chat::{Answer, Button, ButtonId, Message, Tap, Value};
use crate::service::{Failure, Target, Threads};
use crate::text::say;

/// An opening with the asker as host, and the server's defaults.
pub fn usual(cx: &Context<'_>) -> Opening {
    let (place, host) = (cx.request.place, cx.request.person.clone());
    // Two presses on one offer of a thread get the same seed, by which the second is known.
    let offer = cx.request.input.pressed().filter(|_| asks_for_thread(cx));
    let seed = offer.map_or(cx.request.id, |message| message.id.0);
    Opening { seed, ..Opening::new(place, host, cx.service.server(place).defaults) }
}

fn asks_for_thread(cx: &Context<'_>) -> bool {
    cx.button.is_some_and(|button| button.tap.opens_a_thread())
}

pub async fn new(cx: &Context<'_>, arguments: &Arguments<'_>, packed: Packed) -> Handled {
    let usual = usual(cx);
    let opening = Opening {
        options: game_options::given(arguments).or(usual.options),
        colour: arguments.choice(option::COLOUR),
        computers: arguments.number(option::COMPUTERS).unwrap_or(0),
        ..usual
    };
    or_offer(cx, open(cx, |now| Game::open(opening, now)).await, Tap::NewInThread(packed))
}

/// Starts the asker's lobby if they are alone in one, and otherwise a new game for two. It has the lessons' ten pieces.
pub async fn against_computer(cx: &Context<'_>) -> Handled {
    let here = Target { game: None, ..cx.target() };
    let ten = Action::Configure(Setting::Pieces(Pieces::Ten));
    if cx
        .service
        .present(here)
        .await
        .is_ok_and(|it| it.is_solo() && cx.check(&it, ten.clone()).is_ok())
    {
        cx.service.act(here, &cx.actor(), ten, None).await?;
    }
    match cx.service.act(here, &cx.actor(), Action::PlayComputer, None).await {
        Err(Failure::NoGame | Failure::Denied(..)) => {}
        started => return Ok(started?.into()),
    }
    // As a call of `ny`, so that a busy channel can offer the same in a thread.
    let given = [
        (option::PLAYERS, Value::Integer(2)),
        (option::COMPUTERS, Value::Integer(1)),
        (option::PIECES.parameter, Value::Integer(10)),
        (option::LEVEL.parameter, Value::Text("anpassad".into())),
    ];
    let given = given.map(|(option, value)| (option.names.swedish.to_owned(), value)).into();
    let command = Command::of(Verb::New).ok_or(Failure::Broken)?;
    let arguments = Arguments::check(command, &given).map_err(|_| Failure::Broken)?;
    new(cx, &arguments, Packed::of(command, &arguments)).await
}

pub async fn challenge(cx: &Context<'_>, arguments: &Arguments<'_>, packed: Packed) -> Handled {
    let (mut people, mut computers, place) = (Vec::new(), 0, cx.request.place);
    for opponent in option::OPPONENTS.into_iter().filter_map(|it| arguments.get(it)) {
        match opponent {
            Value::User(person) => {
                // The button that offers a thread has room only for the id.
                cx.service.note_name(place, person).await?;
                people.push(person.clone());
            }
            Value::Bot { is_own: true, .. } => computers += 1,
            _ => return cx.whisper(say!(cx.private, "denied-other-bot")),
        }
    }
    if place.guild.is_none() && !cx.request.access.is_guest && !people.is_empty() {
        return cx.whisper(say!(cx.private, "denied-nobody-here"));
    }
    let usual = usual(cx);
    let opening =
        Opening { options: game_options::given(arguments).or(usual.options), computers, ..usual };
    or_offer(
        cx,
        open(cx, |now| Game::challenge(opening, &people, now)).await,
        Tap::ChallengeInThread(packed),
    )
}

/// The first press opens it, and each later one takes a seat there.
pub async fn rematch(cx: &Context<'_>, at_next_level: bool) -> Handled {
    let last = cx.game_of_button().await?;
    let level = last.level().next().filter(|_| at_next_level);
    match open(cx, |now| last.rematch(usual(cx), level, now)).await {
        Err(Failure::Denied(Denial::ChannelTaken, Some(lobby)))
            if lobby.table().rematch_of == Some(last.id) =>
        {
            let target = Target { game: Some(lobby.id), ..cx.target() };
            let committed = cx.service.act(target, &cx.actor(), Action::Join(None), None).await?;
            if committed.game.phase() != Phase::Lobby {
                return Ok(committed.into());
            }
            // The result that a rematch is pressed on must stay as it is.
            let joined = cx.public_view(&committed.game).headline(&SeatChange::Joined(cx.user()));
            Ok(Answer::new(Message::private(joined)).then(committed))
        }
        opened => or_offer(cx, opened, Tap::RematchInThread(at_next_level)),
    }
}

/// Takes up a solo game that had to give way, wherever it was played.
pub async fn resume(cx: &Context<'_>) -> Handled {
    let last = cx.service.find_by_id(cx.target().game.ok_or(Failure::NoGame)?).await?;
    if !cx.service.store.is_resumable(last.id).await? {
        return Err(Failure::Denied(Denial::NotResumable, None));
    }
    or_offer(cx, open(cx, |now| last.resume(usual(cx), now)).await, Tap::ResumeInThread)
}

/// In a thread if the asker or the server wants one and it can be had, and otherwise right here.
pub async fn open(
    cx: &Context<'_>,
    create: impl FnOnce(Time) -> Result<Change, Denial>,
) -> Handled {
    let wants_thread = asks_for_thread(cx) || cx.service.server(cx.request.place).threads;
    let (note, committed) = match cx.request.threads {
        Threads::Possible if wants_thread => (
            Some("thread-opening"),
            cx.service.open_in_thread(cx.target(), cx.user(), create).await?,
        ),
        threads => {
            let is_let_down = wants_thread && threads == Threads::NotPermitted;
            (
                is_let_down.then_some("thread-not-permitted"),
                cx.service.open(cx.target(), create).await?,
            )
        }
    };
    let note = note.map(|id| Answer::replacing(Message::private(say!(cx.private, id))));
    Ok(note.unwrap_or_default().then(committed))
}

/// If the channel has a game, the refusal offers a thread or says why there can be none.
pub fn or_offer(cx: &Context<'_>, opened: Handled, in_thread: Tap) -> Handled {
    let Err(Failure::Denied(Denial::ChannelTaken, Some(game))) = &opened else { return opened };
    let mut refusal =
        refusals::denial(cx.private, &Denial::ChannelTaken, Some(cx.private_view(game)));
    let id = match cx.request.threads {
        Threads::Possible => {
            let plain = ButtonId::for_no_game(in_thread);
            let id = cx.button.map_or(plain, |pressed| ButtonId { tap: in_thread, ..pressed });
            refusal = refusal.with_buttons(&[Button::new(id, cx.private)]);
            "thread-offer"
        }
        Threads::NotPermitted => "thread-not-permitted",
        Threads::AlreadyIn { .. } => "thread-already-in",
        Threads::Absent => "thread-absent",
    };
    refusal.text = format!("{} {}", refusal.text, say!(cx.private, id));
    Ok(Answer::new(refusal))
}
