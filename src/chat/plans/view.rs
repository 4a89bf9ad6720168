//! A plan, which only its owner sees.

use super::buttons::{ADD, KEEP};
use crate::chat::kit::scene::of_race;
use crate::chat::kit::shared_buttons::{CLOSE, PLAN};
use crate::chat::kit::wording::unbroken_ends;
use crate::chat::kit::{
    Button, GameView, MakesButtons, Message, Page, PickerChoice, Step, refusals,
};
use crate::text::{Language, say};
use kinaschack_core::game::{
    Denial, Hindrance, MOST_PLANNED, MovePlan, Outlook, PlanDropped, PlannedMove, UserId,
};
use kinaschack_core::render::{Focus, Scene};

/// The moves that are named where the whole plan would push the buttons off the screen.
const LATEST_NAMED: usize = 3;

fn written(planned: &PlannedMove) -> String {
    unbroken_ends(planned.from, planned.to)
}

impl GameView<'_> {
    /// The board from the reader's side, while somebody else is on turn.
    pub fn waiting_board(self, reader: UserId) -> Result<Message, Denial> {
        let seat = self.game.seat_of(reader)?;
        let plan = self.plan_line(reader, MOST_PLANNED).or_else(|| self.plan_dropped(reader));
        let turn = say!(
            self.language,
            "denied-turn",
            who = self.game.turn().map(|it| self.seat(it)).unwrap_or_default()
        );
        let text = [turn, plan.unwrap_or_else(|| say!(self.language, "plan-offer"))].join("\n");
        let mut buttons = vec![self.button(PLAN.with(Step::Pieces))];
        if !self.planned(reader).is_empty() {
            buttons.push(self.drop_plan_button());
        }
        buttons.push(self.button(CLOSE));
        let scene = Scene { bottom: self.bottom(seat), focus: Focus::Clean, ..self.scene() };
        Ok(self.with_scene(text, scene).with_buttons(&buttons).privately())
    }

    /// The picker for one more move, on the board as the plan leaves it.
    pub fn planner(self, reader: UserId, step: Step) -> Result<Message, Denial> {
        let language = self.language;
        let Outlook { moves, race, next } = self.game.outlook(reader)?;
        let own = self.game.seat_of(reader)?;
        let length = self.planned(reader).len();
        let mut scene =
            Scene { focus: Focus::Clean, ..of_race(language, &race, |seat| self.called_at(seat)) };
        scene.trails = moves.last().map_or_else(|| self.scene().trails, |last| vec![last.clone()]);
        scene.caption =
            Some(say!(language, "picture-plan", number = length + usize::from(next.is_ok())));
        let above = |most| {
            let start =
                if self.game.seat_on_turn(reader).is_ok() { "plan-on-turn" } else { "plan-empty" };
            let line = self.plan_line(reader, most).or_else(|| self.plan_dropped(reader));
            vec![line.unwrap_or_else(|| say!(language, start))]
        };
        let ways = self.plan_buttons(length as u8);
        let message = match next {
            Ok(seat) => {
                let id = |choice| match choice {
                    PickerChoice::Show(step) => self.button_id(PLAN.with(step)),
                    PickerChoice::Go(from, to) => {
                        self.button_id(ADD.with((length as u8, (from, to))))
                    }
                };
                let page = self.picker(race.position(), seat, scene).page(step, ways, id);
                let page = Page { question: self.question_for(seat, page.question), ..page };
                self.with_page(page, [MOST_PLANNED, LATEST_NAMED].map(above))
            }
            Err(why) => {
                let text =
                    [above(MOST_PLANNED), vec![refusals::explain(language, &why, Some(self))]];
                self.with_scene(
                    text.concat().join("\n"),
                    Scene { bottom: self.bottom(own), ..scene },
                )
                .with_buttons(&ways)
            }
        };
        Ok(message.privately())
    }

    fn plan_buttons(self, length: u8) -> Vec<Button> {
        let mut buttons = vec![self.labelled(CLOSE, say!(self.language, "button-done"))];
        // With one move, to shorten the plan is to drop it.
        if length > 1 {
            buttons.push(self.button(KEEP.with(length - 1)));
        }
        if length > 0 {
            buttons.push(self.drop_plan_button());
        }
        buttons
    }

    fn drop_plan_button(self) -> Button {
        self.labelled(KEEP.with(0), say!(self.language, "button-plan-drop"))
    }

    fn planned(self, user: UserId) -> Vec<PlannedMove> {
        self.game.plan_of(user).map(|plan| plan.moves.clone()).unwrap_or_default()
    }

    /// It names the last `most` moves. `None` without a plan.
    fn plan_line(self, user: UserId, most: usize) -> Option<String> {
        let planned = Some(self.planned(user)).filter(|it| !it.is_empty())?;
        let left_out = planned.len().saturating_sub(most);
        let mut moves: Vec<String> = planned[left_out..].iter().map(written).collect();
        if left_out > 0 {
            moves.insert(0, "…".to_owned());
        }
        Some(say!(self.language, "plan", count = planned.len(), moves = moves.join(", ")))
    }

    pub fn plan_dropped(self, user: UserId) -> Option<String> {
        why_dropped(self.language, self.game.plan_of(user)?)
    }
}

pub fn why_dropped(language: Language, plan: &MovePlan) -> Option<String> {
    let PlanDropped::Hindered(planned, hindrance) = plan.dropped? else {
        return Some(say!(language, "plan-taken-back"));
    };
    let why = match hindrance {
        Hindrance::Occupied => "occupied",
        Hindrance::NoWay => "no-way",
        Hindrance::MustJump => "must-jump",
        Hindrance::GoalIsFull => "goal-is-full",
        Hindrance::OtherColour => "other-colour",
    };
    Some(say!(language, "plan-dropped", path = written(&planned), why = why))
}
