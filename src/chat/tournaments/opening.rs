//! `/turnering ny`.

use crate::chat::kit::game_options;
use crate::chat::kit::{
    Answer, Arguments, BadOption, Choice, Command, Context, Handled, Kind, Parameter, Suggester,
    Suggestion, Suggestions, TOURNAMENT_GROUP, Typing, choice, optional, refusals, required,
};
use crate::service::Threads;
use crate::text::say;
use kinaschack_core::game::{Name, Time, WallTime};
use kinaschack_core::rules::Pieces;
use kinaschack_core::tournament::{Format, MAX_DAYS_AHEAD, MAX_ROUNDS, Terms};

const NAME: Parameter = required("namn", "name", Kind::Text(32));
const FORMAT: Choice<Format> = choice!("form" "format" Words:
    "serie" "series" => Format::Series { rounds: None },
    "cup" "cup" => Format::Cup,
);
const TABLE_SIZE: Choice<u32> = choice!("bord" "table" Numbers:
    "2" "two-seats" => 2,
    "3" "three-seats" => 3,
    "4" "four-seats" => 4,
    "6" "six-seats" => 6,
);
const ROUNDS: Parameter = optional("ronder", "rounds", Kind::Range(1, MAX_ROUNDS as i64));
/// In seconds. A tournament must end, so it always has a clock.
const CLOCK: Choice<i64> = choice!("betänketid" "clock" Words:
    "2m" "two-minutes" => 2 * Time::MINUTE,
    "10m" "ten-minutes" => 10 * Time::MINUTE,
    "1h" "hour" => Time::HOUR,
    "1d" "day" => Time::DAY,
    "3d" "three-days" => 3 * Time::DAY,
);
const BEST_OF: Choice<u32> = choice!("partier" "games" Numbers:
    "1" "one-game" => 1,
    "3" "best-of-three" => 3,
);
const START: Parameter = optional("start", "start", Kind::Suggested(COMING_TIME));
const COMING_TIME: Suggester = Suggester {
    allowed: "allowed-time",
    has_colons: true,
    suggest: |typing| Box::pin(coming_time(typing)),
};

/// How what was typed is read, unless that time has passed.
async fn coming_time(typing: Typing<'_>) -> Suggestions {
    let zone = typing.chat.service.zone(typing.place);
    let now = typing.chat.service.time.wall();
    let language = typing.chat.private_language(typing.place, typing.user);
    let reading = |time| {
        let weekday = say!(language, "weekday", day = zone.day(time).weekday());
        format!("{weekday} {}", zone.written(time))
    };
    Ok(Suggestion::plain(
        zone.typed_time(typing.typed, now).filter(|&time| time > now).map(reading),
    ))
}

pub const NEW_COMMAND: Command = Command::alone("ny", "new", |cx, given| Box::pin(open(cx, given)))
    .in_group(TOURNAMENT_GROUP)
    .with(&[
        NAME,
        FORMAT.parameter,
        TABLE_SIZE.parameter,
        ROUNDS,
        CLOCK.parameter,
        START,
        BEST_OF.parameter,
    ])
    .with_game_options(game_options::IN_TOURNAMENT);

async fn open(cx: &Context<'_>, given: Arguments<'_>) -> Handled {
    let request = cx.request;
    // Its rounds begin when nobody has asked, so the bot must be able to post.
    if request.place.guild.is_none() || !request.access.may_post() {
        return cx.whisper(say!(cx.private, "tournament-needs-posts"));
    }
    let terms = match terms(cx, given) {
        Ok(terms) => terms,
        Err(why) => return cx.whisper(why),
    };
    let has_threads = request.threads == Threads::Possible;
    let organiser = request.person.clone();
    let seed = request.id;
    let rows = cx.service.open_tournament(cx.target(), terms, organiser, seed, has_threads).await?;
    Ok(Answer { rows, ..Answer::default() })
}

/// The error is the refusal's text.
fn terms(cx: &Context<'_>, given: Arguments<'_>) -> Result<Terms, String> {
    let language = cx.private;
    let name = given.text(NAME).and_then(Name::new);
    let name = name.ok_or_else(|| refusals::bad_option(language, &BadOption::Wrong(&NAME)))?;
    let format = match (given.choice(FORMAT), given.number(ROUNDS)) {
        (Some(Format::Cup), Some(_)) => return Err(say!(language, "tournament-cup-has-no-rounds")),
        (Some(Format::Cup), None) => Format::Cup,
        (_, rounds) => Format::Series { rounds },
    };
    let table_size = given.choice(TABLE_SIZE).unwrap_or(2);
    let best_of = given.choice(BEST_OF).filter(|&games| games > 1);
    if best_of.is_some() && (format, table_size) != (Format::Cup, 2) {
        return Err(say!(language, "tournament-matches-need-cup"));
    }
    let rules = game_options::given(given).or(cx.service.server(cx.request.place).defaults);
    if rules.pieces == Some(Pieces::Fifteen) && table_size > 3 {
        return Err(say!(language, "denied-fifteen"));
    }
    let seconds_per_move = given.choice(CLOCK).unwrap_or(Time::DAY);
    let starts_at = given.text(START).map(|text| start(cx, text)).transpose()?;
    let keeps_to_channel = cx.request.threads == Threads::AskerMayNotWrite;
    Ok(Terms {
        name,
        format,
        table_size,
        seconds_per_move,
        rules,
        starts_at,
        best_of,
        keeps_to_channel,
    })
}

fn start(cx: &Context<'_>, text: &str) -> Result<WallTime, String> {
    let zone = cx.service.zone(cx.request.place);
    let now = cx.service.time.wall();
    match zone.typed_time(text, now) {
        None => Err(refusals::bad_option(cx.private, &BadOption::Wrong(&START))),
        Some(time) if time <= now => {
            Err(say!(cx.private, "tournament-start-passed", when = zone.written(time)))
        }
        Some(time) if time - now > MAX_DAYS_AHEAD * Time::DAY => {
            Err(say!(cx.private, "tournament-start-far", days = MAX_DAYS_AHEAD))
        }
        Some(time) => Ok(time),
    }
}
