//! The `.env` file, as people save it.
//!
//! It is read as an INI file. The libraries for `.env` follow the shell, where a space ends a value
//! and a Windows path's backslashes are escapes.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;

use ini::{Ini, ParseOption};
use kinaschack_core::decode::decode;

use super::SettingsError;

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
    fn a_line_that_is_no_setting_is_named_by_its_number() {
        assert_eq!(parse("A=1\nMTIz.secret\nB=2"), Err(2));
    }
}
