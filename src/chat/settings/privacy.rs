//! What is stored, and `glöm-mig`.

use crate::chat::kit::{
    Answer, ButtonKind, Command, Context, Handled, MakesButtons, Message, Style,
};
use crate::service::Forgotten;
use crate::settings::{Host, web_address};
use crate::text::{Language, markdown, say};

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
    cx.whisper(in_words(cx.private, &cx.chat.host))
}

fn in_words(language: Language, host: &Host) -> String {
    // A link stays one, without a preview. Anything else is text.
    let shown = |text: &str| match web_address(text) {
        Some(link) if !text.contains(' ') => format!("<{link}>"),
        _ => markdown::escape(text),
    };
    let lines = [
        Some(say!(language, "privacy", days = usize::from(host.keep_days.unwrap_or(0)))),
        host.privacy_url
            .as_deref()
            .map(|link| say!(language, "privacy-policy", link = shown(link))),
        host.contact
            .as_deref()
            .map(|text| say!(language, "privacy-contact", contact = shown(text))),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
