//! Checks of the analysis against what it cannot know: who made a move, an exhaustive search, and
//! how the game goes on. Each gives some moves of one game: how many pass, and how many there are.

use fastrand::Rng;
use kinaschack_core::engine::analysis::{Analysis, Analyst};
use kinaschack_core::engine::judge::{Ends, Verdict};
use kinaschack_core::engine::weights::MOVE;
use kinaschack_core::game::{Entry, History, Level};
use kinaschack_core::rules::{Move, Pieces, Point, Position, Race, Setup};

use super::planners::HELD_OUT;
use super::races::{keeps_pace, short_race};
use super::strangers::Careful;
use super::{Player, at, greedy, play, play_on, setup};

pub type Share = (u64, u64);

pub fn share(checks: impl IntoIterator<Item = bool>) -> Share {
    checks.into_iter().fold((0, 0), |(passed, all), passes| (passed + u64::from(passes), all + 1))
}

/// A start that is some random moves into a game which ends with its winner.
pub fn set_position(players: usize, seed: u64) -> History {
    let pieces = if players <= 3 && seed % 3 == 2 { Pieces::Fifteen } else { Pieces::Ten };
    let mut setup = setup(players, pieces);
    setup.variant.play_on = false;
    let opening = play(&setup, &vec![&greedy as Player<'_>; players], seed).until(3 * players);
    let placement = Some(Point::ALL.map(|seat| opening.race().position().pieces(seat)));
    History::new(Setup { placement, ..setup }).unwrap()
}

/// `one` has one seat, and `svår` and a planner take turns at the rest.
pub fn game_of(one: Player<'_>, players: usize, seed: u64) -> (History, Point) {
    let (hard, planner) =
        (at(Level::Hard), |game: &History, seed| HELD_OUT[2].1.choose(game, seed));
    let others = [&hard as Player<'_>, &planner].into_iter().cycle().skip(seed as usize / 2 % 2);
    let (mut table, own): (Vec<_>, _) =
        (others.take(players - 1).collect(), seed as usize % players);
    table.insert(own, one);
    let game = play_on(set_position(players, seed), &table, usize::MAX, &mut Rng::with_seed(seed));
    let seat = game.setup().seats[own];
    (game, seat)
}

pub fn analyse(game: &History, seat: Point) -> Analysis {
    let seats: Vec<Point> = game.moves().map(Move::seat).collect();
    Analyst::new(game, |index| seats[index] == seat).finish()
}

pub fn is_faulted(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::Mistake { .. })
}

/// The seat's moves that are faulted.
pub fn faulted((game, seat): (History, Point)) -> Share {
    let analysis = analyse(&game, seat);
    let own = game.moves().enumerate().filter(|(_, played)| played.seat() == seat);
    share(own.map(|(index, _)| is_faulted(analysis.verdict(index))))
}

pub fn verdict_on(game: &History, played: Move) -> Verdict {
    let (mut game, index) = (game.clone(), game.moves().count());
    game.push(Entry::Move(played));
    Analyst::new(&game, |it| it == index).finish().verdict(index)
}

/// In a race of at most six moves, whether a random move is faulted. It is one that keeps to a
/// shortest finish, or else one that does not.
pub fn is_faulted_in_a_finish(seed: u64, is_shortest: bool) -> Option<bool> {
    let (game, fewest) = short_race(seed, 6);
    let mut moves = game.race().legal_moves();
    Rng::with_seed(seed).shuffle(&mut moves);
    let mut forward = moves.into_iter().filter(|it| is_shortest || it.gain() >= 0);
    let played = forward.find(|it| keeps_pace(&game, it, fewest) == is_shortest)?;
    Some(is_faulted(verdict_on(&game, played)))
}

/// Whether the move gives its player no longer move than before, and takes nobody's longest away.
fn is_plain_waste(position: &Position, step: &Move) -> bool {
    let after = position.after(step.seat(), step.from(), step.to());
    let longest = |position: &Position, seat: Point| {
        position.reach(seat).ends().map(|(from, to)| seat.gain(from, to)).max()
    };
    Point::ALL.into_iter().filter(|&seat| position.is_playing(seat)).all(|seat| {
        let (now, before) = (longest(&after, seat), longest(position, seat));
        if seat == step.seat() { now <= before } else { now >= before }
    })
}

/// Whether wasted steps of this gain are faulted, at five turns where a jump forward was open.
pub fn caught(players: usize, gain: i32, seed: u64) -> Share {
    let ((game, _), mut rng) = (game_of(&at(Level::Hard), players, seed), Rng::with_seed(seed));
    let plant = || {
        let before = game.until(rng.usize(..game.entries().len()));
        let mut moves = before.race().legal_moves();
        let has_a_jump = moves.iter().any(|it| it.gain() >= 2);
        moves.retain(|it| has_a_jump && it.jumps() == 0 && it.gain() == gain);
        moves.retain(|it| is_plain_waste(before.race().position(), it));
        Some(is_faulted(verdict_on(&before, rng.choice(moves)?)))
    };
    share(std::iter::repeat_with(plant).flatten().take(5))
}

/// More than any game needs, unless a goal is blocked.
const MOST_ROUNDS: i32 = 70;

/// The moves by which the mover finishes before the best of the others, in one playout by players
/// that are not the engine. When the first has finished, each of the rest goes on alone.
fn margin(before: &Race, (from, to): Ends, seed: u64) -> i32 {
    let seats = before.playing_from_turn();
    let mut position = before.position().after(seats[0], from, to);
    let mut players: Vec<Careful> = (0..6).map(|seat| Careful::drawn(6 * seed + seat)).collect();
    let mut made = [0; 6];
    made[seats[0]] = 1;
    let mut step = |position: &mut Position, seat: Point, made: &mut i32| {
        if let Some((from, to)) = players[seat.index()].choose(position, seat) {
            position.shift(seat, from, to);
        }
        *made += 1;
    };
    for &seat in seats.iter().cycle().skip(1) {
        if seats.iter().any(|&it| position.has_finished(it)) || made[seat] == MOST_ROUNDS {
            break;
        }
        step(&mut position, seat, &mut made[seat]);
    }
    for &seat in &seats {
        let mut alone = position;
        Point::ALL.into_iter().filter(|&it| it != seat).for_each(|it| alone.remove(it));
        while alone.is_playing(seat) && made[seat] < MOST_ROUNDS {
            step(&mut alone, seat, &mut made[seat]);
        }
    }
    seats[1..].iter().map(|&other| made[other]).min().unwrap() - made[seats[0]]
}

/// What the analysis says that one move is worth beside another, and what playouts make of it, in moves.
pub struct Claim {
    pub said: f32,
    pub measured: f32,
}

/// For each of the seat's mistakes that are shown, or else its move that was hardest to find.
pub fn claims((game, seat): (History, Point), of_praise: bool, playouts: u64) -> Vec<Claim> {
    let (analysis, moves) = (analyse(&game, seat), game.numbered_moves());
    let is_own = |index: usize| moves[index].played.seat() == seat;
    let shown =
        if of_praise { Vec::from_iter(analysis.finest(is_own)) } else { analysis.worst(is_own) };
    let claim = |index: usize| {
        let played = (moves[index].played.from(), moves[index].played.to());
        let (preferred, other, worth) = match analysis.verdict(index) {
            Verdict::Mistake { better, loss } => (better, played, loss),
            Verdict::HardToFind { longest, gain } => (played, longest, gain),
            verdict => panic!("{verdict:?} is shown"),
        };
        let before = *game.until(moves[index].entry).race();
        let difference = |seed| margin(&before, preferred, seed) - margin(&before, other, seed);
        let measured = (0..playouts).map(difference).sum::<i32>() as f32 / playouts as f32;
        Claim { said: worth as f32 / MOVE as f32, measured }
    };
    shown.into_iter().map(claim).collect()
}

/// Of the rounds in which the chart gives somebody a lead of two moves: whether that one wins.
pub fn leaders_win(game: &History) -> Share {
    let (analysis, winner) =
        (Analyst::new(game, |_| false).finish(), game.race().standings()[0].seat);
    let leads = |&seat: &Point| analysis.leads(seat).into_iter().map(move |lead| (seat, lead));
    let clear = game.setup().seats.iter().flat_map(leads).filter(|&(_, lead)| lead >= 2.0);
    share(clear.map(|(seat, _)| seat == winner))
}
