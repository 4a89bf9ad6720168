//! The application, as its owner has set it up in the developer portal.

use std::collections::BTreeMap;

use serde::Deserialize;
use serenity::all::{ApplicationId, InstallationContext};

#[derive(Default, Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    /// It has an entry for each way of installing that is turned on.
    integration_types_config: Option<BTreeMap<u8, Install>>,
}

#[derive(Deserialize)]
struct Install {
    oauth2_install_params: Option<InstallLink>,
}

/// What the application's default link asks for.
#[derive(Deserialize)]
pub struct InstallLink {
    pub scopes: Vec<String>,
}

impl Application {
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
    /// Otherwise it adds only the commands.
    pub fn adds_bot(&self) -> bool {
        self.scopes.iter().any(|scope| scope == "bot")
    }
}
