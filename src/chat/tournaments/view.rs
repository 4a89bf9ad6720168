//! A tournament in words.

use crate::chat::kit::wording::stop_reason;
use crate::chat::kit::{Chat, MakesButtons, Message, Owner, Readers, SummaryView};
use crate::store::StoredTournament;
use crate::text::{Language, markdown, say};
use kinaschack_core::game::{Awaited, GameId, PlaceState, Summary, UserId, Version};
use kinaschack_core::tournament::{self, Format, MAX_ENTRANTS, Notice, Phase};
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub struct TournamentView<'a> {
    pub language: Language,
    pub stored: &'a StoredTournament,
    pub readers: Readers<'a>,
}

impl Chat {
    pub fn tournament_view<'t>(&'t self, stored: &'t StoredTournament) -> TournamentView<'t> {
        let readers = self.readers(stored.place);
        TournamentView { language: readers.public, stored, readers }
    }
}

impl MakesButtons for TournamentView<'_> {
    fn language(&self) -> Language {
        self.language
    }

    fn button_owner(&self) -> (Owner, Version) {
        (Owner::Tournament(self.stored.id), Version::default())
    }
}

impl TournamentView<'_> {
    pub fn tell(self, notice: Notice) -> Option<Message> {
        let language = self.language;
        let message = match notice {
            Notice::Entry | Notice::EntryChanged => self.entry(),
            Notice::Round(round) => self.round(round)?,
            Notice::Left(entrant) => Message::public(say!(
                language,
                "tournament-left",
                who = self.entrant(entrant),
                name = self.name()
            )),
            Notice::Joined(entrant) => {
                let round = 1 + self.stored.state.entrants().get(entrant)?.rounds_missed?;
                Message::public(say!(
                    language,
                    "tournament-joined",
                    who = self.entrant(entrant),
                    name = self.name(),
                    round = round
                ))
            }
            Notice::Removed(entrant) => Message::public(say!(
                language,
                "tournament-removed",
                who = self.entrant(entrant),
                name = self.name()
            )),
            Notice::RemovedFromEntry => {
                Message::public(say!(language, "tournament-removed-from-entry", name = self.name()))
            }
            Notice::CalledOff => {
                Message::public(say!(language, "tournament-called-off", name = self.name()))
            }
            Notice::StartMissed => self.start_missed()?,
            Notice::Finished => self.overview(Vec::new(), None),
            Notice::Cancelled => {
                let playing =
                    if self.stored.state.running_games().is_empty() { "no" } else { "yes" };
                Message::public(say!(
                    language,
                    "tournament-cancelled",
                    name = self.name(),
                    playing = playing
                ))
            }
        };
        Some(Message { language, ..message })
    }

    /// How the match stands that `game` is part of, once it has had a result.
    pub fn match_score(self, game: GameId) -> Option<String> {
        let table =
            self.stored.state.rounds().last()?.tables.iter().find(|it| it.game == Some(game))?;
        let leader = *table.winners.last()?;
        let won = table.wins(leader);
        let lost = table.winners.len() - table.wins(leader);
        let id = if won == lost { "match-level" } else { "match-lead" };
        Some(say!(self.language, id, who = self.entrant(leader), score = format!("{won}–{lost}")))
    }

    /// What the round waits for. `other` is a game of no tournament that has the channel.
    pub fn waits(self, tables: &[Summary], other: Option<SummaryView<'_>>) -> Vec<String> {
        let language = self.language;
        let state = &self.stored.state;
        let mut counts = BTreeMap::new();
        for table in tables.iter().filter(|table| table.is_live()) {
            let wait = match table.location.state {
                PlaceState::Waiting(Awaited::Thread) => ("tournament-waits-thread", None),
                PlaceState::Waiting(Awaited::Channel) => ("tournament-waits-channel", None),
                PlaceState::Barred => ("tournament-waits-clock", table.stop_reason()),
                PlaceState::Open | PlaceState::Gone => ("tournament-waits-playing", None),
            };
            *counts.entry(wait).or_insert(0) += 1;
        }
        let mut lines = Vec::new();
        for (&(id, reason), &count) in &counts {
            let reason = reason.map(|it| stop_reason(language, it)).unwrap_or_default();
            lines.push(say!(language, id, count = count, reason = reason));
        }
        let is_in_line = counts.contains_key(&("tournament-waits-channel", None));
        if is_in_line {
            lines.extend(other.map(waits_for));
        }
        if !state.tables_to_start().is_empty() {
            lines.push(say!(language, "tournament-waits-post"));
        }
        lines
    }

    /// The entry while it is open, and then the standings, with `waits` under the heading.
    pub fn overview(self, waits: Vec<String>, reader: Option<UserId>) -> Message {
        let language = self.language;
        let state = &self.stored.state;
        let name = self.name();

        let winners = state.winners().into_iter();
        let heading = match state.phase() {
            Phase::Entry => return self.entry(),
            Phase::Playing => self.round_heading(state.rounds().len().saturating_sub(1)),
            Phase::Finished => say!(
                language,
                "tournament-won",
                name = name,
                count = winners.clone().count(),
                who = self.names(winners)
            ),
            Phase::Cancelled => say!(language, "tournament-cancelled", name = name, playing = "no"),
        };
        if state.rounds().is_empty() {
            return Message::public(heading);
        }
        let lines = [vec![heading], waits, self.leading_rows(reader)].concat();
        self.illustrated(self.inviting_latecomers(Message::public(lines.join("\n"))))
    }

    fn round(self, index: usize) -> Option<Message> {
        let language = self.language;
        let round = self.stored.state.rounds().get(index)?;
        let place =
            if self.stored.has_threads { "tournament-in-threads" } else { "tournament-in-turn" };
        let mut lines = vec![self.round_heading(index), say!(language, place)];
        let walkovers = round.tables.iter().filter(|table| table.is_walkover());
        let walkovers: Vec<usize> = walkovers.flat_map(|table| &table.entrants).copied().collect();
        for (id, entrants) in
            [("tournament-byes", &round.byes), ("tournament-walkovers", &walkovers)]
        {
            if !entrants.is_empty() {
                lines.push(say!(language, id, who = self.names(entrants.iter().copied())));
            }
        }
        let message = self.inviting_latecomers(Message::public(lines.join("\n")));
        // Before a series has results, its table says nothing.
        Some(if index == 0 && !self.is_cup() { message } else { self.illustrated(message) })
    }

    fn round_heading(self, index: usize) -> String {
        if self.stored.state.rounds().get(index).is_some_and(|round| round.is_final()) {
            return say!(self.language, "tournament-final", name = self.name());
        }
        let rounds = self.stored.state.round_count().max(index + 1);
        say!(
            self.language,
            "tournament-round",
            name = self.name(),
            round = index + 1,
            rounds = rounds
        )
    }

    pub(super) fn is_cup(self) -> bool {
        self.stored.state.terms().format == Format::Cup
    }

    pub(super) fn name(self) -> String {
        markdown::escape(self.stored.state.terms().name.as_str())
    }
}

/// `other` is a game of no tournament that has the channel.
pub(super) fn waits_for(other: SummaryView<'_>) -> String {
    say!(other.language, "tournament-waits-other", players = other.players())
}

pub fn refusal(language: Language, denial: &tournament::Denial) -> String {
    use tournament::Denial::*;
    match denial {
        ChannelTaken => say!(language, "tournament-taken"),
        AlreadyEntered => say!(language, "tournament-already-entered"),
        Barred => say!(language, "tournament-barred"),
        TargetNotEntered => say!(language, "tournament-target-not-entered"),
        OrganiserPlays => say!(language, "tournament-organiser-plays"),
        NotEntered => say!(language, "tournament-not-entered"),
        Full => say!(language, "tournament-full", most = MAX_ENTRANTS),
        AlreadyStarted => say!(language, "tournament-started"),
        Over => say!(language, "tournament-over"),
        TooFew => say!(language, "denied-too-few"),
        OrganiserOrModeratorOnly => say!(language, "tournament-power-only"),
        OrganiserOnly | NotForYou => say!(language, "tournament-organiser-only"),
    }
}
