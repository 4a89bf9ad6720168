//! The rules written the plain way, with names and sets. It shares no code with the real ones.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

/// Letter (0 is `w`) and row.
pub type Cell = (i32, i32);

const LETTERS: &str = "wxyzabcdefghijklm";
const STEPS: [Cell; 6] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1)];
const ROWS: &str = "aa ab ac ad wi xi yi zi ai aj ak al am fi gi hi ii";
const NOTCHES: [&str; 6] = ["z4", "e4", "z9", "j9", "e14", "j14"];
/// Clockwise from the bottom; a seat is an index into this.
const TIPS: [&str; 6] = ["a1", "w5", "a13", "i17", "m13", "i5"];

fn cell(name: &str) -> Cell {
    (LETTERS.find(&name[..1]).unwrap() as i32, name[1..].parse().unwrap())
}

pub fn name((letter, row): Cell) -> String {
    format!("{}{row}", &LETTERS[letter as usize..=letter as usize])
}

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub pieces: usize,
    pub notches: bool,
    pub forced_jumps: bool,
    pub leave_goal: bool,
    pub long_jumps: bool,
    pub foreign_limit: Option<usize>,
    pub play_on: bool,
}

/// By seat.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// Partners have the same number.
    pub sides: [usize; 6],
    /// Every so many turns have two moves.
    pub doubles: [Option<usize>; 6],
}

struct Layout {
    holes: BTreeSet<Cell>,
    /// By seat: steps from each hole to that seat's own tip.
    from_tip: Vec<BTreeMap<Cell, i32>>,
    homes: Vec<BTreeSet<Cell>>,
}

impl Layout {
    fn new(rules: Rules) -> Self {
        let mut star = BTreeSet::new();
        for (row, span) in (1..).zip(ROWS.split(' ')) {
            let (first, last) = (LETTERS.find(&span[..1]), LETTERS.find(&span[1..]));
            star.extend((first.unwrap()..=last.unwrap()).map(|letter| (letter as i32, row)));
        }
        let mut holes = star.clone();
        holes.extend(NOTCHES.map(cell).into_iter().filter(|_| rules.notches));
        let from_tip: Vec<_> = TIPS.iter().map(|tip| walk(cell(tip), &holes)).collect();
        let rows = if rules.pieces == 10 { 4 } else { 5 };
        let home = |steps: &BTreeMap<Cell, i32>| {
            star.iter().copied().filter(|hole| steps[hole] < rows).collect()
        };
        Self { homes: from_tip.iter().map(home).collect(), holes, from_tip }
    }
}

fn walk(start: Cell, holes: &BTreeSet<Cell>) -> BTreeMap<Cell, i32> {
    let (mut steps, mut queue) = (BTreeMap::from([(start, 0)]), VecDeque::from([start]));
    while let Some(here) = queue.pop_front() {
        for next in STEPS.map(|step| (here.0 + step.0, here.1 + step.1)) {
            if holes.contains(&next) && !steps.contains_key(&next) {
                steps.insert(next, steps[&here] + 1);
                queue.push_back(next);
            }
        }
    }
    steps
}

#[derive(Clone)]
pub struct Model {
    rules: Rules,
    layout: Rc<Layout>,
    seats: Vec<usize>,
    terms: Terms,
    moves_made: [usize; 6],
    pub board: BTreeMap<Cell, usize>,
    /// `None` when the game is over.
    pub turn: Option<usize>,
    finished: Vec<usize>,
    resigned: Vec<usize>,
    /// By side.
    closest: BTreeMap<usize, i32>,
    idle_moves: usize,
}

impl Model {
    pub fn new(seats: &[usize], rules: Rules, terms: Terms) -> Self {
        let layout = Rc::new(Layout::new(rules));
        let pieces =
            seats.iter().flat_map(|&seat| layout.homes[seat].iter().map(move |&at| (at, seat)));
        let mut model = Self {
            rules,
            board: pieces.collect(),
            layout,
            seats: seats.to_vec(),
            terms,
            moves_made: [0; 6],
            turn: None,
            finished: Vec::new(),
            resigned: Vec::new(),
            closest: BTreeMap::new(),
            idle_moves: 0,
        };
        model.closest = model
            .sides_playing()
            .into_iter()
            .map(|side| (side, model.side_remaining(side)))
            .collect();
        model.give_turn(0);
        model
    }

    fn goal(&self, seat: usize) -> &BTreeSet<Cell> {
        &self.layout.homes[(seat + 3) % 6]
    }

    fn to_tip(&self, seat: usize, hole: Cell) -> i32 {
        self.layout.from_tip[(seat + 3) % 6][&hole]
    }

    fn pieces(&self, seat: usize) -> Vec<Cell> {
        self.board.iter().filter(|(_, owner)| **owner == seat).map(|(hole, _)| *hole).collect()
    }

    fn remaining(&self, seat: usize) -> i32 {
        let full: i32 = self.goal(seat).iter().map(|&hole| self.to_tip(seat, hole)).sum();
        self.pieces(seat).into_iter().map(|hole| self.to_tip(seat, hole)).sum::<i32>() - full
    }

    fn playing(&self) -> Vec<usize> {
        let gone = |seat: &usize| self.finished.contains(seat) || self.resigned.contains(seat);
        self.seats.iter().copied().filter(|seat| !gone(seat)).collect()
    }

    fn members(&self, side: usize) -> Vec<usize> {
        self.seats.iter().copied().filter(|&seat| self.terms.sides[seat] == side).collect()
    }

    fn side_remaining(&self, side: usize) -> i32 {
        self.members(side).into_iter().map(|seat| self.remaining(seat)).sum()
    }

    fn sides_playing(&self) -> BTreeSet<usize> {
        self.playing().into_iter().map(|seat| self.terms.sides[seat]).collect()
    }

    /// In the order in which their last colours finished.
    fn sides_finished(&self) -> Vec<usize> {
        let is_last = |index: &usize| {
            let members = self.members(self.terms.sides[self.finished[*index]]);
            members.iter().all(|seat| self.finished[..=*index].contains(seat))
        };
        (0..self.finished.len())
            .filter(is_last)
            .map(|index| self.terms.sides[self.finished[index]])
            .collect()
    }

    fn is_free(&self, hole: Cell) -> bool {
        self.layout.holes.contains(&hole) && !self.board.contains_key(&hole)
    }

    fn may_end(&self, seat: usize, from: Cell, to: Cell) -> bool {
        let leaves = self.goal(seat).contains(&from) && !self.goal(seat).contains(&to);
        let intrudes = |limit| {
            self.playing().into_iter().filter(|&owner| owner != seat).any(|owner| {
                let goal = self.goal(owner);
                let foreign = |hole: &&Cell| self.board.get(hole).is_some_and(|&at| at != owner);
                goal.contains(&to)
                    && !goal.contains(&from)
                    && goal.iter().filter(foreign).count() >= limit
            })
        };
        (self.rules.leave_goal || !leaves) && !self.rules.foreign_limit.is_some_and(intrudes)
    }

    /// Where the piece that was lifted from `from` lands, if it jumps from `here` in one direction.
    fn landing(&self, from: Cell, here: Cell, step: Cell) -> Option<Cell> {
        let ahead = |count: i32| (here.0 + count * step.0, here.1 + count * step.1);
        let is_free = |count: i32| ahead(count) == from || self.is_free(ahead(count));
        let over = (1..).find(|&count| !is_free(count))?;
        let may_jump =
            self.board.contains_key(&ahead(over)) && (over == 1 || self.rules.long_jumps);
        (may_jump && (over + 1..=2 * over).all(is_free)).then(|| ahead(2 * over))
    }

    /// Whether each hop of a path is one jump.
    pub fn is_chain(&self, path: &[String]) -> bool {
        let path: Vec<Cell> = path.iter().map(|name| cell(name)).collect();
        let is_jump = |hop: &[Cell]| {
            STEPS.iter().any(|&step| self.landing(path[0], hop[0], step) == Some(hop[1]))
        };
        path.windows(2).all(is_jump)
    }

    pub fn moves(&self, seat: usize) -> Vec<(Cell, Cell)> {
        let (mut steps, mut jumps) = (Vec::new(), Vec::new());
        for from in self.pieces(seat) {
            let beside = STEPS.map(|step| (from.0 + step.0, from.1 + step.1));
            steps.extend(beside.into_iter().filter(|&to| self.is_free(to)).map(|to| (from, to)));
            let (mut seen, mut stack) = (BTreeSet::from([from]), vec![from]);
            while let Some(here) = stack.pop() {
                for to in STEPS.into_iter().filter_map(|step| self.landing(from, here, step)) {
                    if seen.insert(to) {
                        jumps.push((from, to));
                        stack.push(to);
                    }
                }
            }
        }
        steps.retain(|&(from, to)| self.may_end(seat, from, to));
        jumps.retain(|&(from, to)| self.may_end(seat, from, to));
        let forward = |&(from, to): &(Cell, Cell)| self.to_tip(seat, to) < self.to_tip(seat, from);
        if !(self.rules.forced_jumps && jumps.iter().any(forward)) {
            jumps.extend(steps);
        }
        jumps
    }

    pub fn play(&mut self, from: &str, to: &str) {
        self.shift(cell(from), cell(to));
    }

    fn shift(&mut self, from: Cell, to: Cell) {
        let seat = self.board.remove(&from).unwrap();
        self.board.insert(to, seat);
        let side = self.terms.sides[seat];
        let remaining = self.side_remaining(side);
        let mut progress = self.sides_playing().iter().all(|other| remaining < self.closest[other]);
        self.closest.insert(side, remaining.min(self.closest[&side]));
        if self.pieces(seat).iter().all(|hole| self.goal(seat).contains(hole)) {
            self.finished.push(seat);
            progress |= self.sides_finished().contains(&side);
        }
        self.idle_moves = if progress { 0 } else { self.idle_moves + 1 };
        self.moves_made[seat] += 1;
        let is_double =
            self.terms.doubles[seat].is_some_and(|k| self.moves_made[seat] % (k + 1) == k);
        // A seat that cannot move again is passed over like any other.
        self.give_turn(self.index_of(seat) + usize::from(!is_double));
    }

    pub fn resign(&mut self, seat: usize) {
        let members = self.members(self.terms.sides[seat]);
        self.board.retain(|_, owner| !members.contains(owner));
        self.resigned.extend(members);
        self.idle_moves = 0;
        self.give_turn(self.index_of(self.turn.unwrap()));
    }

    fn index_of(&self, seat: usize) -> usize {
        self.seats.iter().position(|&other| other == seat).unwrap()
    }

    fn give_turn(&mut self, index: usize) {
        let playing = self.playing();
        let over = self.sides_playing().len() < 2
            || (!self.rules.play_on && !self.sides_finished().is_empty())
            || self.idle_moves >= 20 * playing.len();
        let mut round = self.seats.iter().cycle().skip(index).take(self.seats.len()).copied();
        let able = |seat: &usize| !over && playing.contains(seat) && !self.moves(*seat).is_empty();
        self.turn = round.find(able);
    }

    /// Each seat's place.
    pub fn places(&self) -> BTreeMap<usize, usize> {
        let (playing, finished) = (self.sides_playing(), self.sides_finished());
        let mut places: BTreeMap<_, _> = finished.iter().copied().zip(1..).collect();
        for &side in &playing {
            let ahead =
                playing.iter().filter(|&&it| self.side_remaining(it) < self.side_remaining(side));
            places.insert(side, finished.len() + ahead.count() + 1);
        }
        for &seat in self.resigned.iter().rev() {
            let next = places.len() + 1;
            places.entry(self.terms.sides[seat]).or_insert(next);
        }
        self.seats.iter().map(|&seat| (seat, places[&self.terms.sides[seat]])).collect()
    }

    pub fn perft(&self, depth: u32) -> u64 {
        let moves = self.turn.map_or(Vec::new(), |seat| self.moves(seat));
        if depth == 1 {
            return moves.len() as u64;
        }
        let after = |(from, to)| {
            let mut next = self.clone();
            next.shift(from, to);
            next.perft(depth - 1)
        };
        moves.into_iter().map(after).sum()
    }
}
