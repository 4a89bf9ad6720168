//! How each person did in a game that is over. This is what the ledger keeps of it.

use std::cmp::Reverse;

use super::rating::Placing;
use super::{CareerId, Game, GameKind, History, Level, Person, Phase, Player};
use crate::rules::Point;

const RATED_ROUNDS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Performance {
    /// `None` for somebody who has been forgotten.
    pub person: Option<Person>,
    /// The career that a forgotten person had.
    pub career: Option<CareerId>,
    /// `None` if the game is not rated.
    pub placing: Option<Placing>,
    pub is_on_podium: bool,
    /// How many it took to reach the goal, alone against computers and without hints.
    pub moves: Option<u32>,
    /// In jumps.
    pub longest_chain: u32,
    /// The highest level that was beaten, with no help or take-backs.
    pub beaten: Option<Level>,
}

impl Game {
    /// Whether the game will be rated, if it lasts long enough.
    pub fn can_be_rated(&self) -> bool {
        let sides = self.race().map(|race| race.sides()).unwrap_or_default();
        let people: Vec<Point> = self.contenders().filter_map(|it| it.point).collect();
        !self.table.imported && !self.is_casual() && sides.group(&people).len() >= 2
    }

    /// The people, except those whom somebody in power has removed.
    fn contenders(&self) -> impl Iterator<Item = &Player> {
        self.table.people().filter(|player| !player.is_removed)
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

    pub fn kind(&self) -> GameKind {
        let variant = self.variant();
        GameKind {
            players: self.table.players.len() as u32,
            pieces: variant.pieces.count(),
            long_jumps: variant.house.long_jumps,
            side_size: self.table.options.side_size() as u32,
            has_teams: self.table.options.has_teams(),
        }
    }

    /// Each person's performance. Empty unless the game has a result that counts for something.
    pub fn performances(&self) -> Vec<Performance> {
        let counts =
            !self.is_live() && !self.table.imported && !self.is_void() && self.table.is_even();
        let Some(history) = self.history().filter(|_| counts) else { return Vec::new() };
        let people: Vec<&Player> = self.contenders().collect();
        let placings = self.placings(&people, history);

        // With one side left, the people's order is settled, and calling off cannot undo it.
        let stayers = people.iter().zip(&placings).filter(|(player, _)| !self.has_left(player));
        let sides_left: Vec<u32> = stayers.map(|(_, placing)| placing.side).collect();
        let is_settled = sides_left.windows(2).all(|pair| pair[0] == pair[1]);
        let is_rated = self.can_be_rated()
            && (self.phase == Phase::Finished || is_settled)
            && history.rounds().len() > RATED_ROUNDS;

        let mut performances = Vec::new();
        for (player, &placing) in people.iter().zip(&placings) {
            let is_last = placing.place > 1 && !placing.has_beaten_a_side(&placings);
            let has_won = player.is_unaided()
                && player.user().is_some_and(|user| self.has_beaten_computers(user));
            let mut performance = Performance {
                person: player.owner().cloned(),
                career: player.career,
                placing: if is_rated { Some(placing) } else { None },
                is_on_podium: is_rated && placing.place <= 3 && !is_last && !self.has_left(player),
                moves: None,
                longest_chain: 0,
                beaten: if has_won { self.level_reached() } else { None },
            };
            if is_rated && player.helped.is_none() {
                performance.longest_chain = longest_chain(history, player);
            }
            if self.is_solo() && player.helped.is_none() {
                performance.moves = player.point.and_then(|seat| self.moves_to_goal(seat));
            }
            if is_rated || performance.beaten.is_some() || performance.moves.is_some() {
                performances.push(performance);
            }
        }
        performances
    }

    fn has_left(&self, player: &Player) -> bool {
        player.helped.is_some() || self.left_at(player).is_some()
    }

    /// A side has the place of its best placed person. A partner who left or was helped is behind every side.
    fn placings(&self, people: &[&Player], history: &History) -> Vec<Placing> {
        let race = history.race();
        let standings = race.standings();
        // Those who were helped come last, and before them those who left. In both, later is better.
        let rank = |player: &Player| {
            let place =
                standings.iter().find(|it| Some(it.seat) == player.point).map(|it| it.place);
            (player.helped.map(Reverse), self.left_at(player).map(Reverse), place)
        };
        let mut sides = race.sides().group(race.seats());
        let is_on = |player: &Player, side: &[Point]| player.colours().any(|it| side.contains(&it));
        sides.retain(|side| people.iter().any(|player| is_on(player, side)));
        let best_on = |side: &Vec<Point>| {
            people.iter().filter(|player| is_on(player, side)).map(|player| rank(player)).min()
        };
        let side_ranks: Vec<_> = sides.iter().map(best_on).collect();

        let placing = |player: &&Player| {
            let side = sides.iter().position(|side| is_on(player, side)).unwrap_or(0);
            let own = Some(rank(player));
            let mut place = 1 + side_ranks.iter().filter(|&&it| it < side_ranks[side]).count();
            if own != side_ranks[side] && place < sides.len() {
                place = sides.len() + 1;
            }
            Placing { side: side as u32, place: place as u32, was_helped: player.helped.is_some() }
        };
        people.iter().map(placing).collect()
    }
}

/// Chains come so much easier with long jumps that those games set no record.
fn longest_chain(history: &History, player: &Player) -> u32 {
    if history.setup().variant.house.long_jumps {
        return 0;
    }
    let own =
        history.shortest_moves().filter(|it| player.colours().any(|colour| colour == it.seat()));
    own.map(|played| played.jumps() as u32).max().unwrap_or(0)
}
