//! A move by two taps at a table where everybody is there, against two floor commands and its two pictures.

use std::cell::RefCell;
use std::collections::HashMap;

use kinaschack_core::game::History;
use kinaschack_core::render::{Focus, Scene};
use kinaschack_core::rules::Move;

use crate::club::{Club, FIRST_MOVE, player};
use crate::stand_in::{Discord, Posted};
use crate::{AT_ONCE, middle, picture_time, samples};

const CHANNELS: u64 = 1000;

/// What the two taps are answered with: the lifted piece, and the next player's pieces.
fn pictures(game: &History, number: usize) -> [Scene; 2] {
    let (before, after) = (game.until(number), game.until(number + 1));
    let piece = game.moves().nth(number).unwrap().from();
    let mut moves = before.race().legal_moves();
    moves.retain(|it| it.from() == piece);
    let movable = after.race().legal_moves().iter().map(Move::from).collect();
    [
        Scene { focus: Focus::Destinations(moves), ..samples::scene(&before) },
        Scene { focus: Focus::Pieces { movable, long_ways: Vec::new() }, ..samples::scene(&after) },
    ]
}

pub async fn run() {
    let discord = Discord::with_short_ids().await;
    let club = Club::open(&discord, CHANNELS).await;
    let cores = std::thread::available_parallelism().unwrap().get();
    let game = samples::game(2, FIRST_MOVE + 20);
    let script = Vec::from_iter(game.moves());
    let scenes = Vec::from_iter((2..10).flat_map(|later| pictures(&game, FIRST_MOVE + later)));

    // Both type a move, and so are there.
    club.repeat(2 * CHANNELS, AT_ONCE, async |_| _ = club.one_move().await).await;
    let mut latest = HashMap::new();
    for message in discord.world().messages.values() {
        latest.insert(message.channel, message.clone());
    }
    let boards: RefCell<HashMap<u64, Posted>> = latest.into();
    let tapped_move = async |_| {
        let (channel, number) = club.take_channel();
        let user = club.user(player(channel, number), channel);
        let mut board = boards.borrow()[&channel].clone();
        if board.labels().contains(&"Flytta") {
            board = user.press(&board, "Flytta").await;
        }
        for hole in [script[number].from(), script[number].to()] {
            board = user.press(&board, &hole.to_string()).await;
            assert!(!board.private, "{}", board.text);
        }
        boards.borrow_mut().insert(channel, board);
        club.give_back(channel, number + 1);
    };
    club.repeat(CHANNELS, AT_ONCE, &tapped_move).await;

    let mut rounds = Vec::new();
    for _ in 0..9 {
        let answer =
            club.repeat(3000, AT_ONCE, async |it| _ = club.floor_command(it).await).await.0;
        let picture = picture_time(&scenes, cores);
        let (cost, rate) = club.repeat(CHANNELS, AT_ONCE, &tapped_move).await;
        rounds.push([
            1e3 * cost,
            2e3 * answer,
            2e3 * picture,
            cost / (2.0 * (answer + picture)),
            rate,
        ]);
    }
    let [cost, answers, pictures, ratio, rate] =
        std::array::from_fn(|index| middle(rounds.iter().map(|round| round[index]).collect()));
    println!(
        "a tapped move: {cost:.2} ms against {answers:.2} + {pictures:.2}, ratio {ratio:.2} (target: at most 1.4)"
    );
    println!("{rate:.0} tapped moves a second");
}
