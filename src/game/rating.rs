//! What a finished game adds to its people's results.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::{Game, History, Level, Name, Phase, Player, UserId};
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
    /// The highest level beaten without hints or take-backs.
    pub beaten: Option<Level>,
}

/// How one person did in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Performance {
    pub user: UserId,
    name: Option<Name>,
    /// Among the people. `None` if the game is not rated.
    place: Option<usize>,
    longest_chain: u32,
    beaten: Option<Level>,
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
        let (race, table) = (history.race(), &self.table);
        let standings = race.standings();
        let place = |player: &Player| {
            standings.iter().find(|row| Some(row.seat) == player.point).map(|row| row.place)
        };
        // Whoever left the seat to a computer comes last, wherever the computer took it.
        let rank = |player: &Player| player.person().and(place(player)).unwrap_or(u32::MAX);
        let people = || table.players.iter().filter(|player| player.user.is_some());
        let is_rated = people().count() >= 2
            && history.rounds().len() > RATED_ROUNDS
            && !table.players.iter().any(|player| player.took_hint);
        let best_computer = table.computers().filter_map(place).min();

        let performance = |player: &Player| {
            let seat = player.person().and(player.point);
            let has_won = seat.is_some_and(|seat| race.finishers().contains(&seat))
                && best_computer.is_some_and(|computer| rank(player) < computer);
            Some(Performance {
                user: player.user?,
                name: player.name.clone(),
                place: is_rated
                    .then(|| 1 + people().filter(|other| rank(other) < rank(player)).count()),
                longest_chain: seat.map_or(0, |seat| longest_chain(history, seat)),
                beaten: (has_won && !player.took_hint && !player.took_back).then(|| self.level()),
            })
        };
        people()
            .filter_map(performance)
            .filter(|it| it.place.is_some() || it.beaten.is_some())
            .collect()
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
        career.beaten = career.beaten.max(performance.beaten);
        if let Some(place) = performance.place {
            career.skill = skill;
            career.games += 1;
            career.wins += u32::from(place == 1);
            career.podiums += u32::from(place <= 3);
            career.longest_chain = career.longest_chain.max(performance.longest_chain);
        }
    }
}
