//! The links that install the application.

use serenity::all::{InstallationContext, Permissions};

use super::api::Application;

/// The fewest that the bot's own messages and threads need.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::ATTACH_FILES);

/// A user's install has only global commands, so without those its link is of no use.
pub fn print(application: &Application, are_commands_global: bool) {
    let link = format!("https://discord.com/oauth2/authorize?client_id={}", application.id);
    if application.installs().contains(&InstallationContext::Guild) || !are_commands_global {
        let permissions = PERMISSIONS.bits();
        println!(
            "Invite the bot: {link}&scope=bot+applications.commands&permissions={permissions}"
        );
    }
    if application.link(InstallationContext::Guild).is_some_and(|link| !link.adds_bot()) {
        tracing::warn!(
            "the application's default install link lacks the scope `bot`, so servers that use it get no reminders \
             or threads; add it in the developer portal under Installation, Guild Install"
        );
    }
    if application.installs().contains(&InstallationContext::User) && are_commands_global {
        let user = u8::from(InstallationContext::User);
        println!(
            "Add it to your account: {link}&scope=applications.commands&integration_type={user}"
        );
    }
}
