//! A command's options as one number each, so that a button's id can hold them.
//!
//! The numbers follow the order of the options and of their choices, so those are only added last.

use std::collections::BTreeMap;
use std::fmt;

use kinaschack_core::game::{Person, UserId};

use super::{Arguments, COMMANDS, Command, Kind};
use crate::chat::Value;

/// The options of the command that has the most, so that there is room for every one.
const MOST_OPTIONS: usize = {
    let (mut most, mut rest) = (0, COMMANDS);
    while let [command, others @ ..] = rest {
        (most, rest) =
            (if command.options.len() > most { command.options.len() } else { most }, others);
    }
    most
};
const OWN_BOT: u64 = 1;

/// 0 stands for an option that was not given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Packed([u64; MOST_OPTIONS]);

impl Packed {
    pub fn of(command: &Command, arguments: &Arguments<'_>) -> Self {
        let mut packed = Self::default();
        for (number, &option) in packed.0.iter_mut().zip(command.options) {
            let choice = |word: &str| {
                option
                    .choices()
                    .iter()
                    .position(|it| it.swedish == word)
                    .map_or(0, |at| at as u64 + 1)
            };
            *number = match (option.kind, arguments.get(option)) {
                (Kind::Range(..), Some(Value::Integer(number))) => number.unsigned_abs() + 1,
                (_, Some(Value::Integer(number))) => choice(&number.to_string()),
                (_, Some(Value::Text(word))) => choice(word),
                (_, Some(Value::Flag(flag))) => u64::from(*flag) + 1,
                (_, Some(Value::Bot { is_own: true, .. })) => OWN_BOT,
                (_, Some(Value::User(person))) => person.id.0.saturating_add(OWN_BOT + 1),
                _ => 0,
            };
        }
        packed
    }

    /// The options again, still to be checked. `person` finds a user's name.
    pub fn unpack(
        self,
        command: &Command,
        person: impl Fn(UserId) -> Person,
    ) -> BTreeMap<String, Value> {
        let given = command.options.iter().zip(self.0).filter_map(|(option, number)| {
            let index = number.checked_sub(1)?;
            let choice = || Some(option.choices().get(usize::try_from(index).ok()?)?.swedish);
            let value = match option.kind {
                Kind::Range(..) => Value::Integer(index.try_into().ok()?),
                Kind::Numbers(_) => Value::Integer(choice()?.parse().ok()?),
                Kind::Flag => Value::Flag(index == 1),
                Kind::User if number == OWN_BOT => {
                    Value::Bot { user: person(UserId(0)), is_own: true }
                }
                Kind::User => Value::User(person(UserId(number - OWN_BOT - 1))),
                _ => Value::Text(choice()?.to_owned()),
            };
            Some((option.names.swedish.to_owned(), value))
        });
        given.collect()
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut packed = Self::default();
        for (index, word) in text.split('.').enumerate() {
            *packed.0.get_mut(index)? = u64::from_str_radix(word, 16).ok()?;
        }
        Some(packed)
    }
}

impl fmt::Display for Packed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let last = self.0.iter().rposition(|&number| number != 0).unwrap_or(0);
        let words: Vec<String> =
            self.0[..=last].iter().map(|number| format!("{number:x}")).collect();
        f.write_str(&words.join("."))
    }
}
