//! Rounds without any repeated meeting, for fields that fit a square.
//!
//! A search that sees one round at a time spoils the later ones when there is little room, as for
//! sixteen at tables of four. Here the players stand in rows, a table is a straight line across the
//! rows, and each round has a slope of its own. Two such lines share at most one player.

/// Multiplication in the field of four elements, where addition is `^`.
const TIMES: [[usize; 4]; 4] = [[0, 0, 0, 0], [0, 1, 2, 3], [0, 2, 3, 1], [0, 3, 1, 2]];

/// `count` tables of even sizes, if there is such a square and it has a slope left for `round`.
pub fn tables(players: &[usize], count: usize, round: usize) -> Option<Vec<Vec<usize>>> {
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
