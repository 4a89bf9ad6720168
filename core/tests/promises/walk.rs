//! Seeded random games, in which anybody tries anything.

use std::sync::LazyLock;

use fastrand::Rng;
use kinaschack_core::game::rating::Rating;
use kinaschack_core::game::record::Record;
use kinaschack_core::game::*;
use kinaschack_core::rules::{HeadStart, Pieces, Point};

use crate::scene::{Scene, greedy, person};

const GAMES: u64 = 210;
/// From this seed on, the tables have sides, guests and head starts.
const FAMILIES: u64 = 150;
/// One more than a table holds, so that there is always a stranger.
const PEOPLE: u64 = 7;
const KINDS: usize = 33;

/// An action that was allowed.
pub struct Step {
    pub seed: u64,
    pub before: Game,
    pub actor: Actor,
    pub action: Action,
    pub now: Time,
    pub change: Change,
}

/// The steps of each game.
pub static WALKS: LazyLock<Vec<Vec<Step>>> = LazyLock::new(|| (0..GAMES).map(walk).collect());

/// Games under way, with their seeds: a few of each walk, and more after the rarer actions.
/// One whose clock stands is first given its place back.
pub fn samples() -> impl Iterator<Item = (u64, Scene)> {
    samples_in_any_place().map(|(seed, mut scene)| {
        if let Some(reason) = scene.game.stop_reason() {
            let reopened = [reason, StopReason::Untold].map(PlaceEvent::Reopened);
            for event in [PlaceEvent::Placed(ChannelId(2))].into_iter().chain(reopened) {
                scene.must(&Actor::Bot, Action::Place(event));
            }
        }
        if let Some(voter) = scene.voters().pop().filter(|_| scene.game.table().restore.is_some()) {
            scene.must(&Actor::Person(voter), Action::PlayOn);
        }
        (seed, scene)
    })
}

pub fn samples_in_any_place() -> impl Iterator<Item = (u64, Scene)> {
    let is_move = |step: &Step| matches!(kind(&step.action), 5 | 6 | 19);
    let steps = WALKS.iter().flatten().enumerate();
    steps
        .filter(move |(index, step)| index % if is_move(step) { 61 } else { 7 } == 0)
        .filter(|(_, step)| step.change.game.phase() == Phase::Playing)
        .map(|(_, step)| (step.seed, Scene { game: step.change.game.clone(), now: step.now }))
}

/// Unequal, so that rating against the wrong career shows.
pub fn rating(career: CareerId) -> Rating {
    Rating { number: 800 + 90 * career.0, games: 4 * career.0 as u32 }
}

pub fn career(user: UserId) -> CareerId {
    CareerId((user.0 - person(0).id.0) as i64)
}

/// A new action does not compile until it has a number here, and `any_action` must then make it.
pub fn kind(action: &Action) -> usize {
    match action {
        Action::Join(_) => 0,
        Action::Leave(_) => 1,
        Action::AddComputer => 2,
        Action::RemoveComputer => 3,
        Action::Start => 4,
        Action::Type(_) => 5,
        Action::Move(..) => 6,
        Action::Resign => 7,
        Action::HandOver => 8,
        Action::Reclaim => 9,
        Action::TakeHint => 10,
        Action::AskTakeBack => 11,
        Action::AnswerTakeBack(..) => 12,
        Action::VoteToEnd => 13,
        Action::PlayOn => 14,
        Action::Wait => 15,
        Action::Judge(_) => 16,
        Action::Forget(_) => 17,
        Action::CheckClock => 18,
        Action::ComputerMoves(_) => 19,
        Action::GiveWay => 20,
        Action::Configure(_) => 21,
        Action::PlayComputer => 22,
        Action::UsePicker => 23,
        Action::Place(_) => 24,
        Action::JoinWith(_) => 26,
        Action::RemoveGuest => 27,
        Action::HeadStart(..) => 28,
        Action::SwitchTeam => 29,
        Action::ResignFor(_) => 30,
        Action::Plan(_) => 31,
        Action::Expel(_) => 32,
        Action::GoBack(_) => 25,
    }
}

fn any_action(rng: &mut Rng, game: &Game, user: UserId) -> Action {
    let point = Point::ALL[rng.usize(..6)];
    let chosen = game.live_race().ok().and_then(|race| rng.choice(race.legal_moves()));
    let asker = game.table().take_back.as_ref().map_or(point, |open| open.by);
    let actions = [
        Action::Join(rng.bool().then_some(point)),
        Action::Leave(person(rng.u64(..PEOPLE)).id),
        Action::AddComputer,
        Action::RemoveComputer,
        Action::Start,
        Action::Type(chosen.as_ref().map_or("hej".into(), ToString::to_string)),
        Action::Move(point.tip(), point.opposite().tip()),
        Action::Resign,
        Action::HandOver,
        Action::Reclaim,
        Action::TakeHint,
        Action::AskTakeBack,
        Action::AnswerTakeBack(asker, rng.u8(..4) > 0),
        Action::VoteToEnd,
        Action::PlayOn,
        Action::Wait,
        Action::Judge(if rng.bool() { Verdict::Drop } else { Verdict::Replace }),
        Action::Forget(Some(career(user))),
        Action::CheckClock,
        Action::ComputerMoves(Vec::from_iter(chosen)),
        Action::GiveWay,
        Action::Configure(
            [
                Setting::ForcedJumps(rng.bool()),
                Setting::Pieces(Pieces::Fifteen),
                Setting::Level(Level::Easy.into()),
            ][rng.usize(..3)],
        ),
        Action::PlayComputer,
        Action::UsePicker,
        Action::GiveWay,
    ];
    rng.choice(actions).unwrap()
}

pub fn guest_of(user: UserId, number: u8) -> Option<Name> {
    Name::new(&format!("Barn{}-{number}", user.0 - person(0).id.0))
}

fn any_family_action(rng: &mut Rng, game: &Game, user: UserId) -> Action {
    let (point, size) = (Point::ALL[rng.usize(..6)], HeadStart::with_turns(rng.u8(..12)));
    let settings = [Setting::Colours(rng.u32(1..=3)), Setting::TeamSize(rng.u32(1..=3))];
    let (colour, guest) = ((rng.u8(..4) == 0).then_some(point), guest_of(user, rng.u8(..2)));
    match rng.u8(..8) {
        _ if game.phase() != Phase::Lobby => Action::ResignFor(point),
        0 | 1 => Action::JoinWith(Joining { colour, head_start: size, guest }),
        2 => Action::RemoveGuest,
        3 => Action::HeadStart(rng.usize(..2), size),
        4 => Action::Configure(settings[rng.usize(..2)]),
        _ => Action::SwitchTeam,
    }
}

fn any_plan_or_pause(rng: &mut Rng, scene: &mut Scene) -> (Actor, Action) {
    let who = rng.choice(scene.voters()).unwrap_or(person(0));
    let planning = match (rng.u8(..12), scene.game.outlook(who.id)) {
        (0, _) => {
            scene.go_away(who.id, rng.u32(1..=9));
            return (Actor::Bot, Action::CheckClock);
        }
        (1, _) if rng.bool() => {
            scene.come_back(who.id);
            return (Actor::Bot, Action::CheckClock);
        }
        (1, _) => {
            scene.now = scene.now + Time::DAY;
            return (Actor::Bot, Action::CheckClock);
        }
        (3.., Ok(Outlook { moves, race, next: Ok(_) })) => {
            let next = greedy(&race);
            if rng.bool() {
                Planning::Add(moves.len(), next.from(), next.to())
            } else {
                Planning::Type(next.to_string())
            }
        }
        _ => Planning::Keep(rng.usize(..4)),
    };
    (Actor::Person(who), Action::Plan(planning))
}

/// Mostly what gives a game its place back, so that the walk goes on.
fn any_place_event(rng: &mut Rng, game: &Game) -> PlaceEvent {
    use StopReason::*;
    let reason = rng.choice([Outage, Untold, Locked, Removed]).unwrap();
    let (parent, thread) = (Some(ChannelId(1)), ChannelId(rng.u64(2..)));
    match (game.location.state, rng.u8(..20)) {
        (PlaceState::Waiting(_), 0) => PlaceEvent::ThreadRefused { is_channel_free: rng.bool() },
        (PlaceState::Waiting(_), 1) => PlaceEvent::Anchored(MessageId(thread.0)),
        (PlaceState::Waiting(_), 2) => PlaceEvent::Withdrawn,
        (PlaceState::Waiting(_), _) => PlaceEvent::Placed(thread),
        (PlaceState::Barred, 6..) => PlaceEvent::Reopened(game.stop_reason().unwrap_or(reason)),
        (_, 0) if rng.bool() => PlaceEvent::ParentDeleted,
        (_, 1..4) => PlaceEvent::Deleted { parent },
        _ => PlaceEvent::Barred(reason),
    }
}

fn open(rng: &mut Rng, seed: u64) -> Game {
    let ways = [(1, 1), (1, 2), (1, 2), (1, 3), (2, 1), (3, 1)];
    let way = (seed >= FAMILIES).then(|| ways[rng.usize(..ways.len())]).filter(|_| seed % 12 != 2);
    let family = Options {
        colours: way.map(|it| it.0),
        team_size: way.map(|it| it.1),
        ..Options::default()
    };
    let seats = way.map_or_else(
        || rng.u32(2..=6),
        |_| *family.table_sizes().last().unwrap().min(&[4, 6][seed as usize % 2]),
    );
    let seats = family.table_for(seats as usize).unwrap();
    let options = Options {
        seats: (rng.u8(..4) > 0).then_some(seats),
        clock: rng.bool().then(|| TimeLimit::Seconds([120, Time::DAY][rng.usize(..2)])),
        play_on: Some(rng.u8(..4) > 0),
        long_jumps: Some(seed.is_multiple_of(5)),
        order: rng.choice([Order::Clockwise, Order::Anticlockwise, Order::Drawn]),
        ..family
    };
    let computers = if rng.bool() { rng.u32(..seats) } else { 0 };
    let opening = Opening { computers, seed, ..Opening::new(Place::TERMINAL, person(0), options) };
    let mut earlier = Scene::with_options(Options { seats: Some(seats), ..family });
    if seats > 2 {
        earlier.must(&Actor::Person(person(2)), Action::Resign);
    }
    let record = Record { history: earlier.game.history().unwrap().clone(), names: <_>::default() };
    let change = match seed % 6 {
        0 if seed % 12 == 6 => {
            let colour = record.history.race().turn();
            Game::go_on_from(Opening { colour, ..opening.clone() }, record.history, Time(0))
        }
        0 => Game::import(opening.clone(), record, Time(0)),
        1 => {
            let end =
                earlier.game.act(&Actor::Moderator(person(9)), Action::VoteToEnd, None, Time(0));
            end.unwrap().game.rematch(opening.clone(), None, Time(0))
        }
        2 if seed % 12 == 2 => {
            let others: Vec<Person> = (1..seats.into()).map(person).collect();
            let table = TournamentTable {
                id: TournamentId(1),
                name: Name::new("Cup").unwrap(),
                round: 0,
                table: 0,
                leg: None,
                is_final: false,
                began_at: Time(0),
            };
            let options = Options {
                clock: Some(TimeLimit::Seconds(Time::DAY)),
                play_on: Some(true),
                ..options
            };
            Game::in_tournament(
                Opening { computers: 0, options, ..opening.clone() },
                &others,
                table,
                Time(0),
            )
        }
        _ => Game::open(opening.clone(), Time(0)),
    };
    let in_thread = |change: Change| change.awaiting(Awaited::Thread, Time(0));
    let change = if seed % 8 == 2 { change.map(in_thread) } else { change };
    change.or_else(|_| Game::open(opening, Time(0))).unwrap().game
}

fn walk(seed: u64) -> Vec<Step> {
    let rng = &mut Rng::with_seed(seed);
    let mut scene = Scene { game: open(rng, seed), now: Time(0) };
    // Calm games reach finishers, and wild ones reach everything else.
    let (mischief, mut burst) = ([400, 100, 15][rng.usize(..3)], 0);
    let (mut steps, mut tries_after_the_end) = (Vec::new(), 0);
    while tries_after_the_end < 30 && steps.len() < 900 {
        let game = &scene.game;
        tries_after_the_end += u32::from(!game.is_live());
        let anybody = person(rng.u64(..PEOPLE));
        let is_open = game.location.state == PlaceState::Open;
        let (actor, action) = if seed.is_multiple_of(2)
            && rng.u8(..if is_open { 200 } else { 4 }) == 0
        {
            (Actor::Bot, Action::Place(any_place_event(rng, game)))
        } else if !game.has_place() || !is_open && rng.bool() {
            // Nobody can reach a game that waits, but time passes.
            scene.now = scene.now
                + [Time::HOUR, 4 * Time::DAY, 16 * Time::DAY][rng.usize(..3)]
                    * i64::from(rng.u8(..4) == 0);
            (Actor::Bot, Action::CheckClock)
        } else if game.turn().is_some() && seed % 7 == 3 && rng.u8(..3) == 0 {
            any_plan_or_pause(rng, &mut scene)
        } else if seed % 9 == 5 && steps.len() == 2 * (seed as usize % 40) && game.is_live() {
            (Actor::Bot, Action::Expel(anybody.id))
        } else if seed % 5 == 1
            && steps.len() % 50 == 20
            && game.table().restore.is_none()
            && game.is_live()
        {
            (Actor::Bot, Action::GoBack(steps.len() as u32))
        } else if game.turn().is_some() && seed % 4 == 1 && burst == 0 && rng.u8(..3) == 0 {
            // An evening round the table, where somebody now and then looks away.
            match scene.mover() {
                Some(mover) if rng.u8(..8) > 0 => (Actor::Person(mover), Action::UsePicker),
                _ => {
                    scene.now = scene.now + rng.i64(0..70);
                    (Actor::Bot, Action::CheckClock)
                }
            }
        } else if game.turn().is_some() && burst == 0 {
            if rng.u32(..if game.has_finisher() { 12 } else { mischief }) == 0 {
                burst = rng.u32(..30);
            }
            let chosen = greedy(game.race().unwrap());
            match scene.mover() {
                Some(mover) => (Actor::Person(mover), Action::Move(chosen.from(), chosen.to())),
                None => (Actor::Bot, Action::ComputerMoves(vec![chosen])),
            }
        } else if game.phase() == Phase::Lobby && seed % 30 == 3 {
            (Actor::Person(person(0)), Action::PlayComputer)
        } else if game.phase() == Phase::Lobby && seed % 30 == 9 && steps.len() < 2 {
            let action =
                if steps.is_empty() { Action::AddComputer } else { Action::RemoveComputer };
            (Actor::Person(person(0)), action)
        } else if seed >= FAMILIES && seed % 6 == 4 && steps.is_empty() && game.race().is_none() {
            (Actor::Person(person(0)), Action::HeadStart(0, rng.choice(HeadStart::ALL)))
        } else if game.phase() == Phase::Lobby && seed % 30 == 5 {
            scene.now = scene.now + Time::HOUR;
            (Actor::Bot, Action::GiveWay)
        } else if game.phase() == Phase::Lobby && rng.u8(..4) == 0 {
            (Actor::Person(anybody), Action::Join(None))
        } else if rng.u8(..12) == 0 {
            let jumps = [scene.now + 60, game.deadline(), game.deadline(), game.last_call()];
            let far = rng.u8(..20) == 0;
            let time = if far { scene.now + 31 * Time::DAY } else { jumps[rng.usize(..4)] };
            scene.now = scene.now.max(time);
            (Actor::Bot, Action::CheckClock)
        } else {
            burst = burst.saturating_sub(1);
            let who = scene.mover().filter(|_| rng.u8(..5) == 0).unwrap_or(anybody);
            // A request to take back is rare and soon lapses, so it gets more than its share.
            let action = match &game.table().take_back {
                Some(open) if rng.bool() => Action::AnswerTakeBack(open.by, rng.u8(..4) > 0),
                _ if seed >= FAMILIES
                    && rng.u8(..if game.race().is_some() { 20 } else { 3 }) == 0 =>
                {
                    any_family_action(rng, game, who.id)
                }
                _ => any_action(rng, game, who.id),
            };
            match rng.u8(..8) {
                0 => (Actor::Bot, action),
                1 => (Actor::Moderator(who), action),
                _ => (Actor::Person(who), action),
            }
        };
        let age = u32::from(rng.u8(..10) == 0);
        let game = &scene.game;
        let seen = rng.bool().then(|| Version(game.version().0.saturating_sub(age)));
        if let Ok(change) = game.act(&actor, action.clone(), seen, scene.now) {
            let before = std::mem::replace(&mut scene.game, change.game.clone());
            steps.push(Step { seed, before, actor, action, now: scene.now, change });
        }
    }
    steps
}

#[test]
fn every_action_takes_effect_on_some_walk() {
    let mut counts = [0; KINDS];
    for step in WALKS.iter().flatten().filter(|step| step.before != step.change.game) {
        counts[kind(&step.action)] += 1;
    }
    assert!(!counts.contains(&0), "{counts:?}");
}

#[test]
fn the_walks_often_reach_finishers_and_rated_games() {
    let count = |is: fn(&Game) -> bool| {
        WALKS.iter().filter_map(|walk| walk.last()).filter(|it| is(&it.change.game)).count()
    };
    let counts = [
        count(Game::has_finisher),
        count(|game| game.performances().iter().any(|it| it.placing.is_some())),
        count(|game| game.table().imported && game.phase() == Phase::Finished),
    ];
    assert!(counts[0] >= 20 && counts[1] >= 20 && counts[2] >= 3, "{counts:?}");
    let families = [
        count(|game| game.race().is_some() && game.table().options.colours_each() > 1),
        count(|game| game.table().players.iter().any(|it| it.heir.is_some())),
        count(|game| game.race().is_some() && game.table().players.iter().any(Player::is_guest)),
        count(|game| game.race().is_some_and(|race| race.double_moves().is_any())),
    ];
    assert!(families.iter().all(|&count| count >= 3), "{families:?}");
}
