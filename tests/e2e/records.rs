//! Importing a record, and the replay.

use kinaschack_core::game::{Entry, record};
use serde_json::json;
use tempfile::TempDir;

use crate::command_line::{OPENING, run};
use crate::stand_in::{Bot, Discord};
use crate::{assert_refused, assert_says, export, people, stored_moves};

/// The number of frames. The film must loop.
fn frames(gif: &[u8]) -> usize {
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(drop)).count()
}

#[tokio::test]
async fn an_imported_game_goes_on_and_can_be_replayed() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = people(&discord, 10);
    let lobby = anna.run_with("kinaschack importera", json!({"fil": OPENING})).await;
    assert_refused(&bjorn.run_with("kinaschack gå-med", json!({"färg": "gul"})).await, "inte med");
    bjorn.tap(&bjorn.press(&lobby, "Välj färg").await, "🔴 Röd");
    assert_eq!(discord.posted(10, "Partiet börjar!").await.pinged, ["2"]);
    bjorn.play("a3>e5").await;
    assert_eq!(stored_moves(&anna).await, ["d4>d5", "f14>f13", "a3>c5>e5"]);

    let replay = anna.run("kinaschack repris").await.files.remove(0).bytes;
    assert_eq!(frames(&replay), 3 * 4 + 1, "three for each hop, and the end");
    let folder = TempDir::new().unwrap();
    run(&folder, &["show", "-", "--gif", "r.gif"], &export(&anna).await);
    assert_eq!(std::fs::read(folder.path().join("r.gif")).unwrap(), replay);
}

#[tokio::test]
async fn a_record_that_is_wrong_too_large_or_finished_opens_no_lobby() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna] = people(&discord, 10);
    let import =
        async |text: String| anna.run_with("kinaschack importera", json!({"fil": text})).await;
    assert_refused(&import(" ".repeat((1 << 20) + 1)).await, "större än 1 MiB");
    assert!(!discord.world().requests.iter().any(|(call, _)| call.contains("/attachments/")));
    assert_refused(&import(format!("{OPENING}d5>d8")).await, "rad 5: d5\\>d8: d8 går inte att nå");
    assert_refused(&import(" {bara en kommentar}\n".into()).await, "inget parti");
    let finished = import(format!("{OPENING}resign:N")).await;
    assert_says(&finished, "🥇 1\\. 🔴\u{a0}**Röd**");
    assert!(frames(&finished.files[0].bytes) > 1);
    assert_refused(&anna.run("bräde").await, "inget parti");
}

#[test]
fn the_replay_of_a_very_long_game_fits_in_a_message() {
    // Everybody wanders, and only comes closer when a standstill threatens.
    let mut record = record::read(b"[Seats \"S SW NW N NE SE\"]").unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    while record.history.entries().len() < 4000 {
        let race = *record.history.race();
        let hurry = if race.standstill_in().is_some() { 8 } else { 0 };
        let moves = race.legal_moves().into_iter();
        let chosen = moves
            .max_by_key(|it| hurry * i32::from(it.gain() == 1) - it.gain().abs() + rng.i32(0..2));
        let Some(chosen) = chosen else { break };
        record.history.push(Entry::Move(chosen));
    }
    let moves = record.history.entries().len();
    let folder = TempDir::new().unwrap();
    run(&folder, &["show", "-", "--gif", "r.gif"], &record.to_string());
    let gif = std::fs::read(folder.path().join("r.gif")).unwrap();
    assert!(moves > 2000 && gif.len() < 5 << 20 && frames(&gif) < 2 * moves, "{moves} moves");
}
