//! Discord's Markdown: keeping users' text out of it, and reading it for a terminal.

/// `text` as it must be written to show as itself: no formatting, link or mention.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if r"\*_~`|<>#-[]():".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
        if c == '@' {
            // A backslash does not stop @everyone from being highlighted.
            escaped.push('\u{200b}');
        }
    }
    escaped
}

/// `text` without its markup. `bold` are the marks that begin and end bold text, and `tag` turns
/// what stands between angle brackets (a mention or a time) into words.
pub fn plain(text: &str, bold: [&str; 2], tag: impl Fn(&str) -> Option<String>) -> String {
    let (mut shown, mut is_bold) = (String::new(), false);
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
}
