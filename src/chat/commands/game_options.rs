//! What each of a game's options sets, and where a lobby shows it. The commands, the lobby's pages
//! and their buttons' ids all come from `GAME_OPTIONS`.

use std::sync::LazyLock;

use kinaschack_core::game::{Options, Setting};
use kinaschack_core::rules::Board;

use super::{Arguments, Choice, Kind, Parameter, option};
use crate::chat::Value;

/// A page of a lobby's options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsPage {
    /// The way to play.
    Way,
    /// The time and the level.
    Time,
    Rules,
}

pub struct GameOption {
    parameter: Parameter,
    /// Each value that the parameter takes, and what it sets.
    pub choices: Vec<(Value, Setting)>,
    /// Where the lobby offers it.
    pub page: Option<SettingsPage>,
    /// What a tap on a ticked choice sets. It has no button of its own.
    pub off: Option<Setting>,
}

/// In the order of the lobby's pages.
pub static GAME_OPTIONS: LazyLock<Vec<GameOption>> = LazyLock::new(|| {
    use SettingsPage::{Rules, Time, Way};
    vec![
        range(option::PLAYERS, Setting::Seats),
        choice(option::ORDER, Setting::Order),
        choice(option::COLOURS, Setting::Colours).on(Way).off(Setting::Colours(1)),
        choice(option::TEAMS, Setting::TeamSize).on(Way).off(Setting::TeamSize(1)),
        choice(option::PIECES, Setting::Pieces).on(Way),
        flag(option::RATED, Setting::Rated).on(Way),
        choice(option::CLOCK, Setting::Clock).on(Time),
        choice(option::LEVEL, Setting::Level).on(Time),
        flag(option::LONG_JUMPS, Setting::LongJumps).on(Rules),
        flag(option::FORCED_JUMPS, Setting::ForcedJumps).on(Rules),
        flag(option::LEAVE_GOAL, Setting::LeaveGoal).on(Rules),
        choice(option::FOREIGN_LIMIT, Setting::ForeignLimit)
            .on(Rules)
            .off(Setting::ForeignLimit(0)),
        flag(option::PLAY_ON, Setting::PlayOn).on(Rules),
        choice(option::HOLES, Setting::Board).on(Rules).off(Setting::Board(Board::Star)),
    ]
});

fn declare(parameter: Parameter, choices: impl Iterator<Item = (Value, Setting)>) -> GameOption {
    GameOption { parameter, choices: choices.collect(), page: None, off: None }
}

fn choice<T: Copy>(choice: Choice<T>, set: fn(T) -> Setting) -> GameOption {
    let value = |name: &str| name.parse().map_or_else(|_| Value::Text(name.into()), Value::Integer);
    declare(choice.parameter, choice.all().map(|(names, it)| (value(names.swedish), set(it))))
}

fn flag(parameter: Parameter, set: fn(bool) -> Setting) -> GameOption {
    declare(parameter, [true, false].into_iter().map(|on| (Value::Flag(on), set(on))))
        .off(set(false))
}

fn range(parameter: Parameter, set: fn(u32) -> Setting) -> GameOption {
    let (least, most) =
        if let Kind::Range(least, most) = parameter.kind { (least, most) } else { (1, 0) };
    declare(parameter, (least..=most).map(|number| (Value::Integer(number), set(number as u32))))
}

impl GameOption {
    fn on(self, page: SettingsPage) -> Self {
        Self { page: Some(page), ..self }
    }

    fn off(self, setting: Setting) -> Self {
        Self { off: Some(setting), ..self }
    }

    fn settings(&self) -> impl Iterator<Item = Setting> {
        self.choices.iter().map(|it| it.1).chain(self.off)
    }
}

/// The options that a command was called with.
pub fn given(arguments: &Arguments<'_>) -> Options {
    let chosen = |option: &GameOption| {
        let value = arguments.get(option.parameter)?;
        Some(option.choices.iter().find(|it| it.0 == *value)?.1)
    };
    GAME_OPTIONS.iter().filter_map(chosen).fold(Options::default(), Options::with)
}

/// The option's name and its value, as in a button's id: `clock` and `120`.
pub fn words(setting: Setting) -> (String, String) {
    let json = serde_json::json!(setting);
    let only = json.as_object().and_then(|it| it.iter().next());
    only.map(|(name, value)| (name.clone(), value.to_string().replace('"', ""))).unwrap_or_default()
}

/// Only a setting that a lobby offers.
pub fn setting(name: &str, value: &str) -> Option<Setting> {
    let mut offered =
        GAME_OPTIONS.iter().filter(|it| it.page.is_some()).flat_map(GameOption::settings);
    offered.find(|&it| words(it) == (name.into(), value.into()))
}

pub fn page_of(setting: Setting) -> Option<SettingsPage> {
    GAME_OPTIONS.iter().find(|option| option.settings().any(|it| it == setting))?.page
}
