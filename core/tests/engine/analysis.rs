//! What the analysis says is true.

use kinaschack_core::engine::analysis::Analyst;
use kinaschack_core::engine::judge::{Retry, Verdict, retry};
use kinaschack_core::engine::reason::{self, Reason};
use kinaschack_core::engine::weights::MOVE;
use kinaschack_core::engine::{self};
use kinaschack_core::game::{History, Level, record};
use kinaschack_core::rules::{Board, Hole, Point, Position, Written};

use crate::arena::at;
use crate::arena::judging::{self, game_of, is_faulted, is_faulted_in_a_finish};
use crate::arena::races::can_finish;

fn two_slips() -> History {
    record::read(include_bytes!("../../../tests/data/two-slips.kina")).unwrap().history
}

#[test]
fn in_a_finish_a_move_is_faulted_exactly_if_it_makes_it_longer() {
    for seed in (0..20).filter(|seed| seed % 5 < 3) {
        assert_eq!(is_faulted_in_a_finish(seed, true), Some(false), "race {seed}");
        assert_ne!(is_faulted_in_a_finish(seed, false), Some(false), "race {seed}");
    }
}

#[test]
fn the_hint_is_not_faulted() {
    for (players, length) in [(2, 14), (2, 27), (6, 50)] {
        let game = game_of(&at(Level::Medium), players, 1).0.until(length);
        assert!(!is_faulted(judging::verdict_on(&game, engine::hint(&game).unwrap())));
    }
}

#[test]
fn a_step_backwards_is_caught() {
    assert!(judging::caught(2, -1, 0).0 >= 4);
    assert!(judging::caught(6, -1, 0).0 >= 3);
}

#[test]
fn the_lead_is_the_difference_in_moves_and_the_first_to_move_wins_a_tie() {
    let analysis = Analyst::new(&two_slips(), |_| false).finish();
    assert_eq!(analysis.leads(Point::S), [2.5, 1.5, 1.5, 1.5, 0.5, 0.5]);
    assert_eq!(analysis.leads(Point::N)[0], -2.5);
    assert_eq!(analysis.verdict(0), Verdict::Unknown);
}

#[test]
fn a_chance_that_is_missed_turn_after_turn_is_one_mistake() {
    // The five jumps from a3 are open all along, while another of Red's pieces wanders off.
    let game = "[Pieces 10] [Position \"S:a1,a2,b2,a3,b3,a4,b4,d6,f8,h10 N:i17,h16,i16,g15,h15,i15,f14,g14,h14,i12\"]
        a4>a5 f14>f13 a5>z5 f13>f14 z5>y5";
    let analysis = Analyst::new(&record::read(game.as_bytes()).unwrap().history, |_| true).finish();
    let verdicts = [0, 2, 4].map(|index| analysis.verdict(index));
    assert!(verdicts.iter().any(|it| matches!(it, Verdict::SameChance { .. })), "{verdicts:?}");
    assert_eq!(verdicts.into_iter().filter(|&it| judging::is_faulted(it)).count(), 1);
}

#[test]
fn a_new_try_is_good_if_it_is_as_quick_as_the_better_move() {
    let hole = |name| Written::parse_hole(name, Board::Star).unwrap();
    let (start, better) = (two_slips().until(0), (hole("f11"), hole("f12")));
    let tried = |to, loss| retry(&start, (hole("f11"), hole(to)), better, loss * MOVE);
    assert_eq!(
        [tried("f12", 1), tried("g12", 1), tried("e11", 1), tried("e11", 2)],
        [Retry::Good, Retry::NoBetter, Retry::NoBetter, Retry::Better]
    );
}

#[test]
fn one_whom_the_chart_gives_a_clear_lead_mostly_wins() {
    let shares = (0..6).map(|seed| judging::leaders_win(&game_of(&at(Level::Hard), 2, seed).0));
    let (won, all) = shares.fold((0, 0), |sum, share| (sum.0 + share.0, sum.1 + share.1));
    assert!(all > 30 && 10 * won >= 8 * all, "{won} of {all}");
}

#[test]
fn near_the_finish_a_loss_is_counted_at_every_size_of_table_also_with_rivals_in_the_way() {
    let red = "S:i17,h16,i16,g15,h15,i15,g14,h14,i14,f12";
    let blue = "N:a1,a2,b2,a3,b3,c3,a4,b4,c4,h13";
    let others = "NW:a13,b13,a12,c13,b12,a11,d13,c12,b11,a10 SE:i5,h5,i6,g5,h6,i7,f5,g6,h7,i8";
    for (seats, placed) in
        [("S N", format!("{red} {blue}")), ("S NW N SE", format!("{red} {blue} {others}"))]
    {
        let text = format!("[Seats \"{seats}\"] [Pieces 10] [Position \"{placed}\"]");
        let game = record::read(text.as_bytes()).unwrap().history;
        let position = game.race().position();
        let fewest = |position: &Position| {
            (0..).find(|&moves| can_finish(position, Point::S, moves)).unwrap()
        };
        let mut faulted = 0;
        for played in game.race().legal_moves().into_iter().filter(|it| it.from().row() == 12) {
            let lost = 1 + fewest(&position.after(Point::S, played.from(), played.to()))
                - fewest(position);
            assert_eq!(
                judging::verdict_on(&game, played.clone()).loss(),
                lost as i32 * MOVE,
                "{seats}: {played}"
            );
            faulted += u32::from(lost > 0);
        }
        assert!(faulted >= 3);
    }
}

/// The most that any legal move gains: of one piece, or of all.
fn most_gained(position: &Position, seat: Point, piece: Option<Hole>) -> i32 {
    let pieces =
        position.pieces(seat).into_iter().filter(|&from| piece.is_none_or(|it| it == from));
    let tries = pieces.flat_map(|from| Board::Star.holes().into_iter().map(move |to| [from, to]));
    tries
        .filter_map(|ends| position.resolve(seat, &ends).ok())
        .map(|it| it.gain())
        .max()
        .unwrap_or(0)
}

#[test]
fn every_reason_is_a_fact_of_the_board() {
    let mut found = [0; 5];
    for (players, seed) in [(2, 1), (3, 2), (6, 3)] {
        let (game, _) = game_of(&at(Level::Easy), players, seed);
        for (length, (race, _)) in game.replay_moves().enumerate() {
            let so_far = game.until(length);
            let (played, better) = (at(Level::Easy)(&so_far, seed), at(Level::Hard)(&so_far, seed));
            let (seat, before) = (played.seat(), race.position());
            let [after, instead] =
                [&played, &better].map(|it| before.after(seat, it.from(), it.to()));
            let reason = reason::of_mistake(&race, &played, &better);
            let (kind, is_true) = match &reason {
                None => (0, true),
                Some(Reason::LongerChain { steps }) => {
                    let gained = before.remaining(seat) as i32 - instead.remaining(seat) as i32;
                    (
                        1,
                        gained == *steps
                            && better.jumps() > 1
                            && instead.remaining(seat) < after.remaining(seat),
                    )
                }
                Some(Reason::LadderBroken(chain)) => {
                    let was_open = before.resolve(seat, chain.path()).is_ok();
                    (2, was_open && most_gained(&after, seat, Some(chain.from())) < chain.gain())
                }
                Some(Reason::LadderGiven(chain)) => {
                    let is_open =
                        chain.seat() != seat && after.resolve(chain.seat(), chain.path()).is_ok();
                    (
                        3,
                        is_open
                            && [before, &instead]
                                .iter()
                                .all(|it| most_gained(it, chain.seat(), None) < chain.gain()),
                    )
                }
                Some(Reason::StragglerLeft { steps }) => {
                    let mut left: Vec<u32> = after
                        .pieces(seat)
                        .into_iter()
                        .map(|it| it.distance(seat.opposite().tip()))
                        .collect();
                    left.sort_unstable_by(|one, other| other.cmp(one));
                    (4, left[0] - left[1] == *steps)
                }
            };
            assert!(
                is_true,
                "{played} and {better} after {length} moves of game {seed}: {reason:?}"
            );
            assert!(played != better || reason.is_none());
            found[kind] += 1;
        }
    }
    assert!(found.iter().all(|&count| count > 0), "{found:?}");
}
