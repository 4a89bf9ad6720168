//! Why a move or a record was refused, and what to do about it.

use kinaschack_core::game::record::{Fault, MAX_BYTES, MAX_MOVES, RecordError};
use kinaschack_core::rules::{Hole, Holes, Obstacle, Race, Refusal, SetupError};

use super::{Language, holes, markdown, say};

impl Language {
    /// One of the legal moves of the player on turn, to show how a move is written.
    pub fn example_move(race: &Race) -> String {
        let moves = race.legal_moves().into_iter();
        let telling = moves.max_by_key(|played| (played.gain() > 0, played.jumps() == 1));
        telling.map_or_else(|| "a3>c5>e5".to_owned(), |played| played.to_string())
    }

    pub fn refusal(self, refusal: &Refusal, race: &Race) -> String {
        let name = Hole::to_string;
        match refusal {
            Refusal::Unreadable => {
                say!(self, "refusal-unreadable", example = Self::example_move(race))
            }
            Refusal::NoSuchHole { name, row } => self.no_such_hole(name, *row, race),
            Refusal::GameOver => say!(self, "refusal-game-over"),
            Refusal::NoPiece(hole) => {
                self.with_movable(say!(self, "refusal-no-piece", hole = name(hole)), race)
            }
            Refusal::NotYours(hole, owner) => self.with_movable(
                say!(self, "refusal-not-yours", hole = name(hole), colour = self.colour(*owner)),
                race,
            ),
            Refusal::EndsOnStart(hole) => {
                self.with_reach(say!(self, "refusal-ends-on-start", hole = name(hole)), *hole, race)
            }
            Refusal::Occupied(hole) => say!(self, "refusal-occupied", hole = name(hole)),
            Refusal::NoWay { piece, from, to, obstacle } => {
                let from = name(from);
                let to = name(to);
                let cause = match obstacle {
                    Some(Obstacle::NothingToJump(over)) => {
                        say!(self, "refusal-nothing-to-jump", over = name(over), from = from)
                    }
                    Some(Obstacle::StepInChain) => {
                        say!(self, "refusal-step-in-chain", from = from, to = to)
                    }
                    Some(Obstacle::InTheWay(hole)) => {
                        say!(self, "refusal-in-the-way", hole = name(hole), from = from, to = to)
                    }
                    Some(Obstacle::LongJumpsOff(over)) => {
                        say!(
                            self,
                            "refusal-long-jumps-off",
                            over = name(over),
                            from = from,
                            to = to
                        )
                    }
                    None => say!(self, "refusal-no-way", from = from, to = to),
                };
                self.with_reach(cause, *piece, race)
            }
            Refusal::LeavesGoal(hole) => {
                self.with_reach(say!(self, "refusal-leaves-goal", hole = name(hole)), *hole, race)
            }
            Refusal::ForeignLimit { hole, owner, limit } => {
                let colour = self.colour(*owner);
                say!(
                    self,
                    "refusal-foreign-limit",
                    hole = name(hole),
                    colour = colour,
                    limit = *limit
                )
            }
            Refusal::MustJump(jump) => say!(self, "refusal-must-jump", example = jump.to_string()),
        }
    }

    fn no_such_hole(self, name: &str, row: u32, race: &Race) -> String {
        let board = race.position().variant().board.holes().into_iter();
        let in_row = board.filter(|hole| hole.row() == row).collect::<Holes>().in_reading_order();
        let end = |hole: Option<&Hole>| hole.map(Hole::to_string).unwrap_or_default();
        let first = end(in_row.first());
        let last = end(in_row.last());
        say!(
            self,
            "refusal-no-such-hole",
            hole = name,
            row = row,
            count = in_row.len(),
            first = first,
            last = last
        )
    }

    fn with_movable(self, cause: String, race: &Race) -> String {
        let movable = race.turn().map(|seat| race.position().reach(seat).movable().collect());
        let advice = say!(self, "advice-movable", holes = holes(movable.unwrap_or_default(), ", "));
        format!("{cause} {advice}")
    }

    fn with_reach(self, cause: String, piece: Hole, race: &Race) -> String {
        let reach =
            race.turn().map(|seat| race.position().reach(seat).of(piece)).unwrap_or_default();
        let from = piece.to_string();
        let count = reach.count_holes();
        format!(
            "{cause} {}",
            say!(self, "advice-reach", from = from, count = count, holes = holes(reach, ", "))
        )
    }

    /// `line 4: d4>d7: …`, in Markdown.
    pub fn record_error(self, error: &RecordError) -> String {
        let cause = match &error.fault {
            Fault::TooLarge => say!(self, "record-too-large", mebibytes = MAX_BYTES >> 20),
            Fault::TooManyMoves => say!(self, "record-too-many-moves", moves = MAX_MOVES),
            Fault::UnclosedComment => say!(self, "record-unclosed-comment"),
            Fault::UnclosedSideLine => say!(self, "record-unclosed-side-line"),
            Fault::SeveralGames => say!(self, "record-several-games"),
            Fault::Empty => say!(self, "record-empty"),
            Fault::UnreadableTag => say!(self, "record-unreadable-tag"),
            Fault::StrayText => say!(self, "record-stray-text"),
            Fault::TagValue(allowed) => say!(self, "record-tag-value", allowed = *allowed),
            Fault::TagMisplaced => say!(self, "record-tag-misplaced"),
            Fault::Setup(error) => self.setup_error(*error),
            Fault::NotPlaying(seat) => say!(self, "record-not-playing", seat = seat.name()),
            Fault::Move(refusal, race) => self.refusal(refusal, race),
        };
        if error.text.is_empty() {
            return cause;
        }
        say!(
            self,
            "record-line",
            line = error.line,
            text = markdown::escape(&error.text),
            cause = cause
        )
    }

    fn setup_error(self, error: SetupError) -> String {
        match error {
            SetupError::SeatCount => say!(self, "record-seat-count"),
            SetupError::SeatTwice(seat) => say!(self, "record-twice", what = seat.name()),
            SetupError::HoleTwice(hole) => say!(self, "record-twice", what = hole.to_string()),
            SetupError::FifteenNeedsRoom => say!(self, "denied-fifteen"),
            SetupError::PieceCount { seat, expected } => {
                say!(self, "record-piece-count", seat = seat.name(), count = expected)
            }
            SetupError::AlreadyFinished(seat) => say!(self, "record-finished", seat = seat.name()),
        }
    }
}
