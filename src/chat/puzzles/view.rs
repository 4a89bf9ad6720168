//! Puzzles: the picker, help, the result, and the day's post.

use super::buttons::{
    HINT, PICK, PRACTICE, RESTART, SHARE, SOLUTION, SOLVERS, TAKE_HINT, TAKE_SOLUTION, UNDO,
};
use crate::chat::kit::scene::{of_exercise, with_exercise};
use crate::chat::kit::shared_buttons::DAILY;
use crate::chat::kit::{
    Button, MakesButtons, Message, Owner, Picker, PickerChoice, Step, Style, Switch,
};
use crate::service::{Personal, Progress};
use crate::text::{Language, emoji, say};
use kinaschack_core::calendar::Day;
use kinaschack_core::exercise::{Help, Puzzle, PuzzleId};
use kinaschack_core::game::Version;
use kinaschack_core::render::{self, RenderError, Scene};
use kinaschack_core::rules::{Move, Point};

/// Speaks to one solver.
pub struct PuzzleView {
    pub language: Language,
    pub progress: Progress,
    pub personal: Personal,
}

impl MakesButtons for PuzzleView {
    fn language(&self) -> Language {
        self.language
    }

    fn button_owner(&self) -> (Owner, Version) {
        (Owner::Puzzle(self.progress.id), self.progress.attempt.version)
    }
}

impl PuzzleView {
    pub fn picker(&self, step: Step) -> Message {
        let language = self.language;
        let Progress { puzzle, attempt, .. } = &self.progress;
        let position = &puzzle.after(&attempt.moves);
        let seat = puzzle.solver();
        let scene = self.scene(&attempt.moves);
        let names_holes = self.personal.hole_names;
        let mut switches = vec![Switch::HoleNames(!names_holes)];
        if attempt.moves.is_empty() {
            switches.insert(0, Switch::Language(language.other()));
        }
        let picker =
            Picker { language, position, seat, scene, names_holes, shows_jumps: false, switches };
        let mut ways = Vec::new();
        let state = match attempt.moves.last() {
            Some(played) => {
                ways.extend(self.buttons([UNDO, RESTART]));
                say!(
                    language,
                    "puzzle-moved",
                    number = attempt.moves.len(),
                    path = language.path(played)
                )
            }
            None => task(language, puzzle),
        };
        ways.extend(self.buttons([HINT, SOLUTION]));
        if self.is_past() {
            ways.push(self.button(DAILY));
        }
        if step != Step::Pieces {
            ways.clear();
        }
        let page = picker.page(step, ways, |choice| self.button_id(PICK.with(choice)));
        let heading = self.heading();
        let note = self.why_it_does_not_count();
        let with_note = [heading.clone()].into_iter().chain(note).chain([state.clone()]).collect();
        page.into_exercise(language, vec![with_note, vec![heading, state.clone()], vec![state]])
    }

    /// `next` is `None` if the attempt has strayed, and the hint is then for the start.
    pub fn hint(&self, next: Option<Move>) -> Message {
        let language = self.language;
        let Progress { puzzle, attempt, .. } = &self.progress;
        let (id, made, played, way_on) = match next {
            Some(next) => {
                let go = self.button_id(PICK.with(PickerChoice::Go(next.from(), next.to())));
                (
                    "puzzle-hint",
                    &attempt.moves[..],
                    next,
                    Button::labelled(go, say!(language, "button-follow-hint")),
                )
            }
            None => (
                "puzzle-hint-from-start",
                &[][..],
                puzzle.solution()[0].clone(),
                self.button(RESTART),
            ),
        };
        let lines = [self.heading(), say!(language, id, path = language.path(&played))];
        let scene = Scene { trails: vec![played], ..self.scene(made) };
        with_exercise(language, lines.join("\n"), scene)
            .with_buttons(&[way_on.styled(Style::Go), self.back()])
    }

    /// It goes with `best_solution`.
    pub fn solution(&self) -> Message {
        let lines = [self.heading(), self.best_in_words()];
        let again = self.button(RESTART).styled(Style::Go);
        Message::private(lines.join("\n")).with_buttons(&[again, self.back()])
    }

    fn back(&self) -> Button {
        Button::labelled(
            self.button_id(PICK.with(PickerChoice::Show(Step::Pieces))),
            say!(self.language, "button-back"),
        )
    }

    pub fn question_before(&self, help: Help) -> Message {
        let lines = [self.heading(), say!(self.language, "puzzle-help-costs")];
        let take = self.button(if help == Help::Solution { TAKE_SOLUTION } else { TAKE_HINT });
        Message::private(lines.join("\n")).with_buttons(&[take, self.back()])
    }

    fn best_in_words(&self) -> String {
        let best = self.progress.puzzle.solution().iter().map(|played| played.joined(" → "));
        say!(self.language, "puzzle-best", moves = best.collect::<Vec<_>>().join(", "))
    }

    /// It goes with `best_solution`.
    pub fn result(&self, may_share: bool) -> Message {
        let language = self.language;
        let Progress { puzzle, attempt, solve, today, midnight, .. } = &self.progress;
        let moves = attempt.moves.len();
        let is_perfect = moves == puzzle.par() && attempt.help == Help::None;
        let verdict = if is_perfect { "puzzle-at-par" } else { "puzzle-solved" };
        let mut lines = vec![
            self.heading(),
            say!(language, verdict, moves = moves, help = helped(language, attempt.help)),
        ];
        let is_as_counted = solve.is_some_and(|it| it.moves as usize == moves);
        if !is_as_counted {
            lines.extend(self.why_it_does_not_count());
        }
        lines.push(self.best_in_words());
        lines.extend(solve.filter(|it| it.day == *today).map(|it| {
            let when = format!("<t:{midnight}:R>");
            say!(language, "puzzle-streak", days = it.streak, when = when)
        }));
        let mut buttons = Vec::new();
        if solve.is_some() && may_share {
            buttons.push(SHARE);
        }
        if self.is_past() {
            buttons.push(DAILY);
        }
        buttons.extend([PRACTICE, RESTART]);
        if solve.is_some() {
            buttons.push(SOLVERS);
        }
        Message::private(lines.join("\n")).with_buttons(&self.buttons(buttons))
    }

    /// As a GIF.
    pub fn best_solution(&self) -> Result<Vec<u8>, RenderError> {
        let solution = self.progress.puzzle.solution();
        render::short_replay(solution, |made| Scene {
            caption: Some(say!(self.language, "picture-solution")),
            ..self.scene(&solution[..made])
        })
    }

    fn heading(&self) -> String {
        let par = self.progress.puzzle.par();
        match self.progress.id {
            PuzzleId::Daily(day) if self.is_past() => {
                say!(self.language, "puzzle-past", date = day.to_string(), par = par)
            }
            PuzzleId::Daily(day) => {
                say!(self.language, "puzzle-daily", date = day.to_string(), par = par)
            }
            PuzzleId::Practice(number) => {
                say!(self.language, "puzzle-practice", number = number, par = par)
            }
        }
    }

    fn why_it_does_not_count(&self) -> Option<String> {
        match self.progress.solve {
            Some(solve) => Some(say!(self.language, "puzzle-first-counts", moves = solve.moves)),
            None if self.is_past() && !self.progress.is_in_time => {
                Some(say!(self.language, "puzzle-too-late"))
            }
            None => None,
        }
    }

    fn is_past(&self) -> bool {
        matches!(self.progress.id, PuzzleId::Daily(day) if day != self.progress.today)
    }

    fn scene(&self, moves: &[Move]) -> Scene {
        let puzzle = &self.progress.puzzle;
        let solver = self.progress.puzzle.solver();
        Scene {
            trails: moves.last().cloned().into_iter().collect(),
            bottom: if self.personal.upright { Point::S } else { solver },
            ..of_exercise(self.language, &puzzle.after(moves), solver)
        }
    }
}

/// `, med tips`, or nothing.
pub(super) fn helped(language: Language, help: Help) -> String {
    say!(language, "puzzle-helped", help = help as u8)
}

fn task(language: Language, puzzle: &Puzzle) -> String {
    say!(language, "puzzle-task", colour = emoji(puzzle.solver()), par = puzzle.par())
}

/// The day's puzzle, for the channel that a server has chosen.
pub fn post(language: Language, day: Day, puzzle: &Puzzle) -> Message {
    let heading = say!(language, "puzzle-daily", date = day.to_string(), par = puzzle.par());
    let solver = puzzle.solver();
    let scene = Scene { bottom: solver, ..of_exercise(language, &puzzle.after(&[]), solver) };
    let message = with_exercise(language, task(language, puzzle), scene).headed(&heading);
    Message { private: false, ..message }.with_buttons(&[language.button(DAILY)])
}
