//! The lobby's message, and its private pages for options and colours.

use super::GameView;
use crate::chat::commands::option;
use crate::chat::{Button, Message, Placement, Style, Tap};
use crate::game::{Closure, Player, Setting, TimeLimit};
use crate::rules::Board;
use crate::store::Slot;
use crate::text::say;

impl GameView<'_> {
    /// `Vid bordet: Anna och en dator`
    pub(super) fn seated(self) -> String {
        let (language, table) = (self.language, self.game.table());
        let count = table.computers().count();
        let people =
            table.players.iter().filter(|it| it.person().is_some()).map(|it| self.name(it));
        let computers = (count > 0).then(|| say!(language, "computers", count = count));
        say!(language, "lobby-seated", players = language.list(people.chain(computers)))
    }

    pub fn lobby(self) -> Message {
        let (language, table) = (self.language, self.game.table());
        let mention = |player: &Player| Some(format!("<@{}>", player.user()?));
        let invited = language.list(table.invited().filter_map(mention));
        let next = match table.options.seats {
            _ if !invited.is_empty() => say!(language, "lobby-invited", invited = invited),
            Some(seats) => {
                let count = (seats as usize).saturating_sub(table.players.len());
                say!(language, "lobby-waiting", count = count)
            }
            None => say!(language, "lobby-open", host = self.host()),
        };
        let mut lines = vec![self.seated(), self.terms()];
        let has_computer = table.computers().next().is_some();
        let is_level_idle = table.options.level.is_some() && !has_computer && !table.by_invitation;
        lines.extend(is_level_idle.then(|| say!(language, "lobby-level", level = self.level())));
        lines.push(next);
        lines.extend(
            self.game.lapses_at().map(|at| say!(language, "lobby-lapses", when = self.when(at))),
        );

        let colours = if table.imported { self.game.free_colours() } else { Vec::new() };
        let computers = [
            self.game.is_solo().then_some(Tap::PlayComputer),
            (!table.by_invitation).then_some(Tap::AddComputer),
            has_computer.then_some(Tap::RemoveComputer),
        ];
        let choose = (!table.imported).then_some(Tap::Colours);
        let learn = table.has_newcomer.then_some(Tap::Learn);
        let options = [Some(Tap::Settings), choose, learn, Some(Button::other_language(language))];
        let mut answers = self.buttons([Tap::Join, Tap::Leave, Tap::Start]);
        if table.invited().next().is_some() && table.rematch_of.is_none() {
            answers[0].label = say!(language, "button-accept");
            answers[1].label = say!(language, "button-decline");
        }
        self.with_board(lines.join("\n"), self.game.version())
            .naming(table.invited().filter_map(Player::owner))
            .with_buttons(&self.buttons(colours.into_iter().map(Tap::Sit)))
            .with_buttons(&answers)
            .with_buttons(&self.buttons(computers.into_iter().flatten()))
            .with_buttons(&self.buttons(options.into_iter().flatten()))
    }

    /// In place of the lobby's message, which so loses its buttons.
    pub(super) fn closed(self, why: Closure) -> Message {
        let text = match why {
            Closure::Idle => say!(self.language, "lobby-closed"),
            Closure::Lapsed => say!(self.language, "lobby-lapsed", who = self.host()),
            Closure::ForTournament => say!(self.language, "lobby-gave-way"),
        };
        let placement = Placement::Settling { slot: Slot::Board(self.game.id), is_news: false };
        Message { placement, ..Message::public(text) }
    }

    pub fn colours(self) -> Message {
        let colours = self.buttons(self.game.free_colours().into_iter().map(Tap::Sit));
        let rows = colours.chunks(3);
        rows.fold(
            Message::private(say!(self.language, "lobby-which-colour")),
            Message::with_buttons,
        )
    }

    /// Every choice is one tap away, and those that hold are ticked.
    pub fn lobby_settings(self) -> Message {
        let (language, options, variant) =
            (self.language, self.game.table().options, self.game.variant());
        let choice = |setting, label: String, is_on: bool| match is_on {
            true => self.labelled(Tap::Set(setting), format!("✓ {label}")).styled(Style::Go),
            false => self.labelled(Tap::Set(setting), label),
        };
        // With no computer and no choice, the level depends on which button brings one.
        let has_level = options.level.is_some() || self.game.table().computers().next().is_some();
        let levels = option::LEVEL.all().map(|(_, level)| {
            let label = say!(language, "setting-level", level = language.level(level));
            choice(Setting::Level(level), label, has_level && level == self.game.level())
        });
        let clock = options.clock.unwrap_or(TimeLimit::None);
        let clocks = (option::CLOCK.all()).map(|(names, limit)| {
            choice(Setting::Clock(limit), names.label(language), limit == clock)
        });
        let pieces = option::PIECES.all().map(|(_, pieces)| {
            let label = say!(language, "term-pieces", count = pieces.count());
            choice(Setting::Pieces(pieces), label, pieces == variant.pieces)
        });
        let (house, is_notched) = (variant.house, variant.board == Board::Notched);
        let limit = |limit| {
            let is_on = house.foreign_limit == Some(limit);
            let label = say!(language, "setting-foreign-limit", limit = limit);
            choice(Setting::ForeignLimit((!is_on).then_some(limit)), label, is_on)
        };
        let switch = |setting: fn(bool) -> Setting, id, is_on: bool| {
            choice(setting(!is_on), say!(language, id), is_on)
        };
        let board = |on| Setting::Board(if on { Board::Notched } else { Board::Star });
        let rules = [
            switch(Setting::LongJumps, "setting-long-jumps", house.long_jumps),
            switch(Setting::ForcedJumps, "setting-forced-jumps", house.forced_jumps),
            switch(Setting::LeaveGoal, "setting-leave-goal", house.leave_goal),
            limit(1),
            limit(2),
            switch(Setting::PlayOn, "setting-play-on", variant.play_on),
            switch(board, "setting-notched", is_notched),
        ];
        let is_free = !self.game.table().imported;
        let done = self.labelled(Tap::Close, say!(language, "button-done")).styled(Style::Primary);
        Message::private(say!(language, "lobby-settings", terms = self.terms()))
            .with_buttons(&levels.collect::<Vec<_>>())
            .with_buttons(&clocks.chain(pieces.filter(|_| is_free)).collect::<Vec<_>>())
            .with_buttons(&rules.into_iter().filter(|_| is_free).chain([done]).collect::<Vec<_>>())
    }
}
