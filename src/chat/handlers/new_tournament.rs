//! `/turnering ny`.

use kinaschack_core::game::{Name, Time};
use kinaschack_core::rules::Pieces;
use kinaschack_core::tournament::{Format, MAX_DAYS_AHEAD, Plan};

use super::Handled;
use crate::chat::Answer;
use crate::chat::commands::{Arguments, BadOption, game_options, option};
use crate::chat::context::Context;
use crate::chat::views::refusals;
use crate::service::Threads;
use crate::text::say;

pub async fn open(cx: &Context<'_>, arguments: &Arguments<'_>) -> Handled {
    let request = cx.request;
    // Its rounds begin when nobody has asked, so the bot must be able to post.
    if request.place.guild.is_none() || !request.access.may_post() {
        return cx.whisper(say!(cx.private, "tournament-needs-posts"));
    }
    let plan = match plan(cx, arguments) {
        Ok(plan) => plan,
        Err(why) => return cx.whisper(why),
    };
    let has_threads = request.threads == Threads::Possible;
    let (organiser, seed) = (request.person.clone(), request.id);
    let rows = cx.service.open_tournament(cx.target(), plan, organiser, seed, has_threads).await?;
    Ok(Answer { rows, ..Answer::default() })
}

/// The error is the refusal's text.
fn plan(cx: &Context<'_>, arguments: &Arguments<'_>) -> Result<Plan, String> {
    let language = cx.private;
    let name = arguments.text(option::NAME).and_then(Name::new);
    let name =
        name.ok_or_else(|| refusals::bad_option(language, &BadOption::Wrong(&option::NAME)))?;
    let format = match (arguments.choice(option::FORMAT), arguments.number(option::ROUNDS)) {
        (Some(Format::Cup), Some(_)) => return Err(say!(language, "tournament-cup-has-no-rounds")),
        (Some(Format::Cup), None) => Format::Cup,
        (_, rounds) => Format::Series { rounds },
    };
    let table_size = arguments.choice(option::TABLE_SIZE).unwrap_or(2);
    let best_of = arguments.choice(option::BEST_OF).filter(|&games| games > 1);
    if best_of.is_some() && (format, table_size) != (Format::Cup, 2) {
        return Err(say!(language, "tournament-matches-need-cup"));
    }
    let rules = game_options::given(arguments).or(cx.service.server(cx.request.place).defaults);
    if rules.pieces == Some(Pieces::Fifteen) && table_size > 3 {
        return Err(say!(language, "denied-fifteen"));
    }
    let seconds_per_move = arguments.choice(option::TOURNAMENT_CLOCK).unwrap_or(Time::DAY);
    let starts_at = arguments.text(option::START).map(|text| start(cx, text)).transpose()?;
    Ok(Plan { name, format, table_size, seconds_per_move, rules, starts_at, best_of })
}

fn start(cx: &Context<'_>, text: &str) -> Result<Time, String> {
    let (zone, now) = (cx.service.zone(cx.request.place), cx.service.time.wall());
    match zone.typed_time(text, now) {
        None => Err(refusals::bad_option(cx.private, &BadOption::Wrong(&option::START))),
        Some(time) if time <= now => {
            Err(say!(cx.private, "tournament-start-passed", when = zone.written(time)))
        }
        Some(time) if time - now > MAX_DAYS_AHEAD * Time::DAY => {
            Err(say!(cx.private, "tournament-start-far", days = MAX_DAYS_AHEAD))
        }
        Some(time) => Ok(time),
    }
}
