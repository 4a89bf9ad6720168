//! The club opens on Friday 2027-01-15, at 08:00 in UTC.

use kinaschack::internals::chat::{Message, Value};
use kinaschack_core::game::Time;
use kinaschack_core::rules::Pieces;

use crate::club::{Club, HALL, assert_says, on_turn, person, text};

impl Club {
    async fn remove(&mut self, by: u64, user: u64) -> Message {
        self.run_with(by, HALL, "turnering ta-bort", &[("spelare", Value::User(person(user)))])
            .await
    }

    /// The player whom it is not moves once if need be, and resigns.
    pub async fn win(&mut self, id: i64, winner: u64) {
        if on_turn(&self.game(id).await) == winner {
            self.play(id).await;
        }
        self.resign(id).await;
    }

    fn rounds_begun(&self) -> usize {
        self.saying(HALL, "Varje bord får en tråd").len()
    }
}

#[tokio::test]
async fn a_start_is_shown_back_and_happens_once_on_time_with_the_chosen_rules() {
    let mut club = Club::open().await;
    club.set_zone("Europe/Stockholm").await;
    assert_eq!(club.suggestions("turnering ny", "lördag 19").await, ["lördag 2027-01-16 19:00"]);
    let rules = [
        ("start", text("lördag 19")),
        ("pjäser", Value::Integer(10)),
        ("långhopp", Value::Flag(true)),
    ];
    club.open_tournament(2, &rules).await;
    let first =
        club.server.world().messages.iter().find(|it| !it.first.private).unwrap().first.clone();
    assert_says(&first, &format!("<t:{}:F>", 1_800_000_000 + 34 * Time::HOUR));
    club.pass(34 * Time::HOUR - 1).await;
    assert_eq!(club.rounds_begun(), 0);
    club.pass(1).await;
    club.pass(Time::HOUR).await;
    let variant = club.game(1).await.variant();
    assert_eq!(
        (club.rounds_begun(), variant.pieces, variant.house.long_jumps),
        (1, Pieces::Ten, true)
    );
}

#[tokio::test]
async fn a_start_in_a_short_downtime_or_in_an_hour_that_is_skipped_or_repeated_happens_once() {
    // Days and minutes from the club's opening until the start, by UTC.
    for (days_first, start, minutes) in [
        (0, "20:00", 11 * 60),
        (71, "2027-03-28 02:30", 17 * 60 + 30),
        (288, "2027-10-31 02:30", 16 * 60 + 30),
    ] {
        let mut club = Club::open().await;
        club.set_zone("Europe/Stockholm").await;
        club.pass(days_first * Time::DAY).await;
        club.open_tournament(2, &[("start", text(start))]).await;
        club.pass(minutes * Time::MINUTE - 1).await;
        assert_eq!(club.rounds_begun(), 0, "{start}");
        if days_first == 0 {
            club.be_down_for(10 * Time::MINUTE).await;
        }
        club.pass(1).await;
        for _ in 0..4 {
            assert_eq!(club.rounds_begun(), 1, "{start}");
            club.pass(31 * Time::MINUTE).await;
        }
        assert!(club.game(1).await.is_live());
    }
}

#[tokio::test]
async fn too_few_call_it_off_and_a_wrong_option_names_its_cause() {
    let mut club = Club::open().await;
    let wrong = [
        (vec![("start", text("snart"))], "lördag 19"),
        (vec![("start", text("2027-01-14 19"))], "har redan varit"),
        (vec![("start", text("2028-01-14 19"))], "högst 90 dagar"),
        (vec![("partier", Value::Integer(3))], "bara i en cup"),
        (vec![("pjäser", Value::Integer(15)), ("bord", Value::Integer(4))], "15 pjäser ryms bara"),
    ];
    for (mut options, cause) in wrong {
        options.push(("namn", text("Cupen")));
        assert_says(&club.run_with(1, HALL, "turnering ny", &options).await, cause);
    }
    club.open_tournament(1, &[("start", text("19"))]).await;
    club.pass(11 * Time::HOUR).await;
    club.pass(Time::DAY).await;
    assert_eq!(club.saying(HALL, "är inställd, för färre än två").len(), 1);
    assert!(club.try_press(2, HALL, "Anmäl mig").await.is_none());
}

#[tokio::test]
async fn an_organiser_removes_and_a_latecomer_is_seated() {
    let mut club = Club::open().await;
    club.open_tournament(4, &[("ronder", Value::Integer(3))]).await;
    assert_says(&club.remove(3, 4).await, "bara arrangören");
    club.remove(1, 4).await;
    assert_says(&club.saying(HALL, "En av de anmälda tas bort")[0].now, "Beslut av **P1**");
    club.press(1, HALL, "Avanmäl mig").await;
    club.press(1, HALL, "Starta").await;
    assert_says(&club.press(4, HALL, "Anmäl mig").await, "kan inte anmäla dig");
    assert_says(&club.press(5, HALL, "Anmäl mig").await, "**P5** är med i **Cupen** från rond 2");
    assert_says(&club.remove(1, 3).await, "**P3** tas bort ur **Cupen**. Beslut av **P1**.");
    let (ended, next) = (club.game(1).await, club.game(2).await);
    assert_eq!(club.saying(ended.place.channel.0, "**P3** tas bort från partiet").len(), 1);
    assert_eq!(next.table().users().map(|it| it.0).sum::<u64>(), 2 + 5);
    assert_says(&club.press(6, HALL, "Anmäl mig").await, "har börjat");
}

#[tokio::test]
async fn a_final_goes_to_three_games() {
    let mut club = Club::open().await;
    club.open_tournament(2, &[("form", text("cup")), ("partier", Value::Integer(3))]).await;
    club.press(1, HALL, "Starta").await;
    let mut openers = Vec::new();
    for (id, winner, score) in
        [(1, 2, ""), (2, 1, "1–0 i partier till **P2**"), (3, 1, "1–1 i partier")]
    {
        openers.push(on_turn(&club.game(id).await));
        assert_says(&club.run(9, HALL, "turnering visa").await, score);
        assert_eq!(club.saying(HALL, &format!("Cupen, final, parti {id}")).len(), 1);
        club.win(id, winner).await;
    }
    assert!(openers[0] != openers[1] && openers[0] == openers[2]);
    assert_eq!(club.saying(HALL, "**P1** vinner **Cupen**").len(), 1);
}

#[tokio::test]
async fn a_start_that_is_long_past_waits_for_the_organiser() {
    let mut club = Club::open().await;
    club.open_tournament(2, &[("start", text("20:00"))]).await;
    club.be_down_for(19 * Time::HOUR).await;
    club.pass(Time::HOUR).await;
    let [missed] = &club.saying(HALL, "missade starttiden")[..] else { panic!("it is told once") };
    assert_eq!((club.rounds_begun(), &missed.first.pings[..]), (0, &[person(1)][..]));
    assert!(club.saying(HALL, "Startar av sig själv").is_empty());
    club.press(1, HALL, "Starta").await;
    assert_eq!(club.rounds_begun(), 1);
}
