//! A game as seen from outside its thread: the message that the thread hangs on.

use crate::chat::kit::{GameView, Message};
use crate::text::{markdown, say};
use kinaschack_core::game::{NoThread, Phase, PlaceState};

impl GameView<'_> {
    pub fn anchor(self) -> Message {
        let language = self.language;
        let game = self.game;
        let mut lines = Vec::from_iter(self.tournament_round());
        match game.phase() {
            Phase::Lobby => lines.push(say!(language, "thread-anchor-lobby", who = self.host())),
            Phase::Playing => lines.push(say!(language, "thread-anchor", players = self.players())),
            Phase::Closed => lines.push(say!(language, "lobby-closed")),
            _ if game.location.state == PlaceState::Gone => {
                lines.extend([self.players(), say!(language, "place-lost")]);
            }
            Phase::Finished if !game.has_place() => {
                lines.push(say!(language, "thread-walkover"));
                lines.extend(self.result());
            }
            Phase::CalledOff => lines.extend([self.players(), say!(language, "called-off")]),
            Phase::Finished => lines.extend(self.result()),
        }
        if game.is_live() && game.place.is_in_terminal() {
            lines.push(self.link());
        }
        Message { language, ..Message::public(lines.join("\n")) }
    }

    /// Whether the game has come to an end that no message in a place of its own has told.
    pub fn has_ended_unseen(self) -> bool {
        let is_lost =
            self.game.phase() == Phase::CalledOff && self.game.location.state == PlaceState::Gone;
        !self.game.has_place() && (self.game.phase() == Phase::Finished || is_lost)
    }

    pub fn no_thread(self, why: NoThread) -> Message {
        let text = match why {
            NoThread::PlayedInChannel => {
                say!(self.language, "thread-failed", players = self.players())
            }
            NoThread::Refused => say!(self.language, "thread-refused", who = self.host()),
            NoThread::Deleted => say!(self.language, "thread-deleted", players = self.players()),
        };
        Message { language: self.language, ..Message::public(text) }
    }

    fn players(self) -> String {
        self.language.list(self.game.table().players.iter().map(|player| self.name(player)))
    }

    /// `🏆 Höstcupen, rond 2`
    pub(super) fn tournament_round(self) -> Option<String> {
        let table = self.game.table().tournament.as_ref()?;
        let id = if table.is_final { "tournament-table-in-final" } else { "tournament-table" };
        let round = say!(
            self.language,
            id,
            name = markdown::escape(table.name.as_str()),
            round = table.round + 1
        );
        let leg = table.leg.map(|leg| {
            say!(self.language, "tournament-leg", round = round.as_str(), number = leg + 1)
        });
        Some(leg.unwrap_or(round))
    }
}
