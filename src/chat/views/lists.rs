//! Lists of games.

use kinaschack_core::calendar::Zone;
use kinaschack_core::game::{Name, Phase, Player, Summary, Time, UserId, Version};

use super::plans::why_dropped;
use super::threads::link;
use super::{Names, shortened, stop_reason};
use crate::chat::{Button, ButtonId, Message, Owner, Tap};
use crate::store::Listed;
use crate::text::{Language, say};

/// Speaks of one game in a list.
#[derive(Clone, Copy)]
pub struct SummaryView<'a> {
    pub language: Language,
    pub game: &'a Summary,
    /// By the game's clock.
    pub now: Time,
    /// How far the game's times are behind an ordinary clock.
    pub lag: i64,
}

/// Of Discord's 2000 units, with room for a heading and a last line.
const ROOM: usize = 1750;

/// The games that are on, and a button for each that had to give way.
pub fn my_games(
    language: Language,
    games: Vec<SummaryView<'_>>,
    resumable: Vec<SummaryView<'_>>,
    user: UserId,
) -> Message {
    let mut lines = vec![live_games(language, games, user)];
    lines.extend(
        (!resumable.is_empty())
            .then(|| say!(language, "my-games-resumable", count = resumable.len())),
    );
    let with_button = |message: Message, view: SummaryView<'_>| {
        let moves = view.game.progress.length;
        let label =
            say!(language, "button-resume-game", game = view.game.id.to_string(), moves = moves);
        let id = ButtonId::new(Owner::Game(view.game.id), Version(0), Tap::Resume);
        message.with_buttons(&[Button::labelled(id, label)])
    };
    resumable.into_iter().fold(Message::private(lines.join("\n")), with_button)
}

/// Games that have begun come first, and of those the ones that wait for `user`, the most urgent at the top.
fn live_games(language: Language, mut games: Vec<SummaryView<'_>>, user: UserId) -> String {
    if games.is_empty() {
        return say!(language, "my-games-none");
    }
    games.sort_by_key(|view| {
        (view.game.phase == Phase::Lobby, !view.awaits(user), view.game.deadline() + view.lag)
    });
    let mut room = ROOM;
    let fits = |line: &String| {
        room.checked_sub(line.encode_utf16().count() + 1).map(|left| room = left).is_some()
    };
    let mut lines: Vec<String> =
        games.iter().map(|view| view.line_for(user)).take_while(fits).collect();
    let left_out = games.len() - lines.len();
    lines.extend((left_out > 0).then(|| say!(language, "and-more", count = left_out)));
    format!("{}\n{}", say!(language, "my-games"), lines.join("\n"))
}

impl<'a> SummaryView<'a> {
    pub fn names(self) -> Names<'a> {
        Names { language: self.language, table: &self.game.table }
    }

    pub(super) fn link(self) -> String {
        link(self.language, self.game.id, self.game.place)
    }

    /// Discord shows this as "in 2 hours", and keeps it up to date.
    pub(super) fn when(self, time: Time) -> String {
        format!("<t:{}:R>", time + self.lag)
    }

    fn awaits(self, user: UserId) -> bool {
        let is_invited = self.game.table.player(user).is_some_and(Player::is_invited);
        self.game.has_place() && (is_invited || self.game.is_on_turn(user))
    }

    fn line_for(self, user: UserId) -> String {
        let table = &self.game.table;
        let others = table.players.iter().filter(|it| it.user() != Some(user) || it.is_guest());
        let others = self.language.list(others.map(|player| self.names().name(player)));
        let dropped = table.player(user).and_then(|own| why_dropped(self.language, &own.plan));
        let parts = [self.state_for(user), others, self.link(), dropped.unwrap_or_default()];
        parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" · ")
    }

    fn state_for(self, user: UserId) -> String {
        let Self { language, game, .. } = self;
        match (game.phase, self.awaits(user)) {
            _ if !game.has_place() => say!(language, "my-games-in-line"),
            (Phase::Lobby, true) => say!(language, "my-games-invited"),
            (Phase::Lobby, false) => say!(language, "my-games-lobby"),
            (_, is_mine) if let Some(reason) = game.stop_reason() => {
                let turn = if is_mine { "yes" } else { "no" };
                let reason = stop_reason(language, reason);
                say!(language, "my-games-stands", turn = turn, reason = reason)
            }
            (_, false) => say!(language, "my-games-waiting"),
            _ if let Some(until) = game.table.away_until(user, self.now) => {
                say!(language, "my-games-paused", when = format!("<t:{}:f>", until + self.lag))
            }
            _ if game.table.is_time_up() => say!(language, "my-games-overdue"),
            _ if game.table.users().count() == 1 => say!(language, "my-games-turn"),
            _ => say!(language, "my-games-deadline", when = self.when(game.deadline())),
        }
    }
}

/// `#17 · 2027-01-31 · Anna – Björn`, as plain text.
pub fn archive_label(language: Language, game: &Listed, zone: &Zone, longest: usize) -> String {
    let name = |player: &Player| match player.name() {
        Some(name) => Name::isolate(name.as_str()),
        None => {
            say!(language, if player.is_played_by_computer() { "computer" } else { "somebody" })
        }
    };
    let players: Vec<String> = game.table.players.iter().map(name).collect();
    let when =
        if game.is_over { zone.day(game.at).to_string() } else { say!(language, "archive-live") };
    shortened(&format!("#{} · {when} · {}", game.id, players.join(" – ")), longest)
}
