//! An interaction as a `Request`.

use serenity::all::{
    ChannelId, CommandData, GuildId, Interaction, InteractionId, Member, ResolvedOption,
    ResolvedValue, User,
};

use crate::chat::{Input, Powers, Request, Value};
use crate::game::{self, Name, Person, Place, Time, UserId};

/// What it takes to answer an interaction.
pub struct Ticket {
    pub id: InteractionId,
    pub token: String,
    pub channel: ChannelId,
}

/// The parts that commands and button presses share.
struct Envelope<'a> {
    guild: Option<GuildId>,
    user: &'a User,
    member: Option<&'a Member>,
}

pub fn read(interaction: &Interaction) -> Option<(Ticket, Request)> {
    let (channel, envelope, input) = match interaction {
        Interaction::Command(it) => {
            let envelope =
                Envelope { guild: it.guild_id, user: &it.user, member: it.member.as_deref() };
            (it.channel_id, envelope, command(&it.data))
        }
        Interaction::Component(it) => {
            let envelope =
                Envelope { guild: it.guild_id, user: &it.user, member: it.member.as_ref() };
            (it.channel_id, envelope, Input::Button(it.data.custom_id.clone()))
        }
        _ => return None,
    };
    let Envelope { guild, user, member } = envelope;
    let permissions = member.and_then(|member| member.permissions).unwrap_or_default();
    let request = Request {
        id: interaction.id().get(),
        at: Time::now(),
        place: Place {
            channel: game::ChannelId(channel.get()),
            guild: guild.map(|id| game::GuildId(id.get())),
        },
        person: person(user, member.and_then(|member| member.nick.as_deref())),
        powers: Powers { moderator: permissions.manage_messages() || permissions.administrator() },
        input,
    };
    Some((Ticket { id: interaction.id(), token: interaction.token().to_owned(), channel }, request))
}

fn person(user: &User, nick: Option<&str>) -> Person {
    let names = [nick, user.global_name.as_deref(), Some(user.name.as_str())];
    Person { id: UserId(user.id.get()), name: names.into_iter().flatten().find_map(Name::new) }
}

fn command(data: &CommandData) -> Input {
    let (mut name, mut options) = (data.name.clone(), data.options());
    if let [ResolvedOption { name: inner, value: ResolvedValue::SubCommand(own), .. }] =
        options.as_slice()
    {
        (name, options) = (format!("{name} {inner}"), own.clone());
    }
    let option = |option: ResolvedOption<'_>| Some((option.name.to_owned(), value(option.value)?));
    Input::Command { name, options: options.into_iter().filter_map(option).collect() }
}

fn value(value: ResolvedValue<'_>) -> Option<Value> {
    Some(match value {
        ResolvedValue::String(text) => Value::Text(text.to_owned()),
        ResolvedValue::Integer(number) => Value::Integer(number),
        ResolvedValue::Boolean(flag) => Value::Flag(flag),
        ResolvedValue::User(user, member) => {
            Value::User(person(user, member.and_then(|member| member.nick.as_deref())))
        }
        ResolvedValue::Unresolved(serenity::all::Unresolved::User(id)) => {
            Value::User(Person { id: UserId(id.get()), name: None })
        }
        _ => return None,
    })
}
