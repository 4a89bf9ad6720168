//! Playing with buttons and suggestions.

use std::collections::BTreeSet;

use kinaschack_core::game::{History, record};
use kinaschack_core::rules::{Hole, Move, Point, Race};
use serde_json::json;

use crate::games::{seat_like, vector_game};
use crate::stand_in::{Bot, Discord, Posted, User};
use crate::{PENDING, assert_refused, assert_says, begin, export, people, stored_moves};

/// Returns the public message that follows.
pub async fn tap_move(user: &User<'_>, board: &Posted, from: Hole, to: Hole) -> Posted {
    let pieces = user.press(board, "Flytta").await;
    let holes = user.press(&pieces, &from.to_string()).await;
    assert!(holes.private && holes.id == pieces.id);
    crate::tap_hole(user, &holes, to).await;
    user.next_public(pieces.id).await
}

#[tokio::test]
async fn three_play_a_whole_game_by_taps_with_a_restart_between_two() {
    let discord = Discord::start().await;
    let mut bot = Bot::timed(&discord, crate::BRISK).await;
    bot.sql(crate::SLOW_GAMES).await;
    let (game, _) = vector_game(3);
    let users: [User; 3] = people(&discord, 10);
    let mut board = seat_like(&game, &users).await;
    for (number, (race, played)) in game.replay_moves().enumerate() {
        let user = &users[race.seats().iter().position(|&seat| seat == played.seat()).unwrap()];
        board = if number == 7 {
            let pieces = user.press(&board, "Flytta").await;
            let holes = user.press(&pieces, &played.from().to_string()).await;
            bot.until_stored(PENDING, &[0]).await;
            bot.restart().await;
            user.tap(&holes, &played.to().to_string());
            user.next_public(holes.id).await
        } else {
            tap_move(user, &board, played.from(), played.to()).await
        };
        assert_says(&board, &race.move_between(played.from(), played.to()).unwrap().joined(" → "));
        assert!(!board.private && board.files.len() == 1);
    }
    assert_eq!(board.labels()[0], "Returmatch");
    discord
        .until("no picker left", |it| it.messages.values().all(|it| !it.private).then_some(()))
        .await;
    let stored = record::read(export(&users[0]).await.as_bytes()).unwrap().history;
    assert_eq!(stored.race(), game.race());
    assert_says(&users[0].run("topplista").await, "1 parti, 1 vinst, 1 pallplats");
}

/// Every move that the buttons lead to, and the most pages that one piece needed.
async fn by_picker(user: &User<'_>) -> (BTreeSet<String>, usize) {
    let mut picker = user.press(&user.run("bräde").await, "Flytta").await;
    let (mut moves, mut most_pages) = (BTreeSet::new(), 0);
    for piece in picker.holes() {
        picker = user.press(&picker, &piece).await;
        let first_page = picker.holes();
        for page in 1.. {
            moves.extend(picker.holes().iter().map(|to| format!("{piece}>{to}")));
            most_pages = most_pages.max(page);
            if picker.labels().contains(&"Nästa sida") {
                picker = user.press(&picker, "Nästa sida").await;
            }
            if picker.holes() == first_page {
                break;
            }
        }
        picker = user.press(&picker, "Tillbaka").await;
    }
    (moves, most_pages)
}

/// Every move that is suggested after a piece, or after a piece and one more letter.
async fn by_suggestions(user: &User<'_>, race: &Race) -> BTreeSet<String> {
    let legal: Vec<String> = race.legal_moves().iter().map(Move::to_string).collect();
    let mut moves = BTreeSet::new();
    for (_, piece) in user.suggestions("").await {
        let mut offered = user.suggestions(&format!(" {} ", piece.to_uppercase())).await;
        if offered.len() == 25 {
            for letter in "wxyzabcdefghijklm".chars() {
                offered.extend(user.suggestions(&format!("{piece}-{letter}")).await);
            }
        }
        for (shown, value) in offered {
            assert!(legal.contains(&value) && shown.replace(" → ", ">") == value, "{value}");
            moves.insert(format!("{piece}>{}", value.rsplit('>').next().unwrap()));
        }
    }
    moves
}

/// Red's piece on e9 can jump to more holes than one page, or one list, has room for.
const WEB: &str = "[Seats \"S NW NE\"] [Position \"\
    S:e9,a1,a2,b2,a3,b3,c3,b4,d4,b5,d5,f5,h5,z5,x5 \
    NW:a6,c6,e6,g6,i6,b7,d7,f7,h7,z7,a8,c8,e8,g8,i8 \
    NE:a10,c10,e10,g10,i10,b11,d11,f11,h11,j11,c12,e12,g12,i12,g14\"]";

fn random_position(seed: u64) -> String {
    let mut rng = fastrand::Rng::with_seed(seed);
    let seats = ["S N", "SW N SE", "NE SE S SW NW N"][seed as usize % 3];
    let rule = ["", "[ForcedJumps yes]", "[ForeignLimit 1]", "[Board 127][LeaveGoal yes]"]
        [seed as usize % 4];
    let tags = format!("[Seats \"{seats}\"]{rule}");
    let mut history: History = record::read(tags.as_bytes()).unwrap().history;
    let mut text = tags;
    for _ in 0..rng.usize(..15) * history.setup().seats.len() {
        let forward =
            history.race().legal_moves().into_iter().max_by_key(|it| it.gain() + rng.i32(0..3));
        text += &format!(" {}", forward.as_ref().unwrap());
        history.push(kinaschack_core::game::Entry::Move(forward.unwrap()));
    }
    text
}

#[tokio::test]
async fn the_picker_and_the_suggestions_reach_exactly_the_legal_moves() {
    let discord = Discord::start().await;
    let bot = Bot::timed(&discord, crate::BRISK).await;
    bot.sql(crate::SLOW_GAMES).await;
    let mut most_pages = 0;
    for (channel, text) in (10..).zip((0..12).map(random_position).chain([WEB.to_owned()])) {
        let race = *record::read(text.as_bytes()).unwrap().history.race();
        let users: [User; 6] = people(&discord, channel);
        users[0].run_with("kinaschack importera", json!({"fil": text})).await;
        for user in &users[1..race.seats().len()] {
            user.run("kinaschack gå-med").await;
        }
        let user = &users[race.seats().iter().position(|&it| Some(it) == race.turn()).unwrap()];
        if channel % 2 == 0 && race.turn() != Some(Point::S) {
            let menu = user.press(&user.run("bräde").await, "Mer").await;
            user.press(&user.press(&menu, "Fler val").await, "Vänd brädet").await;
        }
        let legal =
            race.legal_moves().iter().map(|it| format!("{}>{}", it.from(), it.to())).collect();
        let (tapped, pages) = by_picker(user).await;
        assert_eq!(tapped, legal, "{text}");
        assert_eq!(by_suggestions(user, &race).await, legal, "{text}");
        most_pages = most_pages.max(pages);
    }
    assert_eq!(most_pages, 2);
}

#[tokio::test]
async fn suggestions_continue_a_chain_and_are_only_for_the_player_on_turn() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = people(&discord, 10);
    begin(&[&anna, &bjorn], json!({"pjäser": 10})).await;
    anna.play("d4>d5").await;
    bjorn.play("f14>f13").await;
    let values = async |user: &User<'_>, typed| -> Vec<String> {
        user.suggestions(typed).await.into_iter().map(|(_, value)| value).collect()
    };
    assert_eq!(values(&anna, "a3 till C5,").await, ["a3>c5", "a3>c5>e5"]);
    assert_eq!(values(&anna, "hej").await, [""; 0]);
    assert_eq!(values(&bjorn, "").await, [""; 0]);
    assert_refused(&anna.play("a3").await, "Vart vill du");
}

#[tokio::test]
async fn stray_presses_are_answered_and_change_nothing() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &[]).await;
    bot.sql(crate::SLOW_GAMES).await;
    let [anna, bjorn, cilla] = people(&discord, 10);
    let first = begin(&[&anna, &bjorn], json!({"pjäser": 10})).await;
    assert_refused(&bjorn.press(&first, "Flytta").await, "inte din tur");
    assert_refused(&cilla.press(&first, "Flytta").await, "inte med");

    let holes = anna.press(&anna.press(&first, "Flytta").await, "d4").await;
    assert_refused(&bjorn.press(&holes, "d5").await, "inte din tur");
    let taps = [anna.tap(&holes, "d5"), anna.tap(&holes, "d5")];
    let loser = tokio::select! { it = taps[0].reply() => it, it = taps[1].reply() => it };
    assert_refused(&loser, "redan gjort");
    bjorn.play("f14>f13").await;

    let old_board = anna.press(&first, "Flytta").await;
    assert_refused(&old_board, "knappen är gammal");
    assert!(old_board.holes().contains(&"d5".into()), "it offers the present position");
    let stale = |id| anna.tap_id(&old_board, id);
    assert_refused(&stale("1:1:go:d4:e5").reply().await, "knappen är gammal");
    assert_eq!(stored_moves(&anna).await, ["d4>d5", "f14>f13"]);

    let last = anna.press(&old_board, "d5").await;
    crate::resign(&bjorn).await;
    assert_refused(&anna.press(&last, "d6").await, "Partiet är slut");
    begin(&[&anna, &bjorn], json!({"pjäser": 10})).await;
    assert_refused(&stale("1:1:go:d4:d5").reply().await, "knappen är gammal");
    assert_eq!(stored_moves(&anna).await, [""; 0]);
}

#[tokio::test]
async fn a_turned_board_is_remembered() {
    let discord = Discord::start().await;
    let mut bot = Bot::timed(&discord, crate::BRISK).await;
    bot.sql(crate::SLOW_GAMES).await;
    let [anna, bjorn] = people(&discord, 10);
    begin(&[&anna, &bjorn], json!({"pjäser": 10})).await;
    let board = anna.play("d4>d5").await;
    let own = bjorn.press(&board, "Flytta").await;
    let turned = bjorn.press(&own, "Vänd brädet").await;
    assert_eq!([&own.holes()[0], &turned.holes()[0]], ["i14", "g15"]);
    bot.restart().await;
    assert_eq!(bjorn.press(&board, "Flytta").await.files[0].bytes, turned.files[0].bytes);
}

#[tokio::test]
async fn an_id_that_is_not_understood_gets_the_present_board() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = crate::two_playing(&discord, 10).await;
    let board = anna.play("c5>c6").await;
    for id in ["1:2:turn:true", "0:0:thread:3.0.1", "1:2:go:c5", "nonsense"] {
        let present = bjorn.tap_id(&board, id).reply().await;
        assert!(present.private && present.files.len() == 1, "{id}: {}", present.text);
        assert!(present.text.contains("c5 → c6") && present.labels().contains(&"Flytta"), "{id}");
    }
}
