//! What a shard is doing, learnt from serenity's tracing spans.
//!
//! Serenity's runner tells nobody of a close code, a reconnect or a heartbeat, and on a socket that
//! has ended it loops without yielding. But each of its steps opens a span, so it is run with this
//! subscriber in place of the log. That also keeps its warnings, which quote whole events, out of
//! the log. The spans are named after serenity's functions, which is why its version is pinned.

use std::fmt::Debug;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use serenity::all::{ShardMessenger, ShardRunner, ShardRunnerMessage};
use tokio::sync::mpsc::UnboundedSender;
use tracing::field::Field;
use tracing::instrument::WithSubscriber;
use tracing::level_filters::LevelFilter;
use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Level, Metadata, Subscriber};

/// So many reads that gave nothing and did not wait mean that the socket has ended.
const SPIN: u32 = 1000;

pub enum Signal {
    Identifying,
    /// The session is ready. It has an address for resumes if it can be resumed.
    Ready(Option<String>),
    /// It waits for the lock on its address.
    Reconnecting,
    Resuming,
    Resumed,
    HeartbeatSent,
    /// A heartbeat was answered, or a handshake.
    Acknowledged,
    Closed(Option<u16>),
    /// It would have its manager start a new session.
    GaveUp,
    Unreadable,
}

struct Probe {
    signals: UnboundedSender<Signal>,
    messenger: ShardMessenger,
    empty_reads: Arc<AtomicU32>,
}

/// Runs a shard, which reports what it does, until it ends or spins.
pub async fn run(mut runner: ShardRunner, signals: UnboundedSender<Signal>) {
    let empty_reads = Arc::new(AtomicU32::new(0));
    let messenger = ShardMessenger::new(&runner);
    let probe = Probe { signals, messenger, empty_reads: Arc::clone(&empty_reads) };
    let mut running = pin!(runner.run().with_subscriber(probe));
    let _ = std::future::poll_fn(|context| {
        empty_reads.store(0, Ordering::Relaxed);
        running.as_mut().poll(context)
    })
    .await;
}

impl Probe {
    fn signal(&self, span: &Attributes<'_>) -> Option<Signal> {
        Some(match span.metadata().name() {
            "identify" => Signal::Identifying,
            "initialize" => Signal::Reconnecting,
            "send_resume" => Signal::Resuming,
            "heartbeat" => Signal::HeartbeatSent,
            "update_manager" => Signal::Acknowledged,
            "handle_gateway_closed" => Signal::Closed(close_code(span)),
            "request_restart" => Signal::GaveUp,
            "handle_event" => {
                self.empty_reads.store(0, Ordering::Relaxed);
                return None;
            }
            "recv_event" => {
                // The runner returns when an order fails, as this one does on an ended socket.
                if self.empty_reads.fetch_add(1, Ordering::Relaxed) >= SPIN {
                    self.messenger.send_to_shard(ShardRunnerMessage::Close(4000, None));
                }
                return None;
            }
            _ => return None,
        })
    }
}

/// The span's one field reads `Some(CloseFrame { code: Library(4003), reason: "" })`.
fn close_code(span: &Attributes<'_>) -> Option<u16> {
    let mut frame = String::new();
    span.record(&mut |_: &Field, value: &dyn Debug| frame = format!("{value:?}"));
    let code = frame.split_once(',')?.0.split_once("Library(")?.1;
    code.trim_end_matches(')').parse().ok()
}

impl Subscriber for Probe {
    fn enabled(&self, it: &Metadata<'_>) -> bool {
        if it.is_span() {
            it.target().starts_with("serenity::gateway")
        } else {
            it.target() == "serenity::gateway::ws" && *it.level() == Level::WARN
        }
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::INFO)
    }

    fn new_span(&self, span: &Attributes<'_>) -> Id {
        if let Some(signal) = self.signal(span) {
            let _ = self.signals.send(signal);
        }
        Id::from_u64(1)
    }

    /// The socket warns only of frames that it cannot decode.
    fn event(&self, _: &Event<'_>) {
        let _ = self.signals.send(Signal::Unreadable);
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}
