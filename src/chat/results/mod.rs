//! The leaderboards, and each person's record.

mod view;

use kinaschack_core::calendar::Day;
use kinaschack_core::game::{Person, Place};
use view::LISTED;

use super::kit::shared_buttons::LEADERBOARD;
use super::kit::{
    Answer, Arguments, Chat, Choice, Command, Context, Feature, Handled, Kind, Message, Parameter,
    choice, optional,
};
use super::puzzles::{solvers, todays_solvers};
use crate::service::Failure;
use crate::store::{ComputerRecord, Period};

pub const FEATURE: Feature = Feature {
    commands: &[LEADERBOARD_COMMAND],
    buttons: &[&LEADERBOARD.on_press(|cx, ()| Box::pin(menu_page(cx)))],
};

/// The games that a chart goes back.
const CHARTED: u32 = 200;

const PLAYER: Parameter = optional("spelare", "player", Kind::User);
const PUZZLE: Parameter = optional("pussel", "puzzle", Kind::Flag);
/// The period, from today's date.
type PeriodFrom = fn(Day) -> Period;
const PERIOD: Choice<Option<PeriodFrom>> = choice!("period" "period" Words:
    "månad" "month" => Some(Period::Month),
    "år" "year" => Some(Period::Year),
    "alltid" "all-time" => None,
    "förra-månaden" "last-month" => Some(|today| Period::Month(today.last_month())),
    "förra-året" "last-year" => Some(|today| Period::Year(today.last_year())),
);

const LEADERBOARD_COMMAND: Command =
    Command::alone("topplista", "leaderboard", |cx, given| Box::pin(leaderboard(cx, given)))
        .with(&[PLAYER, PERIOD.parameter, PUZZLE]);

async fn leaderboard(cx: &Context<'_>, given: Arguments<'_>) -> Handled {
    let place = cx.request.place;
    let service = cx.service;
    if given.flag(PUZZLE) == Some(true) {
        return Ok(Answer::new(Message::public(todays_solvers(cx, cx.public).await?)));
    }
    let player = given.person(PLAYER).or(asker_if_alone(cx));
    Ok(Answer::new(match (player, given.choice(PERIOD).flatten()) {
        (Some(person), _) => profile(cx, person).await?,
        (None, Some(period_from)) => {
            let today = service.today(place);
            let period = period_from(service.today(place));
            let top = service.store.scores(place, period, LISTED).await?;
            Message::public(view::scores(cx.public, period, today, &top))
        }
        (None, None) => {
            Message::public(view::leaderboard(cx.public, &service.store.top(place, LISTED).await?))
        }
    }))
}

/// The leaderboard as a page of the menu.
async fn menu_page(cx: &Context<'_>) -> Handled {
    let place = cx.request.place;
    cx.menu_page(match asker_if_alone(cx) {
        Some(person) => {
            let career = cx.service.career(place, person.id).await?;
            view::record(cx.private, person, &career, &computer_record(cx, person).await?)
        }
        None => view::leaderboard(cx.private, &cx.service.store.top(place, LISTED).await?),
    })
}

/// A direct message has nobody to compare with.
fn asker_if_alone<'a>(cx: &Context<'a>) -> Option<&'a Person> {
    cx.request.place.guild.is_none().then_some(&cx.request.person)
}

async fn profile(cx: &Context<'_>, person: &Person) -> Result<Message, Failure> {
    let place = cx.request.place;
    let service = cx.service;
    if service.store.is_barred(place, person.id) {
        return Err(Failure::Barred);
    }
    // Outside a server a career is made of private chats, which are nobody else's business.
    let mut profile = if place.guild.is_none() && person.id != cx.user() {
        view::in_this_chat(cx.public, person, service.store.rated_games_in(place, person.id).await?)
    } else {
        let career = service.career(place, person.id).await?;
        let results = service.store.past_results(place, person.id, CHARTED).await?;
        let against_computers = computer_record(cx, person).await?;
        let honours = service.store.honours(place, person.id, service.today(place)).await?;
        // Puzzles are solved in all servers, so others see them only where the person is on the list.
        let solved = Some(service.store.puzzle_record(place, person.id).await?)
            .filter(|it| it.is_listed_here || person.id == cx.user());
        let mut lines = vec![view::record(cx.public, person, &career, &against_computers)];
        lines.extend(view::honours(cx.public, &honours));
        lines.extend(solved.and_then(|solved| solvers::record(cx.public, &solved)));
        view::profile(cx.public, lines, &results, &against_computers.rungs, &service.zone(place))
    };
    if person.id != cx.user() {
        let score = service.store.head_to_head(place, person.id, cx.user()).await?;
        profile.text.extend(
            view::head_to_head(cx.public, &cx.request.person, &score)
                .map(|line| format!("\n{line}")),
        );
    }
    Ok(profile)
}

/// It spans all servers, so others see it only where the person has played the computer.
async fn computer_record(cx: &Context<'_>, person: &Person) -> Result<ComputerRecord, Failure> {
    let record = cx.service.store.computer_record(cx.request.place, person.id, CHARTED).await?;
    let is_shown = record.has_played_here || person.id == cx.user();
    Ok(if is_shown { record } else { ComputerRecord::default() })
}

impl Chat {
    /// `None` if the month had none.
    pub async fn months_winner(
        &self,
        place: Place,
        month: Day,
    ) -> Result<Option<Message>, Failure> {
        let top = self.service.store.scores(place, Period::Month(month), LISTED).await?;
        Ok(view::months_winner(self.public_language(place), month, &top))
    }
}
