//! Whole games, restarts and several channels.

use kinaschack_core::game::{Entry, History, record};
use kinaschack_core::rules::{Ending, Point};
use serde_json::{Value, json};

use crate::stand_in::{Bot, Discord, Posted, User};
use crate::{NAMES, assert_refused, assert_says, begin, export, people, stored_moves};

/// The shortest game of the vectors that this many play to the goal, with its final order.
pub fn vector_game(players: usize) -> (History, Value) {
    let games: Vec<Value> = serde_json::from_str(include_str!("../data/games.json")).unwrap();
    let read = |game: Value| {
        (
            record::read(game["record"].as_str().unwrap().as_bytes()).unwrap().history,
            game["order"].clone(),
        )
    };
    let fits = |(history, _): &(History, Value)| {
        let race = history.race();
        let played_out = race.ending().is_some_and(|ending| ending != Ending::Stopped);
        race.seats().len() == players
            && played_out
            && !race.finishers().is_empty()
            && order(race.seats()).is_some()
    };
    let best = |(history, _): &(History, Value)| {
        (usize::MAX - history.race().finishers().len(), history.entries().len())
    };
    games.into_iter().map(read).filter(fits).min_by_key(best).unwrap()
}

fn order(seats: &[Point]) -> Option<&'static str> {
    let turns: Vec<usize> =
        seats[1..].iter().map(|seat| (6 + seat.index() - seats[0].index()) % 6).collect();
    let backwards = turns.iter().rev().is_sorted().then_some("motsols");
    turns.is_sorted().then_some("medsols").or(backwards)
}

/// Starts a game with the seats and rules of `game`. The users are in turn order.
pub async fn seat_like(game: &History, users: &[User<'_>]) -> Posted {
    let (seats, variant) = (&game.setup().seats, game.setup().variant);
    let colour = |index: usize| ["röd", "gul", "svart", "blå", "vit", "grön"][seats[index].index()];
    let mut options = json!({
        "färg": colour(0), "ordning": order(seats), "pjäser": variant.pieces.count(),
        "antal-hål": variant.board.count(), "spela-klart": variant.play_on,
        "hopptvång": variant.house.forced_jumps, "får-lämna-mål": variant.house.leave_goal,
    });
    if let Some(limit) = variant.house.foreign_limit {
        options["max-främmande"] = json!(limit);
    }
    let mut latest = users[0].run_with("kinaschack ny", options).await;
    for (index, user) in users.iter().enumerate().take(seats.len()).skip(1) {
        latest = user.run_with("kinaschack gå-med", json!({"färg": colour(index)})).await;
    }
    if latest.text.contains("Partiet börjar!") {
        latest
    } else {
        users[0].run("kinaschack starta").await
    }
}

/// Each line's place and name, sorted.
fn places(message: &Posted) -> Vec<(u64, String)> {
    let row = |line: &str| {
        let (place, rest) = line.split_once("\\. ")?;
        Some((place.rsplit(' ').next()?.parse().ok()?, rest.split("**").nth(1)?.to_owned()))
    };
    let mut places: Vec<_> = message.text.lines().filter_map(row).collect();
    places.sort();
    places
}

async fn whole_game(players: usize) {
    let discord = Discord::start().await;
    let _bot = match players {
        2 => Bot::start(&discord, &[]).await,
        _ => Bot::timed(&discord, crate::BRISK).await,
    };
    let (game, final_order) = vector_game(players);
    let users: [User; 6] = people(&discord, 10);
    let index = |seat: Point| game.setup().seats.iter().position(|&known| known == seat).unwrap();
    let named = |order: Vec<(u64, Point)>| {
        let mut order: Vec<_> =
            order.into_iter().map(|(place, seat)| (place, NAMES[index(seat)].to_owned())).collect();
        order.sort();
        order
    };
    let mut latest = seat_like(&game, &users).await;
    let mut so_far = History::new(game.setup().clone()).unwrap();

    for (number, entry) in game.entries().iter().enumerate() {
        let on_turn = &users[index(so_far.race().turn().unwrap())];
        assert_eq!(latest.pinged, [on_turn.id.to_string()]);
        latest = match entry {
            Entry::Move(played) => on_turn.play(&played.to_string()).await,
            Entry::Resign(seat) => {
                let user = &users[index(*seat)];
                crate::resign(user).await
            }
            Entry::Stop => unreachable!(),
        };
        assert!(
            !latest.private && latest.files[0].bytes.starts_with(b"\x89PNG"),
            "{}",
            latest.text
        );
        let finished = so_far.push(entry.clone()).unwrap().finished.is_some();
        assert_eq!(latest.text.contains('🏁'), finished);
        if finished || number % 25 == 0 {
            let standings = users[0].run("ställning").await;
            let expected =
                so_far.race().standings().iter().map(|row| (row.place.into(), row.seat)).collect();
            assert_eq!((places(&standings), standings.private), (named(expected), false));
            assert!(standings.pinged.is_empty());
        }
    }

    let row = |row: &Value| {
        (row["place"].as_u64().unwrap(), Point::named(row["seat"].as_str().unwrap()).unwrap())
    };
    let expected = named(final_order.as_array().unwrap().iter().map(row).collect());
    assert_eq!((places(&latest), latest.pinged.len()), (expected.clone(), 0));
    assert_eq!(record::read(export(&users[0]).await.as_bytes()).unwrap().history, game);
    users[1].run("kinaschack ny").await;
    assert_eq!(places(&users[0].run("ställning").await), expected, "a lobby keeps the last result");
}

macro_rules! whole_games {
    ($($name:ident: $players:literal),*) => {
        $(#[tokio::test] async fn $name() { whole_game($players).await; })*
    };
}
whole_games!(two_play_a_whole_game: 2, three_play_a_whole_game: 3, four_play_a_whole_game: 4);
whole_games!(five_play_a_whole_game: 5, six_play_a_whole_game: 6);

#[tokio::test]
async fn a_chain_is_played_as_typed_also_after_the_process_is_killed() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = people(&discord, 10);
    let lobby = anna.run("kinaschack ny").await;
    assert_eq!(
        (lobby.labels(), lobby.files.len()),
        (vec!["Gå med", "Spela mot datorn", "Lämna", "Inställningar", "English"], 1)
    );
    bot.restart().await;
    let joined = bjorn.press(&lobby, "Gå med").await;
    assert_eq!(joined.id, lobby.id, "the lobby is updated in place");
    anna.press(&joined, "Starta").await;
    for (user, text) in
        [(&anna, "c5>c6"), (&bjorn, "g13>g12"), (&anna, "e5>e6"), (&bjorn, "e13>e12")]
    {
        user.play(text).await;
    }

    bot.restart().await;
    let moved = anna.play("a3>c5>e5").await;
    assert_eq!(moved.text, "🔴\u{a0}**Anna**: a3 → c5 → e5 (2 hopp). Din tur, 🔵\u{a0}<@2>!");
    assert!(
        moved.files[0]
            .alt
            .starts_with("Senaste drag: Röd a3, c5, e5. Blå står på tur. Röd: c6 e6 a5")
    );
    assert!(bjorn.run("bräde").await.pinged.is_empty());
    bot.stop().await;
}

#[tokio::test]
async fn two_channels_play_at_once() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let play = async |channel, moves: [&str; 4]| {
        let users: [User; 2] = people(&discord, channel);
        begin(&[&users[0], &users[1]], json!({})).await;
        for (text, user) in moves.iter().zip(users.iter().cycle()) {
            user.play(text).await;
        }
        assert_eq!(stored_moves(&users[0]).await, moves);
    };
    tokio::join!(
        play(10, ["c5>c6", "g13>g12", "e5>e6", "e13>e12"]),
        play(11, ["a5>a6", "i13>i12", "a6>a7", "i12>i11"]),
    );
}

#[tokio::test]
async fn two_identical_moves_at_once_are_one_move() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = people(&discord, 10);
    begin(&[&anna, &bjorn], json!({})).await;
    let (one, other) = tokio::join!(anna.play("c5>c6"), anna.play("c5>c6"));
    let (made, refused) = if one.private { (other, one) } else { (one, other) };
    assert_says(&made, "c5 → c6. Din tur");
    assert_refused(&refused, "redan gjort");
    assert_eq!(stored_moves(&anna).await, ["c5>c6"]);
}

#[tokio::test]
async fn odd_names_ping_nobody_and_break_nothing() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let names = ["@everyone **x**", "李😀", "<@1> \"]'); DROP--"];
    let [loud, li, bobby] = [0, 1, 2].map(|index| discord.user(index as u64 + 1, names[index], 10));
    begin(&[&loud, &li, &bobby], json!({})).await;
    let moved = loud.play("c5>c6").await;
    assert_eq!(
        moved.text,
        "🔴\u{a0}**@\u{200b}everyone \\*\\*x\\*\\***: c5 → c6. Din tur, ⚫\u{a0}<@2>!"
    );
    assert_says(&li.play("c11>d11").await, "**李😀**");
    assert_eq!(image::load_from_memory(&moved.files[0].bytes).unwrap().width(), 1000);

    let exported = record::read(export(&loud).await.as_bytes()).unwrap();
    assert_eq!(
        exported.names.iter().flatten().map(|name| name.as_str()).collect::<Vec<_>>(),
        names
    );
    loud.run("ställning").await;
    let pinged: Vec<String> =
        discord.world().public(10).into_iter().flat_map(|message| message.pinged).collect();
    assert_eq!(pinged, ["1", "2", "3"], "only the player on turn");
}

#[tokio::test]
async fn a_chain_that_goes_in_circles_counts_by_its_shortest_way() {
    let discord = Discord::start().await;
    let _bot = Bot::start(&discord, &[]).await;
    let [anna, bjorn] = people(&discord, 10);
    begin(&[&anna, &bjorn], json!({"pjäser": 10})).await;
    anna.play("d4>d5").await;
    bjorn.play("f14>f13").await;
    assert_says(&anna.play("a3>c5>a3>c5>e5").await, "4 hopp");
    assert_says(&crate::resign(&bjorn).await, "med 2 hopp");
}
