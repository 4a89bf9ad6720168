//! A game by the rules alone: whose turn it is, passes, finishing, giving up and standstill.
//!
//! A seat is one colour. It is sides that finish, give up and take places.

use super::{
    ByPoint, DoubleMoves, Hole, Move, Point, Position, Refusal, Setup, SetupError, Sides, Written,
};

/// Rounds without progress that end a game.
const STANDSTILL_ROUNDS: u32 = 20;
/// How many rounds before that the players are warned.
const WARNING_ROUNDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Only one side is left, or the first has finished and the others do not play on.
    Decided,
    Standstill,
    NobodyCanMove,
    Stopped,
}

/// What followed by itself on a move or a resignation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Aftermath {
    /// The place that the mover's side took by finishing.
    pub finished: Option<u32>,
    /// Whether the mover's own colour has filled its goal.
    pub has_arrived: bool,
    pub passed: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    position: Position,
    seats: Seats,
    /// Index into `seats`.
    turn: usize,
    sides: Sides,
    double_moves: DoubleMoves,
    /// Both have whole sides.
    finishers: Seats,
    pub(super) resigned: Seats,
    /// The smallest remaining distance that the seat's side has had.
    closest: ByPoint<u32>,
    moves_without_progress: u32,
    ending: Option<Ending>,
}

/// A list of points that needs no allocation, so that a `Race` is cheap to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats([Point; 6], usize);

impl Seats {
    const NONE: Self = Self([Point::S; 6], 0);

    pub fn of(seats: &[Point]) -> Self {
        let mut list = Self::NONE;
        seats.iter().for_each(|&seat| list.push(seat));
        list
    }

    fn push(&mut self, seat: Point) {
        self.0[self.1] = seat;
        self.1 += 1;
    }

    pub fn as_slice(&self) -> &[Point] {
        &self.0[..self.1]
    }
}

impl Race {
    pub fn new(setup: &Setup) -> Result<Self, SetupError> {
        let position = Position::new(setup)?;
        let mut race = Self {
            position,
            seats: Seats::of(&setup.seats),
            turn: 0,
            sides: setup.sides,
            double_moves: DoubleMoves::new(setup.head_starts),
            finishers: Seats::NONE,
            resigned: Seats::NONE,
            closest: [0; 6],
            moves_without_progress: 0,
            ending: None,
        };
        race.closest = Point::ALL.map(|seat| race.remaining(seat));
        race.find_turn(0);
        Ok(race)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Everybody who started, in turn order.
    pub fn seats(&self) -> &[Point] {
        self.seats.as_slice()
    }

    /// Those who have neither finished nor given up, in turn order.
    pub fn playing(&self) -> impl Iterator<Item = Point> {
        self.seats().iter().copied().filter(|&seat| self.position.is_playing(seat))
    }

    /// Those still playing, beginning with the one on turn.
    pub fn playing_from_turn(&self) -> Vec<Point> {
        let (before, from_turn) = self.seats().split_at(self.turn);
        let seats = from_turn.iter().chain(before).copied();
        seats.filter(|&seat| self.position.is_playing(seat)).collect()
    }

    pub fn sides(&self) -> Sides {
        self.sides
    }

    /// The colours of the seat's side, in turn order.
    pub fn side_of(&self, seat: Point) -> impl Iterator<Item = Point> {
        self.seats().iter().copied().filter(move |&it| self.sides.are_together(it, seat))
    }

    /// Whether the seat's side has neither finished nor given up.
    pub fn is_on_the_way(&self, seat: Point) -> bool {
        self.sides.side_of(seat).any(|it| self.position.is_playing(it))
    }

    /// The remaining distance of the seat's side.
    pub fn remaining(&self, seat: Point) -> u32 {
        self.sides.side_of(seat).map(|it| self.position.remaining(it)).sum()
    }

    pub fn double_moves(&self) -> DoubleMoves {
        self.double_moves
    }

    /// The colours of the sides that have finished, in that order.
    pub fn finishers(&self) -> &[Point] {
        self.finishers.as_slice()
    }

    /// `None` when the game is over.
    pub fn turn(&self) -> Option<Point> {
        self.ending.is_none().then(|| self.seats()[self.turn])
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Checks a written move for the player on turn, and fills in its path.
    ///
    /// ```
    /// use kinaschack_core::rules::*;
    ///
    /// let (board, house) = (Board::Star, HouseRules::default());
    /// let (edition, pieces) = (Edition::LATEST, Pieces::Ten);
    /// let variant = Variant { edition, board, pieces, house, play_on: true };
    /// let setup = Setup::new(vec![Point::S, Point::N], variant);
    /// let mut race = Race::new(&setup).unwrap();
    /// for text in ["d4>d5", "f14>f13"] {
    ///     race.play(&race.resolve(&Written::parse(text, board)?)?);
    /// }
    /// assert_eq!(race.resolve(&Written::parse("a3>e5", board)?)?.to_string(), "a3>c5>e5");
    /// # Ok::<(), Refusal>(())
    /// ```
    pub fn resolve(&self, written: &Written) -> Result<Move, Refusal> {
        Move::resolve(&self.position, self.turn().ok_or(Refusal::GameOver)?, written.holes())
    }

    /// The move between two holes, by a shortest way.
    pub fn move_between(&self, from: Hole, to: Hole) -> Result<Move, Refusal> {
        Move::resolve(&self.position, self.turn().ok_or(Refusal::GameOver)?, &[from, to])
    }

    /// Every legal move, in the board's reading order.
    pub fn legal_moves(&self) -> Vec<Move> {
        let Some(seat) = self.turn() else { return Vec::new() };
        let reach = self.position.reach(seat);
        let pieces = self.position.pieces(seat).in_reading_order().into_iter();
        pieces
            .flat_map(|from| {
                reach.of(from).in_reading_order().into_iter().map(move |to| (from, to))
            })
            .filter_map(|(from, to)| self.move_between(from, to).ok())
            .collect()
    }

    /// Plays a move that this very position resolved.
    pub fn play(&mut self, chosen: &Move) -> Aftermath {
        self.advance(chosen.seat(), chosen.from(), chosen.to())
    }

    fn advance(&mut self, seat: Point, from: Hole, to: Hole) -> Aftermath {
        let record = self.playing().map(|seat| self.closest[seat]).min();
        self.position.shift(seat, from, to);
        let (remaining, has_arrived) = (self.remaining(seat), self.position.has_finished(seat));
        for partner in self.sides.side_of(seat) {
            self.closest[partner] = self.closest[partner].min(remaining);
        }
        let finished = (has_arrived && !self.is_on_the_way(seat)).then(|| {
            { *self }.side_of(seat).for_each(|it| self.finishers.push(it));
            self.sides.group(self.finishers()).len() as u32
        });
        let progress = finished.is_some() || Some(remaining) < record;
        self.moves_without_progress = if progress { 0 } else { self.moves_without_progress + 1 };
        let moves_again = self.double_moves.count(seat) && self.can_move(seat);
        let passed = self.find_turn(self.turn + usize::from(!moves_again));
        Aftermath { finished, has_arrived, passed }
    }

    fn can_move(&self, seat: Point) -> bool {
        self.position.is_playing(seat) && self.position.reach(seat).movable().next().is_some()
    }

    /// The seat's whole side gives up. `None` if the seat is not playing.
    pub fn resign(&mut self, seat: Point) -> Option<Aftermath> {
        if self.ending.is_some() || !self.position.is_playing(seat) {
            return None;
        }
        for partner in { *self }.side_of(seat) {
            self.position.remove(partner);
            self.resigned.push(partner);
        }
        self.moves_without_progress = 0;
        Some(Aftermath { passed: self.find_turn(self.turn), ..Aftermath::default() })
    }

    /// Skips the turn. No game does, but a plan is laid out as if the others did.
    pub fn pass(&mut self) {
        self.find_turn(self.turn + 1);
    }

    /// Ends the game where it stands.
    pub fn stop(&mut self) {
        self.ending.get_or_insert(Ending::Stopped);
    }

    /// The rounds left before a standstill, once it is time to warn of it.
    pub fn standstill_in(&self) -> Option<u32> {
        self.turn()?;
        let rounds = self.moves_before_standstill().div_ceil(self.playing().count() as u32);
        (rounds <= WARNING_ROUNDS).then_some(rounds)
    }

    /// The whole rounds since the latest progress.
    pub fn idle_rounds(&self) -> u32 {
        self.moves_without_progress.checked_div(self.playing().count() as u32).unwrap_or(0)
    }

    fn moves_before_standstill(&self) -> u32 {
        let limit = STANDSTILL_ROUNDS * self.playing().count() as u32;
        limit.saturating_sub(self.moves_without_progress)
    }

    /// Gives the turn to the first seat from `index` that can move, or ends the game.
    /// Returns those who had to pass.
    fn find_turn(&mut self, index: usize) -> Vec<Point> {
        let won = !self.finishers().is_empty() && !self.position.variant().play_on;
        let first = self.playing().next();
        let is_alone = |first| self.playing().all(|seat| self.sides.are_together(seat, first));
        if won || first.is_none_or(is_alone) {
            self.ending = Some(Ending::Decided);
            return Vec::new();
        }
        if self.moves_before_standstill() == 0 {
            self.ending = Some(Ending::Standstill);
            return Vec::new();
        }
        let mut passed = Vec::new();
        for offset in 0..self.seats().len() {
            self.turn = (index + offset) % self.seats().len();
            let seat = self.seats()[self.turn];
            if self.can_move(seat) {
                return passed;
            }
            passed.extend(self.position.is_playing(seat).then_some(seat));
        }
        self.ending = Some(Ending::NobodyCanMove);
        Vec::new()
    }

    /// The number of move sequences of this length. Moves with the same ends count once.
    pub fn perft(&self, depth: u32) -> u64 {
        let Some(seat) = self.turn() else { return u64::from(depth == 0) };
        let reach = self.position.reach(seat);
        let pieces = self.position.pieces(seat).into_iter();
        match depth {
            0 => 1,
            1 => pieces.map(|from| u64::from(reach.of(from).count_holes())).sum(),
            _ => (reach.ends())
                .map(|(from, to)| {
                    let mut next = *self;
                    next.advance(seat, from, to);
                    next.perft(depth - 1)
                })
                .sum(),
        }
    }
}
