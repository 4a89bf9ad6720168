//! The wording of a game that all features share. Each adds its own messages to `GameView`.

mod clock;
mod picker;
mod picture;

use kinaschack_core::game::record::Record;
use kinaschack_core::game::{Game, Moment, Name, Player, UserId, Version};
use kinaschack_core::rules::Point;

use super::button::Link;
use super::button::MakesButtons;
use super::button_id::Owner;
use super::player_names::PlayerNames;
use super::readers::Readers;
use super::reply::Message;
use super::wording::{self, dotted, label, side_label};
use crate::service::Personal;
use crate::text::{Language, say};

/// Speaks of one game in one language.
#[derive(Clone, Copy)]
pub struct GameView<'a> {
    pub language: Language,
    pub game: &'a Game,
    /// By the game's own clock, which may stand.
    pub now: Moment,
    /// How the reader wants a picker.
    pub personal: Personal,
    pub readers: Readers<'a>,
}

impl MakesButtons for GameView<'_> {
    fn language(&self) -> Language {
        self.language
    }

    fn button_owner(&self) -> (Owner, Version) {
        (Owner::Game(self.game.id), self.game.version())
    }
}

impl<'a> GameView<'a> {
    /// The same view in the language of the person who moves the colour.
    pub fn for_mover_of(self, seat: Point) -> Self {
        Self {
            language: self.readers.language_of(self.game.table().person_at(seat).map(|it| it.id)),
            ..self
        }
    }

    pub fn names(self) -> PlayerNames<'a> {
        PlayerNames { language: self.language, table: self.game.table() }
    }

    pub fn called(self, player: &Player) -> Option<String> {
        self.names().called(player)
    }

    pub fn called_at(self, seat: Point) -> Option<String> {
        self.names().called_at(seat)
    }

    pub fn seat(self, seat: Point) -> String {
        label(self.language, seat, self.called_at(seat).as_deref())
    }

    /// Those who play for the seat's side now.
    pub fn side(self, seat: Point) -> String {
        let side = |race| side_label(self.language, race, seat, |it| self.called_at(it));
        self.game.race().map(side).unwrap_or_default()
    }

    pub fn name(self, player: &Player) -> String {
        self.names().name(player)
    }

    pub fn user(self, user: UserId) -> String {
        self.game.table().player(user).map(|player| self.name(player)).unwrap_or_default()
    }

    pub fn host(self) -> String {
        self.names().host()
    }

    /// Pings the person who moves the colour, if the message allows it.
    pub fn mention(self, seat: Point) -> String {
        match self.game.table().holder(seat).and_then(|it| Some((it.person()?, it.is_guest()))) {
            Some((person, true)) => format!("{} (<@{}>)", self.seat(seat), person.id),
            Some((person, false)) => dotted(seat, &format!("<@{}>", person.id)),
            None => self.seat(seat),
        }
    }

    /// The game's rules in one line: `Ni spelar med: 15 pjäser · hopptvång`.
    pub fn terms(self) -> String {
        let language = self.language;
        let options = self.game.table().options;
        let mut terms =
            [language.variant(self.game.variant()), language.turn_terms(options)].concat();
        let players = &self.game.table().players;
        terms.extend(match (options.colours_each(), options.side_size()) {
            (_, 1) => None,
            _ if self.game.table().imported => None,
            (1, size) => Some(say!(language, "term-teams", size = size)),
            (count, _) => Some(say!(language, "term-colours", count = count)),
        });
        let head_start = |player: &Player| {
            let recorded = || self.game.history()?.setup().head_starts[player.point?];
            Some(language.head_start(&self.name(player), player.head_start.or_else(recorded)?))
        };
        terms.extend(players.iter().filter_map(head_start));
        let has_computer = players.iter().any(Player::is_played_by_computer);
        if has_computer {
            terms.push(say!(language, "term-level", level = self.level()));
        }
        if self.game.is_casual() {
            terms.push(say!(language, "term-casual"));
        }
        say!(language, "terms", terms = terms.join(" · "))
    }

    /// `medel`, or `anpassad (5 av 18)`
    fn level(self) -> String {
        let name = self.language.level(self.game.level());
        if self.game.is_adaptive() {
            format!("{name} ({})", self.language.rung(self.game.rung()))
        } else {
            name
        }
    }

    /// The participant who began with the colour, whoever plays it now.
    pub fn owner(self, seat: Point) -> String {
        let name = self.game.table().at(seat).and_then(|player| player.name());
        label(self.language, seat, name.map(Name::as_str))
    }

    pub fn whose_turn(self) -> String {
        let id = if self.game.computer_on_turn().is_some() { "thinking" } else { "whose-turn" };
        let line = |seat| say!(self.language, id, who = self.seat(seat));
        self.game.turn().map(line).unwrap_or_default()
    }

    /// `Anna och Cilla mot Björn`, or a line for each of three teams.
    pub fn teams(self) -> Option<String> {
        let table = self.game.table();
        let seating = self.game.seating();
        let points: Vec<_> = seating.colours.iter().map(|colours| colours[0]).collect();
        let name =
            |point| Some(self.name(&table.players[points.iter().position(|&it| it == point)?]));
        let team = |team: Vec<_>| self.language.list(team.into_iter().filter_map(name));
        let teams: Vec<String> = seating.sides.group(&points).into_iter().map(team).collect();
        let against = format!(" {} ", say!(self.language, "against"));
        let numbered = |(team, number): (&String, u32)| {
            say!(self.language, "lobby-team", number = number, team = team.as_str())
        };
        match teams.len() {
            _ if !table.options.has_teams() => None,
            0 | 1 => None,
            2 => Some(say!(self.language, "lobby-teams", teams = teams.join(&against))),
            _ => Some(teams.iter().zip(1..).map(numbered).collect::<Vec<_>>().join("\n")),
        }
    }

    pub fn link(self) -> String {
        wording::link(self.language, self.game.id, self.game.place)
    }

    /// `text`, and the way to where the game is played: a button, or in the terminal what to type.
    pub fn pointed_to(self, text: String) -> Message {
        match Link::to_place(self.game.place, &say!(self.language, "link-game")) {
            Some(link) => Message::private(text).with_links([link]),
            None => Message::private(format!("{text} {}", self.link())),
        }
    }

    /// The game's record, with each player named as in the channel.
    pub fn named_record(self) -> Option<Record> {
        let name = |seat| Name::new(&self.called(self.game.table().at(seat)?)?);
        Some(Record { history: self.game.history()?.clone(), names: Point::ALL.map(name) })
    }
}
