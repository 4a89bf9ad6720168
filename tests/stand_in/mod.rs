//! A stand-in for Discord on loopback: gateway and REST, as strict as the real one.
//!
//! A request that breaks one of Discord's limits gets Discord's error code, and is also noted as
//! a violation, which fails the test when the stand-in is dropped.

mod bot;
mod client;
mod faults;
mod gateway;
mod limits;
mod rest;
mod world;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::serve::ListenerExt;
pub use bot::{Bot, DAY, WATCHED, command, program};
pub use client::{Exchange, SEND_IN_THREADS, USUAL_PERMISSIONS, User};
pub use faults::Fault;
pub use rest::new_application;
use world::Shared;
pub use world::{Posted, World};

pub const TOKEN: &str = "stand-in.secret.token";
pub const APPLICATION: u64 = 4242;
pub const OTHER_BOT: u64 = 4343;
/// It has 19 digits, and is on shard 0 of 2, 4 or 8.
pub const GUILD: u64 = 310_000_000_000 << 22;
/// The server of the released fixtures.
const SHORT_GUILD: u64 = 8 << 22;
pub const ATTACH_FILES: u64 = 1 << 15;
/// Only a broken test waits this long.
const LONGEST_WAIT: Duration = Duration::from_secs(40);

pub struct Discord {
    pub url: String,
    shared: Arc<Shared>,
    server: tokio::task::JoinHandle<()>,
}

impl Discord {
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let shared = Arc::new(Shared::new(address));
        let routes = Router::new()
            .route("/socket", get(gateway::upgrade))
            .route("/resume", get(gateway::upgrade))
            .fallback(rest::handle)
            .layer(DefaultBodyLimit::disable())
            .with_state(Arc::clone(&shared));
        let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
        let server = tokio::spawn(async { axum::serve(listener, routes).await.unwrap() });
        Self { url: format!("http://{address}"), shared, server }
    }

    pub fn world(&self) -> std::sync::MutexGuard<'_, World> {
        self.shared.world()
    }

    /// Waits for a public message with these words.
    pub async fn posted(&self, channel: u64, words: &str) -> Posted {
        self.until(words, |world| {
            world.public(channel).into_iter().rfind(|it| it.text.contains(words))
        })
        .await
    }

    /// Waits until `probe` finds something.
    pub async fn until<T>(&self, what: &str, mut probe: impl FnMut(&mut World) -> Option<T>) -> T {
        let mut changes = self.shared.changes.subscribe();
        let found = async {
            loop {
                if let Some(found) = probe(&mut self.world()) {
                    return found;
                }
                changes.changed().await.unwrap();
            }
        };
        tokio::time::timeout(LONGEST_WAIT, found)
            .await
            .unwrap_or_else(|_| panic!("never came: {what}"))
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        self.server.abort();
        let violations = std::mem::take(&mut self.world().violations);
        if std::thread::panicking() {
            eprintln!("violations: {violations:?}");
        } else {
            assert_eq!(violations, [""; 0], "the bot broke Discord's rules");
        }
    }
}
