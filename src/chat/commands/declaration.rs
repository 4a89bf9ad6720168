//! Every command. People and scripts depend on these names: they never change.

use super::{Command, Names, Parameter, names};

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
    Help,
}

const fn grouped(verb: Verb, names: Names, options: &'static [Parameter]) -> Command {
    Command { verb, names, grouped: true, options }
}

const fn alone(verb: Verb, names: Names, options: &'static [Parameter]) -> Command {
    Command { verb, names, grouped: false, options }
}

pub static COMMANDS: &[Command] = {
    use super::option::*;
    &[
        grouped(
            Verb::New,
            names("ny", "new"),
            &[
                PLAYERS,
                COLOUR.parameter,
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
            ],
        ),
        grouped(Verb::Join, names("gå-med", "join"), &[COLOUR.parameter]),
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
                LANGUAGE.parameter,
                TIDY,
                PIECES.parameter,
                ORDER.parameter,
                FORCED_JUMPS,
                LEAVE_GOAL,
                FOREIGN_LIMIT.parameter,
                PLAY_ON,
                HOLES.parameter,
                CLOCK.parameter,
                LEVEL.parameter,
                RESET,
            ],
        ),
        grouped(Verb::Language, names("språk", "language"), &[LANGUAGE.parameter]),
        grouped(Verb::Forget, names("glöm-mig", "forget-me"), &[]),
        grouped(Verb::Analyse, names("analys", "analysis"), &[]),
        alone(Verb::Move, names("flytta", "move"), &[MOVE]),
        alone(Verb::Board, names("bräde", "board"), &[]),
        alone(Verb::Standings, names("ställning", "standings"), &[]),
        alone(Verb::Leaderboard, names("topplista", "leaderboard"), &[PLAYER]),
        alone(Verb::Hint, names("tips", "hint"), &[]),
        alone(Verb::Help, names("hjälp", "help"), &[]),
    ]
};
