//! The real binary: through serenity against the stand-in, and on the command line.

#[path = "../../core/tests/samples/dawdling.rs"]
mod dawdling;
#[path = "../stand_in/mod.rs"]
mod stand_in;

mod analysis;
mod anywhere;
mod archive;
mod buttons;
mod challenges;
mod channels;
mod command_line;
mod computers;
mod copies;
mod crashes;
mod disk;
mod evening;
mod family;
mod fixture;
mod forgetting;
mod games;
mod gateway;
mod hosting;
mod imports;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod interruptions;
mod lessons;
mod limits;
mod moderation;
mod outages;
mod privacy;
mod puzzles;
mod records;
mod refusals;
mod refused_messages;
mod registration;
mod requests;
mod restoring;
mod servers;
mod settings;
mod setup;
mod solo;
mod strictness;
mod taps;
mod threads;
mod told;
mod tournaments;

use kinaschack::internals::store::{Store, Which};
use kinaschack_core::engine;
use kinaschack_core::game::{ChannelId, Level};
use kinaschack_core::rules::Hole;
use serde_json::{Value, json};
use stand_in::{Bot, Discord, Exchange, Posted, User};

const NAMES: [&str; 6] = ["Anna", "Björn", "Cilla", "David", "Ebba", "Folke"];

fn people<const N: usize>(discord: &Discord, channel: u64) -> [User<'_>; N] {
    std::array::from_fn(|index| discord.user(index as u64 + 1, NAMES[index], channel))
}

/// The same person, with Manage Server.
fn manager<'a>(user: &User<'a>) -> User<'a> {
    let mut user = user.clone();
    user.permissions |= 1 << 5;
    user
}

/// Opens a game for exactly these people, and returns the message that starts it.
async fn begin(players: &[&User<'_>], mut options: Value) -> Posted {
    options["antal-spelare"] = json!(players.len());
    let mut latest = players[0].run_with("kinaschack ny", options).await;
    for player in &players[1..] {
        latest = player.run("kinaschack gå-med").await;
    }
    assert!(latest.text.contains("Partiet börjar"), "{}", latest.text);
    latest
}

/// Anna and Björn, with Anna to move first.
async fn two_playing(discord: &Discord, channel: u64) -> [User<'_>; 2] {
    let [anna, bjorn] = people(discord, channel);
    begin(&[&anna, &bjorn], json!({})).await;
    [anna, bjorn]
}

/// The thread that was opened as this number, counted from 0, once its game has been announced there.
async fn thread(discord: &Discord, number: usize) -> (u64, Posted) {
    let find = |world: &mut stand_in::World| {
        let id = *world.threads.keys().nth(number)?;
        Some((id, world.public(id).pop()?))
    };
    discord.until("a thread", find).await
}

/// How many of the channel's public messages have these words.
fn times_said(discord: &Discord, channel: u64, words: &str) -> usize {
    discord.world().public(channel).iter().filter(|message| message.text.contains(words)).count()
}

/// Waits for the tests that are about what follows them, and not about their length.
const BRISK: &str = "ticks=100 retry=20 rush=3600000";
/// While this trigger is there, the second player's moves cannot be stored, so a computer there stays on turn.
const COMPUTER_IS_STUCK: &str = "CREATE TRIGGER stuck BEFORE INSERT ON events WHEN new.seq % 2 BEGIN SELECT raise(FAIL, 'no'); END";

/// While this trigger is there, nobody is ever taken to be at the table, as in a game of a move a day.
const SLOW_GAMES: &str = "CREATE TRIGGER slow AFTER UPDATE OF table_json ON games BEGIN
    UPDATE games SET table_json = replace(table_json, 'acted_at', 'unknown') WHERE id = new.id; END";

const PENDING: &str = "SELECT count(*) FROM outbox WHERE state = 'due'";
const TELL_ALL_AGAIN: &str = "DELETE FROM outbox;
    INSERT INTO outbox (state, channel_id, id, guild_id, game_id, version, notice)
    SELECT 'due', channel_id, id, guild_id, id, 1, '{\"news\":{\"since\":0}}' FROM games";

/// The channel's game as a record.
async fn export(user: &User<'_>) -> String {
    let file = user.run("kinaschack exportera").await.files.remove(0);
    assert!(file.name.ends_with(".kina"));
    String::from_utf8(file.bytes.to_vec()).unwrap()
}

/// The moves of the channel's game, as stored.
async fn stored_moves(user: &User<'_>) -> Vec<String> {
    let export = export(user).await;
    let words = export.split_once("\n\n").unwrap().1.split_whitespace();
    words.filter(|word| !word.ends_with('.')).map(str::to_owned).collect()
}

/// The ends of a sensible move for the player on turn in a channel.
async fn good_move_in(bot: &Bot<'_>, channel: u64) -> (Hole, Hole) {
    let store = Store::open(&bot.path("kinaschack.db")).await.unwrap();
    let game = store.game(ChannelId(channel), Which::Latest).await.unwrap().unwrap();
    store.close().await;
    let chosen = engine::choose(game.history().unwrap(), Level::Hard, 1, None).unwrap();
    (chosen.from(), chosen.to())
}

/// Turns a picker's pages until it has the hole, and taps that.
async fn tap_hole<'a>(user: &User<'a>, picker: &Posted, hole: Hole) -> Exchange<'a> {
    let mut picker = picker.clone();
    while !picker.holes().contains(&hole.to_string()) {
        picker = user.press(&picker, "Nästa sida").await;
    }
    user.tap(&picker, &hole.to_string())
}

/// Resigns by the command, and returns the public message that follows.
async fn resign(user: &User<'_>) -> Posted {
    let question = user.run("kinaschack ge-upp").await;
    user.tap(&question, "Ge upp");
    user.next_public(question.id).await
}

/// The first board after this message that waits for a person, or gives the result.
async fn next_turn(discord: &Discord, channel: u64, after: u64) -> Posted {
    let is_next = |it: &&Posted| {
        it.channel == channel
            && ["Din tur", "Partiet är slut"].iter().any(|words| it.text.contains(words))
    };
    let find = |world: &mut stand_in::World| {
        world.messages.range(after + 1..).map(|it| it.1).find(is_next).cloned()
    };
    discord.until("the next turn", find).await
}

#[track_caller]
fn assert_says(message: &Posted, words: &str) {
    assert!(message.text.contains(words), "{:?} lacks {words:?}", message.text);
}

#[track_caller]
fn assert_refused(message: &Posted, words: &str) {
    assert_says(message, words);
    assert!(message.private && message.pinged.is_empty(), "{:?} is public", message.text);
}
