//! Threads and tournaments where places fail: the whole bot but for serenity, over a real database,
//! with time handed in.

mod clocks;
mod club;
mod limits;
mod server;
mod threads;
mod tournaments;
mod walk;
