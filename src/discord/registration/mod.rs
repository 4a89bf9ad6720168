//! Tells Discord about the commands at start, if it does not know them as they are.
//!
//! Discord keeps a global set and one for each server, and shows both. So the commands are put in
//! one, and taken out of the others.

mod comparison;
mod listing;

use std::collections::HashMap;
use std::sync::Mutex;

use listing::Listing;
use serde_json::Value;
use serenity::all::{CommandType, GuildId, LightMethod, Request, Route};

use super::api::{Api, ApiError, Repeat, WithId, code};
use super::error::DiscordError;
use super::payload::Payload;
use crate::service::lock;
use crate::settings::Settings;

/// Each server takes a request to look in. This many are looked in at every start.
const FEW_SERVERS: usize = 10;
/// And this many, one page of Discord's list, when the commands first become global.
const MOST_SERVERS: usize = 200;

/// The ids that Discord has given the commands, by name.
type Ids = Mutex<HashMap<String, u64>>;

/// `ids` are filled in as soon as they are known, so that messages have them also while an overwrite fails.
pub async fn register(api: &Api, settings: &Settings, ids: &Ids) -> Result<(), DiscordError> {
    let guild = settings.guild.map(GuildId::from);
    let installs = api.application.installs();
    let listing = Listing {
        language: settings.host.language,
        english: settings.english_commands,
        installs: guild.is_none().then_some(&installs),
    };
    let ours: Vec<Value> = listing.commands().iter().map(|it| serde_json::json!(it)).collect();
    let registered = match guild {
        Some(guild) => in_one_server(api, guild, &ours, ids).await,
        None => globally(api, &ours, ids).await,
    };
    registered.map_err(|error| match error.code() {
        Some(code::MISSING_ACCESS) if guild.is_some() => DiscordError::NotInGuild,
        _ => DiscordError::during("register the commands")(error),
    })
}

/// The global commands go last, so that a mistyped server leaves them be.
async fn in_one_server(
    api: &Api,
    guild: GuildId,
    ours: &[Value],
    ids: &Ids,
) -> Result<(), ApiError> {
    Set::read(api, Some(guild)).await?.put(ours, ids).await?;
    withdraw(api, None, ours).await;
    Ok(())
}

/// The servers go first: after a crash between the two, the next start looks in them again.
async fn globally(api: &Api, ours: &[Value], ids: &Ids) -> Result<(), ApiError> {
    let global = Set::read(api, None).await?;
    let servers = servers(api).await;
    let is_first_time = !global.commands.iter().any(|it| comparison::is_among(it, ours));
    if is_first_time && servers.len() == MOST_SERVERS {
        tracing::warn!("only {MOST_SERVERS} servers are cleared of commands from DISCORD_GUILD_ID");
    }
    if is_first_time || servers.len() <= FEW_SERVERS {
        for server in servers {
            withdraw(api, Some(server.id), ours).await;
        }
    }
    global.put(ours, ids).await
}

async fn servers(api: &Api) -> Vec<WithId<GuildId>> {
    let query = vec![("limit", MOST_SERVERS.to_string())];
    let request = Request::new(Route::UserMeGuilds, LightMethod::Get).params(Some(query));
    api.fetch(request, Repeat::UntilAnswered).await.unwrap_or_else(|error| {
        tracing::warn!(%error, "commands may be listed twice");
        Vec::new()
    })
}

/// A failure does not stop the bot, which works as well with its commands listed twice.
async fn withdraw(api: &Api, guild: Option<GuildId>, ours: &[Value]) {
    let removed = async { Set::read(api, guild).await?.remove(ours).await };
    // A server that gives no access to its commands has none.
    if let Err(error) = removed.await
        && error.code() != Some(code::MISSING_ACCESS)
    {
        tracing::warn!(%error, server = guild.map(GuildId::get), "commands may be listed twice");
    }
}

/// The commands that Discord has in one place. They stay JSON, so that those which are kept go
/// back with every field, also one that serenity does not know.
struct Set<'a> {
    api: &'a Api,
    guild: Option<GuildId>,
    commands: Vec<Value>,
}

impl<'a> Set<'a> {
    async fn read(api: &'a Api, guild: Option<GuildId>) -> Result<Self, ApiError> {
        let set = Self { api, guild, commands: Vec::new() };
        let query = vec![("with_localizations", "true".into())];
        let request = Request::new(set.route(), LightMethod::Get).params(Some(query));
        Ok(Self { commands: api.fetch(request, Repeat::UntilAnswered).await?, ..set })
    }

    /// Discord refuses an overwrite that leaves out an Entry Point command.
    async fn put(self, ours: &[Value], ids: &Ids) -> Result<(), ApiError> {
        self.note_ids(ids);
        let is_entry_point = |it: &&Value| it["type"] == u8::from(CommandType::PrimaryEntryPoint);
        let wanted = ours.iter().chain(self.commands.iter().filter(is_entry_point));
        let wanted = wanted.cloned().collect();
        self.overwrite(wanted).await.map(|set| set.note_ids(ids))
    }

    fn note_ids(&self, ids: &Ids) {
        let id =
            |it: &Value| Some((it["name"].as_str()?.to_owned(), it["id"].as_str()?.parse().ok()?));
        *lock(ids) = self.commands.iter().filter_map(id).collect();
    }

    async fn remove(self, ours: &[Value]) -> Result<Self, ApiError> {
        let others = self.commands.iter().filter(|it| !comparison::is_among(it, ours));
        let others = others.cloned().collect();
        self.overwrite(others).await
    }

    /// Returns the set as Discord then has it, with each command's id.
    async fn overwrite(self, wanted: Vec<Value>) -> Result<Self, ApiError> {
        if comparison::are_same(&self.commands, &wanted, self.guild.is_none()) {
            return Ok(self);
        }
        let request = Payload::json(&wanted).request(LightMethod::Put, self.route());
        Ok(Self { commands: self.api.fetch(request, Repeat::UntilAnswered).await?, ..self })
    }

    fn route(&self) -> Route<'static> {
        let application_id = self.api.application.id;
        match self.guild {
            Some(guild_id) => Route::GuildCommands { application_id, guild_id },
            None => Route::Commands { application_id },
        }
    }
}
