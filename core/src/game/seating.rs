//! Who gets which colours, who is on whose side, and whether the options fit the table.

use super::{Denial, Game, Occupant, Options, Order, Phase, Player, UserId};
use crate::rules::{
    Pieces, Point, Setup, Sides, Variant, has_neighbours, seat_all, seat_sides, usual_side,
};

/// The table as it would be if the game began now.
pub struct Seating {
    /// Each participant's, with their own first.
    pub colours: Vec<Vec<Point>>,
    pub sides: Sides,
    pub pieces: Pieces,
}

/// Each participant's own colour, and then those of the empty seats at a table of `size`.
fn points(options: Options, players: &[Player], size: usize) -> Vec<Point> {
    let mut choices: Vec<_> = players.iter().map(|player| player.point).collect();
    choices.resize(choices.len().max(size), None);
    match options.colours_each() {
        1 => seat_all(&choices),
        each => seat_sides(&choices, each),
    }
}

fn has_whole_teams(options: Options, points: &[Point]) -> bool {
    let is_whole =
        |&point| usual_side(point, options.side_size()).iter().all(|it| points.contains(it));
    !options.has_teams() || points.iter().all(is_whole)
}

impl Game {
    /// The colours that go with a participant's own, which comes first.
    fn colours_with(&self, own: Point) -> Vec<Point> {
        match (self.table.options.colours_each(), self.race()) {
            (1, _) => vec![own],
            (_, Some(race)) => {
                [own].into_iter().chain(race.side_of(own).filter(|&it| it != own)).collect()
            }
            (each, None) => usual_side(own, each),
        }
    }

    /// The colours that nobody has chosen.
    pub fn free_colours(&self) -> Vec<Point> {
        let colours = self.race().map_or(&Point::ALL[..], |race| race.seats());
        let is_free = |&colour: &Point| {
            self.colours_with(colour).iter().all(|&it| self.table.at(it).is_none())
        };
        colours.iter().copied().filter(is_free).collect()
    }

    /// The most who can take part.
    pub fn most_seats(&self) -> usize {
        let options = self.table.options;
        options.seats.or(options.table_sizes().last().copied()).unwrap_or(6) as usize
    }

    /// Replaces those who are seated, if there is room for them and the options fit.
    pub(super) fn seat(&mut self, players: Vec<Player>) -> Result<(), Denial> {
        if players.len() > self.table.options.seats.unwrap_or(6) as usize {
            return Err(Denial::TableFull);
        }
        if !self.table.imported {
            Self::check_fit(self.table.options, &players)?;
        }
        self.table.players = players;
        Ok(())
    }

    fn check_fit(options: Options, players: &[Player]) -> Result<(), Denial> {
        let wanted = options.seats.map_or(players.len(), |seats| seats as usize);
        let wants_room = options.pieces == Some(Pieces::Fifteen);
        if options.side_size() == 1 {
            let is_tight = has_neighbours(&points(options, players, wanted.max(2)));
            return if wants_room && is_tight { Err(Denial::NoRoomForFifteen) } else { Ok(()) };
        }
        let size =
            options.table_for(wanted).filter(|&size| options.seats.is_none_or(|it| it == size));
        let chosen: Vec<Point> = players.iter().filter_map(|player| player.point).collect();
        let has_two_owners = |&point: &Point| {
            usual_side(point, options.colours_each())[1..].iter().any(|it| chosen.contains(it))
        };
        match size {
            _ if options.has_teams() && options.colours_each() > 1 => Err(Denial::TeamsWithColours),
            _ if wants_room => Err(Denial::NoFifteenWithSides),
            None => Err(Denial::WrongTableSize(options)),
            _ if chosen.iter().any(has_two_owners) => Err(Denial::ColoursClash),
            Some(size)
                if options.seats.is_some()
                    && !has_whole_teams(options, &points(options, players, size as usize)) =>
            {
                Err(Denial::ColoursClash)
            }
            _ => Ok(()),
        }
    }

    /// Whether those who are seated can play by the options.
    pub(super) fn check_ready(&self) -> Result<(), Denial> {
        let (options, players) = (self.table.options, &self.table.players);
        let least = if self.table.imported { self.most_seats() } else { 2 };
        if options.has_teams() && !self.table.imported {
            if !options.table_sizes().contains(&(players.len() as u32)) {
                return Err(Denial::WrongTableSize(options));
            }
            if !has_whole_teams(options, &points(options, players, 0)) {
                return Err(Denial::ColoursClash);
            }
        }
        if players.len() < least { Err(Denial::TooFewPlayers) } else { Ok(()) }
    }

    pub fn seating(&self) -> Seating {
        let (options, players) = (self.table.options, &self.table.players);
        if let Some(history) = self.history() {
            let mut free = self.free_colours();
            let colours = players.iter().filter_map(|player| {
                let colours = self.colours_with(player.point.or(free.first().copied())?);
                free.retain(|it| !colours.contains(it));
                Some(colours)
            });
            let Setup { sides, variant, .. } = *history.setup();
            return Seating { colours: colours.collect(), sides, pieces: variant.pieces };
        }
        let all = self.points_with_empty_seats();
        let is_tight = has_neighbours(&all) || options.side_size() > 1;
        let usual = if is_tight { Pieces::Ten } else { Pieces::usual_for(all.len()) };
        Seating {
            colours: all.iter().take(players.len()).map(|&own| self.colours_with(own)).collect(),
            sides: Sides::of(all.iter().map(|&point| usual_side(point, options.side_size()))),
            pieces: options.pieces.unwrap_or(usual),
        }
    }

    /// Empty seats no longer count once the game begins.
    fn points_with_empty_seats(&self) -> Vec<Point> {
        let (options, players) = (self.table.options, &self.table.players);
        let least = options.table_for(players.len()).filter(|_| options.side_size() > 1);
        let size = options.seats.or(least).filter(|_| self.phase == Phase::Lobby);
        points(options, players, size.unwrap_or(0) as usize)
    }

    /// The rules of the game, or those that it would have if it began now.
    pub fn variant(&self) -> Variant {
        let settled = self.history().map(|history| history.setup().variant);
        settled.unwrap_or_else(|| self.table.options.variant(self.seating().pieces))
    }

    /// Whether two or three players got ten pieces only because they sit next to each other.
    pub fn is_crowded(&self) -> bool {
        let unasked = self.table.options.pieces.is_none();
        let seats = self.race().map_or(&[][..], |race| race.seats());
        unasked && seats.len() <= 3 && has_neighbours(seats)
    }

    /// Moves the person to the next team: to an empty seat, or else in exchange for a computer or
    /// the latest to join. Everybody else stays in their team.
    pub(super) fn switch_team(&mut self, user: UserId) -> Result<(), Denial> {
        self.check_lobby()?;
        let mut players = self.table.players.clone();
        let own = players.iter().position(|it| it.user() == Some(user)).ok_or(Denial::NotSeated)?;
        if !self.table.options.has_teams() || self.table.imported {
            return Err(Denial::NoTeams);
        }
        let (mut points, sides) = (self.points_with_empty_seats(), self.seating().sides);
        let clockwise = (1..6).map(|turn| points[own].clockwise(turn));
        let next = clockwise
            .filter(|it| points.contains(it))
            .find(|&it| !sides.are_together(it, points[own]));
        let rivals = (0..points.len())
            .filter(|&it| next.is_some_and(|next| sides.are_together(points[it], next)));
        let is_not_a_person =
            |&index: &usize| players.get(index).map(|it| it.occupant == Occupant::Computer);
        let other = rivals.max_by_key(|index| is_not_a_person(index).map_or(2, u8::from));
        points.swap(own, other.ok_or(Denial::NoTeams)?);
        players.iter_mut().zip(points).for_each(|(player, point)| player.point = Some(point));
        self.seat(players)
    }

    /// Gives everybody their colours for good, and returns the start that they make.
    pub(super) fn settle_seats(&mut self) -> Setup {
        let Seating { colours, sides, pieces } = self.seating();
        let mut head_starts = [None; 6];
        for (player, colours) in self.table.players.iter_mut().zip(&colours) {
            (player.point, player.more_colours) = (Some(colours[0]), colours[1..].to_vec());
            colours.iter().for_each(|&colour| head_starts[colour] = player.head_start);
        }
        let seats = self.turn_order(&colours.concat());
        Setup { sides, head_starts, ..Setup::new(seats, self.table.options.variant(pieces)) }
    }

    fn turn_order(&self, points: &[Point]) -> Vec<Point> {
        let person =
            self.table.opener.and_then(|user| self.table.party(user).nth(self.table.opening_guest));
        let opener = person.or_else(|| self.table.computers().nth(self.table.computer_opener?));
        let opener = opener.and_then(|player| player.point);
        let first = opener.or_else(|| self.table.host()?.point).unwrap_or(Point::S);
        let mut seats: Vec<Point> =
            (0..6).map(|turn| first.clockwise(turn)).filter(|seat| points.contains(seat)).collect();
        let rng = &mut fastrand::Rng::with_seed(self.table.seed);
        match self.table.options.order.unwrap_or(Order::Clockwise) {
            Order::Clockwise => {}
            Order::Anticlockwise => seats[1..].reverse(),
            // Sides must take turns, so only the first to move is drawn.
            Order::Drawn if self.table.options.side_size() > 1 => {
                seats.rotate_left(if opener.is_some() { 0 } else { rng.usize(..points.len()) });
            }
            Order::Drawn => rng.shuffle(&mut seats[usize::from(opener.is_some())..]),
        }
        seats
    }
}
