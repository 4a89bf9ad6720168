//! Where the pieces stand, and where each may go.

use super::jumps::{Course, Jumps};
use super::{ByPoint, HeadStart, Hole, Holes, Pieces, Point, Sides, Variant, has_neighbours};

/// A start that nobody has checked yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// In turn order.
    pub seats: Vec<Point>,
    pub variant: Variant,
    /// Each point's pieces, if they do not start at home.
    pub placement: Option<ByPoint<Holes>>,
    pub sides: Sides,
    pub head_starts: ByPoint<Option<HeadStart>>,
}

impl Setup {
    /// Each colour at home, for itself and on equal terms.
    pub fn new(seats: Vec<Point>, variant: Variant) -> Self {
        Self { seats, variant, placement: None, sides: Sides::default(), head_starts: [None; 6] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    SeatCount,
    SeatTwice(Point),
    FifteenNeedsRoom,
    PieceCount { seat: Point, expected: u32 },
    HoleTwice(Hole),
    AlreadyFinished(Point),
}

/// Where the pieces stand, and so where they can go. It knows nothing of turns.
///
/// ```
/// # use kinaschack_core::game::record;
/// use kinaschack_core::rules::Point;
///
/// let start = record::read(br#"[Seats "S N"] [Pieces "10"]"#).unwrap().history;
/// let position = start.race().position();
/// assert_eq!(position.in_goal(Point::S), 0);
/// assert_eq!(position.reach(Point::S).ends().count(), 14);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    variant: Variant,
    pieces: ByPoint<Holes>,
    occupied: Holes,
}

impl Position {
    pub(super) fn new(setup: &Setup) -> Result<Self, SetupError> {
        let Setup { seats, variant, placement, .. } = setup;
        if !(2..=6).contains(&seats.len()) {
            return Err(SetupError::SeatCount);
        }
        if let Some(index) = (1..seats.len()).find(|&i| seats[..i].contains(&seats[i])) {
            return Err(SetupError::SeatTwice(seats[index]));
        }
        if variant.pieces == Pieces::Fifteen && has_neighbours(seats) {
            return Err(SetupError::FifteenNeedsRoom);
        }
        let homes = Point::ALL.map(|point| {
            if seats.contains(&point) { point.home(variant.pieces) } else { Holes::NONE }
        });
        let mut position =
            Self { variant: *variant, pieces: placement.unwrap_or(homes), occupied: Holes::NONE };
        for seat in Point::ALL {
            let (pieces, expected) = (position.pieces(seat), homes[seat].count_holes());
            if pieces.count_holes() != expected {
                return Err(SetupError::PieceCount { seat, expected });
            }
            if let Some(hole) = (pieces & position.occupied).into_iter().next() {
                return Err(SetupError::HoleTwice(hole));
            }
            if position.has_finished(seat) {
                return Err(SetupError::AlreadyFinished(seat));
            }
            position.occupied = position.occupied | pieces;
        }
        Ok(position)
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn pieces(&self, seat: Point) -> Holes {
        self.pieces[seat]
    }

    pub fn occupied(&self) -> Holes {
        self.occupied
    }

    pub fn owner(&self, hole: Hole) -> Option<Point> {
        Point::ALL.into_iter().find(|&seat| self.pieces(seat).contains(hole))
    }

    pub fn goal(&self, seat: Point) -> Holes {
        seat.goal(self.variant.pieces)
    }

    pub fn in_goal(&self, seat: Point) -> u32 {
        (self.pieces(seat) & self.goal(seat)).count_holes()
    }

    /// The seat's pieces that are not in its goal.
    pub fn outside(&self, seat: Point) -> Holes {
        self.pieces(seat) - self.goal(seat)
    }

    /// The most steps that one move of the seat's can gain now.
    pub fn longest_gain(&self, seat: Point) -> i32 {
        self.reach(seat).ends().map(|(from, to)| seat.gain(from, to)).fold(0, i32::max)
    }

    pub fn has_finished(&self, seat: Point) -> bool {
        (self.pieces(seat) ^ self.goal(seat)).is_empty()
    }

    pub fn is_playing(&self, seat: Point) -> bool {
        !self.pieces(seat).is_empty() && !self.has_finished(seat)
    }

    /// The steps from each piece to the goal's tip, less the same sum for a full goal.
    pub fn remaining(&self, seat: Point) -> u32 {
        let steps: u32 = self.pieces(seat).into_iter().map(|hole| seat.steps_left(hole)).sum();
        steps.saturating_sub(self.variant.pieces.full_goal_steps())
    }

    /// Moves a piece without asking the rules. The same call again takes the move back.
    #[inline(always)]
    pub fn shift(&mut self, seat: Point, from: Hole, to: Hole) {
        for hole in [from, to] {
            self.pieces[seat].toggle(hole);
            self.occupied.toggle(hole);
        }
    }

    /// The position after a `shift`.
    #[must_use]
    pub fn after(mut self, seat: Point, from: Hole, to: Hole) -> Self {
        self.shift(seat, from, to);
        self
    }

    /// Takes a seat's pieces off the board.
    pub fn remove(&mut self, seat: Point) {
        self.occupied = self.occupied - self.pieces(seat);
        self.pieces[seat] = Holes::NONE;
    }

    fn empty(&self) -> Holes {
        self.variant.board.holes() - self.occupied
    }

    pub(super) fn course(&self, lifted: Hole) -> Course {
        let occupied = self.occupied - Holes::NONE.with(lifted);
        Course { occupied, empty: self.empty().with(lifted), house: self.variant.house }
    }

    /// The other players whose goals admit no more strangers.
    pub(super) fn closed_goals(&self, seat: Point) -> impl Iterator<Item = Point> {
        self.variant.house.foreign_limit.into_iter().flat_map(move |limit| {
            Point::ALL.into_iter().filter(move |&owner| {
                let strangers = (self.occupied - self.pieces(owner)) & self.goal(owner);
                owner != seat && self.is_playing(owner) && strangers.count_holes() >= limit
            })
        })
    }

    /// The legal moves of `seat`, were it on turn.
    #[inline(always)]
    pub fn reach(&self, seat: Point) -> Reach<'_> {
        let empty = self.empty();
        let house = self.variant.house;
        let mut reach = Reach {
            position: self,
            seat,
            jumps: Jumps::new(self.occupied, empty, house),
            steps: empty,
            trap: if house.leave_goal { Holes::NONE } else { self.goal(seat) },
            closed: self.closed_goals(seat).fold(Holes::NONE, |all, owner| all | self.goal(owner)),
        };
        if house.forced_jumps && reach.forward_jump().is_some() {
            reach.steps = Holes::NONE;
        }
        reach
    }
}

/// One seat's legal moves, as a set of destinations for each piece.
pub struct Reach<'a> {
    position: &'a Position,
    seat: Point,
    jumps: Jumps,
    /// The holes that a step may end in.
    steps: Holes,
    /// The holes that a piece may not leave as a whole.
    trap: Holes,
    /// The goals that no piece may enter.
    closed: Holes,
}

impl Reach<'_> {
    /// Where the piece on `from` may go.
    #[inline(always)]
    pub fn of(&self, from: Hole) -> Holes {
        self.allowed(from, self.jumps.landings(from) | (from.neighbours() & self.steps))
    }

    /// The same holes as `of`, one by one. This is the search's inner loop.
    #[inline(always)]
    pub fn each_of(&self, from: Hole, mut visit: impl FnMut(Hole)) {
        for (lattice, mut word) in (0..4).zip(self.of(from).0) {
            while word != 0 {
                visit(Hole::from_index(64 * lattice + word.trailing_zeros() as u8));
                word &= word - 1;
            }
        }
    }

    /// The pieces that can move.
    pub fn movable(&self) -> impl Iterator<Item = Hole> {
        self.position.pieces(self.seat).into_iter().filter(|&from| !self.of(from).is_empty())
    }

    /// Every legal move, by its two ends.
    pub fn ends(&self) -> impl Iterator<Item = (Hole, Hole)> {
        let pieces = self.position.pieces(self.seat).into_iter();
        pieces.flat_map(|from| self.of(from).into_iter().map(move |to| (from, to)))
    }

    /// A legal jump move that ends nearer the goal's tip than it began.
    pub(super) fn forward_jump(&self) -> Option<(Hole, Hole)> {
        self.position.pieces(self.seat).into_iter().find_map(|from| {
            let mut landings = self.allowed(from, self.jumps.landings(from)).into_iter();
            let nearer = |&to: &Hole| self.seat.gain(from, to) > 0;
            landings.find(nearer).map(|to| (from, to))
        })
    }

    #[inline(always)]
    fn allowed(&self, from: Hole, ends: Holes) -> Holes {
        if self.trap.contains(from) {
            ends & self.trap
        } else if self.closed.contains(from) {
            self.allowed_from_closed(from, ends)
        } else {
            ends - self.closed
        }
    }

    /// A piece in a closed goal may move within it, but not into another.
    #[cold]
    fn allowed_from_closed(&self, from: Hole, ends: Holes) -> Holes {
        let goals = self.position.closed_goals(self.seat).map(|seat| self.position.goal(seat));
        goals.filter(|goal| !goal.contains(from)).fold(ends, |ends, goal| ends - goal)
    }
}
