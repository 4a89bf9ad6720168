//! Schedules in which nobody meets twice: the round robin for tables of two, and a lattice for larger ones.

/// An odd number stand in the circle. In an even field, the last player stands in its middle.
pub fn round_robin_length(players: usize) -> usize {
    (players - 1) | 1
}

/// The pairs, each with its first mover first, and who has a bye. Past the last round all meet
/// again, with the other player first.
pub fn round_robin(players: usize, index: usize) -> (Vec<[usize; 2]>, Option<usize>) {
    let circle = round_robin_length(players);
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

/// Multiplication in the field of four elements, where addition is `^`.
const TIMES: [[usize; 4]; 4] = [[0, 0, 0, 0], [0, 1, 2, 3], [0, 2, 3, 1], [0, 3, 1, 2]];

/// `count` tables of even sizes, if there is such a square and it has a slope left for `round`.
pub fn lattice(players: &[usize], count: usize, round: usize) -> Option<Vec<Vec<usize>>> {
    // With more tables there is room enough for the search.
    if !matches!(count, 3 | 4 | 5 | 7) || players.len() > count * count || round >= count {
        return None;
    }
    let mut tables = vec![Vec::new(); count];
    for (index, &player) in players.iter().enumerate() {
        let (row, column) = (index / count, index % count);
        let table = match count {
            4 => column ^ TIMES[row][round],
            prime => (column + row * round) % prime,
        };
        tables[table].push(player);
    }
    Some(tables)
}
