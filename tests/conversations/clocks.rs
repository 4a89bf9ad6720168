use kinaschack::internals::text::Language;
use kinaschack_core::game::Time;

use crate::playing::TWO;
use crate::{Table, snapshot};

#[tokio::test]
async fn a_late_player_is_reminded_waited_for_and_dropped() {
    let script = "
        Anna: /kinaschack ny antal-spelare:3 betänketid:1h
        Björn: {join}
        Cilla: {join}
        + 2699
        + 1
        + 899
        + 1
        Anna: {wait}
        Björn: {wait}
        + 3600
        Björn: {drop}
        Björn: {drop}
        Björn: {drop}
        Cilla: {drop}
        Cilla: {drop}";
    snapshot("clock", script).await;
}

#[tokio::test]
async fn without_a_clock_time_runs_out_after_three_days_and_an_idle_game_gives_way() {
    let script = "
        + 86400
        + 172799
        + 1
        Cilla: /kinaschack ny
        + 2332800
        Cilla: /kinaschack ny
        + 86399
        David: /kinaschack ny
        + 1
        David: /kinaschack ny";
    snapshot("idle", &format!("{TWO}{script}")).await;
}

#[tokio::test]
async fn the_time_that_the_bot_was_down_does_not_count() {
    let mut table = Table::new(Language::Swedish).await;
    table.run("Anna: /kinaschack ny antal-spelare:2 betänketid:1h\nBjörn: {join}\n+ 1800").await;
    let mut table = Table::open(table.folder, table.language, table.now + 9 * Time::DAY).await;
    assert_eq!(table.run("+ 899").await.trim(), "+ 899");
    assert!(
        table.run("+ 1").await.contains("Det är din tur, 🔴 @Anna. Tiden går ut om 15 minuter.")
    );
}
