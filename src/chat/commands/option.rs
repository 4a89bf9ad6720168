//! Every option and choice. People and scripts depend on these names: they never change.

use super::{Choice, Kind, Parameter, names};
use crate::game::{Level, Order, Time, TimeLimit};
use crate::rules::{Board, Pieces, Point};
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
pub const COMPUTERS: Parameter = optional("datorspelare", "computers", Kind::Range(1, 5));
pub const LEVEL: Choice<Level> = choice!("nivå" "level" Words:
    "lätt" "easy" => Level::Easy,
    "medel" "medium" => Level::Medium,
    "svår" "hard" => Level::Hard,
    "mästare" "master" => Level::Master,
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
pub const MOVE: Parameter = required("drag", "move", Kind::Move);
