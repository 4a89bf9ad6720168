//! Whether the lists of games and results cost more in a server that is ten times as large.
//!
//! They are asked for in this process, so that no cost of the transport hides a slow query.

use std::sync::Arc;
use std::time::Instant;

use kinaschack::internals::chat::{Chat, Input, Powers, Request, Value};
use kinaschack::internals::service::{Access, Service, Threads};
use kinaschack::internals::store::Store;
use kinaschack_core::game::{
    ChannelId, GuildId, Name, Person, Place, Scope, Shards, UserId, WallTime,
};

use crate::club::{Club, name, player};
use crate::middle;
use crate::stand_in::Discord;

const LIVE: [u64; 2] = [10_000, 1000];
const TIMES: u64 = 2000;

#[derive(Clone, Copy, Debug)]
enum List {
    MyGames,
    /// With what has been typed.
    Archive(&'static str),
    Leaderboard(&'static str),
    /// With what has been typed.
    Tournaments(&'static str),
    PastTournament,
    Profile,
    /// `/bräde` in a channel that has only threads.
    Threads,
}

impl List {
    /// From one of the channel's players.
    fn request(self, id: u64, channel: u64) -> Request {
        let (user, number) = (player(channel, id as usize), (1 + channel).to_string());
        let person = Person { id: UserId(user), name: Name::new(name(user)) };
        let (command, option) = match self {
            Self::Tournaments(typed) => ("turnering visa", Some(("turnering", typed))),
            Self::PastTournament => ("turnering visa", Some(("turnering", number.as_str()))),
            Self::Profile => ("topplista", None),
            Self::Threads => ("bräde", None),
            Self::MyGames => ("mina-partier", None),
            Self::Archive(typed) => ("kinaschack exportera", Some(("parti", typed))),
            Self::Leaderboard(period) => ("topplista", Some(("period", period))),
        };
        let option = option.map(|(name, text)| (name.to_owned(), Value::Text(text.into())));
        let (channel, option) = match self {
            Self::Threads => (1_000_000 + (channel - 1) / 10, option),
            Self::Profile => (channel, Some(("spelare".to_owned(), Value::User(person.clone())))),
            _ => (channel, option),
        };
        Request {
            id,
            place: Place { channel: ChannelId(channel), guild: Some(GuildId(1)) },
            person,
            powers: Powers::default(),
            access: Access::default(),
            threads: Threads::Possible,
            input: Input::Command { name: command.into(), options: option.into_iter().collect() },
            answer_key: None,
        }
    }

    /// Returns the number of lines or suggestions.
    async fn ask(self, chat: &Arc<Chat>, request: Request) -> usize {
        match self {
            Self::Archive(typed) => chat.complete(&request, "parti", typed).await.len(),
            Self::Tournaments(typed) => chat.complete(&request, "turnering", typed).await.len(),
            _ => chat.answer(request, tokio::sync::mpsc::channel(1).0).await.replies[0]
                .text
                .lines()
                .count(),
        }
    }

    /// A refusal or an empty list would be cheap at any size.
    fn fewest_lines(self) -> usize {
        match self {
            Self::MyGames | Self::Profile => 5,
            Self::Archive("") | Self::Tournaments("") => 25,
            Self::Archive(_) | Self::Tournaments(_) => 1,
            Self::Leaderboard(_) | Self::Threads => 10,
            Self::PastTournament => 3,
        }
    }
}

async fn chat_over(club: &mut Club<'_>) -> Arc<Chat> {
    club.bot.stop().await;
    let store = Store::open(&club.bot.path("kinaschack.db")).await.unwrap();
    let now = WallTime::now();
    let service = Service::start(store, Scope::Discord(Shards::all(1)), now).await.unwrap();
    Chat::new(service, <_>::default(), <_>::default())
}

/// The two servers take turns request by request, and the medians are compared.
pub async fn run() {
    let discords = [Discord::with_short_ids().await, Discord::with_short_ids().await];
    let mut large = Club::in_servers_of(LIVE[0], &discords[0], LIVE[0]).await;
    let mut small = Club::in_servers_of(LIVE[1], &discords[1], LIVE[1]).await;
    let chats = [chat_over(&mut large).await, chat_over(&mut small).await];
    let lists = [List::MyGames, List::Archive(""), List::Archive("anna")];
    let periods = ["månad", "år", "alltid", "förra-månaden", "förra-året"].map(List::Leaderboard);
    let club = [
        List::Tournaments(""),
        List::Tournaments("björn"),
        List::PastTournament,
        List::Profile,
        List::Threads,
    ];
    for list in lists.into_iter().chain(periods).chain(club) {
        let mut times = [Vec::new(), Vec::new()];
        for number in 0..TIMES {
            for ((chat, live), times) in chats.iter().zip(LIVE).zip(&mut times) {
                let request = list.request(number, 1 + 7919 * number % live);
                let started = Instant::now();
                let lines = list.ask(chat, request).await;
                times.push(started.elapsed().as_secs_f64());
                assert!(lines >= list.fewest_lines(), "{list:?} gave {lines} lines");
            }
        }
        let [large, small] = times.map(|times| 1e3 * middle(times));
        println!(
            "{list:?}, ten times the games: {large:.3} ms against {small:.3}, ratio {:.2} (target: at most 1.2)",
            large / small
        );
    }
    for chat in chats {
        chat.service.close().await;
    }
}
