//! A game as seen from outside its channel: a link, its thread's name, and the message that it hangs on.

use super::{GameView, shortened};
use crate::chat::Message;
use crate::game::{NoThread, Phase, Place, PlaceState};
use crate::text::{markdown, say};

/// Discord's limit.
const LONGEST_NAME: usize = 100;

impl GameView<'_> {
    /// A link to where the game is played, or waits to be.
    pub fn link(self) -> String {
        let Place { channel, guild } = self.game.place;
        match guild {
            _ if self.game.place.is_in_terminal() => {
                say!(self.language, "terminal-link", game = self.game.id.to_string())
            }
            Some(guild) => format!("https://discord.com/channels/{guild}/{channel}"),
            None => format!("https://discord.com/channels/@me/{channel}"),
        }
    }

    /// The name as plain text. A lobby that is open to all has only its host to be named after.
    pub fn thread_name(self) -> String {
        let table = self.game.table();
        let names: Vec<String> = table.players.iter().filter_map(|it| self.called(it)).collect();
        let players = match (names.len(), &table.tournament) {
            (0 | 1, _) => say!(self.language, "thread-name", who = names.concat()),
            (_, None) => names.join(" – "),
            (_, Some(it)) => say!(
                self.language,
                if it.is_final { "thread-name-in-final" } else { "thread-name-in-round" },
                round = it.round + 1,
                players = names.join(" – ")
            ),
        };
        shortened(&players, LONGEST_NAME)
    }

    pub fn anchor(self) -> Message {
        let (language, game) = (self.language, self.game);
        let mut lines = Vec::from_iter(self.tournament_round());
        match game.phase() {
            Phase::Lobby => lines.push(say!(language, "thread-anchor-lobby", who = self.host())),
            Phase::Playing => lines.push(say!(language, "thread-anchor", players = self.players())),
            Phase::Closed => lines.push(say!(language, "lobby-closed")),
            _ if game.venue.state == PlaceState::Gone => {
                lines.extend([self.players(), self.place_lost()]);
                lines.extend(game.is_in_tournament().then(|| self.standings()));
            }
            Phase::Finished if !game.has_place() => {
                lines.push(say!(language, "thread-walkover"));
                lines.extend(self.result());
            }
            Phase::CalledOff => lines.extend([self.players(), say!(language, "called-off")]),
            Phase::Finished => lines.extend(self.result()),
        }
        lines.extend((game.is_live() && game.place.is_in_terminal()).then(|| self.link()));
        Message { language, ..Message::public(lines.join("\n")) }
    }

    /// Whether the game has come to an end that no message in a place of its own has told.
    pub fn has_ended_unseen(self) -> bool {
        let is_lost =
            self.game.phase() == Phase::CalledOff && self.game.venue.state == PlaceState::Gone;
        !self.game.has_place() && (self.game.phase() == Phase::Finished || is_lost)
    }

    pub(super) fn place_lost(self) -> String {
        say!(self.language, "place-lost", counts = if self.game.is_void() { "no" } else { "yes" })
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
