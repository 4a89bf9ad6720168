//! The adaptive level. The rungs' numbers are computed, so that a new calibration breaks nothing.

use kinaschack::internals::text::Language;
use kinaschack_core::game::{LadderPosition, Rung};

use crate::{Table, assert_has};

const ALONE: &str = "Anna: /kinaschack ny pjäser:10\n{play-computer}";
const RESIGN: &str = "/kinaschack ge-upp\n{resign}";

fn of_all(climb: LadderPosition) -> String {
    format!("{} av {}", climb.rung(), Rung::TOP)
}

#[tokio::test]
async fn the_level_follows_a_win_and_a_loss_and_is_forgotten_with_the_person() {
    let (mut table, first) = (Table::new(Language::Swedish).await, LadderPosition::default());
    assert_has(&table.run(ALONE).await, &format!("datornivå anpassad ({})", of_all(first)));
    table.play_well(99).await;
    let (mut table, second) = (table.restart().await, first.after(true));
    let result = table.say("Anna: /bräde").await;
    assert_has(&result, &format!("Anna går upp till nivå {}", of_all(second)));
    assert!(!result.contains("Nästa nivå"), "{result}");
    let moves = result.split_once("i mål på ").unwrap().1.split(' ').next().unwrap();

    assert_has(&table.say("{rematch}").await, &format!("anpassad ({})", of_all(second)));
    let lost = table.run(RESIGN).await;
    assert_has(&lost, &format!("lättare för Anna: nivå {}", of_all(second.after(false))));
    let profile = table.say("Björn: /topplista spelare:Anna").await;
    for words in [
        &format!("Nivå {} mot datorn", of_all(second.after(false))),
        "1 vinst mot datorn",
        &format!("i mål på {moves} drag (2 spelare, 10 pjäser)"),
        "Har slagit datorn på nivå lätt",
        "kinaschack-resultat.png",
    ] {
        assert_has(&profile, words);
    }
    assert!(!profile.contains("inga räknade"), "{profile}");

    table.run("Björn: /kinaschack ny\n{play-computer}").await;
    table.run(RESIGN).await;
    table.run("/kinaschack glöm-mig\n{forget}").await;
    assert!(!table.say("/bräde").await.contains("lättare"));
    assert_has(&table.run("Björn: /kinaschack ny\n{play-computer}").await, &of_all(first));
}

#[tokio::test]
async fn a_win_with_help_moves_nobody() {
    let (mut table, first) =
        (Table::new(Language::Swedish).await, of_all(LadderPosition::default()));
    table.run(&format!("{ALONE}\nd4>d5\n/kinaschack ångra")).await;
    table.play_well(99).await;
    assert_has(&table.say("/bräde").await, &format!("står kvar på nivå {first}. Vinn utan"));
    assert_has(&table.run(ALONE).await, &format!("anpassad ({first})"));
}

#[tokio::test]
async fn company_plays_midway_and_a_loss_above_ones_rung_costs_nothing() {
    let mut table = Table::new(Language::Swedish).await;
    table.run(&format!("{ALONE}\n{RESIGN}")).await;
    let (anna, bjorn) = (LadderPosition::default().after(false), LadderPosition::default());
    let lobby = table.say("Anna: /kinaschack ny nivå:anpassad datorspelare:1").await;
    assert_has(&lobby, &format!("anpassad ({})", of_all(anna)));
    let midway = LadderPosition { height: (anna.height + bjorn.height) / 2, games: 0 };
    assert!(anna.rung() < midway.rung() && midway.rung() < bjorn.rung());
    assert_has(&table.say("Björn: {join}").await, &format!("anpassad ({})", of_all(midway)));
    let result = table.run(&format!("Anna: {{start}}\n{RESIGN}\nBjörn: {RESIGN}")).await;
    assert_has(&result, &format!("Anna står kvar på nivå {}", of_all(anna)));
    assert_has(&result, &format!("för Björn: nivå {}", of_all(bjorn.after(false))));
}

#[tokio::test]
async fn a_game_keeps_the_rung_that_it_began_with() {
    let mut table = Table::new(Language::Swedish).await;
    table.run(ALONE).await;
    table
        .run("/kinaschack ny nivå:anpassad datorspelare:1 antal-spelare:2\n{thread}\ntråd 2")
        .await;
    assert_has(&table.run(RESIGN).await, "lättare");
    let board = table.run("tråd 0\nd4>d5\n/bräde").await;
    assert_has(&board, &format!("anpassad ({})", of_all(LadderPosition::default())));
}

#[tokio::test]
async fn a_level_that_the_lobby_has_named_stands() {
    for (options, level) in [("nivå:svår", "svår"), ("datorspelare:1 antal-spelare:3", "medel")]
    {
        let mut table = Table::new(Language::Swedish).await;
        table.say(&format!("Anna: /kinaschack ny {options}")).await;
        assert_has(&table.say("{play-computer}").await, &format!("datornivå {level}\n"));
    }
}
