use kinaschack_core::game::Game;
use kinaschack_core::rules::Point;

use crate::club::{Club, GUILD, HALL, assert_says};

fn link(game: &Game) -> String {
    format!("https://discord.com/channels/{GUILD}/{}", game.place.channel)
}

#[tokio::test]
async fn the_tables_are_linked_with_who_leads_there() {
    let mut club = Club::open().await;
    club.start_tournament(4, "cup").await;
    club.play(1).await;
    let (first, second) = (club.game(1).await, club.game(2).await);
    let gain = first.history().unwrap().moves().next().unwrap().gain();
    let [red, blue] = [Point::S, Point::N].map(|seat| first.table().person_at(seat).unwrap().id);
    let lead =
        format!("**P{red}** leder med {gain} steg före 🔵\u{a0}**P{blue}** · {}", link(&first));
    for command in ["turnering visa", "bräde", "ställning"] {
        let list = club.run(9, HALL, command).await;
        assert_says(&list, &lead);
        assert!(
            list.text
                .lines()
                .any(|line| line.starts_with("Jämnt") && line.ends_with(&link(&second)))
        );
    }
    club.resign(1).await;
    assert!(!club.run(9, HALL, "bräde").await.text.contains(&link(&first)));
    assert_says(&club.run(9, 11, "bräde").await, "inget parti");
}

#[tokio::test]
async fn a_channels_own_result_comes_before_its_threads_and_its_own_game_alone() {
    let mut club = Club::open().await;
    club.begin(HALL, [1, 2]).await;
    club.begin(HALL, [3, 4]).await;
    club.run(9, HALL, "ställning").await;
    assert!(club.saying(HALL, "kanalens trådar").is_empty());
    club.resign(1).await;
    assert_says(&club.run(9, HALL, "ställning").await, "Senaste resultatet");
    assert_says(&club.latest(), &link(&club.game(2).await));
}

#[tokio::test]
async fn every_table_of_the_largest_field_is_linked() {
    let mut club = Club::open().await;
    club.start_tournament(64, "cup").await;
    club.run(9, HALL, "turnering visa").await;
    for id in 1..=32 {
        assert_eq!(club.saying(HALL, &link(&club.game(id).await)).len(), 1);
    }
    assert_eq!(club.saying(HALL, "Spel pågår vid 32 bord").len(), 1);
}
