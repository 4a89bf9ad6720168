//! A post's nonce is never one from before a restart, since Discord would drop the post.

use std::sync::Arc;
use std::time::Duration;

use kinaschack::internals::app::App;
use kinaschack_core::game::{ChannelId, GuildId, Place, Scope, Shards};
use sqlx::query;
use tempfile::TempDir;

use crate::flaky::{Asker, Fault, Flaky};
use crate::{START, command, connect, open, request};

/// Starts the bot and opens a lobby whose answer is refused, so that its row is left for a post.
async fn start_with_lobby(folder: &TempDir, flaky: &Flaky, channel: u64) -> App<Flaky> {
    let place = Place { channel: ChannelId(channel), guild: Some(GuildId(1)) };
    let outbox = App::new(open(folder, Scope::Discord(Shards::all(1))).await, flaky.clone());
    flaky.world().faults.push_back(Fault::Refuse);
    let asker = Asker(flaky.clone(), place, channel.to_string());
    let request = request(channel, place, channel, command("kinaschack ny", []));
    outbox.answer(request, Arc::new(asker)).await.unwrap();
    outbox
}

#[tokio::test]
async fn every_run_is_heard_while_a_row_with_a_high_id_waits() {
    let (folder, flaky) = (TempDir::new().unwrap(), Flaky::default());
    start_with_lobby(&folder, &flaky, 1).await;
    let hold = query("UPDATE outbox SET state = 'held', id = 1 << 60");
    assert_eq!(hold.execute(&mut connect(&folder).await).await.unwrap().rows_affected(), 1);
    for channel in 2..=4 {
        start_with_lobby(&folder, &flaky, channel)
            .await
            .ticker
            .catch_up(START, Duration::ZERO)
            .await;
    }
    let heard: Vec<u64> = flaky.world().messages.iter().map(|it| it.0.channel.0).collect();
    assert_eq!(heard, [2, 3, 4]);
}
