//! `/healthz` and `/metrics`, for the host.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use tokio::net::TcpListener;

use super::metrics::Status;
use crate::chat::Chat;
use crate::store::Health;

type Watched = State<(Arc<Chat>, Arc<Status>)>;

pub async fn serve(listener: TcpListener, chat: Arc<Chat>, status: Arc<Status>) {
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    if let Err(error) = axum::serve(listener, routes.with_state((chat, status))).await {
        tracing::error!(%error, "HEALTH_ADDR is no longer served");
    }
}

async fn health(State((chat, status)): Watched) -> (StatusCode, String) {
    let is_connected = status.shards.down().is_empty();
    let database = chat.service.store.health().await;
    let copy_fault = chat.service.copy_fault();
    let is_well = is_connected && database.is_ok() && copy_fault.is_none();
    let gateway = if is_connected { "ok" } else { "not connected" };
    let database = match (database, copy_fault) {
        (Err(error), _) => error.to_string(),
        (Ok(_), Some(error)) => format!("it has no fresh copy: {error}"),
        (Ok(_), None) => "ok".into(),
    };
    let status = if is_well { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("gateway: {gateway}\ndatabase: {database}\n"))
}

/// In Prometheus's text format.
async fn metrics(State((chat, status)): Watched) -> String {
    let counted = &status.metrics;
    let database = chat.service.store.health().await.ok();
    let seconds = counted.answer_microseconds.get() as f64 / 1e6;
    let whole = |number: u64| Some(number as f64);
    let of_database = |pick: fn(&Health) -> u64| database.as_ref().map(pick).and_then(whole);
    let figures = [
        (
            "gateway_up",
            "Whether every shard is connected.",
            whole(status.shards.down().is_empty().into()),
        ),
        ("database_up", "Whether the database works.", whole(database.is_some().into())),
        (
            "copies_up",
            "Whether the latest copy and check of the database went well.",
            whole(chat.service.copy_fault().is_none().into()),
        ),
        ("live_games", "Lobbies and games being played.", of_database(|it| it.live_games)),
        ("commits_total", "Commits, each with one sync.", of_database(|it| it.commits)),
        ("writes_total", "Changes, which share commits.", of_database(|it| it.writes)),
        (
            "interactions_total",
            "Commands, presses and suggestions.",
            whole(counted.interactions.get()),
        ),
        ("answer_seconds_total", "Time spent making their answers.", Some(seconds)),
        ("busy_total", "Interactions that there was no room for.", whole(counted.busy.get())),
        (
            "deferred_total",
            "Answers that took too long to give at once.",
            whole(counted.deferred.get()),
        ),
        (
            "undelivered_total",
            "Messages that Discord did not take.",
            whole(counted.undelivered.get()),
        ),
    ];
    let lines = figures.into_iter().filter_map(|(name, help, value)| {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        let name = format!("kinaschack_{name}");
        Some(format!("# HELP {name} {help}\n# TYPE {name} {kind}\n{name} {}\n", value?))
    });
    lines.collect()
}
