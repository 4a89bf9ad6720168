//! The memory of the release binary while it is connected and has nothing to do. Needs Linux.

#[path = "../tests/stand_in/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
mod stand_in;

use serde_json::json;
use stand_in::{Bot, Discord};

#[tokio::main]
async fn main() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    println!("idle after start: {:.1} MB (target: under 30)", bot.megabytes());
    let [anna, bjorn] = [1, 2].map(|id| discord.user(id, "Anna", 10));
    anna.run_with("kinaschack ny", json!({"antal-spelare": 2})).await;
    bjorn.run("kinaschack gå-med").await;
    for _ in 0..100 {
        anna.run("bräde").await;
    }
    println!("idle after 100 pictures: {:.1} MB (target: under 30)", bot.megabytes());
}
