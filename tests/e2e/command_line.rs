//! The commands that need no Discord.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::stand_in::command;

/// The exit status, standard output and standard error.
pub fn run(folder: &TempDir, arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut command = command(folder.path());
    let command =
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = command.spawn().unwrap();
    let _ = process.stdin.take().unwrap().write_all(input.as_bytes());
    let output = process.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

pub const OPENING: &str = "[Seats \"S N\"]\n[Pieces \"10\"]\n\nd4>d5 f14>f13\n";

#[test]
fn a_newcomer_gets_a_playable_terminal_and_finds_the_game_again() {
    let folder = TempDir::new().unwrap();
    let (status, greeting, _) = run(&folder, &[], "");
    assert!(status == 0 && greeting.contains("DISCORD_TOKEN"));
    let examples: Vec<&str> = greeting.lines().filter(|line| line.starts_with("  ")).collect();
    let (_, output, errors) = run(&folder, &[], &examples.join("\r\n"));
    assert!(output.contains(": c5 → c6.") && errors.is_empty(), "{output}{errors}");
    assert_eq!(image::open(folder.path().join("kinaschack.png")).unwrap().width(), 1000);
    let answer = output.lines().find(|line| line.contains("Datorn: ")).unwrap();
    assert!(run(&folder, &["local"], "").1.contains(answer.split(" Din tur").next().unwrap()));
}

#[test]
fn show_moves_and_perft_read_a_record() {
    let folder = TempDir::new().unwrap();
    let (status, output, _) =
        run(&folder, &["show", "-", "--json", "--png", "b.png"], &format!("{OPENING}resign:N"));
    let shown: Value = serde_json::from_str(&output).unwrap();
    assert_eq!((status, &shown["turn"], &shown["position"]["N"]), (0, &Value::Null, &json!([])));
    assert_eq!(shown["order"], json!([{"place": 1, "seat": "S"}, {"place": 2, "seat": "N"}]));
    assert!(image::open(folder.path().join("b.png")).is_ok());
    assert!(run(&folder, &["show", "-"], OPENING).1.contains("Röd står på tur"));
    assert!(run(&folder, &["moves", "-"], OPENING).1.lines().any(|line| line == "a3>c5>e5"));
    assert_eq!(run(&folder, &["perft", "-", "3"], "[Pieces \"10\"]").1, "4760\n");
    assert!(run(&folder, &["--version"], "").1.starts_with("kinaschack 0."));
    assert!(run(&folder, &["--help"], "").1.contains("perft"));
}

#[test]
fn a_fault_is_one_line_on_standard_error() {
    let folder = TempDir::new().unwrap();
    let (status, output, error) =
        run(&folder, &["show", "-"], "[Seats \"S N\"]\n[Pieces \"10\"]\n\nd4>d7");
    assert_eq!((status, output.as_str()), (1, ""));
    assert!(
        error.starts_with("line 4: d4>d7: d7 cannot be reached") && error.ends_with(" [no-way]\n")
    );
    for (arguments, words) in
        [(&["moves", "gone.kina"][..], "cannot read gone.kina"), (&["bot"], "DISCORD_TOKEN")]
    {
        let (status, _, error) = run(&folder, arguments, "");
        assert!(status == 1 && error.contains(words) && error.lines().count() == 1, "{error}");
    }
}

#[test]
fn with_no_token_a_misnamed_env_file_is_named() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join(".env.txt"), "DISCORD_TOKEN=x").unwrap();
    assert!(run(&folder, &[], "").1.contains(".env.txt"));
    assert!(run(&folder, &["bot"], "").2.contains("rename .env.txt to .env"));
}
