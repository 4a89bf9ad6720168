//! `/topplista`.

use super::Outcome;
use crate::chat::context::Context;
use crate::chat::views::careers;
use crate::chat::{Answer, Message};
use crate::game::Person;
use crate::service::Failure;
use crate::text::Language;

const LISTED: u32 = 10;

pub async fn leaderboard(cx: &Context<'_>, player: Option<&Person>) -> Outcome {
    Ok(Answer::new(Message::public(in_words(cx, cx.public, player).await?)))
}

pub async fn in_words(
    cx: &Context<'_>,
    language: Language,
    player: Option<&Person>,
) -> Result<String, Failure> {
    let place = cx.request.place;
    // A direct message has nobody to compare with.
    let player = player.or(place.guild.is_none().then_some(&cx.request.person));
    let text = match player {
        Some(person) => {
            careers::record(language, person, &cx.service.career(place, person.id).await?)
        }
        None => careers::leaderboard(language, &cx.service.top(place, LISTED).await?),
    };
    Ok(text)
}
