//! The finishing order, and the end of a game.

use std::cmp::Ordering;

use kinaschack_core::game::{Phase, Player, RatingChange, RungChange};
use kinaschack_core::render::{Focus, Scene};
use kinaschack_core::rules::{Ending, Point, Race, Standing, Status};

use super::{GameView, bold, rating_change};
use crate::chat::{AnalysisTap, Button, Tap};
use crate::text::{Language, say};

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

    pub fn standings_page(self) -> String {
        let heading = if self.game.is_live() { "standings-now" } else { "standings-last" };
        [say!(self.language, heading), self.standings(), self.terms()].join("\n")
    }
}

/// Only for a place that can no longer change, and never for the last place or for giving up.
pub(super) fn has_medal(race: &Race, Standing { place, status, .. }: Standing) -> bool {
    let is_last = place > 1 && race.standings().iter().all(|other| other.place <= place);
    let is_settled = status == Status::Finished || race.turn().is_none();
    place <= 3 && is_settled && !is_last && status != Status::Resigned
}

/// One line for each side. `who` is given its first colour.
pub fn table(language: Language, race: &Race, who: impl Fn(Point) -> String) -> String {
    table_with(language, race, who, |_| false)
}

fn table_with(
    language: Language,
    race: &Race,
    who: impl Fn(Point) -> String,
    was_dropped: impl Fn(Point) -> bool,
) -> String {
    let pieces = race.position().variant().pieces.count();
    let line = |row @ Standing { place, seat, status }| {
        let medal = ["🥇 ", "🥈 ", "🥉 "]
            .get(place as usize - 1)
            .filter(|_| has_medal(race, row))
            .unwrap_or(&"");
        let status = match status {
            Status::Finished => say!(language, "standing-finished"),
            Status::OnTheWay { in_goal, remaining } => {
                say!(
                    language,
                    "standing-on-the-way",
                    home = in_goal,
                    pieces = pieces * race.side_of(seat).count() as u32,
                    remaining = remaining
                )
            }
            Status::Resigned if was_dropped(seat) => say!(language, "standing-dropped"),
            Status::Resigned => say!(language, "standing-resigned"),
        };
        // Unescaped, Discord would make a list of the lines and renumber shared places.
        format!("{medal}{place}\\. {} – {status}", who(seat))
    };
    race.side_standings().into_iter().map(line).collect::<Vec<_>>().join("\n")
}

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
        let is_resumable = self.game.table().is_resumable;
        lines.extend(is_resumable.then(|| say!(language, "resumable", who = self.host())));
        lines.extend(self.rating_changes());
        lines.extend(self.moves_alone());
        lines.extend(self.game.table().people().filter_map(|player| self.next_rung(player)));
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

    /// How many moves it took, against the person's record.
    fn moves_alone(self) -> Option<String> {
        let user = self.game.table().users().next().filter(|_| self.game.is_solo())?;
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
        let again = if self.game.table().is_resumable { Tap::Resume } else { Tap::Rematch };
        let mut buttons = self.buttons((!self.game.is_in_tournament()).then_some(again));
        let has_won = self.game.table().users().any(|user| self.game.has_beaten_computers(user));
        if let Some(level) = self.game.level().next().filter(|_| has_won) {
            let label =
                say!(self.language, "button-next-level", level = self.language.level(level));
            buttons.push(self.labelled(Tap::NextLevel, label));
        }
        [buttons, self.buttons([Tap::Analysis(AnalysisTap::Overview), Tap::Replay, Tap::Menu])]
            .concat()
    }

    /// The picture of a game with a result celebrates its winner.
    pub(super) fn celebrate(self, scene: &mut Scene) {
        let winners = || scene.chips.iter().filter(|chip| chip.place == Some(1));
        let mut names: Vec<String> = Vec::new();
        for name in winners().map(|it| it.name.clone().unwrap_or_else(|| it.colour.clone())) {
            names.extend(Some(name).filter(|name| !names.contains(name)));
        }
        if self.game.phase() == Phase::Finished {
            let count = scene.sides.group(&Vec::from_iter(winners().map(|chip| chip.seat))).len();
            let (players, who) = (names.len(), self.language.list(names));
            scene.focus = Focus::Result {
                headline: say!(
                    self.language,
                    "picture-winner",
                    who = who,
                    count = count,
                    players = players
                ),
            };
        }
    }
}
