//! What is due now. Games and tournaments say what they need, and it waits here for its turn.

use std::collections::HashSet;

use kinaschack_core::game::{
    ChannelId, GameId, GuildId, LONGEST_STOP, Place, Task, TournamentId, WallTime,
};

use crate::service::Service;
use crate::store::{GameTask, Queue, RowState, StoreError, Untold, Waiting};

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Job {
    Tell(Queue),
    Alarm(GameId),
    ComputerMoves(GameId),
    /// The tournament's set time has come, or was thought missed and is still to come.
    Start(TournamentId),
    /// The tournament has new results, or tables without games.
    Advance(TournamentId),
    /// A game waits for its turn in the channel. When that comes free it is a new job, with no pause to sit out.
    Admit {
        channel: ChannelId,
        is_free: bool,
    },
    DailyPosts(ChannelId),
    /// The tournament has for a month been unable to tell of its next round.
    Abandon(TournamentId),
    Discard(GameId),
    /// One of the bot's threads has had its result for a while.
    Archive(ChannelId),
    /// The server's ratings are to be worked out anew.
    Recount(GuildId),
}

/// What channels are about to hear. Nothing is done that would overtake it.
pub(super) struct Pending {
    queues: HashSet<Queue>,
    channels: HashSet<ChannelId>,
}

impl Pending {
    pub fn of(waiting: &[Waiting]) -> Self {
        let due = || waiting.iter().filter(|it| it.state == RowState::Due);
        let in_channel = due().filter(|it| !matches!(it.queue, Queue::Anchor(_)));
        Self {
            queues: due().map(|it| it.queue).collect(),
            channels: in_channel.map(|it| it.place.channel).collect(),
        }
    }
}

/// The jobs of these games' tasks. They must have been read before what is `pending`.
pub(super) async fn of_games(
    service: &Service,
    tasks: Vec<GameTask>,
    pending: &Pending,
) -> Result<Vec<(Job, Place)>, StoreError> {
    let mut jobs = Vec::new();
    let mut awaited = HashSet::new();
    for GameTask { id, place, task, tournament, has_parent } in tasks {
        let is_told = !pending.queues.contains(&Queue::Game(id));
        let job = match (task, tournament) {
            (Task::ComputerMove, _) if is_told => Job::ComputerMoves(id),
            // A result in a thread need not hold up the next round in the channel.
            (Task::Counting, Some(tournament)) if is_told || has_parent => Job::Advance(tournament),
            (Task::Discarding, _) if is_told && !pending.queues.contains(&Queue::Anchor(id)) => {
                Job::Discard(id)
            }
            (Task::Admission, _)
                if !pending.channels.contains(&place.channel) && awaited.insert(place.channel) =>
            {
                let occupant = service.store.latest_summary(place.channel).await?;
                Job::Admit {
                    channel: place.channel,
                    is_free: !occupant.is_some_and(|game| game.is_live()),
                }
            }
            _ => continue,
        };
        jobs.push((job, place));
    }
    Ok(jobs)
}

/// A round's tables get their games once the round has been told.
pub(super) async fn of_tournaments(
    service: &Service,
    wall: WallTime,
) -> Result<Vec<(Job, Place)>, StoreError> {
    let store = &service.store;
    let scope = service.scope();
    let mut jobs = Vec::new();
    for (id, place) in store.tournaments_that_need_games(scope).await? {
        match store.untold_in_tournament(id, place.channel).await? {
            None => jobs.push((Job::Advance(id), place)),
            Some(Untold::HeldSince(since)) if service.time.now() - since >= LONGEST_STOP => {
                jobs.push((Job::Abandon(id), place));
            }
            Some(_) => {}
        }
    }
    for (id, place) in store.starts_due(scope, wall).await? {
        jobs.push((Job::Start(id), place));
    }
    Ok(jobs)
}

/// What goes by a clock alone.
pub(super) async fn of_clocks(
    service: &Service,
    wall: WallTime,
) -> Result<Vec<(Job, Place)>, StoreError> {
    let store = &service.store;
    let scope = service.scope();
    let mut jobs = Vec::new();
    for (game, place) in store.alarms_due(scope, service.time.now()).await? {
        jobs.push((Job::Alarm(game), place));
    }
    for place in store.threads_to_archive(scope, wall).await? {
        jobs.push((Job::Archive(place.channel), place));
    }
    for place in store.daily_posts_due(scope, wall).await? {
        jobs.push((Job::DailyPosts(place.channel), place));
    }
    Ok(jobs)
}

pub(super) async fn of_ledgers(service: &Service) -> Result<Vec<(Job, Place)>, StoreError> {
    let places = service.store.recounts_due(service.scope()).await?;
    Ok(places.into_iter().filter_map(|place| Some((Job::Recount(place.guild?), place))).collect())
}
