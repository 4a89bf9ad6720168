//! What a record's tags mean.

use super::scan::Tag;
use super::{Fault, Record, RecordError};
use crate::game::{History, Name};
use crate::rules::{
    Board, ByPoint, Edition, HeadStart, Holes, HouseRules, Pieces, Point, Setup, SetupError, Sides,
    Variant, Written,
};

/// The start that the tags describe, with no moves yet.
pub(super) fn interpret(tags: &[Tag]) -> Result<Record, RecordError> {
    let tags = Tags(tags);
    let flag = |name| {
        tags.value(name, "yes, no", |value| match value.to_lowercase().as_str() {
            "yes" => Some(true),
            "no" => Some(false),
            _ => None,
        })
    };
    let seats = tags.value("seats", "S, SW, NW, N, NE, SE", |value| {
        items(value).map(Point::named).collect::<Option<Vec<_>>>()
    })?;
    let seats = seats.unwrap_or_else(|| vec![Point::S, Point::N]);
    let pieces = tags.value("pieces", "10, 15", |value| Pieces::with_count(value.parse().ok()?))?;
    let board = tags.value("board", "121, 127", |value| Board::with_holes(value.parse().ok()?))?;
    let variant = Variant {
        edition: Edition::LATEST,
        board: board.unwrap_or_default(),
        pieces: pieces.unwrap_or(Pieces::usual_for(seats.len())),
        house: HouseRules {
            forced_jumps: flag("forcedjumps")?.unwrap_or(false),
            leave_goal: flag("leavegoal")?.unwrap_or(false),
            long_jumps: flag("longjumps")?.unwrap_or(false),
            foreign_limit: tags.value("foreignlimit", "1, 2", |value| {
                value.parse().ok().filter(|limit| (1..=2).contains(limit))
            })?,
        },
        play_on: flag("playon")?.unwrap_or(true),
    };
    let position = tags.find("position")?;
    let placement = position
        .map(|tag| placement(&tag.value, variant.board).map_err(|fault| tag.fault(fault)))
        .transpose()?;
    let sides = tags.value("sides", "S+N NW+SE", |value| sides(value, &seats))?.unwrap_or_default();
    let head_starts =
        tags.value("doublemoves", "N:1, N:2, N:4", |value| head_starts(value, &seats))?;
    let setup =
        Setup { seats, variant, placement, sides, head_starts: head_starts.unwrap_or_default() };
    let history = History::new(setup).or_else(|error| {
        let culprit = match error {
            SetupError::SeatCount | SetupError::SeatTwice(_) => tags.find("seats")?,
            SetupError::FifteenNeedsRoom => tags.find("pieces")?.or(tags.find("seats")?),
            _ => position,
        };
        let (line, text) = culprit.map_or((1, ""), |tag| (tag.line, &tag.source));
        Err(Fault::Setup(error).at(line, text))
    })?;

    let mut names: ByPoint<Option<Name>> = Default::default();
    for &seat in &history.setup().seats {
        let tag = tags.find(&seat.name().to_lowercase())?;
        names[seat] = tag.and_then(|tag| Name::new(&tag.value));
    }
    Ok(Record { history, names })
}

struct Tags<'a>(&'a [Tag]);

impl<'a> Tags<'a> {
    fn find(&self, name: &str) -> Result<Option<&'a Tag>, RecordError> {
        let all = || self.0.iter().filter(|tag| tag.name == name);
        let Some(first) = all().next() else { return Ok(None) };
        match all().find(|tag| tag.after_moves || !tag.value.eq_ignore_ascii_case(&first.value)) {
            Some(misplaced) => Err(misplaced.fault(Fault::TagMisplaced)),
            None => Ok(Some(first)),
        }
    }

    fn value<T>(
        &self,
        name: &str,
        allowed: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, RecordError> {
        let parsed = |tag: &Tag| parse(&tag.value).ok_or(tag.fault(Fault::TagValue(allowed)));
        self.find(name)?.map(parsed).transpose()
    }
}

impl Tag {
    fn fault(&self, fault: Fault) -> RecordError {
        fault.at(self.line, &self.source)
    }
}

fn items(value: &str) -> impl Iterator<Item = &str> {
    value.split(|c: char| c.is_whitespace() || ",;:".contains(c)).filter(|item| !item.is_empty())
}

/// `S+N NW+SE`: every seat once, in two sides or more.
fn sides(value: &str, seats: &[Point]) -> Option<Sides> {
    let value = value.split('+').map(str::trim).collect::<Vec<_>>().join("+");
    let side = |item: &str| item.split('+').map(Point::named).collect::<Option<Vec<_>>>();
    let sides = items(&value).map(side).collect::<Option<Vec<_>>>()?;
    let named = sides.concat();
    let is_whole = named.len() == seats.len() && seats.iter().all(|seat| named.contains(seat));
    (is_whole && sides.len() >= 2).then(|| Sides::of(sides))
}

/// `N:2 SE:1`
fn head_starts(value: &str, seats: &[Point]) -> Option<ByPoint<Option<HeadStart>>> {
    let (mut head_starts, mut items) = ([None; 6], items(value));
    while let Some(seat) = items.next() {
        let seat = Point::named(seat)
            .filter(|seat| seats.contains(seat) && head_starts[*seat].is_none())?;
        head_starts[seat] = Some(HeadStart::with_turns(items.next()?.parse().ok()?)?);
    }
    Some(head_starts)
}

/// `S:a1,a2 N:i17,h16`
fn placement(value: &str, board: Board) -> Result<ByPoint<Holes>, Fault> {
    let mut pieces = [Holes::NONE; 6];
    let mut seat = None;
    for item in items(value) {
        if let Some(point) = Point::named(item) {
            seat = Some(point);
            continue;
        }
        let hole = Written::parse_hole(item, board).ok();
        let (seat, hole) = seat.zip(hole).ok_or(Fault::TagValue("S:a1,a2,… N:i17,h16,…"))?;
        if pieces[seat].contains(hole) {
            return Err(Fault::Setup(SetupError::HoleTwice(hole)));
        }
        pieces[seat].toggle(hole);
    }
    Ok(pieces)
}
