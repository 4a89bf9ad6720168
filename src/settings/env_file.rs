//! The `.env` file, as people save it.
//!
//! Not dotenvy: that reads only UTF-8, takes a Windows path's backslashes as escapes, and quotes
//! the offending line in its errors, which may be the token.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;

use kinaschack_core::decode::decode;

use super::SettingsError;

const QUOTES: &str = "\"'“”„‘’`";

pub fn read(path: &Path) -> Result<BTreeMap<String, String>, SettingsError> {
    match std::fs::read(path) {
        Ok(bytes) => parse(&decode(&bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(BTreeMap::new()),
        Err(error) => Err(SettingsError::File(error)),
    }
}

fn parse(text: &str) -> Result<BTreeMap<String, String>, SettingsError> {
    let lines = (1..).zip(text.lines().map(str::trim));
    let settings = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let setting = |(number, line): (usize, &str)| {
        let line = line.strip_prefix("export ").unwrap_or(line);
        let (name, value) = line.split_once('=').ok_or(SettingsError::Line(number))?;
        Ok((name.trim().to_uppercase(), clean(value)))
    };
    settings.map(setting).collect()
}

/// A value without the spaces and quotes around it, or a comment after it.
pub fn clean(value: &str) -> String {
    let is_quote = |c: char| QUOTES.contains(c);
    let quoted =
        value.trim_start().strip_prefix(is_quote).and_then(|rest| rest.split_once(is_quote));
    let comment =
        value.match_indices('#').find(|(at, _)| value[..*at].ends_with(char::is_whitespace));
    let unquoted = comment.map_or(value, |(at, _)| &value[..at]);
    quoted.map_or(unquoted, |(inner, _)| inner).trim().to_owned()
}
