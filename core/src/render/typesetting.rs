//! Makes text fit: a smaller size first, then two lines, and only then a cut.

use super::geometry::Scale;
use super::lettering::Lettering;

/// Largest first.
const SIZES: [f32; 9] = [96.0, 76.0, 60.0, 52.0, 42.0, 38.0, 34.0, 31.0, 28.0];

/// The font in all its sizes.
pub struct Typesetter([Lettering; SIZES.len()]);

/// The largest size that is wanted, and the smallest that will do.
pub type Sizes = (f32, f32);

impl Typesetter {
    pub fn new(scale: Scale) -> Self {
        Self(SIZES.map(|size| Lettering::new(scale, size)))
    }

    /// The largest size that is at most `size`.
    pub fn at(&self, size: f32) -> &Lettering {
        let [.., smallest] = &self.0;
        self.0.iter().find(|it| it.size() <= size).unwrap_or(smallest)
    }

    fn within(&self, (largest, smallest): Sizes) -> impl Iterator<Item = &Lettering> {
        self.0.iter().filter(move |it| (smallest..=largest).contains(&it.size()))
    }

    /// One line, as large as `room` allows.
    pub fn line(&self, text: &str, room: f32, sizes: Sizes) -> (&Lettering, String) {
        let fitting = self.within(sizes).find(|it| it.width(text) <= room);
        let lettering = fitting.unwrap_or(self.at(sizes.1));
        (lettering, lettering.fit(text, room))
    }

    /// One line in a size of `one`, or else two in a size of `two`.
    pub fn lines(
        &self,
        text: &str,
        room: f32,
        one: Sizes,
        two: Sizes,
    ) -> (&Lettering, Vec<String>) {
        let whole = |sizes| {
            let fitting = self.within(sizes).find(|it| it.width(text) <= room)?;
            Some((fitting, vec![text.to_owned()]))
        };
        let between_words = || self.within(two).find_map(|it| Some((it, wrap(it, text, room)?)));
        whole(one).or_else(between_words).or_else(|| whole(two)).unwrap_or_else(|| {
            let lettering = self.at(two.1);
            (lettering, break_anywhere(lettering, text, room))
        })
    }
}

fn is_gap(letter: char) -> bool {
    matches!(letter, ' ' | '-' | '_' | '.')
}

/// The two most even lines that part between words and fit.
fn wrap(lettering: &Lettering, text: &str, room: f32) -> Option<Vec<String>> {
    let parts = text.match_indices(is_gap).map(|(at, gap)| text.split_at(at + gap.len()));
    let parts = parts.map(|(first, second)| [first.trim(), second.trim()]);
    let widest = |lines: &[&str; 2]| lettering.width(lines[0]).max(lettering.width(lines[1]));
    let fitting = parts.filter(|lines| !lines.contains(&"") && widest(lines) <= room);
    let evenest = fitting.min_by(|one, other| widest(one).total_cmp(&widest(other)))?;
    Some(evenest.map(str::to_owned).into())
}

/// Fills the first line, up to its last gap if that is past the middle, and cuts the second.
fn break_anywhere(lettering: &Lettering, text: &str, room: f32) -> Vec<String> {
    let ends = text.char_indices().map(|(at, _)| at);
    let full = ends.take_while(|&at| lettering.width(&text[..at]) <= room).last().unwrap_or(0);
    let gap = text[..full].rfind(is_gap).filter(|&at| 2 * at > full);
    let (first, second) = text.split_at(gap.map_or(full, |at| at + 1));
    vec![first.trim().to_owned(), lettering.fit(second.trim(), room)]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(name: &str) -> (f32, Vec<String>) {
        let typesetter = Typesetter::new(Scale(1.0));
        let (lettering, lines) = typesetter.lines(name, 224.0, (42.0, 34.0), (34.0, 28.0));
        assert!(lines.iter().all(|line| lettering.width(line) <= 224.0));
        (lettering.size(), lines)
    }

    #[test]
    fn a_name_shrinks_and_takes_two_lines_before_it_is_cut() {
        assert_eq!(set("Anna").0, 42.0);
        assert_eq!(set("Mormor Gunilla Andersson").1, ["Mormor Gunilla", "Andersson"]);
        assert_eq!(set("kinaschackmästarinnan").1.concat(), "kinaschackmästarinnan");
        assert!(set(&"Ö".repeat(32)).1[1].ends_with('…'));
    }
}
