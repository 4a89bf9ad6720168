//! The list of features, in which a command is found by its name and a button by its id.

use super::kit::{ButtonHandler, ButtonId, Command, Feature, Input};
use super::{
    analysis, lessons, lobby, moderation, pauses, plans, play, puzzles, records, results, settings,
    tournaments,
};

static FEATURES: &[Feature] = &[
    lobby::FEATURE,
    play::FEATURE,
    plans::FEATURE,
    pauses::FEATURE,
    records::FEATURE,
    analysis::FEATURE,
    results::FEATURE,
    lessons::FEATURE,
    puzzles::FEATURE,
    settings::FEATURE,
    tournaments::FEATURE,
    moderation::FEATURE,
];

/// A barred person can still be forgotten, and a barred moderator can be let in again.
static OPEN_TO_THE_BARRED: &[Feature] = &[settings::FEATURE, moderation::FEATURE];

pub(super) fn is_open_to_the_barred(input: &Input) -> bool {
    OPEN_TO_THE_BARRED.iter().any(|feature| match input {
        Input::Command { name, .. } => feature.commands.iter().any(|it| it.is_named(name)),
        Input::Button { id, .. } | Input::Form { id, .. } => {
            feature.buttons.iter().any(|it| it.read(id).is_some())
        }
    })
}

pub fn commands() -> impl Iterator<Item = &'static Command> {
    FEATURES.iter().flat_map(|feature| feature.commands)
}

/// By its Swedish name with its group: `kinaschack ny`.
pub fn command_named(full_name: &str) -> Option<&'static Command> {
    commands().find(|command| command.is_named(full_name))
}

pub(super) fn button_handlers() -> impl Iterator<Item = &'static dyn ButtonHandler> {
    FEATURES.iter().flat_map(|feature| feature.buttons).copied()
}

pub fn read_button(id: &str) -> Option<ButtonId> {
    button_handlers().find_map(|handler| handler.read(id))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_id_goes_there_and_back_and_fits_in_100_characters() {
        for id in button_handlers().flat_map(|handler| handler.example_ids()) {
            let written = id.to_string();
            assert!(written.len() <= 100, "{written} has {} characters", written.len());
            let read: Vec<_> = button_handlers().filter_map(|it| it.read(&written)).collect();
            assert_eq!(read, [id], "{written}");
        }
    }

    #[test]
    fn the_ids_in_old_messages_are_understood_as_they_are_spelt() {
        for id in include_str!("../../tests/data/released-button-ids.txt").split_whitespace() {
            assert_eq!(read_button(id).map(|read| read.to_string()).as_deref(), Some(id));
        }
    }

    #[test]
    fn no_two_commands_have_one_name() {
        for command in commands() {
            let name = command.full_name();
            assert_eq!(commands().filter(|it| it.is_named(&name)).count(), 1, "{name}");
        }
    }
}
