//! `ge-upp` and `avsluta`.

use super::Outcome;
use crate::chat::context::Context;
use crate::chat::{Action, Answer, Message};
use crate::game::{Denial, Game, Phase, Tally};
use crate::rules::Point;
use crate::service::Failure;
use crate::text::say;

pub async fn ask_to_resign(cx: &Context<'_>) -> Outcome {
    let game = cx.present().await?;
    game.seat_of(cx.user()).map_err(|denial| Failure::denied(denial, &game))?;
    let has_company = game.people_playing().len() > 1;
    let actions = [Action::Resign].into_iter().chain(has_company.then_some(Action::HandOver));
    let question =
        say!(cx.private, "resign-confirm", company = if has_company { "yes" } else { "no" });
    Ok(Answer::new(Message::private(question).with_buttons(&cx.aside(&game).buttons(actions))))
}

pub async fn resign(cx: &Context<'_>) -> Outcome {
    leave(cx, say!(cx.private, "resign-done"), |game, _| game.resign(cx.user())).await
}

pub async fn hand_over(cx: &Context<'_>) -> Outcome {
    leave(cx, say!(cx.private, "hand-over-done"), Game::replace).await
}

async fn leave(
    cx: &Context<'_>,
    done: String,
    act: impl FnOnce(&mut Game, Point) -> Result<(), Denial>,
) -> Outcome {
    let act = |game: &mut Game, _| {
        let seat = game.seat_of(cx.user())?;
        game.check_version(cx.seen())?;
        act(game, seat)
    };
    let (changed, ()) = cx.change(act).await?;
    Ok(Answer::replacing(Message::private(done)).then(cx.news(&changed)))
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
