//! Ratings are right: in every game of the walks, and over seeded leagues.

use fastrand::Rng;
use kinaschack_core::game::rating::{Placing, Rating, rate};
use kinaschack_core::game::*;

use crate::scene::{Scene, by, person};
use crate::walk::{WALKS, career, rating, samples};

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub career: CareerId,
    pub placing: Placing,
    pub is_on_podium: bool,
    pub gain: i64,
}

/// Empty unless the game is rated.
pub fn rated(game: &Game) -> Vec<Outcome> {
    rated_from(game, rating)
}

pub fn rated_from(game: &Game, rating: impl Fn(CareerId) -> Rating) -> Vec<Outcome> {
    let outcome = |it: &Performance| {
        let career = it.career.or(it.person.as_ref().map(|it| career(it.id))).unwrap_or_default();
        Some(Outcome { career, placing: it.placing?, is_on_podium: it.is_on_podium, gain: 0 })
    };
    let mut outcomes: Vec<Outcome> = game.performances().iter().filter_map(outcome).collect();
    let placings: Vec<Placing> = outcomes.iter().map(|it| it.placing).collect();
    let before: Vec<Rating> = outcomes.iter().map(|it| rating(it.career)).collect();
    for ((outcome, before), after) in outcomes.iter_mut().zip(&before).zip(rate(&placings, &before))
    {
        outcome.gain = after.number - before.number;
    }
    outcomes
}

fn played_out(mut scene: Scene) -> Game {
    while scene.game.is_live() {
        scene.play();
    }
    scene.game
}

fn teams(seats: u32, size: u32) -> Scene {
    Scene::with_options(Options { seats: Some(seats), team_size: Some(size), ..Options::default() })
}

#[test]
fn a_beaten_side_gains_nothing_and_a_winner_loses_nothing_whoever_left_or_was_helped() {
    let mut games: Vec<Game> = WALKS
        .iter()
        .flatten()
        .filter(|it| it.change.has_ended)
        .map(|it| it.change.game.clone())
        .collect();
    for (seats, size) in [(4, 2), (6, 2), (6, 3), (3, 1)] {
        let start = teams(seats, size);
        for trick in [Action::Resign, Action::TakeHint, Action::HandOver, Action::Forget(None)] {
            for moves in 0..seats {
                let mut scene = start.clone();
                (0..moves).for_each(|_| scene.play());
                scene.must(&Actor::Person(scene.mover().unwrap()), trick.clone());
                games.push(played_out(scene));
            }
        }
    }
    let mut judged = [0, 0];
    for game in &games {
        // Judged by the board, among the sides that have somebody who played it out unaided.
        let (outcomes, standings) = (rated(game), game.race().unwrap().standings());
        let mut honest = Vec::from_iter(game.table().people());
        honest.retain(|it| it.helped.is_none() && it.heir.is_none());
        let on_board =
            |player: &Player| standings.iter().find(|row| Some(row.seat) == player.point);
        let places: Vec<u32> = honest.iter().map(|it| on_board(it).unwrap().place).collect();
        let is_all_honest =
            game.table().people().all(|it| places.contains(&on_board(it).unwrap().place));
        for player in game.table().people() {
            let own = player.user().map(career);
            let Some(outcome) = outcomes.iter().find(|it| Some(it.career) == own) else { continue };
            let place = on_board(player).unwrap().place;
            let is_alone_there = |place| {
                game.race()
                    .unwrap()
                    .side_standings()
                    .iter()
                    .filter(|row| row.place == place)
                    .count()
                    == 1
            };
            if honest.contains(&player)
                && Some(&place) == places.iter().min()
                && is_alone_there(place)
            {
                assert!(outcome.gain >= 0, "{outcome:?}");
                judged[0] += 1;
            }
            let has_no_removal = game.table().people().all(|it| !it.is_removed);
            if is_all_honest
                && has_no_removal
                && Some(&place) == places.iter().max()
                && is_alone_there(place)
            {
                assert!(
                    outcome.gain <= 0
                        && outcome
                            .placing
                            .half_points(&Vec::from_iter(outcomes.iter().map(|it| it.placing)))
                            == 0,
                    "{outcome:?}"
                );
                judged[1] += 1;
            }
        }
    }
    assert!(judged.iter().all(|&count| count > 100), "{judged:?}");
}

#[test]
fn giving_up_is_rated_as_playing_on_and_losing() {
    for (seats, size) in [(2, 1), (4, 2), (6, 3)] {
        let mut scene = teams(seats, size);
        let honest = rated(&played_out(scene.clone()));
        for loser in honest.iter().filter(|it| it.placing.place == 2) {
            scene.must(&by(loser.career.0 as u64), Action::Resign);
        }
        assert_eq!(rated(&scene.game), honest);
    }
}

#[test]
fn a_removal_rates_nobody() {
    let mut duel = Scene::well_under_way(2, 0);
    duel.must(&Actor::Bot, Action::Expel(person(0).id));
    assert!(!duel.game.is_live() && duel.game.performances().is_empty());

    for (seed, mut scene) in samples().filter(|(_, scene)| scene.mover().is_some()).step_by(5) {
        let removed = scene.mover().unwrap();
        scene.must(&Actor::Bot, Action::Expel(removed.id));
        for voter in scene.voters() {
            scene.act(&Actor::Person(voter), Action::Resign).ok();
        }
        assert_eq!(scene.performance(&removed), None, "seed {seed}");
    }
}

/// People of known strength, who play duels, tables and teams. Their form varies as a normal
/// distribution, which is not the curve that the rating assumes.
struct League {
    strengths: Vec<f64>,
    ratings: Vec<Rating>,
    rng: Rng,
}

impl League {
    fn new(strengths: Vec<f64>, seed: u64) -> Self {
        Self {
            ratings: vec![Rating::default(); strengths.len()],
            strengths,
            rng: Rng::with_seed(seed),
        }
    }

    /// Twelve people, who all play one game.
    fn play_round(&mut self) {
        let (seats, team_size) =
            self.rng.choice([(2, 1), (2, 1), (3, 1), (4, 1), (6, 1), (4, 2), (6, 3)]).unwrap();
        let mut people: Vec<usize> = (0..self.strengths.len()).collect();
        self.rng.shuffle(&mut people);
        for table in people.chunks(seats) {
            let mut forms = Vec::new();
            for team in table.chunks(team_size) {
                let luck: f64 = (0..12).map(|_| self.rng.f64() - 0.5).sum();
                let strength: f64 = team.iter().map(|&it| self.strengths[it]).sum();
                forms.push(strength / team_size as f64 + 200.0 * luck);
            }
            let placing = |seat: usize| {
                let ahead = forms.iter().filter(|&&it| it > forms[seat / team_size]).count();
                Placing {
                    side: (seat / team_size) as u32,
                    place: 1 + ahead as u32,
                    was_helped: false,
                }
            };
            let placings: Vec<Placing> = (0..seats).map(placing).collect();
            let before: Vec<Rating> = table.iter().map(|&it| self.ratings[it]).collect();
            for (&who, after) in table.iter().zip(rate(&placings, &before)) {
                self.ratings[who] = after;
            }
        }
    }

    fn play(&mut self, games: usize) -> Vec<i64> {
        (0..games).for_each(|_| self.play_round());
        self.ratings.iter().map(|it| it.number).collect()
    }
}

#[test]
fn one_game_moves_a_rating_by_at_most_100_and_six_seats_by_at_most_two_duels() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..5000 {
        let games = rng.u32(..40);
        let [own, theirs] = [(); 2].map(|()| Rating { number: rng.i64(-500..3000), games });
        let change = |seats: u32, is_win: bool| {
            let place = |side| if is_win { side + 1 } else { seats - side };
            let game = Vec::from_iter((0..seats).map(|side| Placing {
                side,
                place: place(side),
                was_helped: false,
            }));
            let before =
                Vec::from_iter((0..seats).map(|side| if side == 0 { own } else { theirs }));
            (rate(&game, &before)[0].number - own.number).abs()
        };
        for is_win in [true, false] {
            // A duel that moves less than one is rounded.
            assert!(
                change(6, is_win) <= (2 * change(2, is_win)).clamp(3, 100),
                "{own:?} {theirs:?}"
            );
        }
    }
}

#[test]
fn equal_players_stay_near_1000_and_one_who_improves_is_seen_to_within_40_games() {
    let mut seen = 0;
    for seed in 0..100 {
        let mut league = League::new(vec![1000.0; 12], seed);
        let level = league.play(200);
        let spread = (level.iter().map(|it| (it - 1000).pow(2)).sum::<i64>() / 12).isqrt();
        assert!(spread < 80, "{level:?}");
        assert!((level.iter().sum::<i64>() / 12 - 1000).abs() < 15, "{level:?}");
        league.strengths[0] += 300.0;
        let later = league.play(40);
        seen += usize::from(later[1..].iter().all(|&other| other < later[0]));
    }
    assert!(seen >= 95, "the improved player tops {seen} of 100 leagues");
}

#[test]
fn after_30_games_each_the_order_is_near_the_true_one() {
    let correlation = |seed| {
        let ratings =
            League::new((0..12).map(|it| 725.0 + 50.0 * f64::from(it)).collect(), seed).play(30);
        let rank = |who: usize| ratings.iter().filter(|&&other| other < ratings[who]).count();
        let squares: usize = (0..12).map(|who| rank(who).abs_diff(who).pow(2)).sum();
        1.0 - 6.0 * squares as f64 / (12.0 * 143.0)
    };
    let spearman = (0..200).map(correlation).sum::<f64>() / 200.0;
    assert!(spearman >= 0.9, "{spearman}");
}
