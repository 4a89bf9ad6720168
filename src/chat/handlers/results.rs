//! `/topplista`.

use super::Outcome;
use crate::chat::context::Context;
use crate::chat::views::careers;
use crate::chat::{Answer, Message};
use crate::game::Person;

const LISTED: u32 = 10;

pub async fn leaderboard(cx: &Context<'_>, player: Option<&Person>) -> Outcome {
    let place = cx.request.place;
    // A direct message has nobody to compare with.
    let player = player.or(place.guild.is_none().then_some(&cx.request.person));
    let text = match player {
        Some(person) => {
            careers::record(cx.public, person, &cx.service.career(place, person.id).await?)
        }
        None => careers::leaderboard(cx.public, &cx.service.top(place, LISTED).await?),
    };
    Ok(Answer::new(Message::public(text)))
}
