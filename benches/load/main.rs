//! Real games against the release binary, through the stand-in. Needs Linux, and some ten minutes.
//!
//! `cargo bench --bench load -- speed`, `tapping`, `scale`, `lists`, `tournament`, `copy`, `recount`, `stranger` or `memory` runs one part.

mod club;
mod copy;
#[path = "../../core/tests/samples/dawdling.rs"]
mod dawdling;
mod lists;
mod recount;
#[path = "../../core/tests/samples/mod.rs"]
mod samples;
#[path = "../../tests/stand_in/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
mod stand_in;
mod stranger;
mod tapping;
mod tournament;

use std::hint::black_box;
use std::time::{Duration, Instant};

use club::{Club, FIRST_MOVE, Outcome, processor_seconds};
use kinaschack_core::render;
use serenity::futures::future::join_all;
use stand_in::Discord;

const AT_ONCE: u64 = 100;

/// In seconds for each, with every core drawing.
fn picture_time(scenes: &[render::Scene], cores: usize) -> f64 {
    let draw = || {
        scenes
            .iter()
            .cycle()
            .take(400)
            .for_each(|it| drop(black_box(render::draw(it).to_png_quickly())))
    };
    let before = processor_seconds(std::process::id());
    std::thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(draw))));
    (processor_seconds(std::process::id()) - before) / (400 * cores) as f64
}

fn middle(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// An answer that never came counts as the longest.
fn percentile(outcomes: &[Outcome], share: f64) -> Duration {
    let mut times: Vec<_> =
        outcomes.iter().map(|it| it.latency.unwrap_or(Duration::from_secs(99))).collect();
    times.sort();
    times[((times.len() - 1) as f64 * share) as usize]
}

fn compare_waits(with: &[Outcome], without: &[Outcome]) {
    for (what, share) in [("median", 0.5), ("99th percentile", 0.99), ("slowest", 1.0)] {
        let [with, without] = [with, without].map(|moves| percentile(moves, share));
        let ratio = with.as_secs_f64() / without.as_secs_f64();
        println!("  {what}: {with:.1?} against {without:.1?}, ratio {ratio:.2}");
    }
}

async fn speed() {
    let discord = Discord::with_short_ids().await;
    let club = Club::open(&discord, 1000).await;
    let cores = std::thread::available_parallelism().unwrap().get();
    let mut unloaded = Vec::new();
    for _ in 0..1000 {
        unloaded.push(club.one_move().await);
    }
    let median = percentile(&unloaded, 0.5);
    println!("a move alone, with its picture compressed hard: {median:.1?}");

    // In turns, so that a drifting machine slows the floor and the moves alike.
    let game = samples::game(2, FIRST_MOVE + 8);
    let scenes =
        Vec::from_iter((1..=8).map(|moves| samples::scene(&game.until(FIRST_MOVE + moves))));
    let no_work = async |number| _ = club.floor_command(number).await;
    let mut rounds = Vec::new();
    for _ in 0..9 {
        let (answer, picture) =
            (club.repeat(3000, AT_ONCE, no_work).await.0, picture_time(&scenes, cores));
        let own = processor_seconds(std::process::id());
        let (cost, rate) =
            club.repeat(1500, AT_ONCE, async |_| assert!(!club.one_move().await.was_busy)).await;
        let own = (processor_seconds(std::process::id()) - own) / 1500.0;
        let (ratio, share) = (cost / (answer + picture), 100.0 * rate * cost / cores as f64);
        rounds.push([1e3 * cost, 1e3 * answer, 1e3 * picture, 1e3 * own, ratio, rate, share]);
    }
    let [cost, answer, picture, own, ratio, rate, share] =
        std::array::from_fn(|index| middle(rounds.iter().map(|round| round[index]).collect()));
    println!(
        "a move: {cost:.2} ms against {answer:.2} + {picture:.2}, ratio {ratio:.2} (target: at most 1.4)"
    );
    println!("{rate:.0} moves a second: {share:.0} % of what {cores} cores allow (target: 70)");
    println!("  the stand-in takes {own:.2} ms a move on the same cores");

    // The floor command runs between the moves, so that what the host does to both is seen in it.
    let both = async {
        let mut rounds = Vec::new();
        for _ in 0..5 {
            let floor = Club::at_rate(rate / 4.0, 6.0, async |it| club.floor_command(it).await);
            let (moves, floor) = tokio::join!(club.offer(rate / 2.0, 6.0), floor);
            let [moves, floor] = [moves, floor].map(|it| 1e3 * percentile(&it, 0.99).as_secs_f64());
            println!("  moves {moves:.1} ms, the floor command {floor:.1} ms");
            rounds.push([moves, floor, (moves - floor) / (1e3 * median.as_secs_f64())]);
        }
        rounds
    };
    let rounds = tokio::select! {
        rounds = both => rounds,
        _ = join_all([5001, 5002, 5003].map(|channel| club.keep_workers_busy(channel))) => unreachable!(),
    };
    let [moves, floor, medians] =
        std::array::from_fn(|index| middle(rounds.iter().map(|round| round[index]).collect()));
    println!(
        "99th percentile at half load: {moves:.1} ms against the floor's {floor:.1}, which is \
         {medians:.1} unloaded medians of {median:.1?} more (target: at most 5)"
    );

    let double = club.offer(2.0 * rate, 10.0).await;
    let busy = double.iter().filter(|it| it.was_busy).count();
    println!(
        "twice the load: {busy} of {} were busy, and the slowest took {:.2?} (target: 3 s)",
        double.len(),
        percentile(&double, 1.0)
    );
}

/// The two take turns, and each figure is the median of its rounds.
async fn scale() {
    let discords = [Discord::with_short_ids().await, Discord::with_short_ids().await];
    let mut clubs = [Club::open(&discords[0], 10_000).await, Club::open(&discords[1], 1000).await];
    let mut costs = [(); 4].map(|()| [Vec::new(), Vec::new()]);
    for round in 0..7 {
        for (index, (club, live)) in clubs.iter_mut().zip([10_000, 1000]).enumerate() {
            club.bot.stop().await;
            let started = Instant::now();
            club.bot.restart().await;
            costs[3][index].push(started.elapsed().as_secs_f64());
            // The first picture paints the board. Both play the same stretch of the game.
            club.one_move().await;
            let moves = club.repeat(140, 10, async |_| _ = club.one_move().await).await;
            costs[0][index].push(moves.0);
            for (command, costs) in ["ställning", "topplista"].into_iter().zip(&mut costs[1..]) {
                let ask = async |number| {
                    drop(
                        club.user(1 + number % 20, 1 + (7919 * (number + round)) % live)
                            .run(command)
                            .await,
                    )
                };
                costs[index].push(club.repeat(2000, 10, ask).await.0);
            }
        }
    }
    for (what, costs) in ["a move", "/ställning", "/topplista", "start-up"].into_iter().zip(costs)
    {
        let [large, small] = costs.map(|costs| 1000.0 * middle(costs));
        println!(
            "{what}, ten times the games: {large:.2} ms against {small:.2}, ratio {:.2} (target: at most 1.2)",
            large / small
        );
    }
}

async fn memory() {
    let discord = Discord::with_short_ids().await;
    let club = Club::open(&discord, 10_000).await;
    println!("memory with 10,000 live games (target: under 100 MB, and flat)");
    for round in 1..=10 {
        club.repeat(10_000, AT_ONCE, async |_| _ = club.one_move().await).await;
        println!("  after {round}0,000 moves: {:.1} MB", club.bot.megabytes());
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let parts: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|it| it == part);
    if wants("speed") {
        speed().await;
    }
    if wants("tapping") {
        tapping::run().await;
    }
    if wants("scale") {
        scale().await;
    }
    if wants("lists") {
        lists::run().await;
    }
    if wants("tournament") {
        tournament::run().await;
    }
    if wants("copy") {
        copy::run().await;
    }
    if wants("recount") {
        recount::run().await;
    }
    if wants("stranger") {
        stranger::run().await;
    }
    if wants("memory") {
        memory().await;
    }
}
