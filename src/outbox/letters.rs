//! Rows as messages.

use crate::chat::{Chat, Message};
use crate::game::{GameId, Notice};
use crate::service::{About, Outgoing, PendingId};

/// One message, and the rows that it tells of.
pub(super) struct Letter {
    pub rows: Vec<PendingId>,
    pub content: Content,
}

pub(super) enum Content {
    Message(Box<Message>),
    /// What a game's thread hangs on, and the thread itself.
    Anchor(GameId),
    /// Events have overtaken the rows.
    Nothing,
}

impl Letter {
    pub fn message(&self) -> Option<&Message> {
        let Content::Message(message) = &self.content else { return None };
        Some(message)
    }

    fn new(rows: Vec<PendingId>, message: Option<Message>) -> Self {
        Self { rows, content: message.map_or(Content::Nothing, |it| Content::Message(it.into())) }
    }
}

/// All of one game's news is one message, in the place of its last row.
pub(super) fn compose(chat: &Chat, outgoing: &[Outgoing]) -> Vec<Letter> {
    let letter = |row: &Outgoing| {
        let (game, version, notice) = match &row.about {
            About::Game(game, _, Notice::Anchor) => {
                return Some(Letter { rows: vec![row.id], content: Content::Anchor(game.id) });
            }
            About::Game(game, version, notice) => (game, *version, notice),
            About::Tournament(hosted, notice) => {
                return Some(Letter::new(vec![row.id], chat.tournament_view(hosted).tell(*notice)));
            }
            About::Puzzle(place, day, puzzle) => {
                return Some(Letter::new(vec![row.id], chat.daily_post(*place, *day, puzzle)));
            }
        };
        let same_game =
            || outgoing.iter().filter(|it| it.game().is_some_and(|it| it.id == game.id));
        let view = chat.public_view(same_game().next_back()?.game()?);
        if !notice.is_news() {
            let mut message = view.tell(version, notice);
            if let (Some(message), Notice::Invitation(_)) = (&mut message, notice) {
                message.pings.retain(|person| chat.service.may_ping(person.id, row.id));
            }
            return Some(Letter::new(vec![row.id], message));
        }
        let (mut rows, mut earliest, mut causes) = (Vec::new(), version, Vec::new());
        for other in same_game() {
            if let About::Game(_, _, Notice::News { since, cause }) = other.about {
                rows.push(other.id);
                earliest = earliest.min(since);
                causes.extend(cause);
            }
        }
        (rows.last() == Some(&row.id))
            .then(|| Letter::new(rows, Some(view.news(earliest, &causes))))
    };
    outgoing.iter().filter_map(letter).collect()
}
