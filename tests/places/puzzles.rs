//! Earlier days' puzzles, and help. The club opens on 2027-01-15.

use kinaschack::internals::chat::{Message, Value};
use kinaschack_core::calendar::{Day, Zone};
use kinaschack_core::exercise::{Action, PuzzleId};
use kinaschack_core::game::{GuildId, Person, Place, Time, UserId};

use crate::club::{Club, HALL, assert_says, labels, text};

impl Club {
    async fn puzzle_of(&mut self, date: &str) -> Message {
        self.run_with(1, HALL, "dagens", &[("datum", text(date))]).await
    }

    async fn days_list(&mut self) -> String {
        let list = self.run_with(9, HALL, "topplista", &[("pussel", Value::Flag(true))]).await.text;
        list.split("Sviter").next().unwrap().to_owned()
    }
}

async fn club() -> Club {
    let club = Club::open().await;
    club.stock_puzzles().await;
    club
}

#[tokio::test]
async fn an_earlier_day_counts_in_the_profile_but_for_no_streak_and_a_later_one_is_refused() {
    let mut club = club().await;
    assert_says(&club.puzzle_of("2027-01-16").await, "finns inte förrän");
    assert_says(&club.puzzle_of("julafton").await, "`datum` ska vara en dag");
    assert_eq!(club.suggestions("dagens", "").await[0], "2027-01-14");
    assert!(club.suggestions("dagens", "i morgon").await.is_empty());
    assert_says(&club.puzzle_of("I går").await, "Pusslet från 2027-01-14");
    assert_says(&club.solve(1, Day(club.today().0 - 1)).await, "räknas inte");
    assert_says(&club.profile(1, 1).await, "1 löst pussel, varav 1 på par · längsta svit 0 dagar");
    assert!(!club.profile(9, 1).await.text.contains("pussel"));
    assert_says(&club.solve_todays(1).await, "Första dagen");
    club.pass(Time::DAY).await;
    club.solve_todays(1).await;
    club.pass(3 * Time::DAY).await;
    club.solve_todays(1).await;
    assert_says(&club.profile(9, 1).await, "4 lösta pussel, varav 4 på par · längsta svit 2 dagar");
    club.run(1, HALL, "kinaschack glöm-mig").await;
    club.press(1, HALL, "Glöm mig").await;
    assert!(!club.profile(1, 1).await.text.contains("pussel"));
}

#[tokio::test]
async fn hints_lead_home_after_a_detour_and_keep_the_result_off_the_list() {
    let mut club = club().await;
    club.run(1, HALL, "dagens").await;
    club.press(1, HALL, "d7").await;
    let mut last = club.press(1, HALL, "c6").await;
    let mut questions = 0;
    for _ in 0..4 {
        if labels(&last).contains(&"Tips") {
            if labels(&club.press(1, HALL, "Tips").await).contains(&"Ta tips") {
                questions += 1;
                club.press(1, HALL, "Ta tips").await;
            }
            last = club.press(1, HALL, "Gör draget").await;
        }
    }
    assert_eq!(questions, 1);
    assert_says(&last, " drag, med tips.");
    assert_says(&last, "Första dagen i din svit");
    club.press(1, HALL, "Dela").await;
    assert_says(&club.latest(), "(par 3), med tips.");
    assert!(!club.days_list().await.contains("P1"));
}

#[tokio::test]
async fn the_solution_cannot_be_unseen_and_costs_nothing_after_a_finish() {
    let mut club = club().await;
    club.run(1, HALL, "dagens").await;
    assert_says(&club.press(1, HALL, "Visa lösningen").await, "inte med på dagens lista");
    assert_says(&club.press(1, HALL, "Visa lösningen").await, "d7 → d6, d6 → d4, d5 → c4");
    club.press(1, HALL, "Börja om").await;
    assert_says(&club.solve_todays(1).await, "Löst på 3 drag, efter att ha sett lösningen.");
    assert_says(&club.profile(1, 1).await, "varav 0 på par");

    // Whoever thinks better of it has lost nothing.
    club.run(2, HALL, "dagens").await;
    for label in ["Tips", "Tillbaka"] {
        club.press(2, HALL, label).await;
    }
    club.solve_todays(2).await;
    for label in ["Börja om", "Visa lösningen"] {
        club.press(2, HALL, label).await;
    }
    let list = club.days_list().await;
    assert!(list.contains("P2") && !list.contains("P1"), "{list}");
}

#[tokio::test]
async fn a_solution_that_was_seen_where_the_day_was_over_counts_as_help_at_home() {
    let mut club = club().await;
    let today = club.service().today(club.place(HALL));
    // In a server of one's own the day is over, so a finish there is not the one that counts.
    let elsewhere = Place { guild: Some(GuildId(77)), ..club.place(HALL) };
    let zone = Zone::named("Pacific/Kiritimati");
    club.service().change_server(GuildId(77), |it| it.zone = zone).await.unwrap();
    while club.service().today(elsewhere) == today {
        club.pass(3600).await;
    }
    assert_eq!(club.service().today(club.place(HALL)), today);
    let (id, person) = (PuzzleId::Daily(today), Person { id: UserId(1), name: None });
    let mut progress = club.service().extra_puzzle(id, elsewhere, person.id).await.unwrap();
    for played in progress.puzzle.solution().to_vec() {
        let action = Action::Move(played.from(), played.to());
        let acted = club.service().act_in_puzzle(
            id,
            (elsewhere, &person),
            action,
            progress.attempt.version,
        );
        progress = acted.await.unwrap();
    }
    assert!(progress.is_solved() && progress.solve.is_none());

    club.run(1, HALL, "dagens").await;
    club.press(1, HALL, "Börja om").await;
    assert_says(&club.solve_todays(1).await, "efter att ha sett lösningen");
    assert!(club.days_list().await.contains("Ingen"), "{}", club.days_list().await);
}
