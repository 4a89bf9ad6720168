//! Whether the computer can be learnt by heart.

use std::collections::HashSet;

use fastrand::Rng;
use kinaschack_core::engine::Decision;
use kinaschack_core::engine::weights::Weights;
use kinaschack_core::game::{History, Rung};
use kinaschack_core::rules::{Hole, Holes, Move, Pieces, Point, Setup};

use super::{Player, at, greedy, has_won, play_on, seating, setup};

fn from_the_start(players: [Player<'_>; 2], length: usize, seed: u64) -> History {
    let start = History::new(setup(2, Pieces::Ten)).unwrap();
    play_on(start, &players, length, &mut Rng::with_seed(seed))
}

fn mirror(hole: Hole) -> Hole {
    let (x, y) = hole.coordinates();
    Hole::at(y - x, y).unwrap()
}

/// How many of so many games at six seats differ, against players who leave nothing to chance.
pub fn crowds(rung: Rung, seeds: u64) -> usize {
    let (computer, fixed) = (at(rung), |game: &History, _| super::strangers::searcher(game, 0));
    let setup = setup(6, Pieces::Ten);
    let players = seating(&setup, &computer as Player<'_>, &[&fixed], 0);
    let moves = |seed| {
        let game = play_on(
            History::new(setup.clone()).unwrap(),
            &players,
            usize::MAX,
            &mut Rng::with_seed(seed),
        );
        Vec::from_iter(game.moves().map(Move::to_string))
    };
    (0..seeds).map(moves).collect::<HashSet<_>>().len()
}

/// In how many ways the rung's own pieces stand after five moves against one fixed line. Mirror
/// images count once.
pub fn openings(rung: Rung, seeds: u64) -> usize {
    let mut seen = HashSet::new();
    let is_new = |&seed: &u64| {
        let game = from_the_start([&at(rung), &|game, _| greedy(game, 0)], 9, seed);
        let pieces = game.race().position().pieces(Point::S);
        !seen.contains(&pieces.into_iter().map(mirror).collect::<Holes>()) && seen.insert(pieces)
    };
    (0..seeds).filter(is_new).count()
}

/// A game that the rung lost, to itself.
pub fn recorded_win(rung: Rung, seed: u64) -> History {
    from_the_start([&at(rung), &at(rung)], usize::MAX, seed)
}

/// Whether the winner's moves win again. Where one is not legal, the longest move is taken.
pub fn wins_again(recorded: &History, rung: Rung, seed: u64) -> bool {
    let winner = recorded.race().standings()[0].seat;
    let by_heart = |game: &History, seed| -> Move {
        let next = recorded.moves().nth(game.entries().len());
        let again = next.and_then(|it| game.race().move_between(it.from(), it.to()).ok());
        again.unwrap_or_else(|| greedy(game, seed))
    };
    let computer = at(rung);
    let mut players: [Player<'_>; 2] = [&by_heart, &computer];
    players.rotate_left(usize::from(winner != Point::S));
    has_won(from_the_start(players, usize::MAX, seed).race(), winner)
}

/// Whether the rung beats itself without variety, from the start. It begins every other game.
pub fn wins_against_plain(setup: &Setup, rung: Rung, game: u64) -> bool {
    let plain = |history: &History, seed| {
        let decision = Decision::new(history, Weights::fitted).unwrap().without_variety();
        decision.choose(rung.into(), seed, None).unwrap()
    };
    let varied = at(rung);
    let players = seating(setup, &varied as Player<'_>, &[&plain], game);
    let start = History::new(setup.clone()).unwrap();
    let end = play_on(start, &players, usize::MAX, &mut Rng::with_seed(game));
    has_won(end.race(), setup.seats[game as usize % 2])
}
