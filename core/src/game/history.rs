//! What can happen in a game and how it is written down, and where what has been played has led.

use std::fmt;

use crate::rules::{Aftermath, ByPoint, Move, Point, Race, Refusal, Setup, SetupError, Written};

/// A set-up and all that has been played from it.
///
/// ```
/// use kinaschack_core::game::record;
/// use kinaschack_core::rules::Point;
///
/// let history = record::read(br#"[Seats "S N"] [Pieces "10"] d4>d5 f14>f13"#).unwrap().history;
/// assert_eq!(history.race().turn(), Some(Point::S));
/// assert_eq!(history.until(1).race().turn(), Some(Point::N));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    setup: Setup,
    start: Race,
    entries: Vec<Entry>,
    race: Race,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NumberedMove {
    /// Among its player's own moves, from 1. This is how moves are counted wherever players see it.
    pub number: usize,
    /// How many entries come before it.
    pub entry: usize,
    pub played: Move,
}

impl Entry {
    /// `None` if a seat gives up that is not playing.
    pub fn apply_to(&self, race: &mut Race) -> Option<Aftermath> {
        match self {
            Self::Move(played) => Some(race.play(played)),
            Self::Resign(seat) => race.resign(*seat),
            Self::Stop => {
                race.stop();
                Some(Aftermath::default())
            }
        }
    }
}

impl History {
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let start = Race::new(&setup)?;
        Ok(Self { setup, start, entries: Vec::new(), race: start })
    }

    /// Adds an entry that was made for the present position.
    pub fn push(&mut self, entry: Entry) -> Option<Aftermath> {
        let aftermath = entry.apply_to(&mut self.race)?;
        self.entries.push(entry);
        Some(aftermath)
    }

    /// The history as it was after `length` entries.
    #[must_use]
    pub fn until(&self, length: usize) -> Self {
        let race = self.replay().nth(length).map_or(self.race, |(before, _)| before);
        let entries = self.entries.iter().take(length).cloned().collect();
        Self { setup: self.setup.clone(), start: self.start, entries, race }
    }

    /// Each entry, with the race as it stood before it.
    pub fn replay(&self) -> impl Iterator<Item = (Race, &Entry)> {
        self.entries.iter().scan(self.start, |race, entry| {
            let before = *race;
            entry.apply_to(race);
            Some((before, entry))
        })
    }

    /// Each move, with the race as it stood before it.
    pub fn replay_moves(&self) -> impl Iterator<Item = (Race, &Move)> {
        self.replay().filter_map(|(before, entry)| Some((before, entry.as_move()?)))
    }

    /// Each move by the shortest way between its ends, so that jumping in circles earns nothing.
    pub fn shortest_moves(&self) -> impl Iterator<Item = Move> {
        self.replay_moves()
            .filter_map(|(race, played)| race.move_between(played.from(), played.to()).ok())
    }

    /// The race at the start, and each time that the turn has gone all the way round.
    pub fn rounds(&self) -> Vec<Race> {
        let index = |seat| self.setup.seats.iter().position(|&known| known == seat);
        let ends = self.replay_moves().filter_map(|(mut race, played)| {
            race.play(played);
            let goes_on =
                race.turn() == Some(played.seat()) && race.double_moves().is_halfway(played.seat());
            let is_round = race.turn().is_none_or(|next| index(next) <= index(played.seat()));
            (is_round && !goes_on).then_some(race)
        });
        std::iter::once(self.start).chain(ends).collect()
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &Move> {
        self.entries.iter().filter_map(Entry::as_move)
    }

    pub fn numbered_moves(&self) -> Vec<NumberedMove> {
        let mut made: ByPoint<usize> = [0; 6];
        let numbered = |(entry, it): (usize, &Entry)| {
            let played = it.as_move()?.clone();
            made[played.seat()] += 1;
            Some(NumberedMove { number: made[played.seat()], entry, played })
        };
        self.entries.iter().enumerate().filter_map(numbered).collect()
    }

    /// The game's length in moves: the most that any player has made.
    pub fn length(&self) -> usize {
        let mut made: ByPoint<usize> = [0; 6];
        self.moves().for_each(|played| made[played.seat()] += 1);
        made.into_iter().max().unwrap_or(0)
    }

    pub fn last_move_of(&self, seat: Point) -> Option<&Move> {
        self.moves().rfind(|played| played.seat() == seat)
    }

    /// What the player on turn has not yet answered, oldest first. Always includes the latest move
    /// whose piece is still on the board.
    pub fn recent_moves(&self) -> Vec<&Move> {
        let mut recent: Vec<&Move> = Vec::new();
        for played in self.moves().rev() {
            let answered = self.race.turn().is_none_or(|turn| turn == played.seat());
            let later = recent.iter().filter(|later| later.seat() == played.seat()).count();
            let is_double = self.setup.head_starts[played.seat()].is_some()
                && recent.last().is_some_and(|next| next.seat() == played.seat());
            let again = later > usize::from(is_double);
            if again || (answered && !recent.is_empty()) {
                break;
            }
            recent.push(played);
            if answered {
                break;
            }
        }
        recent.retain(|played| !self.race.position().pieces(played.seat()).is_empty());
        recent.reverse();
        recent
    }
}

/// What the rules know of, and a record holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Move(Move),
    Resign(Point),
    Stop,
}

/// One line of a game's append-only log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Start,
    Played(Entry),
    /// The seat's latest move, and all after it, are taken back.
    TakeBack(Point),
    /// A late player is removed, which by the rules is giving up.
    Drop(Point),
    /// A participant gives up, and hands their colours to a partner. Both are named by their own colour.
    Leave {
        seat: Point,
        heir: Point,
    },
    /// The same for one who is removed for being late.
    DropTo {
        seat: Point,
        heir: Point,
    },
    /// A computer takes the seat's person's place.
    Replace(Point),
    /// The person takes it back.
    Reclaim(Point),
    CallOff,
    /// The game has lost its thread, and moves to another place.
    Relocate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Logged {
    pub event: Event,
    pub aftermath: Aftermath,
}

impl Entry {
    pub fn as_move(&self) -> Option<&Move> {
        match self {
            Self::Move(played) => Some(played),
            _ => None,
        }
    }

    /// Reads the entry that comes next in `race`.
    pub(super) fn read(text: &str, race: &Race) -> Result<Self, Refusal> {
        let entry = match text.split_once(':') {
            Some((word, seat)) if word.eq_ignore_ascii_case("resign") => {
                Self::Resign(Point::named(seat).ok_or(Refusal::Unreadable)?)
            }
            _ if text.eq_ignore_ascii_case("stop") => Self::Stop,
            _ => Self::Move(race.resolve(&Written::parse(text, race.position().variant().board)?)?),
        };
        race.turn().map(|_| entry).ok_or(Refusal::GameOver)
    }
}

impl Event {
    pub(super) fn read(text: &str, race: &Race) -> Option<Self> {
        let both = |seats: &str| {
            seats.split_once(':').and_then(|(a, b)| Point::named(a).zip(Point::named(b)))
        };
        match text.split_once(':').unwrap_or((text, "")) {
            ("leave", seats) => both(seats).map(|(seat, heir)| Self::Leave { seat, heir }),
            ("drop-to", seats) => both(seats).map(|(seat, heir)| Self::DropTo { seat, heir }),
            ("start", "") => Some(Self::Start),
            ("take-back", seat) => Point::named(seat).map(Self::TakeBack),
            ("drop", seat) => Point::named(seat).map(Self::Drop),
            ("replace", seat) => Point::named(seat).map(Self::Replace),
            ("reclaim", seat) => Point::named(seat).map(Self::Reclaim),
            ("call-off", "") => Some(Self::CallOff),
            ("relocate", "") => Some(Self::Relocate),
            _ => Entry::read(text, race).ok().map(Self::Played),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(played) => played.fmt(f),
            Self::Resign(seat) => write!(f, "resign:{seat}"),
            Self::Stop => f.write_str("stop"),
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => f.write_str("start"),
            Self::Played(entry) => entry.fmt(f),
            Self::TakeBack(seat) => write!(f, "take-back:{seat}"),
            Self::Drop(seat) => write!(f, "drop:{seat}"),
            Self::Leave { seat, heir } => write!(f, "leave:{seat}:{heir}"),
            Self::DropTo { seat, heir } => write!(f, "drop-to:{seat}:{heir}"),
            Self::Replace(seat) => write!(f, "replace:{seat}"),
            Self::Reclaim(seat) => write!(f, "reclaim:{seat}"),
            Self::CallOff => f.write_str("call-off"),
            Self::Relocate => f.write_str("relocate"),
        }
    }
}
