//! What is legal: holes, positions, moves, notation and the finishing order.
//! No I/O and no dependencies.

mod completion;
mod hole;
mod holes;
mod jumps;
mod long_jumps;
mod look_alikes;
mod moves;
mod notation;
mod pasted;
mod point;
mod position;
mod race;
mod seating;
mod sides;
mod standings;
mod variant;

pub use completion::Completion;
pub use hole::Hole;
pub use holes::Holes;
pub use jumps::Obstacle;
pub use look_alikes::fold_look_alikes;
pub use moves::{Heading, MAX_HOLES, Move, Refusal};
pub use notation::Written;
pub use point::{ByPoint, Point};
pub use position::{Position, Setup, SetupError};
pub use race::{Aftermath, Ending, Race, Seats};
pub use seating::{has_neighbours, seat_all, seat_sides, usual_side};
pub use sides::{DoubleMoves, HeadStart, Sides};
pub use standings::{Standing, Status};
pub use variant::{Board, Edition, HouseRules, Pieces, Variant};
