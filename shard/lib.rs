//! The few calls that reach serenity's parsers for all of Discord's events.
//!
//! A crate that is built for speed compiles its own copy of every generic and async function that it
//! reaches, which for these is half of the bot's build time and size. A crate that is built for size
//! uses the copy in serenity. So they stand here, and nothing else does.

use std::sync::Arc;

use serde_json::Value;
use serenity::all::{GatewayIntents, Interaction, Message, Shard, ShardInfo, ShardRunner};
use serenity::futures::future::BoxFuture;
use tokio::sync::Mutex;

#[inline(never)]
pub fn connect(
    address: Arc<Mutex<String>>,
    token: &str,
    info: ShardInfo,
    intents: GatewayIntents,
) -> BoxFuture<'_, serenity::Result<Shard>> {
    Box::pin(Shard::new(address, token, info, intents, None))
}

#[inline(never)]
pub fn run(runner: &mut ShardRunner) -> BoxFuture<'_, serenity::Result<()>> {
    Box::pin(runner.run())
}

#[inline(never)]
pub fn parse_interaction(event: Value) -> Option<Interaction> {
    serde_json::from_value(event).ok()
}

/// A message with every field that serenity's parser asks for.
#[inline(never)]
pub fn blank_message() -> Option<Value> {
    serde_json::to_value(Message::default()).ok()
}
