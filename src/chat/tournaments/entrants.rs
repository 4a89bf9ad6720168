//! A tournament's entrants in words: their names, their rows, and the whole list in pages.

use kinaschack_core::game::UserId;
use kinaschack_core::render::drawable;
use kinaschack_core::tournament::{Phase, Standing, TieBreak};

use super::buttons::{ENTRANTS, ENTRANTS_PAGE};
use super::view::TournamentView;
use crate::chat::kit::shared_buttons::CLOSE;
use crate::chat::kit::wording::{bold, points};
use crate::chat::kit::{Button, MakesButtons, Message};
use crate::text::say;

/// So that the longest names fit in one message.
const MOST_NAMED: usize = 16;

/// What a picture can make of an entrant's name.
pub(super) struct DrawnName {
    pub name: Option<String>,
    /// Where that does not tell who it is, the picture and the text both give the entrant's number.
    pub needs_number: bool,
}

impl TournamentView<'_> {
    pub(super) fn drawn_names(self) -> Vec<DrawnName> {
        let people = self.stored.state.entrants().iter().map(|it| it.person.as_ref());
        let names: Vec<_> =
            people.map(|person| drawable(person?.name.as_ref()?.as_str())).collect();
        let drawn = |name: &Option<String>| DrawnName {
            name: name.clone(),
            needs_number: name.is_none() || names.iter().filter(|&it| it == name).count() > 1,
        };
        names.iter().map(drawn).collect()
    }

    /// The first rows, and the reader's own wherever it is.
    pub(super) fn leading_rows(self, reader: Option<UserId>) -> Vec<String> {
        let mut rows = self.rows();
        let own = self.row_of(reader).filter(|&at| at >= MOST_NAMED).map(|at| rows.remove(at));
        let more = self.left_out(rows.len());
        rows.into_iter().take(MOST_NAMED).chain(more).chain(own).collect()
    }

    /// The way to the rest of a list that is too long for its message.
    pub(super) fn list_button(self) -> Option<Button> {
        if self.stored.state.entrants().len() > MOST_NAMED {
            Some(self.button(ENTRANTS))
        } else {
            None
        }
    }

    /// A private page of the whole list. The first that is shown has the reader's own row.
    pub fn entrants_page(self, reader: UserId, page: Option<u8>) -> Message {
        let mut rows = self.rows();
        let own = self.row_of(Some(reader));
        own.into_iter().for_each(|at| rows[at].insert_str(0, "👉 "));
        let pages = rows.len().div_ceil(MOST_NAMED).max(1);
        let page = page.map_or(own.unwrap_or(0) / MOST_NAMED, usize::from) % pages;
        let heading = say!(
            self.language,
            "tournament-list",
            name = self.name(),
            page = page + 1,
            pages = pages
        );
        let lines: Vec<String> = [heading]
            .into_iter()
            .chain(rows.into_iter().skip(page * MOST_NAMED).take(MOST_NAMED))
            .collect();
        let next = self.button(ENTRANTS_PAGE.with((page + 1) as u8));
        Message::private(lines.join("\n")).with_buttons(&[next, self.language.button(CLOSE)])
    }

    fn row_of(self, user: Option<UserId>) -> Option<usize> {
        let entrant = self.stored.state.index_of(user?)?;
        self.stored.state.standings().iter().position(|row| row.entrant == entrant)
    }

    fn rows(self) -> Vec<String> {
        let drawn = self.drawn_names();
        let row = |row: &Standing| match self.entrant(row.entrant) {
            who if self.stored.state.rounds().is_empty() => format!("• {who}"),
            who if drawn[row.entrant].needs_number => self.standing(
                row,
                &say!(self.language, "tournament-numbered", who = who, number = row.entrant + 1),
            ),
            who => self.standing(row, &who),
        };
        self.stored.state.standings().iter().map(row).collect()
    }

    fn standing(self, row: &Standing, who: &str) -> String {
        let language = self.language;
        let state = &self.stored.state;
        let has_left = state.entrants()[row.entrant].has_left;
        let is_finalist =
            state.rounds().get(row.rounds_survived).is_some_and(|round| round.is_final());
        let figures = match (self.is_cup(), row.is_out) {
            (true, _) if has_left => say!(language, "tournament-has-left"),
            (true, true) if is_finalist => say!(language, "tournament-finalist"),
            (true, true) => say!(language, "tournament-out", round = row.rounds_survived + 1),
            (true, false) if state.phase() == Phase::Finished => {
                say!(
                    language,
                    if row.place.is_some() { "tournament-winner" } else { "tournament-silent" }
                )
            }
            (true, false) => say!(language, "tournament-still-in"),
            (false, _) if row.games > 0 && row.place.is_none() && !has_left => {
                say!(language, "tournament-silent")
            }
            (false, _) => say!(
                language,
                "tournament-points",
                points = points(row.half_points),
                games = row.games,
                left = if has_left { "yes" } else { "no" }
            ),
        };
        let place = row.place.map_or_else(|| "•".to_owned(), |place| format!("{place}\\."));
        let line = format!("{place} {who} – {figures}");
        let line = match row.tie_break {
            Some(TieBreak::Meetings) => say!(language, "tournament-by-meetings", line = line),
            Some(TieBreak::Opponents) => say!(language, "tournament-by-opponents", line = line),
            None => line,
        };
        let round = if state.is_live() && !has_left { state.rounds().last() } else { None };
        if round.is_some_and(|round| round.byes.contains(&row.entrant)) {
            say!(language, "tournament-with-bye", line = line)
        } else {
            line
        }
    }

    pub(super) fn entrant(self, index: usize) -> String {
        let person = self.stored.state.entrants().get(index).and_then(|it| it.person.as_ref());
        bold(self.language, person.and_then(|person| person.name.as_ref()))
    }

    pub(super) fn names(self, entrants: impl Iterator<Item = usize>) -> String {
        let all: Vec<String> = entrants.map(|index| self.entrant(index)).collect();
        match self.left_out(all.len()) {
            Some(more) => format!("{} {more}", all[..MOST_NAMED].join(", ")),
            None => self.language.list(all),
        }
    }

    fn left_out(self, count: usize) -> Option<String> {
        if count > MOST_NAMED {
            Some(say!(self.language, "and-more", count = count - MOST_NAMED))
        } else {
            None
        }
    }
}
