//! The release binary with a database full of games, and people who play them.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::{Duration, Instant};

use serde_json::json;
use serenity::futures::future::join_all;
use serenity::futures::stream::{FuturesUnordered, StreamExt};
use sqlx::AssertSqlSafe;

use crate::samples::game;
use crate::stand_in::{Bot, Discord, User};

/// Every live game starts this far into the same real game.
pub const FIRST_MOVE: usize = 30;
const LAST_MOVE: usize = 100;
/// As in `seed.sql`: this many channels share `NAMES.len()` people.
const CHANNELS_IN_A_GROUP: u64 = 50;
const NAMES: [&str; 20] = [
    "Anna", "Björn", "Cecilia", "David", "Elsa", "Fredrik", "Gunilla", "Hans", "Ingrid", "Johan",
    "Karin", "Lars", "Maja", "Nils", "Olga", "Per", "Rut", "Sven", "Tove", "Åsa",
];

pub fn name(user: u64) -> &'static str {
    NAMES[user as usize % NAMES.len()]
}

/// Who makes this move in the channel's live game, by the seating in `seed.sql`.
pub fn player(channel: u64, move_number: usize) -> u64 {
    let (index, people) = (channel - 1, NAMES.len() as u64);
    1 + index / CHANNELS_IN_A_GROUP * people + 2 * index % people + move_number as u64 % 2
}

pub struct Club<'a> {
    discord: &'a Discord,
    pub bot: Bot<'a>,
    /// In channels.
    server_size: u64,
    script: Vec<String>,
    /// The channels with no move under way, and the number of each one's next move.
    idle: RefCell<VecDeque<(u64, usize)>>,
}

#[derive(Clone, Copy)]
pub struct Outcome {
    /// Until the first answer. `None` if that did not come within Discord's three seconds.
    pub latency: Option<Duration>,
    pub was_busy: bool,
}

impl<'a> Club<'a> {
    /// With one live game and ten finished ones in each channel, and twenty people in each server.
    pub async fn open(discord: &'a Discord, live: u64) -> Self {
        Self::in_servers_of(CHANNELS_IN_A_GROUP, discord, live).await
    }

    pub async fn in_servers_of(server_size: u64, discord: &'a Discord, live: u64) -> Self {
        let script: Vec<String> = game(2, LAST_MOVE).moves().map(ToString::to_string).collect();
        discord.world().drops_uploads = true;
        discord.world().guilds = (1..=live / server_size + 1).collect();
        let mut bot = Bot::start(discord, &[("BACKUP_DAYS", "0")]).await;
        discord
            .user(1, "Anna", u64::MAX >> 1)
            .run_with("kinaschack ny", json!({"antal-spelare": 2}))
            .await;
        discord.user(2, "Björn", u64::MAX >> 1).run("kinaschack gå-med").await;
        bot.stop().await;
        let events = json!([&["start".to_owned()], &script[..], &["stop".to_owned()]].concat());
        let cup = json!({
            "plan": {"name": "Cupen", "format": "cup", "table-size": 2, "seconds-per-move": 86_400},
            "phase": "finished", "entrants": [{}, {}], "random-seed": 1, "opened-at": 1, "entry-changed-at": 1,
            "rounds": [{"tables": [{"entrants": [0, 1], "places": [1, 2], "ranking": [0, 1], "going-on": [0]}], "quota": 1}],
        });
        let seed = format!(
            "CREATE TEMP TABLE plan AS SELECT {live} AS live, {server_size} AS server_size,
                 {server_size} = {live} AS has_threads, {FIRST_MOVE} AS first_move, '{events}' AS events, '{cup}' AS cup, '{}' AS names;\n{}",
            json!(NAMES),
            include_str!("seed.sql")
        );
        bot.sql(AssertSqlSafe(seed)).await;
        bot.restart().await;
        Self {
            discord,
            bot,
            server_size,
            script,
            idle: RefCell::new((1..=live).map(|channel| (channel, FIRST_MOVE)).collect()),
        }
    }

    pub fn user(&self, id: u64, channel: u64) -> User<'a> {
        let mut user = self.discord.user(id, name(id), channel);
        user.guild = Some(1 + (channel - 1) / self.server_size);
        user
    }

    pub async fn one_move(&self) -> Outcome {
        let (channel, number) = self.take_channel();
        let exchange = self.user(player(channel, number), channel).send_move(&self.script[number]);
        let answered = exchange.until(|_, it| Some(it.answered?.1 - it.created));
        let Ok(latency) = tokio::time::timeout(Duration::from_secs(4), answered).await else {
            return Outcome { latency: None, was_busy: false };
        };
        // A late answer has its text first, and gets its picture by an edit.
        let whole = exchange.until(|world, it| {
            let reply = world.messages.get(it.messages.first()?)?;
            let was_busy = reply.text.contains("fullt upp");
            (was_busy || reply.files.len() == 1).then_some(was_busy)
        });
        let was_busy = whole.await;
        self.give_back(channel, number + usize::from(!was_busy));
        Outcome { latency: Some(latency), was_busy }
    }

    /// The channel that has been idle for longest, and the number of its next move.
    pub fn take_channel(&self) -> (u64, usize) {
        self.idle.borrow_mut().pop_front().expect("every channel is waiting")
    }

    pub fn give_back(&self, channel: u64, next_move: usize) {
        self.idle.borrow_mut().push_back((channel, next_move));
    }

    /// Does `job` this many times, `at_once` at a time. Returns the bot's processor time for each
    /// in seconds, and how many were done in a second.
    pub async fn repeat(&self, times: u64, at_once: u64, job: impl AsyncFn(u64)) -> (f64, f64) {
        let (used, started) = (processor_seconds(self.bot.pid()), Instant::now());
        let job = &job;
        let worker = async |first: u64| {
            for number in (first..times).step_by(at_once as usize) {
                job(number).await;
            }
        };
        join_all((0..at_once).map(worker)).await;
        (
            (processor_seconds(self.bot.pid()) - used) / times as f64,
            times as f64 / started.elapsed().as_secs_f64(),
        )
    }

    /// A command that needs no game and no picture.
    pub async fn floor_command(&self, number: u64) -> Outcome {
        let exchange =
            self.user(1 + number % 400, 1 + number % 1000).send("kinaschack glöm-mig", &json!({}));
        let latency = exchange.until(|_, it| Some(it.answered?.1 - it.created)).await;
        Outcome { latency: Some(latency), was_busy: false }
    }

    /// Moves at a fixed rate, whether or not the bot keeps up.
    pub async fn offer(&self, each_second: f64, seconds: f64) -> Vec<Outcome> {
        Self::at_rate(each_second, seconds, async |_| self.one_move().await).await
    }

    pub async fn at_rate(
        each_second: f64,
        seconds: f64,
        job: impl AsyncFn(u64) -> Outcome,
    ) -> Vec<Outcome> {
        let (mut pending, mut outcomes) = (FuturesUnordered::new(), Vec::new());
        let mut ticks = tokio::time::interval(Duration::from_secs_f64(each_second.recip()));
        while ((outcomes.len() + pending.len()) as f64) < each_second * seconds {
            tokio::select! {
                _ = ticks.tick() => pending.push(job((outcomes.len() + pending.len()) as u64)),
                Some(outcome) = pending.next() => outcomes.push(outcome),
            }
        }
        outcomes.extend(pending.collect::<Vec<_>>().await);
        outcomes
    }

    /// Plays against the strongest computer, and asks for a replay after each move. Never returns.
    pub async fn keep_workers_busy(&self, channel: u64) {
        let user = self.user(channel, channel);
        user.run_with(
            "kinaschack ny",
            json!({"datorspelare": 1, "antal-spelare": 2, "nivå": "mästare"}),
        )
        .await;
        loop {
            // There are none while the computer thinks.
            let Some((_, piece)) = user.suggestions("").await.into_iter().next() else {
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            user.play(&user.suggestions(&piece).await[0].1).await;
            self.user(channel + 1000, 1).run("kinaschack repris").await;
        }
    }
}

/// User and system time, from Linux's count in hundredths of a second.
pub fn processor_seconds(pid: u32) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    let fields = stat.rsplit(") ").next().unwrap().split(' ');
    fields.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}
