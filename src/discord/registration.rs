//! Tells Discord about the commands, in one bulk overwrite at start.

use serde_json::{Value, json};
use serenity::all::{CommandOptionType, LightMethod, Permissions, Route};

use super::api::{Api, Repeat};
use super::error::DiscordError;
use super::payload::Payload;
use crate::chat::commands::{COMMANDS, Command, GROUP, Kind, Names, Parameter};
use crate::settings::Settings;
use crate::text::{Language, say};

/// The fewest that the bot can play with, also in threads.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);

const MISSING_ACCESS: u32 = 50001;

pub async fn register(api: &Api, settings: &Settings) -> Result<(), DiscordError> {
    println!(
        "Invite the bot: https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
        api.application,
        PERMISSIONS.bits(),
    );
    let application_id = api.application;
    let route = match settings.guild {
        Some(guild) => Route::GuildCommands { application_id, guild_id: guild.into() },
        None => Route::Commands { application_id },
    };
    let commands =
        Listing { language: settings.language, english: settings.english_commands }.commands();
    match api.send(Payload::json(commands).request(LightMethod::Put, route), Repeat::Safely).await {
        Ok(_) => Ok(()),
        Err(error) if error.code() == Some(MISSING_ACCESS) => Err(DiscordError::NotInGuild),
        Err(error) => Err(DiscordError::during("register the commands")(error)),
    }
}

/// Commands, options and choices have the same shape in JSON, but a builder each in serenity.
struct Listing {
    language: Language,
    /// Whether clients in English get English names and descriptions.
    english: bool,
}

impl Listing {
    fn commands(&self) -> Value {
        let (grouped, alone): (Vec<&Command>, Vec<&Command>) =
            COMMANDS.iter().partition(|command| command.grouped);
        let names = Names { swedish: GROUP, english: GROUP };
        let mut group = self.entry(names, |language| say!(language, "command-kinaschack"));
        group["options"] = grouped.into_iter().map(|command| self.command(command)).collect();
        std::iter::once(group)
            .chain(alone.into_iter().map(|command| self.command(command)))
            .collect()
    }

    fn command(&self, command: &Command) -> Value {
        let mut entry = self.entry(command.names, |language| command.description(language));
        entry["options"] =
            command.options.iter().map(|option| self.option(command, option)).collect();
        entry
    }

    fn option(&self, command: &Command, option: &Parameter) -> Value {
        let mut entry = self.entry(option.names, |language| option.description(command, language));
        entry["required"] = json!(option.required);
        entry["type"] = json!(match option.kind {
            Kind::Range(min, max) => {
                (entry["min_value"], entry["max_value"]) = (json!(min), json!(max));
                CommandOptionType::Integer
            }
            Kind::Move => {
                entry["autocomplete"] = json!(true);
                CommandOptionType::String
            }
            Kind::Numbers(_) => CommandOptionType::Integer,
            Kind::Words(_) => CommandOptionType::String,
            Kind::Flag => CommandOptionType::Boolean,
            Kind::User => CommandOptionType::User,
            Kind::File => CommandOptionType::Attachment,
        });
        if !option.choices().is_empty() {
            entry["choices"] =
                option.choices().iter().map(|choice| self.choice(option, choice)).collect();
        }
        entry
    }

    fn choice(&self, option: &Parameter, choice: &Names) -> Value {
        let number =
            choice.swedish.parse::<i64>().ok().filter(|_| matches!(option.kind, Kind::Numbers(_)));
        let value = number.map_or(json!(choice.swedish), Value::from);
        let mut entry = json!({"name": choice.label(self.language), "value": value});
        self.translate(&mut entry, "name", &choice.label(Language::English));
        entry
    }

    /// Type 1 is both a slash command and a subcommand.
    fn entry(&self, names: Names, description: impl Fn(Language) -> String) -> Value {
        let mut entry =
            json!({"type": 1, "name": names.swedish, "description": description(self.language)});
        self.translate(&mut entry, "name", names.english);
        self.translate(&mut entry, "description", &description(Language::English));
        entry
    }

    fn translate(&self, entry: &mut Value, field: &str, english: &str) {
        if self.english {
            entry[format!("{field}_localizations")] = json!({"en-US": english, "en-GB": english});
        }
    }
}
