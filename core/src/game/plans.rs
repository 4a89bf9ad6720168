//! Moves that a person lays out in advance. Each is made when its turn comes, if it is still legal.
//!
//! A plan is in no event and no notice, so that nobody else can learn of it.

use super::{
    Denial, Entry, Event, Game, Limited, MovePlan, PlanDropped, PlannedMove, UserId, Version,
};
use crate::rules::{Hole, Move, Point, Race, Written};

pub const MOST_PLANNED: usize = 20;

/// A change to one's own plan.
#[derive(Clone, Debug, PartialEq)]
pub enum Planning {
    /// Adds one move or several, as they were typed.
    Type(String),
    /// Adds a move to a plan that has this many.
    Add(usize, Hole, Hole),
    /// Keeps only the first so many.
    Keep(usize),
}

/// The board as a plan would leave it, if everybody else stood still.
pub struct Outlook {
    /// The plan's moves, up to the first that cannot be made as things stand.
    pub moves: Vec<Move>,
    pub race: Race,
    /// The colour that one more move would be for, if the plan can have one.
    pub next: Result<Point, Denial>,
}

impl Game {
    pub fn plan_of(&self, user: UserId) -> Option<&MovePlan> {
        self.table.player(user).map(|player| &player.plan)
    }

    pub fn outlook(&self, user: UserId) -> Result<Outlook, Denial> {
        self.seat_of(user)?;
        let (mut race, mut moves) = (*self.live_race()?, Vec::new());
        for planned in self.plan_of(user).iter().flat_map(|plan| &plan.moves) {
            self.pass_to(user, &mut race);
            let Ok(played) = planned.resolve(&race) else {
                let next = Err(Denial::PlanBlocked(moves.len() + 1));
                return Ok(Outlook { moves, race, next });
            };
            race.play(&played);
            moves.push(played);
        }
        let next = match self.pass_to(user, &mut race) {
            Some(_) if moves.len() >= MOST_PLANNED => {
                Err(Denial::TooMany(Limited::PlannedMoves, MOST_PLANNED))
            }
            seat => seat.ok_or(Denial::NothingToPlan),
        };
        Ok(Outlook { moves, race, next })
    }

    /// Passes for the others until the person is on turn. `None` if that never happens.
    fn pass_to(&self, user: UserId, race: &mut Race) -> Option<Point> {
        for _ in 0..race.seats().len() {
            if self.is_held_by(race.turn()?, user) {
                return race.turn();
            }
            race.pass();
        }
        None
    }

    pub(super) fn plan(&mut self, user: UserId, planning: Planning) -> Result<(), Denial> {
        self.seat_of(user)?;
        match planning {
            Planning::Keep(count) => self.plan_mut(user)?.moves.truncate(count),
            Planning::Add(length, ..) if length != self.plan_mut(user)?.moves.len() => {
                return Err(Denial::Outdated);
            }
            Planning::Add(_, from, to) => {
                self.add_to_plan(user, &[self.on_board(from)?, self.on_board(to)?])?
            }
            Planning::Type(text) => {
                for written in Written::parse_several(&text, self.variant().board)? {
                    self.add_to_plan(user, written.holes())?;
                }
            }
        }
        self.plan_mut(user)?.dropped = None;
        Ok(())
    }

    fn plan_mut(&mut self, user: UserId) -> Result<&mut MovePlan, Denial> {
        Ok(&mut self.table.player_mut(user).ok_or(Denial::NotSeated)?.plan)
    }

    fn add_to_plan(&mut self, user: UserId, holes: &[Hole]) -> Result<(), Denial> {
        let Outlook { race, next, .. } = self.outlook(user)?;
        let seat = next?;
        let played = race
            .position()
            .resolve(seat, holes)
            .map_err(|why| Denial::IllegalInPlan(why, race.into()))?;
        self.plan_mut(user)?.moves.push(PlannedMove { seat, from: played.from(), to: played.to() });
        Ok(())
    }

    /// Makes planned moves until somebody is on turn who has none.
    pub(super) fn follow_plans(&mut self) -> Result<(), Denial> {
        while let Some(user) = self.person_on_turn()
            && let Some(&planned) = self.plan_of(user).and_then(|plan| plan.moves.first())
            && self.history().is_some_and(|history| !history.fills_a_record())
        {
            match planned.resolve(self.live_race()?) {
                Ok(played) => {
                    self.plan_mut(user)?.moves.remove(0);
                    // The moments in which a slip can be undone were for an earlier move.
                    self.table.party_mut(user).for_each(|player| player.undo_window = None);
                    self.record(Event::Played(Entry::Move(played)))?;
                }
                Err(why) => self.plan_mut(user)?.drop_for(PlanDropped::Hindered(planned, why)),
            }
        }
        Ok(())
    }

    /// Whether another person than `user` has moved after `version`. Within one change that is a plan's doing.
    pub fn has_answered(&self, user: UserId, version: Version) -> bool {
        self.since(version).iter().any(|line| match &line.event {
            Event::Played(Entry::Move(played)) => {
                self.table.person_at(played.seat()).is_some_and(|it| it.id != user)
            }
            _ => false,
        })
    }

    /// Whether the two have the same plans, which no version tells.
    pub fn has_plans_of(&self, other: &Self) -> bool {
        let [own, other] =
            [self, other].map(|game| game.table.players.iter().map(|it| &it.plan.moves));
        own.eq(other)
    }
}
