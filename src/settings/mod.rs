//! The host's settings, from the environment or a `.env` file.

pub mod env_file;
mod home;
mod timing;
mod token;

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

pub use home::Home;
use kinaschack_core::calendar::Zone;
use kinaschack_core::game::{Shards, printable};
use reqwest::Url;
pub use timing::Timing;
pub use token::{NotAToken, Token};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;

use crate::text::Language;

const BACKUP_DAYS: u16 = 14;
/// In characters, so that `PRIVACY_URL` and `CONTACT` fit in one message with the rest.
const LONGEST_SHOWN: usize = 200;
const NAMES: &[&str] = &[
    "DISCORD_TOKEN",
    "DISCORD_TOKEN_FILE",
    "DATABASE_URL",
    "BACKUP_DIR",
    "BACKUP_DAYS",
    "DISCORD_GUILD_ID",
    "DISCORD_API_URL",
    "DEFAULT_LANGUAGE",
    "TIME_ZONE",
    "ENGLISH_COMMANDS",
    "PRIVACY_URL",
    "CONTACT",
    "KEEP_DAYS",
    "SHARDS",
    "HEALTH_ADDR",
    "RUST_LOG",
];

#[derive(Debug)]
pub struct Settings {
    pub token: Option<Token>,
    pub database: PathBuf,
    pub backup_folder: Option<PathBuf>,
    /// With 0, no daily copies are made.
    pub backup_days: u16,
    pub guild: Option<NonZeroU64>,
    pub api_url: Option<String>,
    pub host: Host,
    pub english_commands: bool,
    pub shards: Option<Shards>,
    pub health: Option<SocketAddr>,
    pub log: Targets,
    /// Names in `.env` that are no settings, and so may be misspelt.
    pub unknown: Vec<String>,
}

/// The settings that players notice.
#[derive(Clone, Debug, Default)]
pub struct Host {
    /// The language of servers that have not chosen.
    pub language: Language,
    /// Their time zone.
    pub zone: Option<Zone>,
    pub privacy_url: Option<String>,
    pub contact: Option<String>,
    /// For how long finished games that belong to no server are kept.
    pub keep_days: Option<u16>,
}

#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    // The value is never shown, since a token may have been pasted on the wrong line.
    #[error("the setting {name} is wrong: it must be {expected}")]
    Wrong { name: &'static str, expected: &'static str },
    #[error("{}, line {line}: write each setting as NAME=value", file.display())]
    Line { file: PathBuf, line: usize },
    #[error("{} cannot be read: {why}", file.display())]
    File { file: PathBuf, why: std::io::Error },
    #[error("the file that DISCORD_TOKEN_FILE names cannot be read: {0}")]
    TokenFile(std::io::Error),
    #[error("DISCORD_TOKEN and DISCORD_TOKEN_FILE are both set; remove one of them")]
    TwoTokens,
}

impl Settings {
    pub fn load() -> Result<Self, SettingsError> {
        let home = Home::working_folder();
        let values = Values::read(&home)?;
        let mut settings = Self::from_values(&values, &home)?;
        if let Some(path) = values.token_file()? {
            settings.token = Some(token_in(&path)?);
        }
        Ok(settings)
    }

    /// With no token in the place of one that is wrong, and with the file that is to hold the token alone, if any.
    pub fn for_setup(home: &Home) -> Result<(Self, Option<PathBuf>), SettingsError> {
        let mut values = Values::read(home)?;
        let token_file = values.token_file()?.or_else(|| home.token_file.clone());
        let written = values.0.remove("DISCORD_TOKEN").filter(|value| !value.is_empty());
        let token = match &token_file {
            Some(path) => token_in(path).ok(),
            None => written.as_deref().and_then(Token::new),
        };
        Ok((Self { token, ..Self::from_values(&values, home)? }, token_file))
    }

    /// For commands that need no token, and may be run by somebody who cannot read it.
    pub fn without_token_file(home: &Home) -> Result<Self, SettingsError> {
        Self::from_values(&Values::read(home)?, home)
    }

    /// For the commands that look after the bot.
    pub fn of_bot() -> Result<Self, SettingsError> {
        Self::without_token_file(&Home::of_bot())
    }

    fn from_values(values: &Values, home: &Home) -> Result<Self, SettingsError> {
        let unknown = values.0.keys().filter(|name| !NAMES.contains(&name.as_str()));
        let database = values.get(
            "DATABASE_URL",
            "sqlite: and a file with no comment after it, such as sqlite:kinaschack.db",
            database,
        )?;
        let backup_folder = values.get("BACKUP_DIR", "a folder, with no comment after it", path)?;
        Ok(Self {
            token: values.get("DISCORD_TOKEN", "the bot's token, in one piece", Token::new)?,
            database: home.folder.join(database.unwrap_or_else(|| "kinaschack.db".into())),
            backup_folder: backup_folder.map(|folder| home.folder.join(folder)),
            backup_days: values
                .get("BACKUP_DAYS", "a number of days up to 65535, or 0 for no copies", |days| {
                    days.parse().ok()
                })?
                .unwrap_or(BACKUP_DAYS),
            guild: values
                .get("DISCORD_GUILD_ID", "a server's id, in digits", |id| id.parse().ok())?,
            api_url: values.get(
                "DISCORD_API_URL",
                "an address such as http://127.0.0.1:3000",
                api_url,
            )?,
            host: Host::from_values(values)?,
            english_commands: values
                .get("ENGLISH_COMMANDS", "true or false", flag)?
                .unwrap_or(false),
            shards: values.get(
                "SHARDS",
                "FIRST-LAST/TOTAL, counted from 0, such as 0-3/8",
                shards,
            )?,
            health: values.get(
                "HEALTH_ADDR",
                "an address and a port, such as 127.0.0.1:9100",
                address,
            )?,
            log: values
                .get("RUST_LOG", "a filter such as info or warn,kinaschack=debug", log_filter)?
                .unwrap_or_else(|| Targets::new().with_default(LevelFilter::INFO)),
            unknown: unknown.map(|name| printable(name, 20)).collect(),
        })
    }
}

impl Host {
    fn from_values(values: &Values) -> Result<Self, SettingsError> {
        let days = |text: &str| text.parse().ok().filter(|days| *days > 0);
        Ok(Self {
            language: values
                .get("DEFAULT_LANGUAGE", "sv or en", Language::from_code)?
                .unwrap_or_default(),
            zone: values.get("TIME_ZONE", "a time zone such as Europe/Stockholm", Zone::named)?,
            privacy_url: values.get(
                "PRIVACY_URL",
                "a link that begins with https://, of at most 200 characters",
                link,
            )?,
            contact: values.get("CONTACT", "at most 200 characters", shown)?,
            keep_days: values.get(
                "KEEP_DAYS",
                "a number of days from 1 to 65535, or left out",
                days,
            )?,
        })
    }
}

/// Whether Notepad has saved `.env` as `.env.txt`, as it does unasked.
pub fn has_env_txt() -> bool {
    Path::new(".env.txt").is_file()
}

/// An empty value is the same as none.
pub fn in_environment(name: &str) -> Option<String> {
    let value = std::env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

struct Values(BTreeMap<String, String>);

impl Values {
    /// The environment wins over the file.
    fn read(home: &Home) -> Result<Self, SettingsError> {
        let mut values = env_file::read(&home.settings_file)?;
        values.extend(NAMES.iter().filter_map(|&name| Some((name.into(), in_environment(name)?))));
        Ok(Self(values))
    }

    fn token_file(&self) -> Result<Option<PathBuf>, SettingsError> {
        let given = |name| self.0.get(name).filter(|value| !value.is_empty());
        match (given("DISCORD_TOKEN"), given("DISCORD_TOKEN_FILE")) {
            (Some(_), Some(_)) => Err(SettingsError::TwoTokens),
            (_, file) => Ok(file.map(PathBuf::from)),
        }
    }

    fn get<T>(
        &self,
        name: &'static str,
        expected: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, SettingsError> {
        let value = self.0.get(name).filter(|value| !value.is_empty());
        value.map(|value| parse(value).ok_or(SettingsError::Wrong { name, expected })).transpose()
    }
}

fn token_in(path: &Path) -> Result<Token, SettingsError> {
    let found = Token::in_file(path).map_err(SettingsError::TokenFile)?;
    let expected = "a file with the bot's token and nothing else";
    found.ok_or(SettingsError::Wrong { name: "DISCORD_TOKEN_FILE", expected })
}

/// Text that players are shown.
pub fn shown(text: &str) -> Option<String> {
    (text.chars().count() <= LONGEST_SHOWN).then(|| printable(text, LONGEST_SHOWN))
}

/// A link that players are shown.
pub fn link(text: &str) -> Option<String> {
    shown(web_address(text)?.as_str())
}

fn flag(value: &str) -> Option<bool> {
    match value.to_lowercase().as_str() {
        "true" | "yes" | "ja" | "on" | "1" => Some(true),
        "false" | "no" | "nej" | "off" | "0" => Some(false),
        _ => None,
    }
}

fn shards(value: &str) -> Option<Shards> {
    let (range, total) = value.split_once('/')?;
    let (first, last) = range.split_once(['-', '–']).unwrap_or((range, range));
    let [first, last, total] = [first, last, total].map(|number| number.trim().parse().ok());
    Some(Shards { first: first?, last: last?, total: total? })
        .filter(|it| it.first <= it.last && it.last < it.total)
}

fn address(value: &str) -> Option<SocketAddr> {
    value.to_lowercase().replace("localhost", "127.0.0.1").parse().ok()
}

/// A comment after it would silently name another file.
fn path(value: &str) -> Option<PathBuf> {
    let path = PathBuf::from(value);
    let has_comment = path.file_name().is_some_and(|name| name.to_string_lossy().contains(" #"));
    if has_comment { None } else { Some(path) }
}

fn database(value: &str) -> Option<PathBuf> {
    let (scheme, file) = value.split_once(':')?;
    let file = file.trim().strip_prefix("//").unwrap_or(file.trim());
    let file = file.strip_suffix("?mode=rwc").unwrap_or(file);
    let is_file = !file.is_empty() && !file.contains(":memory:") && !file.contains('?');
    if scheme.eq_ignore_ascii_case("sqlite") && is_file { path(file) } else { None }
}

pub fn web_address(value: &str) -> Option<Url> {
    Url::parse(value).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
}

fn api_url(value: &str) -> Option<String> {
    Some(web_address(value)?.as_str().trim_end_matches('/').to_owned())
}

/// A bare word that is no level would silence every log, so it counts as a mistake.
fn log_filter(value: &str) -> Option<Targets> {
    let value = value.to_lowercase().replace(' ', "");
    let is_meant = |part: &str| {
        part.contains('=') || part.starts_with("kinaschack") || part.parse::<LevelFilter>().is_ok()
    };
    if value.split(',').all(is_meant) { value.parse().ok() } else { None }
}
