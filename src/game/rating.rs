//! What a finished game adds to its people's results.

use std::cmp::Reverse;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

pub use super::result::Skill;
use super::{Game, History, Level, Name, Person, Phase, Player, UserId};
use crate::rules::{Point, Status};

const RATED_ROUNDS: usize = 10;

/// One person's results in one server.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Career {
    pub user: UserId,
    pub name: Option<Name>,
    pub skill: Skill,
    pub games: u32,
    pub wins: u32,
    pub podiums: u32,
    /// The longest chain, in jumps.
    pub longest_chain: u32,
    /// The highest level beaten without help or take-backs.
    pub beaten: Option<Level>,
}

/// How one person did in one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Performance {
    /// `None` for somebody who has been forgotten, but whom the others are still rated against.
    pub person: Option<Person>,
    /// The skill of a forgotten person.
    skill: Option<Skill>,
    /// The place among the people. `None` if the game is not rated.
    pub place: Option<usize>,
    pub is_on_podium: bool,
    /// Two for each person left behind, and one for each who shares the place.
    pub half_points: u32,
    /// How many it took to reach the goal, alone against computers and without hints.
    pub moves: Option<u32>,
    longest_chain: u32,
    beaten: Option<Level>,
}

impl Career {
    /// A careful estimate of the skill, so that one lucky game does not top the list.
    /// It starts at 1000.
    pub fn rating(&self) -> i64 {
        (1000.0 + 40.0 * (self.skill.mean - 3.0 * self.skill.uncertainty)).round() as i64
    }
}

impl Game {
    /// Whether the game will be rated, if it lasts long enough.
    pub fn can_be_rated(&self) -> bool {
        !self.table.imported
            && self.table.options.rated != Some(false)
            && self.table.people().count() >= 2
    }

    /// `None` unless the seat has finished.
    pub fn moves_to_goal(&self, seat: Point) -> Option<u32> {
        let history = self.history().filter(|it| it.race().finishers().contains(&seat))?;
        Some(history.moves().filter(|played| played.seat() == seat).count() as u32)
    }

    /// A name that is shared by the games whose numbers of moves can be compared.
    pub fn kind(&self) -> String {
        let variant = self.variant();
        let jumps = if variant.house.long_jumps { " long" } else { "" };
        format!("{}x{}{jumps}", self.table.players.len(), variant.pieces.count())
    }

    /// Each person's performance. Empty unless the game has a result that counts for something.
    pub fn performances(&self) -> Vec<Performance> {
        let counts = !self.is_live() && !self.table.imported && !self.is_void();
        let Some(history) = self.history().filter(|_| counts) else { return Vec::new() };
        let (standings, table) = (history.race().standings(), &self.table);
        let standing = |player: &Player| standings.iter().find(|it| Some(it.seat) == player.point);
        let has_left = |player: &Player| {
            player.helped.is_some()
                || standing(player).is_none_or(|row| row.status == Status::Resigned)
        };
        // Whoever was helped comes last, behind those who were helped later.
        let rank =
            |player: &Player| (player.helped.map(Reverse), standing(player).map(|it| it.place));
        // With one person left, the people's order is settled, and calling off cannot undo it.
        let is_settled = table.people().filter(|player| !has_left(player)).count() <= 1;
        let is_rated = self.can_be_rated()
            && (self.phase == Phase::Finished || is_settled)
            && history.rounds().len() > RATED_ROUNDS;

        let performance = |player: &Player| {
            let place = 1 + table.people().filter(|other| rank(other) < rank(player)).count();
            let is_last = place > 1 && table.people().all(|other| rank(other) <= rank(player));
            let own_seat = player.point.filter(|_| player.helped.is_none());
            let has_won = player.is_unaided()
                && player.user().is_some_and(|user| self.has_beaten_computers(user));
            Performance {
                person: player.owner().cloned(),
                skill: player.skill,
                place: is_rated.then_some(place),
                is_on_podium: place <= 3 && !is_last && !has_left(player),
                moves: own_seat
                    .filter(|_| self.is_solo())
                    .and_then(|seat| self.moves_to_goal(seat)),
                half_points: table
                    .people()
                    .map(|other| (rank(other).cmp(&rank(player)) as i32 + 1) as u32)
                    .sum::<u32>()
                    - 1,
                longest_chain: own_seat.map_or(0, |seat| longest_chain(history, seat)),
                beaten: self.level_reached().filter(|_| has_won),
            }
        };
        let performances = table.people().map(performance);
        performances
            .filter(|it| it.place.is_some() || it.beaten.is_some() || it.moves.is_some())
            .collect()
    }
}

/// By the shortest way between each move's ends, so that jumping in circles earns nothing.
/// Chains come so much easier with long jumps that those games set no record.
fn longest_chain(history: &History, seat: Point) -> u32 {
    if history.setup().variant.house.long_jumps {
        return 0;
    }
    let own = history.replay_moves().filter(|(_, played)| played.seat() == seat);
    let shortest =
        own.filter_map(|(race, played)| race.move_between(played.from(), played.to()).ok());
    shortest.map(|played| played.jumps() as u32).max().unwrap_or(0)
}

/// Adds one game to the careers of its people. Both lists are in the same order, with a blank
/// career for whoever has been forgotten.
pub fn add_game(careers: &mut [Career], game: &[Performance]) {
    let skill = |(career, performance): (&Career, &Performance)| {
        let Skill { mean, uncertainty } = performance.skill.unwrap_or(career.skill);
        [WengLinRating { rating: mean, uncertainty }]
    };
    let skills: Vec<_> = careers.iter().zip(game).map(skill).collect();
    let ranked = skills.iter().zip(game).map(|(skill, performance)| {
        (&skill[..], MultiTeamOutcome::new(performance.place.unwrap_or(0)))
    });
    let rated = weng_lin_multi_team(&ranked.collect::<Vec<_>>(), &WengLinConfig::new());
    for ((career, performance), skill) in careers.iter_mut().zip(game).zip(rated.concat()) {
        // A career's name follows its person, so it is never older than the one at the table.
        career.name = career.name.take().or_else(|| performance.person.clone()?.name);
        career.beaten = career.beaten.max(performance.beaten);
        if let Some(place) = performance.place {
            career.skill = skill.into();
            career.games += 1;
            career.wins += u32::from(place == 1);
            career.podiums += u32::from(performance.is_on_podium);
            career.longest_chain = career.longest_chain.max(performance.longest_chain);
        }
    }
}
