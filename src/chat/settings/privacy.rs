//! What is stored, and `glöm-mig`.

use crate::chat::kit::{
    Answer, ButtonKind, Command, Context, Handled, Link, MakesButtons, Message, Style,
};
use crate::service::Forgotten;
use crate::settings::web_address;
use crate::text::{markdown, say};

pub const FORGET: ButtonKind = ButtonKind::named("forget").styled(Style::Danger);

pub const FORGET_COMMAND: Command =
    Command::grouped("glöm-mig", "forget-me", |cx, _| Box::pin(ask_to_forget(cx)));

async fn ask_to_forget(cx: &Context<'_>) -> Handled {
    let question = Message::private(say!(cx.private, "forget-confirm"));
    Ok(Answer::new(question.with_buttons(&[cx.private.button(FORGET)])))
}

pub async fn forget(cx: &Context<'_>) -> Handled {
    let text = match cx.service.forget(cx.user()).await? {
        Forgotten::Wholly => say!(cx.private, "forget-done"),
        Forgotten::InPart => say!(cx.private, "forget-begun"),
    };
    Ok(Answer::replacing(Message::private(text)))
}

pub const PRIVACY: ButtonKind = ButtonKind::named("privacy");

pub async fn explain(cx: &Context<'_>) -> Handled {
    let host = &cx.chat.host;
    let mut lines =
        vec![say!(cx.private, "privacy", days = usize::from(host.keep_days.unwrap_or(0)))];
    if let Some(contact) = &host.contact {
        // A link stays one, without a preview. Anything else is text.
        let contact = match web_address(contact) {
            Some(link) if !contact.contains(' ') => format!("<{link}>"),
            _ => markdown::escape(contact),
        };
        lines.push(say!(cx.private, "privacy-contact", contact = contact));
    }
    let url = host.privacy_url.as_ref().or(cx.chat.portal_privacy_url.get());
    let policy =
        url.map(|url| Link { label: say!(cx.private, "privacy-policy"), url: url.clone() });
    Ok(Answer::new(Message::private(lines.join("\n")).with_links(policy)))
}
