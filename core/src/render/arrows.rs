//! The shape of one step or hop.

use super::geometry::{PITCH, Scale, Spot};
use super::shape::Shape;
use super::stencil::Outlined;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stroke {
    /// The latest move.
    Bold,
    /// The moves before it.
    Plain,
    /// A move that was not made. It bows the other way, so that it shows beside the one that was.
    Dashed,
    /// A way that is open.
    Dotted,
}

/// Takes a hop around the jumped piece's name.
const BOW: f32 = 36.0;

impl Stroke {
    /// Half the shaft's width, the head's length, and the edge's width.
    fn measures(self) -> (f32, f32, f32) {
        match self {
            Self::Bold => (5.2, 26.0, 4.2),
            Self::Dashed => (5.6, 26.0, 2.6),
            Self::Plain => (3.6, 20.0, 1.8),
            Self::Dotted => (3.8, 0.0, 1.6),
        }
    }

    /// The way that it bows: to the left as it travels, so that a move back the same way does
    /// not cover it.
    fn side(self, hop: Spot) -> Spot {
        hop.across().unit() * if self == Self::Dashed { -1.0 } else { 1.0 }
    }
}

fn is_step(hop: Spot) -> bool {
    hop.length() < 1.5 * PITCH
}

fn bowed(hop: Spot, share: f32, bow: Spot) -> Spot {
    hop * share + bow * (4.0 * share * (1.0 - share))
}

/// A long jump turns aside as quickly as a short one, and then runs between two lines of names.
fn arched(hop: Spot, share: f32, bow: Spot) -> Spot {
    if hop.length() < 3.0 * PITCH {
        return bowed(hop, share, bow);
    }
    let rise = (share.min(1.0 - share) * hop.length() / PITCH).min(1.0);
    hop * share + bow * (rise * (2.0 - rise))
}

/// Where a marble is at `share` of the way along a hop. It bows upwards.
pub fn along(hop: Spot, share: f32) -> Spot {
    let side = hop.across().unit();
    let upwards = if side.1 > 0.0 { side * -1.0 } else { side };
    bowed(hop, share, upwards * if is_step(hop) { 20.0 } else { BOW })
}

/// The arrow for a step, or for a hop of any length, anchored where it starts.
/// `among_names` keeps it clear of the names of its two holes.
pub fn of_hop(scale: Scale, hop: Spot, stroke: Stroke, among_names: bool) -> Outlined {
    let course = if is_step(hop) {
        step(hop, stroke, among_names)
    } else {
        let count = (hop.length() / 2.0) as usize;
        let curve =
            (0..=count).map(|i| arched(hop, i as f32 / count as f32, stroke.side(hop) * BOW));
        let (start, end) = match (stroke, among_names) {
            (Stroke::Dotted, _) => (0.0, 0.0),
            (_, true) => (29.0, 23.0),
            (_, false) => (10.0, 14.0),
        };
        curve.filter(|&spot| spot.length() >= start && (spot - hop).length() >= end).collect()
    };
    paint(scale, hop, &course, stroke)
}

/// A straight arrow, as in a legend.
pub fn sample(scale: Scale, length: f32, stroke: Stroke) -> Outlined {
    let end = Spot(length, 0.0);
    paint(scale, end, &straight(Spot::ZERO, end), stroke)
}

/// A step is straight. Two names in a row leave no room for a shaft, so there it runs beside them.
fn step(hop: Spot, stroke: Stroke, among_names: bool) -> Vec<Spot> {
    let (start, end, aside) = match among_names {
        true if hop.1 == 0.0 => (-6.0, 68.0, 28.0),
        true => (18.0, 55.0, 0.0),
        false => (-8.0, 60.0, 0.0),
    };
    let at = |distance: f32| hop.unit() * distance + stroke.side(hop) * aside;
    straight(at(start), at(end))
}

fn straight(start: Spot, end: Spot) -> Vec<Spot> {
    let count = ((end - start).length() / 2.0) as usize;
    (0..=count).map(|i| start + (end - start) * (i as f32 / count as f32)).collect()
}

/// The spots of `course` are about two units apart.
fn paint(scale: Scale, hop: Spot, course: &[Spot], stroke: Stroke) -> Outlined {
    let (half_width, head, edge) = stroke.measures();
    // A short arrow has less edge and head, or it would be a blob.
    let (head, edge) = if is_step(hop) { (head.min(20.0), edge.min(2.4)) } else { (head, edge) };
    let tip = course.last().copied().unwrap_or(hop);
    let shaft: Vec<Spot> =
        course.iter().copied().filter(|&spot| (spot - tip).length() > 0.85 * head).collect();
    let heading = (tip - shaft.last().copied().unwrap_or(Spot::ZERO)).unit();
    let (base, wing) =
        (tip - heading * head, heading.across() * (0.6 * head).max(2.4 * half_width));
    let line = |spots: &[Spot]| Shape::line(spots, half_width);
    let head = Shape::polygon(&[tip, base + wing, base - wing]);
    let shape: Shape = match stroke {
        Stroke::Dotted => shaft.chunks(7).map(|dot| line(&dot[..1])).collect(),
        Stroke::Dashed => shaft.rchunks(3).step_by(3).map(line).chain([head]).collect(),
        // A joint every eight units is as smooth as one at each spot.
        _ => [line(&Vec::from_iter(shaft.iter().step_by(4).chain(shaft.last()).copied())), head]
            .into_iter()
            .collect(),
    };
    Outlined::new(scale, &shape, edge)
}

#[cfg(test)]
mod tests {
    use super::super::canvas::Canvas;
    use super::super::colours::{BACKGROUND, WHITE};
    use super::super::stencil::Pen;
    use super::*;

    #[test]
    fn a_hop_may_cross_the_whole_board() {
        let blank = Canvas::filled(1000, 200, BACKGROUND);
        let mut canvas = blank.clone();
        let arrow = of_hop(Scale(1.0), Spot::of_steps((12, 0)), Stroke::Bold, true);
        arrow.stamp(&mut canvas, (68, 100), Pen::new(WHITE, WHITE));
        let is_drawn =
            |x: usize| (0..200).any(|y: usize| canvas.pixels[y * 1000 + x] != blank.pixels[0]);
        assert!((100..900).all(is_drawn));
    }
}
