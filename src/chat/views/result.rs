//! The end of a game.

use std::cmp::Ordering;

use super::{GameView, bold, rating_change};
use crate::chat::{Button, Tap};
use crate::game::{GameResult, Phase, Player, RatingChange, RungChange};
use crate::render::{Focus, Scene};
use crate::rules::Ending;
use crate::text::say;

impl GameView<'_> {
    /// How it ended, the order, and what it meant for the players' records.
    pub(super) fn result(self) -> Vec<String> {
        let language = self.language;
        let mut lines = match self.game.race().filter(|_| self.game.phase() == Phase::Finished) {
            Some(race) => {
                let heading = match race.ending() {
                    Some(Ending::Standstill) => say!(language, "over-standstill"),
                    Some(Ending::NobodyCanMove) => say!(language, "over-nobody-can-move"),
                    Some(Ending::Stopped) => say!(language, "over-stopped"),
                    Some(Ending::Decided) | None => say!(language, "over-decided"),
                };
                vec![heading, self.standings()]
            }
            None => vec![say!(language, "called-off")],
        };
        lines.extend(self.rating_changes());
        lines.extend(self.game.results.iter().find_map(|result| self.against_best(result)));
        let people = self.game.table().players.iter();
        lines.extend(people.filter_map(|player| self.next_rung(player)));
        lines
    }

    fn rating_changes(self) -> Option<String> {
        let mut rated: Vec<_> =
            self.game.results.iter().filter_map(|it| Some((it.user, it.rating?))).collect();
        rated.sort_by_key(|(_, change)| change.before - change.after);
        let change = |(user, RatingChange { before, after })| {
            format!("{} {after} {}", self.user(user), rating_change(before, after))
        };
        let changes: Vec<String> = rated.into_iter().map(change).collect();
        (!changes.is_empty())
            .then(|| say!(self.language, "result-ratings", changes = changes.join(", ")))
    }

    fn against_best(self, result: &GameResult) -> Option<String> {
        let player = self.game.table().player(result.user).filter(|_| self.game.is_solo())?;
        let moves = self.game.moves_to_goal(player.point?)?;
        Some(match result.earlier_best {
            _ if player.helped.is_some() => say!(self.language, "result-helped", moves = moves),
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
        let mut buttons = self.buttons((!self.game.is_in_tournament()).then_some(Tap::Rematch));
        let has_won = self.game.table().users().any(|user| self.game.has_beaten_computers(user));
        if let Some(level) = self.game.level().next().filter(|_| has_won) {
            let label =
                say!(self.language, "button-next-level", level = self.language.level(level));
            buttons.push(self.labelled(Tap::NextLevel, label));
        }
        [buttons, self.buttons([Tap::Analysis, Tap::Replay, Tap::Menu])].concat()
    }

    /// The picture of a game with a result celebrates its winner.
    pub(super) fn celebrate(self, scene: &mut Scene) {
        let winners = scene.chips.iter().filter(|chip| chip.place == Some(1));
        let names: Vec<_> =
            winners.map(|it| it.name.clone().unwrap_or_else(|| it.colour.clone())).collect();
        if self.game.phase() == Phase::Finished {
            let (count, who) = (names.len(), self.language.list(names));
            scene.focus = Focus::Result {
                headline: say!(self.language, "picture-winner", who = who, count = count),
            };
        }
    }
}
