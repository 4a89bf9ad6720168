//! What the others may do when a player's time is up.

use super::Outcome;
use crate::chat::context::Context;
use crate::chat::{Answer, Message};
use crate::game::{Game, Tally, Verdict};
use crate::text::say;

pub async fn wait(cx: &Context<'_>) -> Outcome {
    let wait = |game: &mut Game, now| {
        game.check_version(cx.seen())?;
        game.wait(cx.user(), now)
    };
    let (changed, ()) = cx.change(wait).await?;
    Ok(Answer::new(cx.aloud(&changed.game).more_time(cx.user())))
}

pub async fn judge(cx: &Context<'_>, verdict: Verdict) -> Outcome {
    let judge = |game: &mut Game, now| {
        game.check_version(cx.seen())?;
        let late = game.turn().map(|seat| cx.aloud(game).seat(seat)).unwrap_or_default();
        Ok((late, game.judge(cx.user(), verdict, now)?))
    };
    let (changed, (late, tally)) = cx.change(judge).await?;
    let voice = cx.aloud(&changed.game);

    let Some(Tally { votes, needed }) = tally else {
        return Ok(Answer::new(cx.news(&changed).headed(&say!(
            cx.public,
            "overdue-judged",
            who = late
        ))));
    };
    let who = voice.user(cx.user());
    let text =
        say!(cx.public, "overdue-vote", who = who, late = late, votes = votes, needed = needed);
    Ok(Answer::new(Message::public(text).with_buttons(&voice.overdue_buttons())))
}
