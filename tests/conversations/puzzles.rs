use kinaschack::internals::store::Store;
use kinaschack::internals::text::Language;
use kinaschack_core::calendar::{Day, Zone};
use kinaschack_core::exercise::{Puzzle, PuzzleId};
use tempfile::TempDir;

use crate::{Table, assert_has};

impl Table {
    async fn store(&self) -> Store {
        Store::open(&self.folder.path().join("games.db")).await.unwrap()
    }
}

#[tokio::test]
async fn a_streak_grows_over_midnight_and_ends_with_a_missed_day() {
    let taps = |holes: &str| holes.split(' ').map(|it| format!("[{it}]\n")).collect::<String>();
    let (first, rest, detour) = (taps("d7 d6"), taps("d6 d4 d5 c4"), taps("d6 d4 d5 c5 c5 c4"));
    let script = format!(
        "Anna: /kinaschack inställningar pusselkanal:ja
        /topplista pussel:ja
        {{daily}}\n{first}{detour}{{share}}
        + 86400
        Anna: /dagens\n{first}{rest}{{share}}
        Anna: /kinaschack inställningar pusselkanal:nej
        Björn: /dagens\n{first}
        + 86400
        {rest}/topplista pussel:ja
        + 86400
        Anna: /dagens\n{first}{rest}{{leaderboard}}
        {{practice}}"
    );
    let puzzle = Puzzle::restore(include_str!("../data/puzzle.kina"), "d7>d6 d6>d4 d5>c4").unwrap();
    for language in Language::ALL {
        let table = Table::new(language).await;
        let days =
            (0..4).map(|later| PuzzleId::Daily(Day(Zone::default().day(table.now).0 + later)));
        let store = table.store().await;
        for id in days.chain([PuzzleId::Practice(1)]) {
            store.add_puzzle(id, &puzzle).await.unwrap();
        }
        table.snapshot("puzzle", &script).await;
    }
}

#[tokio::test]
async fn a_puzzle_that_is_made_ahead_is_stored_when_first_shown() {
    let monday = Day::parse("2027-01-18").unwrap();
    let mut table =
        Table::open(TempDir::new().unwrap(), Language::English, Zone::default().start_of(monday))
            .await;
    let (store, id) = (table.store().await, PuzzleId::Daily(monday));
    table.chat.service.make_puzzles_ahead().await.unwrap();
    assert_eq!(store.puzzle(id).await.unwrap(), None);

    let mut answer = table.say("Anna: /dagens").await;
    assert_has(&answer, "2027-01-18 · par 3");
    for played in store.puzzle(id).await.unwrap().unwrap().solution() {
        table.say(&format!("[{}]", played.from())).await;
        answer = table.say(&format!("[{}]", played.to())).await;
    }
    assert_has(&answer, "Solved in 3 moves. It can't");
    assert_has(&table.say("{practice}").await, "Practice puzzle 1 · par 3");
    assert!(store.puzzle(PuzzleId::Practice(1)).await.unwrap() != store.puzzle(id).await.unwrap());
}
