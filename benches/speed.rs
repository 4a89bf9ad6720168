//! The cost of pictures, suggestions, search, pairing and move generation, each as a ratio to a yardstick in the same run.

#[path = "../core/tests/rules/model.rs"]
#[allow(dead_code, reason = "only the model's perft is timed")]
mod model;
#[path = "../core/tests/samples/mod.rs"]
mod samples;

use std::hint::black_box;
use std::io::Cursor;
use std::time::{Duration, Instant};

use kinaschack::internals::chat::{Suggestion, scene};
use kinaschack::internals::text::Language;
use kinaschack_core::engine::weights::Weights;
use kinaschack_core::engine::{self, Decision, ladder, puzzle};
use kinaschack_core::game::record::Record;
use kinaschack_core::game::{Actor, GameId, Name, Person, Rung, Time, UserId};
use kinaschack_core::render::{self, Scene};
use kinaschack_core::rules::Pieces;
use kinaschack_core::tournament::{Action, Format, MAX_ROUNDS, SeatResult, Terms, Tournament};
use samples::{game, scene};

/// The median time of each job. They take turns, so that a drifting machine slows both alike.
fn paired(rounds: usize, mut one: impl FnMut(), mut other: impl FnMut()) -> [Duration; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..=rounds {
        for (job, times) in [&mut one as &mut dyn FnMut(), &mut other].into_iter().zip(&mut times) {
            let start = Instant::now();
            job();
            times.push(start.elapsed());
        }
    }
    times.map(|mut times| {
        times.sort();
        times[times.len() / 2]
    })
}

fn report(what: &str, [ours, yardstick]: [Duration; 2], target: f64) {
    let ratio = ours.as_secs_f64() / yardstick.as_secs_f64();
    println!(
        "{what}: {ours:.2?} against {yardstick:.2?}, ratio {ratio:.4} (target: at most {target})"
    );
}

fn picture(players: usize, moves: usize) {
    let scene = scene(&game(players, moves));
    let ours = || render::draw(&scene).to_png_quickly().unwrap();
    let rgba = image::load_from_memory(&ours()).unwrap().to_rgba8();
    let default = || {
        let mut file = Vec::new();
        rgba.write_to(&mut Cursor::new(&mut file), image::ImageFormat::Png).unwrap();
        file
    };
    let times = paired(100, || drop(black_box(ours())), || drop(black_box(default())));
    report(
        &format!("quick picture, {players} players, against a default RGBA encoding"),
        times,
        0.7,
    );
    let (size, default_size) = (ours().len(), default().len());
    let ratio = size as f64 / default_size as f64;
    println!(
        "  {size} bytes against {default_size}, ratio {ratio:.3} (target: at most 0.333, 200 KB)"
    );
}

/// The small file against the quick one, and the time until each has arrived over a home line.
fn arrival(players: usize, moves: usize, most_kilobytes: usize) {
    const BYTES_A_SECOND: f64 = 10e6 / 8.0;
    let scene = scene(&game(players, moves));
    let small = || render::draw(&scene).to_png().unwrap();
    let quick = || render::draw(&scene).to_png_quickly().unwrap();
    let times = paired(100, || drop(black_box(small())), || drop(black_box(quick())));
    let sizes = [small().len(), quick().len()];
    println!(
        "small picture, {players} players: {:.2?} and {} bytes (target: at most {most_kilobytes} KB), the quick one {:.2?} and {} bytes",
        times[0], sizes[0], times[1], sizes[1]
    );
    let arrived =
        [0, 1].map(|i| times[i] + Duration::from_secs_f64(sizes[i] as f64 / BYTES_A_SECOND));
    report("  arrived at 10 Mbit/s, against the quick one", arrived, 1.0);
}

fn autocomplete() {
    let history = game(2, 40);
    let (scene, race) = (scene(&history), history.race());
    let pieces = race.legal_moves().into_iter().map(|played| played.from().to_string());
    let busiest = pieces.max_by_key(|piece| race.completions(piece).len()).unwrap();
    let suggest = || drop(black_box(Suggestion::list(&race.completions(&busiest))));
    let times = paired(100, suggest, || drop(black_box(render::draw(&scene).to_png_quickly())));
    report("autocomplete for the piece with most moves, against a picture", times, 0.1);
}

fn replay() {
    let record = Record { history: game(6, 270), names: Default::default() };
    let animation = || scene::animation(Language::Swedish, &record).unwrap();
    let scenes: Vec<Scene> = (1..=270).map(|moves| scene(&record.history.until(moves))).collect();
    let pictures =
        || scenes.iter().for_each(|it| drop(black_box(render::draw(it).to_png_quickly())));
    report(
        "GIF of 270 moves against 270 pictures",
        paired(4, || drop(black_box(animation())), pictures),
        1.0,
    );
    println!("  {} bytes (target: under 3 MB)", animation().len());
}

/// Against the rules alone, which generate the same moves without judging them.
fn search(players: usize, moves: usize) {
    const POSITIONS: u64 = 50_000;
    let history = game(players, moves);
    let think = || {
        let turn = Decision::new(&history, Weights::fitted).unwrap();
        black_box(turn.choose(ladder::thinks(POSITIONS), 1, None));
    };
    let (position, seat) = (history.race().position(), history.race().turn().unwrap());
    let list = || {
        (0..POSITIONS).for_each(|_| _ = black_box(black_box(position).reach(seat).ends().count()))
    };
    let [ours, listing] = paired(6, think, list).map(|time| time.as_secs_f64());
    let rate = POSITIONS as f64 / ours;
    println!(
        "search, {players} players: {rate:.0} positions a second, each {:.1} × listing the moves",
        ours / listing
    );
}

fn slowest_puzzle() {
    let time = |&day: &i64| {
        let start = Instant::now();
        black_box(puzzle::of_day(day));
        start.elapsed()
    };
    // The year 2027.
    let (slowest, history) = ((20_819..).take(365).max_by_key(time).unwrap(), game(2, 40));
    let think = || drop(black_box(engine::choose(&history, Rung::HINT, 1, None)));
    let times = paired(6, || drop(black_box(puzzle::of_day(slowest))), think);
    report("the slowest of 365 puzzles, against a hint", times, 2.0);
}

fn perft() {
    let history = game(2, 40);
    let rules = model::Rules {
        pieces: Pieces::Fifteen.count() as usize,
        notches: false,
        forced_jumps: false,
        leave_goal: false,
        long_jumps: false,
        foreign_limit: None,
        play_on: true,
    };
    let terms = model::Terms { sides: [0, 1, 2, 3, 4, 5], doubles: [None; 6] };
    let mut model = model::Model::new(&[0, 3], rules, terms);
    for played in history.moves() {
        model.play(&played.from().to_string(), &played.to().to_string());
    }
    assert_eq!(history.race().perft(3), model.perft(3));
    let times =
        paired(10, || _ = black_box(history.race().perft(3)), || _ = black_box(model.perft(3)));
    report("perft 3 against the plain model", times, 0.05);
}

/// Plays the longest series of 64, and times again the result that took longest: it paired a round.
fn pairing(table_size: u32) {
    let person = |id| Person { id: UserId(id), name: Name::new("Anna") };
    let act = |it: &Tournament, actor, action| it.act(&actor, action, Time(0)).unwrap().tournament;
    let (name, format) =
        (Name::new("Serien").unwrap(), Format::Series { rounds: Some(MAX_ROUNDS) });
    let terms = Terms {
        name,
        format,
        table_size,
        seconds_per_move: Time::DAY,
        rules: <_>::default(),
        starts_at: None,
        best_of: None,
        keeps_to_channel: false,
    };
    let opened = Tournament::open(terms, person(0), 1, Time(0)).tournament;
    let entered = (0..64).fold(opened, |it, id| act(&it, Actor::Person(person(id)), Action::Enter));
    let mut series = act(&entered, Actor::Person(person(0)), Action::Start(Vec::new()));
    let mut costliest = (Duration::ZERO, entered, Action::GiveWay);
    while let Some(new) = series.tables_to_start().pop() {
        let game = GameId((64 * new.round + new.table) as i64);
        let seated = act(&series, Actor::Bot, Action::Seated { table: new.table, game });
        let seat = |place| SeatResult {
            place,
            gave_up: false,
            was_dropped: false,
            has_moved: true,
            steps_left: 0,
        };
        let seats = (1..=new.players.len() as u32).map(seat).collect();
        let (result, start) = (Action::Result { game, seats }, Instant::now());
        series = act(&seated, Actor::Bot, result.clone());
        if start.elapsed() > costliest.0 && series.rounds().len() > seated.rounds().len() {
            costliest = (start.elapsed(), seated, result);
        }
    }
    let ((_, before, result), scene) = (costliest, scene(&game(2, 40)));
    let pair = || drop(black_box(act(&before, Actor::Bot, result.clone())));
    let times = paired(20, pair, || drop(black_box(render::draw(&scene).to_png_quickly())));
    report(&format!("pairing 64 at tables of {table_size}, against a picture"), times, 10.0);
}

fn main() {
    picture(2, 40);
    picture(6, 80);
    arrival(2, 40, 75);
    arrival(6, 80, 120);
    autocomplete();
    replay();
    search(2, 40);
    search(6, 80);
    slowest_puzzle();
    [2, 3, 4, 6].into_iter().for_each(pairing);
    perft();
}
