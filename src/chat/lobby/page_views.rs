//! How the lobby's private pages look: what one can do at the table, the options, colours and head starts.

use super::buttons::{
    ADD_GUEST, RULES_PAGE, SET, SET_HEAD_START, SETTINGS, SIT, SIT_GUEST, TIME_PAGE, WAY_PAGE,
};
use crate::chat::kit::game_options::{self, GAME_OPTIONS, GameOption, SettingsPage};
use crate::chat::kit::shared_buttons::{CLOSE, COLOURS, LEARN};
use crate::chat::kit::wording::shortened;
use crate::chat::kit::{
    Button, ButtonAction, ButtonKind, Form, GameView, MakesButtons, Message, Style,
};
use crate::text::{emoji, say};
use kinaschack_core::game::{Name, Options, Player, Setting, TimeLimit, UserId};
use kinaschack_core::rules::{HeadStart, Point};

/// More would wrap on a phone.
const IN_A_ROW: usize = 3;

fn with_rows(message: Message, buttons: &[Button]) -> Message {
    buttons.chunks(IN_A_ROW).fold(message, Message::with_buttons)
}

/// The buttons for what the game lets the reader do.
pub struct Allowed {
    pub own_seat: Vec<ButtonAction>,
    pub guests: Vec<ButtonAction>,
    pub computers: Vec<ButtonAction>,
}

impl GameView<'_> {
    pub(super) fn lobby_menu(self, reader: UserId, mut allowed: Allowed) -> Message {
        let table = self.game.table();
        let has_a_seat =
            table.player(reader).is_some() || !(table.by_invitation || self.game.is_full());
        if has_a_seat && !self.game.free_colours().is_empty() {
            allowed.own_seat.insert(0, COLOURS.into());
        }
        let pages = match (table.is_host(reader), table.imported) {
            (false, _) => vec![],
            (true, true) => vec![TIME_PAGE],
            (true, false) => vec![WAY_PAGE, TIME_PAGE, RULES_PAGE],
        };
        let mut last_row = vec![self.done()];
        if table.has_newcomer {
            last_row.insert(0, self.button(LEARN));
        }
        self.settings_heading()
            .with_buttons(&self.buttons(pages))
            .with_buttons(&self.buttons(allowed.own_seat))
            .with_buttons(&self.buttons(allowed.guests))
            .with_buttons(&self.buttons(allowed.computers))
            .with_buttons(&last_row)
    }

    fn settings_heading(self) -> Message {
        Message::private(say!(self.language, "lobby-settings", terms = self.terms()))
    }

    fn done(self) -> Button {
        self.labelled(CLOSE, say!(self.language, "button-done")).styled(Style::Primary)
    }

    fn with_ways_out(self, page: Message) -> Message {
        page.with_buttons(&[
            self.labelled(SETTINGS, say!(self.language, "button-back")),
            self.done(),
        ])
    }

    fn choice(self, action: ButtonAction, label: String, is_on: bool) -> Button {
        if is_on {
            self.labelled(action, format!("✓ {label}")).styled(Style::Go)
        } else {
            self.labelled(action, label)
        }
    }

    /// Every choice is one tap away, and those that hold are ticked.
    pub(super) fn settings_page(self, page: SettingsPage) -> Message {
        let table = self.game.table();
        let defaults = Options {
            clock: Some(TimeLimit::None),
            level: Some(self.game.level()),
            rated: Some(true),
            ..Options::of(self.game.variant())
        };
        let options = table.options.or(defaults);
        let has_computer = table.computers().next().is_some();
        let buttons = |option: &GameOption| {
            let settings =
                option.choices.iter().map(|it| it.1).filter(|&it| Some(it) != option.off);
            let button = |setting| {
                let is_on = options.with(setting) == options;
                let (name, value) = game_options::name_and_value(setting);
                let id = format!("setting-{name}");
                let label = match value.parse::<i64>() {
                    Ok(number) => say!(self.language, &id, value = number),
                    Err(_) => say!(self.language, &id, value = value),
                };
                let on_tap = if is_on { option.off.unwrap_or(setting) } else { setting };
                self.choice(SET.with(on_tap), label, is_on)
            };
            settings
                .filter(|it| match it {
                    Setting::Level(_) => has_computer,
                    // A guest or a head start makes it casual, whatever is chosen.
                    Setting::Rated(_) => table.is_even(),
                    _ => true,
                })
                .map(button)
                .collect::<Vec<_>>()
        };
        // An option's choices share a row, and so do neighbouring switches.
        let mut rows: Vec<Vec<Button>> = Vec::new();
        for row in GAME_OPTIONS.iter().filter(|option| option.page == Some(page)).map(buttons) {
            match rows.last_mut().filter(|last| row.len() == 1 && last.len() < IN_A_ROW) {
                Some(last) => last.extend(row),
                None => rows.push(row),
            }
        }
        self.with_ways_out(
            rows.iter().fold(self.settings_heading(), |page, row| with_rows(page, row)),
        )
    }

    /// A button for the reader and for each of their guests. `None` if they have no guest.
    pub(super) fn for_whom(
        self,
        reader: UserId,
        question: &str,
        page: ButtonKind<u8>,
    ) -> Option<Message> {
        self.game.table().party(reader).nth(1)?;
        let button = |(number, player): (u8, &Player)| {
            let name = player
                .name()
                .map_or_else(|| say!(self.language, "somebody"), |it| shortened(it.as_str(), 40));
            self.labelled(page.with(number), name)
        };
        let buttons = Vec::from_iter((0..).zip(self.game.table().party(reader)).map(button));
        Some(
            self.with_ways_out(with_rows(
                Message::private(say!(self.language, question)),
                &buttons,
            )),
        )
    }

    /// `who` is 0 for the reader, and counts their guests from 1.
    pub(super) fn colours(self, reader: UserId, who: u8) -> Message {
        let player = self.game.table().party(reader).nth(who.into());
        let own = player.and_then(|it| it.point);
        let free = self.game.free_colours();
        let sit = |colour| {
            let action = if who == 0 { SIT.with(colour) } else { SIT_GUEST.with((who, colour)) };
            self.choice(
                action,
                format!("{} {}", emoji(colour), self.language.colour(colour)),
                own == Some(colour),
            )
        };
        let offered = Point::ALL.into_iter().filter(|it| own == Some(*it) || free.contains(it));
        let question = match player.filter(|it| it.is_guest()) {
            Some(guest) => say!(self.language, "lobby-which-colour-for", who = self.name(guest)),
            None => say!(self.language, "lobby-which-colour"),
        };
        self.with_ways_out(with_rows(Message::private(question), &Vec::from_iter(offered.map(sit))))
    }

    /// `who` is 0 for the reader, and counts their guests from 1.
    pub(super) fn head_starts(self, reader: UserId, who: u8) -> Message {
        let language = self.language;
        let chosen = self.game.table().party(reader).nth(who.into());
        let size = |size: Option<HeadStart>| {
            let label =
                say!(language, "setting-head-start", turns = size.map_or(0, HeadStart::turns));
            self.choice(
                SET_HEAD_START.with((who, size)),
                label,
                chosen.and_then(|it| it.head_start) == size,
            )
        };
        let sizes: Vec<_> = [None].into_iter().chain(HeadStart::ALL.map(Some)).map(size).collect();
        let who = chosen.map_or_else(|| say!(language, "you"), |player| self.name(player));
        let page =
            Message::private(say!(language, "lobby-head-start", who = who)).with_buttons(&sizes);
        self.with_ways_out(page)
    }

    /// The text is for where no form can be shown.
    pub(super) fn guest_form(self) -> Message {
        let form = Form {
            id: self.button_id(ADD_GUEST),
            title: say!(self.language, "button-add-guest"),
            label: say!(self.language, "form-guest-name"),
            most_characters: Name::MOST_CHARACTERS,
        };
        Message {
            form: Some(form),
            ..Message::private(say!(self.language, "lobby-guest-by-command"))
        }
    }
}
