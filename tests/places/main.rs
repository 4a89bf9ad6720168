//! The whole bot but for serenity, over a real database, with time handed in and places that fail.

mod clocks;
mod club;
mod languages;
mod limits;
mod pauses;
mod phone;
mod plans;
mod resuming;
mod server;
mod threads;
mod tournaments;
mod walk;
mod zones;
