//! `ge-upp` and `avsluta`.

use super::Outcome;
use crate::chat::context::Context;
use crate::chat::{Action, Answer, Message};
use crate::game::{Game, Phase, Tally};
use crate::service::Failure;
use crate::text::say;

pub async fn ask_to_resign(cx: &Context<'_>) -> Outcome {
    let game = cx.present().await?;
    game.seat_of(cx.user()).map_err(|denial| Failure::denied(denial, &game))?;
    let buttons = cx.aside(&game).buttons([Action::Resign]);
    Ok(Answer::new(Message::private(say!(cx.private, "resign-confirm")).with_buttons(&buttons)))
}

pub async fn resign(cx: &Context<'_>) -> Outcome {
    let resign = |game: &mut Game, _| {
        game.seat_of(cx.user())?;
        game.check_version(cx.seen())?;
        game.resign(cx.user())
    };
    let (changed, ()) = cx.change(resign).await?;
    Ok(Answer::replacing(Message::private(say!(cx.private, "resign-done"))).then(cx.news(&changed)))
}

pub async fn vote(cx: &Context<'_>) -> Outcome {
    let vote = |game: &mut Game, _| {
        game.check_version(cx.seen())?;
        game.vote_to_end(cx.user(), cx.request.powers.moderator)
    };
    let (changed, tally) = cx.change(vote).await?;
    let game = &changed.game;
    let message = match tally {
        Some(Tally { votes, needed }) => {
            let has_finisher = game.race().is_some_and(|race| !race.finishers().is_empty());
            let (who, result) =
                (cx.aloud(game).user(cx.user()), if has_finisher { "yes" } else { "no" });
            let text = say!(
                cx.public,
                "end-vote",
                who = who,
                result = result,
                votes = votes,
                needed = needed
            );
            Message::public(text)
                .with_buttons(&cx.aloud(game).buttons([Action::PlayOn, Action::End]))
        }
        None if game.phase() == Phase::Closed => Message::public(say!(cx.public, "lobby-closed")),
        None => cx.news(&changed),
    };
    Ok(Answer::new(message))
}

pub async fn play_on(cx: &Context<'_>) -> Outcome {
    let (changed, had_voted) = cx.change(|game, _| game.play_on(cx.user())).await?;
    if !had_voted {
        return cx.whisper(say!(
            cx.private,
            "playing-on",
            turn = cx.aside(&changed.game).whose_turn()
        ));
    }
    let who = cx.aloud(&changed.game).user(cx.user());
    Ok(Answer::new(Message::public(say!(cx.public, "end-vote-withdrawn", who = who))))
}
