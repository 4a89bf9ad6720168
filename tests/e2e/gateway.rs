//! The connection cannot die quietly.

use std::time::Duration;

use crate::stand_in::{Bot, Discord, Fault};
use crate::{assert_says, two_playing};

#[tokio::test]
async fn a_dropped_gateway_is_resumed_or_else_joined_anew() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = two_playing(&discord, 10).await;
    discord.world().hang_up(4000, false);
    anna.send_move("c5>c6");
    discord.posted(10, "c5 → c6").await;
    assert_eq!(discord.until("a resume", |it| (it.resumes == 1).then_some(it.identifies)).await, 1);

    discord.world().hang_up(4000, true);
    discord.until("an identify", |world| (world.identifies == 2).then_some(())).await;
    assert_says(&bjorn.play("g13>g12").await, "Din tur");
    assert_eq!(discord.world().statuses("PUT").len(), 1, "the commands are registered once");
}

#[tokio::test]
async fn a_token_that_turns_wrong_stops_the_process() {
    for at_the_gateway in [true, false] {
        let discord = Discord::start().await;
        let mut bot = Bot::start(&discord, &[]).await;
        let [anna, _] = two_playing(&discord, 10).await;
        if at_the_gateway {
            discord.world().hang_up(4004, true);
        } else {
            discord.fail("PATCH /channels", Fault::Refuse(401, 0), 1);
            anna.play("c5>c6").await;
        }
        assert_eq!(bot.exit().await.code(), Some(1));
        assert!(bot.log().contains("Discord rejected DISCORD_TOKEN"));
        assert_eq!(discord.world().identifies, 1);
    }
}

#[tokio::test]
async fn the_bot_does_not_connect_without_a_gateway_address_or_identifies_to_spare() {
    let discord = Discord::start().await;
    let mut bot = Bot::new(&discord, &[]);
    discord.fail("/gateway", Fault::Refuse(404, 0), 1);
    bot.spawn();
    assert_eq!(bot.exit().await.code(), Some(1));
    assert!(bot.log().contains("cannot find the gateway"));

    discord.world().identifies = 990;
    bot.spawn();
    while !bot.log().contains("restarted too often") {
        assert_eq!(discord.world().identifies, 990);
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    bot.stop().await;
}
