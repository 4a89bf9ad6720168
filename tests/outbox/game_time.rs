//! Game time runs only while players can move.

use std::sync::Arc;
use std::time::Duration;

use kinaschack::internals::app::App;
use kinaschack::internals::chat::Value;
use kinaschack_core::game::{ChannelId, GuildId, Place, Scope, Shards, Time, WallTime};
use serenity::futures::future::join_all;
use tempfile::TempDir;

use crate::flaky::{Asker, Flaky};
use crate::{START, command, open, request};

/// A game with an hour a move on each of two shards.
struct Shardful(App<Flaky>, TempDir);

fn place(shard: u64) -> Place {
    Place { channel: ChannelId(10 + shard), guild: Some(GuildId((2 + shard) << 22)) }
}

impl Shardful {
    async fn open(folder: TempDir) -> Self {
        let chat = open(&folder, Scope::Discord(Shards::all(2))).await;
        Self(App::new(chat, Flaky::default()), folder)
    }

    async fn start() -> Self {
        let bot = Self::open(TempDir::new().unwrap()).await;
        for place in [0, 1].map(place) {
            let options =
                [("antal-spelare", Value::Integer(2)), ("betänketid", Value::Text("1h".into()))];
            for (user, input) in
                [(1, command("kinaschack ny", options)), (2, command("kinaschack gå-med", []))]
            {
                let asker = Asker(Flaky::clone(&bot.0.sink), place, String::new());
                bot.0.answer(request(0, place, user, input), Arc::new(asker)).await.unwrap();
            }
        }
        bot
    }

    /// The shards whose channels hear something.
    async fn pass(&self, seconds: u64, wall: WallTime, down: &[u32]) -> Vec<u32> {
        self.0.sink.world().shards_down = down.to_vec();
        self.0.sink.world().messages.clear();
        join_all(self.0.ticker.tick(wall, Duration::from_secs(seconds)).await).await;
        let mut shards: Vec<_> =
            self.0.sink.world().messages.iter().map(|it| it.0.shard(2)).collect();
        shards.sort_unstable();
        shards
    }
}

#[tokio::test]
async fn a_shard_that_is_down_holds_up_only_its_own_games_also_over_a_restart() {
    let bot = Shardful::start().await;
    assert_eq!(bot.pass(9000, START, &[0, 1]).await, [0; 0]);
    assert_eq!(bot.pass(2700, START, &[1]).await, [0]);
    bot.0.chat.service.close().await;
    let bot = Shardful::open(bot.1).await;
    assert_eq!(bot.pass(2699, START, &[]).await, [0], "its deadline");
    assert_eq!(bot.pass(1, START, &[]).await, [1], "its reminder");
    assert!(bot.0.sink.world().messages[0].1.text.contains(&format!("<t:{}:R>", START + 900)));
}

#[tokio::test]
async fn a_clock_that_jumps_and_is_set_right_moves_no_deadline() {
    for jump in [Time::DAY, -Time::DAY] {
        let bot = Shardful::start().await;
        assert_eq!(bot.pass(100, START + 100 + jump, &[]).await, [0; 0]);
        assert_eq!(bot.pass(2599, START + 2699, &[]).await, [0; 0]);
        assert_eq!(bot.pass(1, START + 2700, &[]).await, [0, 1]);
        assert!(bot.0.sink.world().messages[0].1.text.contains(&format!("<t:{}:R>", START + 3600)));
    }
}
