//! A whole game, or a few moves, as an animation in which the pieces travel their paths.

use std::sync::LazyLock;

use super::animation::Animation;
use super::arrows::along;
use super::art::Art;
use super::canvas::RenderError;
use super::geometry::{Scale, View};
use super::picture::compose;
use super::scene::Scene;
use crate::game::History;
use crate::rules::{Hole, Move, Race};

static HALF_SIZE: LazyLock<Art> = LazyLock::new(|| Art::new(Scale(0.5)));

/// Real games fit with all their detail. Discord takes 10 MiB, but a file is in memory several times over while it is sent.
const MAX_BYTES: usize = 4 << 20;
/// About as many frames as fit in that: of a travelling marble, and of whole positions.
const MOST_TRAVEL_FRAMES: usize = 3000;
const MOST_POSITIONS: usize = 700;

/// In hundredths of a second.
const FIRST_POSITION: u16 = 100;
const BETWEEN_MOVES: u16 = 22;
const ONE_HOP: u16 = 18;
const BETWEEN_FEW_MOVES: u16 = 80;
const LAST_POSITION: u16 = 400;
const LONGEST_REPLAY: u16 = 4000;
/// Viewers show a shorter frame for a tenth of a second.
const SHORTEST_FRAME: u16 = 2;

/// How much of a game is shown.
#[derive(Clone, Copy)]
struct Detail {
    /// With no such frames, the pieces do not travel.
    frames_per_hop: usize,
    entries_per_position: usize,
}

/// For how long each kind of frame is shown.
#[derive(Clone, Copy)]
struct Pace {
    position: u16,
    travel: u16,
}

impl Pace {
    /// Quick enough that the game fits in its time. `None` if the travel could then not be shown.
    fn of(detail: Detail, entries: usize, hops: usize) -> Option<Self> {
        let position = usize::from(BETWEEN_MOVES);
        let travel = usize::from(ONE_HOP).checked_div(detail.frames_per_hop).unwrap_or(0);
        let unhurried = entries.div_ceil(detail.entries_per_position) * position
            + hops * detail.frames_per_hop * travel;
        let room = usize::from(LONGEST_REPLAY - FIRST_POSITION - LAST_POSITION);
        let quickened = |time: usize| (time * room / unhurried.max(room)) as u16;
        let pace = Self { position: quickened(position), travel: quickened(travel) };
        (detail.frames_per_hop == 0 || pace.travel >= SHORTEST_FRAME).then_some(pace)
    }
}

/// A looping GIF that fits in a message and lasts at most 40 seconds, however long the game. `scene` shows one position,
/// given the number of the move that is under way or was just made: 0 before the first.
pub fn replay(
    history: &History,
    scene: impl Fn(&Race, usize) -> Scene,
) -> Result<Vec<u8>, RenderError> {
    let hops: usize = history.moves().flat_map(|played| played.path().windows(2)).map(span).sum();
    let mut detail = Detail {
        frames_per_hop: (MOST_TRAVEL_FRAMES / hops.max(1)).min(3),
        entries_per_position: history.entries().len().div_ceil(MOST_POSITIONS).max(1),
    };
    loop {
        if let Some(pace) = Pace::of(detail, history.entries().len(), hops)
            && let Some(gif) = encode(history, &scene, detail, pace)?
        {
            return Ok(gif);
        }
        match detail.frames_per_hop {
            0 => detail.entries_per_position *= 2,
            _ => detail.frames_per_hop -= 1,
        }
    }
}

/// A few moves, slowly enough to learn from. `scene` shows the position after so many of them.
pub fn short_replay(
    moves: &[Move],
    scene: impl Fn(usize) -> Scene,
) -> Result<Vec<u8>, RenderError> {
    let last = compose(&HALF_SIZE, &scene(moves.len()));
    let mut animation = Animation::new(&last)?;
    for (made, played) in moves.iter().enumerate() {
        let before = scene(made);
        animation.add(&compose(&HALF_SIZE, &before), BETWEEN_FEW_MOVES)?;
        travel(&mut animation, Scene { trails: Vec::new(), ..before }, played, 3, ONE_HOP / 3)?;
    }
    animation.add(&last, LAST_POSITION)?;
    animation.finish()
}

/// `None` if the animation grows too large.
fn encode(
    history: &History,
    scene: &impl Fn(&Race, usize) -> Scene,
    detail: Detail,
    pace: Pace,
) -> Result<Option<Vec<u8>>, RenderError> {
    // A mark that hops from chip to chip would flicker, and make every frame large.
    let calm = |race: &Race, number| {
        let mut scene = scene(race, number);
        scene.chips.iter_mut().for_each(|chip| chip.on_turn = false);
        scene
    };
    let last = compose(&HALF_SIZE, &calm(history.race(), history.length()));
    let mut animation = Animation::new(&last)?;
    let mut moves = history.numbered_moves().into_iter().peekable();
    let numbered = history.replay().enumerate().scan(0, |latest, (index, (before, entry))| {
        let made = *latest;
        *latest = moves.next_if(|it| it.entry == index).map_or(made, |it| it.number);
        Some((before, entry, made, *latest))
    });
    for (index, (before, entry, made, number)) in
        numbered.enumerate().step_by(detail.entries_per_position)
    {
        animation.add(
            &compose(&HALF_SIZE, &calm(&before, made)),
            if index == 0 { FIRST_POSITION } else { pace.position },
        )?;
        if let Some(played) = entry.as_move().filter(|_| detail.frames_per_hop > 0) {
            travel(
                &mut animation,
                calm(&before, number),
                played,
                detail.frames_per_hop,
                pace.travel,
            )?;
        }
        if animation.bytes_so_far() > MAX_BYTES {
            return Ok(None);
        }
    }
    animation.add(&last, LAST_POSITION)?;
    animation.finish().map(Some)
}

/// A long jump takes the time of several short ones, so that the eye can follow it.
fn span(hop: &[Hole]) -> usize {
    hop[0].distance(hop[1]).div_ceil(4) as usize
}

/// The marble on its way, up to but not including its last landing.
fn travel(
    animation: &mut Animation,
    mut scene: Scene,
    played: &Move,
    frames_per_hop: usize,
    hundredths: u16,
) -> Result<(), RenderError> {
    scene.pieces[played.seat().index()].toggle(played.from());
    let (without_it, view) = (compose(&HALF_SIZE, &scene), View(scene.bottom));
    let spots = played.path().windows(2).flat_map(|hop| {
        let (from, to) = (view.spot(hop[0]), view.spot(hop[1]));
        let frames = frames_per_hop * span(hop);
        (0..frames).map(move |frame| from + along(to - from, frame as f32 / frames as f32))
    });
    for spot in spots.skip(1) {
        let mut picture = without_it.clone();
        HALF_SIZE.draw_hole(&mut picture, spot, Some(scene.marble(played.seat())));
        animation.add(&picture, hundredths)?;
    }
    Ok(())
}
