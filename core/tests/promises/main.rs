//! The promises to the table, checked on seeded random games and on examples. No database.

#[path = "../samples/dawdling.rs"]
mod dawdling;
mod going_on;
mod long_games;
mod partners;
mod pauses;
mod plans;
mod ratings;
mod results;
mod scene;
mod steps;
mod strategy;
mod walk;
