//! Everybody meets everybody at tables of two, by the circle method.
//!
//! After any number of rounds, nobody has had two first moves or two byes more than anybody else.

/// An odd number stand in the circle. In an even field, the last player stands in its middle.
pub fn round_count(players: usize) -> usize {
    (players - 1) | 1
}

/// The pairs, each with its first mover first, and who has a bye. Past the last round all meet
/// again, with the other player first.
pub fn round(players: usize, index: usize) -> (Vec<[usize; 2]>, Option<usize>) {
    let circle = round_count(players);
    let (is_return, has_middle) = (index / circle % 2 == 1, players > circle);
    // An even field ends a lap with uneven first moves, and going backwards evens them soonest.
    let single = if is_return && has_middle { circle - 1 - index % circle } else { index % circle };
    let ordered = |one, other, in_order: bool| {
        if in_order != is_return { [one, other] } else { [other, one] }
    };
    let across = (1..=circle / 2).map(|step| {
        ordered((single + step) % circle, (single + circle - step) % circle, step % 2 == 1)
    });
    let middle = has_middle.then(|| ordered(single, circle, single % 2 == 0));
    (across.chain(middle).collect(), (!has_middle).then_some(single))
}
