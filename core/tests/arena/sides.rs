//! Matches between sides, and with a head start.

use fastrand::Rng;
use kinaschack_core::engine::weights::Weights;
use kinaschack_core::engine::{self, Decision, ladder};
use kinaschack_core::game::{History, Rung};
use kinaschack_core::rules::{HeadStart, Pieces, Point, Setup, Sides, usual_side};

use super::{Player, at, has_won, play, seating, setup};

pub fn with_sides(colours: usize, size: usize) -> Setup {
    let sides = Sides::of(Point::ALL.map(|point| usual_side(point, size)));
    let setup = setup(colours, Pieces::Ten);
    let seated = sides.group(&setup.seats);
    Setup { sides: Sides::of(seated), ..setup }
}

/// Whether a side of `size` that plays as a team beats one whose colours each play for themselves.
pub fn team_wins(size: usize, positions: u64, game: u64) -> bool {
    let setup = with_sides(2 * size, size);
    let team = setup.seats[game as usize % 2];
    let player = |history: &History, seed| {
        let is_team = setup.sides.are_together(history.race().turn().unwrap(), team);
        let as_seen = if is_team { history.clone() } else { without_sides(history) };
        let decision = Decision::new(&as_seen, Weights::fitted).unwrap();
        decision.choose(ladder::thinks(positions), seed, None).unwrap()
    };
    has_won(play(&setup, &vec![&player as Player<'_>; 2 * size], game / 2).race(), team)
}

/// The same moves, in a game where each colour plays for itself.
fn without_sides(history: &History) -> History {
    let mut setup = Setup { sides: Sides::default(), ..history.setup().clone() };
    setup.variant.play_on = true;
    let mut alone = History::new(setup).unwrap();
    history.entries().iter().for_each(|entry| _ = alone.push(entry.clone()));
    alone
}

/// Whether a rung with a head start beats another in a duel.
pub fn head_start_wins(size: HeadStart, (own, other): (Rung, Rung), game: u64) -> bool {
    let mut setup = setup(2, Pieces::Fifteen);
    let seat = setup.seats[game as usize % 2];
    setup.head_starts[seat] = Some(size);
    let (own, other) = (at(own), at(other));
    let players = seating(&setup, &own as Player<'_>, &[&other], game);
    has_won(play(&setup, &players, game / 2).race(), seat)
}

/// Game number `seed` of a series among the rungs up to `svår`, with every kind of sides.
pub fn self_play(seed: u64) -> History {
    let ((colours, size), mut rng) =
        ([(4, 2), (6, 2), (6, 3)][seed as usize % 3], Rng::with_seed(seed));
    let mut setup = with_sides(colours, size);
    setup.variant.play_on = true;
    setup.variant.house = super::any_house_rules(&mut rng, seed.is_multiple_of(5));
    setup.head_starts[Point::N] = HeadStart::with_turns(rng.u8(..12));
    let rungs = Point::ALL.map(|_| Rung::from(rng.i64(1..=Rung::HARD.into())));
    let computer = |game: &History, seed| {
        engine::choose(game, rungs[game.race().turn().unwrap()], seed, None).unwrap()
    };
    play(&setup, &vec![&computer as Player<'_>; colours], seed)
}
