//! Opening a game, in the channel or in a thread.

use kinaschack_core::game::{Change, Denial, Opening, Time};

use super::button::{Button, MakesButtons};
use super::button_id::{ButtonAction, ButtonId};
use super::context::{Context, Handled};
use super::refusals;
use super::reply::{Answer, Message};
use crate::service::{Failure, Threads};
use crate::text::say;

/// An opening with the asker as host, and the server's defaults.
pub fn usual(cx: &Context<'_>) -> Opening {
    let place = cx.request.place;
    // Two presses on one offer of a thread get the same seed, by which the second is known.
    let seed = match cx.request.input.pressed() {
        Some(offer) if asks_for_thread(cx) => offer.id.0,
        _ => cx.request.id,
    };
    Opening {
        seed,
        ..Opening::new(place, cx.request.person.clone(), cx.service.server(place).defaults)
    }
}

fn asks_for_thread(cx: &Context<'_>) -> bool {
    cx.button.is_some_and(ButtonId::opens_a_thread)
}

/// In a thread if the asker or the server wants one and it can be had, and otherwise right here.
pub async fn open(
    cx: &Context<'_>,
    create: impl FnOnce(Time) -> Result<Change, Denial>,
) -> Handled {
    let wants_thread = asks_for_thread(cx) || cx.service.server(cx.request.place).threads;
    let noting = |id| Answer::replacing(Message::private(say!(cx.private, id)));
    if wants_thread && cx.request.threads == Threads::Possible {
        let committed = cx.service.open_in_thread(cx.target(), cx.user(), create).await?;
        return Ok(noting("thread-opening").then(committed));
    }
    let committed = cx.service.open(cx.target(), create).await?;
    let is_forbidden =
        matches!(cx.request.threads, Threads::NotPermitted | Threads::AskerMayNotWrite);
    if wants_thread && is_forbidden {
        return Ok(noting(about_threads(cx.request.threads)).then(committed));
    }
    Ok(committed.into())
}

/// If the channel has a game, the refusal offers a thread or says why there can be none.
pub fn or_offer(cx: &Context<'_>, opened: Handled, in_thread: impl Into<ButtonAction>) -> Handled {
    let Err(Failure::Denied(Denial::ChannelTaken, Some(game))) = &opened else { return opened };
    let mut refusal =
        refusals::denial(cx.private, &Denial::ChannelTaken, Some(cx.private_view(game)));
    if cx.request.threads == Threads::Possible {
        let id = match cx.button {
            Some(pressed) => ButtonId { action: in_thread.into(), ..pressed.clone() },
            None => cx.private.button_id(in_thread),
        };
        refusal = refusal.with_buttons(&[Button::new(id, cx.private)]);
    }
    refusal.text =
        format!("{} {}", refusal.text, say!(cx.private, about_threads(cx.request.threads)));
    Ok(Answer::new(refusal))
}

/// The message that offers a thread, or says why there can be none.
fn about_threads(threads: Threads) -> &'static str {
    match threads {
        Threads::Possible => "thread-offer",
        Threads::NotPermitted => "thread-not-permitted",
        Threads::AskerMayNotWrite => "thread-not-writable",
        Threads::AlreadyIn { .. } => "thread-already-in",
        Threads::Absent => "thread-absent",
    }
}
