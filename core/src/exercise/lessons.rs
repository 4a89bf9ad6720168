//! The lessons: their boards, and what counts as the right move on each.

use crate::game::record;
use crate::rules::{Hole, Move, Point, Position};

struct Script {
    /// Also names its message.
    name: &'static str,
    /// A record's `Position`.
    placement: &'static str,
    /// Whether a first move prepares the one that meets the aim.
    has_two_moves: bool,
    aim: Aim,
}

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Step,
    Jump,
    /// At least this many steps nearer the goal.
    Gain(i32),
    Finish,
}

/// Buttons name a lesson by its place here, so a new one goes last.
const SCRIPTS: [Script; 5] = [
    Script {
        name: "step",
        placement: "S:a1,a2,b2,a3,b3,c3,a4,b4,c4,d4 N:i17,h16,i16,g15,h15,i15,f14,g14,h14,i14",
        has_two_moves: false,
        aim: Aim::Step,
    },
    Script {
        name: "jump",
        placement: "S:a1,a2,b2,a3,b3,c3,a4,b4,c4,d7 N:i17,h16,i16,g15,h15,i15,g14,h14,i14,e8",
        has_two_moves: false,
        aim: Aim::Jump,
    },
    Script {
        name: "chain",
        placement: "S:a1,a2,b2,a3,b3,c3,b4,c4,c6,d9 N:i17,h16,i16,g15,h15,i15,g14,h14,c7,e11",
        has_two_moves: false,
        aim: Aim::Gain(6),
    },
    Script {
        name: "ladder",
        placement: "S:a1,a2,b2,a3,c3,a4,d4,b5,c6,e7 N:i17,h16,i16,g15,h15,i15,g14,h14,f10,g12",
        has_two_moves: true,
        aim: Aim::Gain(8),
    },
    Script {
        name: "goal",
        placement: "S:i17,h16,i16,g15,h15,i15,h14,i14,f13,f12 N:a1,a2,b2,a3,b3,c3,a4,b4,d6,e8",
        has_two_moves: true,
        aim: Aim::Finish,
    },
];

/// How far a learner has come. It is small enough for a button's id, so nothing is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LessonStep {
    /// From 0.
    pub lesson: u8,
    /// The ends of the first of two moves, once it is made.
    pub first: Option<(Hole, Hole)>,
    /// The wrong tries at the present move.
    pub misses: u8,
}

/// A lesson's board at one stage.
#[derive(Clone)]
pub struct Lesson {
    script: &'static Script,
    number: u8,
    pub position: Position,
    pub moves: Vec<Move>,
}

pub enum Feedback {
    /// The move was right, and the lesson now stands like this.
    Right(Box<Lesson>),
    Wrong(Miss),
}

/// Why a legal move is not the one that a lesson asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    Jumped,
    Stepped,
    NotForward,
    /// The same piece could have gone further.
    StoppedShort,
    WrongPiece,
    NoLadder,
    /// The last piece could not get home in one move afterwards.
    LeftBehind,
    NotHome,
}

impl Lesson {
    pub const COUNT: usize = SCRIPTS.len();
    pub const LEARNER: Point = Point::S;

    /// `None` for a stage that no learner can reach.
    pub fn at(LessonStep { lesson: number, first, .. }: LessonStep) -> Option<Self> {
        let script = SCRIPTS.get(usize::from(number))?;
        let tags = format!("[Pieces 10] [Position \"{}\"]", script.placement);
        let position = *record::read(tags.as_bytes()).ok()?.history.race().position();
        let start = Self { script, number, position, moves: Vec::new() };
        let Some((from, to)) = first else { return Some(start) };
        match start.judge(from, to)? {
            Feedback::Right(lesson) if !lesson.is_done() => Some(*lesson),
            _ => None,
        }
    }

    pub fn name(&self) -> &'static str {
        self.script.name
    }

    pub fn stage(&self) -> LessonStep {
        let first = self.moves.first().map(|it| (it.from(), it.to()));
        LessonStep { lesson: self.number, first, misses: 0 }
    }

    pub fn is_done(&self) -> bool {
        self.moves.len() > usize::from(self.script.has_two_moves)
    }

    pub fn next(&self) -> Option<LessonStep> {
        let lesson = self.number + 1;
        (usize::from(lesson) < Self::COUNT)
            .then_some(LessonStep { lesson, ..LessonStep::default() })
    }

    /// Any move that does what the lesson asks is right. `None` if the rules do not allow it.
    pub fn judge(&self, from: Hole, to: Hole) -> Option<Feedback> {
        self.position.reach(Self::LEARNER).of(from).contains(to).then_some(())?;
        let played = self.position.resolve(Self::LEARNER, &[from, to]).ok()?;
        let mut after = self.clone();
        after.position.shift(Self::LEARNER, from, to);
        after.moves.push(played.clone());
        let (aim, is_last) = (self.script.aim, after.is_done());
        let miss = match aim {
            _ if is_last && self.meets_aim(from, to) => None,
            _ if !is_last && after.winning_pieces().next().is_some() => None,
            Aim::Step if played.jumps() > 0 => Some(Miss::Jumped),
            Aim::Jump if played.jumps() == 0 => Some(Miss::Stepped),
            Aim::Step | Aim::Jump => Some(Miss::NotForward),
            Aim::Gain(_) if !is_last => Some(Miss::NoLadder),
            Aim::Gain(_) if self.winning_pieces().any(|it| it == from) => Some(Miss::StoppedShort),
            Aim::Gain(_) => Some(Miss::WrongPiece),
            Aim::Finish if !is_last => Some(Miss::LeftBehind),
            Aim::Finish => Some(Miss::NotHome),
        };
        Some(miss.map_or_else(|| Feedback::Right(after.into()), Feedback::Wrong))
    }

    /// A right move.
    pub fn answer(&self) -> Option<Move> {
        let right = |(from, to)| match self.judge(from, to)? {
            Feedback::Right(after) => after.moves.last().cloned(),
            Feedback::Wrong(_) => None,
        };
        self.position.reach(Self::LEARNER).ends().filter_map(right).max_by_key(Move::gain)
    }

    /// The pieces that can meet the aim in one move.
    fn winning_pieces(&self) -> impl Iterator<Item = Hole> {
        let ends: Vec<_> = self.position.reach(Self::LEARNER).ends().collect();
        ends.into_iter().filter(|&(from, to)| self.meets_aim(from, to)).map(|(from, _)| from)
    }

    fn meets_aim(&self, from: Hole, to: Hole) -> bool {
        let gain = Self::LEARNER.gain(from, to);
        match self.script.aim {
            Aim::Step => gain > 0 && from.distance(to) == 1,
            Aim::Jump => gain > 0 && from.distance(to) > 1,
            Aim::Gain(least) => gain >= least,
            Aim::Finish => self.position.after(Self::LEARNER, from, to).has_finished(Self::LEARNER),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every way through a lesson.
    fn solutions(lesson: &Lesson) -> Vec<String> {
        if lesson.is_done() {
            return vec![lesson.moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")];
        }
        let onward = |(from, to)| match lesson.judge(from, to).unwrap() {
            Feedback::Right(next) => Some(solutions(&next)).filter(|it| !it.is_empty()).unwrap(),
            Feedback::Wrong(_) => Vec::new(),
        };
        lesson.position.reach(Lesson::LEARNER).ends().flat_map(onward).collect()
    }

    #[test]
    fn no_right_move_is_a_dead_end_and_the_later_lessons_have_one_way() {
        let ways = |lesson| {
            solutions(&Lesson::at(LessonStep { lesson, ..LessonStep::default() }).unwrap())
        };
        assert_eq!(ways(0).len(), 8);
        assert!(ways(1).contains(&"d7>f9".to_owned()));
        assert_eq!(ways(2), ["c6>c8>e10>e12"]);
        assert_eq!(ways(3), ["e7>e8 b5>d7>f9>f11>h13"]);
        assert_eq!(ways(4), ["f12>f14 f13>g14"]);
    }
}
