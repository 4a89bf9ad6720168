//! The declared commands in serenity's builders.

use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext,
};

use crate::chat::{self, Command, GROUPS, Kind, Names, Parameter};
use crate::text::{Language, say};

const LOCALES: [(&str, Language); 3] =
    [("sv-SE", Language::Swedish), ("en-US", Language::English), ("en-GB", Language::English)];

pub struct Listing<'a> {
    pub language: Language,
    /// Whether clients in English get English names. They always get English descriptions.
    pub english: bool,
    /// `None` for a server's commands, which have neither install types nor contexts.
    pub installs: Option<&'a [InstallationContext]>,
}

/// The builders of commands and of options have these methods in common, but no trait for them.
macro_rules! translated {
    ($listing:ident, $builder:expr, $names:ident, $description:ident) => {{
        let name = |language| match language {
            Language::English if $listing.english => $names.english.to_owned(),
            _ => $names.swedish.to_owned(),
        };
        let named = translations(Language::Swedish, name)
            .fold($builder, |builder, (locale, text)| builder.name_localized(locale, text));
        translations($listing.language, &$description)
            .fold(named, |builder, (locale, text)| builder.description_localized(locale, text))
    }};
}

/// Only those that differ from the default. Discord drops the others, and the commands would then
/// seem to have changed at every start.
fn translations(
    default: Language,
    text: impl Fn(Language) -> String,
) -> impl Iterator<Item = (&'static str, String)> {
    let default = text(default);
    LOCALES
        .map(|(locale, language)| (locale, text(language)))
        .into_iter()
        .filter(move |it| it.1 != default)
}

impl Listing<'_> {
    pub fn commands(&self) -> Vec<CreateCommand> {
        let subcommand = |command: &Command| {
            let description = |language| command.description(language);
            self.option(CommandOptionType::SubCommand, command.names, description)
                .set_sub_options(self.parameters(command))
        };
        let groups = GROUPS.map(|names| {
            let own = chat::commands().filter(|command| command.group == Some(names));
            self.command(names, |language| say!(language, &format!("command-{}", names.english)))
                .set_options(own.map(subcommand).collect())
        });
        let alone = chat::commands().filter(|command| command.group.is_none()).map(|command| {
            self.command(command.names, |language| command.description(language))
                .set_options(self.parameters(command))
        });
        groups.into_iter().chain(alone).collect()
    }

    fn command(&self, names: Names, description: impl Fn(Language) -> String) -> CreateCommand {
        let command = CreateCommand::new(names.swedish)
            .kind(CommandType::ChatInput)
            .description(description(self.language));
        let command = translated!(self, command, names, description);
        let Some(installs) = self.installs else { return command };
        let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
        // Only a user's install reaches other people's direct messages and groups.
        if installs.contains(&InstallationContext::User) {
            contexts.push(InteractionContext::PrivateChannel);
        }
        command.integration_types(installs.to_vec()).contexts(contexts)
    }

    fn option(
        &self,
        kind: CommandOptionType,
        names: Names,
        description: impl Fn(Language) -> String,
    ) -> CreateCommandOption {
        let option = CreateCommandOption::new(kind, names.swedish, description(self.language));
        translated!(self, option, names, description)
    }

    fn parameters(&self, command: &Command) -> Vec<CreateCommandOption> {
        command.options().map(|parameter| self.parameter(command, parameter)).collect()
    }

    fn parameter(&self, command: &Command, parameter: &Parameter) -> CreateCommandOption {
        let option = |kind| {
            self.option(kind, parameter.names, |language| {
                command.option_description(parameter, language)
            })
            .required(parameter.required)
        };
        let option = match parameter.kind {
            // Serenity takes no negative bound, and no option has one.
            Kind::Range(min, max) => option(CommandOptionType::Integer)
                .min_int_value(min.unsigned_abs())
                .max_int_value(max.unsigned_abs()),
            Kind::Text(most) => option(CommandOptionType::String).max_length(most),
            Kind::Suggested(_) => option(CommandOptionType::String).set_autocomplete(true),
            Kind::Numbers(_) => option(CommandOptionType::Integer),
            Kind::Words(_) => option(CommandOptionType::String),
            Kind::Flag => option(CommandOptionType::Boolean),
            Kind::User => option(CommandOptionType::User),
            Kind::File => option(CommandOptionType::Attachment),
        };
        parameter.choices().iter().fold(option, |option, choice| {
            let label = choice.label(self.language);
            let others = translations(self.language, |language| choice.label(language));
            match (&parameter.kind, choice.swedish.parse()) {
                (Kind::Numbers(_), Ok(number)) => {
                    option.add_int_choice_localized(label, number, others)
                }
                _ => option.add_string_choice_localized(label, choice.swedish, others),
            }
        })
    }
}
