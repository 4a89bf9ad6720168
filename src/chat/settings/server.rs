//! `inställningar`: a server's settings.

use super::language::{LANGUAGE_OPTION, own_language};
use crate::chat::kit::game_options;
use crate::chat::kit::{
    Arguments, BadOption, Command, Context, Handled, Kind, MOST_SUGGESTIONS, Names, Parameter,
    Suggester, Suggestion, Suggestions, Typing, names, optional, refusals,
};
use crate::service::ServerSettings;
use crate::text::{Language, markdown, say};
use kinaschack_core::calendar::Zone;
use kinaschack_core::game::{ChannelId, WallTime};
use kinaschack_core::rules::Pieces;

const TIDY: Parameter = optional("städa", "tidy", Kind::Flag);
const THREADS: Parameter = optional("trådar", "threads", Kind::Flag);
const PUZZLE_CHANNEL: Parameter = optional("pusselkanal", "puzzle-channel", Kind::Flag);
const RESET: Parameter = optional("återställ", "reset", Kind::Flag);
const ZONE: Parameter = optional("tidszon", "time-zone", Kind::Suggested(ZONES));
/// In place of a zone, the host's.
const DEFAULT_ZONE: Names = names("standard", "default");
const ZONES: Suggester = Suggester {
    allowed: "allowed-zone",
    has_colons: true,
    suggest: |typing| Box::pin(zones(typing)),
};
/// Offered before anything is typed: those of most who play by the Swedish rules.
const NEAR_ZONES: [&str; 6] = [
    "Europe/Stockholm",
    "Europe/Helsinki",
    "Europe/Oslo",
    "Europe/Copenhagen",
    "Europe/London",
    "UTC",
];

/// How what was typed is read comes first. Each zone shows its time: `Europe/Stockholm · 19:00`.
async fn zones(typing: Typing<'_>) -> Suggestions {
    let mut names = Vec::from_iter(typed_zone(typing.typed).map(|zone| zone.name()));
    if typing.is_blank() {
        names.extend(NEAR_ZONES.map(str::to_owned));
    } else {
        let mut others = Zone::names_with(typing.typed);
        others.retain(|name| !names.contains(name));
        names.extend(others);
    }
    let now = typing.chat.service.time.wall();
    let suggestion = |name: String| {
        let shown = format!("{name} · {}", Zone::named(&name)?.written(now));
        Some(Suggestion { shown, value: name })
    };
    Ok(names.into_iter().filter_map(suggestion).take(MOST_SUGGESTIONS).collect())
}

/// Reads a whole suggestion too.
fn typed_zone(text: &str) -> Option<Zone> {
    Zone::named(text.split('·').next()?)
}

pub const SETTINGS_COMMAND: Command =
    Command::grouped("inställningar", "settings", |cx, given| Box::pin(configure(cx, given)))
        .with(&[LANGUAGE_OPTION.parameter, ZONE, TIDY, THREADS, PUZZLE_CHANNEL, RESET])
        .with_game_options(game_options::IN_SETTINGS);

async fn configure(cx: &Context<'_>, given: Arguments<'_>) -> Handled {
    let (Some(guild), true) = (cx.request.place.guild, cx.request.powers.manager) else {
        return cx.whisper(say!(cx.private, "denied-manager"));
    };
    let zone = match given.text(ZONE).map(|text| (text, typed_zone(text))) {
        Some((text, None)) if !DEFAULT_ZONE.include(text.trim()) => {
            return cx.whisper(refusals::bad_option(cx.private, &BadOption::Wrong(&ZONE)));
        }
        named => named.map(|(_, zone)| zone),
    };
    let here = cx.request.place.channel;
    let resets = given.flag(RESET) == Some(true);
    match given.flag(PUZZLE_CHANNEL).or(resets.then_some(false)) {
        Some(true) if !cx.request.access.may_post() => {
            return cx.whisper(say!(cx.private, "puzzle-needs-posts"));
        }
        Some(is_on) => cx.service.store.set_puzzle_channel(guild, is_on.then_some(here)).await?,
        None => {}
    }
    let change = |settings: &mut ServerSettings| {
        if resets {
            *settings = ServerSettings::default();
        }
        settings.language = given.choice(LANGUAGE_OPTION).unwrap_or(settings.language);
        settings.zone = zone.unwrap_or(settings.zone.take());
        settings.keep_boards = given.flag(TIDY).map_or(settings.keep_boards, |tidy| !tidy);
        settings.threads = given.flag(THREADS).unwrap_or(settings.threads);
        settings.defaults = game_options::given(given).or(settings.defaults);
        // The rules give 15 wherever they fit. As a default it would only bar a fourth player.
        settings.defaults.pieces.take_if(|pieces| *pieces == Pieces::Fifteen);
    };
    let chosen = cx.service.change_server(guild, change).await?;
    cx.service.store.reschedule_puzzle(guild).await?;
    let public = cx.chat.public_language(cx.request.place);
    let language = own_language(cx);
    let puzzles = cx.service.store.puzzle_channel(guild).await?;
    let lines = [
        in_words(language, public, &chosen, !given.is_empty()),
        zone_in_words(language, &cx.service.zone(cx.request.place), cx.service.time.wall()),
        puzzle_channel_in_words(language, puzzles, here),
    ];
    cx.whisper(lines.join("\n"))
}

/// `public` is the language that the server's channels are answered in.
fn in_words(
    language: Language,
    public: Language,
    settings: &ServerSettings,
    changed: bool,
) -> String {
    let defaults = settings.defaults;
    let mut terms = language.variant(defaults.variant(Pieces::Ten));
    if defaults.pieces.is_none() {
        terms.remove(0);
    }
    terms.extend(language.turn_terms(defaults));
    terms.extend(
        defaults.level.map(|level| say!(language, "term-level", level = language.level(level))),
    );
    say!(
        language,
        "settings",
        saved = if changed { "yes" } else { "no" },
        language = public.code(),
        tidy = if settings.keep_boards { "no" } else { "yes" },
        threads = if settings.threads { "yes" } else { "no" },
        count = terms.len(),
        terms = terms.join(" · "),
    )
}

fn zone_in_words(language: Language, zone: &Zone, now: WallTime) -> String {
    say!(language, "settings-zone", zone = markdown::escape(&zone.name()), time = zone.written(now))
}

fn puzzle_channel_in_words(
    language: Language,
    chosen: Option<ChannelId>,
    here: ChannelId,
) -> String {
    match chosen {
        None => say!(language, "settings-puzzle-off"),
        Some(channel) if channel == here => say!(language, "settings-puzzle-here"),
        Some(channel) => say!(language, "settings-puzzle-in", channel = format!("<#{channel}>")),
    }
}
