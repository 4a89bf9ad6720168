//! A legal move, and the causes for which a written one is refused.

use std::fmt;

use super::{Hole, Obstacle, Point, Position};

/// The most holes that a move may name.
pub const MAX_HOLES: usize = 64;

/// A move that the rules have accepted, with every hole it visits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    seat: Point,
    path: Vec<Hole>,
}

/// In the order they are checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Unreadable,
    /// The name is a letter and at most a few digits, so it is safe to show.
    NoSuchHole {
        name: String,
        row: u32,
    },
    GameOver,
    NoPiece(Hole),
    NotYours(Hole, Point),
    EndsOnStart(Hole),
    Occupied(Hole),
    NoWay {
        piece: Hole,
        from: Hole,
        to: Hole,
        obstacle: Option<Obstacle>,
    },
    LeavesGoal(Hole),
    ForeignLimit {
        hole: Hole,
        owner: Point,
        limit: u32,
    },
    /// A step, although this jump is open.
    MustJump(Move),
}

impl Refusal {
    /// The cause's name, for scripts.
    pub fn cause(&self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::NoSuchHole { .. } => "no-such-hole",
            Self::GameOver => "game-over",
            Self::NoPiece(_) => "no-piece",
            Self::NotYours(..) => "not-yours",
            Self::EndsOnStart(_) => "ends-on-start",
            Self::Occupied(_) => "occupied",
            Self::NoWay { .. } => "no-way",
            Self::LeavesGoal(_) => "leaves-goal",
            Self::ForeignLimit { .. } => "foreign-limit",
            Self::MustJump(_) => "must-jump",
        }
    }
}

/// Whether a move brings its piece nearer the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Forward,
    Sideways,
    Backward,
}

impl Move {
    pub(super) fn resolve(
        position: &Position,
        seat: Point,
        named: &[Hole],
    ) -> Result<Self, Refusal> {
        let (Some(&from), Some(&to)) = (named.first(), named.last()) else {
            return Err(Refusal::Unreadable);
        };
        match position.owner(from) {
            None => return Err(Refusal::NoPiece(from)),
            Some(owner) if owner != seat => return Err(Refusal::NotYours(from, owner)),
            Some(_) if from == to => return Err(Refusal::EndsOnStart(from)),
            Some(_) => {}
        }
        let taken = |&&hole: &&Hole| hole != from && position.occupied().contains(hole);
        if let Some(&hole) = named.iter().find(taken) {
            return Err(Refusal::Occupied(hole));
        }
        let mut path = fill_in(position, named)?;
        if path.len() > MAX_HOLES {
            // Such a detour could not be read back from a record.
            path = fill_in(position, &[from, to])?;
        }
        let chosen = Self { seat, path };
        chosen.check_destination(position)?;
        Ok(chosen)
    }

    fn check_destination(&self, position: &Position) -> Result<(), Refusal> {
        let (seat, from, to) = (self.seat, self.from(), self.to());
        let house = position.variant().house;
        let goal = position.goal(seat);
        if !house.leave_goal && goal.contains(from) && !goal.contains(to) {
            return Err(Refusal::LeavesGoal(from));
        }
        let enters = |&owner: &Point| {
            position.goal(owner).contains(to) && !position.goal(owner).contains(from)
        };
        if let Some((owner, limit)) =
            position.closed_goals(seat).find(enters).zip(house.foreign_limit)
        {
            return Err(Refusal::ForeignLimit { hole: to, owner, limit });
        }
        if house.forced_jumps
            && self.jumps() == 0
            && let Some(ends) = position.reach(seat).forward_jump()
        {
            let path = fill_in(position, &[ends.0, ends.1])?;
            return Err(Refusal::MustJump(Self { seat, path }));
        }
        Ok(())
    }

    pub fn seat(&self) -> Point {
        self.seat
    }

    /// Two holes or more.
    pub fn path(&self) -> &[Hole] {
        &self.path
    }

    pub fn from(&self) -> Hole {
        self.path[0]
    }

    pub fn to(&self) -> Hole {
        self.path[self.path.len() - 1]
    }

    /// Zero for a step.
    pub fn jumps(&self) -> usize {
        if self.from().distance(self.to()) == 1 { 0 } else { self.path.len() - 1 }
    }

    /// How many steps nearer the goal's tip the piece comes.
    pub fn gain(&self) -> i32 {
        self.seat.gain(self.from(), self.to())
    }

    pub fn heading(&self) -> Heading {
        match self.gain() {
            1.. => Heading::Forward,
            0 => Heading::Sideways,
            _ => Heading::Backward,
        }
    }

    /// The holes with `separator` between them.
    pub fn joined(&self, separator: &str) -> String {
        self.path.iter().map(Hole::to_string).collect::<Vec<_>>().join(separator)
    }
}

impl Position {
    /// Checks a move through the named holes as if it were `seat`'s turn, and fills in its path.
    pub fn resolve(&self, seat: Point, named: &[Hole]) -> Result<Move, Refusal> {
        Move::resolve(self, seat, named)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.joined(">"))
    }
}

/// The whole path through the named holes, with missing hops filled in by a shortest way.
fn fill_in(position: &Position, named: &[Hole]) -> Result<Vec<Hole>, Refusal> {
    let piece = named[0];
    if matches!(named, [from, to] if from.distance(*to) == 1) {
        return Ok(named.to_vec());
    }
    let (mut path, course) = (vec![piece], position.course(piece));
    for (&from, &to) in named.iter().zip(&named[1..]) {
        let no_way = || Refusal::NoWay { piece, from, to, obstacle: course.obstacle(from, to) };
        if course.hops(from).any(|landing| landing == to) {
            path.push(to);
        } else {
            path.extend(course.shortest_chain(from, to).ok_or_else(no_way)?);
        }
    }
    Ok(path)
}
