//! How a game is put into words and pictures.

mod analysis;
pub(super) mod careers;
mod clock;
mod entrants;
pub(super) mod lessons;
pub mod lists;
mod lobby;
mod lobby_pages;
mod moving;
mod names;
mod news;
mod picker;
mod plans;
pub(super) mod puzzles;
mod questions;
mod readers;
pub(super) mod refusals;
mod retry;
pub mod scene;
pub mod settings;
pub(super) mod solvers;
mod standings;
mod story;
mod text_board;
mod threads;
mod tournament;
mod tournament_entry;
mod tournament_pictures;
pub(super) mod watching;

pub use analysis::AnalysisView;
use kinaschack_core::game::record::Record;
use kinaschack_core::game::{Game, Name, Player, StopReason, Time, UserId};
use kinaschack_core::rules::{Hole, Point, Race};
pub use lists::SummaryView;
use names::Names;
pub use readers::Readers;
pub use standings::table as standings_table;
pub use text_board::{numbered_holes, text_board};
pub use tournament::TournamentView;

use super::{Button, ButtonId, Owner, Tap};
use crate::service::Personal;
use crate::text::{Language, emoji, markdown, say};

/// Speaks of one game in one language.
#[derive(Clone, Copy)]
pub struct GameView<'a> {
    pub language: Language,
    pub game: &'a Game,
    /// By the game's clock.
    pub now: Time,
    /// How far the game's times are behind an ordinary clock.
    pub lag: i64,
    /// How the reader wants a picker.
    pub personal: Personal,
    pub readers: Readers<'a>,
}

/// The colour's dot, on the same line as what follows it.
fn dotted(seat: Point, text: &str) -> String {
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

fn colours_label<N: AsRef<str>>(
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
fn unbroken_ends(from: Hole, to: Hole) -> String {
    format!("{from}\u{a0}→\u{a0}{to}")
}

/// `**Anna**`
fn bold(language: Language, name: Option<impl AsRef<str>>) -> String {
    let name = name.map(|name| markdown::escape(name.as_ref()));
    format!("**{}**", name.unwrap_or_else(|| say!(language, "somebody")))
}

/// `tråden är låst`
fn stop_reason(language: Language, reason: StopReason) -> String {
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
fn rating_change(before: i64, after: i64) -> String {
    format!("({:+})", after - before).replace('-', "−")
}

/// `3½`
fn points(half_points: u32) -> String {
    match (half_points / 2, half_points % 2) {
        (0, 1) => "½".to_owned(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}

/// Within Discord's limit for names and labels, which it counts in UTF-16 units.
fn shortened(text: &str, most: usize) -> String {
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

impl<'a> GameView<'a> {
    /// The same view in the language of the person who moves the colour.
    fn for_mover_of(self, seat: Point) -> Self {
        Self {
            language: self.readers.language_of(self.game.table().person_at(seat).map(|it| it.id)),
            ..self
        }
    }

    pub fn names(self) -> Names<'a> {
        Names { language: self.language, table: self.game.table() }
    }

    fn called(self, player: &Player) -> Option<String> {
        self.names().called(player)
    }

    fn called_at(self, seat: Point) -> Option<String> {
        self.names().called_at(seat)
    }

    pub fn seat(self, seat: Point) -> String {
        label(self.language, seat, self.called_at(seat).as_deref())
    }

    /// Those who play for the seat's side now.
    fn side(self, seat: Point) -> String {
        let side = |race| side_label(self.language, race, seat, |it| self.called_at(it));
        self.game.race().map(side).unwrap_or_default()
    }

    pub fn name(self, player: &Player) -> String {
        self.names().name(player)
    }

    pub fn user(self, user: UserId) -> String {
        self.game.table().player(user).map(|player| self.name(player)).unwrap_or_default()
    }

    pub fn host(self) -> String {
        self.names().host()
    }

    /// Pings the person who moves the colour, if the message allows it.
    pub fn mention(self, seat: Point) -> String {
        match self.game.table().holder(seat).and_then(|it| Some((it.person()?, it.is_guest()))) {
            Some((person, true)) => format!("{} (<@{}>)", self.seat(seat), person.id),
            Some((person, false)) => dotted(seat, &format!("<@{}>", person.id)),
            None => self.seat(seat),
        }
    }

    /// The game's rules in one line: `Ni spelar med: 15 pjäser · hopptvång`.
    pub fn terms(self) -> String {
        let (language, options) = (self.language, self.game.table().options);
        let mut terms =
            [language.variant(self.game.variant()), language.turn_terms(options)].concat();
        let players = &self.game.table().players;
        terms.extend(match (options.colours_each(), options.side_size()) {
            (_, 1) => None,
            _ if self.game.table().imported => None,
            (1, size) => Some(say!(language, "term-teams", size = size)),
            (count, _) => Some(say!(language, "term-colours", count = count)),
        });
        let head_start = |player: &Player| {
            let recorded = || self.game.history()?.setup().head_starts[player.point?];
            Some(language.head_start(&self.name(player), player.head_start.or_else(recorded)?))
        };
        terms.extend(players.iter().filter_map(head_start));
        let has_computer = players.iter().any(Player::is_played_by_computer);
        terms.extend(has_computer.then(|| say!(language, "term-level", level = self.level())));
        terms.extend(self.game.is_casual().then(|| say!(language, "term-casual")));
        say!(language, "terms", terms = terms.join(" · "))
    }

    /// `medel`, or `anpassad (5 av 18)`
    fn level(self) -> String {
        let name = self.language.level(self.game.level());
        match self.game.is_adaptive() {
            true => format!("{name} ({})", self.language.rung(self.game.rung())),
            false => name,
        }
    }

    pub fn buttons(self, taps: impl IntoIterator<Item = Tap>) -> Vec<Button> {
        taps.into_iter().map(|tap| Button::new(self.button_id(tap), self.language)).collect()
    }

    fn labelled(self, tap: Tap, label: String) -> Button {
        Button::labelled(self.button_id(tap), label)
    }

    pub(super) fn button_id(self, tap: Tap) -> ButtonId {
        ButtonId::new(Owner::Game(self.game.id), self.game.version(), tap)
    }

    /// The game's record, with each player named as in the channel.
    pub fn named_record(self) -> Option<Record> {
        let name = |seat| Name::new(&self.called(self.game.table().at(seat)?)?);
        Some(Record { history: self.game.history()?.clone(), names: Point::ALL.map(name) })
    }
}
