//! Colours that win together, and the double moves that give a weaker player a head start.

use super::{ByPoint, Point};

/// Which colours form sides. By default each is its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides(ByPoint<Point>);

impl Default for Sides {
    fn default() -> Self {
        Self(Point::ALL)
    }
}

impl Sides {
    /// A colour that is in no group is its own side.
    pub fn of(groups: impl IntoIterator<Item = impl AsRef<[Point]>>) -> Self {
        let mut sides = Self::default();
        for group in groups {
            for &seat in group.as_ref() {
                sides.0[seat] = group.as_ref().iter().copied().fold(seat, Point::min);
            }
        }
        sides
    }

    /// Whether any colour has a partner.
    pub fn has_partners(self) -> bool {
        self != Self::default()
    }

    /// A colour is on its own side.
    #[inline]
    pub fn are_together(self, one: Point, other: Point) -> bool {
        self.0[one] == self.0[other]
    }

    /// The colours of the seat's side, itself included.
    #[inline]
    pub fn side_of(self, seat: Point) -> impl Iterator<Item = Point> {
        Point::ALL.into_iter().filter(move |&other| self.are_together(seat, other))
    }

    /// `seats` side by side, in their order.
    pub fn group(self, seats: &[Point]) -> Vec<Vec<Point>> {
        let mut groups: Vec<Vec<Point>> = Vec::new();
        for &seat in seats {
            match groups.iter_mut().find(|group| self.are_together(group[0], seat)) {
                Some(group) => group.push(seat),
                None => groups.push(vec![seat]),
            }
        }
        groups
    }
}

/// How often a colour's turn has two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeadStart {
    Small = 4,
    Medium = 2,
    Large = 1,
}

impl HeadStart {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    /// One turn in this many has two moves.
    pub fn turns(self) -> u8 {
        self as u8
    }

    pub fn with_turns(turns: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.turns() == turns)
    }
}

/// Each colour's head start, and how near its next double move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DoubleMoves {
    /// `HeadStart::turns`, or 0.
    turns: ByPoint<u8>,
    /// The moves since the colour's last double move.
    made: ByPoint<u8>,
}

impl DoubleMoves {
    pub fn new(head_starts: ByPoint<Option<HeadStart>>) -> Self {
        Self { turns: head_starts.map(|it| it.map_or(0, HeadStart::turns)), made: [0; 6] }
    }

    pub fn is_any(self) -> bool {
        self.turns != [0; 6]
    }

    /// Counts a move of the seat's. Returns whether another follows at once.
    #[inline]
    pub fn count(&mut self, seat: Point) -> bool {
        let (turns, made) = (self.turns[seat], &mut self.made[seat]);
        *made = if *made == turns { 0 } else { *made + 1 };
        turns != 0 && *made == turns
    }

    /// The seat's moves since its last double move.
    #[inline]
    pub fn phase(self, seat: Point) -> u8 {
        self.made[seat]
    }

    /// Whether the seat has made the first half of a double move, and no more.
    pub fn is_halfway(self, seat: Point) -> bool {
        self.turns[seat] != 0 && self.made[seat] == self.turns[seat]
    }

    /// The rounds that one of the seat's moves takes, on average.
    pub fn pace(self, seat: Point) -> f32 {
        match f32::from(self.turns[seat]) {
            0.0 => 1.0,
            turns => turns / (turns + 1.0),
        }
    }
}
