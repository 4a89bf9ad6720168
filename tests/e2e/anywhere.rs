//! Playing where the bot may do nothing but answer.

use serde_json::json;

use crate::stand_in::{ATTACH_FILES, Bot, Discord, Fault, GUILD, User};
use crate::told::TIME_IS_UP;
use crate::{COMPUTER_IS_STUCK, PENDING, assert_says, begin, export, people, times_said};

const HELD: &str = "SELECT count(*) FROM outbox WHERE state = 'held'";

fn lacking<const N: usize>(discord: &Discord, channel: u64, missing: u64) -> [User<'_>; N] {
    people(discord, channel).map(|mut user: User<'_>| {
        user.app_permissions &= !missing;
        user.in_thread = missing == 1 << 38;
        user
    })
}

fn guests<const N: usize>(discord: &Discord, guild: Option<u64>) -> [User<'_>; N] {
    people(discord, 10).map(|mut user: User<'_>| {
        (user.guest, user.guild) = (true, guild);
        user.permissions |= 1 << 50;
        user
    })
}

#[tokio::test]
async fn answers_always_have_their_files_and_the_missing_permission_is_named_once() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    let cases = [
        (ATTACH_FILES, "**Bifoga filer** här, så bräden"),
        (1 << 11, "**Skicka meddelanden** här, så påminnelser"),
        (1 << 38, "**Skicka meddelanden i trådar** här, så påminnelser"),
    ];
    for (channel, (missing, words)) in (10..).zip(cases) {
        let [anna, bjorn] = lacking(&discord, channel, missing);
        assert_says(&anna.run_with("kinaschack ny", json!({"antal-spelare": 2})).await, words);
        bot.until_stored("SELECT count(*) FROM channels WHERE NOT access ->> 'is_explained'", &[0])
            .await;
        bot.restart().await;
        bjorn.run("kinaschack gå-med").await;
        let moved = anna.play("c5>c6").await;
        assert!(moved.files.len() == 1 && !moved.text.contains('⚠'), "{}", moved.text);
        assert!(export(&anna).await.contains("c5>c6"));
        assert_eq!(anna.run("kinaschack repris").await.files.len(), 1);
    }
}

#[tokio::test]
async fn without_attach_files_the_bots_own_post_has_a_board_of_letters() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = lacking(&discord, 10, ATTACH_FILES);
    begin(&[&anna, &bjorn], json!({})).await;
    discord.fail("/callback", Fault::Refuse(404, 10062), 1);
    anna.send_move("c5>c6");
    assert_says(&discord.posted(10, "c5 → c6").await, "R = Röd: c6 a5");
}

#[tokio::test]
async fn where_the_bot_cannot_post_a_deadline_comes_with_the_next_answer() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = lacking(&discord, 10, 1 << 11);
    begin(&[&anna, &bjorn], json!({})).await;
    bot.sql(TIME_IS_UP).await;
    bot.until_stored(HELD, &[1]).await;
    let question = bjorn.send("ställning", &json!({})).message(1).await;
    let question = bjorn.press(&question, "Ta bort").await;
    bjorn.tap(&question, "Ta bort");
    assert_says(&bjorn.next_public(question.id).await, "🥇 1\\. 🔵\u{a0}**Björn**");
    assert_eq!(discord.world().statuses("POST /channels"), [0; 0]);
}

#[tokio::test]
async fn a_computers_move_after_a_restart_comes_with_the_next_answer() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    let [anna] = guests(&discord, None);
    let options = json!({"datorspelare": 1, "antal-spelare": 2, "nivå": "svår"});
    anna.run_with("kinaschack ny", options).await;
    bot.sql(COMPUTER_IS_STUCK).await;
    anna.play("c5>c6").await;
    bot.until_stored(PENDING, &[0]).await;
    bot.kill();
    bot.sql("DROP TRIGGER stuck").await;
    bot.restart().await;
    bot.until_stored(HELD, &[1]).await;
    assert_says(
        &anna.send("kinaschack regler", &json!({})).message(1).await,
        "🔵\u{a0}**Datorn**: ",
    );
}

/// The stand-in fails the test at a sixth follow-up.
#[tokio::test]
async fn two_friends_and_a_computer_play_a_whole_game_in_a_group_chat() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, crate::BRISK).await;
    let users: [User; 2] = guests(&discord, None);
    let options = json!({"datorspelare": 1, "antal-spelare": 3, "pjäser": 10});
    let lobby = users[0].run_with("kinaschack ny", options).await;
    assert_says(&lobby, "påminnelser");
    bot.until_stored("SELECT access ->> 'is_explained' FROM channels", &[1]).await;
    let mut board = users[1].press(&lobby, "Gå med").await;
    while let Some(on_turn) = board.pinged.first() {
        let user = users.iter().find(|user| user.id.to_string() == *on_turn).unwrap();
        let (from, to) = crate::good_move_in(&bot, 10).await;
        crate::taps::tap_move(user, &board, from, to).await;
        board = crate::next_turn(&discord, 10, board.id).await;
    }
    assert_says(&board, "Partiet är slut");
    assert_eq!(times_said(&discord, 10, "påminnelser"), 1);
    assert_eq!(discord.world().statuses(" /channels"), [0; 0]);
    for user in &users {
        assert_says(&user.run("topplista").await, "1 parti");
    }
}

#[tokio::test]
async fn a_server_that_lacks_the_bot_has_not_removed_it() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    let [anna, mut bjorn] = guests(&discord, Some(GUILD + 1));
    anna.run("kinaschack ny").await;
    bjorn.permissions &= !(1 << 50);
    assert_says(&bjorn.run("kinaschack gå-med").await, "**Använd externa appar**");
    bot.sql("INSERT INTO servers (id) VALUES (5)").await;
    bot.restart().await;
    bot.until_stored("SELECT id FROM servers WHERE left_at IS NOT NULL", &[5]).await;
}
