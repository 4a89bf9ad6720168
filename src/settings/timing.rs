//! The date and the longest waits. They are handed in, so that tests need not sit them out.

use std::time::Duration;

use kinaschack_core::game::WallTime;

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// The machine's date. Discord's goes before it.
    pub now: fn() -> WallTime,
    /// Whether the date of whatever answers at `DISCORD_API_URL` counts as Discord's.
    pub trusts_any_date: bool,
    pub between_ticks: Duration,
    /// Between two looks at whether a copy of the database is due.
    pub between_copies: Duration,
    /// How long a solo game's one message waits for the computers, so that one picture shows it all.
    pub quick_reply: Duration,
    /// How long slow work goes on before it shows its progress, and between two such messages.
    pub progress: Duration,
    /// How long pictures are compressed quickly after the start, or after two were drawn at once.
    pub rush: Duration,
    /// The wait for the answer to a request that has nothing to upload.
    pub request: Duration,
    /// The pause before a request's second try. The later pauses are multiples of it.
    pub retry: Duration,
    /// The wait for the gateway's handshake, or for the answer to a heartbeat.
    pub gateway: Duration,
    /// The pause after a session's first failure. It doubles with each one.
    pub reconnect: Duration,
    /// Between two identifies in one bucket: Discord's five seconds, and a little for the network.
    pub between_identifies: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            now: WallTime::now,
            trusts_any_date: false,
            between_ticks: Duration::from_millis(500),
            between_copies: Duration::from_secs(5),
            quick_reply: Duration::from_millis(700),
            progress: Duration::from_millis(1200),
            rush: Duration::from_millis(300),
            request: Duration::from_secs(5),
            retry: Duration::from_millis(200),
            gateway: Duration::from_secs(10),
            reconnect: Duration::from_secs(1),
            between_identifies: Duration::from_millis(5100),
        }
    }
}
