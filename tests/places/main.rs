//! The whole bot but for serenity, over a real database, with time handed in and places that fail.

mod clocks;
mod club;
mod damage;
mod dates;
mod evening;
mod family;
mod languages;
mod limits;
mod memory;
mod moderation;
mod organising;
mod pauses;
mod phone;
mod plans;
mod puzzles;
mod resuming;
mod server;
mod threads;
mod tournaments;
mod walk;
mod watching;
mod zones;
