//! A `Message` in serenity's builders. Every message passes here, so every one says whom it may ping.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::json;
use serenity::all::{
    ButtonStyle, ComponentType, CreateActionRow, CreateAllowedMentions, CreateAttachment,
    CreateButton, CreateInteractionResponse, CreateInteractionResponseFollowup,
    CreateInteractionResponseMessage, CreateMessage, CreateModal, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, EditAttachments, EditInteractionResponse,
    EditMessage, InputTextStyle, LightMethod, Multipart, MultipartUpload, Nonce, Request, Route,
};

use crate::chat::{Button, File, Form, Link, Menu, Message, Style};

/// A request's JSON, and the file that goes with it.
pub struct Payload<'a> {
    json: String,
    file: Option<&'a File>,
}

/// Serenity's builders of messages have these methods in common, but no trait for them.
macro_rules! filled {
    ($builder:ty, $message:ident) => {
        <$builder>::new()
            .content(&$message.text)
            .allowed_mentions(mentions($message))
            .components(rows($message))
    };
}

impl<'a> Payload<'a> {
    pub fn json(body: &impl Serialize) -> Self {
        // Only a map whose keys are not strings can fail, and Discord refuses an empty body.
        Self { json: serde_json::to_string(body).unwrap_or_default(), file: None }
    }

    /// The first answer to an interaction.
    pub fn answer(message: &'a Message) -> Self {
        Self { file: message.file.as_ref(), ..Self::answer_with(message, listed(message)) }
    }

    /// Only a first answer can be a form. Serenity has no builder for a field in a label.
    pub fn form(form: &Form) -> Self {
        const LABEL: u8 = 18;
        let field = json!({
            "type": ComponentType::InputText, "custom_id": "text", "style": InputTextStyle::Short,
            "max_length": form.most_characters,
        });
        let label = json!({"type": LABEL, "label": form.label, "component": field});
        let modal = CreateModal::new(form.id.to_string(), &form.title);
        let mut answer = json!(CreateInteractionResponse::Modal(modal));
        answer["data"]["components"] = json!([label]);
        Self::json(&answer)
    }

    /// A first answer without the file that is to be added with an edit.
    pub fn answer_without_file(message: &Message) -> Self {
        Self::answer_with(message, None)
    }

    fn answer_with(message: &Message, file: Option<CreateAttachment>) -> Self {
        let answer = filled!(CreateInteractionResponseMessage, message).files(file);
        Self::json(&CreateInteractionResponse::Message(answer.ephemeral(message.private)))
    }

    /// A first answer that takes the place of the message whose button was pressed.
    pub fn update(message: &'a Message) -> Self {
        let update = filled!(CreateInteractionResponseMessage, message).files(listed(message));
        Self::of(message, &CreateInteractionResponse::UpdateMessage(update))
    }

    pub fn follow_up(message: &'a Message) -> Self {
        let follow_up = filled!(CreateInteractionResponseFollowup, message).files(listed(message));
        Self::of(message, &follow_up.ephemeral(message.private))
    }

    /// An edit replaces the text, the buttons and the file, but not who can see them.
    pub fn edit_answer(message: &'a Message) -> Self {
        Self::of(message, &filled!(EditInteractionResponse, message).attachments(only(message)))
    }

    /// A message of the bot's own, which arrives once however often it is sent.
    pub fn post(message: &'a Message, nonce: i64) -> Self {
        let post = filled!(CreateMessage, message).files(listed(message));
        Self::of(message, &post.nonce(Nonce::String(nonce.to_string())).enforce_nonce(true))
    }

    pub fn edit_post(message: &'a Message) -> Self {
        Self::of(message, &filled!(EditMessage, message).attachments(only(message)))
    }

    fn of(message: &'a Message, body: &impl Serialize) -> Self {
        Self { file: message.file.as_ref(), ..Self::json(body) }
    }

    pub fn request(self, method: LightMethod, route: Route<'_>) -> Request<'_> {
        let request = Request::new(route, method);
        let Some(file) = self.file else { return request.body(Some(self.json.into_bytes())) };
        let file = CreateAttachment::bytes(file.bytes.clone(), &file.name);
        request.multipart(Some(Multipart {
            upload: MultipartUpload::Attachments(vec![file]),
            fields: Vec::new(),
            payload_json: Some(self.json),
        }))
    }
}

/// The file's entry in the JSON. Its bytes go in a part of their own.
fn listed(message: &Message) -> Option<CreateAttachment> {
    let file = message.file.as_ref()?;
    let mut attachment = CreateAttachment::bytes(Vec::new(), &file.name);
    attachment.description.clone_from(&file.alt);
    Some(attachment)
}

/// Discord removes the attachments that an edit does not list.
fn only(message: &Message) -> EditAttachments {
    listed(message).into_iter().fold(EditAttachments::new(), EditAttachments::add)
}

/// Discord refuses a list that has somebody twice.
fn mentions(message: &Message) -> CreateAllowedMentions {
    let users: BTreeSet<u64> = message.pings.iter().map(|person| person.id.0).collect();
    CreateAllowedMentions::new().users(users)
}

fn rows(message: &Message) -> Vec<CreateActionRow> {
    let row = |row: &Vec<Button>| CreateActionRow::Buttons(row.iter().map(button).collect());
    let mut rows: Vec<_> = message.menu.iter().map(menu).collect();
    rows.extend(message.buttons.iter().map(row));
    if !message.links.is_empty() {
        rows.push(CreateActionRow::Buttons(message.links.iter().map(link).collect()));
    }
    rows
}

fn link(link: &Link) -> CreateButton {
    CreateButton::new_link(&link.url).label(&link.label)
}

/// A choice's value is its button's id.
fn menu(menu: &Menu) -> CreateActionRow {
    let option = |(button, about): &(Button, String)| {
        CreateSelectMenuOption::new(&button.label, button.id.to_string()).description(about)
    };
    let kind = CreateSelectMenuKind::String { options: menu.choices.iter().map(option).collect() };
    CreateActionRow::SelectMenu(CreateSelectMenu::new("menu", kind).placeholder(&menu.placeholder))
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Primary => ButtonStyle::Primary,
        Style::Plain => ButtonStyle::Secondary,
        Style::Go => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(button.id.to_string()).label(&button.label).style(style)
}
