//! The messages that carry a board: what has happened, and what comes next.

use super::{Voice, label};
use crate::chat::{Action, Button, Message, Step};
use crate::game::{Entry, Event, Logged, Name, Phase, Version};
use crate::rules::{Ending, Race};
use crate::text::{Language, say};

const MOST_MOVES_TOLD: usize = 10;

impl Voice<'_> {
    /// Everything since `version`. Pings the player on turn.
    pub fn news(self, version: Version) -> Message {
        let log = self.game.since(version);
        let mut lines = self.story(log);
        let somebody_finished = log.iter().any(|line| line.aftermath.finished.is_some());
        let choosing = somebody_finished && !self.game.people_playing().is_empty();
        let choices: &[Action] = if choosing { &[Action::PlayOn, Action::End] } else { &[] };
        let summary = self.summary(log);
        lines.extend(choosing.then(|| say!(self.language, "finished-choice")));
        let ping = self.game.turn().and_then(|seat| self.game.table().person_at(seat));
        let text = self.conclude(lines, ping.is_some());
        let message = self
            .with_board(text, version, summary)
            .pinging(ping)
            .with_buttons(&self.board_buttons(choices));
        Message { computer_is_next: self.game.computer_on_turn().is_some(), ..message }
    }

    /// The game as it stands. Pings nobody.
    pub fn overview(self) -> Message {
        if self.game.phase() == Phase::Lobby {
            return self.lobby();
        }
        let latest = self.game.history().and_then(|history| history.moves().next_back());
        let mut lines = vec![self.terms()];
        lines.extend(latest.map(|played| self.entry(&Entry::Move(played.clone())).concat()));
        let summary = lines.last().cloned().unwrap_or_default();
        self.with_board(self.conclude(lines, false), self.game.version(), summary)
            .with_buttons(&self.board_buttons(&[]))
            .with_buttons(&self.overdue_buttons())
    }

    fn board_buttons(self, more: &[Action]) -> Vec<Button> {
        let first = match self.game.phase() {
            Phase::Playing => Action::Pick(Step::Pieces),
            _ => Action::Rematch,
        };
        self.buttons([first].into_iter().chain(more.iter().copied()))
    }

    /// What is worth keeping when the board has shrunk: each event's line, and the result.
    fn summary(self, log: &[Logged]) -> String {
        let mut lines = self.story(log);
        if log.first().is_some_and(|line| line.event == Event::Start) {
            lines.drain(1..self.opening().len());
        }
        if self.game.is_live() { lines.join("\n") } else { self.conclude(lines, false) }
    }

    /// Adds whose turn it is, or the result.
    fn conclude(self, mut lines: Vec<String>, ping: bool) -> String {
        let language = self.language;
        match (self.game.race(), self.game.turn()) {
            (Some(race), Some(seat)) => {
                lines.extend(self.standstill_warning(race));
                let turn = if ping {
                    say!(language, "your-turn", who = self.mention(seat))
                } else {
                    self.whose_turn()
                };
                let turn = [turn].into_iter().chain(self.time_left()).collect::<Vec<_>>().join(" ");
                match lines.as_mut_slice() {
                    [only] if ping || self.game.computer_on_turn().is_some() => {
                        *only = format!("{only} {turn}")
                    }
                    _ => lines.push(turn),
                }
            }
            (Some(race), None) if self.game.phase() == Phase::Finished => {
                lines.extend([ending(language, race), self.standings()]);
            }
            _ => lines.push(say!(language, "called-off")),
        }
        lines.join("\n")
    }

    pub fn whose_turn(self) -> String {
        let id = if self.game.computer_on_turn().is_some() { "thinking" } else { "whose-turn" };
        let line = |seat| say!(self.language, id, who = self.seat(seat));
        self.game.turn().map(line).unwrap_or_default()
    }

    /// A line for each event, or for many moves just their number and what came of them.
    fn story(self, log: &[Logged]) -> Vec<String> {
        let is_plain_move = |line: &&Logged| {
            matches!(line.event, Event::Played(Entry::Move(_))) && line.aftermath.finished.is_none()
        };
        let moves = log.iter().filter(is_plain_move).count();
        if moves <= MOST_MOVES_TOLD {
            return log.iter().flat_map(|line| self.lines(line)).collect();
        }
        let (before, after) =
            log.split_at(log.iter().position(|line| is_plain_move(&line)).unwrap_or(0));
        let mut lines: Vec<String> = before.iter().flat_map(|line| self.lines(line)).collect();
        lines.push(say!(self.language, "many-moves", moves = moves));
        lines.extend(
            after.iter().filter(|line| !is_plain_move(line)).flat_map(|line| self.lines(line)),
        );
        lines
    }

    fn lines(self, Logged { event, aftermath }: &Logged) -> Vec<String> {
        let language = self.language;
        let mut lines = match event {
            Event::Start => self.opening(),
            Event::Played(entry) => self.entry(entry),
            Event::TakeBack(seat) => vec![say!(language, "taken-back", who = self.seat(*seat))],
            Event::Replace(seat) => {
                let name = self.game.table().at(*seat).and_then(|player| player.name.as_ref());
                vec![say!(
                    language,
                    "replaced",
                    who = label(language, *seat, name.map(Name::as_str))
                )]
            }
            Event::CallOff => Vec::new(),
        };
        if let (Some(place), Event::Played(Entry::Move(played))) = (aftermath.finished, event) {
            let (who, ordinal) = (self.seat(played.seat()), say!(language, "place", place = place));
            lines.push(say!(language, "finished", who = who, place = place, ordinal = ordinal));
        }
        lines.extend(
            aftermath.passed.iter().map(|&seat| say!(language, "passed", who = self.seat(seat))),
        );
        lines
    }

    fn entry(self, entry: &Entry) -> Vec<String> {
        let language = self.language;
        match entry {
            Entry::Move(played) => {
                vec![say!(
                    language,
                    "moved",
                    who = self.seat(played.seat()),
                    path = language.path(played)
                )]
            }
            Entry::Resign(seat) => vec![say!(language, "resigned", who = self.seat(*seat))],
            Entry::Stop => Vec::new(),
        }
    }

    fn opening(self) -> Vec<String> {
        let (language, Some(race)) = (self.language, self.game.race()) else { return Vec::new() };
        let order: Vec<String> = race.playing().map(|seat| self.seat(seat)).collect();
        let mut lines = vec![say!(language, "started", players = order.join(" → ")), self.terms()];
        lines.extend(self.game.is_crowded().then(|| say!(language, "started-crowded")));
        let how = || say!(language, "started-how", example = Language::example_move(race));
        lines.extend(self.game.computer_on_turn().is_none().then(how));
        lines
    }

    fn standstill_warning(self, race: &Race) -> Option<String> {
        let rounds = race.standstill_in()?;
        let standings = race.standings().into_iter();
        let leaders = self
            .language
            .list(standings.filter(|row| row.place == 1).map(|row| self.seat(row.seat)));
        Some(say!(self.language, "standstill-warning", rounds = rounds, leaders = leaders))
    }
}

fn ending(language: Language, race: &Race) -> String {
    match race.ending() {
        Some(Ending::Standstill) => say!(language, "over-standstill"),
        Some(Ending::NobodyCanMove) => say!(language, "over-nobody-can-move"),
        Some(Ending::Stopped) => say!(language, "over-stopped"),
        Some(Ending::Decided) | None => say!(language, "over-decided"),
    }
}
