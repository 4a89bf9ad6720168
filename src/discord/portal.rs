//! What a host would otherwise do in the developer portal.

use kinaschack_core::game::printable;
use kinaschack_core::render;
use serde_json::{Value, json};
use serenity::all::InstallationContext::{Guild, User};
use serenity::all::{CreateAttachment, LightMethod, Permissions, Route};

use super::api::{Api, Install, InstallLink, Repeat};
use super::error::DiscordError;
use super::invite::{self, PERMISSIONS};
use super::payload::Payload;
use crate::settings::{Settings, Timing, Token};
use crate::text::{Language, say};

pub struct Portal<'a> {
    api: Api,
    settings: &'a Settings,
}

/// A change that the application would be better for.
pub struct Edit {
    part: Part,
    /// To ask first, where the host has chosen what is there now.
    pub question: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    InstallLink,
    UserInstall,
    Description,
    Icon,
}

impl Edit {
    fn of(part: Part, is_hosts_choice: bool) -> Self {
        let question = match part {
            Part::InstallLink => {
                "The install link does not add the bot with all its permissions. Add them?"
            }
            Part::UserInstall => {
                "User Install is off, so nobody can play in a group chat. Turn it on?"
            }
            Part::Description => "The application has a description of its own. Replace it?",
            Part::Icon => "The application has an icon. Replace it?",
        };
        Self { part, question: is_hosts_choice.then_some(question) }
    }

    pub fn done(&self) -> &'static str {
        match self.part {
            Part::InstallLink => "Gave the install link the bot and its permissions.",
            Part::UserInstall => "Turned on User Install.",
            Part::Description => "Set the description.",
            Part::Icon => "Set the icon.",
        }
    }
}

impl<'a> Portal<'a> {
    /// Fails if Discord rejects the token.
    pub async fn open(
        settings: &'a Settings,
        token: &Token,
        timing: Timing,
    ) -> Result<Self, DiscordError> {
        let api = Api::connect(token, settings.api_url.clone(), timing, Repeat::Safely).await;
        let api =
            api.map_err(|why| DiscordError::during("reach Discord")(why).with_api_url(settings))?;
        Ok(Self { api, settings })
    }

    pub fn name(&self) -> String {
        printable(self.api.application.name.as_deref().unwrap_or_default(), 60)
    }

    pub fn edits(&self) -> Vec<Edit> {
        let application = &self.api.application;
        let installs = application.installs();
        let link = application.link(Guild);
        let has_chosen_installs = !installs.contains(&Guild)
            || link.is_some_and(|it| it.adds_bot() || it.permission_bits() != 0);
        let description = application.description.as_deref().unwrap_or_default();
        let is_described_by_us = Language::ALL.iter().any(|&it| description == description_in(it));

        let mut edits = Vec::new();
        if self.has_link_of_discords() && !link.is_some_and(is_enough) {
            edits.push(Edit::of(Part::InstallLink, has_chosen_installs));
        }
        if !installs.contains(&User) {
            edits.push(Edit::of(Part::UserInstall, has_chosen_installs));
        }
        if description != description_in(self.settings.host.language) {
            edits.push(Edit::of(Part::Description, !description.is_empty() && !is_described_by_us));
        }
        // An icon is known only by Discord's hash. Beside our description, it was settled by an earlier run.
        if application.icon.is_none() || !is_described_by_us {
            edits.push(Edit::of(Part::Icon, application.icon.is_some()));
        }
        edits
    }

    pub async fn apply(&mut self, edits: &[Edit]) -> Result<(), DiscordError> {
        if edits.is_empty() {
            return Ok(());
        }
        let changes = self.changes(edits)?;
        let request =
            Payload::json(&changes).request(LightMethod::Patch, Route::Oauth2ApplicationCurrent);
        let edited = self.api.fetch(request, Repeat::Safely).await;
        self.api.application = edited.map_err(DiscordError::during("change the application"))?;
        Ok(())
    }

    fn changes(&self, edits: &[Edit]) -> Result<Value, DiscordError> {
        let application = &self.api.application;
        let mut changes = json!({});
        // The ways to install are replaced as a whole, so those that stay are sent too.
        let mut installs = application.integration_types_config.clone().unwrap_or_default();
        for edit in edits {
            match edit.part {
                Part::InstallLink => {
                    let asked = application.link(Guild).map_or(0, InstallLink::permission_bits);
                    let link =
                        link_with(&["applications.commands", "bot"], asked | PERMISSIONS.bits());
                    changes["install_params"] = json!(link);
                    installs.insert(Guild.into(), Install { oauth2_install_params: Some(link) });
                    changes["integration_types_config"] = json!(installs);
                }
                Part::UserInstall => {
                    let link = self
                        .has_link_of_discords()
                        .then(|| link_with(&["applications.commands"], 0));
                    installs.insert(User.into(), Install { oauth2_install_params: link });
                    changes["integration_types_config"] = json!(installs);
                }
                Part::Description => {
                    changes["description"] = json!(description_in(self.settings.host.language))
                }
                Part::Icon => {
                    let icon = CreateAttachment::bytes(render::icon().to_png()?, "icon.png");
                    changes["icon"] = json!(icon.to_base64());
                }
            }
        }
        Ok(changes)
    }

    /// Not if the application is private, or the host has given a link of their own.
    fn has_link_of_discords(&self) -> bool {
        let application = &self.api.application;
        application.bot_public != Some(false)
            && application.custom_install_url.as_ref().is_none_or(String::is_empty)
    }

    /// What must be changed in the portal itself before the bot can work.
    pub fn obstacles(&self) -> Vec<String> {
        let application = &self.api.application;
        let mut steps = Vec::new();
        if application.has_endpoint() {
            let page = application.page("information");
            steps.push(format!(
                "Empty Interactions Endpoint URL, or no command reaches the bot: {page}"
            ));
        }
        if application.bot_require_code_grant == Some(true) {
            let page = application.page("bot");
            steps.push(format!(
                "Turn off Requires OAuth2 Code Grant, or the invite link adds no bot: {page}"
            ));
        }
        steps
    }

    /// The page for the privacy policy's link, while that is missing. Only the portal can set it.
    pub fn page_for_policy(&self) -> Option<String> {
        let application = &self.api.application;
        application
            .privacy_policy_url
            .as_ref()
            .is_none_or(String::is_empty)
            .then(|| application.page("information"))
    }

    pub fn invite_links(&self) -> Vec<String> {
        invite::links(&self.api.application, self.settings)
    }
}

fn description_in(language: Language) -> String {
    say!(language, "application-description")
}

fn is_enough(link: &InstallLink) -> bool {
    let asked = Permissions::from_bits_truncate(link.permission_bits());
    link.adds_bot() && (asked.contains(PERMISSIONS) || asked.administrator())
}

fn link_with(scopes: &[&str], permissions: u64) -> InstallLink {
    InstallLink {
        scopes: scopes.iter().map(|&it| it.into()).collect(),
        permissions: permissions.to_string(),
    }
}
