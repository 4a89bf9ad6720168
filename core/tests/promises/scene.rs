//! People, and a game with a clock beside it.

use std::cmp::Reverse;

use kinaschack_core::game::*;
use kinaschack_core::rules::{Move, Race};

/// Long enough that neither id nor name turns up in a stored game by chance.
pub fn person(number: u64) -> Person {
    Person { id: UserId(7_700_000_000_770 + number), name: Name::new(&format!("Person{number}")) }
}

pub fn by(number: u64) -> Actor {
    Actor::Person(person(number))
}

/// The move that gains most, and of those the hindmost piece's, towards a gap in the goal.
pub fn greedy(race: &Race) -> Move {
    let seat = race.turn().unwrap();
    let ends = race.position().reach(seat).ends().collect::<Vec<_>>();
    let position = race.position();
    let free = position.goal(seat).into_iter().filter(|&hole| position.owner(hole) != Some(seat));
    let gap = free.min_by_key(|&hole| seat.steps_left(hole)).unwrap();
    let best = ends.iter().max_by_key(|&&(from, to)| {
        (seat.gain(from, to), seat.steps_left(from), Reverse(to.distance(gap)))
    });
    best.map(|&(from, to)| race.move_between(from, to).unwrap()).unwrap()
}

#[derive(Clone)]
pub struct Scene {
    pub game: Game,
    pub now: Time,
}

impl Scene {
    /// Persons 0, 1, … in turn order, after the computers have been seated. No clock.
    pub fn new(people: u64, computers: u32) -> Self {
        let options = Options { seats: Some(people as u32 + computers), ..Options::default() };
        let opening = Opening { computers, ..Opening::new(Place::TERMINAL, person(0), options) };
        let mut scene = Self { game: Game::open(opening, Time(0)).unwrap().game, now: Time(0) };
        for number in 1..people {
            scene.must(&by(number), Action::Join(None));
        }
        scene
    }

    /// A full table with these options, long enough under way to be rated.
    pub fn with_options(options: Options) -> Self {
        let opening = Opening::new(Place::TERMINAL, person(0), options);
        let mut scene = Self { game: Game::open(opening, Time(0)).unwrap().game, now: Time(0) };
        (1..options.seats.unwrap().into())
            .for_each(|number| _ = scene.must(&by(number), Action::Join(None)));
        (0..11 * scene.game.race().unwrap().seats().len()).for_each(|_| scene.play());
        scene
    }

    /// Long enough to be rated.
    pub fn well_under_way(people: u64, computers: u32) -> Self {
        let mut scene = Self::new(people, computers);
        (0..11 * (people + u64::from(computers))).for_each(|_| scene.play());
        scene
    }

    /// Three people, of whom the one returned has finished.
    pub fn with_a_winner() -> (Self, Person) {
        let mut scene = Self::new(3, 0);
        while !scene.game.has_finisher() {
            scene.play();
        }
        let winner = scene.game.table().person_at(scene.game.people_finished()[0]).cloned();
        (scene, winner.unwrap())
    }

    pub fn act(&mut self, actor: &Actor, action: Action) -> Result<Vec<Notice>, Denial> {
        let change = self.game.act(actor, action, None, self.now)?;
        self.game = change.game;
        Ok(change.notices)
    }

    #[track_caller]
    pub fn must(&mut self, actor: &Actor, action: Action) -> Vec<Notice> {
        self.act(actor, action).unwrap()
    }

    pub fn mover(&self) -> Option<Person> {
        self.game.table().person_at(self.game.turn()?).cloned()
    }

    pub fn play(&mut self) {
        let chosen = greedy(self.game.race().unwrap());
        match self.mover() {
            Some(who) => self.must(&Actor::Person(who), Action::Move(chosen.from(), chosen.to())),
            None => self.must(&Actor::Bot, Action::ComputerMoves(vec![chosen])),
        };
    }

    /// As the service does it. The game learns of it at its next action.
    pub fn go_away(&mut self, user: UserId, days: u32) {
        self.come_back(user);
        let mut pauses = self.game.table().pauses.clone();
        pauses.push((user, Pause::new(days, 2027, self.now)));
        self.game
            .set_pauses(|user| pauses.iter().filter(|it| it.0 == user).map(|it| it.1).collect());
    }

    pub fn come_back(&mut self, back: UserId) {
        let (pauses, now) = (self.game.table().pauses.clone(), self.now);
        self.game.set_pauses(|user| {
            let own = pauses.iter().filter(|it| it.0 == user);
            own.map(|it| if user == back { it.1.cut_short(now) } else { it.1 }).collect()
        });
    }

    pub fn wait_until(&mut self, time: Time) {
        self.now = self.now.max(time);
        self.must(&Actor::Bot, Action::CheckClock);
    }

    /// Those who play or have finished.
    pub fn voters(&self) -> Vec<Person> {
        let seats = [self.game.people_playing(), self.game.people_finished()].concat();
        seats.iter().filter_map(|&seat| self.game.table().at(seat)?.owner().cloned()).collect()
    }

    pub fn performance(&self, who: &Person) -> Option<Performance> {
        self.game.performances().into_iter().find(|it| it.person.as_ref() == Some(who))
    }

    pub fn place(&self, who: &Person) -> Option<u32> {
        Some(self.performance(who)?.placing?.place)
    }
}
