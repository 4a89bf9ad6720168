//! `/topplista`.

use kinaschack_core::game::Person;

use super::Handled;
use crate::chat::commands::{Arguments, option};
use crate::chat::context::Context;
use crate::chat::views::careers::{self, LISTED};
use crate::chat::views::solvers;
use crate::chat::{Answer, Message};
use crate::service::Failure;
use crate::text::Language;

/// The games that a rating's chart goes back.
const CHARTED: u32 = 200;

pub async fn leaderboard(cx: &Context<'_>, arguments: &Arguments<'_>) -> Handled {
    let (place, service) = (cx.request.place, cx.service);
    if arguments.flag(option::PUZZLE) == Some(true) {
        return Ok(Answer::new(Message::public(solvers(cx, cx.public).await?)));
    }
    let player = arguments.person(option::PLAYER).or(asker_if_alone(cx));
    Ok(Answer::new(match (player, arguments.choice(option::PERIOD).flatten()) {
        (Some(person), _) => profile(cx, person).await?,
        (None, Some(period_from)) => {
            let (today, period) = (service.today(place), period_from(service.today(place)));
            let top = service.store.scores(place, period, LISTED).await?;
            Message::public(careers::scores(cx.public, period, today, &top))
        }
        (None, None) => Message::public(careers::leaderboard(
            cx.public,
            &service.store.top(place, LISTED).await?,
        )),
    }))
}

pub async fn solvers(cx: &Context<'_>, language: Language) -> Result<String, Failure> {
    let listed = cx.service.solvers(cx.request.place, cx.user()).await?;
    Ok(solvers::list(language, cx.service.today(cx.request.place), &listed))
}

/// The leaderboard as a page of the menu.
pub async fn in_words(cx: &Context<'_>) -> Result<String, Failure> {
    let place = cx.request.place;
    Ok(match asker_if_alone(cx) {
        Some(person) => {
            careers::record(cx.private, person, &cx.service.career(place, person.id).await?)
        }
        None => careers::leaderboard(cx.private, &cx.service.store.top(place, LISTED).await?),
    })
}

/// A direct message has nobody to compare with.
fn asker_if_alone<'a>(cx: &Context<'a>) -> Option<&'a Person> {
    cx.request.place.guild.is_none().then_some(&cx.request.person)
}

async fn profile(cx: &Context<'_>, person: &Person) -> Result<Message, Failure> {
    let (place, service) = (cx.request.place, cx.service);
    // Outside a server a career is made of private chats, which are nobody else's business.
    let mut profile = if place.guild.is_none() && person.id != cx.user() {
        careers::in_this_chat(
            cx.public,
            person,
            service.store.rated_games_in(place, person.id).await?,
        )
    } else {
        let career = service.career(place, person.id).await?;
        let results = service.store.past_results(place, person.id, CHARTED).await?;
        let honours = service.store.honours(place, person.id, service.today(place)).await?;
        // Puzzles are solved in all servers, so others see them only where the person is on the list.
        let solved = Some(service.store.puzzle_record(place, person.id).await?)
            .filter(|it| it.is_listed_here || person.id == cx.user());
        let mut lines = vec![careers::record(cx.public, person, &career)];
        lines.extend(careers::honours(cx.public, &honours));
        lines.extend(solved.and_then(|solved| solvers::record(cx.public, &solved)));
        careers::profile(cx.public, lines, &results, &service.zone(place))
    };
    if person.id != cx.user() {
        let score = service.store.head_to_head(place, person.id, cx.user()).await?;
        profile.text.extend(
            careers::head_to_head(cx.public, &cx.request.person, &score)
                .map(|line| format!("\n{line}")),
        );
    }
    Ok(profile)
}
