use kinaschack::internals::store::Which;
use kinaschack::internals::text::Language;
use kinaschack_core::engine;
use kinaschack_core::game::{Level, Place};

use crate::playing::{THREE, TWO};
use crate::{Table, snapshot};

#[tokio::test]
async fn a_game_against_two_computers() {
    let script = "
        Anna: /kinaschack ny datorspelare:2 antal-spelare:2
        /kinaschack ny nivå:lätt
        Björn: {settings}
        Anna: {settings}
        {add-computer}
        {remove-computer}
        {add-computer}
        {add-computer}
        Anna: /kinaschack starta
        c5>c6
        /kinaschack ångra
        /tips
        {follow-hint}
        /kinaschack analys
        /kinaschack ge-upp
        {resign}
        /kinaschack analys
        {review}
        {next-move}
        {rematch}
        {move}
        [1]
        [1]
        {menu}
        {more-choices}
        /kinaschack avsluta
        {resign}
        /hjälp";
    snapshot("computers", script).await;
}

#[tokio::test]
async fn the_computer_takes_over_from_the_absent_and_the_leaving() {
    let script = "
        Björn: /tips
        + 259200
        Björn: {drop}
        Björn: {drop}
        Cilla: {replace}
        Anna: d4>d5
        Björn: /tips
        {take-hint}
        Björn: /kinaschack lämna
        {hand-over}
        /ställning
        Anna: {reclaim}";
    snapshot("replaced", &format!("{THREE}{script}")).await;
}

impl Table {
    /// Everybody on turn plays well, for this many turns or to the end.
    pub async fn play_well(&mut self, turns: usize) {
        for _ in 0..turns {
            let game =
                self.chat.service.find(Place::TERMINAL.channel, Which::Latest).await.unwrap();
            let Some(best) = engine::choose(game.history().unwrap(), Level::Hard, 1, None) else {
                return;
            };
            self.say(&best.to_string()).await;
        }
    }
}

#[tokio::test]
async fn a_level_counts_as_beaten_only_without_help() {
    let mut table = Table::new(Language::Swedish).await;
    for (help, counts) in [("/tips", false), ("d4>d5\n/kinaschack ångra", false), ("", true)] {
        table
            .run(&format!(
                "Anna: /kinaschack ny datorspelare:1 antal-spelare:2 pjäser:10 nivå:lätt\n{help}"
            ))
            .await;
        table.play_well(99).await;
        assert!(table.say("/ställning").await.contains("🥇 1. 🔴 Anna"));
        let record = table.say("/topplista spelare:Anna").await;
        assert!(!record.contains("rating"), "{record}");
        assert_eq!(record.contains("1 vinst mot datorn"), counts, "{help}");
        assert_eq!(record.contains("Har slagit datorn på nivå lätt"), counts, "{help}");
    }
}

#[tokio::test]
async fn a_replaced_person_is_rated_last_also_if_the_computer_wins() {
    let mut table = Table::new(Language::Swedish).await;
    table.run(&TWO.replace("pjäser", "nivå:svår pjäser")).await;
    table.play_well(22).await;
    table.run("Anna: /kinaschack lämna\n{hand-over}\nBjörn: /kinaschack ge-upp\n{resign}").await;
    assert!(table.say("/ställning").await.contains("🥇 1. 🔴 Datorn för Anna"));
    assert!(table.say("/topplista").await.contains("1. Björn – rating 1027 · 1 parti, 1 vinst"));
}

#[tokio::test]
async fn whoever_takes_a_hint_is_rated_last_and_the_other_as_usual() {
    let mut table = Table::new(Language::Swedish).await;
    table.run(TWO).await;
    table.play_well(22).await;
    table.run("Anna: /tips\n{take-hint}").await;
    table.play_well(99).await;
    let top = table.say("/topplista").await;
    assert!(top.contains("1. Björn – rating 1027 · 1 parti, 1 vinst, 1 pallplats"), "{top}");
    assert!(top.contains("2. Anna – rating 973 · 1 parti, 0 vinster, 0 pallplatser"), "{top}");
}
