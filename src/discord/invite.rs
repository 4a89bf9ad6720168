//! The links that install the application.

use serenity::all::{InstallationContext, Permissions};

use super::api::Application;
use crate::settings::Settings;

/// The fewest that the bot's own messages and threads need.
pub const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::ATTACH_FILES);

/// A line for each. A user's install has only global commands, so without those its link is of no use.
pub fn links(application: &Application, settings: &Settings) -> Vec<String> {
    let are_commands_global = settings.guild.is_none();
    let installs = application.installs();
    let link = format!("https://discord.com/oauth2/authorize?client_id={}", application.id);
    let mut lines = Vec::new();
    if installs.contains(&InstallationContext::Guild) || !are_commands_global {
        let permissions = PERMISSIONS.bits();
        lines.push(format!(
            "Invite the bot: {link}&scope=bot+applications.commands&permissions={permissions}"
        ));
    }
    if installs.contains(&InstallationContext::User) && are_commands_global {
        let user = u8::from(InstallationContext::User);
        lines.push(format!(
            "Add it to your account: {link}&scope=applications.commands&integration_type={user}"
        ));
    }
    lines
}
