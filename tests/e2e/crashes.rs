//! The process is killed, or told to stop, while people play.

use std::cell::Cell;
use std::time::{Duration, Instant};

use fastrand::Rng;
use kinaschack_core::game::History;
use kinaschack_core::rules::Move;
use serenity::futures::future::join_all;

use crate::games::{seat_like, vector_game};
use crate::stand_in::{Bot, Discord, Fault, User};
use crate::{PENDING, assert_refused, assert_says, people, stored_moves, two_playing};

const CHANNELS: u64 = 16;

/// Two people who play the same game over and over.
struct Pair<'a> {
    users: [User<'a>; 2],
    script: &'a History,
    sent: Cell<usize>,
    announced: Cell<usize>,
    /// The first message of the present game.
    start: Cell<u64>,
}

impl Pair<'_> {
    async fn begin(&self) {
        self.start.set(seat_like(self.script, &self.users).await.id);
        self.sent.set(0);
        self.announced.set(0);
    }

    fn turn(&self, number: usize) -> Option<(&User<'_>, &Move)> {
        let played = self.script.moves().nth(number)?;
        Some((&self.users[usize::from(played.seat() != self.script.setup().seats[0])], played))
    }

    async fn play(&self) {
        while let Some((user, played)) = self.turn(self.sent.get()) {
            self.sent.set(self.sent.get() + 1);
            assert_says(&user.play(&played.to_string()).await, &played.joined(" → "));
            self.announced.set(self.sent.get());
        }
    }

    /// Returns whether a move had been stored without its answer.
    async fn check(&self, discord: &Discord) -> bool {
        let (stored, script) = (stored_moves(&self.users[0]).await, self.script.moves());
        assert!(
            (self.announced.get()..=self.sent.get()).contains(&stored.len()),
            "a move is lost or doubled"
        );
        assert!(script.zip(&stored).all(|(played, stored)| played.to_string() == *stored));
        let was_unanswered = stored.len() > self.announced.get();
        if let Some((user, played)) = self.turn(self.announced.get()).filter(|_| was_unanswered) {
            let messages = discord.world().public(user.channel);
            let words = format!("**{}**: {}", user.name, played.joined(" → "));
            assert!(
                messages.iter().any(|it| it.id > self.start.get() && it.text.contains(&words)),
                "{words} is untold"
            );
            assert_refused(&user.play(&played.to_string()).await, "redan gjort");
        }
        self.sent.set(stored.len());
        self.announced.set(stored.len());
        if self.turn(stored.len()).is_none() {
            self.begin().await;
        }
        was_unanswered
    }
}

/// `KILLS=200 cargo test --test e2e torture -- --nocapture` is the long run. `SEED` varies it.
#[tokio::test]
async fn torture_by_sigkill_loses_and_doubles_no_move() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let (kills, mut rng) = (setting("KILLS", 4), Rng::with_seed(setting("SEED", 1)));
    let (discord, (script, _)) = (Discord::start().await, vector_game(2));
    discord.world().drops_uploads = true;
    let mut bot = Bot::start(&discord, &[]).await;
    let pair = |channel| Pair {
        users: people(&discord, channel),
        script: &script,
        sent: 0.into(),
        announced: 0.into(),
        start: 0.into(),
    };
    let pairs: Vec<Pair> = (1..=CHANNELS).map(pair).collect();
    join_all(pairs.iter().map(Pair::begin)).await;

    let mut unanswered = 0;
    for _ in 0..kills {
        let playing = join_all(pairs.iter().map(Pair::play));
        let _ = tokio::time::timeout(Duration::from_millis(rng.u64(..400)), playing).await;
        bot.kill();
        bot.restart().await;
        bot.until_stored(PENDING, &[0]).await;
        unanswered += join_all(pairs.iter().map(|pair| pair.check(&discord)))
            .await
            .iter()
            .filter(|it| **it)
            .count();
    }
    let moves = bot.sql("SELECT count(*) FROM events WHERE event LIKE '%>%'").await[0];
    println!("{kills} kills, {moves} moves, {unanswered} of them stored but not yet answered");
    assert_eq!(bot.sql("SELECT integrity_check = 'ok' FROM pragma_integrity_check").await, [1]);
}

#[tokio::test]
async fn a_move_that_was_stored_but_never_announced_is_announced_after_a_restart() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    let [anna, _] = two_playing(&discord, 10).await;
    discord.fail("/callback", Fault::Hang, 1);
    anna.send_move("c5>c6");
    bot.until_stored("SELECT count(*) FROM events", &[2]).await;
    bot.restart().await;
    assert_eq!(discord.posted(10, "c5 → c6").await.pinged, ["2"]);
    discord.world().faults.clear();
    assert_refused(&anna.play("c5>c6").await, "redan gjort");
}

#[tokio::test]
async fn sigterm_finishes_what_is_in_flight_but_waits_for_no_hung_request() {
    let discord = Discord::start().await;
    let mut bot = Bot::start(&discord, &[]).await;
    let ([slow, _], [hung, _]) = (two_playing(&discord, 10).await, two_playing(&discord, 11).await);
    let (slow, hung) = (slow.send_move("c5>c6"), hung.send_move("c5>c6"));
    discord.fail(&format!("{}/callback", slow.id), Fault::Delay(Duration::from_secs(1)), 1);
    discord.fail(&format!("{}/callback", hung.id), Fault::Hang, 1);
    bot.until_stored("SELECT count(*) FROM events", &[4]).await;
    let told_to_stop = Instant::now();
    bot.stop().await;
    assert!(told_to_stop.elapsed() < Duration::from_secs(5));
    assert_says(&slow.reply().await, "c5 → c6");
    assert_eq!(bot.sql(PENDING).await, [1]);
}
