//! The picker: first a piece, then where it goes, both by the numbers in its picture. It is the
//! same in games, plans, puzzles and lessons.

use super::button::Button;
use super::button_id::{ButtonId, Style};
use super::phone;
use super::reply::Message;
use super::scene::with_exercise;
use super::switch::Switch;
use super::words::{WordReader, Words};
use crate::text::{Language, say};
use kinaschack_core::render::{Focus, Scene};
use kinaschack_core::rules::{Heading, Hole, Holes, Move, Point, Position};
use std::cmp::Reverse;

/// Discord's limit. The choices leave one for finding one's way.
const ROWS: usize = 5;
/// Two jumps straight ahead.
const LONG_WAY: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Pieces,
    /// The destinations of one piece, and the page.
    Destinations(Hole, u8),
}

/// What a button of the picker asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickerChoice {
    Show(Step),
    Go(Hole, Hole),
}

pub struct Picker<'a> {
    pub language: Language,
    pub position: &'a Position,
    pub seat: Point,
    /// Before anything is numbered.
    pub scene: Scene,
    pub names_holes: bool,
    pub shows_jumps: bool,
    /// They are offered as far as there is room, in this order.
    pub switches: Vec<Switch>,
}

pub struct Page {
    pub question: String,
    /// The pieces that have a long way forward, in words.
    pub jumps: Option<String>,
    pub scene: Scene,
    pub rows: Vec<Vec<Button>>,
}

impl Picker<'_> {
    /// `ways` go below the choices, before the switches.
    pub fn page(
        mut self,
        step: Step,
        ways: Vec<Button>,
        id: impl Fn(PickerChoice) -> ButtonId,
    ) -> Page {
        let language = self.language;
        let movable = self.position.reach(self.seat).movable().collect::<Holes>();
        let mut jumps = None;
        let mut first_ways = Vec::new();
        let (question, choices, most_ways) = match step {
            Step::Destinations(piece, page) if movable.contains(piece) => {
                let all = self.destinations(piece, &id);
                let size = (ROWS - 1) * self.in_a_row();
                let pages = all.len().div_ceil(size) as u8;
                let page = page % pages;
                let way = |step, label| {
                    Button::labelled(id(PickerChoice::Show(step)), say!(language, label))
                        .styled(Style::Plain)
                };
                first_ways.push(way(Step::Pieces, "button-back"));
                if pages > 1 {
                    first_ways.push(way(
                        Step::Destinations(piece, (page + 1) % pages),
                        "button-next-page",
                    ));
                }
                self.switches.retain(|it| !matches!(it, Switch::Jumps(_)));
                let choices = all.into_iter().skip(usize::from(page) * size).take(size).collect();
                (say!(language, "picker-where", page = page + 1, pages = pages), choices, 1)
            }
            _ => {
                let long_ways = self.long_ways(movable);
                self.scene.focus = Focus::Pieces { movable, long_ways: long_ways.clone() };
                jumps = self.in_words(&long_ways);
                (say!(language, "picker-which"), self.pieces(&long_ways, &id), ROWS)
            }
        };
        let switch = |&switch| Button::for_switch(id(PickerChoice::Show(step)), switch, language);
        let ways = first_ways.into_iter().chain(ways).chain(self.switches.iter().map(switch));
        let rows = self.rows(&choices, ways, most_ways);
        Page { question, jumps, scene: self.scene, rows }
    }

    /// The longest forward first, and the middle before the edge.
    fn moves_of(&self, piece: Hole) -> Vec<Move> {
        let position = self.position;
        let seat = self.seat;
        let ends = position.reach(seat).of(piece).into_iter();
        let mut moves: Vec<Move> =
            ends.filter_map(|to| position.resolve(seat, &[piece, to]).ok()).collect();
        moves.sort_by_key(|played| {
            let (x, y) = played.to().seen_from(seat);
            (Reverse(played.gain()), (2 * x - y).abs(), Reverse(y), x)
        });
        moves
    }

    fn destinations(&mut self, piece: Hole, id: impl Fn(PickerChoice) -> ButtonId) -> Vec<Button> {
        let moves = self.moves_of(piece);
        let button = |(played, number): (&Move, usize)| {
            let style = match played.heading() {
                Heading::Forward => Style::Go,
                Heading::Sideways => Style::Primary,
                Heading::Backward => Style::Plain,
            };
            self.choice(id(PickerChoice::Go(piece, played.to())), number, played.to()).styled(style)
        };
        let buttons = moves.iter().zip(1..).map(button).collect();
        self.scene.focus = Focus::Destinations(moves);
        buttons
    }

    /// Each piece's longest way forward, if it is long and jumps are shown. The longest first.
    fn long_ways(&self, movable: Holes) -> Vec<Move> {
        if !self.shows_jumps {
            return Vec::new();
        }
        let longest =
            movable.into_iter().filter_map(|piece| self.moves_of(piece).into_iter().next());
        let mut long_ways: Vec<Move> = longest.filter(|it| it.gain() >= LONG_WAY).collect();
        long_ways.sort_by_key(|it| Reverse(it.gain()));
        long_ways
    }

    fn in_words(&self, long_ways: &[Move]) -> Option<String> {
        let pieces = self.scene.marks_in_order();
        let told = |way: &Move| {
            let number = 1 + pieces.iter().position(|&it| it == way.from())?;
            Some(format!("**{number}**\u{a0}(+{})", way.gain()))
        };
        let told: Vec<String> = long_ways.iter().filter_map(told).collect();
        if told.is_empty() {
            None
        } else {
            Some(say!(self.language, "picker-jumps", pieces = told.join(", ")))
        }
    }

    fn pieces(&self, long_ways: &[Move], id: impl Fn(PickerChoice) -> ButtonId) -> Vec<Button> {
        let button = |(piece, number)| {
            let style = if long_ways.iter().any(|it| it.from() == piece) {
                Style::Go
            } else {
                Style::Primary
            };
            self.choice(id(PickerChoice::Show(Step::Destinations(piece, 0))), number, piece)
                .styled(style)
        };
        self.scene.marks_in_order().into_iter().zip(1..).map(button).collect()
    }

    fn choice(&self, id: ButtonId, number: usize, hole: Hole) -> Button {
        let label =
            if self.names_holes { format!("{number} · {hole}") } else { number.to_string() };
        Button { hole: Some(hole), ..Button::labelled(id, label) }
    }

    fn in_a_row(&self) -> usize {
        if self.names_holes { 3 } else { 4 }
    }

    /// A way that finds no room in `most_ways` rows, or beside the last choices, is left out.
    fn rows(
        &self,
        choices: &[Button],
        ways: impl Iterator<Item = Button>,
        most_ways: usize,
    ) -> Vec<Vec<Button>> {
        // Only more than twelve named pieces need rows that wrap.
        let size = if choices.len() > (ROWS - 1) * self.in_a_row() { 5 } else { self.in_a_row() };
        let mut rows: Vec<Vec<Button>> = choices.chunks(size).map(<[_]>::to_vec).collect();
        let first = rows.len();
        let is_full = size == 5 || rows.len() == ROWS - 1;
        let most = ROWS.min(first + if is_full { 1 } else { most_ways });
        for way in ways {
            let with_room = |at: &usize| rows.get(*at).is_none_or(|row| phone::has_room(row, &way));
            let beside_choices = if is_full { first.checked_sub(1) } else { None };
            match (first..most).chain(beside_choices).find(with_room) {
                Some(at) if at == rows.len() => rows.push(vec![way]),
                Some(at) => rows[at].push(way),
                None => {}
            }
        }
        rows
    }
}

impl Page {
    pub fn into_exercise(self, language: Language, above: Vec<Vec<String>>) -> Message {
        let texts = self.texts(above);
        Message { buttons: self.rows, ..with_exercise(language, String::new(), self.scene) }
            .fitted(texts)
    }

    /// The whole text, and then without the long ways, for each way to word what goes above the question.
    pub fn texts(&self, above: impl IntoIterator<Item = Vec<String>>) -> Vec<String> {
        let above = Vec::from_iter(above);
        let text = |lines: &Vec<String>, jumps: Option<&String>| {
            lines
                .iter()
                .chain(jumps)
                .chain([&self.question])
                .cloned()
                .collect::<Vec<_>>()
                .join("\n")
        };
        let shortest = above.last().map(|lines| text(lines, None));
        above.iter().map(|lines| text(lines, self.jumps.as_ref())).chain(shortest).collect()
    }
}

/// It comes last in an id, since the first step has no words.
impl Words for Step {
    fn write(&self, words: &mut Vec<String>) {
        if let Self::Destinations(piece, page) = *self {
            (piece, page).write(words);
        }
    }

    fn read(words: &mut WordReader<'_>) -> Option<Self> {
        match words.peek() {
            None => Some(Self::Pieces),
            Some(_) => Some(Self::Destinations(Hole::read(words)?, u8::read(words)?)),
        }
    }

    #[cfg(test)]
    fn examples() -> Vec<Self> {
        let pages =
            Words::examples().into_iter().map(|(piece, page)| Self::Destinations(piece, page));
        pages.chain([Self::Pieces]).collect()
    }
}

impl Words for PickerChoice {
    fn write(&self, words: &mut Vec<String>) {
        match *self {
            Self::Show(step) => {
                words.push("move".into());
                step.write(words);
            }
            Self::Go(from, to) => {
                words.push("go".into());
                (from, to).write(words);
            }
        }
    }

    fn read(words: &mut WordReader<'_>) -> Option<Self> {
        match words.next()? {
            "move" => Some(Self::Show(Step::read(words)?)),
            "go" => Some(Self::Go(Hole::read(words)?, Hole::read(words)?)),
            _ => None,
        }
    }

    #[cfg(test)]
    fn examples() -> Vec<Self> {
        let moves = Words::examples().into_iter().map(|(from, to)| Self::Go(from, to));
        moves.chain(Step::examples().into_iter().map(Self::Show)).collect()
    }
}
