//! Names, figures and links as messages write them.

use kinaschack_core::game::{GameId, Place, StopReason};
use kinaschack_core::rules::{Hole, Point, Race};

use crate::text::{Language, emoji, markdown, say};

/// The colour's dot, on the same line as what follows it.
pub fn dotted(seat: Point, text: &str) -> String {
    format!("{}\u{a0}{text}", emoji(seat))
}

/// `🔴 **Anna**`, or `🔴 **Röd**` for a seat without a name.
pub fn label(language: Language, seat: Point, name: Option<&str>) -> String {
    dotted(seat, &format!("**{}**", name.map_or_else(|| language.colour(seat), markdown::escape)))
}

/// `🔴🔵 **Anna**` for one name with several colours, and `🔴 **Anna** och 🔵 **Cilla**` for a team.
pub fn side_label<N: AsRef<str>>(
    language: Language,
    race: &Race,
    seat: Point,
    name: impl Fn(Point) -> Option<N>,
) -> String {
    colours_label(language, &Vec::from_iter(race.side_of(seat)), name)
}

pub fn colours_label<N: AsRef<str>>(
    language: Language,
    colours: &[Point],
    name: impl Fn(Point) -> Option<N>,
) -> String {
    let mut labels: Vec<(Option<String>, String)> = Vec::new();
    for &seat in colours.iter().rev() {
        let name = name(seat).map(|it| it.as_ref().to_owned());
        match labels.iter_mut().find(|it| name.is_some() && it.0 == name) {
            Some((_, label)) => label.insert_str(0, emoji(seat)),
            None => labels.insert(0, (name.clone(), label(language, seat, name.as_deref()))),
        }
    }
    language.list(labels.into_iter().map(|it| it.1))
}

/// `a3 → e5`, for a list of moves that may take several lines.
pub fn unbroken_ends(from: Hole, to: Hole) -> String {
    format!("{from}\u{a0}→\u{a0}{to}")
}

/// `**Anna**`
pub fn bold(language: Language, name: Option<impl AsRef<str>>) -> String {
    let name = name.map(|name| markdown::escape(name.as_ref()));
    format!("**{}**", name.unwrap_or_else(|| say!(language, "somebody")))
}

/// `tråden är låst`
pub fn stop_reason(language: Language, reason: StopReason) -> String {
    say!(
        language,
        match reason {
            StopReason::Outage => "stop-outage",
            StopReason::Untold => "stop-untold",
            StopReason::Restored => "stop-restored",
            StopReason::Locked => "stop-locked",
            StopReason::Removed => "stop-removed",
            StopReason::NoPlace => "stop-no-place",
        }
    )
}

/// `(+12)` or `(−7)`
pub fn rating_change(before: i64, after: i64) -> String {
    format!("({:+})", after - before).replace('-', "−")
}

/// `3½`
pub fn points(half_points: u32) -> String {
    match (half_points / 2, half_points % 2) {
        (0, 1) => "½".to_owned(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}

/// Within Discord's limit for names and labels, which it counts in UTF-16 units.
pub fn shortened(text: &str, most: usize) -> String {
    if text.encode_utf16().count() <= most {
        return text.to_owned();
    }
    let mut units = 0;
    let fits = |c: &char| {
        units += c.len_utf16();
        units < most
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// A link to where a game is played, or waits to be.
pub fn link(language: Language, game: GameId, place: Place) -> String {
    channel_link(place).unwrap_or_else(|| say!(language, "terminal-link", game = game.to_string()))
}

/// `None` in the terminal.
pub fn channel_link(place: Place) -> Option<String> {
    let Place { channel, guild } = place;
    match guild {
        _ if place.is_in_terminal() => None,
        Some(guild) => Some(format!("https://discord.com/channels/{guild}/{channel}")),
        None => Some(format!("https://discord.com/channels/@me/{channel}")),
    }
}
