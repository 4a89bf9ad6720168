//! The analysis of a game: the race as a chart, and its moves one by one.

use super::GameView;
use super::scene::of_history;
use crate::chat::{Message, Tap};
use crate::engine::review::{Judged, Review, review, turning_points};
use crate::game::History;
use crate::render::{Chart, Curve, Focus, Scene};
use crate::rules::{Move, Point};
use crate::text::say;

/// Moves are given by their ends, which keeps six players within one message.
fn ends(played: &Move) -> String {
    format!("{} → {}", played.from(), played.to())
}

impl GameView<'_> {
    /// Each player's best and costliest move, and the way into the moves.
    pub fn analysis(self, history: &History, moves: &[Judged]) -> Message {
        let language = self.language;
        let mut lines = vec![say!(language, "analysis-heading")];
        for Review { seat, best, costliest } in review(&history.setup().seats, moves) {
            let (number, path, steps) = (best.number, ends(&best.played), best.played.gain());
            lines.push(self.seat(seat));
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
        let first = (!moves.is_empty()).then_some(Tap::Review(0));
        let turning = turning_points(moves).first().map(|&index| Tap::TurningPoint(index as u16));
        Message::public(lines.join("\n"))
            .with_buttons(&self.buttons(first.into_iter().chain(turning)))
    }

    /// One move, on the board as it stood before it.
    pub fn reviewed_move(
        self,
        history: &History,
        moves: &[Judged],
        index: usize,
    ) -> Option<Message> {
        let (language, judged) = (self.language, moves.get(index)?);
        let (played, better) = (&judged.played, judged.is_costly().then(|| judged.better.clone()));
        let (who, path) = (self.seat(played.seat()), language.path(played));
        let verdict = match &better {
            Some(it) => say!(
                language,
                "review-better",
                path = language.path(it),
                lost = judged.moves_lost()
            ),
            None => say!(language, "review-good"),
        };
        let heading = say!(language, "review-heading", number = index + 1, count = moves.len());
        let text = [heading, say!(language, "moved", who = who, path = path), verdict].join("\n");
        let name = |seat| self.called(self.game.table().at(seat)?);
        let scene = Scene {
            trails: Vec::new(),
            caption: Some(say!(language, "move-number", number = index + 1)),
            focus: Focus::Review {
                played: played.clone(),
                better,
                played_label: say!(language, "picture-played"),
                better_label: say!(language, "picture-better"),
            },
            ..of_history(language, &history.until(judged.entry), name)
        };
        let button = |tap: fn(u16) -> Tap, id, index: Option<usize>| {
            Some(self.labelled(tap(index? as u16), say!(language, id)))
        };
        let turning = turning_points(moves).into_iter();
        let by_move = [
            button(Tap::Review, "button-previous-move", index.checked_sub(1)),
            button(Tap::Review, "button-next-move", Some(index + 1).filter(|&it| it < moves.len())),
        ];
        let by_turning_point = [
            button(
                Tap::TurningPoint,
                "button-previous-point",
                turning.clone().rfind(|&it| it < index),
            ),
            button(Tap::TurningPoint, "button-next-point", turning.clone().find(|&it| it > index)),
        ];
        let chart = self.labelled(Tap::Analysis, say!(language, "button-chart"));
        let mut message = self.with_scene(text.clone(), scene);
        message.picture.iter_mut().for_each(|it| it.alt = crate::text::markdown::strip(&text));
        let rows =
            [by_move, by_turning_point].map(|row| row.into_iter().flatten().collect::<Vec<_>>());
        Some(
            message
                .with_buttons(&rows[0])
                .with_buttons(&rows[1])
                .with_buttons(&[chart])
                .privately(),
        )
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
        let alt = format!("{title} {}", curves.iter().map(ending).collect::<Vec<_>>().join(" "));
        let [x_label, y_label] = ["chart-rounds", "chart-lead"].map(|id| say!(language, id));
        (Chart { title, x_label, y_label, curves }, alt)
    }
}
