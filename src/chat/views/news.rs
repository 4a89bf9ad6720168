//! The messages that carry a board: what has happened, and what comes next.

use std::ops::Range;

use super::{GameView, label};
use crate::chat::{Button, Message, Step, Tap};
use crate::game::{Cause, Entry, Event, Logged, Name, Phase, Version};
use crate::rules::{Ending, Point, Race};
use crate::text::{Language, say};

const MOST_MOVES_TOLD: usize = 10;

impl GameView<'_> {
    /// Everything since `version`. Pings the player on turn.
    pub fn news(self, version: Version, causes: &[Cause]) -> Message {
        let log = self.game.since(version);
        let mut lines = self.story(log);
        let somebody_finished = log.iter().any(|line| line.aftermath.finished.is_some());
        let choosing = somebody_finished && !self.game.people_playing().is_empty();
        let choices: &[Tap] = if choosing { &[Tap::PlayOn, Tap::End] } else { &[] };
        lines.extend(choosing.then(|| say!(self.language, "finished-choice")));
        let ping = self.game.turn().and_then(|seat| self.game.table().person_at(seat));
        let text = self.conclude(lines, ping.is_some());
        let causes = causes.iter().map(|&cause| self.cause(cause));
        let text = causes.chain([text]).collect::<Vec<_>>().join("\n");
        self.with_board(text, version).pinging(ping).with_buttons(&self.board_buttons(choices))
    }

    fn cause(self, cause: Cause) -> String {
        match cause {
            Cause::Judged(seat) => say!(self.language, "overdue-judged", who = self.owner(seat)),
            Cause::Idle => say!(self.language, "gave-way"),
            Cause::Abandoned => say!(self.language, "gave-way-abandoned"),
            Cause::TooLong => say!(self.language, "too-long"),
        }
    }

    /// The seat by its person's name, also while a computer plays it.
    fn owner(self, seat: Point) -> String {
        let name = self.game.table().at(seat).and_then(|player| player.name());
        label(self.language, seat, name.map(Name::as_str))
    }

    /// The game as it stands. Pings nobody.
    pub fn overview(self) -> Message {
        if self.game.phase() == Phase::Lobby {
            return self.lobby();
        }
        let latest = self.game.history().and_then(|history| history.moves().next_back());
        let mut lines = vec![self.terms()];
        lines.extend(latest.map(|played| self.entry(&Entry::Move(played.clone())).concat()));
        self.with_board(self.conclude(lines, false), self.game.version())
            .with_buttons(&self.board_buttons(&[]))
            .with_buttons(&self.overdue_buttons())
    }

    fn board_buttons(self, more: &[Tap]) -> Vec<Button> {
        let first = match self.game.phase() {
            Phase::Playing => Tap::Pick(Step::Pieces),
            _ => Tap::Rematch,
        };
        let reclaim = self.game.reclaimable().next().map(|_| Tap::Reclaim);
        self.buttons([first].into_iter().chain(more.iter().copied()).chain(reclaim))
    }

    /// What is worth keeping of the board that told of `changes`: each event's line, and the result.
    pub fn shrunk_board(self, changes: Range<Version>) -> Message {
        let all = self.game.since(Version(0));
        let until = &all[..all.len().min(changes.end.0 as usize)];
        let log = until.get(changes.start.0 as usize..).unwrap_or_default();
        let has_result = !self.game.is_live() && until.len() == all.len();
        let mut lines = self.story(log);
        if log.first().is_some_and(|line| line.event == Event::Start) {
            lines.drain(1..self.opening().len());
        }
        if !until.iter().any(|line| line.event == Event::Start) {
            lines = vec![self.seated()];
        } else if lines.is_empty() && !has_result {
            let latest = until.last().map(|line| self.lines(line)).unwrap_or_default();
            lines.push(latest.into_iter().next().unwrap_or_else(|| self.terms()));
        }
        Message::public(if has_result { self.conclude(lines, false) } else { lines.join("\n") })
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
            Event::Replace(seat) => vec![say!(language, "replaced", who = self.owner(*seat))],
            Event::Reclaim(seat) => vec![say!(language, "reclaimed", who = self.owner(*seat))],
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
