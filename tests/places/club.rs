//! The bot in that server, and what people and time do to it.

use std::sync::Arc;
use std::time::Duration;

use kinaschack::internals::app::App;
use kinaschack::internals::chat::{self, Chat, Input, Message, Powers, Pressed, Request, Value};
use kinaschack::internals::service::{Access, Permission, Service, Threads};
use kinaschack::internals::settings::{Host, Timing};
use kinaschack::internals::store::Store;
use kinaschack_core::calendar::{Day, Zone};
use kinaschack_core::exercise::{Puzzle, PuzzleId};
use kinaschack_core::game::{
    ChannelId, Game, GameId, GuildId, MessageId, Name, Person, Place, Scope, Shards, Time, UserId,
    WallTime,
};
use kinaschack_core::rules::Move;
use kinaschack_core::tournament::Tournament;
use serenity::futures::future::join_all;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};
use tempfile::TempDir;

use crate::server::{Asker, Posted, Server, State};

pub const HALL: u64 = 10;
pub const GUILD: GuildId = GuildId(8 << 22);
/// A moderator who plays, and one who does not.
pub const MODERATOR: u64 = 2;
pub const WARDEN: u64 = 99;

pub struct Club {
    pub bot: App<Server>,
    pub server: Server,
    pub has_threads: bool,
    /// `None` makes every channel a group chat.
    pub guild: Option<GuildId>,
    wall: WallTime,
    requests: u64,
    folder: TempDir,
}

pub fn person(id: u64) -> Person {
    Person { id: UserId(id), name: Name::new(&format!("P{id}")) }
}

pub fn text(text: &str) -> Value {
    Value::Text(text.into())
}

#[track_caller]
pub fn assert_says(message: &Message, words: &str) {
    assert!(message.text.contains(words), "{:?} lacks {words:?}", message.text);
}

impl Club {
    /// In UTC.
    pub async fn open() -> Self {
        Self::hosted_by(Host { zone: Some(Zone::default()), ..Host::default() }).await
    }

    pub async fn hosted_by(host: Host) -> Self {
        let (folder, server, wall) =
            (TempDir::new().unwrap(), Server::default(), WallTime(1_800_000_000));
        let store = Store::open(&folder.path().join("games.db")).await.unwrap();
        let service =
            Service::start(store.unbatched(), Scope::Discord(Shards::all(1)), wall).await.unwrap();
        let chat = Chat::new(service, host, Timing { rush: Duration::MAX, ..Timing::default() });
        let bot = App::new(chat, server.clone());
        Self { bot, server, has_threads: true, guild: Some(GUILD), wall, requests: 0, folder }
    }

    pub fn service(&self) -> &Service {
        &self.bot.chat.service
    }

    /// For planting a fault.
    pub async fn sql(&self, statements: &str) {
        let options = SqliteConnectOptions::new().filename(self.folder.path().join("games.db"));
        let mut database = options.connect().await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(statements)).execute(&mut database).await.unwrap();
        database.close().await.unwrap();
    }

    pub fn place(&self, channel: u64) -> Place {
        Place { channel: ChannelId(channel), guild: self.guild }
    }

    /// Lets time pass, and the bot do all that it can. A fault is seen before the time that follows it.
    pub async fn pass(&mut self, seconds: i64) {
        self.wall = self.wall + seconds;
        let mut elapsed = Duration::from_secs(seconds as u64);
        for _ in 0..200 {
            let jobs = self.bot.ticker.tick(self.wall, std::mem::take(&mut elapsed)).await;
            if join_all(jobs).await.is_empty() {
                return;
            }
        }
        panic!("the bot never rests");
    }

    /// The ordinary clock goes on while the bot is stopped.
    pub async fn be_down_for(&mut self, seconds: i64) {
        self.pass(60).await;
        self.wall = self.wall + seconds;
        self.pass(60).await;
    }

    /// The machine's clock is off by so many days for a minute.
    pub async fn have_wrong_date(&mut self, days: i64) {
        for leap in [days, -days] {
            self.wall = self.wall + leap * Time::DAY;
            self.pass(30).await;
            self.pass(30).await;
        }
    }

    /// Returns the first answer.
    async fn ask(&mut self, user: u64, channel: u64, input: Input) -> Message {
        self.requests += 1;
        let (place, state) = (self.place(channel), self.server.world().state(channel));
        let threads = match self.server.world().threads.contains_key(&channel) {
            true => Threads::AlreadyIn { is_locked: state == State::Locked },
            false if self.has_threads => Threads::Possible,
            false => Threads::NotPermitted,
        };
        let missing = Vec::from_iter((state == State::Barred).then_some(Permission::SendMessages));
        let original = input.pressed().map(|it| it.id).into();
        let asker = Arc::new(Asker {
            server: self.server.clone(),
            place,
            original,
            answers: <_>::default(),
        });
        let is_moderator = [MODERATOR, WARDEN].contains(&user);
        let request = Request {
            id: self.requests,
            place,
            person: person(user),
            powers: Powers {
                moderator: is_moderator,
                moderates_members: is_moderator,
                manager: true,
                ..Powers::default()
            },
            access: Access { missing, is_without_bot: self.guild.is_none() },
            threads,
            input,
            answer_key: None,
        };
        self.bot.answer(request, asker.clone()).await.unwrap();
        self.pass(0).await;
        asker.answers.lock().unwrap().first().cloned().unwrap_or_default()
    }

    pub async fn run_with(
        &mut self,
        user: u64,
        channel: u64,
        name: &str,
        options: &[(&str, Value)],
    ) -> Message {
        let options =
            options.iter().map(|(name, value)| ((*name).to_owned(), value.clone())).collect();
        self.ask(user, channel, Input::Command { name: name.into(), options }).await
    }

    pub async fn run(&mut self, user: u64, channel: u64, name: &str) -> Message {
        self.run_with(user, channel, name, &[]).await
    }

    pub async fn suggestions(&self, name: &str, typed: &str) -> Vec<String> {
        let found = self
            .bot
            .chat
            .suggest(
                chat::command_named(name).unwrap().suggested().next().unwrap(),
                self.place(HALL),
                UserId(1),
                typed,
            )
            .await;
        found.into_iter().map(|it| it.shown).collect()
    }

    pub async fn profile(&mut self, asker: u64, user: u64) -> Message {
        self.run_with(asker, HALL, "topplista", &[("spelare", Value::User(person(user)))]).await
    }

    /// The latest button in the channel with this label, or for this hole.
    pub async fn try_press(&mut self, user: u64, channel: u64, label: &str) -> Option<Message> {
        let input =
            self.server.world().messages.iter().rev().filter(|it| it.channel == channel).find_map(
                |it| {
                    let button = it.now.buttons.iter().flatten().find(|it| {
                        it.label == label || it.hole.is_some_and(|hole| hole.to_string() == label)
                    })?;
                    let on = Pressed { id: MessageId(it.id), is_private: it.now.private };
                    Some(Input::Button { id: button.id.to_string(), on })
                },
            )?;
        Some(self.ask(user, channel, input).await)
    }

    pub async fn press(&mut self, user: u64, channel: u64, label: &str) -> Message {
        self.try_press(user, channel, label).await.unwrap_or_else(|| panic!("no button {label}"))
    }

    /// With the event that the gateway would send.
    pub async fn set(&mut self, channel: u64, state: State) {
        let (place, parent) =
            (self.place(channel), self.server.world().threads.get(&channel).copied());
        self.set_unseen(channel, state);
        match state {
            State::Deleted => {
                self.service().lose_place(place, parent.map(ChannelId)).await.unwrap()
            }
            _ => self.service().set_locked(place, state == State::Locked).await.unwrap(),
        }
        self.pass(0).await;
    }

    pub fn set_unseen(&self, channel: u64, state: State) {
        let mut world = self.server.world();
        let inside = world.threads.iter().filter(|it| *it.1 == channel && state == State::Deleted);
        for channel in inside.map(|it| *it.0).chain([channel]).collect::<Vec<_>>() {
            world.states.insert(channel, state);
        }
    }

    pub async fn set_removed(&mut self, is_removed: bool) {
        let since = is_removed.then(|| self.service().time.now());
        self.service().store.set_left(GUILD, since).await.unwrap();
        self.pass(0).await;
    }

    pub async fn game(&self, id: i64) -> Game {
        self.service().find_by_id(GameId(id)).await.unwrap()
    }

    pub async fn tournament(&self) -> Tournament {
        self.service().store.latest_tournament(ChannelId(HALL)).await.unwrap().unwrap().state
    }

    /// The channel's public messages that have these words now.
    pub fn saying(&self, channel: u64, words: &str) -> Vec<Posted> {
        let is_it =
            |it: &&Posted| it.channel == channel && !it.now.private && it.now.text.contains(words);
        self.server.world().messages.iter().filter(is_it).cloned().collect()
    }

    /// Two play with an hour a move, in a thread if the channel is taken.
    pub async fn begin(&mut self, channel: u64, players: [u64; 2]) {
        self.begin_with_clock(channel, players, "1h").await;
    }

    pub async fn begin_with_clock(&mut self, channel: u64, [host, guest]: [u64; 2], clock: &str) {
        let options = [("spelare", Value::User(person(guest))), ("betänketid", text(clock))];
        let mut channel = channel;
        if self.run_with(host, channel, "utmana", &options).await.private {
            self.press(host, channel, "Öppna i en tråd").await;
            channel = *self.server.world().threads.keys().last().unwrap();
        }
        self.press(guest, channel, "Anta").await;
    }

    /// Person 1 is the organiser, and plays.
    pub async fn start_tournament(&mut self, entrants: u64, format: &str) {
        self.open_tournament(entrants, &[("form", text(format)), ("betänketid", text("1h"))]).await;
        self.press(1, HALL, "Starta").await;
    }

    pub async fn open_tournament(&mut self, entrants: u64, options: &[(&str, Value)]) {
        self.run_with(1, HALL, "turnering ny", &[&[("namn", text("Cupen"))], options].concat())
            .await;
        for user in 1..=entrants {
            self.press(user, HALL, "Anmäl mig").await;
        }
    }

    /// How often each message, as it arrived, has pinged anybody.
    pub fn pings(&self) -> usize {
        self.server.world().messages.iter().map(|it| it.first.pings.len()).sum()
    }

    /// The latest message that everybody sees.
    pub fn latest(&self) -> Message {
        self.server.world().messages.iter().rfind(|it| !it.now.private).unwrap().now.clone()
    }

    /// Solves the day's puzzle in the fewest moves, once it is on the screen.
    pub async fn solve(&mut self, user: u64, day: Day) -> Message {
        let (puzzle, mut answer) =
            (self.service().store.puzzle(PuzzleId::Daily(day)).await, Message::default());
        for played in puzzle.unwrap().unwrap().solution() {
            self.press(user, HALL, &played.from().to_string()).await;
            answer = self.press(user, HALL, &played.to().to_string()).await;
        }
        answer
    }

    /// Gives the days from three weeks ago to six weeks ahead one short puzzle, which saves making them.
    pub async fn stock_puzzles(&self) {
        let puzzle =
            Puzzle::restore(include_str!("../data/puzzle.kina"), "d7>d6 d6>d4 d5>c4").unwrap();
        for later in -21..42 {
            self.service()
                .store
                .add_puzzle(PuzzleId::Daily(Day(self.today().0 + later)), &puzzle)
                .await
                .unwrap();
        }
    }

    pub fn today(&self) -> Day {
        self.service().today(self.place(HALL))
    }

    /// The player on turn makes a move that gains as much as any.
    pub async fn play(&mut self, id: i64) -> Message {
        let game = self.game(id).await;
        let options = [("drag", text(&longest_move(&game).to_string()))];
        self.run_with(on_turn(&game), game.place.channel.0, "flytta", &options).await
    }

    /// The same by the buttons, with `Flytta` first unless the board is the picker. Returns the last answer.
    pub async fn tap(&mut self, id: i64) -> Message {
        let game = self.game(id).await;
        let (user, channel, best) = (on_turn(&game), game.place.channel.0, longest_move(&game));
        if !game.has_picker() {
            self.press(user, channel, "Flytta").await;
        }
        self.press(user, channel, &best.from().to_string()).await;
        self.press(user, channel, &best.to().to_string()).await
    }

    pub async fn resign(&mut self, id: i64) {
        let game = self.game(id).await;
        self.run(on_turn(&game), game.place.channel.0, "kinaschack ge-upp").await;
        self.press(on_turn(&game), game.place.channel.0, "Ge upp").await;
    }
}

pub fn longest_move(game: &Game) -> Move {
    game.race().unwrap().legal_moves().into_iter().max_by_key(Move::gain).unwrap()
}

pub fn labels(message: &Message) -> Vec<&str> {
    message.buttons.iter().flatten().map(|button| button.label.as_str()).collect()
}

pub fn on_turn(game: &Game) -> u64 {
    game.table().person_at(game.turn().unwrap()).unwrap().id.0
}
