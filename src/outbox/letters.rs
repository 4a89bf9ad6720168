//! Rows as messages.

use crate::chat::{Chat, Message};
use crate::game::Notice;
use crate::service::{Outgoing, PendingId};

/// One message, and the rows that it tells of. Rows that events have overtaken need none.
pub(super) struct Letter {
    pub rows: Vec<PendingId>,
    pub message: Option<Message>,
}

/// All of one game's news is one message, in the place of its last row.
pub(super) fn compose(chat: &Chat, outgoing: &[Outgoing]) -> Vec<Letter> {
    let letter = |Outgoing { row, .. }: &Outgoing| {
        let same_game = || outgoing.iter().filter(|it| it.row.game == row.game);
        let view = chat.public_view(&same_game().next_back()?.game);
        if !row.notice.is_news() {
            return Some(Letter { rows: vec![row.id], message: view.tell(row) });
        }
        let (mut rows, mut earliest, mut causes) = (Vec::new(), row.version, Vec::new());
        for Outgoing { row, .. } in same_game() {
            if let Notice::News { since, cause } = row.notice {
                rows.push(row.id);
                earliest = earliest.min(since);
                causes.extend(cause);
            }
        }
        let message = || Some(view.news(earliest, &causes));
        (rows.last() == Some(&row.id)).then(|| Letter { rows, message: message() })
    };
    outgoing.iter().filter_map(letter).collect()
}
