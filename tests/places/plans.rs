use kinaschack::internals::chat::Message;
use kinaschack_core::game::{Game, UserId};
use kinaschack_core::rules::{Move, Point, Race};

use crate::club::{Club, HALL, assert_says, labels, on_turn, text};

impl Club {
    async fn plan(&mut self, user: u64, moves: &str) -> Message {
        self.run_with(user, HALL, "kinaschack planera", &[("drag", text(moves))]).await
    }

    async fn type_move(&mut self, user: u64, played: &str) -> Message {
        self.run_with(user, HALL, "flytta", &[("drag", text(played))]).await
    }
}

#[tokio::test]
async fn a_plan_is_laid_out_by_taps_shortened_and_followed_in_one_message() {
    let mut club = Club::open().await;
    club.begin(HALL, [1, 2]).await;
    club.type_move(1, "c5>c6").await;
    let waiting = club.press(1, HALL, "Flytta").await;
    assert_eq!((waiting.private, labels(&waiting)), (true, vec!["Planera", "Stäng"]));
    for label in ["Planera", "c6", "c7", "c7", "c8", "c8"] {
        club.press(1, HALL, label).await;
    }
    assert_says(&club.press(1, HALL, "c9").await, "3 drag");
    assert_says(&club.press(1, HALL, "Korta av").await, "2 drag");
    let record = club.run(2, HALL, "kinaschack exportera").await.file.unwrap().bytes;
    assert!(!String::from_utf8(record).unwrap().contains("c7"));

    let pings = club.pings();
    let board = club.type_move(2, "g13>g12").await;
    assert_says(&board, "g13 → g12.\n🔴\u{a0}**P1**: c6 → c7.\nDin tur, 🔵\u{a0}<@2>!");
    assert_eq!(club.pings(), pings);
    assert_says(&club.press(1, HALL, "Släng").await, "Dragen du planerar");
    assert_eq!(club.type_move(2, "g12>g11").await.pings[0].id, UserId(1));
}

#[tokio::test]
async fn only_its_owner_learns_why_a_plan_was_dropped() {
    let mut club = Club::open().await;
    club.begin(HALL, [1, 2]).await;
    for (user, played) in
        [(1, "e5>e6"), (2, "e13>e12"), (1, "e6>e7"), (2, "e12>e11"), (1, "e7>e8"), (2, "e11>e10")]
    {
        club.type_move(user, played).await;
    }
    club.type_move(1, "a5>a6").await;
    assert_says(
        &club.plan(1, "e8>e9, e9>e10").await,
        "e10 är upptaget. Skriv bara hålen där pjäsen landar. Planen är oförändrad.",
    );
    assert_says(&club.plan(1, " E8-E9  e9>f9").await, "2 drag");
    let board = club.type_move(2, "e10>e9").await;
    assert_eq!((board.pings[0].id, board.text.contains("plan")), (UserId(1), false));
    let why = "för hålet är upptaget";
    assert!(!club.press(2, HALL, "Flytta").await.text.contains(why));
    club.pass(600).await;
    assert_says(&club.press(1, HALL, "Flytta").await, why);
    assert_says(&club.run(1, HALL, "mina-partier").await, why);
    let note = club.type_move(1, "a6>b6").await;
    assert!(note.private && note.text.contains(why) && club.saying(HALL, why).is_empty());
    assert!(!club.run(1, HALL, "mina-partier").await.text.contains(why));
}

fn best(race: &Race) -> Move {
    let (seat, position) = (race.turn().unwrap(), race.position());
    let gaps = position.goal(seat).into_iter().filter(|&hole| position.owner(hole) != Some(seat));
    let gap = gaps.min_by_key(|&hole| seat.steps_left(hole)).unwrap();
    let worth = |it: &Move| {
        (it.gain(), seat.steps_left(it.from()), std::cmp::Reverse(it.to().distance(gap)))
    };
    race.legal_moves().into_iter().max_by_key(worth).unwrap()
}

fn have_passed(game: &Game) -> bool {
    let rows =
        |seat| game.race().unwrap().position().pieces(seat).into_iter().map(|hole| hole.row());
    rows(Point::S).min() > rows(Point::N).max()
}

/// The pings from when the pieces have passed each other. Whoever is on turn moves, and plans `ahead` more.
async fn pings_in_the_ending(ahead: usize) -> usize {
    let (mut club, mut before) = (Club::open().await, None);
    club.begin(HALL, [1, 2]).await;
    while let game = club.game(1).await
        && game.is_live()
    {
        let user = on_turn(&game);
        before = before.or(have_passed(&game).then(|| club.pings()));
        club.type_move(user, &best(game.race().unwrap()).to_string()).await;
        for _ in 0..before.map_or(0, |_| ahead) {
            if let Some(outlook) =
                club.game(1).await.outlook(UserId(user)).ok().filter(|it| it.next.is_ok())
            {
                club.plan(user, &best(&outlook.race).to_string()).await;
            }
        }
    }
    club.pings() - before.unwrap()
}

#[tokio::test]
async fn plans_of_five_moves_take_at_most_a_third_of_the_pings() {
    let (without, with) = tokio::join!(pings_in_the_ending(0), pings_in_the_ending(5));
    println!("{with} pings with plans, and {without} without");
    assert!(without >= 15 && 3 * with <= without, "{with} against {without}");
}
