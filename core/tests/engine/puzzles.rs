//! A year of daily puzzles, and a sample of them against a plain search.

use std::collections::HashSet;

use kinaschack_core::engine::puzzle::{Puzzle, hint, make, of_day};
use kinaschack_core::game::{Options, record};
use kinaschack_core::rules::{Pieces, Point, Position, Race};

use crate::arena::races::can_finish;

/// 4 January 2027.
const A_MONDAY: i64 = 20_822;

fn start(puzzle: &Puzzle) -> (Position, Point, u32) {
    let race = Race::new(&puzzle.setup).unwrap();
    (*race.position(), race.turn().unwrap(), puzzle.solution.len() as u32)
}

/// Whether any way of always gaining most finishes in `moves`.
fn greed_finishes(position: &Position, seat: Point, moves: u32) -> bool {
    let ends: Vec<_> = position.reach(seat).ends().collect();
    let most = ends.iter().map(|&(from, to)| seat.gain(from, to)).max();
    let mut longest =
        ends.iter().filter(|&&(from, to)| moves > 0 && Some(seat.gain(from, to)) == most);
    position.has_finished(seat)
        || longest
            .any(|&(from, to)| greed_finishes(&position.after(seat, from, to), seat, moves - 1))
}

#[test]
fn a_year_of_puzzles_all_differ_and_rise_through_the_week() {
    let mut seen = HashSet::new();
    for day in 0..365 {
        let puzzle = of_day(A_MONDAY + day);
        let (mut position, seat, par) = start(&puzzle);
        assert_eq!(par, [3, 4, 4, 5, 5, 6, 6][day as usize % 7]);
        assert_eq!(puzzle.setup.variant, Options::default().variant(Pieces::Ten));
        assert!(seen.insert(record::write_setup(&puzzle.setup)), "day {day} has been before");
        assert!(!greed_finishes(&position, seat, par), "day {day}");
        for played in &puzzle.solution {
            assert_eq!(position.resolve(seat, played.path()).as_ref(), Ok(played));
            position.shift(seat, played.from(), played.to());
        }
        assert!(position.has_finished(seat), "day {day}");
    }
}

#[test]
fn a_plain_search_finds_the_same_par_and_at_most_three_first_moves() {
    for day in (0..365).step_by(41) {
        let (position, seat, par) = start(&of_day(A_MONDAY + day));
        assert!(!can_finish(&position, seat, par - 1), "day {day}");
        let reach = position.reach(seat);
        let reach_par =
            |&(from, to): &_| can_finish(&position.after(seat, from, to), seat, par - 1);
        assert!((1..=3).contains(&reach.ends().filter(reach_par).count()), "day {day}");
    }
}

#[test]
fn after_any_first_move_a_hint_begins_a_shortest_finish() {
    let (mut rng, mut hints) = (fastrand::Rng::with_seed(1), 0);
    for day in (0..10).map(|week| A_MONDAY + 7 * week) {
        let (position, seat, _) = start(&of_day(day));
        let (from, to) = rng.choice(Vec::from_iter(position.reach(seat).ends())).unwrap();
        let strayed = position.after(seat, from, to);
        let fewest = (1..=4).find(|&moves| can_finish(&strayed, seat, moves));
        let next = hint(&strayed, seat).map(|it| strayed.after(seat, it.from(), it.to()));
        assert!(
            fewest.is_none_or(|moves| can_finish(&next.unwrap(), seat, moves - 1)),
            "day {day}"
        );
        hints += usize::from(fewest.is_some());
    }
    assert!(hints >= 5, "{hints}");
}

#[test]
fn any_day_and_seed_gives_a_puzzle_and_always_the_same() {
    for day in [-719_162, -1, 0, 2_932_896] {
        assert_eq!(of_day(day), of_day(day));
    }
    assert_eq!(make(u64::MAX, 4).solution.len(), 4);
}
