//! Why a move was a mistake, where the board proves it. It takes no search, only the moves that are open.

use crate::rules::{Hole, Move, Point, Position, Race};

/// A chain that is worth a word gains at least this many steps, and this many more than what it is compared with.
const LONG: i32 = 4;
const LONGER: i32 = 2;
/// A straggler is this many steps behind all the other pieces of its colour.
const BEHIND: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The better move is a chain that gains so many steps.
    LongerChain { steps: i32 },
    /// This chain of another of the mover's pieces was open, and the move closed it. The better one does not.
    LadderBroken(Move),
    /// The move opened this chain for a rival. The better one does not.
    LadderGiven(Move),
    /// The better move takes the hindmost piece forward, which the move left so many steps behind the rest.
    StragglerLeft { steps: u32 },
}

/// `race` is as it stood before the move.
pub fn of_mistake(race: &Race, played: &Move, better: &Move) -> Option<Reason> {
    let (seat, before) = (played.seat(), race.position());
    if better.jumps() > 1 && better.gain() >= LONG.max(played.gain() + LONGER) {
        return Some(Reason::LongerChain { steps: better.gain() });
    }
    let [after, instead] = [played, better].map(|it| before.after(seat, it.from(), it.to()));
    let is_broken = |chain: &Move| {
        let is_spared = chain.from() == better.from() && chain.to() == better.to()
            || instead.owner(chain.from()).is_some()
                && reach_of(&instead, seat, chain.from()) >= chain.gain();
        is_spared && reach_of(&after, seat, chain.from()) + LONGER <= chain.gain()
    };
    let own_chains = before.pieces(seat).into_iter().filter(|&piece| piece != played.from());
    let own_chains = own_chains.filter_map(|piece| chain_of(before, seat, piece));
    if let Some(chain) = own_chains.filter(is_broken).max_by_key(Move::gain) {
        return Some(Reason::LadderBroken(chain));
    }
    let rivals = race.playing().filter(|&it| !race.sides().are_together(it, seat));
    let is_new = |chain: &Move| {
        [before, &instead].iter().all(|it| it.longest_gain(chain.seat()) + LONGER <= chain.gain())
    };
    let their_chains = rivals.flat_map(|rival| {
        after.pieces(rival).into_iter().filter_map(move |piece| chain_of(&after, rival, piece))
    });
    if let Some(chain) = their_chains.filter(is_new).max_by_key(Move::gain) {
        return Some(Reason::LadderGiven(chain));
    }
    let others = after.pieces(seat).into_iter().filter(|&piece| piece != better.from());
    let steps =
        seat.steps_left(better.from()).checked_sub(others.map(|it| seat.steps_left(it)).max()?)?;
    let is_left = played.from() != better.from() && better.gain() > 0 && steps >= BEHIND;
    is_left.then_some(Reason::StragglerLeft { steps })
}

/// The most that one piece can gain.
fn reach_of(position: &Position, seat: Point, piece: Hole) -> i32 {
    position.reach(seat).of(piece).into_iter().map(|to| seat.gain(piece, to)).max().unwrap_or(0)
}

/// The piece's longest move, if that is a long chain.
fn chain_of(position: &Position, seat: Point, piece: Hole) -> Option<Move> {
    let to = position.reach(seat).of(piece).into_iter().max_by_key(|&to| seat.gain(piece, to))?;
    position.resolve(seat, &[piece, to]).ok().filter(|it| it.gain() >= LONG && it.jumps() > 1)
}
