//! A wrong date on the machine does no lasting harm. The club opens on 2027-01-15.

use kinaschack::internals::chat::Value;
use kinaschack_core::game::Time;

use crate::club::{Club, HALL, assert_says, text};

/// In days: ahead by a year and by less than a month, and back by some years.
const ERRORS: [i64; 3] = [365, 20, -3000];

#[tokio::test]
async fn the_daily_posts_go_on_and_the_month_gets_its_winner() {
    for error in ERRORS {
        let mut club = Club::open().await;
        club.stock_puzzles().await;
        club.begin(11, [1, 2]).await;
        for _ in 0..20 {
            club.play(1).await;
        }
        club.win(1, 1).await;
        club.run_with(1, HALL, "kinaschack inställningar", &[("pusselkanal", Value::Flag(true))])
            .await;
        club.have_wrong_date(error).await;
        let posts = |club: &Club| club.saying(HALL, "Dagens pussel").len();
        assert_eq!(posts(&club), 2, "today's is not repeated after {error}");
        let winners_before = club.saying(HALL, "**P1**").len();
        for day in 1..=21 {
            club.pass(Time::DAY).await;
            assert_eq!(posts(&club), 2 + day, "{error}");
        }
        assert_eq!(club.saying(HALL, "**P1**").len(), winners_before + 1, "{error}");
    }
}

#[tokio::test]
async fn a_missed_day_still_breaks_a_streak() {
    for error in ERRORS {
        let mut club = Club::open().await;
        club.stock_puzzles().await;
        club.solve_todays(1).await;

        club.pass(2 * Time::DAY).await;
        club.have_wrong_date(error).await;
        assert_says(&club.solve_todays(1).await, "Första dagen");
        club.pass(2 * Time::DAY).await;
        assert_says(&club.solve_todays(1).await, "Första dagen");
    }
}

#[tokio::test]
async fn a_set_start_still_comes_on_time() {
    for (error, entrants) in ERRORS.into_iter().zip([1, 2, 2]) {
        let mut club = Club::open().await;
        club.open_tournament(entrants, &[("start", text("20:00"))]).await;
        club.have_wrong_date(error).await;
        club.press(3, HALL, "Anmäl mig").await;
        assert_eq!(club.saying(HALL, "Startar av sig själv").len(), 1, "{error}");
        club.pass(12 * Time::HOUR - 121).await;
        assert!(club.tournament().await.rounds().is_empty(), "{error}");
        club.pass(1).await;
        assert_eq!(club.tournament().await.rounds().len(), 1, "{error}");
    }
}
