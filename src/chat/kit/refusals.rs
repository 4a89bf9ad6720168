//! Refusals. They are private, name the cause and say what to do.

use super::arguments::BadOption;
use super::button::MakesButtons;
use super::game::GameView;
use super::picker::Step;
use super::reply::Message;
use super::shared_buttons::{COLOURS, JOIN, PLAN, RECLAIM};
use super::wording::stop_reason;
use crate::text::{Language, say};
use kinaschack_core::game::{Denial, Game, Limited, Phase, Time};
use kinaschack_core::rules::Refusal;

/// The refusal, with a button for the way on where one would do.
pub fn denial(language: Language, denial: &Denial, view: Option<GameView<'_>>) -> Message {
    if let (Denial::AlreadyOpened, Some(opened)) = (denial, view) {
        return opened.pointed_to(explain(language, denial, view));
    }
    let phase = view.map(|view| view.game.phase());
    let way_on = match denial {
        Denial::Replaced(_) => Some(RECLAIM.into()),
        Denial::ChannelTaken | Denial::NotSeated if phase == Some(Phase::Lobby) => {
            Some(JOIN.into())
        }
        Denial::AlreadySeated => Some(COLOURS.into()),
        Denial::NotYourTurn(_) | Denial::PlanBlocked(_) => Some(PLAN.with(Step::Pieces)),
        _ => None,
    };
    let buttons = view.map(|view| view.buttons(way_on)).unwrap_or_default();
    Message::private(explain(language, denial, view)).with_buttons(&buttons)
}

pub fn explain(language: Language, denial: &Denial, view: Option<GameView<'_>>) -> String {
    let game = view.map(|view| view.game);
    let host = || view.map(GameView::host).unwrap_or_default();
    let minutes = |seconds: i64| (seconds - 1) / Time::MINUTE + 1;
    let in_lobby = game.is_some_and(|game| game.phase() == Phase::Lobby);
    match denial {
        Denial::ChannelTaken if in_lobby => say!(language, "denied-lobby-open"),
        Denial::ChannelTaken => say!(language, "denied-game-on"),
        Denial::NotStarted => say!(language, "denied-not-started"),
        Denial::AlreadyStarted => say!(language, "denied-started"),
        Denial::Over | Denial::Illegal(Refusal::GameOver) => say!(language, "denied-over"),
        Denial::NotSeated if in_lobby => say!(language, "denied-not-in-lobby"),
        Denial::NotSeated => say!(language, "denied-not-in-game"),
        Denial::AlreadySeated => say!(language, "denied-seated"),
        Denial::TargetNotSeated => say!(language, "denied-target"),
        Denial::NoLongerPlaying => say!(language, "denied-no-longer-playing"),
        Denial::Replaced(_) => say!(language, "denied-replaced"),
        Denial::NotReplaced => say!(language, "denied-not-replaced"),
        Denial::RecordFull => say!(language, "denied-record-full"),
        Denial::SeatsAreKept => say!(language, "denied-seats-kept"),
        Denial::InvitedFirst { wait } => {
            say!(language, "denied-invited-first", minutes = minutes(*wait))
        }
        Denial::RematchIsForPlayers => say!(language, "denied-rematch"),
        Denial::NotAlone => {
            let public = view.map_or(language, |view| view.readers.public);
            say!(language, "denied-not-alone", settings = say!(public, "button-settings"))
        }
        Denial::IllegalInPlan(refusal, race) => {
            say!(language, "plan-unchanged", why = language.refusal(refusal, race))
        }
        Denial::PlanBlocked(number) => say!(language, "plan-blocked", number = *number),
        Denial::NothingToPlan => say!(language, "plan-complete"),
        Denial::NotResumable => say!(language, "denied-resumed"),
        Denial::RulesAreImported => say!(language, "denied-rules-imported"),
        Denial::InTournament => say!(language, "denied-in-tournament"),
        Denial::ChallengeOfOneself => say!(language, "denied-oneself"),
        Denial::AlreadyOpened => say!(language, "denied-opened"),
        Denial::NoSeatForPerson => say!(language, "denied-no-seat-for-person"),
        Denial::NoComputer => say!(language, "denied-no-computer"),
        Denial::TableFull => say!(language, "denied-full"),
        Denial::ColourTaken(colour) | Denial::ColourNotInGame(colour) => {
            let free = game.map(Game::free_colours).unwrap_or_default();
            let free =
                language.list(free.into_iter().map(|seat| language.colour(seat).to_lowercase()));
            let id = match denial {
                _ if free.is_empty() => "denied-full",
                Denial::ColourTaken(_) => "denied-colour",
                _ => "denied-colour-absent",
            };
            say!(language, id, colour = language.colour(*colour), free = free)
        }
        Denial::NothingToTakeBack => say!(language, "denied-nothing-to-take-back"),
        Denial::TakeBackTooFar => say!(language, "denied-take-back-too-far"),
        Denial::NoRequest => say!(language, "denied-no-request"),
        Denial::NotForYou => say!(language, "denied-not-for-you"),
        Denial::ClockStands(reason) => {
            say!(language, "clock-stands", reason = stop_reason(language, *reason))
        }
        Denial::AlreadyAsked => say!(language, "denied-take-back-refused"),
        Denial::TooMany(what, most) => {
            let id = match what {
                Limited::TakeBacks => "denied-take-backs",
                Limited::EndVotes => "denied-end-votes",
                Limited::Returns => "denied-returns",
                Limited::PlannedMoves => "plan-full",
                Limited::Threads => "denied-threads",
                Limited::Invitations => "denied-invitations",
            };
            say!(language, id, most = *most)
        }
        Denial::TimeNotUp => say!(language, "denied-time-not-up"),
        Denial::TooFewPlayers if game.is_some_and(|game| game.table().imported) => {
            say!(language, "denied-seats-empty")
        }
        Denial::NoRoomForFifteen => say!(language, "denied-fifteen"),
        Denial::NoFifteenWithSides => say!(language, "denied-fifteen-with-sides"),
        Denial::TeamsWithColours => say!(language, "denied-teams-with-colours"),
        Denial::WrongTableSize(options) => {
            let id = if options.has_teams() { "denied-team-size" } else { "denied-colours-size" };
            say!(language, id, size = options.side_size())
        }
        Denial::ColoursClash => say!(language, "denied-colours-clash"),
        Denial::NoTeams => say!(language, "denied-no-teams"),
        Denial::TooFewPlayers => say!(language, "denied-too-few"),
        Denial::HostOnly => say!(language, "denied-host-only", host = host()),
        Denial::HostStartsFirst { wait } => {
            say!(language, "denied-host-first", host = host(), minutes = minutes(*wait))
        }
        Denial::NotYourTurn(seat) => {
            say!(
                language,
                "denied-turn",
                who = view.map(|view| view.seat(*seat)).unwrap_or_default()
            )
        }
        Denial::AlreadyMade(played) => {
            let made = say!(language, "denied-already-made", path = played.joined(" → "));
            format!("{made} {}", view.map(GameView::whose_turn).unwrap_or_default())
                .trim_end()
                .to_owned()
        }
        Denial::Outdated => say!(language, "denied-unknown"),
        Denial::Illegal(refusal) => match game.and_then(Game::race) {
            Some(race) => format!(
                "{}{}",
                view.and_then(turn_among_several).unwrap_or_default(),
                language.refusal(refusal, race)
            ),
            None => say!(language, "denied-not-started"),
        },
    }
}

/// Somebody who moves several colours has often tried the wrong one.
fn turn_among_several(view: GameView<'_>) -> Option<String> {
    view.moves_several(view.game.turn()?).then(|| format!("{} ", view.whose_turn()))
}

pub fn bad_option(language: Language, bad: &BadOption) -> String {
    match bad {
        BadOption::Missing(option) => {
            say!(language, "denied-option-missing", option = option.names.swedish)
        }
        BadOption::Wrong(option) => {
            say!(
                language,
                "denied-option",
                option = option.names.swedish,
                allowed = option.allowed(language)
            )
        }
    }
}
