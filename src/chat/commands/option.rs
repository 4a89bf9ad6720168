//! Every option and choice. People and scripts depend on these names: they never change.

use kinaschack_core::calendar::Day;
use kinaschack_core::game::{Difficulty, Level, Order, PAUSE_DAYS_EACH_YEAR, Time, TimeLimit};
use kinaschack_core::rules::{Board, HeadStart, Pieces, Point};
use kinaschack_core::tournament::{Format, MAX_ROUNDS};

use super::{Choice, Kind, Names, Parameter, Suggested, names};
use crate::store::Period;
use crate::text::Language;

const fn optional(swedish: &'static str, english: &'static str, kind: Kind) -> Parameter {
    Parameter { names: names(swedish, english), kind, required: false }
}

const fn required(swedish: &'static str, english: &'static str, kind: Kind) -> Parameter {
    Parameter { required: true, ..optional(swedish, english, kind) }
}

/// An option with its choices: each one's names, and what it means.
macro_rules! choice {
    ($swedish:literal $english:literal $kind:ident: $($sv:literal $en:literal => $value:expr,)+) => {
        Choice {
            parameter: optional($swedish, $english, Kind::$kind(&[$(names($sv, $en)),+])),
            values: &[$($value),+],
        }
    };
}

pub const PLAYERS: Parameter = optional("antal-spelare", "players", Kind::Range(2, 6));
pub const COLOUR: Choice<Point> = choice!("färg" "colour" Words:
    "röd" "red" => Point::S,
    "gul" "yellow" => Point::SW,
    "svart" "black" => Point::NW,
    "blå" "blue" => Point::N,
    "vit" "white" => Point::NE,
    "grön" "green" => Point::SE,
);
pub const PIECES: Choice<Pieces> = choice!("pjäser" "pieces" Numbers:
    "10" "ten" => Pieces::Ten,
    "15" "fifteen" => Pieces::Fifteen,
);
pub const ORDER: Choice<Order> = choice!("ordning" "order" Words:
    "medsols" "clockwise" => Order::Clockwise,
    "motsols" "anticlockwise" => Order::Anticlockwise,
    "lottad" "drawn" => Order::Drawn,
);
pub const FORCED_JUMPS: Parameter = optional("hopptvång", "forced-jumps", Kind::Flag);
pub const LEAVE_GOAL: Parameter = optional("får-lämna-mål", "leave-goal", Kind::Flag);
pub const LONG_JUMPS: Parameter = optional("långhopp", "long-jumps", Kind::Flag);
pub const FOREIGN_LIMIT: Choice<u32> = choice!("max-främmande" "foreign-limit" Numbers:
    "1" "one" => 1,
    "2" "two" => 2,
);
pub const PLAY_ON: Parameter = optional("spela-klart", "play-on", Kind::Flag);
pub const HOLES: Choice<Board> = choice!("antal-hål" "holes" Numbers:
    "121" "star" => Board::Star,
    "127" "notched" => Board::Notched,
);
pub const CLOCK: Choice<TimeLimit> = choice!("betänketid" "clock" Words:
    "2m" "two-minutes" => TimeLimit::Seconds(2 * Time::MINUTE),
    "10m" "ten-minutes" => TimeLimit::Seconds(10 * Time::MINUTE),
    "1h" "hour" => TimeLimit::Seconds(Time::HOUR),
    "1d" "day" => TimeLimit::Seconds(Time::DAY),
    "3d" "three-days" => TimeLimit::Seconds(3 * Time::DAY),
    "ingen" "none" => TimeLimit::None,
);
pub const COLOURS: Choice<u32> = choice!("färger" "colours" Numbers:
    "2" "two-colours" => 2,
    "3" "three-colours" => 3,
);
pub const TEAMS: Choice<u32> = choice!("lag" "teams" Numbers:
    "2" "teams-of-two" => 2,
    "3" "teams-of-three" => 3,
);
pub const GUEST: Parameter = optional("gäst", "guest", Kind::Text(32));
pub const HEAD_START: Choice<HeadStart> = choice!("försprång" "head-start" Words:
    "litet" "small" => HeadStart::Small,
    "mellan" "middling" => HeadStart::Medium,
    "stort" "large" => HeadStart::Large,
);
pub const COMPUTERS: Parameter = optional("datorspelare", "computers", Kind::Range(1, 5));
pub const LEVEL: Choice<Difficulty> = choice!("nivå" "level" Words:
    "lätt" "easy" => Difficulty::Fixed(Level::Easy),
    "medel" "medium" => Difficulty::Fixed(Level::Medium),
    "svår" "hard" => Difficulty::Fixed(Level::Hard),
    "mästare" "master" => Difficulty::Fixed(Level::Master),
    "anpassad" "adaptive" => Difficulty::Adaptive,
);
pub const LANGUAGE: Choice<Option<Language>> = choice!("språk" "language" Words:
    "sv" "swedish" => Some(Language::Swedish),
    "en" "english" => Some(Language::English),
    "standard" "default" => None,
);
pub const TIDY: Parameter = optional("städa", "tidy", Kind::Flag);
pub const RESET: Parameter = optional("återställ", "reset", Kind::Flag);
pub const FILE: Parameter = required("fil", "file", Kind::File);
pub const PLAYER: Parameter = optional("spelare", "player", Kind::User);
pub const MOVE: Parameter = required("drag", "move", Kind::Suggested(Suggested::Move));
pub const PLANNED_MOVES: Parameter = Parameter { required: false, ..MOVE };
pub const DAYS: Parameter = optional("dagar", "days", Kind::Range(0, PAUSE_DAYS_EACH_YEAR as i64));
pub const ZONE: Parameter = optional("tidszon", "time-zone", Kind::Suggested(Suggested::Zone));
/// In place of a zone, the host's.
pub const DEFAULT_ZONE: Names = names("standard", "default");
pub const RATED: Parameter = optional("rankat", "rated", Kind::Flag);
pub const THREADS: Parameter = optional("trådar", "threads", Kind::Flag);
pub const PUZZLE: Parameter = optional("pussel", "puzzle", Kind::Flag);
pub const PUZZLE_CHANNEL: Parameter = optional("pusselkanal", "puzzle-channel", Kind::Flag);
pub const GAME: Parameter = optional("parti", "game", Kind::Suggested(Suggested::Game));
pub const DATE: Parameter = optional("datum", "date", Kind::Suggested(Suggested::Day));
pub const START: Parameter = optional("start", "start", Kind::Suggested(Suggested::Time));
pub const TOURNAMENT: Parameter =
    optional("turnering", "tournament", Kind::Suggested(Suggested::Tournament));
pub const ENTRANT: Parameter = Parameter { required: true, ..PLAYER };
pub const BEST_OF: Choice<u32> = choice!("partier" "games" Numbers:
    "1" "one-game" => 1,
    "3" "best-of-three" => 3,
);
pub const OPPONENTS: [Parameter; 5] = [
    required("spelare", "player", Kind::User),
    optional("spelare-2", "player-2", Kind::User),
    optional("spelare-3", "player-3", Kind::User),
    optional("spelare-4", "player-4", Kind::User),
    optional("spelare-5", "player-5", Kind::User),
];
/// The period, from today's date.
type PeriodFrom = fn(Day) -> Period;
pub const PERIOD: Choice<Option<PeriodFrom>> = choice!("period" "period" Words:
    "månad" "month" => Some(Period::Month),
    "år" "year" => Some(Period::Year),
    "alltid" "all-time" => None,
    "förra-månaden" "last-month" => Some(|today| Period::Month(today.last_month())),
    "förra-året" "last-year" => Some(|today| Period::Year(today.last_year())),
);
pub const NAME: Parameter = required("namn", "name", Kind::Text(32));
pub const FORMAT: Choice<Format> = choice!("form" "format" Words:
    "serie" "series" => Format::Series { rounds: None },
    "cup" "cup" => Format::Cup,
);
pub const TABLE_SIZE: Choice<u32> = choice!("bord" "table" Numbers:
    "2" "two-seats" => 2,
    "3" "three-seats" => 3,
    "4" "four-seats" => 4,
    "6" "six-seats" => 6,
);
pub const ROUNDS: Parameter = optional("ronder", "rounds", Kind::Range(1, MAX_ROUNDS as i64));
/// In seconds. A tournament must end, so it always has a clock.
pub const TOURNAMENT_CLOCK: Choice<i64> = choice!("betänketid" "clock" Words:
    "2m" "two-minutes" => 2 * Time::MINUTE,
    "10m" "ten-minutes" => 10 * Time::MINUTE,
    "1h" "hour" => Time::HOUR,
    "1d" "day" => Time::DAY,
    "3d" "three-days" => 3 * Time::DAY,
);
