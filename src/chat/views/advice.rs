//! A hint, and the analysis of a game.

use super::GameView;
use crate::chat::{Button, Message, Tap};
use crate::engine::review::Review;
use crate::game::History;
use crate::render::{Chart, Curve, Scene};
use crate::rules::{Move, Point};
use crate::text::say;

impl GameView<'_> {
    pub fn hint(self, best: Move, turned: bool) -> Message {
        let go = Tap::Go(best.from(), best.to()).button(self.game, self.language);
        let go = Button { label: say!(self.language, "button-follow-hint"), ..go };
        let text = say!(self.language, "hint", path = self.language.path(&best));
        let bottom = if turned { best.seat() } else { Point::S };
        let mut message =
            self.with_scene(text.clone(), Scene { trails: Vec::new(), bottom, ..self.scene() });
        if let Some(picture) = &mut message.picture {
            picture.scene.trails.push(best);
            picture.alt = format!("{text} {}", picture.alt);
        }
        message.with_buttons(&[go]).privately()
    }

    /// Moves are given by their ends, which keeps six players within one message.
    pub fn analysis(self, reviews: &[Review]) -> String {
        let language = self.language;
        let ends = |played: &Move| format!("{} → {}", played.from(), played.to());
        let mut lines = vec![say!(language, "analysis-heading")];
        for Review { seat, best, costliest } in reviews {
            let (number, path, steps) = (best.number, ends(&best.played), best.played.gain());
            lines.push(self.seat(*seat));
            lines.push(say!(
                language,
                "analysis-best",
                number = number,
                path = path,
                steps = steps
            ));
            lines.push(match costliest {
                Some(it) => say!(
                    language,
                    "analysis-costliest",
                    number = it.number,
                    path = ends(&it.played),
                    better = ends(&it.better),
                    lost = it.moves_lost()
                ),
                None => say!(language, "analysis-flawless"),
            });
        }
        lines.join("\n")
    }

    /// The race as a chart, and its alt text.
    pub fn chart(self, history: &History) -> (Chart, String) {
        let (language, rounds) = (self.language, history.rounds());
        let races = || {
            rounds.iter().chain((rounds.last() != Some(history.race())).then_some(history.race()))
        };
        let curve = |&seat: &Point| {
            let on_board =
                races().map(|race| race.position()).take_while(|it| !it.pieces(seat).is_empty());
            let mut values: Vec<u32> = on_board.map(|position| position.remaining(seat)).collect();
            values.truncate(
                values.iter().position(|&left| left == 0).map_or(values.len(), |end| end + 1),
            );
            let name = self.game.table().at(seat).and_then(|player| self.called(player));
            let letter = say!(language, "colour-letter", seat = seat.name());
            Curve { seat, name, colour: language.colour(seat), letter, values }
        };
        let curves: Vec<Curve> = history.setup().seats.iter().map(curve).collect();
        let ending = |it: &Curve| {
            let (left, rounds) =
                (it.values.last().copied().unwrap_or(0), it.values.len().saturating_sub(1));
            say!(language, "alt-curve", colour = it.colour.as_str(), left = left, rounds = rounds)
        };
        let title = say!(language, "chart-title");
        let alt = format!("{title}. {}", curves.iter().map(ending).collect::<Vec<_>>().join(" "));
        (Chart { title, x_label: String::new(), y_label: String::new(), curves }, alt)
    }
}
