//! The `.env` file, as people save it.
//!
//! It is read as an INI file. The libraries for `.env` follow the shell, where a space ends a value
//! and a Windows path's backslashes are escapes.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::Path;

use ini::{Ini, ParseOption};
use kinaschack_core::decode::decode;

use super::SettingsError;
use crate::store::write_private;

const EXAMPLE: &str = include_str!("../../.env.example");

pub fn read(path: &Path) -> Result<BTreeMap<String, String>, SettingsError> {
    match std::fs::read(path) {
        Ok(bytes) => {
            parse(&decode(&bytes)).map_err(|line| SettingsError::Line { file: path.into(), line })
        }
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(BTreeMap::new()),
        Err(why) => Err(SettingsError::File { file: path.into(), why }),
    }
}

/// Each line by itself, so that a token that is pasted alone never becomes part of the next name.
/// The error is the number of a line.
fn parse(text: &str) -> Result<BTreeMap<String, String>, usize> {
    let mut settings = BTreeMap::new();
    for (number, line) in (1_usize..).zip(text.lines()) {
        let line = line.trim().trim_start_matches("export ");
        let options =
            ParseOption { enabled_quote: false, enabled_escape: false, ..Default::default() };
        let parsed = Ini::load_from_str_opt(line, options).map_err(|_| number)?;
        for (name, value) in parsed.general_section() {
            settings.insert(name.to_uppercase(), unquoted(value).to_owned());
        }
    }
    Ok(settings)
}

/// Changes one setting, and keeps every other line. A new file explains all the settings.
pub fn write(path: &Path, name: &str, value: &str) -> io::Result<()> {
    let text = match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => EXAMPLE.to_owned(),
        bytes => decode(&bytes?),
    };
    write_private(path, &with_setting(&text, name, value))
}

/// In the place of the line that sets it, or else below its example, or else last.
fn with_setting(text: &str, name: &str, value: &str) -> String {
    let sets_it = |line: &str| parse(line).is_ok_and(|setting| setting.contains_key(name));
    let mut lines: Vec<&str> = text.lines().collect();
    let example = lines.iter().position(|line| line.strip_prefix('#').is_some_and(sets_it));
    let at = lines.iter().position(|line| sets_it(line)).or(example.map(|at| at + 1));
    lines.retain(|line| !sets_it(line));
    let line = format!("{name}={}", quoted(value));
    lines.insert(at.unwrap_or(lines.len()), &line);
    lines.join("\n") + "\n"
}

/// Docker Compose and systemd read the file too, and take what is in single quotes as it is.
fn quoted(value: &str) -> String {
    match value {
        _ if value.chars().all(|c| c.is_alphanumeric() || "@.-_:/".contains(c)) => value.to_owned(),
        _ if value.contains('\'') => format!("\"{value}\""),
        _ => format!("'{value}'"),
    }
}

/// Without the spaces and the quotes around it. A word processor makes those curly.
pub fn unquoted(value: &str) -> &str {
    let is_quote = |c| "\"'“”„‘’`".contains(c);
    let value = value.trim();
    let inner = value.strip_prefix(is_quote).and_then(|rest| rest.strip_suffix(is_quote));
    inner.unwrap_or(value).trim()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_taken_as_typed() {
        for (written, value) in [
            (r#""Anna's bot""#, "Anna's bot"),
            ("Anna's bot", "Anna's bot"),
            ("Ask in #help; or not", "Ask in #help; or not"),
            (r#"'Ask "Anna" = me'"#, r#"Ask "Anna" = me"#),
            (r"sqlite:C:\Mina spel\new.db", r"sqlite:C:\Mina spel\new.db"),
            (r"D:\kopior\", r"D:\kopior\"),
            ("", ""),
        ] {
            let settings =
                parse(&format!("# Min bot\n\n contact = {written} \nKEEP_DAYS=3")).unwrap();
            assert_eq!((&*settings["CONTACT"], &*settings["KEEP_DAYS"]), (value, "3"));
        }
    }

    #[test]
    fn what_is_written_is_read_back_and_changes_no_other_line() {
        let before = "# Min bot\nexport contact = a\nKEEP_DAYS=3\nCONTACT=b\n";
        for value in ["a@example.org", "Anna's bot", "Fråga i #hjälp", "\"$5\"", r#"'a\' "b""#] {
            let after = with_setting(before, "CONTACT", value);
            assert_eq!(parse(&after).unwrap()["CONTACT"], value);
            assert!(after.starts_with("# Min bot\nCONTACT=") && after.ends_with("\nKEEP_DAYS=3\n"));
        }
    }

    #[test]
    fn the_example_has_every_setting_and_sets_none() {
        assert!(parse(EXAMPLE).unwrap().values().all(String::is_empty));
        for name in crate::settings::NAMES {
            assert!(EXAMPLE.contains(&format!("{name}=")), "{name}");
        }
    }

    #[test]
    fn a_line_that_is_no_setting_is_named_by_its_number() {
        assert_eq!(parse("A=1\nMTIz.secret\nB=2"), Err(2));
    }
}
