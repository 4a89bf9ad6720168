//! What a finished game adds to its people's results.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::{Game, History, Name, Phase, UserId};
use crate::rules::Point;

const RATED_ROUNDS: usize = 10;

/// One person's results in one server.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Career {
    pub user: UserId,
    pub name: Option<Name>,
    pub skill: WengLinRating,
    pub games: u32,
    pub wins: u32,
    pub podiums: u32,
    /// In jumps.
    pub longest_chain: u32,
}

/// How one person did in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Performance {
    pub user: UserId,
    name: Option<Name>,
    /// Among the people. `None` if the game is not rated.
    place: Option<usize>,
    longest_chain: u32,
}

impl Career {
    /// A careful estimate of the skill, so that one lucky game does not top the list.
    /// It starts at 1000.
    pub fn rating(&self) -> i64 {
        (1000.0 + 40.0 * (self.skill.rating - 3.0 * self.skill.uncertainty)).round() as i64
    }
}

impl Game {
    /// Empty unless the game has a result that counts for something.
    pub fn performances(&self) -> Vec<Performance> {
        let counts = self.phase == Phase::Finished && !self.table.imported;
        let Some(history) = self.history().filter(|_| counts) else { return Vec::new() };
        let standings = history.race().standings().into_iter();
        let people: Vec<_> = standings
            .filter_map(|row| Some((self.table.person_at(row.seat)?, row.seat, row.place)))
            .collect();
        let is_rated = people.len() >= 2 && history.rounds().len() > RATED_ROUNDS;
        let ahead = |rank| people.iter().filter(|(.., other)| *other < rank).count();
        let performances = people.iter().map(|(person, seat, rank)| Performance {
            user: person.id,
            name: person.name.clone(),
            place: is_rated.then(|| ahead(*rank) + 1),
            longest_chain: longest_chain(history, *seat),
        });
        performances.filter(|it| it.place.is_some()).collect()
    }
}

/// By the shortest way between each move's ends, so that jumping in circles earns nothing.
fn longest_chain(history: &History, seat: Point) -> u32 {
    let own = history.replay_moves().filter(|(_, played)| played.seat() == seat);
    let shortest =
        own.filter_map(|(race, played)| race.move_between(played.from(), played.to()).ok());
    shortest.map(|played| played.jumps() as u32).max().unwrap_or(0)
}

/// Adds one game to the careers of its people. Both lists are in the same order.
pub fn add_game(careers: &mut [Career], game: &[Performance]) {
    let skills: Vec<_> = careers.iter().map(|career| [career.skill]).collect();
    let ranked = skills.iter().zip(game).map(|(skill, performance)| {
        (&skill[..], MultiTeamOutcome::new(performance.place.unwrap_or(0)))
    });
    let rated = weng_lin_multi_team(&ranked.collect::<Vec<_>>(), &WengLinConfig::new());
    for ((career, performance), skill) in careers.iter_mut().zip(game).zip(rated.concat()) {
        career.name.clone_from(&performance.name);
        if let Some(place) = performance.place {
            career.skill = skill;
            career.games += 1;
            career.wins += u32::from(place == 1);
            career.podiums += u32::from(place <= 3);
            career.longest_chain = career.longest_chain.max(performance.longest_chain);
        }
    }
}
