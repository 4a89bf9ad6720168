//! How buttons look.

use kinaschack_core::game::Verdict;
use kinaschack_core::rules::Hole;

use super::{AnalysisTap, ButtonId, PlanTap, Step, Switch, Tap};
use crate::text::{Language, emoji, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary,
    Plain,
    Go,
    Danger,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub id: ButtonId,
    pub label: String,
    pub style: Style,
    /// What a picker's number stands for.
    pub hole: Option<Hole>,
}

/// A list to choose from. A choice does what its button would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    pub placeholder: String,
    /// Each with a line that describes it.
    pub choices: Vec<(Button, String)>,
}

impl Button {
    /// A button with the tap's usual label.
    pub fn new(id: ButtonId, language: Language) -> Self {
        let label = match id.tap {
            Tap::Sit(seat) => format!("{} {}", emoji(seat), language.colour(seat)),
            Tap::Language(Language::Swedish) => say!(language, "choice-swedish"),
            Tap::Language(Language::English) => say!(language, "choice-english"),
            Tap::OfferResign => say!(language, "button-resign"),
            Tap::OfferEnd => say!(language, "button-end"),
            Tap::StartTournament => say!(language, "button-start"),
            Tap::PuzzleUndo => say!(language, "button-undo"),
            Tap::PuzzleHint => say!(language, "button-hint"),
            Tap::Solvers => say!(language, "button-leaderboard"),
            Tap::Analysis(AnalysisTap::OwnMistakes) => say!(language, "button-retry"),
            Tap::FirstGame => say!(language, "button-play-computer"),
            Tap::Plan(PlanTap::Keep(0)) => say!(language, "button-plan-drop"),
            Tap::Entrants(Some(_)) => say!(language, "button-next-page"),
            tap if tap.opens_a_thread() => say!(language, "button-thread"),
            tap => say!(language, &format!("button-{}", tap.name())),
        };
        Self::labelled(id, label)
    }

    pub fn labelled(id: ButtonId, label: String) -> Self {
        let style = match id.tap {
            Tap::Join | Tap::Enter | Tap::Pick(_) => Style::Primary,
            Tap::Wait | Tap::Rematch | Tap::Hint => Style::Primary,
            Tap::Analysis(AnalysisTap::Move(_)) => Style::Primary,
            Tap::Analysis(AnalysisTap::OwnMistakes | AnalysisTap::Retry(..)) => Style::Go,
            Tap::Start | Tap::PlayComputer | Tap::NextLevel | Tap::PlayOn => Style::Go,
            Tap::FirstGame | Tap::Share | Tap::KeepTournament => Style::Go,
            Tap::Daily | Tap::Practice | Tap::Resume | Tap::Plan(PlanTap::Show(Step::Pieces)) => {
                Style::Primary
            }
            Tap::Go(..) | Tap::Answer(_, true) | Tap::StartTournament => Style::Go,
            tap if tap.opens_a_thread() => Style::Primary,
            Tap::Judge(Verdict::Drop)
            | Tap::Resign
            | Tap::ResignFor(_)
            | Tap::Forget
            | Tap::CancelTournament => Style::Danger,
            _ => Style::Plain,
        };
        Self { id, label, style, hole: None }
    }

    /// It sets a preference, and then does what `id` would. One that is on is ticked.
    pub fn for_switch(id: ButtonId, switch: Switch, language: Language) -> Self {
        let ticked = |turns_on: bool, id| {
            format!("{}{}", if turns_on { "" } else { "✓ " }, say!(language, id))
        };
        let label = match switch {
            Switch::Turned(_) => say!(language, "button-turn"),
            Switch::HoleNames(turns_on) => ticked(turns_on, "button-hole-names"),
            Switch::Jumps(turns_on) => ticked(turns_on, "button-show-jumps"),
            Switch::Language(other) => Self::for_no_game(Tap::Language(other), language).label,
        };
        Self::labelled(ButtonId { switch: Some(switch), ..id }, label).styled(Style::Plain)
    }

    pub fn for_no_game(tap: Tap, language: Language) -> Self {
        Self::new(ButtonId::for_no_game(tap), language)
    }

    #[must_use]
    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }
}
