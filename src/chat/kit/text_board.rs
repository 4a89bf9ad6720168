//! The board in letters, narrow enough for a phone.

use kinaschack_core::render::Scene;
use kinaschack_core::rules::Point;

use crate::text::{Language, holes, say};

/// Each row begins with the name of its first hole. A list of everybody's pieces follows.
pub fn text_board(language: Language, scene: &Scene) -> String {
    let letter = |seat: Point| say!(language, "colour-letter", seat = seat.name());
    let marks = scene.marks_in_order();
    let mut lines = Vec::new();
    for row in scene.rows() {
        let Some(&(indent, first)) = row.first() else { continue };
        let cells = row.iter().map(|&(_, hole)| {
            let empty = if marks.contains(&hole) { "+" } else { "·" };
            scene.owner(hole).map_or_else(|| empty.to_owned(), letter)
        });
        lines.push(format!(
            "{:>1$} {2}",
            first.to_string(),
            indent + 3,
            cells.collect::<Vec<_>>().join(" ")
        ));
    }
    for (chip, pieces) in scene.colours() {
        lines.push(format!("{} = {}: {}", letter(chip.seat), chip.colour, holes(pieces, " ")));
    }
    lines.extend(numbered_holes(scene));
    lines.join("\n")
}

/// `1 = a4, 2 = b4`: what a picker's numbers stand for, where no picture shows them.
pub fn numbered_holes(scene: &Scene) -> Option<String> {
    let marks = scene.marks_in_order().into_iter().zip(1..);
    let numbered: Vec<String> = marks.map(|(hole, number)| format!("{number} = {hole}")).collect();
    if numbered.is_empty() { None } else { Some(numbered.join(", ")) }
}
