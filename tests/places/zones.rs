//! The club opens on Friday 2027-01-15, at 08:00 in UTC.

use kinaschack::internals::chat::{Message, Value};
use kinaschack_core::game::Time;

use crate::club::{Club, HALL, assert_says, text};

impl Club {
    pub async fn set_zone(&mut self, zone: &str) -> Message {
        self.run_with(1, HALL, "kinaschack inställningar", &[("tidszon", text(zone))]).await
    }

    pub async fn solve_todays(&mut self, user: u64) -> Message {
        self.run(user, HALL, "dagens").await;
        self.solve(user, self.today()).await
    }

    /// Game `id`, in which the first of the two wins after eleven rounds.
    pub async fn play_rated(&mut self, id: i64, [winner, loser]: [u64; 2]) {
        self.begin(HALL, [loser, winner]).await;
        for _ in 0..22 {
            self.play(id).await;
        }
        self.resign(id).await;
    }
}

async fn club_in(zone: &str) -> Club {
    let mut club = Club::open().await;
    club.stock_puzzles().await;
    club.set_zone(zone).await;
    club
}

#[tokio::test]
async fn a_zone_is_chosen_refused_and_reset() {
    let mut club = Club::open().await;
    assert_says(&club.set_zone(" new york").await, "2027-01-15 03:00");
    assert_says(&club.set_zone("Mars/Olympus").await, "`tidszon` ska vara en tidszon");
    assert_says(&club.run(1, HALL, "kinaschack inställningar").await, "America/New");
    let suggested = club.suggestions("kinaschack inställningar", "GMT+1").await;
    assert_eq!(suggested, ["UTC+1 · 2027-01-15 09:00"]);
    assert_says(&club.set_zone(&suggested[0]).await, "UTC+1 (nu 2027-01-15 09:00)");
    assert_says(&club.set_zone("Standard").await, "UTC (nu 2027-01-15 08:00)");
}

#[tokio::test]
async fn playing_every_day_where_one_lives_keeps_a_streak() {
    // Friday at midnight, and Saturday at 23:00: two days apart in UTC.
    let mut club = club_in("America/Los_Angeles").await;
    club.solve_todays(1).await;
    club.pass(47 * Time::HOUR).await;
    let midnight = club.service().time.wall() + Time::HOUR;
    assert_says(
        &club.solve_todays(1).await,
        &format!("2 dagar i rad! Nästa pussel kommer <t:{midnight}:R>"),
    );
    club.pass(Time::DAY).await;
    club.set_zone("Pacific/Auckland").await;
    assert_says(&club.solve_todays(1).await, "3 dagar i rad");
    club.pass(2 * Time::DAY).await;
    assert_says(&club.solve_todays(1).await, "Första dagen");
}

#[tokio::test]
async fn a_puzzle_counts_soon_after_midnight_and_an_outage_breaks_no_streak() {
    let mut club = club_in("UTC").await;
    let friday = club.today();
    club.run(1, HALL, "dagens").await;
    club.pass(17 * Time::HOUR).await;
    club.solve(1, friday).await;
    assert_says(&club.solve_todays(1).await, "2 dagar i rad");
    club.be_down_for(2 * Time::DAY).await;
    assert_says(&club.solve_todays(1).await, "3 dagar i rad");

    let monday = club.today();
    club.run(2, HALL, "dagens").await;
    club.pass(27 * Time::HOUR).await;
    assert_says(&club.solve(2, monday).await, "räknas inte");
}

#[tokio::test]
async fn the_days_post_and_the_month_turn_at_the_servers_midnight() {
    let mut club = club_in("Asia/Tokyo").await;
    club.run_with(1, HALL, "kinaschack inställningar", &[("pusselkanal", Value::Flag(true))]).await;
    club.pass(7 * Time::HOUR - 1).await;
    assert!(club.saying(HALL, "2027-01-16").is_empty());
    club.pass(1).await;
    assert_eq!(club.saying(HALL, "2027-01-16").len(), 1);

    // The first hour of February there, and still January in UTC.
    club.pass(16 * Time::DAY).await;
    club.play_rated(1, [1, 2]).await;
    club.pass(10 * Time::DAY).await;
    assert_says(
        &club.run_with(1, HALL, "topplista", &[("period", text("månad"))]).await,
        "**P1** – 1 p",
    );
}

#[tokio::test]
async fn a_swedes_seven_o_clock_is_in_stockholm() {
    let mut club = Club::hosted_by(<_>::default()).await;
    club.open_tournament(2, &[("start", text("19:00"))]).await;
    assert_says(&club.latest(), &format!("<t:{}:F>", 1_800_000_000 + 10 * Time::HOUR));
}

#[tokio::test]
async fn moving_the_zone_does_not_open_a_month_again() {
    let mut club = club_in("UTC").await;
    club.play_rated(1, [2, 3]).await;
    club.pass(16 * Time::DAY + 17 * Time::HOUR).await;
    club.run_with(1, HALL, "kinaschack inställningar", &[("återställ", Value::Flag(true))]).await;
    club.set_zone("Pacific/Honolulu").await;
    for id in [2, 3] {
        club.play_rated(id, [1, 3]).await;
    }
    club.pass(Time::DAY).await;
    let january = club.run_with(1, HALL, "topplista", &[("period", text("förra-månaden"))]).await;
    assert!(
        january.text.contains("1\\. **P2**") && !january.text.contains("P1"),
        "{}",
        january.text
    );
}
