//! What a typed line means.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;

use kinaschack_core::game::{Name, Person, UserId, record};
use kinaschack_core::rules::{Board, Written};

use crate::chat::{self, Command, GROUPS, Input, Kind, MAIN_GROUP, Parameter, Upload, Value};

pub enum Mistake {
    UnknownCommand(String),
    UnknownOption(String, &'static Command),
}

/// A name is the same person however it is capitalised, also after a restart.
pub fn person(name: &str) -> Person {
    let name = name.trim().trim_start_matches('@');
    let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = name.to_lowercase().bytes().fold(0xcbf2_9ce4_8422_2325, fnv);
    Person { id: UserId(hash >> 1), name: Name::new(name) }
}

/// Splits `anna: /bräde` into who speaks and what is said. `a3:c5` is a move, not a speaker.
pub fn split_speaker(line: &str) -> (Option<Person>, &str) {
    let is_name = |name: &str| {
        !name.starts_with(['/', '['])
            && Name::new(name).is_some()
            && Written::parse_hole(name, Board::Notched).is_err()
    };
    let is_move = Written::parse_bare(line, Board::Notched).is_ok();
    match line.trim().split_once(':') {
        Some((name, said)) if !is_move && (is_name(name) || said.trim_start().starts_with('/')) => {
            let name = name.trim();
            if name.starts_with('/') {
                (None, line.trim())
            } else {
                (Some(person(name)), said.trim())
            }
        }
        _ => (None, line.trim()),
    }
}

/// The command that `text` begins with, and the rest.
pub fn named_command(text: &str) -> Option<(&'static Command, &str)> {
    fn first_word(text: &str) -> (&str, &str) {
        text.trim_start().split_once(char::is_whitespace).unwrap_or((text.trim_start(), ""))
    }
    let (word, after) = first_word(text);
    let group = GROUPS.into_iter().find(|names| names.include(word));
    let (name, rest) = if group.is_some() { first_word(after) } else { (word, after) };
    let is_in_group = |it: &&Command| it.group.unwrap_or(MAIN_GROUP) == group.unwrap_or(MAIN_GROUP);
    Some((chat::commands().filter(is_in_group).find(|command| command.names.include(name))?, rest))
}

/// Reads `kinaschack ny antal-spelare:2`. `kinaschack` may be left out, names may be English, and the
/// first option needs no name. Files are looked for in `folder`.
pub fn command(text: &str, folder: &Path) -> Result<Input, Mistake> {
    let (command, rest) =
        named_command(text).ok_or_else(|| Mistake::UnknownCommand(format!("/{text}")))?;
    let mut written: Vec<(&Parameter, String)> = Vec::new();
    for word in rest.split_whitespace() {
        let (key, value) = word.split_once([':', '=']).unwrap_or((word, ""));
        let named = command.options().find(|option| key != word && option.names.include(key));
        let open = written.last().map(|(option, _)| *option).or(command.options().next());
        let takes_any = |option: &&Parameter| match option.kind {
            Kind::File | Kind::Text(_) => true,
            Kind::Suggested(suggester) if suggester.has_colons => true,
            _ => key == word,
        };
        match (named, open.filter(takes_any), written.last_mut()) {
            (Some(option), ..) => written.push((option, value.to_owned())),
            (None, Some(_), Some((_, value))) => *value = format!("{value} {word}"),
            (None, Some(option), None) => written.push((option, word.to_owned())),
            (None, None, _) => return Err(Mistake::UnknownOption(key.to_owned(), command)),
        }
    }
    let options = written
        .into_iter()
        .map(|(option, text)| (option.names.swedish.into(), value(option, &text, folder)));
    Ok(Input::Command { name: command.full_name(), options: options.collect::<BTreeMap<_, _>>() })
}

/// Text that does not fit is passed on as it is, and refused like a wrong option from Discord.
fn value(option: &Parameter, text: &str, folder: &Path) -> Value {
    let text = text.trim().trim_matches(['"', '“', '”']);
    let choice = option.choices().iter().find(|choice| choice.include(text));
    let text = choice.map_or(text, |choice| choice.swedish);
    let value = match option.kind {
        Kind::Range(..) | Kind::Numbers(_) => text.parse().ok().map(Value::Integer),
        Kind::Flag => match text.to_lowercase().as_str() {
            "ja" | "yes" | "true" | "sant" => Some(Value::Flag(true)),
            "nej" | "no" | "false" | "falskt" => Some(Value::Flag(false)),
            _ => None,
        },
        Kind::User if MAIN_GROUP.include(text.trim_start_matches('@')) => {
            Some(Value::Bot { user: person(text), is_own: true })
        }
        Kind::User => Some(Value::User(person(text))),
        Kind::File => {
            let bytes = File::open(folder.join(text)).and_then(record::take);
            Some(Value::File(bytes.map_or(Upload::Unreachable, Upload::Bytes)))
        }
        Kind::Words(_) | Kind::Text(_) | Kind::Suggested(_) => None,
    };
    value.unwrap_or_else(|| Value::Text(text.to_owned()))
}
