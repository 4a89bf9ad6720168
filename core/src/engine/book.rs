//! The book of openings for a duel, which `cargo run --release --example book` writes.
//!
//! A line has one seat's first moves, as Red would make them. Its mirror image is as good.

use std::sync::LazyLock;

use fastrand::Rng;

use super::evaluator::Candidate;
use crate::rules::{Board, Hole, Holes, Point, Race, Variant, Written};

pub type Line = Vec<(Hole, Hole)>;

static BOOKS: LazyLock<[Vec<Line>; 4]> = LazyLock::new(|| {
    [
        include_str!("../../assets/openings/duel-10.txt"),
        include_str!("../../assets/openings/duel-15.txt"),
        include_str!("../../assets/openings/duel-10-long.txt"),
        include_str!("../../assets/openings/duel-15-long.txt"),
    ]
    .map(|text| text.lines().filter_map(read).flat_map(|line| [mirrored(&line), line]).collect())
});

fn read(text: &str) -> Option<Line> {
    let hole = |name| Written::parse_hole(name, Board::Star).ok();
    let ends = |word| str::split_once(word, '>').and_then(|(from, to)| hole(from).zip(hole(to)));
    text.split_whitespace().map(ends).collect()
}

pub fn mirror(hole: Hole) -> Hole {
    let (x, y) = hole.coordinates();
    Hole::at(y - x, y).unwrap_or(hole)
}

pub fn mirrored(line: &Line) -> Line {
    line.iter().map(|&(from, to)| (mirror(from), mirror(to))).collect()
}

/// The hole that is to Red what `hole` is to `seat`.
pub fn for_red(hole: Hole, seat: Point) -> Hole {
    let (x, y) = hole.seen_from(seat);
    Hole::at(x, y).unwrap_or(hole)
}

pub fn lines(variant: Variant) -> &'static [Line] {
    &BOOKS[2 * usize::from(variant.house.long_jumps) + variant.pieces as usize]
}

/// The next move of any line that the first `made` moves of the player on turn have followed.
pub fn draw(
    race: &Race,
    made: usize,
    candidates: &[Candidate],
    rng: &mut Rng,
) -> Option<Candidate> {
    let (seat, variant) =
        (race.turn().filter(|_| race.seats().len() == 2)?, race.position().variant());
    let own: Holes = race.position().pieces(seat).into_iter().map(|it| for_red(it, seat)).collect();
    let next = |line: &Line| {
        let (next, home) = (*line.get(made)?, Point::S.home(variant.pieces));
        let moved = |pieces, &(from, to): &_| pieces ^ Holes::NONE.with(from).with(to);
        let is_next = |it: &&Candidate| (for_red(it.from, seat), for_red(it.to, seat)) == next;
        (line[..made].iter().fold(home, moved) == own).then(|| candidates.iter().find(is_next))?
    };
    rng.choice(lines(variant).iter().filter_map(next).collect::<Vec<_>>()).copied()
}
