//! Tells Discord about the commands, in one bulk overwrite at start.

use serde_json::json;
use serenity::all::{CommandOptionType, CreateCommand, CreateCommandOption, LightMethod, Route};

use super::DiscordError;
use super::api::{Api, Repeat};
use super::payload::Payload;
use crate::chat::commands::{COMMANDS, Command, GROUP, Kind, Parameter};
use crate::settings::Settings;
use crate::text::{Language, say};

const MISSING_ACCESS: u32 = 50001;

pub async fn register(api: &Api, settings: &Settings) -> Result<(), DiscordError> {
    let application_id = api.application;
    let route = match settings.guild {
        Some(guild) => Route::GuildCommands { application_id, guild_id: guild.into() },
        None => Route::Commands { application_id },
    };
    let commands = Listing { language: settings.language }.commands();
    match api
        .send(Payload::json(json!(commands)).request(LightMethod::Put, route), Repeat::Safely)
        .await
    {
        Ok(_) => Ok(()),
        Err(error) if error.code() == Some(MISSING_ACCESS) => Err(DiscordError::NotInGuild),
        Err(error) => Err(DiscordError::during("register the commands")(error)),
    }
}

struct Listing {
    language: Language,
}

impl Listing {
    fn commands(&self) -> Vec<CreateCommand> {
        let (grouped, alone): (Vec<&Command>, Vec<&Command>) =
            COMMANDS.iter().partition(|command| command.grouped);
        let group = CreateCommand::new(GROUP)
            .description(say!(self.language, "command-kinaschack"))
            .set_options(grouped.into_iter().map(|command| self.subcommand(command)).collect());
        std::iter::once(group)
            .chain(alone.into_iter().map(|command| self.command(command)))
            .collect()
    }

    fn command(&self, command: &Command) -> CreateCommand {
        CreateCommand::new(command.names.swedish)
            .description(command.description(self.language))
            .set_options(command.options.iter().map(|option| self.option(option)).collect())
    }

    fn subcommand(&self, command: &Command) -> CreateCommandOption {
        let description = command.description(self.language);
        CreateCommandOption::new(CommandOptionType::SubCommand, command.names.swedish, description)
            .set_sub_options(command.options.iter().map(|option| self.option(option)))
    }

    fn option(&self, option: &Parameter) -> CreateCommandOption {
        let of_type = |kind| {
            CreateCommandOption::new(kind, option.names.swedish, option.description(self.language))
                .required(option.required)
        };
        match option.kind {
            Kind::Range(min, max) => of_type(CommandOptionType::Integer)
                .min_int_value(min as u64)
                .max_int_value(max as u64),
            Kind::Numbers(choices) => {
                choices.iter().fold(of_type(CommandOptionType::Integer), |built, choice| {
                    built.add_int_choice(
                        choice.label(self.language),
                        choice.swedish.parse().unwrap_or_default(),
                    )
                })
            }
            Kind::Words(choices) => {
                choices.iter().fold(of_type(CommandOptionType::String), |built, choice| {
                    built.add_string_choice(choice.label(self.language), choice.swedish)
                })
            }
            Kind::Flag => of_type(CommandOptionType::Boolean),
            Kind::Move => of_type(CommandOptionType::String),
            Kind::User => of_type(CommandOptionType::User),
        }
    }
}
