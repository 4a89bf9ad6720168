//! The messages that carry a board: what has happened, and what comes next.

use super::buttons::{OFFER_END, PICK, PICK_BELOW, PLAY_ON};
use crate::chat::kit::shared_buttons::{MENU, RECLAIM};
use crate::chat::kit::wording::dotted;
use crate::chat::kit::{Button, ButtonKind, GameView, MakesButtons, Message, Step};
use crate::store::Destination;
use crate::text::{Language, say};
use kinaschack_core::game::{Cause, Entry, Event, Person, Phase, Player, StopReason, Version};
use kinaschack_core::rules::Point;
use std::ops::Range;

impl<'a> GameView<'a> {
    /// Everything since `version`. Pings the player on turn.
    pub fn news(self, version: Version, cause: Option<Cause>) -> Message {
        if self.game.has_picker() {
            let cause = cause.filter(|it| it.adds_to_a_thread());
            return self.with_cause(self.picker_board(Step::Pieces, version), cause);
        }
        let log = self.game.since(version);
        let mut lines = self.story(log);
        let somebody_finished = log.iter().any(|line| line.aftermath.finished.is_some());
        let choosing = somebody_finished
            && !self.game.people_playing().is_empty()
            && self.game.has_company()
            && !self.game.is_in_tournament();
        let choices: &[ButtonKind] = if choosing { &[OFFER_END] } else { &[] };
        if choosing {
            lines.push(say!(self.language, "finished-choice"));
        }
        let ping = self.game.turn().and_then(|seat| self.game.table().person_at(seat));
        let text = self.conclude(lines, ping.is_some());
        let mut buttons = self.board_buttons(choices);
        if self.game.is_live() && self.game.is_won_in(version..self.game.version()) {
            buttons[0] = self.button(PICK_BELOW);
        }
        let board = self.with_board(text, version).pinging(ping).with_buttons(&buttons);
        self.with_cause(board, cause)
    }

    /// The post that the player on turn did not get while the board was the picker. `None` if it is that again.
    pub fn call(self) -> Option<Message> {
        if self.game.has_picker() {
            return None;
        }
        // The move has been told, and keeps its line in the message that told it.
        let shows = Some(self.shown_since(self.game.version()));
        Some(Message { shows, ..self.news(self.start_of_latest_round(), None) })
    }

    /// Events that later ones have overtaken, with no board and no turn. A board that is the picker
    /// has no use for most.
    pub fn old_news(self, changes: Range<Version>, cause: Option<Cause>) -> Option<Message> {
        let log = self.game.events_in(changes.clone());
        if self.game.has_picker() && log.iter().all(|line| self.game.fits_in_picker(line)) {
            None
        } else {
            Some(self.with_cause(self.shrunk_board(changes), cause))
        }
    }

    fn with_cause(self, message: Message, cause: Option<Cause>) -> Message {
        let Some(cause) = cause else { return message };
        let message = message.headed(&self.cause(cause));
        match cause {
            Cause::Judged(late) | Cause::Forfeited(late) => message.pinging(self.late_person(late)),
            // A mention is what adds a player to a thread.
            _ if cause.adds_to_a_thread() => {
                message.pinging(self.game.table().people().filter_map(Player::person))
            }
            _ => message,
        }
    }

    /// Who had the colour, also if a computer or a partner has it now.
    fn late_person(self, late: Point) -> Option<&'a Person> {
        self.game.table().at(late)?.owner()
    }

    /// In that person's language, since it pings them.
    fn to_the_late(self, id: &str, late: Point) -> String {
        let user = self.late_person(late).map(|person| person.id);
        let who = user.map_or_else(|| self.owner(late), |user| dotted(late, &format!("<@{user}>")));
        say!(self.readers.language_of(user), id, who = who)
    }

    fn cause(self, cause: Cause) -> String {
        match cause {
            Cause::Judged(seat) => self.to_the_late("overdue-judged", seat),
            Cause::Moderator => say!(self.language, "moderator-called-off"),
            Cause::Idle => say!(self.language, "gave-way"),
            Cause::Abandoned => say!(self.language, "gave-way-abandoned"),
            Cause::Opened => self
                .to_players(|language, players| say!(language, "thread-yours", players = players)),
            Cause::Paired => self.to_players(|language, players| {
                format!(
                    "{}: {players}",
                    Self { language, ..self }.tournament_round().unwrap_or_default()
                )
            }),
            Cause::Relocated => {
                self.to_players(|language, players| say!(language, "relocated", players = players))
            }
            Cause::ChannelGone => say!(self.language, "place-lost"),
            Cause::Forfeited(seat) => self.to_the_late("overdue-forfeited", seat),
            Cause::TooLong => say!(self.language, "too-long"),
        }
    }

    /// `line` gets the mentions of those who read a language.
    fn to_players(self, line: impl Fn(Language, String) -> String) -> String {
        let players = self.game.table().players.iter().filter(|it| it.heir.is_none());
        let mentions = players.filter_map(|it| Some((it.user(), self.mention(it.point?))));
        self.readers.address(mentions, |language, players, _| line(language, players))
    }

    /// The game as it stands. Pings nobody.
    pub fn overview(self) -> Message {
        if self.game.has_picker() {
            self.picker_board(Step::Pieces, self.game.version())
        } else {
            self.plain_board()
        }
    }

    pub fn plain_board(self) -> Message {
        if self.game.phase() == Phase::Lobby {
            return self.lobby();
        }
        let standing = self.game.history().and_then(|history| history.moves().next_back());
        let event = standing.map(|played| Event::Played(Entry::Move(played.clone())));
        let latest =
            self.game.since(Version(0)).iter().rfind(|line| Some(&line.event) == event.as_ref());
        let mut lines = vec![self.terms()];
        lines.extend(latest.and_then(|line| self.lines(line).into_iter().next()));
        self.with_board(self.conclude(lines, false), self.game.version())
            .with_buttons(&self.board_buttons(&[]))
            .with_buttons(&self.overdue_buttons())
    }

    pub(super) fn board_buttons(self, more: &[ButtonKind]) -> Vec<Button> {
        if !self.game.is_live() {
            return self.result_buttons();
        }
        let mut buttons = vec![self.button(PICK.with(Step::Pieces)), self.button(MENU)];
        buttons.extend(self.buttons(more.iter().copied()));
        if self.game.reclaimable().next().is_some() {
            buttons.push(self.button(RECLAIM));
        }
        buttons
    }

    /// What is worth keeping of the board that told of `changes`: each event's line, and the result.
    pub fn shrunk_board(self, changes: Range<Version>) -> Message {
        let until = self.game.events_in(Version(0)..changes.end);
        let has_result = !self.game.is_live() && changes.end >= self.game.version();
        let log = self.game.events_in(changes);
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
        match (self.game.race(), self.game.turn()) {
            (Some(race), Some(seat)) => {
                let reader = if ping { self.for_mover_of(seat) } else { self };
                lines.extend(self.standstill_warning(race));
                let turn = if ping {
                    let id = if race.double_moves().is_halfway(seat) {
                        "your-turn-again"
                    } else {
                        "your-turn"
                    };
                    say!(reader.language, id, who = self.mention(seat))
                } else {
                    self.whose_turn()
                };
                let turn =
                    [turn].into_iter().chain(reader.time_left()).collect::<Vec<_>>().join(" ");
                match lines.as_mut_slice() {
                    [only] if ping || self.game.computer_on_turn().is_some() => {
                        *only = format!("{only} {turn}")
                    }
                    _ => lines.push(turn),
                }
            }
            _ => lines.extend(self.result()),
        }
        lines.join("\n")
    }

    /// A new message, also where the board is otherwise edited in place, since the latest may be gone or later.
    pub fn gone_back(self) -> Message {
        let text =
            self.to_players(|language, players| say!(language, "gone-back", players = players));
        let people = self.game.table().people().filter_map(Player::person);
        let mut message = match self.game.phase() {
            Phase::Lobby => self.lobby().headed(&say!(self.language, "gone-back-lobby")),
            _ => self.plain_board().headed(&text).pinging(people),
        };
        if self.game.stop_reason() == Some(StopReason::Restored) {
            message = message.with_buttons(&self.buttons([PLAY_ON]));
        }
        Message { destination: Destination::New, ..message }
    }
}
