//! A tournament's pictures, and the chart of a rating.

use image::RgbImage;
use kinaschack_core::render::*;

use super::pixels;

const NAMES: [&str; 6] =
    ["Åsa", "Björn med det långa namnet", "李", "Eva", "Mormor Gunilla", "Per"];

fn name(player: usize) -> Option<String> {
    Some(NAMES[player % NAMES.len()].to_owned())
}

fn standings(players: usize) -> StandingsTable {
    let row = |player: usize| StandingsRow {
        place: Some(player as u32 + 1),
        has_medal: player < 3,
        name: name(player),
        fallback: format!("Spelare {}", player + 1),
        cells: vec![format!("{}½", players - player), "6".to_owned()],
        is_out: player % 7 == 4,
    };
    StandingsTable {
        title: "Julserien".to_owned(),
        columns: vec!["Poäng".to_owned(), "Partier".to_owned()],
        rows: (0..players).map(row).collect(),
    }
}

/// The better half of each table goes on.
fn bracket(players: usize, seats: usize, rounds: usize) -> Bracket {
    let round = |index: usize| {
        let players = players >> index;
        let count = players.div_ceil(seats);
        let seat = |player: usize| BracketSeat {
            note: None,
            name: name(player),
            fallback: format!("Spelare {}", player + 1),
            goes_on: player < players / 2,
        };
        let table = |first| (first..players).step_by(count).map(seat).collect();
        let tables = (0..count).map(table).collect();
        BracketRound { heading: format!("Rond {}", index + 1), tables }
    };
    Bracket { title: "Julcupen".to_owned(), rounds: (0..rounds).map(round).collect() }
}

fn ratings(points: i32) -> RatingChart {
    RatingChart {
        margin: 5,
        title: "Åsas rating".to_owned(),
        x_label: "Partier".to_owned(),
        y_label: "Rating".to_owned(),
        ratings: (0..points).map(|game| 1000 + 4 * game + game * game * 7 % 41).collect(),
    }
}

fn seen(png: Result<Vec<u8>, RenderError>) -> RgbImage {
    pixels(&png.unwrap())
}

/// Nothing touches an edge, so nothing is cut off.
fn assert_whole(picture: &RgbImage) {
    let (width, height) = picture.dimensions();
    assert!(width == 1000 && height < 4000);
    let is_edge = |x, y| x == 0 || y == 0 || x == width - 1 || y == height - 1;
    let mut edge = picture.enumerate_pixels().filter(|&(x, y, _)| is_edge(x, y));
    assert!(edge.all(|(_, _, pixel)| pixel == picture.get_pixel(0, 0)));
}

#[test]
fn any_field_fits() {
    for players in [0, 2, 7, 16, 17, 64] {
        assert_whole(&seen(standings(players).draw().to_png_quickly()));
        for (seats, rounds) in [(2, 0), (2, 1), (2, 3), (3, 2), (6, 1), (4, 5)] {
            assert_whole(&seen(bracket(players, seats, rounds).draw().to_png_quickly()));
        }
    }
    for points in [0, 1, 2, 200] {
        assert_whole(&seen(ratings(points).draw().to_png_quickly()));
    }
}

#[test]
fn a_name_that_the_font_lacks_falls_back() {
    let (mut table, mut cup) = (standings(4), bracket(4, 2, 1));
    let before = [table.draw(), cup.draw()].map(|it| seen(it.to_png_quickly()));
    table.rows[2].name = Some("Spelare 3".to_owned());
    cup.rounds[0].tables[0][1].name = None;
    assert!(before == [table.draw(), cup.draw()].map(|it| seen(it.to_png_quickly())));
}

#[test]
fn who_goes_on_shows_in_greyscale() {
    let picture = image::imageops::grayscale(&seen(bracket(2, 2, 1).draw().to_png_quickly()));
    let [winner, loser] = [200, 260].map(|y| picture.get_pixel(900, y)[0]);
    assert!(winner > loser + 100);
}
