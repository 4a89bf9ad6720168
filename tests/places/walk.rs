//! The first three promises on seeded walks, in which any place may fail at any step.
//!
//! What people could know and do is judged by the server's own record, and not by the bot's clock.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use kinaschack::internals::chat::Value;
use kinaschack_core::game::{ChannelId, Event, Game, GameId, Phase, PlaceState, Time, Version};
use kinaschack_core::tournament;
use serenity::futures::future::join_all;

use crate::club::{Club, HALL, on_turn, person, text};
use crate::server::State;

const WALKS: u64 = 24;
const STEPS: usize = 45;
/// Every game here has an hour a move.
const PERIOD: i64 = Time::HOUR;

struct Walk {
    club: Club,
    seed: u64,
    rng: Rng,
    is_removed: bool,
    /// By game and move: for how long the player has known of the turn and been able to answer.
    fair_time: HashMap<(GameId, usize), i64>,
    /// By game: how many of its places have been deleted.
    losses: HashMap<GameId, usize>,
    /// What has happened, so that a walk that tries nothing shows.
    seen: BTreeSet<&'static str>,
    /// The games' states after each step, for a failure's message.
    trace: Vec<String>,
}

fn moves(game: &Game) -> usize {
    game.history().map_or(0, |history| history.moves().count())
}

impl Walk {
    async fn games(&self) -> Vec<Game> {
        let mut games = Vec::new();
        for id in 1..=20 {
            games.extend(self.club.service().store.game_by_id(GameId(id)).await.unwrap());
        }
        games
    }

    fn state(&self, channel: u64) -> State {
        self.club.server.world().state(channel)
    }

    fn can_reach(&self, channel: u64) -> bool {
        !self.is_removed && !matches!(self.state(channel), State::Locked | State::Deleted)
    }

    /// The boards that pinged the player on turn in this position, where it is played now.
    fn times_told(&self, game: &Game) -> usize {
        let world = self.club.server.world();
        let here = world.messages.iter().filter(|it| it.channel == game.place.channel.0);
        let pinging = here.filter(|it| it.first.pings.iter().any(|it| it.id.0 == on_turn(game)));
        let shown = pinging.filter_map(|it| it.first.shows.as_ref());
        shown.filter(|it| it.game.id == game.id && it.game.version() == game.version()).count()
    }

    async fn pass(&mut self, seconds: i64) {
        for game in self.games().await.iter().filter(|it| it.turn().is_some() && it.has_place()) {
            if self.can_reach(game.place.channel.0) && self.times_told(game) > 0 {
                *self.fair_time.entry((game.id, moves(game))).or_default() += seconds;
            }
        }
        self.club.pass(seconds).await;
    }

    async fn act_at_a_table(&mut self) {
        let mut games = self.games().await;
        games.retain(|it| {
            it.turn().is_some() && it.has_place() && self.can_reach(it.place.channel.0)
        });
        let Some(game) = self.rng.choice(games) else { return };
        if self.rng.u8(..5) == 0 {
            return self.club.resign(game.id.0).await;
        }
        let answer = self.club.play(game.id.0).await.text;
        let after = self.club.game(game.id.0).await;
        assert_eq!(
            self.times_told(&after),
            1,
            "seed {}: a move got no board, but {answer}",
            self.seed
        );
        // The next player is there too, and taps. Whatever then happens, the first must be called.
        if self.rng.bool() && !after.table().players.iter().any(|it| it.is_removed) {
            self.club.tap(game.id.0).await;
            if self.club.game(game.id.0).await.has_picker() {
                if self.rng.bool() {
                    self.disturb_a_place().await;
                }
                self.pass(Time::MINUTE).await;
                self.seen.insert("a table in one message");
            }
        }
    }

    async fn disturb_a_place(&mut self) {
        let threads: Vec<u64> = self.club.server.world().threads.keys().copied().collect();
        let channels =
            threads.into_iter().chain([HALL]).filter(|&it| self.state(it) != State::Deleted);
        let channels: Vec<u64> = channels.collect();
        let Some(channel) = self.rng.choice(channels) else { return };
        let states =
            [State::Open, State::Open, State::Slow, State::Barred, State::Locked, State::Deleted];
        let state = match self.rng.choice(states).unwrap() {
            State::Locked if channel == HALL => State::Barred,
            State::Deleted if channel == HALL && self.rng.u8(..3) > 0 => State::Barred,
            state => state,
        };
        self.change_place(channel, state).await;
    }

    async fn change_place(&mut self, channel: u64, state: State) {
        let games = self.games().await;
        let there = games.iter().find(|it| it.turn().is_some() && it.place.channel.0 == channel);
        self.club.set(channel, state).await;
        let Some(game) = there.filter(|_| state == State::Deleted && channel != HALL) else {
            return;
        };
        let losses = self.losses.entry(game.id).or_default();
        *losses += 1;
        let game = self.club.game(game.id.0).await;
        let is_owed_a_place = *losses == 1 || game.is_in_tournament();
        assert_eq!(
            game.is_live(),
            is_owed_a_place,
            "seed {}: a game outlives one thread",
            self.seed
        );
        self.seen.insert(if *losses == 1 { "a new thread" } else { "a second loss" });
    }

    /// The organiser has entered.
    async fn try_to_cancel(&mut self) {
        let (user, before) = (self.rng.choice([1, 3]).unwrap(), self.club.tournament().await);
        self.club.run(user, HALL, "turnering avbryt").await;
        if before.is_live() {
            let phase = self.club.tournament().await.phase();
            assert_ne!(
                phase,
                tournament::Phase::Cancelled,
                "seed {}: a result was taken",
                self.seed
            );
            self.seen.insert("a try to cancel");
        }
    }

    /// The organiser plays, and so can remove nobody.
    async fn come_late_and_try_to_remove(&mut self) {
        let before = self.club.tournament().await;
        self.club
            .run_with(1, HALL, "turnering ta-bort", &[("spelare", Value::User(person(3)))])
            .await;
        let has_left = |it: &tournament::Tournament| it.entrants()[2].has_left;
        assert_eq!(
            has_left(&before),
            has_left(&self.club.tournament().await),
            "seed {}",
            self.seed
        );
        self.club.try_press(11, HALL, "Anmäl mig").await;
        if self.club.tournament().await.entrants().len() > before.entrants().len() {
            self.seen.insert("a latecomer");
        }
    }

    /// Whatever it does, nobody gains a game, a win or a point by it, and the channel is told.
    async fn moderate(&mut self) {
        let standing = async |club: &Club| {
            let mut games = Vec::new();
            for user in 1..=8 {
                games.push(
                    club.service().career(club.place(HALL), person(user).id).await.unwrap().wins,
                );
            }
            games
        };
        let (before, told) = (standing(&self.club).await, self.club.saying(HALL, "🛡️").len());
        // Not the first three, whom other steps act for.
        let (user, game) = (self.rng.u64(5..=8), self.rng.u8(1..=2).to_string());
        let (deed, answer) = match self.rng.u8(..5) {
            0 => ("a bar", self.club.moderate_person("stäng-av", user).await),
            1 => ("an admission", self.club.moderate_person("släpp-in", user).await),
            2 => ("a strike", self.club.moderate("stryk", "turnering", "1").await),
            3 => ("a strike", self.club.moderate("stryk", "parti", &game).await),
            _ => ("a restoration", self.club.moderate("återställ", "turnering", "1").await),
        };
        let after = standing(&self.club).await;
        assert!(
            deed == "a restoration"
                || after.iter().zip(&before).all(|(after, before)| after <= before),
            "seed {}",
            self.seed
        );
        if self.club.saying(HALL, "🛡️").len() > told {
            self.seen.insert(deed);
        } else {
            assert!(
                answer.private || answer.text.is_empty() && self.state(HALL) != State::Open,
                "seed {}: {deed}",
                self.seed
            );
        }
    }

    async fn step(&mut self) {
        // Chance alone seldom hits the same game twice.
        if self.seed % 8 == 5 && self.trace.is_empty() {
            for _ in 0..2 {
                let thread = self.club.game(2).await.place.channel.0;
                self.change_place(thread, State::Deleted).await;
            }
        }
        if self.seed.is_multiple_of(3) && self.trace.len() == 2 && self.can_reach(HALL) {
            self.come_late_and_try_to_remove().await;
        }
        match self.rng.u8(..24) {
            0..5 => self.act_at_a_table().await,
            5..11 => self.disturb_a_place().await,
            11 => {
                let state = self.rng.choice([State::Open, State::Slow, State::Barred]).unwrap();
                self.club.server.world().new_threads = state;
            }
            12 if self.can_reach(HALL) => self.try_to_cancel().await,
            13 if self.can_reach(HALL) => {
                self.club.run(9, HALL, "kinaschack ny").await;
                self.club.try_press(9, HALL, "Öppna i en tråd").await;
            }
            14 if self.is_removed || self.rng.bool() => {
                self.is_removed = !self.is_removed;
                self.club.set_removed(self.is_removed).await;
            }
            20.. if self.can_reach(HALL) => self.moderate().await,
            _ => {
                for _ in 0..self.rng.u8(1..=3) {
                    self.pass(PERIOD).await;
                }
            }
        }
    }

    async fn check(&mut self) {
        let (seed, games) = (self.seed, self.games().await);
        let state = |game: &Game| {
            let place = self.state(game.place.channel.0);
            format!(
                "{}: {place:?}, {:?}, told {}",
                game.id,
                game.stop_reason(),
                game.turn().map_or(0, |_| self.times_told(game))
            )
        };
        let live: Vec<String> = games.iter().filter(|it| it.is_live()).map(state).collect();
        self.trace.push(format!(
            "{} removed {}; {}",
            self.club.service().time.now().0,
            self.is_removed,
            live.join("; ")
        ));
        for game in games {
            let has_removal = game.table().players.iter().any(|it| it.is_removed);
            assert!(!has_removal || game.results.is_empty(), "seed {seed}: a removal was rated");
            if !has_removal
                && game.since(Version(0)).iter().any(|it| matches!(it.event, Event::Drop(_)))
            {
                let fair = self.fair_time.get(&(game.id, moves(&game))).copied().unwrap_or(0);
                assert!(
                    fair >= 2 * PERIOD,
                    "seed {seed}: game {} dropped a player who had {fair} s: {:#?}",
                    game.id,
                    self.trace
                );
                self.seen.insert("a drop");
            }
            if game.turn().is_some() && game.has_place() {
                assert!(self.times_told(&game) <= 1, "seed {seed}: a turn was told twice");
            }
            assert!(!game.is_void() || game.results.is_empty(), "seed {seed}");
            self.seen.extend(
                (game.location.state == PlaceState::Barred).then_some("a clock that stands"),
            );
        }
    }

    /// Once all is mended, everything is told and the tournament ends, though nobody does anything.
    async fn mend_and_wait(&mut self) {
        let seed = self.seed;
        let channels: Vec<u64> = self.club.server.world().states.keys().copied().collect();
        for channel in channels {
            if self.state(channel) != State::Deleted {
                self.club.set(channel, State::Open).await;
            }
        }
        (self.club.server.world().new_threads, self.is_removed) = (State::Open, false);
        self.club.set_removed(false).await;
        // A game that people have left keeps the channel from the tables for 30 days.
        for wait in [6 * PERIOD; 40].into_iter().chain([30 * Time::DAY]).chain([6 * PERIOD; 40]) {
            self.pass(wait).await;
            if !self.club.tournament().await.is_live() {
                break;
            }
        }
        self.pass(6 * PERIOD).await;
        assert!(!self.club.tournament().await.is_live(), "seed {seed}: the tournament is stuck");
        for game in self.games().await {
            let channel = game.place.channel.0;
            assert!(
                !game.is_live() || self.state(channel) != State::Deleted,
                "seed {seed}: a game outlived its place"
            );
            if game.phase() == Phase::Playing && game.has_place() {
                assert_eq!(self.times_told(&game), 1, "seed {seed}: game {}", game.id);
            }
            let untold = self.club.service().store.queues_for(ChannelId(channel)).await.unwrap();
            assert!(untold.is_empty(), "seed {seed}: {untold:?}");
        }
        let results = ["vinner **Cupen**", "segern i **Cupen**", "utan vinnare"];
        let told: usize = results.iter().map(|words| self.club.saying(HALL, words).len()).sum();
        let is_finished = self.club.tournament().await.phase() == tournament::Phase::Finished;
        assert!(
            told == usize::from(is_finished) || told == 0 && self.state(HALL) == State::Deleted,
            "seed {seed}"
        );
    }
}

async fn walk(seed: u64) -> BTreeSet<&'static str> {
    let (mut club, rng) = (Club::open().await, Rng::with_seed(seed));
    club.has_threads = !seed.is_multiple_of(4);
    club.begin(HALL, [7, 8]).await;
    if club.has_threads {
        club.begin(HALL, [5, 6]).await;
    }
    let format = if seed.is_multiple_of(3) { "serie" } else { "cup" };
    let mut options =
        vec![("form", text(format)), ("betänketid", text("1h")), ("start", text("8:01"))];
    options.extend((seed % 6 == 2).then_some(("partier", Value::Integer(3))));
    club.open_tournament(4 + seed % 2, &options).await;
    club.run_with(1, HALL, "turnering ta-bort", &[("spelare", Value::User(person(4)))]).await;
    club.pass(Time::MINUTE).await;
    let (fair_time, losses, seen, trace) = Default::default();
    let mut walk = Walk { club, seed, rng, is_removed: false, fair_time, losses, seen, trace };
    for _ in 0..STEPS {
        walk.step().await;
        walk.check().await;
    }
    walk.mend_and_wait().await;
    walk.check().await;
    walk.seen
}

#[tokio::test(flavor = "multi_thread")]
async fn the_promises_hold_whatever_happens_to_the_places() {
    let walks = (0..WALKS).map(|seed| tokio::spawn(walk(seed)));
    let seen: BTreeSet<_> = join_all(walks).await.into_iter().flat_map(Result::unwrap).collect();
    let all = [
        "a bar",
        "an admission",
        "a strike",
        "a restoration",
        "a clock that stands",
        "a drop",
        "a latecomer",
        "a new thread",
        "a second loss",
        "a table in one message",
        "a try to cancel",
    ];
    assert_eq!(seen, all.into());
}
