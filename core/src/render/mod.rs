//! Pictures of the board.
//!
//! Everything is drawn in one fixed palette. The wood, the marbles, the arcs and the letters are
//! made once, so that a picture is mostly copies of palette indices.

mod animation;
mod arrows;
mod art;
mod bracket;
mod canvas;
mod chart;
mod chips;
mod colours;
mod geometry;
mod icon;
mod lettering;
mod marbles;
mod marks;
mod names;
mod palette;
mod picker;
mod picture;
mod plot;
mod replay;
mod result;
mod review;
mod scene;
mod shape;
mod sheet;
mod sprite;
mod standings;
mod stencil;
mod trails;
mod typesetting;
mod wood;

pub use bracket::{Bracket, BracketRound, BracketSeat};
pub use canvas::{Canvas, RenderError};
pub use chart::{Chart, Curve, RatingChart};
pub use colours::marble_colours;
pub use icon::icon;
pub use names::drawable;
pub use picture::draw;
pub use replay::{replay, short_replay};
pub use scene::{Chip, Focus, Scene};
pub use standings::{StandingsRow, StandingsTable};
