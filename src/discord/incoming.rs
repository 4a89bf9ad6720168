//! An interaction as a `Request`. A field that is read here must be kept by `gateway/salvage.rs`.

use kinaschack_core::game::{self, Name, Person, Place, UserId, WallTime};
use serenity::all::{
    ApplicationId, AuthorizingIntegrationOwner, ChannelId, ChannelType, CommandData,
    ComponentInteractionDataKind, GuildId, Interaction, InteractionContext, InteractionId, Member,
    Message, MessageFlags, PartialChannel, Permissions, ResolvedOption, ResolvedValue, Unresolved,
    User,
};

use super::download::Attached;
use crate::chat::{Input, Powers, Pressed, Request, Value};
use crate::service::{Access, Permission, Threads};

pub struct Incoming {
    pub ticket: Ticket,
    pub request: Request,
    pub kind: InteractionKind,
}

/// What it takes to answer an interaction.
pub struct Ticket {
    pub id: InteractionId,
    pub token: String,
    pub is_press: bool,
}

pub enum InteractionKind {
    /// A command or a press, with the option whose file is still to be fetched, if there is one.
    Action(Option<(String, Attached)>),
    /// Autocomplete, with the option's name and what has been typed there.
    Typing { option: String, typed: String },
}

/// The parts that commands and button presses share.
struct Envelope<'a> {
    guild: Option<GuildId>,
    channel_id: ChannelId,
    channel: Option<&'a PartialChannel>,
    user: &'a User,
    member: Option<&'a Member>,
    granted: Option<Permissions>,
    installs: &'a [AuthorizingIntegrationOwner],
    context: Option<InteractionContext>,
}

/// Serenity's kinds of interaction have these fields in common, but no trait for them.
macro_rules! envelope {
    ($it:ident, $member:expr) => {
        envelope!($it, $member, &$it.authorizing_integration_owners.0, $it.context)
    };
    ($it:ident, $member:expr, $installs:expr, $context:expr) => {
        Envelope {
            guild: $it.guild_id,
            channel_id: $it.channel_id,
            channel: $it.channel.as_ref(),
            user: &$it.user,
            member: $member,
            granted: $it.app_permissions,
            installs: $installs,
            context: $context,
        }
    };
}

/// `typed` is a form's text. `lacks_bot` says whether a server is known to be without the bot.
pub fn read(
    interaction: &Interaction,
    typed: Option<String>,
    lacks_bot: impl Fn(game::GuildId) -> bool,
) -> Option<Incoming> {
    let (envelope, (input, kind)) = match interaction {
        Interaction::Command(it) | Interaction::Autocomplete(it) => {
            (envelope!(it, it.member.as_deref()), command(&it.data, it.application_id))
        }
        Interaction::Component(it) => {
            let on = pressed(&it.message);
            let id = match &it.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.first(),
                _ => None,
            };
            let input = Input::Button { id: id.unwrap_or(&it.data.custom_id).clone(), on };
            (envelope!(it, it.member.as_ref()), (input, InteractionKind::Action(None)))
        }
        Interaction::Modal(it) => {
            let id = it.data.custom_id.clone();
            let on = pressed(it.message.as_deref()?);
            let input = Input::Form { id, on, text: typed.unwrap_or_default() };
            (envelope!(it, it.member.as_ref(), &[], None), (input, InteractionKind::Action(None)))
        }
        _ => return None,
    };
    let held = envelope.held();
    let guild = envelope.guild.map(|id| game::GuildId(id.get()));
    // A server that has added the commands and no bot looks like any other in an interaction.
    let is_without_bot = envelope.is_on_an_account() || guild.is_some_and(lacks_bot);
    let may_use_apps = allow(held, Permissions::USE_EXTERNAL_APPS);
    let moderates_members = held.moderate_members() || held.manage_guild() || held.administrator();
    let request = Request {
        id: interaction.id().get(),
        place: Place { channel: game::ChannelId(envelope.channel_id.get()), guild },
        person: person(envelope.user, envelope.member.and_then(|member| member.nick.as_deref())),
        powers: Powers {
            moderator: moderates_members || held.manage_messages(),
            moderates_members,
            barred_from_apps: envelope.is_on_an_account() && guild.is_some() && !may_use_apps,
            manager: allow(held, Permissions::MANAGE_GUILD),
        },
        access: Access {
            missing: if is_without_bot { Vec::new() } else { envelope.lacks() },
            is_without_bot,
        },
        threads: if is_without_bot { Threads::Absent } else { envelope.threads() },
        input,
        answer_key: Some(format!(
            "{} {} {}",
            WallTime::now(),
            interaction.token(),
            interaction.id()
        )),
    };
    let ticket = Ticket {
        id: interaction.id(),
        token: interaction.token().to_owned(),
        is_press: request.input.pressed().is_some(),
    };
    Some(Incoming { ticket, request, kind })
}

impl Envelope<'_> {
    /// Whether the app is here only on somebody's account. No bot is in people's own conversations.
    fn is_on_an_account(&self) -> bool {
        matches!(self.installs, [AuthorizingIntegrationOwner::UserInstall(_)])
            || self.context == Some(InteractionContext::PrivateChannel)
    }

    /// What the asker may do here.
    fn held(&self) -> Permissions {
        self.member.and_then(|member| member.permissions).unwrap_or_default()
    }

    fn threads(&self) -> Threads {
        use ChannelType::{News, NewsThread, PrivateThread, PublicThread, Text};

        let needed = Permissions::VIEW_CHANNEL
            | Permissions::SEND_MESSAGES
            | Permissions::CREATE_PUBLIC_THREADS
            | Permissions::SEND_MESSAGES_IN_THREADS;
        match self.channel.map(|channel| channel.kind) {
            Some(Text | News) if !allow(self.granted.unwrap_or_default(), needed) => {
                Threads::NotPermitted
            }
            Some(Text | News) if !allow(self.held(), Permissions::SEND_MESSAGES_IN_THREADS) => {
                Threads::AskerMayNotWrite
            }
            Some(Text | News) => Threads::Possible,
            Some(PublicThread | PrivateThread | NewsThread) => {
                let metadata = self.channel.and_then(|thread| thread.thread_metadata);
                Threads::AlreadyIn { is_locked: metadata.is_some_and(|it| it.locked) }
            }
            _ => Threads::Absent,
        }
    }

    /// What the bot's own posts need here and do not have. A direct message has no permissions to lack.
    fn lacks(&self) -> Vec<Permission> {
        use ChannelType::{NewsThread, PrivateThread, PublicThread};

        let granted = self.guild.and(self.granted).filter(|it| !it.administrator());
        let Some(granted) = granted else { return Vec::new() };
        let in_thread = self
            .channel
            .is_some_and(|it| matches!(it.kind, PublicThread | PrivateThread | NewsThread));
        let is_private = self.channel.is_some_and(|it| it.kind == PrivateThread);
        let needs = [
            (Permission::ThreadMembership, !is_private || granted.manage_threads()),
            (Permission::ViewChannel, granted.view_channel()),
            (Permission::SendMessages, in_thread || granted.send_messages()),
            (Permission::SendMessagesInThreads, !in_thread || granted.send_messages_in_threads()),
            (Permission::AttachFiles, granted.attach_files()),
        ];
        needs.into_iter().filter(|(_, is_met)| !is_met).map(|(permission, _)| permission).collect()
    }
}

fn allow(permissions: Permissions, needed: Permissions) -> bool {
    permissions.contains(needed) || permissions.administrator()
}

fn pressed(message: &Message) -> Pressed {
    let is_private = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    Pressed { id: game::MessageId(message.id.get()), is_private }
}

fn person(user: &User, nick: Option<&str>) -> Person {
    let names = [nick, user.global_name.as_deref(), Some(user.name.as_str())];
    Person { id: UserId(user.id.get()), name: names.into_iter().flatten().find_map(Name::new) }
}

fn command(data: &CommandData, application: ApplicationId) -> (Input, InteractionKind) {
    let mut name = data.name.clone();
    let mut options = data.options();
    if let [ResolvedOption { name: inner, value: ResolvedValue::SubCommand(own), .. }] =
        options.as_slice()
    {
        (name, options) = (format!("{name} {inner}"), own.clone());
    }
    let kind = options.iter().find_map(|option| match option.value {
        ResolvedValue::Autocomplete { value, .. } => Some(InteractionKind::Typing {
            option: option.name.to_owned(),
            typed: value.to_owned(),
        }),
        ResolvedValue::Attachment(file) => {
            let attached = Attached { url: file.url.clone(), size: file.size };
            Some(InteractionKind::Action(Some((option.name.to_owned(), attached))))
        }
        _ => None,
    });
    let option = |option: ResolvedOption<'_>| {
        Some((option.name.to_owned(), value(option.value, application)?))
    };
    let input = Input::Command { name, options: options.into_iter().filter_map(option).collect() };
    (input, kind.unwrap_or(InteractionKind::Action(None)))
}

/// A bot's user has its application's id.
fn value(value: ResolvedValue<'_>, application: ApplicationId) -> Option<Value> {
    Some(match value {
        ResolvedValue::String(text) => Value::Text(text.to_owned()),
        ResolvedValue::Integer(number) => Value::Integer(number),
        ResolvedValue::Boolean(flag) => Value::Flag(flag),
        ResolvedValue::User(user, _) if user.bot => {
            Value::Bot { user: person(user, None), is_own: user.id.get() == application.get() }
        }
        ResolvedValue::User(user, member) => {
            Value::User(person(user, member.and_then(|member| member.nick.as_deref())))
        }
        ResolvedValue::Unresolved(Unresolved::User(id)) => {
            Value::User(Person { id: UserId(id.get()), name: None })
        }
        _ => return None,
    })
}
