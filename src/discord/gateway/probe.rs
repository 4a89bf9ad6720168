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

use serenity::all::{ReadyEvent, ShardMessenger, ShardRunner, ShardRunnerMessage};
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
    /// The session is ready. It has its event if it can be resumed.
    Ready(Option<Box<ReadyEvent>>),
    /// The event with this sequence number has come.
    Dispatched(u64),
    /// It waits for the lock on its address.
    Reconnecting,
    Resuming,
    Resumed,
    HeartbeatSent,
    /// A heartbeat was answered, or a handshake.
    Acknowledged,
    /// With the code, and the reason in quotes.
    Closed(u16, String),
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
            "handle_gateway_closed" => closed(&field(span, "data"))?,
            "handle_gateway_dispatch" => Signal::Dispatched(field(span, "seq").parse().ok()?),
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

fn field(span: &Attributes<'_>, name: &str) -> String {
    let mut text = String::new();
    span.record(&mut |field: &Field, value: &dyn Debug| {
        if field.name() == name {
            text = format!("{value:?}");
        }
    });
    text
}

/// `frame` reads `Some(CloseFrame { code: Library(4003), reason: "" })`, or has one of the standard's names.
fn closed(frame: &str) -> Option<Signal> {
    const FROM_1000: &str = "Normal Away Protocol Unsupported - Status Abnormal Invalid Policy Size Extension Error Restart Again - Tls";
    let (code, reason) = frame.split_once("code: ")?.1.split_once(", reason: ")?;
    let code = match code.split_once('(') {
        Some((_, number)) => number.trim_end_matches(')').parse().ok()?,
        None => (1000..).zip(FROM_1000.split(' ')).find(|(_, name)| *name == code)?.0,
    };
    Some(Signal::Closed(code, reason.trim_end_matches(" })").to_owned()))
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
