//! Discord's Markdown: keeping users' text out of it, and reading it for a terminal.

use kinaschack_core::game::Name;

/// `text` as it must be written to show as itself: no formatting, link or mention, and no effect
/// on the order of the line around it.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        if r"\*_~`|<>#-[]():".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
        // A backslash stops neither @everyone nor an address from being recognised.
        let rest = &text[at + c.len_utf8()..];
        let needs_break = match c {
            '@' => true,
            '.' | '。' | '．' | '｡' => rest.starts_with(char::is_alphabetic),
            ':' => rest.starts_with('/'),
            _ => false,
        };
        if needs_break {
            escaped.push('\u{200b}');
        }
    }
    Name::isolate(&escaped)
}

/// `text` without its markup. `bold` are the marks that begin and end bold text, and `tag` turns
/// what stands between angle brackets (a mention or a time) into words.
pub fn plain(text: &str, bold: [&str; 2], tag: impl Fn(&str) -> Option<String>) -> String {
    let mut shown = String::new();
    let mut is_bold = false;
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        let rest = chars.as_str();
        match c {
            '\\' => shown.extend(chars.next()),
            '`' | '\u{200b}' => {}
            '*' if rest.starts_with('*') => {
                chars.next();
                shown.push_str(bold[usize::from(is_bold)]);
                is_bold = !is_bold;
            }
            '<' => match rest.split_once('>').and_then(|(inner, after)| Some((tag(inner)?, after)))
            {
                Some((words, after)) => {
                    shown.push_str(&words);
                    chars = after.chars();
                }
                None => shown.push(c),
            },
            _ => shown.push(c),
        }
    }
    shown
}

/// `text` with no markup at all.
pub fn strip(text: &str) -> String {
    plain(text, ["", ""], |_| None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escaped_text_shows_as_itself() {
        for name in ["@everyone **x**", "<@1>", "`a`\\", "[a](http://b)", "||_~x~_||"] {
            assert_eq!(plain(&escape(name), ["<b>", "</b>"], |_| Some("tag".into())), name);
        }
        assert!(!escape("@everyone").contains("@everyone"));
    }

    #[test]
    fn text_never_becomes_a_link() {
        for link in ["discord.gg/x", "www.a.com", "https://10.0.0.1", "steam://run", "a@b.se"] {
            let escaped = escape(link).replace('\\', "");
            assert!(["://", ".g", ".a", ".c", ".s"].iter().all(|part| !escaped.contains(part)));
            assert_eq!(strip(&escape(link)), link);
        }
        assert_eq!(escape("Anna B. 2.0"), "Anna B. 2.0");
    }

    #[test]
    fn only_right_to_left_text_is_isolated() {
        for name in ["שרה", "علي 2", "Ali ٣"] {
            assert_eq!(escape(name), format!("\u{2068}{name}\u{2069}"));
        }
        assert_eq!(escape("Åsa 李 😀"), "Åsa 李 😀");
    }
}
