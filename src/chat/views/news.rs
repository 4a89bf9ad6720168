//! The outbox's rows in words, and the messages that carry a board: what has happened, and what comes next.

use std::ops::Range;

use kinaschack_core::game::{
    Cause, Entry, Event, ImportedSeat, Invitation, Name, Notice, Phase, Player, Question,
    StopReason, Version,
};

use super::{GameView, label};
use crate::chat::{Button, Message, Shown, Step, Tap};
use crate::store::Destination;
use crate::text::{Language, say};

impl GameView<'_> {
    /// Everything since `version`. Pings the player on turn.
    pub fn news(self, version: Version, cause: Option<Cause>) -> Message {
        if self.game.has_picker() {
            let cause = cause.filter(|it| it.adds_to_a_thread());
            return self.with_cause(self.solo_board(Step::Pieces, version), cause);
        }
        let log = self.game.since(version);
        let mut lines = self.story(log);
        let somebody_finished = log.iter().any(|line| line.aftermath.finished.is_some());
        let choosing = somebody_finished && !self.game.people_playing().is_empty();
        let choices: &[Tap] = if choosing { &[Tap::PlayOn, Tap::End] } else { &[] };
        lines.extend(choosing.then(|| say!(self.language, "finished-choice")));
        let ping = self.game.turn().and_then(|seat| self.game.table().person_at(seat));
        let text = self.conclude(lines, ping.is_some());
        let board =
            self.with_board(text, version).pinging(ping).with_buttons(&self.board_buttons(choices));
        self.with_cause(board, cause)
    }

    /// Events that later ones have overtaken, with no board and no turn. A solo game's one message
    /// has no use for them.
    pub fn old_news(self, changes: Range<Version>, cause: Option<Cause>) -> Option<Message> {
        (!self.game.has_picker()).then(|| self.with_cause(self.shrunk_board(changes), cause))
    }

    fn with_cause(self, message: Message, cause: Option<Cause>) -> Message {
        let Some(cause) = cause else { return message };
        // A mention is what adds a player to a thread.
        let people = self.game.table().people().filter_map(Player::person);
        message.headed(&self.cause(cause)).pinging(people.filter(|_| cause.adds_to_a_thread()))
    }

    fn cause(self, cause: Cause) -> String {
        match cause {
            Cause::Judged(seat) => say!(self.language, "overdue-judged", who = self.owner(seat)),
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
            Cause::ChannelGone => self.place_lost(),
            Cause::ForTournament => say!(self.language, "gave-way-tournament"),
            Cause::Forfeited(seat) => {
                say!(self.language, "overdue-forfeited", who = self.owner(seat))
            }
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
            self.solo_board(Step::Pieces, self.game.version())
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

    pub(super) fn board_buttons(self, more: &[Tap]) -> Vec<Button> {
        if !self.game.is_live() {
            return self.result_buttons();
        }
        let reclaim = self.game.reclaimable().next().map(|_| Tap::Reclaim);
        let usual = [Tap::Pick(Step::Pieces), Tap::Menu];
        self.buttons(usual.into_iter().chain(more.iter().copied()).chain(reclaim))
    }

    /// A public message with the game's picture, which tells of all after `since`.
    pub(super) fn with_board(self, text: String, since: Version) -> Message {
        let mut scene = self.scene();
        self.celebrate(&mut scene);
        Message { shows: Some(self.shown_since(since)), ..self.with_scene(text, scene) }
    }

    pub(super) fn shown_since(self, since: Version) -> Shown {
        Shown { game: self.game.clone().into(), changes: since..self.game.version() }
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

    pub fn whose_turn(self) -> String {
        let id = if self.game.computer_on_turn().is_some() { "thinking" } else { "whose-turn" };
        let line = |seat| say!(self.language, id, who = self.seat(seat));
        self.game.turn().map(line).unwrap_or_default()
    }
}

impl GameView<'_> {
    /// The message of a row that was written at `version`. `None` if the game has moved on, so that it is no longer true.
    pub fn tell(self, version: Version, notice: &Notice) -> Option<Message> {
        let (game, language) = (self.game, self.language);
        let is_current = version == game.version();
        let message = match notice {
            Notice::News { since, cause } if is_current => self.news(*since, *cause),
            Notice::News { since, cause } => self.old_news(*since..version, *cause)?,
            Notice::HintTaken(seat) => {
                let rated = if game.can_be_rated() { "yes" } else { "no" };
                Message::public(say!(
                    language,
                    "hint-taken",
                    who = self.owner(*seat),
                    rated = rated
                ))
            }
            Notice::EndVote(_) | Notice::EndVoteWithdrawn(_) => self.question(Question::End)?,
            Notice::Settled { question, about, outcome } => {
                self.settled(*question, *about, *outcome)
            }
            Notice::Lobby { change } => self.changed_lobby(change.as_ref())?,
            Notice::Anchor => self.anchor(),
            Notice::NoThread { why, .. } => self.no_thread(*why),
            Notice::Closed(why) => self.closed(*why),
            Notice::GoneBack => self.gone_back(),
            Notice::Away(seat) => self.away(*seat)?,
            _ if !is_current => return None,
            Notice::Back => self.back()?,
            Notice::Invitation(invitation) => self.invitation(invitation)?,
            Notice::ClockStarted(reason) => self.clock_started(*reason)?,
            Notice::Reminder => self.reminder()?,
            Notice::TimeUp | Notice::VerdictVote(_) => self.question(Question::Verdict)?,
            Notice::MoreTime(seat) => self.more_time(*seat)?,
            Notice::TakeBackRequest => self.question(Question::TakeBack)?,
        };
        Some(Message { language, ..message })
    }

    /// A new message, also where the board is otherwise edited in place, since the latest may be gone or later.
    fn gone_back(self) -> Message {
        let text =
            self.to_players(|language, players| say!(language, "gone-back", players = players));
        let people = self.game.table().people().filter_map(Player::person);
        let mut message = match self.game.phase() {
            Phase::Lobby => self.lobby().headed(&say!(self.language, "gone-back-lobby")),
            _ => self.plain_board().headed(&text).pinging(people),
        };
        if self.game.stop_reason() == Some(StopReason::Restored) {
            message = message.with_buttons(&self.buttons([Tap::PlayOn]));
        }
        Message { destination: Destination::New, ..message }
    }

    fn invitation(self, invitation: &Invitation) -> Option<Message> {
        // A mention is what adds the host to a new thread.
        let host = self.game.table().host().and_then(Player::person);
        let added = host.filter(|_| self.game.venue.parent.is_some());
        let who = added.map_or_else(|| self.host(), |person| format!("<@{}>", person.id));
        let language = self.language;
        let headline = match invitation {
            Invitation::New => say!(language, "lobby-opened", who = who),
            Invitation::Rematch => say!(language, "lobby-rematch", who = who),
            Invitation::Challenge => say!(language, "lobby-challenge", who = who),
            Invitation::Import(players) => {
                let named = |seat: &ImportedSeat| {
                    label(language, seat.colour, seat.name.as_ref().map(Name::as_str))
                };
                let players = language.list(players.iter().map(named));
                let moves = self.game.history()?.length();
                say!(language, "import-opened", who = who, players = players, moves = moves)
            }
        };
        let lobby = (self.game.phase() == Phase::Lobby).then(|| self.lobby().headed(&headline))?;
        Some(Message { pings: lobby.named.clone(), ..lobby }.pinging(added))
    }
}
