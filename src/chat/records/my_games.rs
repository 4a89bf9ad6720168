//! `/mina-partier`.

use crate::chat::kit::shared_buttons::RESUME;
use crate::chat::kit::wording::{channel_link, stop_reason};
use crate::chat::kit::{
    Answer, Button, ButtonId, Command, Context, Handled, Message, Owner, SummaryView,
};
use crate::chat::plans::why_dropped;
use crate::service::Failure;
use crate::store::StoredTournament;
use crate::text::{Language, markdown, say};
use kinaschack_core::game::{Phase, Player, Summary, UserId, Version};

/// Of Discord's 2000 units, with room for a heading and a last line.
const ROOM: usize = 1750;

/// More than one message can list.
const MOST_READ: u32 = 60;
/// One on each row of buttons.
const MOST_RESUMABLE: u32 = 5;

pub const MY_GAMES_COMMAND: Command =
    Command::alone("mina-partier", "my-games", |cx, _| Box::pin(my_games(cx)));

async fn my_games(cx: &Context<'_>) -> Handled {
    let mut games = cx.service.live_games_of(cx.user(), cx.request.place, MOST_READ).await?;
    // A lobby that has lapsed stays until another replaces it, which in a thread may be never.
    games.retain(|game| !game.is_idle_lobby(cx.service.time.now()));
    let resumable =
        cx.service.store.resumable_games(cx.user(), cx.request.place, MOST_RESUMABLE).await?;
    let resumable = cx.service.store.summaries(&resumable).await?;
    let tournaments = tournaments_without_games(cx, &games).await?;
    let [games, resumable] = [&games, &resumable]
        .map(|games| games.iter().map(|game| cx.chat.summary_view(cx.private, game)).collect());
    Ok(Answer::new(list(cx.private, games, tournaments, resumable, cx.user())))
}

/// A line for each tournament that the asker is still in, and has no game in just now.
async fn tournaments_without_games(
    cx: &Context<'_>,
    games: &[Summary],
) -> Result<Vec<String>, Failure> {
    let mut tournaments = cx.service.store.live_tournaments_of(cx.user(), cx.request.place).await?;
    let has_game = |id| games.iter().flat_map(|game| &game.table.tournament).any(|it| it.id == id);
    tournaments.retain(|it| it.state.is_still_in(cx.user()) && !has_game(it.id));
    let line = |stored: &StoredTournament| {
        let line = say!(
            cx.private,
            "my-games-tournament",
            name = markdown::escape(stored.state.terms().name.as_str()),
            round = stored.state.rounds().len()
        );
        [line].into_iter().chain(channel_link(stored.place)).collect::<Vec<_>>().join(" · ")
    };
    Ok(tournaments.iter().map(line).collect())
}

/// The games that are on, and a button for each that had to give way.
fn list(
    language: Language,
    mut games: Vec<SummaryView<'_>>,
    tournaments: Vec<String>,
    resumable: Vec<SummaryView<'_>>,
    user: UserId,
) -> Message {
    // Games that have begun come first, and of those the ones that wait for `user`, the most urgent at the top.
    games.sort_by_key(|view| {
        (
            view.game.phase == Phase::Lobby,
            !view.awaits(user),
            view.now.wall_at(view.game.deadline()),
        )
    });
    let mut lines = vec![live_games(language, &games, tournaments, user)];
    if !resumable.is_empty() {
        lines.push(say!(language, "my-games-resumable", count = resumable.len()));
    }
    let with_button = |message: Message, view: SummaryView<'_>| {
        let moves = view.game.progress.length;
        let label =
            say!(language, "button-resume-game", game = view.game.id.to_string(), moves = moves);
        let id = ButtonId {
            owner: Owner::Game(view.game.id),
            version: Version(0),
            action: RESUME.into(),
            switch: None,
        };
        message.with_buttons(&[Button::labelled(id, label)])
    };
    let message = resumable.into_iter().fold(Message::private(lines.join("\n")), with_button);
    message.with_links(games.into_iter().filter_map(SummaryView::link_button))
}

fn live_games(
    language: Language,
    games: &[SummaryView<'_>],
    tournaments: Vec<String>,
    user: UserId,
) -> String {
    if games.is_empty() && tournaments.is_empty() {
        return say!(language, "my-games-none");
    }
    let mut room = ROOM;
    let fits = |line: &String| {
        room.checked_sub(line.encode_utf16().count() + 1).map(|left| room = left).is_some()
    };
    let count = games.len() + tournaments.len();
    let all = games.iter().map(|view| view.line_for(user)).chain(tournaments);
    let mut lines: Vec<String> = all.take_while(fits).collect();
    let left_out = count - lines.len();
    if left_out > 0 {
        lines.push(say!(language, "and-more", count = left_out));
    }
    format!("{}\n{}", say!(language, "my-games"), lines.join("\n"))
}

impl SummaryView<'_> {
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
            _ if let Some(until) = game.away_until(user, self.now.game) => {
                say!(
                    language,
                    "my-games-paused",
                    when = format!("<t:{}:f>", self.now.wall_at(until))
                )
            }
            _ if game.table.is_time_up() => say!(language, "my-games-overdue"),
            _ if game.table.users().count() == 1 => say!(language, "my-games-turn"),
            _ => say!(language, "my-games-deadline", when = self.when(game.deadline())),
        }
    }
}
