//! Lists of games.

use super::{GameView, shortened, stop_reason};
use crate::calendar::Zone;
use crate::chat::{Message, Tap};
use crate::game::{Name, Phase, Player, UserId};
use crate::store::Listed;
use crate::text::{Language, say};

/// Of Discord's 2000 units, with room for a heading and a last line.
const ROOM: usize = 1750;

/// The games that are on, and a button for each that had to give way.
pub fn my_games(
    language: Language,
    games: Vec<GameView<'_>>,
    resumable: Vec<GameView<'_>>,
    user: UserId,
) -> Message {
    let mut lines = vec![live_games(language, games, user)];
    lines.extend(
        (!resumable.is_empty())
            .then(|| say!(language, "my-games-resumable", count = resumable.len())),
    );
    let with_button = |message: Message, view: GameView<'_>| {
        let moves = view.game.history().map_or(0, |history| history.length());
        let label =
            say!(language, "button-resume-game", game = view.game.id.to_string(), moves = moves);
        message.with_buttons(&[view.labelled(Tap::Resume, label)])
    };
    resumable.into_iter().fold(Message::private(lines.join("\n")), with_button)
}

/// Games that have begun come first, and of those the ones that wait for `user`, the most urgent at the top.
fn live_games(language: Language, mut games: Vec<GameView<'_>>, user: UserId) -> String {
    if games.is_empty() {
        return say!(language, "my-games-none");
    }
    games.sort_by_key(|view| {
        (view.game.phase() == Phase::Lobby, !view.awaits(user), view.game.deadline() + view.lag)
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

impl GameView<'_> {
    fn awaits(self, user: UserId) -> bool {
        let is_invited = self.game.table().player(user).is_some_and(Player::is_invited);
        self.game.has_place() && (is_invited || self.game.seat_on_turn(user).is_ok())
    }

    fn line_for(self, user: UserId) -> String {
        let (language, game) = (self.language, self.game);
        let others =
            game.table().players.iter().filter(|it| it.user() != Some(user) || it.is_guest());
        let others = language.list(others.map(|player| self.name(player)));
        let state = match (game.phase(), self.awaits(user)) {
            _ if !game.has_place() => say!(language, "my-games-in-line"),
            (Phase::Lobby, true) => say!(language, "my-games-invited"),
            (Phase::Lobby, false) => say!(language, "my-games-lobby"),
            (_, is_mine) if let Some(reason) = game.stop_reason() => {
                let turn = if is_mine { "yes" } else { "no" };
                say!(
                    language,
                    "my-games-stands",
                    turn = turn,
                    reason = stop_reason(language, reason)
                )
            }
            (_, true) if let Some(until) = game.away_until(user, self.now) => {
                say!(language, "my-games-paused", when = self.date(until))
            }
            (_, true) if game.overdue().is_some() => say!(language, "my-games-overdue"),
            (_, true) if game.on_the_clock().is_some() && !game.is_solo() => {
                say!(language, "my-games-deadline", when = self.when(game.deadline()))
            }
            (_, true) => say!(language, "my-games-turn"),
            (_, false) => say!(language, "my-games-waiting"),
        };
        [state, others, self.link(), self.plan_dropped(user).unwrap_or_default()]
            .into_iter()
            .filter(|it| !it.is_empty())
            .collect::<Vec<_>>()
            .join(" · ")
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
