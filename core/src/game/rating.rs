//! What a finished game adds to its people's results.

use std::cmp::Reverse;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

pub use super::result::Skill;
use super::{Game, History, Level, Name, Person, Phase, Player, UserId};
use crate::rules::Point;

const RATED_ROUNDS: usize = 10;
/// The uncertainty that is left after about ten even duels.
const SETTLED: f64 = 6.5;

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
    /// The place among the people, with a team counted once. `None` if the game is not rated.
    pub place: Option<usize>,
    /// The same for those who are rated together.
    team: Option<Point>,
    pub is_on_podium: bool,
    /// Two for each opponent left behind, and one for each who shares the place.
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

    pub fn is_provisional(&self) -> bool {
        self.skill.uncertainty > SETTLED
    }
}

impl Game {
    /// Whether the game will be rated, if it lasts long enough.
    pub fn can_be_rated(&self) -> bool {
        let sides = self.race().map(|race| race.sides()).unwrap_or_default();
        let people: Vec<Point> = self.table.people().filter_map(|it| it.point).collect();
        !self.table.imported && !self.is_casual() && sides.group(&people).len() >= 2
    }

    pub fn is_casual(&self) -> bool {
        let has_head_start = self.race().is_some_and(|race| race.double_moves().is_any());
        self.table.options.rated == Some(false) || !self.table.is_even() || has_head_start
    }

    /// The moves of the seat's side. `None` unless it has finished.
    pub fn moves_to_goal(&self, seat: Point) -> Option<u32> {
        let history = self.history().filter(|it| it.race().finishers().contains(&seat))?;
        let sides = history.race().sides();
        Some(history.moves().filter(|it| sides.are_together(it.seat(), seat)).count() as u32)
    }

    /// A name that is shared by the games whose numbers of moves can be compared.
    pub fn kind(&self) -> String {
        let variant = self.variant();
        let jumps = if variant.house.long_jumps { " long" } else { "" };
        let sides = match (self.table.options.has_teams(), self.table.options.side_size()) {
            (_, 1) => String::new(),
            (true, size) => format!(" teams {size}"),
            (false, size) => format!(" colours {size}"),
        };
        format!("{}x{}{jumps}{sides}", self.table.players.len(), variant.pieces.count())
    }

    /// Each person's performance. Empty unless the game has a result that counts for something.
    pub fn performances(&self) -> Vec<Performance> {
        let counts =
            !self.is_live() && !self.table.imported && !self.is_void() && self.table.is_even();
        let Some(history) = self.history().filter(|_| counts) else { return Vec::new() };
        let (standings, table) = (history.race().standings(), &self.table);
        let standing = |player: &Player| standings.iter().find(|it| Some(it.seat) == player.point);
        let has_left = |player: &Player| player.helped.is_some() || self.left_at(player).is_some();
        // Whoever was helped comes last, behind those who were helped later, and after them whoever left.
        let rank = |player: &Player| {
            let place = standing(player).map(|it| it.place);
            (player.helped.map(Reverse), self.left_at(player).map(Reverse), place)
        };
        let side = |player: &Player| history.race().side_of(player.point?).next();
        // Those who were helped or left are rated apart from their partners, who so lose nothing by it.
        let team = |player: &Player| {
            let is_mate = |it: &&Player| side(it) == side(player) && rank(it) == rank(player);
            table.people().find(is_mate)?.point
        };
        let teams = || table.people().filter(|it| team(it) == it.point);
        // With one team left, the people's order is settled, and calling off cannot undo it.
        let is_settled = teams().filter(|player| !has_left(player)).count() <= 1;
        let is_rated = self.can_be_rated()
            && (self.phase == Phase::Finished || is_settled)
            && history.rounds().len() > RATED_ROUNDS;

        let performance = |player: &Player| {
            let place = 1 + teams().filter(|other| rank(other) < rank(player)).count();
            let is_last = place > 1 && table.people().all(|other| rank(other) <= rank(player));
            let own_seat = player.point.filter(|_| player.helped.is_none());
            let opponents = table.people().filter(|other| side(other) != side(player));
            let has_won = player.is_unaided()
                && player.user().is_some_and(|user| self.has_beaten_computers(user));
            Performance {
                person: player.owner().cloned(),
                skill: player.skill,
                place: is_rated.then_some(place),
                team: team(player),
                is_on_podium: place <= 3 && !is_last && !has_left(player),
                moves: own_seat
                    .filter(|_| self.is_solo())
                    .and_then(|seat| self.moves_to_goal(seat)),
                half_points: opponents
                    .map(|it| (rank(it).cmp(&rank(player)) as i32 + 1) as u32)
                    .sum(),
                longest_chain: own_seat.map_or(0, |_| longest_chain(history, player)),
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
fn longest_chain(history: &History, player: &Player) -> u32 {
    if history.setup().variant.house.long_jumps {
        return 0;
    }
    let own =
        history.replay_moves().filter(|(_, played)| player.colours().any(|it| it == played.seat()));
    let shortest =
        own.filter_map(|(race, played)| race.move_between(played.from(), played.to()).ok());
    shortest.map(|played| played.jumps() as u32).max().unwrap_or(0)
}

/// Adds one game to the careers of its people. Both lists are in the same order, with a blank
/// career for whoever has been forgotten.
pub fn add_game(careers: &mut [Career], game: &[Performance]) {
    let skills = new_skills(careers, game);
    for ((career, performance), skill) in careers.iter_mut().zip(game).zip(skills) {
        // A career's name follows its person, so it is never older than the one at the table.
        career.name = career.name.take().or_else(|| performance.person.clone()?.name);
        career.beaten = career.beaten.max(performance.beaten);
        if let Some(place) = performance.place {
            career.skill = skill;
            career.games += 1;
            career.wins += u32::from(place == 1);
            career.podiums += u32::from(performance.is_on_podium);
            career.longest_chain = career.longest_chain.max(performance.longest_chain);
        }
    }
}

/// A team's skill is its members' sum, so one with fewer people is filled up with copies of them.
fn new_skills(careers: &[Career], game: &[Performance]) -> Vec<Skill> {
    let before = |index: usize| {
        let Skill { mean, uncertainty } = game[index].skill.unwrap_or(careers[index].skill);
        WengLinRating { rating: mean, uncertainty }
    };
    let mates = |index: usize| (0..game.len()).filter(move |&it| game[it].team == game[index].team);
    let firsts = (0..game.len()).filter(|&index| mates(index).next() == Some(index));
    let size = firsts.clone().map(|first| mates(first).count()).max().unwrap_or(0);
    let teams: Vec<Vec<_>> =
        firsts.clone().map(|first| mates(first).cycle().take(size).map(before).collect()).collect();
    let outcome = |first: usize| MultiTeamOutcome::new(game[first].place.unwrap_or(0));
    let ranked: Vec<_> = teams.iter().map(Vec::as_slice).zip(firsts.clone().map(outcome)).collect();
    let mut skills = vec![Skill::default(); game.len()];
    for (first, team) in firsts.zip(weng_lin_multi_team(&ranked, &WengLinConfig::new())) {
        mates(first).zip(team).for_each(|(index, skill)| skills[index] = skill.into());
    }
    skills
}
