//! The finishing order, and the end of a game.

use crate::chat::kit::shared_buttons::{
    ANALYSIS, DAILY, MENU, NEXT_LEVEL, REMATCH, REPLAY, RESUME,
};
use crate::chat::kit::standings::table_with;
use crate::chat::kit::wording::{bold, rating_change, unbroken_ends};
use crate::chat::kit::{Button, GameView, MakesButtons};
use crate::text::say;
use kinaschack_core::game::{Phase, Player, RatingChange, RungChange};
use kinaschack_core::rules::Ending;
use std::cmp::{Ordering, Reverse};

impl GameView<'_> {
    pub(super) fn standings(self) -> String {
        let lines = |race| {
            table_with(
                self.language,
                race,
                |seat| self.side(seat),
                |seat| self.game.was_dropped(seat),
            )
        };
        self.game.race().map(lines).unwrap_or_default()
    }

    pub(super) fn standings_page(self) -> String {
        let heading = if self.game.is_live() { "standings-now" } else { "standings-last" };
        [say!(self.language, heading), self.standings(), self.terms()].join("\n")
    }

    /// How it ended, the order, and what it meant for the players' records.
    pub(super) fn result(self) -> Vec<String> {
        let language = self.language;
        let mut lines = match self.game.race() {
            Some(race) if self.game.phase() == Phase::Finished => {
                let heading = match race.ending() {
                    Some(Ending::Standstill) => say!(language, "over-standstill"),
                    Some(Ending::NobodyCanMove) => say!(language, "over-nobody-can-move"),
                    Some(Ending::Stopped) => say!(language, "over-stopped"),
                    Some(Ending::Decided) | None => say!(language, "over-decided"),
                };
                vec![heading, self.standings()]
            }
            _ => vec![say!(language, "called-off")],
        };
        let is_resumable = self.game.table().is_resumable;
        if is_resumable {
            lines.push(say!(language, "resumable", who = self.host()));
        }
        lines.extend(self.longest_chain());
        lines.extend(self.score());
        lines.extend(self.rating_changes());
        lines.extend(self.moves_alone());
        lines.extend(self.game.table().people().filter_map(|player| self.next_rung(player)));
        lines
    }

    /// Of equally long ones, the first.
    fn longest_chain(self) -> Option<String> {
        let history = self.game.history().filter(|_| self.game.phase() == Phase::Finished)?;
        let chains = history.shortest_moves().filter(|played| played.jumps() > 1);
        let longest = chains.min_by_key(|played| Reverse(played.jumps()))?;
        let ends = unbroken_ends(longest.from(), longest.to());
        let who = self.name(self.game.table().at(longest.seat())?);
        Some(say!(self.language, "result-chain", who = who, jumps = longest.jumps(), ends = ends))
    }

    /// The wins when just these have met, from their second game on.
    fn score(self) -> Option<String> {
        let lineup = self.game.lineup()?;
        if self.game.wins.values().sum::<u32>() as usize <= lineup.winners.len() {
            return None;
        }
        let mut rows = Vec::new();
        for (index, (_, player)) in lineup.members.iter().enumerate() {
            rows.push((
                self.game.wins.get(&index).copied().unwrap_or(0),
                bold(self.language, player.name()),
            ));
        }
        rows.sort_by_key(|&(wins, _)| Reverse(wins));
        let rows = Vec::from_iter(rows.iter().map(|(wins, name)| format!("{name}\u{a0}{wins}")));
        Some(say!(self.language, "result-score", wins = rows.join(", ")))
    }

    fn rating_changes(self) -> Option<String> {
        let mut rated: Vec<_> =
            self.game.results.iter().filter_map(|it| Some((it.user, it.rating?))).collect();
        rated.sort_by_key(|(_, change)| change.before - change.after);
        let change = |(user, RatingChange { before, after })| {
            format!("{} {after} {}", self.user(user), rating_change(before, after))
        };
        let changes: Vec<String> = rated.into_iter().map(change).collect();
        if changes.is_empty() {
            None
        } else {
            Some(say!(self.language, "result-ratings", changes = changes.join(", ")))
        }
    }

    /// How many moves it took, against the person's record.
    fn moves_alone(self) -> Option<String> {
        if !self.game.is_solo() {
            return None;
        }
        let user = self.game.table().users().next()?;
        let player = self.game.table().player(user)?;
        let moves = self.game.moves_to_goal(player.point?)?;
        if player.helped.is_some() && self.game.table().is_even() {
            return Some(say!(self.language, "result-helped", moves = moves));
        }
        Some(match self.game.results.iter().find(|it| it.user == user)?.earlier_best {
            None => say!(self.language, "result-first", moves = moves),
            Some(best) if moves < best => {
                say!(self.language, "result-record", moves = moves, best = best)
            }
            Some(best) => say!(self.language, "result-moves", moves = moves, best = best),
        })
    }

    fn next_rung(self, player: &Player) -> Option<String> {
        let RungChange { user, before, after } =
            *self.game.rung_changes.iter().find(|it| Some(it.user) == player.user())?;
        let id = match after.cmp(&before) {
            Ordering::Greater => "result-rung-up",
            Ordering::Less => "result-rung-down",
            _ if self.game.has_beaten_computers(user) && !player.is_unaided() => {
                "result-rung-helped"
            }
            _ => "result-rung-same",
        };
        let who = bold(self.language, player.name());
        Some(say!(self.language, id, who = who, rung = self.language.rung(after)))
    }

    pub(super) fn result_buttons(self) -> Vec<Button> {
        let again = if self.game.table().is_resumable { RESUME } else { REMATCH };
        let mut buttons = Vec::new();
        if !self.game.is_in_tournament() {
            buttons.push(self.button(again));
        }
        let has_won = self.game.table().users().any(|user| self.game.has_beaten_computers(user));
        if let Some(level) = self.game.level().next()
            && has_won
        {
            let label =
                say!(self.language, "button-next-level", level = self.language.level(level));
            buttons.push(self.labelled(NEXT_LEVEL, label));
        }
        if !self.game.table().is_resumable {
            buttons.push(self.button(ANALYSIS));
        }
        [buttons, self.buttons([REPLAY, MENU]), self.language.buttons([DAILY])].concat()
    }
}
