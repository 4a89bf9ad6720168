//! The options that a command was called with, checked against its declaration.

use super::parameter::{Choice, Kind, Parameter};
use super::request::{Upload, Value};
use kinaschack_core::game::Person;
use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub struct Arguments<'a>(&'a BTreeMap<String, Value>);

pub enum BadOption {
    Missing(&'static Parameter),
    Wrong(&'static Parameter),
}

impl<'a> Arguments<'a> {
    pub fn check(
        options: impl Iterator<Item = &'static Parameter>,
        given: &'a BTreeMap<String, Value>,
    ) -> Result<Self, BadOption> {
        for parameter in options {
            match given.get(parameter.names.swedish) {
                None if parameter.required => return Err(BadOption::Missing(parameter)),
                Some(value) if !fits(parameter, value) => return Err(BadOption::Wrong(parameter)),
                _ => {}
            }
        }
        Ok(Self(given))
    }

    pub fn get(&self, parameter: Parameter) -> Option<&'a Value> {
        self.0.get(parameter.names.swedish)
    }

    pub fn number(&self, parameter: Parameter) -> Option<u32> {
        let Value::Integer(number) = self.get(parameter)? else { return None };
        u32::try_from(*number).ok()
    }

    pub fn flag(&self, parameter: Parameter) -> Option<bool> {
        let Value::Flag(flag) = self.get(parameter)? else { return None };
        Some(*flag)
    }

    pub fn text(&self, parameter: Parameter) -> Option<&'a str> {
        let Value::Text(text) = self.get(parameter)? else { return None };
        Some(text)
    }

    pub fn person(&self, parameter: Parameter) -> Option<&'a Person> {
        let (Value::User(person) | Value::Bot { user: person, .. }) = self.get(parameter)? else {
            return None;
        };
        Some(person)
    }

    pub fn file(&self, parameter: Parameter) -> &'a Upload {
        match self.get(parameter) {
            Some(Value::File(upload)) => upload,
            _ => &Upload::Unreachable,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn choice<T: Copy>(&self, choice: Choice<T>) -> Option<T> {
        match self.get(choice.parameter)? {
            Value::Integer(number) => choice.meaning(&number.to_string()),
            Value::Text(word) => choice.meaning(word),
            _ => None,
        }
    }
}

fn fits(parameter: &Parameter, value: &Value) -> bool {
    let is_choice = |text: &str| parameter.choices().iter().any(|choice| choice.swedish == text);
    match (parameter.kind, value) {
        (Kind::Range(min, max), Value::Integer(number)) => (min..=max).contains(number),
        (Kind::Numbers(_), Value::Integer(number)) => is_choice(&number.to_string()),
        (Kind::Words(_), Value::Text(text)) => is_choice(text),
        (Kind::Text(most), Value::Text(text)) => text.chars().count() <= most.into(),
        (Kind::Flag, Value::Flag(_))
        | (Kind::Suggested(_), Value::Text(_))
        | (Kind::File, Value::File(_))
        | (Kind::User, Value::User(_) | Value::Bot { .. }) => true,
        _ => false,
    }
}
