//! The promises to the table, checked on seeded random games and on examples. No database.

mod going_on;
mod long_games;
mod partners;
mod pauses;
mod plans;
mod results;
mod scene;
mod steps;
mod strategy;
mod walk;
