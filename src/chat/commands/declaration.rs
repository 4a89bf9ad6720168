//! Every command, option and choice. People and scripts depend on these names: they never change.

use super::{Command, Kind, Names, Parameter};
use crate::game::{Order, Time};
use crate::rules::Point;
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    New,
    Join,
    Leave,
    Start,
    Resign,
    End,
    Rules,
    Export,
    TakeBack,
    Import,
    Replay,
    Settings,
    Language,
    Forget,
    Analyse,
    Move,
    Board,
    Standings,
    Leaderboard,
    Hint,
}

const fn names(swedish: &'static str, english: &'static str) -> Names {
    Names { swedish, english }
}

/// What the choices of `färg`, `ordning`, `betänketid` and `språk` mean, in their order.
pub const COLOURS: [Point; 6] = Point::ALL;
pub const ORDERS: [Order; 3] = [Order::Clockwise, Order::Anticlockwise, Order::Drawn];
pub const CLOCKS: [i64; 6] =
    [2 * Time::MINUTE, 10 * Time::MINUTE, Time::HOUR, Time::DAY, 3 * Time::DAY, 0];
pub const LANGUAGES: [Option<Language>; 3] =
    [Some(Language::Swedish), Some(Language::English), None];

pub mod option {
    use super::{Kind, Parameter, names};

    const fn optional(swedish: &'static str, english: &'static str, kind: Kind) -> Parameter {
        Parameter { names: names(swedish, english), kind, required: false }
    }

    const fn required(swedish: &'static str, english: &'static str, kind: Kind) -> Parameter {
        Parameter { required: true, ..optional(swedish, english, kind) }
    }

    pub const PLAYERS: Parameter = optional("antal-spelare", "players", Kind::Range(2, 6));
    pub const COLOUR: Parameter = optional(
        "färg",
        "colour",
        Kind::Words(&[
            names("röd", "red"),
            names("gul", "yellow"),
            names("svart", "black"),
            names("blå", "blue"),
            names("vit", "white"),
            names("grön", "green"),
        ]),
    );
    pub const PIECES: Parameter =
        optional("pjäser", "pieces", Kind::Numbers(&[names("10", "ten"), names("15", "fifteen")]));
    pub const ORDER: Parameter = optional(
        "ordning",
        "order",
        Kind::Words(&[
            names("medsols", "clockwise"),
            names("motsols", "anticlockwise"),
            names("lottad", "drawn"),
        ]),
    );
    pub const FORCED_JUMPS: Parameter = optional("hopptvång", "forced-jumps", Kind::Flag);
    pub const LEAVE_GOAL: Parameter = optional("får-lämna-mål", "leave-goal", Kind::Flag);
    pub const FOREIGN_LIMIT: Parameter = optional(
        "max-främmande",
        "foreign-limit",
        Kind::Numbers(&[names("1", "one"), names("2", "two")]),
    );
    pub const PLAY_ON: Parameter = optional("spela-klart", "play-on", Kind::Flag);
    pub const HOLES: Parameter = optional(
        "antal-hål",
        "holes",
        Kind::Numbers(&[names("121", "star"), names("127", "notched")]),
    );
    pub const CLOCK: Parameter = optional(
        "betänketid",
        "clock",
        Kind::Words(&[
            names("2m", "two-minutes"),
            names("10m", "ten-minutes"),
            names("1h", "hour"),
            names("1d", "day"),
            names("3d", "three-days"),
            names("ingen", "none"),
        ]),
    );
    pub const COMPUTERS: Parameter = optional("datorspelare", "computers", Kind::Range(1, 5));
    pub const LEVEL: Parameter = optional(
        "nivå",
        "level",
        Kind::Words(&[
            names("lätt", "easy"),
            names("medel", "medium"),
            names("svår", "hard"),
            names("mästare", "master"),
        ]),
    );
    pub const LANGUAGE: Parameter = optional(
        "språk",
        "language",
        Kind::Words(&[
            names("sv", "swedish"),
            names("en", "english"),
            names("standard", "default"),
        ]),
    );
    pub const TIDY: Parameter = optional("städa", "tidy", Kind::Flag);
    pub const RESET: Parameter = optional("återställ", "reset", Kind::Flag);
    pub const FILE: Parameter = required("fil", "file", Kind::File);
    pub const PLAYER: Parameter = optional("spelare", "player", Kind::User);
    pub const MOVE: Parameter = required("drag", "move", Kind::Move);
}

const fn grouped(verb: Verb, names: Names, options: &'static [Parameter]) -> Command {
    Command { verb, names, grouped: true, options }
}

const fn alone(verb: Verb, names: Names, options: &'static [Parameter]) -> Command {
    Command { verb, names, grouped: false, options }
}

pub static COMMANDS: &[Command] = {
    use option::*;
    &[
        grouped(
            Verb::New,
            names("ny", "new"),
            &[
                PLAYERS,
                COLOUR,
                PIECES,
                ORDER,
                FORCED_JUMPS,
                LEAVE_GOAL,
                FOREIGN_LIMIT,
                PLAY_ON,
                HOLES,
                CLOCK,
                COMPUTERS,
                LEVEL,
            ],
        ),
        grouped(Verb::Join, names("gå-med", "join"), &[COLOUR]),
        grouped(Verb::Leave, names("lämna", "leave"), &[PLAYER]),
        grouped(Verb::Start, names("starta", "start"), &[]),
        grouped(Verb::Resign, names("ge-upp", "resign"), &[]),
        grouped(Verb::End, names("avsluta", "end"), &[]),
        grouped(Verb::Rules, names("regler", "rules"), &[]),
        grouped(Verb::Export, names("exportera", "export"), &[]),
        grouped(Verb::TakeBack, names("ångra", "undo"), &[]),
        grouped(Verb::Import, names("importera", "import"), &[FILE]),
        grouped(Verb::Replay, names("repris", "replay"), &[]),
        grouped(
            Verb::Settings,
            names("inställningar", "settings"),
            &[
                LANGUAGE,
                TIDY,
                PIECES,
                ORDER,
                FORCED_JUMPS,
                LEAVE_GOAL,
                FOREIGN_LIMIT,
                PLAY_ON,
                HOLES,
                CLOCK,
                LEVEL,
                RESET,
            ],
        ),
        grouped(Verb::Language, names("språk", "language"), &[LANGUAGE]),
        grouped(Verb::Forget, names("glöm-mig", "forget-me"), &[]),
        grouped(Verb::Analyse, names("analys", "analysis"), &[]),
        alone(Verb::Move, names("flytta", "move"), &[MOVE]),
        alone(Verb::Board, names("bräde", "board"), &[]),
        alone(Verb::Standings, names("ställning", "standings"), &[]),
        alone(Verb::Leaderboard, names("topplista", "leaderboard"), &[PLAYER]),
        alone(Verb::Hint, names("tips", "hint"), &[]),
    ]
};
