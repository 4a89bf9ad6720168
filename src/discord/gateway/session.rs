//! One session of a shard: the identify, its resumes, and a deadline for every step.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    Shard, ShardId, ShardInfo, ShardMessenger, ShardRunner, ShardRunnerMessage, ShardRunnerOptions,
};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::time::{Instant, sleep_until, timeout};

use super::allowance::{IdentifyPermit, SessionReach};
use super::cluster::{Cluster, INTENTS};
use super::events::Events;
use super::probe::{self, Signal};
use crate::discord::error::DiscordError;
use crate::game::Shards;

/// The wait for READY, or for the events that were missed before a resume.
const TIME_TO_GET_READY: Duration = Duration::from_secs(30);
/// Discord asks for a heartbeat about every 41 seconds.
const LONGEST_SILENCE: Duration = Duration::from_secs(180);
/// The pause before a resume. It doubles for each one that comes soon after the last.
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const MOST_DOUBLINGS: u32 = 6;
const SOON: Duration = Duration::from_secs(60);
const MOST_FAILED_RESUMES: u32 = 3;

const NO_HANDSHAKE: &str = "the gateway did not answer the handshake";
const ENDED: &str = "the gateway ended the session";
const SILENT: &str = "the gateway is silent";

pub enum SessionEnd {
    /// A new session may do better.
    Lost(String),
    Refused(DiscordError),
}

#[derive(Clone, Copy, PartialEq)]
enum SessionState {
    Connecting,
    Identifying,
    Up,
    /// Up, with a heartbeat that is not yet answered.
    Beating,
    /// Before a resume.
    Pausing,
    Resuming,
}

struct Session<'a> {
    cluster: &'a Cluster,
    shard: u32,
    /// Until it has identified.
    turn: Option<IdentifyPermit<'a>>,
    state: SessionState,
    /// When the state must be over.
    deadline: Instant,
    /// Serenity takes this lock to reconnect. Holding it, we choose when that happens, and where to.
    address: Option<OwnedMutexGuard<String>>,
    resume_url: Option<String>,
    ready_at: Option<Instant>,
    dropped_at: Option<Instant>,
    doublings: u32,
    failed_resumes: u32,
}

pub async fn run(
    cluster: &Cluster,
    shard: u32,
    turn: IdentifyPermit<'_>,
) -> (SessionEnd, SessionReach) {
    let mut session = Session {
        cluster,
        shard,
        turn: Some(turn),
        state: SessionState::Connecting,
        deadline: Instant::now() + cluster.timing.gateway,
        address: None,
        resume_url: None,
        ready_at: None,
        dropped_at: None,
        doublings: 0,
        failed_resumes: 0,
    };
    let ending = session.watch().await;
    let progress = match session.ready_at {
        Some(ready_at) => SessionReach::Ready(ready_at.elapsed()),
        None if session.turn.is_none() => SessionReach::Identified,
        None => SessionReach::Unreached,
    };
    (ending, progress)
}

fn lost(why: &str) -> SessionEnd {
    SessionEnd::Lost(why.to_owned())
}

impl Session<'_> {
    async fn watch(&mut self) -> SessionEnd {
        let cluster = self.cluster;
        let address = Arc::new(Mutex::new(cluster.url.clone()));
        let (sender, mut signals) = unbounded_channel();
        let runner = match self.connect(&address, sender.clone()).await {
            Ok(runner) => runner,
            Err(ending) => return ending,
        };
        let messenger = ShardMessenger::new(&runner);
        let mut running = Box::pin(probe::run(runner, sender));
        let mut stopping = std::pin::pin!(cluster.stopping());
        let (mut has_ended, mut is_closing) = (false, false);
        self.address = Some(Arc::clone(&address).lock_owned().await);
        loop {
            // Signals go first, since one may say why the runner ended. The deadline goes last,
            // since a process that was held up may have its answer waiting.
            let flow = tokio::select! {
                biased;
                Some(signal) = signals.recv() => self.hear(signal),
                () = async {}, if has_ended => Break(lost("the connection to the gateway ended")),
                () = &mut running, if !has_ended => {
                    has_ended = true;
                    Continue(())
                }
                held = Arc::clone(&address).lock_owned(), if self.address.is_none() => {
                    self.address = Some(held);
                    Continue(())
                }
                () = &mut stopping, if !is_closing => {
                    // Not `Shutdown`, after which serenity can spin out of the probe's sight.
                    messenger.send_to_shard(ShardRunnerMessage::Close(1000, None));
                    (is_closing, self.resume_url) = (true, None);
                    if self.is_up() { Continue(()) } else { Break(lost(ENDED)) }
                }
                () = sleep_until(self.deadline) => self.time_out(),
            };
            if let Break(ending) = flow {
                return ending;
            }
        }
    }

    async fn connect(
        &self,
        address: &Arc<Mutex<String>>,
        signals: UnboundedSender<Signal>,
    ) -> Result<ShardRunner, SessionEnd> {
        let Cluster { bot, total, http, manager, .. } = self.cluster;
        let info = ShardInfo { id: ShardId(self.shard), total: *total };
        let shard = Shard::new(Arc::clone(address), http.token(), info, INTENTS, None);
        let shard = timeout(self.cluster.timing.gateway, Box::pin(shard))
            .await
            .map_err(|_| lost(NO_HANDSHAKE))?
            .map_err(|error| SessionEnd::Lost(format!("cannot reach the gateway ({error})")))?;
        let own = Shards { first: self.shard, last: self.shard, total: *total };
        Ok(ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(Events { bot: Arc::clone(bot), own, signals })],
            manager: Arc::clone(manager),
            shard,
            http: Arc::clone(http),
        }))
    }

    fn hear(&mut self, signal: Signal) -> ControlFlow<SessionEnd> {
        match (signal, self.state) {
            (Signal::Identifying, _) => {
                if let Some(turn) = self.turn.take() {
                    turn.spend(self.cluster.timing.between_identifies);
                }
                self.enter(SessionState::Identifying, TIME_TO_GET_READY);
            }
            (Signal::Ready(resume_url), SessionState::Identifying) => {
                (self.resume_url, self.ready_at) = (resume_url, Some(Instant::now()));
                self.enter(SessionState::Up, LONGEST_SILENCE);
            }
            (Signal::Resuming, _) => self.enter(SessionState::Resuming, TIME_TO_GET_READY),
            (Signal::Resumed, SessionState::Resuming) => {
                tracing::info!(shard = self.shard, "resumed");
                self.failed_resumes = 0;
                self.enter(SessionState::Up, LONGEST_SILENCE);
            }
            (Signal::HeartbeatSent, SessionState::Up) => {
                self.enter(SessionState::Beating, self.cluster.timing.gateway)
            }
            (Signal::Acknowledged, SessionState::Beating) => {
                self.enter(SessionState::Up, LONGEST_SILENCE)
            }
            (Signal::Reconnecting, _) => return self.pause(),
            (Signal::Closed(Some(code)), _) => return after_close(code),
            (Signal::GaveUp, SessionState::Beating) => return Break(lost(SILENT)),
            (Signal::GaveUp, _) => return Break(lost(ENDED)),
            (Signal::Unreadable, _) => {
                tracing::warn!(shard = self.shard, "the gateway sent a frame that cannot be read");
            }
            _ => {}
        }
        Continue(())
    }

    /// Holds a resume back for a while. Serenity would try at once, however often it fails.
    fn pause(&mut self) -> ControlFlow<SessionEnd> {
        self.failed_resumes += u32::from(!self.is_up());
        if self.resume_url.is_none() || self.failed_resumes >= MOST_FAILED_RESUMES {
            return Break(lost(ENDED));
        }
        let is_soon = self.dropped_at.replace(Instant::now()).is_some_and(|at| at.elapsed() < SOON);
        self.doublings = if is_soon { (self.doublings + 1).min(MOST_DOUBLINGS) } else { 0 };
        tracing::info!(shard = self.shard, "disconnected; resuming");
        self.enter(SessionState::Pausing, FIRST_PAUSE * (1 << self.doublings));
        Continue(())
    }

    fn time_out(&mut self) -> ControlFlow<SessionEnd> {
        match self.state {
            SessionState::Connecting => Break(lost(NO_HANDSHAKE)),
            SessionState::Pausing => {
                let Some((mut address, url)) = self.address.take().zip(self.resume_url.clone())
                else {
                    return Break(lost(ENDED));
                };
                *address = url;
                self.enter(SessionState::Connecting, self.cluster.timing.gateway);
                Continue(())
            }
            _ => Break(lost(SILENT)),
        }
    }

    fn enter(&mut self, state: SessionState, at_most: Duration) {
        (self.state, self.deadline) = (state, Instant::now() + at_most);
        self.cluster.bot.outbox.sink.shards.set_up(self.shard, self.is_up());
    }

    fn is_up(&self) -> bool {
        matches!(self.state, SessionState::Up | SessionState::Beating)
    }
}

/// What Discord says to do after a close code. Any other is followed by a resume.
fn after_close(code: u16) -> ControlFlow<SessionEnd> {
    let why = match code {
        4003 | 4007 | 4009 => return Break(SessionEnd::Lost(format!("{ENDED} with code {code}"))),
        4004 => return Break(SessionEnd::Refused(DiscordError::WrongToken)),
        4010 => "there is no such shard; check SHARDS",
        4011 => "the bot needs more shards; raise the total in SHARDS, or restart without it",
        4012 => "this version of its API is gone; upgrade the bot",
        4013 | 4014 => "it refuses the bot's intents; upgrade the bot",
        _ => return Continue(()),
    };
    Break(SessionEnd::Refused(DiscordError::Gateway(format!("{why} (code {code})"))))
}
