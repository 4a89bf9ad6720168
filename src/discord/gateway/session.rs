//! One session of a shard: the identify, its resumes, and a deadline for every step.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::time::Duration;

use kinaschack_core::game::Shards;
use serenity::all::{
    Event, GatewayEvent, ReadyEvent, ShardId, ShardInfo, ShardMessenger, ShardRunner,
    ShardRunnerMessage, ShardRunnerOptions,
};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::time::{Instant, sleep_until, timeout};

use super::allowance::{IdentifyPermit, SessionReach};
use super::cluster::{Cluster, INTENTS};
use super::events::Events;
use super::forms;
use super::probe::{self, Signal};
use crate::discord::error::DiscordError;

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
    /// What a resume needs: the session's first event, and the number of its latest.
    ready: Option<Box<ReadyEvent>>,
    sequence: u64,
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
        ready: None,
        sequence: 0,
        ready_at: None,
        dropped_at: None,
        doublings: 0,
        failed_resumes: 0,
    };
    let (sender, mut signals) = unbounded_channel();
    let own = Shards { first: shard, last: shard, total: cluster.total };
    let events = Arc::new(Events {
        bot: Arc::clone(&cluster.bot),
        own,
        signals: sender,
        servers: <_>::default(),
        has_been_ready: <_>::default(),
    });
    let ending = loop {
        if let Some(ending) = session.watch(&events, &mut signals).await {
            break ending;
        }
    };
    let progress = match session.ready_at {
        Some(ready_at) => SessionReach::Ready(ready_at.elapsed()),
        None if session.turn.is_none() => SessionReach::Identified,
        None => SessionReach::Unreached,
    };
    (ending, progress)
}

/// `None` ends only the runner, whose connection has fallen silent. A new one resumes the session.
type RunnerEnd = Option<SessionEnd>;

fn lost(why: &str) -> RunnerEnd {
    Some(SessionEnd::Lost(why.to_owned()))
}

impl Session<'_> {
    async fn watch(
        &mut self,
        events: &Arc<Events>,
        signals: &mut UnboundedReceiver<Signal>,
    ) -> RunnerEnd {
        let cluster = self.cluster;
        let address =
            Arc::new(Mutex::new(self.resume_url().unwrap_or_else(|| cluster.url.clone())));
        let runner = match self.connect(&address, events).await {
            Ok(runner) => runner,
            Err(ending) => return ending,
        };
        let messenger = ShardMessenger::new(&runner);
        let mut running = Box::pin(forms::overhear(probe::run(runner, events.signals.clone())));
        let mut stopping = std::pin::pin!(cluster.stopping());
        let mut has_ended = false;
        let mut is_closing = false;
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
                    (is_closing, self.ready) = (true, None);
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
        events: &Arc<Events>,
    ) -> Result<ShardRunner, RunnerEnd> {
        let Cluster { total, http, manager, .. } = self.cluster;
        let info = ShardInfo { id: ShardId(self.shard), total: *total };
        let shard =
            serenity::all::Shard::new(Arc::clone(address), http.token(), info, INTENTS, None);
        let mut shard = timeout(self.cluster.timing.gateway, shard)
            .await
            .map_err(|_| lost(NO_HANDSHAKE))?
            .map_err(|error| lost(&format!("cannot reach the gateway ({error})")))?;
        if let Some(ready) = self.ready.clone() {
            // Serenity cannot be told to resume. But a shard that has seen the session's READY
            // takes the gateway's hello for a late one, and resumes by itself.
            let _ = shard
                .handle_event(&Ok(GatewayEvent::Dispatch(self.sequence, Event::Ready(*ready))));
        }
        Ok(ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::clone(events) as _],
            manager: Arc::clone(manager),
            shard,
            http: Arc::clone(http),
        }))
    }

    fn hear(&mut self, signal: Signal) -> ControlFlow<RunnerEnd> {
        match (signal, self.state) {
            (Signal::Identifying, _) => {
                if let Some(turn) = self.turn.take() {
                    turn.spend(self.cluster.timing.between_identifies);
                }
                self.enter(SessionState::Identifying, TIME_TO_GET_READY);
            }
            (Signal::Dispatched(sequence), _) => self.sequence = sequence,
            (Signal::Ready(ready), SessionState::Identifying) => {
                (self.ready, self.ready_at) = (ready, Some(Instant::now()));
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
            (Signal::Closed(code, reason), _) => return after_close(self.shard, code, &reason),
            (Signal::GaveUp, SessionState::Beating) => return self.leave_silent_connection(),
            (Signal::GaveUp, _) => return Break(lost(ENDED)),
            (Signal::Unreadable, _) => {
                tracing::warn!(shard = self.shard, "the gateway sent a frame that cannot be read");
            }
            _ => {}
        }
        Continue(())
    }

    /// Holds a resume back for a while. Serenity would try at once, however often it fails.
    fn pause(&mut self) -> ControlFlow<RunnerEnd> {
        self.failed_resumes += u32::from(!self.is_up());
        if self.ready.is_none() || self.failed_resumes >= MOST_FAILED_RESUMES {
            return Break(lost(ENDED));
        }
        let is_soon = self.dropped_at.replace(Instant::now()).is_some_and(|at| at.elapsed() < SOON);
        self.doublings = if is_soon { (self.doublings + 1).min(MOST_DOUBLINGS) } else { 0 };
        tracing::info!(shard = self.shard, "disconnected; resuming");
        self.enter(SessionState::Pausing, FIRST_PAUSE * (1 << self.doublings));
        Continue(())
    }

    fn time_out(&mut self) -> ControlFlow<RunnerEnd> {
        match self.state {
            SessionState::Connecting => Break(lost(NO_HANDSHAKE)),
            SessionState::Pausing => {
                let Some((mut address, url)) = self.address.take().zip(self.resume_url()) else {
                    return Break(lost(ENDED));
                };
                *address = url;
                self.enter(SessionState::Connecting, self.cluster.timing.gateway);
                Continue(())
            }
            SessionState::Up | SessionState::Beating => self.leave_silent_connection(),
            _ => Break(lost(SILENT)),
        }
    }

    /// Without a goodbye, which would end the session.
    fn leave_silent_connection(&mut self) -> ControlFlow<RunnerEnd> {
        if self.ready.is_none() {
            return Break(lost(SILENT));
        }
        tracing::warn!(shard = self.shard, "a heartbeat got no answer; resuming");
        self.enter(SessionState::Connecting, 2 * self.cluster.timing.gateway);
        Break(None)
    }

    fn resume_url(&self) -> Option<String> {
        self.ready.as_ref().map(|it| it.ready.resume_gateway_url.clone())
    }

    fn enter(&mut self, state: SessionState, at_most: Duration) {
        (self.state, self.deadline) = (state, Instant::now() + at_most);
        self.cluster.bot.app.sink.status.shards.set_up(self.shard, self.is_up());
    }

    fn is_up(&self) -> bool {
        matches!(self.state, SessionState::Up | SessionState::Beating)
    }
}

/// What Discord says to do after a close code. Any other is followed by a resume.
fn after_close(shard: u32, code: u16, reason: &str) -> ControlFlow<RunnerEnd> {
    let why = match code {
        4003 | 4007 | 4009 => return Break(lost(&format!("{ENDED} with code {code}, {reason}"))),
        4004 => return Break(Some(SessionEnd::Refused(DiscordError::WrongToken))),
        4010 => "there is no such shard; check SHARDS",
        4011 => "the bot needs more shards; raise the total in SHARDS, or restart without it",
        4012 => "this version of its API is gone; upgrade the bot",
        4013 | 4014 => "it refuses the bot's intents; upgrade the bot",
        _ => {
            tracing::info!(shard, code, %reason, "the gateway closed the connection");
            return Continue(());
        }
    };
    Break(Some(SessionEnd::Refused(DiscordError::Gateway(format!(
        "{why} (code {code}, {reason})"
    )))))
}
