//! Computers in a channel, and on the command line.

use kinaschack_core::game::Rung;
use serde_json::json;
use tempfile::TempDir;

use crate::command_line::{OPENING, run};
use crate::stand_in::{Bot, Discord};
use crate::{COMPUTER_IS_STUCK, assert_says, people, stored_moves};

#[tokio::test]
async fn the_computers_answer_in_one_message_and_play_out_the_order_in_one() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna] = people(&discord, 10);
    let options = json!({"datorspelare": 5, "antal-spelare": 6});
    assert_eq!(anna.run_with("kinaschack ny", options).await.pinged, ["1"]);

    assert_eq!(
        anna.play("d4>d5").await.text,
        "🔴\u{a0}**Anna**: d4 → d5. 🟡\u{a0}**Dator 1** tänker …"
    );
    let answers = discord.posted(10, "🟢\u{a0}**Dator 5**: ").await;
    assert_eq!(
        (answers.text.matches("**Dator ").count(), &answers.pinged[..]),
        (5, &["1".into()][..])
    );

    crate::resign(&anna).await;
    assert_says(&discord.posted(10, "Partiet är slut").await, "6\\. 🔴\u{a0}**Anna** – gav upp");
    assert_eq!(discord.world().public(10).len(), 5);

    let analysis = anna.run("kinaschack analys").await;
    assert!(!analysis.text.contains("Dator "), "only the person is judged: {}", analysis.text);
    assert_eq!(image::load_from_memory(&analysis.files[0].bytes).unwrap().width(), 1000);
}

#[tokio::test]
async fn a_computer_on_turn_moves_by_itself_after_a_restart() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    let [anna] = people(&discord, 10);
    anna.run_with("kinaschack ny", json!({"datorspelare": 1, "antal-spelare": 2, "nivå": "svår"}))
        .await;
    bot.sql(COMPUTER_IS_STUCK).await;
    anna.play("c5>c6").await;
    bot.kill();
    bot.sql("DROP TRIGGER stuck").await;
    assert_eq!(bot.sql("SELECT count(*) FROM events").await, [2], "killed in mid-thought");
    bot.restart().await;
    assert_eq!(discord.posted(10, "🔵\u{a0}**Datorn**: ").await.pinged, ["1"]);
    assert_eq!(stored_moves(&anna).await.len(), 2);
}

#[test]
fn best_prints_a_legal_move_and_repeats_it_for_a_seed() {
    let folder = TempDir::new().unwrap();
    let legal = run(&folder, &["moves", "-"], OPENING).1;
    let best = |arguments: &[&str]| run(&folder, &[&["best", "-"], arguments].concat(), OPENING);
    for arguments in
        [&["--ms", "0"][..], &["--ms", "30"], &["--level", "SVÅR"], &["--level", "easy"]]
    {
        let (status, chosen, _) = best(arguments);
        assert!(status == 0 && legal.lines().any(|line| line == chosen.trim_end()), "{chosen}");
    }
    let seeded = || {
        (0..8)
            .map(|seed| best(&["--level", "lätt", "--seed", &seed.to_string()]).1)
            .collect::<Vec<_>>()
    };
    let moves = seeded();
    assert!(moves == seeded() && moves.iter().any(|other| *other != moves[0]));
    let easy = Rung::EASY.to_string();
    assert_eq!(best(&["--level", &easy, "--seed", "0"]).1, moves[0]);
    let allowed = format!("lätt, medel, svår or mästare, or a rung from 1 to {}", Rung::TOP);
    for wrong in ["gud", "anpassad", "0", &(Rung::TOP.number() + 1).to_string()] {
        assert!(best(&["--level", wrong]).2.contains(&allowed), "{wrong}");
    }
    let (status, _, error) = run(&folder, &["best", "-"], "stop");
    assert!(status == 1 && error.ends_with("[game-over]\n"));
}
