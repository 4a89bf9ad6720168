//! What people have typed into forms.
//!
//! Serenity parses a submitted form without complaint, but drops every field that stands in a label,
//! and keeps its socket to itself. The socket's library logs each frame before serenity gets it, so
//! the text is read from that log. The pinned version of serenity fixes that library's too.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::read_to_string;
use std::sync::Mutex;

use flate2::read::ZlibDecoder;
use log::{LevelFilter, Log, Metadata, Record};
use serde_json::Value;
use serenity::all::InteractionId;

use crate::service::lock;

/// By interaction, from its frame until its event is handled.
static TYPED: Mutex<BTreeMap<u64, String>> = Mutex::new(BTreeMap::new());
/// In case some events are never handled.
const MOST_KEPT: usize = 100;

tokio::task_local! {
    /// Whether the frame that a shard is reading is binary, which means compressed.
    static IS_BINARY: Cell<bool>;
}

/// Runs a shard. This takes over the `log` crate, which our own log does not use.
pub async fn overhear(shard: impl Future<Output = ()>) {
    if log::set_logger(&Frames).is_ok() {
        log::set_max_level(LevelFilter::Trace);
    }
    IS_BINARY.scope(Cell::new(false), shard).await;
}

pub fn take_typed(interaction: InteractionId) -> Option<String> {
    lock(&TYPED).remove(&interaction.get())
}

struct Frames;

impl Log for Frames {
    fn enabled(&self, it: &Metadata<'_>) -> bool {
        it.target().starts_with("tungstenite::protocol")
    }

    fn log(&self, record: &Record<'_>) {
        let line = || record.args().to_string();
        let json = match record.target() {
            "tungstenite::protocol" => line().strip_prefix("Received message ").map(str::to_owned),
            "tungstenite::protocol::frame::frame" => {
                if let Some(opcode) = line().strip_prefix("Opcode: ") {
                    let _ = IS_BINARY.try_with(|it| it.set(opcode == "Data(Binary)"));
                }
                None
            }
            // Discord may compress any event. Only this line has those bytes, and it is slow to write.
            "tungstenite::protocol::frame" if IS_BINARY.try_with(Cell::get) == Ok(true) => {
                inflated(&line())
            }
            _ => None,
        };
        if let Some((id, text)) = json.as_deref().and_then(submitted) {
            let mut typed = lock(&TYPED);
            typed.insert(id, text);
            if typed.len() > MOST_KEPT {
                typed.pop_first();
            }
        }
    }

    fn flush(&self) {}
}

/// `frame` ends with `payload: 0x789c…`.
fn inflated(frame: &str) -> Option<String> {
    let digits = frame.strip_prefix("received frame")?.split_once("payload: 0x")?.1.trim();
    let byte = |at| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
    let bytes: Vec<u8> = (0..digits.len()).step_by(2).map(byte).collect::<Option<_>>()?;
    read_to_string(ZlibDecoder::new(&bytes[..])).ok()
}

/// The interaction's id and its one field, if the event is a submitted form.
fn submitted(event: &str) -> Option<(u64, String)> {
    if !event.contains("\"component\"") {
        return None;
    }
    let interaction = &serde_json::from_str::<Value>(event).ok()?["d"];
    let text = interaction["data"]["components"][0]["component"]["value"].as_str()?;
    Some((interaction["id"].as_str()?.parse().ok()?, text.to_owned()))
}
