//! A game's events in words.

use crate::chat::kit::GameView;
use crate::chat::kit::wording::{label, unbroken_ends};
use crate::text::{Language, say};
use kinaschack_core::game::{Entry, Event, Logged, Version};
use kinaschack_core::rules::{Move, Point, Race};

const MOST_MOVES_TOLD: usize = 10;
/// With one line for each colour, this many fit in a message.
const MOST_MOVES_LISTED: usize = 80;

/// How much is told of the moves that do nothing else than move.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detail {
    Paths,
    Ends,
    /// They are left to the picture.
    Nothing,
}

impl Detail {
    pub const ALL: [Self; 3] = [Self::Paths, Self::Ends, Self::Nothing];
}

fn plain_move(line: &Logged) -> Option<&Move> {
    let Event::Played(Entry::Move(played)) = &line.event else { return None };
    if line.aftermath.has_arrived { None } else { Some(played) }
}

impl GameView<'_> {
    fn players_on_side(self, seat: Point) -> usize {
        let side = self.game.race().into_iter().flat_map(|race| race.side_of(seat));
        side.filter(|&colour| {
            self.game.table().holder(colour).is_none_or(|it| it.point == Some(colour))
        })
        .count()
    }

    /// A line for each event. Many moves get a line for each colour, and those of computers just their number.
    pub(super) fn story(self, log: &[Logged]) -> Vec<String> {
        self.story_in(Detail::Paths, log)
    }

    pub(super) fn story_in(self, detail: Detail, log: &[Logged]) -> Vec<String> {
        let moves: Vec<&Move> = log.iter().filter_map(plain_move).collect();
        if moves.is_empty() || detail == Detail::Paths && moves.len() <= MOST_MOVES_TOLD {
            return log.iter().flat_map(|line| self.lines(line)).collect();
        }
        let (before, after) =
            log.split_at(log.iter().take_while(|line| plain_move(line).is_none()).count());
        let events = |log: &'_ [Logged]| {
            log.iter()
                .filter(|line| plain_move(line).is_none())
                .flat_map(|line| self.lines(line))
                .collect()
        };
        let summary = if detail == Detail::Nothing { Vec::new() } else { self.summary(&moves) };
        [events(before), summary, events(after)].concat()
    }

    fn summary(self, moves: &[&Move]) -> Vec<String> {
        let of = |seat| moves.iter().filter(move |it| it.seat() == seat);
        let by_people =
            moves.iter().filter(|it| self.game.table().person_at(it.seat()).is_some()).count();
        if moves.len() > if by_people > 1 { MOST_MOVES_LISTED } else { MOST_MOVES_TOLD } {
            let most = Point::ALL.map(|seat| of(seat).count()).into_iter().max().unwrap_or(0);
            return vec![say!(self.language, "many-moves", moves = most)];
        }
        let mut seats: Vec<Point> = Vec::new();
        moves
            .iter()
            .for_each(|it| seats.extend(Some(it.seat()).filter(|seat| !seats.contains(seat))));
        let line = |seat| {
            let ends: Vec<String> = of(seat).map(|it| unbroken_ends(it.from(), it.to())).collect();
            say!(self.language, "moved", who = self.seat(seat), path = ends.join(", "))
        };
        seats.into_iter().map(line).collect()
    }

    pub(super) fn lines(self, line @ Logged { event, aftermath }: &Logged) -> Vec<String> {
        let language = self.language;
        let mut lines = match event {
            Event::Start => self.opening(),
            Event::Played(Entry::Move(played)) => {
                let name = self.game.holder_at(played.seat(), line).and_then(|it| self.called(it));
                let who = label(language, played.seat(), name.as_deref());
                let is_undone = self.game.undone_moves().iter().any(|it| std::ptr::eq(it.0, line));
                let id = if is_undone { "moved-and-undone" } else { "moved" };
                vec![say!(language, id, who = who, path = language.path(played))]
            }
            Event::Played(Entry::Resign(seat)) => {
                vec![say!(
                    language,
                    "resigned",
                    who = self.side(*seat),
                    players = self.players_on_side(*seat)
                )]
            }
            Event::TakeBack(seat) => {
                let mut undone = self.game.undone_moves();
                undone.retain(|it| std::ptr::eq(it.1, line));
                let first = undone.first().and_then(|it| plain_move(it.0));
                let ends = first.map(|it| unbroken_ends(it.from(), it.to())).unwrap_or_default();
                let later = undone.len().saturating_sub(1);
                vec![say!(
                    language,
                    "taken-back",
                    who = self.seat(*seat),
                    ends = ends,
                    later = later
                )]
            }
            Event::Replace(seat) => vec![say!(language, "replaced", who = self.owner(*seat))],
            Event::Reclaim(seat) => vec![say!(language, "reclaimed", who = self.owner(*seat))],
            Event::Drop(seat) => vec![say!(
                language,
                "dropped",
                who = self.side(*seat),
                players = self.players_on_side(*seat)
            )],
            Event::Leave { seat, heir } => {
                vec![say!(language, "handed-to", who = self.owner(*seat), heir = self.owner(*heir))]
            }
            Event::DropTo { seat, heir } => vec![say!(
                language,
                "dropped-to",
                who = self.owner(*seat),
                heir = self.owner(*heir)
            )],
            Event::Played(Entry::Stop) | Event::CallOff | Event::Relocate => Vec::new(),
        };
        if let Event::Played(Entry::Move(played)) = event
            && aftermath.has_arrived
        {
            lines.push(match aftermath.finished {
                Some(place) => {
                    let who = self.side(played.seat());
                    let ordinal = say!(language, "place", place = place);
                    say!(
                        language,
                        "finished",
                        players = self.players_on_side(played.seat()),
                        who = who,
                        place = place,
                        ordinal = ordinal
                    )
                }
                None => say!(language, "colour-arrived", colour = language.colour(played.seat())),
            });
        }
        lines.extend(
            aftermath.passed.iter().map(|&seat| say!(language, "passed", who = self.seat(seat))),
        );
        lines
    }

    pub(super) fn opening(self) -> Vec<String> {
        let (language, Some(race)) = (self.language, self.game.race()) else { return Vec::new() };
        // An imported game has entries from before its start.
        let earlier =
            self.game.since(Version(0)).iter().take_while(|it| it.event != Event::Start).count();
        let start = self.game.history().map(|history| history.until(earlier));
        let order: Vec<String> =
            start.iter().flat_map(|it| it.race().playing()).map(|seat| self.seat(seat)).collect();
        let mut lines = vec![say!(language, "started", players = order.join(" → ")), self.terms()];
        lines.extend(self.teams());
        if self.game.is_crowded() {
            lines.push(say!(language, "started-crowded"));
        }
        let how = || say!(language, "started-how", example = Language::example_move(race));
        if self.game.computer_on_turn().is_none() {
            lines.push(how());
        }
        lines
    }

    pub(super) fn standstill_warning(self, race: &Race) -> Option<String> {
        let rounds = race.standstill_in()?;
        let mut standings = race.side_standings();
        standings.retain(|row| race.is_on_the_way(row.seat));
        let place = standings.first()?.place;
        let leaders =
            standings.iter().filter(|row| row.place == place).map(|row| self.side(row.seat));
        let leaders = self.language.list(leaders);
        Some(say!(
            self.language,
            "standstill-warning",
            rounds = rounds,
            leaders = leaders,
            place = place
        ))
    }
}
