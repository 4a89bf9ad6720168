//! The lobby's message.

use super::buttons::{OFFER_HEAD_START, PLAY_COMPUTER, SETTINGS, START, SWITCH_TEAM};
use crate::chat::kit::shared_buttons::{COLOURS, JOIN, LEAVE, other_language};
use crate::chat::kit::wording::{bold, label};
use crate::chat::kit::{Button, Closing, GameView, MakesButtons, Message, Style};
use crate::store::Destination;
use crate::text::{markdown, say};
use kinaschack_core::game::{
    Closure, ImportedSeat, Invitation, Name, Occupant, Phase, Player, SeatChange,
};

impl GameView<'_> {
    /// `Vid bordet: Anna och en dator`
    pub fn seated(self) -> String {
        let language = self.language;
        let table = self.game.table();
        let count = table.computers().count();
        let people =
            table.players.iter().filter(|it| it.person().is_some()).map(|it| self.introduced(it));
        let computers =
            if count > 0 { Some(say!(language, "computers", count = count)) } else { None };
        say!(language, "lobby-seated", players = language.list(people.chain(computers)))
    }

    fn introduced(self, player: &Player) -> String {
        if player.is_guest() {
            say!(self.language, "guest", who = self.name(player))
        } else {
            self.name(player)
        }
    }

    /// What the lobby waits for. The host reads it too, so it tells nobody to join.
    fn awaited(self) -> String {
        let language = self.language;
        let table = self.game.table();
        let mentions =
            table.invited().filter_map(Player::user).map(|user| (Some(user), format!("<@{user}>")));
        let invited = self.readers.address(mentions, |reader, invited, _| {
            let line = say!(reader, "lobby-invited", invited = invited);
            let yes = say!(
                language,
                if table.rematch_of.is_none() { "button-accept" } else { "button-join" }
            );
            if reader == language {
                line
            } else {
                format!("{line} {}", say!(reader, "lobby-how-to-accept", yes = yes))
            }
        });
        let missing = |seats: u32| (seats as usize).saturating_sub(table.players.len());
        let for_teams = if table.options.has_teams() {
            table.options.table_for(table.players.len())
        } else {
            None
        };
        match (table.options.seats, for_teams.map_or(0, missing)) {
            _ if !invited.is_empty() => invited,
            _ if self.game.is_full() => say!(language, "lobby-full", host = self.host()),
            (Some(seats), _) => say!(language, "lobby-waiting", count = missing(seats)),
            (None, 0) => say!(language, "lobby-open", host = self.host()),
            (None, count) => say!(language, "lobby-teams-waiting", count = count),
        }
    }

    fn invited_but_away(self) -> Option<String> {
        let line = |player: &Player| {
            let pause = self.readers.service.pause_of(player.user()?)?;
            Some(say!(
                self.language,
                "lobby-away",
                who = self.name(player),
                when = self.date(pause.until)
            ))
        };
        let lines = Vec::from_iter(self.game.table().invited().filter_map(line));
        if lines.is_empty() { None } else { Some(lines.join("\n")) }
    }

    pub fn lobby(self) -> Message {
        let language = self.language;
        let table = self.game.table();
        let far_behind =
            table.players.iter().filter(|it| it.was_far_behind).map(|it| self.name(it));
        let far_behind = Some(language.list(far_behind)).filter(|it| !it.is_empty());
        let lines = [
            Some(self.seated()),
            self.teams(),
            Some(self.terms()),
            far_behind.as_deref().map(|who| say!(language, "lobby-far-behind", who = who)),
            Some(self.awaited()),
            self.invited_but_away(),
            self.game.lapses_at().map(|at| say!(language, "lobby-lapses", when = self.when(at))),
            table.has_newcomer.then(|| say!(language, "lobby-newcomer")),
        ];
        self.with_board(
            lines.into_iter().flatten().collect::<Vec<_>>().join("\n"),
            self.game.version(),
        )
        .naming(table.invited().filter_map(Player::owner))
        .with_buttons(&self.lobby_buttons(far_behind.is_some()))
    }

    /// At most five, of which the first is highlighted. The rest are behind `Inställningar`.
    fn lobby_buttons(self, suggests_head_start: bool) -> Vec<Button> {
        let language = self.language;
        let table = self.game.table();
        let is_full = self.game.is_full();
        let has_invited = table.invited().next().is_some();
        let has_company = table
            .players
            .iter()
            .filter(|it| it.person().is_some() || it.occupant == Occupant::Computer)
            .count()
            > 1;
        let is_short = table.options.seats.is_some()
            || (table.options.has_teams()
                && !table.options.table_sizes().contains(&(table.players.len() as u32)));
        let is_challenge = has_invited && table.rematch_of.is_none();

        let mut buttons = vec![if is_full {
            self.button(START)
        } else if table.imported {
            self.button(COLOURS)
        } else if is_challenge {
            self.labelled(JOIN, say!(language, "button-accept"))
        } else {
            self.button(JOIN)
        }];
        if suggests_head_start {
            buttons.push(self.button(OFFER_HEAD_START));
        } else if !is_full {
            let needs_computers = self.game.is_solo() && (is_short || !has_company);
            buttons.push(self.button(if needs_computers { PLAY_COMPUTER } else { START }));
        }
        buttons.push(if table.options.has_teams() && !table.imported && !has_invited {
            self.button(SWITCH_TEAM)
        } else if is_challenge {
            self.labelled(LEAVE, say!(language, "button-decline"))
        } else {
            self.button(LEAVE)
        });
        buttons.extend([self.button(SETTINGS), other_language(&self)]);
        for (index, button) in buttons.iter_mut().enumerate() {
            button.style = if index == 0 { Style::Primary } else { Style::Plain };
        }
        buttons
    }

    /// A new lobby. `None` once the game has begun.
    pub fn invitation(self, invitation: &Invitation) -> Option<Message> {
        if self.game.phase() != Phase::Lobby {
            return None;
        }
        // A mention is what adds the host to a new thread.
        let host = self.game.table().host().and_then(Player::person);
        let added = if self.game.location.parent.is_some() { host } else { None };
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
        let lobby = self.lobby().headed(&headline);
        Some(Message { pings: lobby.named.clone(), ..lobby }.pinging(added))
    }

    /// The lobby as it stands, in place of its message. `None` once the game has begun.
    pub fn changed_lobby(self, change: Option<&SeatChange>) -> Option<Message> {
        let mut message = match self.game.phase() {
            Phase::Lobby => self.lobby(),
            Phase::Closed => Message::public(say!(self.language, "lobby-closed")),
            _ => return None,
        };
        if let Some(change) = change {
            message = message.headed(&self.headline(change));
        }
        Some(message.to(Destination::Board(self.game.id)))
    }

    pub(super) fn headline(self, change: &SeatChange) -> String {
        let language = self.language;
        match change {
            SeatChange::Joined(by) => say!(language, "lobby-joined", who = self.user(*by)),
            SeatChange::ColourChosen(colour) => {
                say!(language, "lobby-colour-chosen", who = self.owner(*colour))
            }
            SeatChange::GuestAdded(by, guest) => {
                let guest = markdown::escape(guest.as_str());
                say!(language, "lobby-guest-added", who = self.user(*by), guest = guest)
            }
            SeatChange::GuestRemoved(by) => {
                say!(language, "lobby-guest-removed", who = self.user(*by))
            }
            SeatChange::ComputerAdded(by) => {
                say!(language, "lobby-computer-added", who = self.user(*by))
            }
            SeatChange::ComputerRemoved(by) => {
                say!(language, "lobby-computer-removed", who = self.user(*by))
            }
            SeatChange::SwitchedTeam(by) => {
                say!(language, "lobby-switched-team", who = self.user(*by))
            }
            SeatChange::Left { name, colour, was_invited, was_host } => {
                let who = match colour {
                    Some(colour) => label(language, *colour, name.as_ref().map(Name::as_str)),
                    None => bold(language, name.as_ref()),
                };
                let id = if *was_invited { "lobby-declined" } else { "lobby-left" };
                let left = say!(language, id, who = who);
                if *was_host && self.game.is_live() {
                    format!("{left} {}", say!(language, "lobby-new-host", who = self.host()))
                } else {
                    left
                }
            }
        }
    }

    /// In place of the lobby's message, which so loses its buttons.
    pub fn closed(self, why: Closure) -> Message {
        let text = match why {
            Closure::Idle => say!(self.language, "lobby-closed"),
            Closure::Lapsed => say!(self.language, "lobby-lapsed", who = self.host()),
        };
        Message::public(text).closing(Destination::Board(self.game.id), Closing::Quietly)
    }
}
