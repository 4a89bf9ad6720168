//! Moves, captions and names, as they show on the board.

use image::{Pixel, RgbImage};
use kinaschack_core::render::{Focus, Scene, marble_colours, replay};
use kinaschack_core::rules::{Move, Point};

use crate::{SIX, game, picture, review, scene, with_trails};

/// How many pixels are much lighter or darker in one than in the other.
fn differing_in_grey(one: &RgbImage, other: &RgbImage) -> usize {
    let pairs = one.pixels().zip(other.pixels());
    pairs.filter(|(one, other)| one.to_luma()[0].abs_diff(other.to_luma()[0]) > 60).count()
}

#[test]
fn each_trail_has_its_movers_colour_and_the_latest_is_strongest_in_greyscale() {
    for moves in 24..30 {
        let scene = with_trails(&game(SIX, moves));
        let with = |trails: &[&Move]| {
            picture(&Scene { trails: trails.iter().copied().cloned().collect(), ..scene.clone() })
        };
        let [.., other, played] = &scene.trails[..] else { panic!("too few trails") };
        let (bare, latest) = (with(&[]), with(&[played]));
        let (without, earlier) = (with(&[other]), with(&[played, other]));
        let colour = marble_colours(played.seat()).0;
        let coloured = earlier.pixels().zip(without.pixels());
        assert!(coloured.filter(|(new, old)| new != old && new.0 == colour).count() > 300);
        let [strong, weak] = [(&latest, &bare), (&earlier, &without)]
            .map(|(with, without)| differing_in_grey(with, without));
        assert!(weak > 300 && 2 * strong > 3 * weak, "{}: {strong}, {weak}", played.seat());
    }
}

#[test]
fn the_better_move_is_told_from_the_played_one_in_greyscale() {
    for moves in 24..30 {
        let scene = review(&game(SIX, moves));
        let mut swapped = scene.clone();
        if let Focus::Review { played, better: Some(better), .. } = &mut swapped.focus {
            std::mem::swap(played, better);
        }
        assert!(differing_in_grey(&picture(&scene), &picture(&swapped)) > 2000);
    }
}

#[test]
fn a_caption_covers_nothing() {
    let bare = scene(&game(&format!("{SIX} [Board 127]"), 0));
    for caption in ["Drag 7", "Vändpunkt 2 av 5 · drag 1234", &"W".repeat(60)] {
        let captioned = picture(&Scene { caption: Some(caption.to_owned()), ..bare.clone() });
        let bare = picture(&bare);
        let pairs = captioned.pixels().zip(bare.pixels());
        let covered: Vec<_> = pairs.filter(|(new, old)| new != old).map(|(_, old)| old).collect();
        assert!(!covered.is_empty() && covered.iter().all(|&old| old == bare.get_pixel(0, 0)));
    }
}

#[test]
fn the_replay_counts_the_moves() {
    let (game, numbers) = (game(SIX, 7), std::cell::RefCell::new(Vec::new()));
    let numbered = |_: &_, number| {
        numbers.borrow_mut().push(number);
        scene(&game)
    };
    replay(&game, numbered).unwrap();
    // The last position comes first, and then each position and each travelling marble.
    assert_eq!(numbers.into_inner(), [&[2, 0][..], &[1; 12], &[2]].concat());
}

#[test]
fn a_replay_lasts_at_most_40_seconds() {
    for (players, moves) in [(2, 60), (4, 150), (6, 270)] {
        let game = crate::samples::game(players, moves);
        let gif = replay(&game, |race, _| Scene {
            pieces: Point::ALL.map(|seat| race.position().pieces(seat)),
            ..scene(&game)
        });
        let gif = gif.unwrap();
        let mut decoder = gif::DecodeOptions::new().read_info(&gif[..]).unwrap();
        let delays =
            Vec::from_iter(std::iter::from_fn(|| Some(decoder.next_frame_info().unwrap()?.delay)));
        let hundredths: u16 = delays.iter().sum();
        assert!((2000..=4000).contains(&hundredths), "{moves} moves take {hundredths}");
        assert!(delays.len() > moves && delays.iter().all(|&delay| delay >= 2));
    }
}

#[test]
fn a_long_name_shows_to_its_last_letter() {
    for name in ["Mormor Gunilla Andersso", "kinaschackmästarinna"] {
        let ending_in = |letter| {
            let mut scene = scene(&game(&format!("{SIX} [Board 127]"), 1));
            scene.chips[1].name = Some(format!("{name}{letter}"));
            picture(&scene)
        };
        assert!(ending_in('n') != ending_in('u'), "{name}");
    }
}

#[test]
fn the_longest_jumps_show_all_the_way_in_a_trail_and_can_be_replayed() {
    let start = r#"[Pieces 10] [LongJumps yes]
        [Position "S:w5,a1,a2,b2,a3,b3,c3,a4,b4,c4 N:c5,i9,h16,i16,g15,h15,i15,f14,g14,h14"]"#;
    let game = game(&format!("{start} w5>i5>i13"), 0);
    let (bare, marked) = (picture(&scene(&game)), picture(&with_trails(&game)));
    let changed = |x, y| bare.get_pixel(x, y) != marked.get_pixel(x, y);
    assert!((110..890).all(|x| (750..860).any(|y| changed(x, y))), "along row 5");
    assert!((340..760).all(|y| (600..960).any(|x| changed(x, y))), "up the i line");
    assert!(replay(&game, |_, _| scene(&game)).unwrap().starts_with(b"GIF"));
}
