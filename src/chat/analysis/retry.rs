//! A new try at a mistake, before the better move is given away.

use super::buttons::{RETRY, SOLUTION};
use super::view::{AnalysisView, ends, retry_at, written};
use crate::chat::kit::{MakesButtons, Message, Picker, Step, Style, Switch};
use crate::text::say;
use kinaschack_core::engine::judge::{Ends, Retry};
use kinaschack_core::render::Scene;

impl AnalysisView<'_> {
    /// `None` unless the move is a mistake.
    pub fn retry_picker(&self, index: usize, step: Step, names_holes: bool) -> Option<Message> {
        let language = self.language;
        let made = self.moves.get(index)?;
        let own = index as u16;
        let seat = made.played.seat();
        let (worst, lesser) = self.mistakes_of(seat);
        let place = worst.iter().chain(&lesser).position(|&it| it == index)?;
        let count = worst.len() + if place < worst.len() { 0 } else { lesser.len() };
        let before = self.before(index)?;
        let scene = Scene { bottom: seat, trails: vec![made.played.clone()], ..self.scene(index)? };
        let position = before.race().position();
        let switches = vec![Switch::HoleNames(!names_holes)];
        let picker =
            Picker { language, position, seat, scene, names_holes, shows_jumps: false, switches };
        let ways = vec![self.button(SOLUTION.with(own))];
        let page = picker.page(step, ways, |choice| self.button_id(RETRY.with((own, choice))));
        // The numbers can cover the arrow's start, so the piece is called by its own.
        let piece = page.scene.marks_in_order().iter().position(|&it| it == made.played.from());
        let played = piece.map(|piece| {
            let (who, path) = (self.who(seat), written(ends(&made.played)));
            let number = made.number;
            say!(
                language,
                "retry-played",
                who = who,
                number = number,
                piece = piece + 1,
                path = path
            )
        });
        let heading = say!(language, "retry-heading", place = place + 1, count = count);
        Some(page.into_exercise(language, vec![[heading].into_iter().chain(played).collect()]))
    }

    /// What the new try is worth, and the way on to the same player's next mistake.
    pub fn retried(&self, index: usize, (from, to): Ends, retry: Retry) -> Option<Message> {
        let language = self.language;
        let played = &self.moves.get(index)?.played;
        let tried = self.before(index)?.race().move_between(from, to).ok()?;
        let is_same = ends(played) == (from, to);
        let id = match retry {
            _ if is_same => "retry-same",
            Retry::Good => "retry-good",
            Retry::Better => "retry-better",
            Retry::NoBetter => "retry-no-better",
            Retry::Unknown => "retry-unknown",
        };
        let mut text = say!(language, id, path = language.path(&tried));
        let is_solved = retry == Retry::Good && !is_same;
        let again = self.buttons([retry_at(index), SOLUTION.with(index as u16)]);
        let (worst, lesser) = self.mistakes_of(played.seat());
        let next = worst.iter().chain(&lesser).copied().skip_while(|&it| it != index).nth(1);
        if is_solved && next.is_none() {
            text = format!("{text}\n{}", say!(language, "retry-last"));
        }
        let style = if is_solved { Style::Go } else { Style::Plain };
        let mut ways = Vec::from(self.ways_out(index));
        if let Some(next) = next {
            let label = if worst.last() == Some(&index) {
                "button-more-mistakes"
            } else {
                "button-next-mistake"
            };
            ways.insert(0, self.labelled(retry_at(next), say!(language, label)).styled(style));
        }
        let scene = Scene { bottom: played.seat(), ..self.scene(index)? };
        Some(
            self.with_move(text, scene, tried, None)
                .with_buttons(if is_solved { &[] } else { &again })
                .with_buttons(&ways),
        )
    }
}
