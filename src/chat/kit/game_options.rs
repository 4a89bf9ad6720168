//! A game's options: their names, what each sets, which commands have it, and where a lobby shows it.

use std::sync::LazyLock;

use kinaschack_core::game::{Difficulty, Level, Options, Order, Setting, Time, TimeLimit};
use kinaschack_core::rules::{Board, Pieces};

use super::arguments::Arguments;
use super::parameter::{Choice, Kind, Parameter, choice, optional};
use super::request::Value;
use super::words::{WordReader, Words};

pub const PLAYERS: Parameter = optional("antal-spelare", "players", Kind::Range(2, 6));
const PIECES: Choice<Pieces> = choice!("pjäser" "pieces" Numbers:
    "10" "ten" => Pieces::Ten,
    "15" "fifteen" => Pieces::Fifteen,
);
const ORDER: Choice<Order> = choice!("ordning" "order" Words:
    "medsols" "clockwise" => Order::Clockwise,
    "motsols" "anticlockwise" => Order::Anticlockwise,
    "lottad" "drawn" => Order::Drawn,
);
const FORCED_JUMPS: Parameter = optional("hopptvång", "forced-jumps", Kind::Flag);
const LEAVE_GOAL: Parameter = optional("får-lämna-mål", "leave-goal", Kind::Flag);
const LONG_JUMPS: Parameter = optional("långhopp", "long-jumps", Kind::Flag);
const FOREIGN_LIMIT: Choice<u32> = choice!("max-främmande" "foreign-limit" Numbers:
    "1" "one" => 1,
    "2" "two" => 2,
);
const PLAY_ON: Parameter = optional("spela-klart", "play-on", Kind::Flag);
const HOLES: Choice<Board> = choice!("antal-hål" "holes" Numbers:
    "121" "star" => Board::Star,
    "127" "notched" => Board::Notched,
);
const CLOCK: Choice<TimeLimit> = choice!("betänketid" "clock" Words:
    "2m" "two-minutes" => TimeLimit::Seconds(2 * Time::MINUTE),
    "10m" "ten-minutes" => TimeLimit::Seconds(10 * Time::MINUTE),
    "1h" "hour" => TimeLimit::Seconds(Time::HOUR),
    "1d" "day" => TimeLimit::Seconds(Time::DAY),
    "3d" "three-days" => TimeLimit::Seconds(3 * Time::DAY),
    "ingen" "none" => TimeLimit::None,
);
const COLOURS: Choice<u32> = choice!("färger" "colours" Numbers:
    "2" "two-colours" => 2,
    "3" "three-colours" => 3,
);
const TEAMS: Choice<u32> = choice!("lag" "teams" Numbers:
    "2" "teams-of-two" => 2,
    "3" "teams-of-three" => 3,
);
const RATED: Parameter = optional("rankat", "rated", Kind::Flag);
pub const LEVEL: Choice<Difficulty> = choice!("nivå" "level" Words:
    "lätt" "easy" => Difficulty::Fixed(Level::Easy),
    "medel" "medium" => Difficulty::Fixed(Level::Medium),
    "svår" "hard" => Difficulty::Fixed(Level::Hard),
    "mästare" "master" => Difficulty::Fixed(Level::Master),
    "anpassad" "adaptive" => Difficulty::Adaptive,
);

/// It fills seats, and so is no part of a game's `Options`.
pub const COMPUTERS: Parameter = optional("datorspelare", "computers", Kind::Range(1, 5));

// Those that each command has, in its order.
pub const IN_NEW: &[Parameter] = &[
    PIECES.parameter,
    ORDER.parameter,
    FORCED_JUMPS,
    LEAVE_GOAL,
    FOREIGN_LIMIT.parameter,
    PLAY_ON,
    HOLES.parameter,
    CLOCK.parameter,
    COMPUTERS,
    LEVEL.parameter,
    RATED,
    LONG_JUMPS,
    COLOURS.parameter,
    TEAMS.parameter,
];
pub const IN_CHALLENGE: &[Parameter] =
    &[CLOCK.parameter, RATED, COLOURS.parameter, TEAMS.parameter];
pub const IN_SETTINGS: &[Parameter] = &[
    PIECES.parameter,
    ORDER.parameter,
    FORCED_JUMPS,
    LEAVE_GOAL,
    FOREIGN_LIMIT.parameter,
    PLAY_ON,
    HOLES.parameter,
    CLOCK.parameter,
    LEVEL.parameter,
    LONG_JUMPS,
];
pub const IN_TOURNAMENT: &[Parameter] = &[
    PIECES.parameter,
    FORCED_JUMPS,
    LONG_JUMPS,
    LEAVE_GOAL,
    FOREIGN_LIMIT.parameter,
    HOLES.parameter,
];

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
        range(PLAYERS, Setting::Seats),
        choice(ORDER, Setting::Order),
        choice(COLOURS, Setting::Colours).on(Way).off(Setting::Colours(1)),
        choice(TEAMS, Setting::TeamSize).on(Way).off(Setting::TeamSize(1)),
        choice(PIECES, Setting::Pieces).on(Way),
        flag(RATED, Setting::Rated).on(Way),
        choice(CLOCK, Setting::Clock).on(Time),
        choice(LEVEL, Setting::Level).on(Time),
        flag(LONG_JUMPS, Setting::LongJumps).on(Rules),
        flag(FORCED_JUMPS, Setting::ForcedJumps).on(Rules),
        flag(LEAVE_GOAL, Setting::LeaveGoal).on(Rules),
        choice(FOREIGN_LIMIT, Setting::ForeignLimit).on(Rules).off(Setting::ForeignLimit(0)),
        flag(PLAY_ON, Setting::PlayOn).on(Rules),
        choice(HOLES, Setting::Board).on(Rules).off(Setting::Board(Board::Star)),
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
pub fn given(arguments: Arguments<'_>) -> Options {
    let chosen = |option: &GameOption| {
        let value = arguments.get(option.parameter)?;
        Some(option.choices.iter().find(|it| it.0 == *value)?.1)
    };
    GAME_OPTIONS.iter().filter_map(chosen).fold(Options::default(), Options::with)
}

/// The option's name and its value, as in a button's id: `clock` and `120`.
pub fn name_and_value(setting: Setting) -> (String, String) {
    let json = serde_json::json!(setting);
    let only = json.as_object().and_then(|it| it.iter().next());
    only.map(|(name, value)| (name.clone(), value.to_string().replace('"', ""))).unwrap_or_default()
}

pub fn page_of(setting: Setting) -> Option<SettingsPage> {
    GAME_OPTIONS.iter().find(|option| option.settings().any(|it| it == setting))?.page
}

fn settings_in_lobby() -> impl Iterator<Item = Setting> {
    GAME_OPTIONS.iter().filter(|option| option.page.is_some()).flat_map(GameOption::settings)
}

/// Only a setting that a lobby offers can be read.
impl Words for Setting {
    fn write(&self, words: &mut Vec<String>) {
        let (name, value) = name_and_value(*self);
        words.extend([name, value]);
    }

    fn read(words: &mut WordReader<'_>) -> Option<Self> {
        let written = (words.next()?.to_owned(), words.next()?.to_owned());
        settings_in_lobby().find(|&setting| name_and_value(setting) == written)
    }

    #[cfg(test)]
    fn examples() -> Vec<Self> {
        settings_in_lobby().collect()
    }
}

/// As a command gives them, in one word: for each option the number of its choice, or a dash. A word
/// from a release with other options has another length, and is not understood.
impl Words for Options {
    fn write(&self, words: &mut Vec<String>) {
        let digit = |option: &GameOption| {
            let chosen = option.choices.iter().position(|it| self.with(it.1) == *self);
            chosen.and_then(|number| char::from_digit(number as u32, 36)).unwrap_or('-')
        };
        words.push(GAME_OPTIONS.iter().map(digit).collect());
    }

    fn read(words: &mut WordReader<'_>) -> Option<Self> {
        let word = words.next().filter(|word| word.len() == GAME_OPTIONS.len())?;
        let mut options = Self::default();
        for (option, digit) in GAME_OPTIONS.iter().zip(word.chars()) {
            if digit != '-' {
                options = options.with(option.choices.get(digit.to_digit(36)? as usize)?.1);
            }
        }
        Some(options)
    }

    #[cfg(test)]
    fn examples() -> Vec<Self> {
        let choices = || GAME_OPTIONS.iter().flat_map(|option| &option.choices).map(|it| it.1);
        let alone = choices().map(|setting| Self::default().with(setting));
        alone.chain([Self::default(), choices().fold(Self::default(), Self::with)]).collect()
    }
}
