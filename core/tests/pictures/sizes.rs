//! Pictures are small enough for a home line.

use std::io::Cursor;

use kinaschack_core::render::draw;

use crate::{pickers, pixels, samples};

#[test]
fn a_picture_from_the_middle_of_a_game_is_small() {
    for (players, moves, most) in [(2, 40, 75_000), (6, 80, 120_000)] {
        let size = draw(&samples::scene(&samples::game(players, moves))).to_png().unwrap().len();
        println!("{players} players: {size} bytes");
        assert!(size <= most);
    }
}

#[test]
fn the_quick_file_is_the_same_picture_in_about_a_third_of_a_default_png() {
    for (players, moves) in [(2, 40), (6, 80)] {
        let canvas = draw(&samples::scene(&samples::game(players, moves)));
        let quick = canvas.to_png_quickly().unwrap();
        assert!(pixels(&quick) == pixels(&canvas.to_png().unwrap()));
        let mut default = Vec::new();
        let rgba = image::load_from_memory(&quick).unwrap().to_rgba8();
        rgba.write_to(&mut Cursor::new(&mut default), image::ImageFormat::Png).unwrap();
        println!("{players} players: {} bytes against {}", quick.len(), default.len());
        assert!(quick.len() <= 200_000 && 100 * quick.len() <= 35 * default.len());
    }
}

#[test]
fn a_tapped_move_at_a_table_of_four_uploads_at_most_100_kb() {
    let scenes = (0..12).flat_map(|tenth| pickers(&samples::game(4, 10 * tenth)));
    let each = scenes.map(|scene| draw(&scene).to_png().unwrap().len()).sum::<usize>() / 12;
    println!("a tapped move: {each} bytes");
    assert!(each <= 100_000);
}

#[test]
fn a_picker_is_smaller_still() {
    for (players, moves, most) in [(2, 40, 55_000), (6, 80, 80_000)] {
        for scene in pickers(&samples::game(players, moves)) {
            let size = draw(&scene).to_png().unwrap().len();
            println!("picker, {players} players: {size} bytes");
            assert!(size <= most);
        }
    }
}
