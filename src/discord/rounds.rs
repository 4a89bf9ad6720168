//! Posts what the chat has to say by itself.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use super::Bot;
use super::gateway::Link;
use crate::game::Time;

const BETWEEN_ROUNDS: Duration = Duration::from_millis(500);
/// Each holds a picture while it waits to post it. The rest are taken in a later round.
const CHANNELS_AT_ONCE: usize = 64;

pub async fn make(bot: &Arc<Bot>, link: &Link) -> Infallible {
    let room = Arc::new(Semaphore::new(CHANNELS_AT_ONCE));
    loop {
        tokio::time::sleep(BETWEEN_ROUNDS).await;
        if !link.is_up().await {
            continue;
        }
        for visit in bot.chat.round_now().await {
            let Ok(place_in_room) = Arc::clone(&room).try_acquire_owned() else { break };
            let bot = Arc::clone(bot);
            tokio::spawn(async move {
                let _held = (place_in_room, bot.in_flight.read().await);
                while let Some(message) = bot.chat.notice(&visit, Time::now()).await
                    && bot.post(&visit, &message).await
                {}
            });
        }
    }
}
