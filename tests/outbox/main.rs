//! What is stored gets told, once: the outbox over a real database, with a front end that fails.

mod flaky;
mod game_time;
mod restarts;
mod told_once;

use std::sync::Arc;
use std::time::Duration;

use kinaschack::internals::chat::{Chat, Input, Powers, Request, Value};
use kinaschack::internals::service::{Access, Service, Threads};
use kinaschack::internals::settings::Timing;
use kinaschack::internals::store::Store;
use kinaschack_core::game::{Name, Person, Place, Scope, UserId, WallTime};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};
use tempfile::TempDir;

const START: WallTime = WallTime(1_800_000_000);
const DATABASE: &str = "games.db";

async fn open(folder: &TempDir, scope: Scope) -> Arc<Chat> {
    let store = Store::open(&folder.path().join(DATABASE)).await.unwrap();
    Chat::new(
        Service::start(store, scope, START).await.unwrap(),
        <_>::default(),
        Timing { rush: Duration::MAX, ..Timing::default() },
    )
}

/// The database that `open` made, for SQL of a test's own.
async fn connect(folder: &TempDir) -> SqliteConnection {
    SqliteConnectOptions::new().filename(folder.path().join(DATABASE)).connect().await.unwrap()
}

fn command<const N: usize>(name: &str, options: [(&str, Value); N]) -> Input {
    let options = options.map(|(name, value)| (name.to_owned(), value)).into();
    Input::Command { name: name.into(), options }
}

fn request(id: u64, place: Place, user: u64, input: Input) -> Request {
    Request {
        id,
        place,
        person: Person { id: UserId(user), name: Name::new(&format!("P{user}")) },
        powers: Powers::default(),
        access: Access::default(),
        threads: Threads::Possible,
        input,
        answer_key: Some(id.to_string()),
    }
}
