//! Why the bot stops, in one line that a host can act on.

use kinaschack_core::render::RenderError;

use super::api::ApiError;
use crate::settings::Settings;

#[derive(Debug, thiserror::Error)]
pub enum DiscordError {
    #[error(
        "Discord rejected DISCORD_TOKEN; get a new one at https://discord.com/developers/applications, and give it to `kinaschack setup`"
    )]
    WrongToken,
    #[error("cannot {0}: {1}")]
    Api(&'static str, ApiError),
    #[error(
        "{0}; check DISCORD_API_URL, which must answer as Discord's API does, and so cannot be an ordinary proxy"
    )]
    AtApiUrl(Box<Self>),
    #[error(
        "the application has an Interactions Endpoint URL, so no command can reach the bot; empty that field at {page}"
    )]
    HasEndpoint { page: String },
    #[error("the bot is not in the server of DISCORD_GUILD_ID; invite it with the link above")]
    NotInGuild,
    #[error("Discord's gateway ended the connection: {0}")]
    Gateway(String),
    #[error(transparent)]
    Icon(#[from] RenderError),
    #[error("cannot listen on HEALTH_ADDR: {0}")]
    Health(std::io::Error),
}

impl DiscordError {
    /// Names `DISCORD_API_URL`, if the request that failed went there.
    pub(super) fn with_api_url(self, settings: &Settings) -> Self {
        match self {
            Self::Api(..) if settings.api_url.is_some() => Self::AtApiUrl(self.into()),
            error => error,
        }
    }

    pub(super) fn during(task: &'static str) -> impl Fn(ApiError) -> Self {
        move |error| if error.is_wrong_token() { Self::WrongToken } else { Self::Api(task, error) }
    }
}
