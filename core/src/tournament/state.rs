//! A tournament as it is stored, and what can be read from it.

use serde::{Deserialize, Serialize};

use super::Round;
use crate::game::{GameId, Name, Options, Person, Time, UserId, WallTime};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Entry,
    Playing,
    Finished,
    Cancelled,
}

/// A series or a cup. It is changed only by [`Tournament::act`].
///
/// ```
/// use kinaschack_core::game::{Actor, Name, Options, Person, Time, UserId};
/// use kinaschack_core::tournament::{Action, Format, Terms, Tournament};
///
/// let [anna, bjorn] = [1, 2].map(|id| Person { id: UserId(id), name: None });
/// let terms = Terms {
///     name: Name::new("Vårcupen").unwrap(),
///     format: Format::Cup,
///     table_size: 2,
///     seconds_per_move: Time::DAY,
///     rules: Options::default(),
///     starts_at: None,
///     best_of: None,
///     keeps_to_channel: false,
/// };
/// let mut cup = Tournament::open(terms, anna.clone(), 7, Time(0)).tournament;
/// for (person, action) in [(&anna, Action::Enter), (&bjorn, Action::Enter), (&anna, Action::Start(vec![]))] {
///     cup = cup.act(&Actor::Person(person.clone()), action, Time(0)).unwrap().tournament;
/// }
/// assert_eq!(cup.tables_to_start()[0].players.len(), 2);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Tournament {
    #[serde(rename = "plan")]
    pub(super) terms: Terms,
    pub(super) phase: Phase,

    pub(super) organiser: Option<Person>,
    /// In order of entry. From the start on, an entrant keeps their index.
    #[serde(default)]
    pub(super) entrants: Vec<Entrant>,
    #[serde(default)]
    pub(super) rounds: Vec<Round>,
    pub(super) random_seed: u64,
    pub(super) opened_at: Time,
    pub(super) entry_changed_at: Time,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) began_at: Option<Time>,
    /// Those who were removed before the start, and so may not enter again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) barred: Vec<UserId>,
    /// Whether the set start passed while the bot was away, so that the entry waits for its organiser.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_start_missed: bool,
}

/// A table that waits for its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewTable {
    pub round: usize,
    pub table: usize,
    /// In a match, how many games have come before.
    pub leg: Option<usize>,
    /// At least two, and the first moves first.
    pub players: Vec<Person>,
    pub is_final: bool,
}

impl Tournament {
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Entry | Phase::Playing)
    }

    /// When play began. Before that, and where it was not stored, when the entry last changed.
    pub fn began_at(&self) -> Time {
        self.began_at.unwrap_or(self.entry_changed_at)
    }

    pub fn is_start_missed(&self) -> bool {
        self.is_start_missed
    }

    /// When it starts by itself, by the ordinary clock.
    pub fn set_start(&self) -> Option<WallTime> {
        self.terms.starts_at.filter(|_| !self.is_start_missed)
    }

    pub fn organiser(&self) -> Option<&Person> {
        self.organiser.as_ref()
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// Those paired so far.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// Everybody whose id is stored here, once each.
    pub fn users_named(&self) -> Vec<UserId> {
        let organiser = self.organiser().map(|person| person.id);
        let others =
            self.entrants.iter().filter_map(Entrant::user).chain(self.barred.iter().copied());
        organiser.into_iter().chain(others.filter(|&user| Some(user) != organiser)).collect()
    }

    pub fn hide_names(&mut self, is_hidden: impl Fn(UserId) -> bool) {
        let entrants = self.entrants.iter_mut().flat_map(|entrant| &mut entrant.person);
        for person in entrants.chain(&mut self.organiser).filter(|person| is_hidden(person.id)) {
            person.name = None;
        }
    }

    pub fn tables_to_start(&self) -> Vec<NewTable> {
        let current = self.rounds.last().filter(|_| self.phase == Phase::Playing);
        let tables = current.into_iter().flat_map(|round| round.tables.iter().enumerate());
        let person = |&entrant: &usize| self.entrants[entrant].person.clone();
        let waiting = tables.filter(|(_, table)| table.is_waiting());
        let new = waiting.map(|(index, table)| NewTable {
            round: self.rounds.len() - 1,
            table: index,
            leg: self.terms.best_of.map(|_| table.winners.len()),
            players: table.order_of_play().iter().filter_map(person).collect(),
            is_final: current.is_some_and(Round::is_final),
        });
        new.collect()
    }

    /// The games without a result, also when the tournament was cancelled under them.
    pub fn running_games(&self) -> Vec<GameId> {
        let tables = self.rounds.last().into_iter().flat_map(|round| &round.tables);
        tables.filter(|table| table.places.is_none()).filter_map(|table| table.game).collect()
    }

    /// Whether the entrant is through from this round of a cup, or has won its final.
    pub fn goes_on(&self, round: usize, entrant: usize) -> bool {
        self.rounds.get(round).is_some_and(|round| round.going_on().any(|it| it == entrant))
    }

    pub fn index_of(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.user() == Some(user))
    }

    /// Whether the person has entered, and has neither left nor been knocked out.
    pub fn is_still_in(&self, user: UserId) -> bool {
        self.is_live() && self.index_of(user).is_some_and(|entrant| !self.is_out(entrant))
    }

    /// Those who have not left.
    pub(super) fn present(&self) -> Vec<usize> {
        (0..self.entrants.len()).filter(|&entrant| !self.entrants[entrant].has_left).collect()
    }

    /// All but the passers-by, who came late and left before they were in any round.
    pub(super) fn field(&self) -> Vec<usize> {
        let is_passer_by = |&entrant: &usize| {
            let Entrant { has_left, rounds_missed, .. } = self.entrants[entrant];
            has_left && rounds_missed.is_some() && !self.rounds.iter().any(|it| it.has(entrant))
        };
        (0..self.entrants.len()).filter(|entrant| !is_passer_by(entrant)).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Entrant {
    /// `None` once forgotten.
    pub person: Option<Person>,
    pub has_left: bool,
    /// The rank by rating at the start, from 0.
    pub seed: usize,
    /// A number of their own, drawn at the start, for what neither results nor ratings decide.
    pub(super) lot: usize,
    /// How many of their latest games in a row they were dropped from.
    pub(super) drops: u32,
    /// The rounds that had begun when they entered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds_missed: Option<usize>,
}

impl Entrant {
    pub fn user(&self) -> Option<UserId> {
        self.person.as_ref().map(|person| person.id)
    }
}

pub const MAX_ENTRANTS: usize = 64;
pub const MAX_ROUNDS: u32 = 20;
/// An entry that waits for its start keeps other tournaments out of the channel.
pub const MAX_DAYS_AHEAD: i64 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// Everybody plays every round, for points.
    Series { rounds: Option<u32> },
    /// The best of each table go on.
    Cup,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Terms {
    pub name: Name,
    pub format: Format,
    /// The most that sit at one table.
    pub table_size: u32,
    pub seconds_per_move: i64,
    /// Those chosen, and otherwise the server's defaults when the entry opened.
    #[serde(default)]
    pub rules: Options,
    /// By the ordinary clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub starts_at: Option<WallTime>,
    /// In a cup at tables of two: the most games of a match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_of: Option<u32>,
    /// Whether the tables take turns in the channel, also where the bot could give them threads.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub keeps_to_channel: bool,
}

impl Terms {
    pub(super) fn within_limits(mut self) -> Self {
        self.table_size = self.seats() as u32;
        self.best_of = self.best_of.filter(|_| (self.format, self.table_size) == (Format::Cup, 2));
        if let Format::Series { rounds: Some(rounds) } = &mut self.format {
            *rounds = (*rounds).clamp(1, MAX_ROUNDS);
        }
        self
    }

    pub(super) fn seats(&self) -> usize {
        self.table_size.clamp(2, 6) as usize
    }

    /// The fewest tables that hold `players`, as even as they can be and the smallest first.
    pub(super) fn table_sizes(&self, players: usize) -> Vec<usize> {
        let tables = players.div_ceil(self.seats());
        (0..tables).map(|table| (players + table) / tables).collect()
    }
}
