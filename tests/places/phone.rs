//! Every picker on a screen of 290 by 620 pixels. Text is measured with a real font, and not as the bot estimates it.

use ab_glyph::{Font, FontRef};
use kinaschack::internals::chat::{GameView, Message, Step, Style, Value};
use kinaschack::internals::service::Personal;
use kinaschack::internals::text::{Language, markdown};
use kinaschack_core::game::*;
use kinaschack_core::render::Focus;
use kinaschack_core::rules::{Move, Pieces};

use crate::club::{Club, HALL, labels, person, text};

const COLUMN: f32 = 290.0;
const GAP: f32 = 8.0;

fn width(text: &str, size: f32) -> f32 {
    let font = FontRef::try_from_slice(include_bytes!(
        "../../core/assets/fonts/AtkinsonHyperlegible-Bold.ttf"
    ))
    .unwrap();
    let advance = |letter| match (letter, font.glyph_id(letter)) {
        ('→' | '✓', _) => 0.9,
        (_, glyph) if glyph.0 == 0 => 1.4,
        (_, glyph) => font.h_advance_unscaled(glyph) / font.units_per_em().unwrap(),
    };
    size * text.replace('\u{a0}', " ").chars().map(advance).sum::<f32>()
}

/// The lines that things of these widths take.
fn wrapped(widths: impl Iterator<Item = f32>, gap: f32) -> u32 {
    let add = |(lines, used): (u32, f32), it: f32| {
        if used + it <= COLUMN { (lines, used + it + gap) } else { (lines + 1, it + gap) }
    };
    widths.fold((1, 0.0), add).0
}

#[track_caller]
fn assert_fits(message: &Message, may_wrap: bool) {
    let text = markdown::plain(&message.text, ["", ""], |_| Some("om 23 timmar".into()));
    let lines =
        text.lines().map(|line| wrapped(line.split(' ').map(|word| width(word, 15.0)), 4.0));
    let rows = message
        .buttons
        .iter()
        .map(|row| wrapped(row.iter().map(|it| (32.0 + width(&it.label, 14.0)).max(60.0)), GAP));
    let (lines, rows) = (lines.sum::<u32>(), rows.sum::<u32>());
    let height = 22 * lines + 4 + 260 * 1120 / 1000 + 40 * rows;
    assert!(
        message.buttons.len() <= 5 && (may_wrap || rows as usize == message.buttons.len()),
        "{:?}",
        labels(message)
    );
    assert!(height <= 620, "{height} pixels: {text}\n{:?}", labels(message));
}

fn any_good_move(game: &Game, rng: &mut fastrand::Rng) -> Move {
    game.race()
        .unwrap()
        .legal_moves()
        .into_iter()
        .max_by_key(|it| it.gain() + rng.i32(0..3))
        .unwrap()
}

/// Person 1's turns, alone against computers.
fn turns(seats: u32, long_jumps: bool) -> Vec<Game> {
    let (pieces, clock) =
        ((seats <= 3).then_some(Pieces::Fifteen), Some(TimeLimit::Seconds(Time::DAY)));
    let options = Options {
        seats: Some(seats),
        pieces,
        clock,
        long_jumps: Some(long_jumps),
        ..Options::default()
    };
    let opening =
        Opening { computers: seats - 1, ..Opening::new(Place::TERMINAL, person(1), options) };
    let (mut game, rng) =
        (Game::open(opening, Time(0)).unwrap().game, &mut fastrand::Rng::with_seed(seats.into()));
    let mut turns = Vec::new();
    while game.seat_of(UserId(1)).is_ok() && turns.len() < 45 {
        let played = any_good_move(&game, rng);
        let (actor, action) = match game.person_on_turn() {
            Some(_) => (Actor::Person(person(1)), Action::Move(played.from(), played.to())),
            None => (Actor::Bot, Action::ComputerMoves(vec![played])),
        };
        turns.extend(game.person_on_turn().map(|_| game.clone()));
        game = game.act(&actor, action, None, Time(0)).unwrap().game;
    }
    turns
}

#[tokio::test]
async fn a_games_pickers_fit_and_their_buttons_say_where_each_move_heads() {
    let (club, mut most) = (Club::open().await, 0);
    let games = [(2, false), (3, true), (6, false), (6, true)]
        .into_iter()
        .flat_map(|(seats, long)| turns(seats, long));
    for (number, game) in games.enumerate() {
        let personal = Personal {
            hole_names: number % 3 == 2,
            shows_jumps: Some(true),
            ..Personal::default()
        };
        let view = GameView {
            language: Language::ALL[number % 2],
            personal,
            ..club.bot.chat.public_view(&game)
        };
        let legal = game.race().unwrap().legal_moves();
        let picker = view.private_picker(Step::Pieces);
        for button in picker.buttons.iter().flatten() {
            let Some(piece) = button.hole else { continue };
            let mut gains: Vec<i32> =
                legal.iter().filter(|it| it.from() == piece).map(Move::gain).collect();
            gains.sort_by_key(|&gain| -gain);
            assert_eq!(button.style == Style::Go, gains[0] >= 4);
            let step = Step::Destinations(piece, 0);
            let destinations = view.private_picker(step);
            let offered =
                destinations.buttons.iter().flatten().filter_map(|it| Some((it.hole?, it.style)));
            for ((to, style), gain) in offered.zip(&gains) {
                assert_eq!(game.turn().unwrap().gain(piece, to), *gain);
                assert_eq!(
                    style,
                    [Style::Plain, Style::Primary, Style::Go][(gain.signum() + 1) as usize]
                );
            }
            most = most.max(gains.len());
            assert_fits(&destinations, false);
            assert_fits(&view.picker_board(step, game.version()), false);
        }
        for message in [picker, view.picker_board(Step::Pieces, game.version())] {
            assert_fits(&message, personal.hole_names);
        }
    }
    assert!(most > 16, "no piece had two pages of destinations");
}

#[tokio::test]
async fn a_growing_plan_fits() {
    let mut club = Club::open().await;
    club.run_with(
        1,
        HALL,
        "utmana",
        &[("spelare", Value::User(person(2))), ("rankat", Value::Flag(false))],
    )
    .await;
    club.press(2, HALL, "Anta").await;
    club.run(2, HALL, "kinaschack planera").await;
    club.press(2, HALL, "Visa hopp").await;
    for _ in 0..20 {
        let moves = club.game(1).await.outlook(UserId(2)).unwrap().race.legal_moves();
        let best = moves.into_iter().max_by_key(Move::gain).unwrap();
        for hole in [best.from(), best.to()] {
            assert_fits(&club.press(2, HALL, &hole.to_string()).await, false);
        }
    }
    assert_fits(&club.press(2, HALL, "Flytta").await, false);
}

#[tokio::test]
async fn lessons_and_puzzles_fit_and_the_lessons_end_in_a_game_with_ten_pieces() {
    let taps = "a3 a5 a4 a5 next d7 d8 d7 f9 next c6 e10 b4 b5 c6 e12 next b5 d7 e7 e8 b5 h13 next f13 f14 f12 f14 f13 e13 f13 g14";
    for (language, next, play) in
        [("sv", "Nästa", "Spela mot datorn"), ("en", "Next", "Play the computer")]
    {
        let mut club = Club::open().await;
        club.stock_puzzles().await;
        club.run_with(1, HALL, "kinaschack språk", &[("språk", text(language))]).await;
        assert_fits(&club.run(1, HALL, "dagens").await, false);
        for tap in ["d7", "d6", "d6"] {
            assert_fits(&club.press(1, HALL, tap).await, false);
        }
        assert_fits(&club.run(1, HALL, "kinaschack lär-dig").await, false);
        for tap in taps.replace("next", next).split(' ') {
            let message = club.press(1, HALL, tap).await;
            assert_fits(&message, false);
            assert!(!matches!(message.picture.unwrap().scene.focus, Focus::Names));
        }
        club.press(1, HALL, play).await;
        assert_eq!(club.game(1).await.variant().pieces, Pieces::Ten);
        assert!(labels(&club.press(1, HALL, "Flytta").await).contains(&"✓ Visa hopp"));
    }
}

#[tokio::test]
async fn a_lesson_marks_nothing_keeps_its_task_and_offers_the_answer_after_two_misses() {
    let mut club = Club::open().await;
    club.run(1, HALL, "kinaschack lär-dig").await;
    let moves = [
        ("a3 a5", "ta ett **steg**", true),
        ("d7 d8", "**Hoppa** framåt", true),
        ("b4 b5", "hitta en **kedja**", true),
        ("b5 d7", "fyller luckan", false),
        ("c6 c7", "hoppa ända upp", true),
        ("f13 f14", "två sista pjäser", false),
        ("f13 e13", "Bara en pjäs kvar", false),
    ];
    for (wrong, task, ends_the_lesson) in moves {
        let (from, to) = wrong.split_once(' ').unwrap();
        for misses in 1..=2 {
            club.press(1, HALL, from).await;
            let again = club.press(1, HALL, to).await;
            assert!(
                again.text.contains(task) && again.text.contains("Försök igen"),
                "{}",
                again.text
            );
            assert_eq!(labels(&again).contains(&"Visa svaret"), misses == 2);
            assert_fits(&again, false);
            let focus = again.picture.unwrap().scene.focus;
            assert!(matches!(focus, Focus::Pieces { long_ways, .. } if long_ways.is_empty()));
        }
        assert_fits(&club.press(1, HALL, "Visa svaret").await, false);
        club.press(1, HALL, "Gör draget").await;
        if ends_the_lesson {
            club.press(1, HALL, "Nästa").await;
        }
    }
    club.press(1, HALL, "Spela mot datorn").await;
    assert!(club.game(1).await.is_solo());
}

#[tokio::test]
async fn hole_names_are_remembered_and_a_rated_game_shows_no_jumps() {
    let mut club = Club::open().await;
    club.begin(HALL, [1, 2]).await;
    club.pass(600).await;
    assert_eq!(
        labels(&club.press(1, HALL, "Flytta").await),
        ["1", "2", "3", "4", "5", "6", "7", "8", "9", "Hålnamn"]
    );
    club.press(1, HALL, "Hålnamn").await;
    club.service().change_personal(UserId(1), |it| it.shows_jumps = Some(true)).await.unwrap();
    let has_a_long_way =
        |game: Game| game.race().unwrap().legal_moves().iter().any(|it| it.gain() >= 4);
    while !has_a_long_way(club.game(1).await) {
        club.play(1).await;
        club.play(1).await;
    }
    let picker = club.press(1, HALL, "Flytta").await;
    assert!(
        labels(&picker)[0].starts_with("1 · ")
            && picker.buttons.iter().flatten().all(|it| it.style != Style::Go)
    );
}
