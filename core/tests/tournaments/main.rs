//! Tournaments, played through with made-up results.

mod cup;
mod entry;
mod latecomers;
mod leaving;
mod matches;
mod pairing;
mod points;
mod stored;
mod swiss;

use kinaschack_core::game::{Actor, GameId, Name, Person, Time, UserId, WallTime};
use kinaschack_core::tournament::*;

const ORGANISER: usize = 999;
const USUAL_SERIES: Format = Format::Series { rounds: None };

fn rounds(rounds: u32) -> Format {
    Format::Series { rounds: Some(rounds) }
}

/// A series that is just long enough for all to meet.
fn all_meet(players: usize, seats: u32) -> Format {
    rounds(if seats == 2 {
        (players as u32 - 1) | 1
    } else {
        (players as u32 - 1).div_ceil(seats - 1)
    })
}

fn terms(format: Format, table_size: u32) -> Terms {
    let name = Name::new("Julcupen").unwrap();
    Terms {
        name,
        format,
        table_size,
        seconds_per_move: Time::DAY,
        rules: <_>::default(),
        starts_at: None,
        best_of: None,
        keeps_to_channel: false,
    }
}

/// Every field size with every table size.
fn fields() -> impl Iterator<Item = (usize, u32)> {
    (2..=MAX_ENTRANTS).flat_map(|players| [2, 3, 4, 6].map(|seats| (players, seats)))
}

/// An entrant's id is their index.
fn person(id: usize) -> Person {
    Person { id: UserId(id as u64), name: Name::new(&format!("Spelare {id}.")) }
}

fn by(id: usize) -> Actor {
    Actor::Person(person(id))
}

fn placed(place: u32) -> SeatResult {
    SeatResult { place, gave_up: false, was_dropped: false, has_moved: true, steps_left: 0 }
}

/// The lower the index, the better the place.
fn favourites_win(table: &[usize]) -> Vec<SeatResult> {
    table.iter().map(|one| placed(table.iter().filter(|&it| it <= one).count() as u32)).collect()
}

/// A tournament, and all that it has told.
struct Club {
    cup: Tournament,
    told: Vec<Notice>,
    games: i64,
}

impl Club {
    fn entered(format: Format, players: usize, table_size: u32) -> Self {
        Self::entered_for(terms(format, table_size), players)
    }

    fn entered_for(terms: Terms, players: usize) -> Self {
        let opened = Tournament::open(terms, person(ORGANISER), players as u64, Time(0));
        let mut club = Self { cup: opened.tournament, told: opened.notices, games: 0 };
        (0..players).for_each(|id| _ = club.act(&by(id), Action::Enter));
        club
    }

    /// The lower the index, the higher the rating.
    fn started(format: Format, players: usize, table_size: u32) -> Self {
        Self::started_for(terms(format, table_size), players)
    }

    fn started_for(terms: Terms, players: usize) -> Self {
        let set_start = terms.starts_at;
        let mut club = Self::entered_for(terms, players);
        let ratings = (0..players).map(|id| (person(id).id, 2000 - id as i64)).collect();
        match set_start {
            Some(time) => club.act(&Actor::Bot, Action::CheckStart(time, ratings)),
            None => club.act(&by(ORGANISER), Action::Start(ratings)),
        };
        club
    }

    fn act(&mut self, actor: &Actor, action: Action) -> Vec<Notice> {
        let change = self.cup.act(actor, action, Time(0)).unwrap();
        self.cup = change.tournament;
        self.told.extend(&change.notices);
        change.notices
    }

    fn denial(&self, actor: &Actor, action: Action) -> Option<Denial> {
        self.cup.act(actor, action, Time(0)).err()
    }

    fn round(&self) -> &Round {
        self.cup.rounds().last().unwrap()
    }

    fn seat(&mut self, table: usize) -> GameId {
        self.games += 1;
        self.act(&Actor::Bot, Action::Seated { table, game: GameId(self.games) });
        GameId(self.games)
    }

    fn play_round(&mut self, mut result: impl FnMut(&[usize]) -> Vec<SeatResult>) {
        let tables = self.cup.tables_to_start();
        assert!(!tables.is_empty());
        for new in tables {
            let players: Vec<usize> = new.players.iter().map(|it| it.id.0 as usize).collect();
            let game = self.seat(new.table);
            self.act(&Actor::Bot, Action::Result { game, seats: result(&players) });
        }
    }

    fn played_out(mut self) -> Self {
        while self.cup.is_live() {
            self.play_round(favourites_win);
        }
        self
    }

    /// Each entrant with their place, the leader first.
    fn order(&self) -> Vec<(usize, u32)> {
        self.cup.standings().iter().map(|row| (row.entrant, row.place.unwrap_or(0))).collect()
    }

    fn half_points(&self, entrant: usize) -> u32 {
        self.cup.standings().iter().find(|row| row.entrant == entrant).unwrap().half_points
    }
}

/// Those at a table or with a bye, sorted.
fn taking_part(round: &Round) -> Vec<usize> {
    let seated = round.tables.iter().flat_map(|table| &table.entrants);
    let mut all: Vec<usize> = seated.chain(&round.byes).copied().collect();
    all.sort();
    all
}
