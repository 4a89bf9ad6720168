//! The analysis of a game: the race as a chart, and its moves one by one.

use super::buttons::{
    LESSER_MISTAKE, OWN_MISTAKES, PLAY_FROM, RETRY, REVIEW, SOLUTION, TURNING_POINT, TURNING_POINTS,
};
use crate::chat::kit::scene::{of_race, with_exercise};
use crate::chat::kit::shared_buttons::ANALYSIS;
use crate::chat::kit::wording::{dotted, label, side_label};
use crate::chat::kit::{
    Button, ButtonAction, ButtonKind, MakesButtons, Menu, Message, Owner, PickerChoice, Step,
};
use crate::text::{Language, emoji, markdown, say};
use kinaschack_core::engine::analysis::Analysis;
use kinaschack_core::engine::judge::{Ends, Verdict};
use kinaschack_core::engine::reason::Reason;
use kinaschack_core::engine::weights::MOVE;
use kinaschack_core::game::record::Record;
use kinaschack_core::game::{History, NumberedMove, Version};
use kinaschack_core::render::{Chart, Curve, Focus, Scene};
use kinaschack_core::rules::{Move, Point};

/// A menu has 25 choices: the moves this near the one that is shown, and ten from all over the game.
const NEAR: usize = 7;
const FAR_CHOICES: usize = 10;

/// Speaks of one analysis in one language. An index counts all the game's moves, from 0.
pub struct AnalysisView<'a> {
    pub(super) language: Language,
    owner: Owner,
    pub(super) record: &'a Record,
    pub(super) analysis: &'a Analysis,
    pub(super) moves: Vec<NumberedMove>,
}

/// Moves are given by their ends, which keeps six players within one message.
pub(super) fn written((from, to): Ends) -> String {
    format!("{from} → {to}")
}

pub(super) fn ends(played: &Move) -> Ends {
    (played.from(), played.to())
}

fn whole_moves(worth: i32) -> i32 {
    (worth + MOVE / 2) / MOVE
}

/// Opens the picker for a new try at a move.
pub(super) fn retry_at(index: usize) -> ButtonAction {
    RETRY.with((index as u16, PickerChoice::Show(Step::Pieces)))
}

impl MakesButtons for AnalysisView<'_> {
    fn language(&self) -> Language {
        self.language
    }

    fn button_owner(&self) -> (Owner, Version) {
        (self.owner, Version::default())
    }
}

impl<'a> AnalysisView<'a> {
    pub fn new(
        language: Language,
        owner: Owner,
        record: &'a Record,
        analysis: &'a Analysis,
    ) -> Self {
        Self { language, owner, record, analysis, moves: record.history.numbered_moves() }
    }

    pub fn before(&self, index: usize) -> Option<History> {
        Some(self.record.history.until(self.moves.get(index)?.entry))
    }

    /// Those of some colours, or everybody's if none is given.
    fn verdicts(&self, colours: &[Point]) -> impl DoubleEndedIterator<Item = (usize, Verdict)> {
        let is_wanted = |index: &usize| {
            colours.is_empty() || colours.contains(&self.moves[*index].played.seat())
        };
        (0..self.moves.len()).filter(is_wanted).map(|index| (index, self.analysis.verdict(index)))
    }

    fn sides(&self) -> Vec<Vec<Point>> {
        let setup = self.record.history.setup();
        setup.sides.group(&setup.seats)
    }

    fn judged_sides(&self) -> impl Iterator<Item = Vec<Point>> {
        self.sides()
            .into_iter()
            .filter(|side| self.verdicts(side).any(|it| it.1 != Verdict::Unknown))
    }

    pub(super) fn who(&self, seat: Point) -> String {
        label(self.language, seat, self.record.name(seat))
    }

    /// To play on from before a move, and back to the chart.
    pub(super) fn ways_out(&self, index: usize) -> [Button; 2] {
        [
            self.button(PLAY_FROM.with(index as u16)),
            self.labelled(ANALYSIS, say!(self.language, "button-chart")),
        ]
    }

    /// Each side's best move and worst mistake. It gives away no better move.
    pub fn overview(&self) -> Message {
        let mut lines = vec![say!(self.language, "analysis-heading")];
        lines.extend(self.judged_sides().flat_map(|side| self.summary(&side)));
        let buttons = match self.turning_points().first() {
            Some(_) => self.buttons([OWN_MISTAKES.into(), REVIEW.with(0), TURNING_POINTS.into()]),
            None if self.moves.is_empty() => Vec::new(),
            None => self.buttons([REVIEW.with(0)]),
        };
        Message::public(lines.join("\n")).with_buttons(&buttons)
    }

    fn summary(&self, side: &[Point]) -> Vec<String> {
        let language = self.language;
        let told = |index: usize| {
            let NumberedMove { number, played, .. } = &self.moves[index];
            let whose = if side.len() > 1 { dotted(played.seat(), "") } else { String::new() };
            (*number, whose + &written(ends(played)))
        };
        let is_own = |index: usize| side.contains(&self.moves[index].played.seat());
        let best = self.analysis.finest(is_own).map(told);
        let best = best
            .map(|(number, path)| say!(language, "analysis-best", number = number, path = path));
        let shown: Vec<usize> =
            self.turning_points().into_iter().filter(|&index| is_own(index)).collect();
        let mistakes =
            match shown.iter().rev().max_by_key(|&&index| self.analysis.verdict(index).loss()) {
                Some(&costliest) => {
                    let (number, path) = told(costliest);
                    let lost = whole_moves(self.analysis.verdict(costliest).loss());
                    let cost = say!(
                        language,
                        "analysis-costliest",
                        count = shown.len(),
                        number = number,
                        path = path,
                        lost = lost
                    );
                    [cost]
                        .into_iter()
                        .chain(self.reason_in_words(costliest))
                        .collect::<Vec<_>>()
                        .join(" ")
                }
                None => say!(language, "analysis-flawless"),
            };
        let who =
            side_label(language, self.record.history.race(), side[0], |it| self.record.name(it));
        [Some(who), best, Some(mistakes)].into_iter().flatten().collect()
    }

    /// In plain words. `None` where the search cannot tell.
    fn verdict(&self, index: usize) -> Option<String> {
        let language = self.language;
        Some(match self.analysis.verdict(index) {
            Verdict::Unknown => return None,
            Verdict::Good => say!(language, "review-good"),
            Verdict::HardToFind { longest, gain } => {
                say!(
                    language,
                    "review-hard-to-find",
                    longest = written(longest),
                    gained = whole_moves(gain)
                )
            }
            Verdict::Mistake { loss, .. } => {
                say!(language, "review-mistake", lost = whole_moves(loss))
            }
            Verdict::SameChance { .. } => say!(language, "review-same-chance"),
        })
    }

    pub fn better(&self, index: usize) -> Option<Move> {
        let (Verdict::Mistake { better, .. } | Verdict::SameChance { better }) =
            self.analysis.verdict(index)
        else {
            return None;
        };
        self.before(index)?.race().move_between(better.0, better.1).ok()
    }

    /// The move, what is said of it, and the better one if it is to be given away.
    pub fn in_words(&self, index: usize, better: Option<&Move>) -> Option<String> {
        let language = self.language;
        let NumberedMove { number, played, .. } = self.moves.get(index)?;
        let count = self.verdicts(&[played.seat()]).count();
        let lines = [
            Some(say!(language, "review-heading", number = *number, count = count)),
            Some(say!(
                language,
                "moved",
                who = self.who(played.seat()),
                path = language.path(played)
            )),
            self.verdict(index),
            self.reason_in_words(index),
            better.map(|it| say!(language, "review-better", path = language.path(it))),
        ];
        Some(lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))
    }

    /// The board as it stood before a move.
    pub(super) fn scene(&self, index: usize) -> Option<Scene> {
        let name = |seat| self.record.name(seat).map(str::to_owned);
        let caption =
            Some(say!(self.language, "move-number", number = self.moves.get(index)?.number));
        Some(Scene { caption, ..of_race(self.language, self.before(index)?.race(), name) })
    }

    pub(super) fn with_move(
        &self,
        text: String,
        scene: Scene,
        played: Move,
        better: Option<Move>,
    ) -> Message {
        let [played_label, better_label] =
            ["picture-played", "picture-better"].map(|id| say!(self.language, id));
        let focus = Focus::Review { played, better, played_label, better_label };
        let mut message = with_exercise(self.language, text, Scene { focus, ..scene });
        message.picture.iter_mut().for_each(|it| it.alt = markdown::strip(&message.text));
        message
    }

    pub fn one_move(&self, index: usize, shows_better: bool) -> Option<Message> {
        let better = self.better(index);
        let may_ask = better.is_some() && !shows_better;
        let better = if shows_better { better } else { None };
        let text = self.in_words(index, better.as_ref())?;
        let played = self.moves[index].played.clone();
        let trails = match self.reason(index) {
            Some(Reason::LadderBroken(chain) | Reason::LadderGiven(chain)) => vec![chain],
            _ => Vec::new(),
        };
        let (worst, lesser) = self.mistakes_of(played.seat());
        let message = self.with_move(text, Scene { trails, ..self.scene(index)? }, played, better);
        let mut help = Vec::new();
        if may_ask && (worst.contains(&index) || lesser.contains(&index)) {
            help.push(self.button(retry_at(index)));
        }
        if may_ask {
            help.push(self.button(SOLUTION.with(index as u16)));
        }
        // The lesser mistakes begin where the worst end.
        let mut rest = worst.last().into_iter().chain(&lesser).skip_while(|&&it| it != index);
        help.extend(rest.nth(1).map(|&next| self.button(LESSER_MISTAKE.with(next as u16))));
        let points = self.turning_points();
        let (earlier, later) =
            points.split_at(points.partition_point(|&it| self.order_of(it) < self.order_of(index)));
        let moves = [
            ("button-previous-move", index.checked_sub(1)),
            ("button-next-move", Some(index + 1).filter(|&it| it < self.moves.len())),
        ];
        let turning_points = [
            ("button-previous-point", earlier.last().copied()),
            ("button-next-point", later.iter().copied().find(|&it| it != index)),
        ];
        let message = Message { menu: Some(self.menu(index)), ..message }
            .with_buttons(&help)
            .with_buttons(&self.steps(REVIEW, moves))
            .with_buttons(&self.steps(TURNING_POINT, turning_points))
            .with_buttons(&self.ways_out(index));
        Some(message)
    }

    /// Back and forth, each by its label and the move that it leads to, if there is one.
    fn steps(&self, kind: ButtonKind<u16>, steps: [(&str, Option<usize>); 2]) -> Vec<Button> {
        let button = |(label, index): (&str, Option<usize>)| {
            Some(self.labelled(kind.with(index? as u16), say!(self.language, label)))
        };
        steps.into_iter().filter_map(button).collect()
    }

    fn menu(&self, shown: usize) -> Menu {
        let language = self.language;
        let turning_points = self.turning_points();
        let last = self.moves.len() - 1;
        let is_far_choice =
            |index| (0..FAR_CHOICES).any(|it| it * last / (FAR_CHOICES - 1) == index);
        let has_room_for_all = last < 2 * NEAR + FAR_CHOICES;
        let is_listed = |index: usize| {
            has_room_for_all || index.abs_diff(shown) <= NEAR || is_far_choice(index)
        };
        let choice = |(index, verdict): (usize, Verdict)| {
            let NumberedMove { number, played, .. } = &self.moves[index];
            let label = say!(
                language,
                "menu-move",
                number = *number,
                colour = language.colour(played.seat())
            );
            let mark = match verdict {
                _ if turning_points.contains(&index) => " ❌",
                Verdict::HardToFind { .. } => " ⭐",
                _ => "",
            };
            let about = format!("{} {}{mark}", emoji(played.seat()), written(ends(played)));
            (self.labelled(REVIEW.with(index as u16), label), about)
        };
        let choices = self.verdicts(&[]).filter(|it| is_listed(it.0)).map(choice).collect();
        Menu { placeholder: say!(language, "menu-moves"), choices }
    }

    /// The race as a chart, and its alt text. Two sides' curves would only mirror each other.
    pub fn chart(&self) -> (Chart, String) {
        let language = self.language;
        let sides = self.sides();
        let colours =
            |side: &[Point]| language.list(side.iter().map(|&seat| language.colour(seat)));
        let names = |side: &[Point]| {
            let players = side.iter().filter(|&&seat| self.record.colours_of(seat)[0] == seat);
            players
                .map(|&seat| self.record.name(seat).map(str::to_owned))
                .collect::<Option<Vec<_>>>()
        };
        let curve = |side: &Vec<Point>| Curve {
            seat: side[0],
            name: names(side).map(|names| language.list(names)),
            colour: colours(side),
            letters: say!(language, "colour-letters", seat = side[0].name()),
            leads: self.analysis.leads(side[0]),
        };
        let mut curves: Vec<Curve> = sides.iter().map(curve).collect();
        let led = |it: &Curve| {
            let led = it.leads.iter().skip(1).filter(|&&lead| lead > 0.0).count();
            say!(
                language,
                "alt-curve",
                colour = it.colour.as_str(),
                led = led,
                moves = it.leads.len().saturating_sub(1)
            )
        };
        let title = say!(language, "chart-title");
        let alt = format!("{title} {}", curves.iter().map(led).collect::<Vec<_>>().join(" "));
        let mut y_label = say!(language, "chart-lead");
        if let [first, _] = &sides[..] {
            let side = self.judged_sides().next().unwrap_or_else(|| first.clone());
            curves.retain(|curve| curve.seat == side[0]);
            y_label = say!(language, "chart-lead-of-one", colour = colours(&side));
        }
        (Chart { title, x_label: say!(language, "chart-moves"), y_label, curves }, alt)
    }
}
