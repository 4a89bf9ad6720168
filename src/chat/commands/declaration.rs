//! Every command. People and scripts depend on these names: they never change.

use super::{Command, MAIN_GROUP, Names, Parameter, TOURNAMENT_GROUP, names};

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
    Challenge,
    MyGames,
    NewTournament,
    ShowTournament,
    LeaveTournament,
    CancelTournament,
    Learn,
    Daily,
    Plan,
    Pause,
    RemoveEntrant,
}

const fn grouped(verb: Verb, names: Names, options: &'static [Parameter]) -> Command {
    Command { verb, names, group: Some(MAIN_GROUP), options }
}

const fn tournament(verb: Verb, names: Names, options: &'static [Parameter]) -> Command {
    Command { verb, names, group: Some(TOURNAMENT_GROUP), options }
}

const fn alone(verb: Verb, names: Names, options: &'static [Parameter]) -> Command {
    Command { verb, names, group: None, options }
}

pub const COMMANDS: &[Command] = {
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
                RATED,
                LONG_JUMPS,
                COLOURS.parameter,
                TEAMS.parameter,
            ],
        ),
        grouped(
            Verb::Join,
            names("gå-med", "join"),
            &[COLOUR.parameter, GUEST, HEAD_START.parameter],
        ),
        grouped(Verb::Leave, names("lämna", "leave"), &[PLAYER]),
        grouped(Verb::Start, names("starta", "start"), &[]),
        grouped(Verb::Resign, names("ge-upp", "resign"), &[]),
        grouped(Verb::End, names("avsluta", "end"), &[]),
        grouped(Verb::Rules, names("regler", "rules"), &[]),
        grouped(Verb::Export, names("exportera", "export"), &[GAME]),
        grouped(Verb::TakeBack, names("ångra", "undo"), &[]),
        grouped(Verb::Import, names("importera", "import"), &[FILE]),
        grouped(Verb::Replay, names("repris", "replay"), &[GAME]),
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
                THREADS,
                RESET,
                LONG_JUMPS,
                PUZZLE_CHANNEL,
                ZONE,
            ],
        ),
        grouped(Verb::Language, names("språk", "language"), &[LANGUAGE.parameter]),
        grouped(Verb::Forget, names("glöm-mig", "forget-me"), &[]),
        grouped(Verb::Analyse, names("analys", "analysis"), &[GAME]),
        grouped(Verb::Learn, names("lär-dig", "learn"), &[]),
        grouped(Verb::Plan, names("planera", "plan"), &[PLANNED_MOVES]),
        grouped(Verb::Pause, names("paus", "pause"), &[DAYS]),
        alone(Verb::Move, names("flytta", "move"), &[MOVE]),
        alone(Verb::Board, names("bräde", "board"), &[]),
        alone(Verb::Standings, names("ställning", "standings"), &[]),
        alone(
            Verb::Leaderboard,
            names("topplista", "leaderboard"),
            &[PLAYER, PERIOD.parameter, PUZZLE],
        ),
        alone(Verb::Hint, names("tips", "hint"), &[]),
        alone(Verb::Help, names("hjälp", "help"), &[]),
        alone(
            Verb::Challenge,
            names("utmana", "challenge"),
            &[
                OPPONENTS[0],
                OPPONENTS[1],
                OPPONENTS[2],
                OPPONENTS[3],
                OPPONENTS[4],
                CLOCK.parameter,
                RATED,
                COLOURS.parameter,
                TEAMS.parameter,
            ],
        ),
        alone(Verb::Daily, names("dagens", "daily"), &[DATE]),
        alone(Verb::MyGames, names("mina-partier", "my-games"), &[]),
        tournament(
            Verb::NewTournament,
            names("ny", "new"),
            &[
                NAME,
                FORMAT.parameter,
                TABLE_SIZE.parameter,
                ROUNDS,
                TOURNAMENT_CLOCK.parameter,
                START,
                BEST_OF.parameter,
                PIECES.parameter,
                FORCED_JUMPS,
                LONG_JUMPS,
                LEAVE_GOAL,
                FOREIGN_LIMIT.parameter,
                HOLES.parameter,
            ],
        ),
        tournament(Verb::ShowTournament, names("visa", "show"), &[TOURNAMENT]),
        tournament(Verb::RemoveEntrant, names("ta-bort", "remove"), &[ENTRANT]),
        tournament(Verb::LeaveTournament, names("lämna", "leave"), &[]),
        tournament(Verb::CancelTournament, names("avbryt", "cancel"), &[]),
    ]
};
