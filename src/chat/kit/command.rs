//! A command's declaration. Discord's registration, the terminal's parser and its help all come
//! from these. People and scripts depend on the names, so those never change.

use super::arguments::Arguments;
use super::context::{Context, Handling};
use super::parameter::{Kind, Names, Parameter, names};
use crate::text::{Language, say};

/// The command that most others are subcommands of.
pub const MAIN_GROUP: Names = names("kinaschack", "kinaschack");
pub const TOURNAMENT_GROUP: Names = names("turnering", "tournament");
pub const MODERATION_GROUP: Names = names("moderera", "moderate");
pub const GROUPS: [Names; 3] = [MAIN_GROUP, TOURNAMENT_GROUP, MODERATION_GROUP];

type Handler = for<'a> fn(&'a Context<'a>, Arguments<'a>) -> Handling<'a>;

#[derive(Clone, Copy)]
pub struct Command {
    pub names: Names,
    pub group: Option<Names>,
    own_options: &'static [Parameter],
    game_options: &'static [Parameter],
    pub handler: Handler,
}

impl Command {
    /// `/flytta`
    pub const fn alone(swedish: &'static str, english: &'static str, handler: Handler) -> Self {
        let names = names(swedish, english);
        Self { names, group: None, own_options: &[], game_options: &[], handler }
    }

    /// `/kinaschack ny`
    pub const fn grouped(swedish: &'static str, english: &'static str, handler: Handler) -> Self {
        Self::alone(swedish, english, handler).in_group(MAIN_GROUP)
    }

    pub const fn in_group(self, group: Names) -> Self {
        Self { group: Some(group), ..self }
    }

    pub const fn with(self, options: &'static [Parameter]) -> Self {
        Self { own_options: options, ..self }
    }

    /// A list from `game_options`. They come after the command's own.
    pub const fn with_game_options(self, options: &'static [Parameter]) -> Self {
        Self { game_options: options, ..self }
    }

    pub fn options(&self) -> impl Iterator<Item = &'static Parameter> + use<> {
        self.own_options.iter().chain(self.game_options)
    }

    /// `kinaschack ny`, `flytta`
    pub fn full_name(&self) -> String {
        let name = self.names.swedish;
        self.group.map_or_else(|| name.to_owned(), |group| format!("{} {name}", group.swedish))
    }

    pub fn is_named(&self, full_name: &str) -> bool {
        match full_name.split_once(' ') {
            Some((group, name)) => {
                self.group.is_some_and(|it| it.swedish == group) && self.names.swedish == name
            }
            None => self.group.is_none() && self.names.swedish == full_name,
        }
    }

    /// The options that have suggestions.
    pub fn suggested(&self) -> impl Iterator<Item = &'static Parameter> + use<> {
        self.options().filter(|option| matches!(option.kind, Kind::Suggested(_)))
    }

    pub fn description(&self, language: Language) -> String {
        say!(language, &format!("command-{}", self.key()))
    }

    /// An option that means something special in this command has a message of its own for it.
    pub fn option_description(&self, option: &Parameter, language: Language) -> String {
        let usual = format!("option-{}", option.names.english);
        let special = format!("{usual}-in-{}", self.key());
        say!(language, if language.has(&special) { &special } else { &usual })
    }

    /// Its part of its messages' ids.
    fn key(&self) -> String {
        match self.group.filter(|&group| group != MAIN_GROUP) {
            Some(group) => format!("{}-{}", group.english, self.names.english),
            None => self.names.english.to_owned(),
        }
    }
}
