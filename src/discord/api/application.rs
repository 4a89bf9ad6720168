//! The application, as its owner has set it up in the developer portal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serenity::all::{ApplicationId, InstallationContext};

#[derive(Default, Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub name: Option<String>,
    pub description: Option<String>,
    /// Its hash.
    pub icon: Option<String>,
    /// If not, only its owner can install it, and it has no link of its own.
    pub bot_public: Option<bool>,
    /// If so, an invite link adds no bot.
    pub bot_require_code_grant: Option<bool>,
    pub custom_install_url: Option<String>,
    pub privacy_policy_url: Option<String>,
    /// If it is set, Discord sends every interaction there, and none to the bot.
    interactions_endpoint_url: Option<String>,
    /// It has an entry for each way of installing that is turned on.
    pub integration_types_config: Option<BTreeMap<u8, Install>>,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Install {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub oauth2_install_params: Option<InstallLink>,
}

/// What the application's default link asks for.
#[derive(Clone, Deserialize, Serialize)]
pub struct InstallLink {
    pub scopes: Vec<String>,
    /// A number, which may have bits that serenity does not know.
    #[serde(default)]
    pub permissions: String,
}

impl Application {
    /// One of its pages in the portal: `information`, `installation` or `bot`.
    pub fn page(&self, name: &str) -> String {
        format!("https://discord.com/developers/applications/{}/{name}", self.id)
    }

    pub fn has_endpoint(&self) -> bool {
        self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }

    /// The ways to install it that are turned on. Never empty.
    pub fn installs(&self) -> Vec<InstallationContext> {
        use InstallationContext::{Guild, User};

        let installs: Vec<_> =
            [Guild, User].into_iter().filter(|&it| self.install(it).is_some()).collect();
        if installs.is_empty() { vec![Guild] } else { installs }
    }

    pub fn link(&self, install: InstallationContext) -> Option<&InstallLink> {
        self.install(install)?.oauth2_install_params.as_ref()
    }

    fn install(&self, install: InstallationContext) -> Option<&Install> {
        self.integration_types_config.as_ref()?.get(&install.into())
    }
}

impl InstallLink {
    pub fn permission_bits(&self) -> u64 {
        self.permissions.parse().unwrap_or(0)
    }

    /// Otherwise it adds only the commands.
    pub fn adds_bot(&self) -> bool {
        self.scopes.iter().any(|scope| scope == "bot")
    }
}
