//! The small words that many messages share.

use kinaschack_core::game::{Difficulty, Options, Order, Rung, Time};
use kinaschack_core::rules::{Board, HeadStart, Hole, Holes, Move, Point, Variant};

use super::{Language, say};

pub fn emoji(seat: Point) -> &'static str {
    ["🔴", "🟡", "⚫", "🔵", "⚪", "🟢"][seat]
}

/// The holes' names, in the board's order.
pub fn holes(holes: Holes, separator: &str) -> String {
    holes.in_reading_order().iter().map(Hole::to_string).collect::<Vec<_>>().join(separator)
}

impl Language {
    pub fn colour(self, seat: Point) -> String {
        say!(self, "colour", seat = seat.name())
    }

    /// `a3 → c5 → e5 (2 hopp)`
    pub fn path(self, played: &Move) -> String {
        say!(self, "path", path = played.joined(" → "), jumps = played.jumps())
    }

    /// `a, b och c`
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            say!(self, "list", first = items.join(", "), last = last)
        }
    }

    /// `10 minuter`, in the largest unit that fits.
    pub fn duration(self, seconds: i64) -> String {
        match seconds {
            Time::DAY.. => say!(self, "days", count = seconds / Time::DAY),
            Time::HOUR.. => say!(self, "hours", count = seconds / Time::HOUR),
            _ => say!(self, "minutes", count = seconds / Time::MINUTE),
        }
    }

    /// `3 veckor`, in the largest unit of which there are about two.
    pub fn rough_duration(self, seconds: i64) -> String {
        let units = [
            ("months", 30 * Time::DAY),
            ("weeks", 7 * Time::DAY),
            ("days", Time::DAY),
            ("hours", Time::HOUR),
        ];
        let unit = units.into_iter().find(|(_, length)| seconds >= 2 * length);
        let (id, length) = unit.unwrap_or(("minutes", Time::MINUTE));
        say!(self, id, count = (seconds + length / 2) / length)
    }

    pub fn level(self, level: Difficulty) -> String {
        say!(self, "level", level = level.name())
    }

    /// `5 av 18`
    pub fn rung(self, rung: Rung) -> String {
        say!(self, "rung", rung = rung.number(), top = Rung::TOP.number())
    }

    /// `litet försprång för Anna`
    pub fn head_start(self, who: &str, size: HeadStart) -> String {
        say!(self, "term-head-start", who = who, turns = size.turns())
    }

    /// The turn order and the clock, where they differ from the default.
    pub fn turn_terms(self, options: Options) -> Vec<String> {
        let order = match options.order {
            Some(Order::Anticlockwise) => Some(say!(self, "term-anticlockwise")),
            Some(Order::Drawn) => Some(say!(self, "term-drawn")),
            Some(Order::Clockwise) | None => None,
        };
        let clock = options
            .seconds_per_move()
            .map(|seconds| say!(self, "term-clock", time = self.duration(seconds)));
        order.into_iter().chain(clock).collect()
    }

    /// The number of pieces, and whatever differs from the default rules.
    pub fn variant(self, variant: Variant) -> Vec<String> {
        let house = variant.house;
        let terms = [
            Some(say!(self, "term-pieces", count = variant.pieces.count())),
            (variant.board != Board::Star)
                .then(|| say!(self, "term-holes", count = variant.board.count())),
            house.long_jumps.then(|| say!(self, "term-long-jumps")),
            house.forced_jumps.then(|| say!(self, "term-forced-jumps")),
            house.leave_goal.then(|| say!(self, "term-leave-goal")),
            house.foreign_limit.map(|limit| say!(self, "term-foreign-limit", limit = limit)),
            (!variant.play_on).then(|| say!(self, "term-first-wins")),
        ];
        terms.into_iter().flatten().collect()
    }
}
