//! A `Message` as Discord's JSON. Every message passes here, so every one says whom it may ping.

use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    LightMethod, MessageFlags, Multipart, MultipartUpload, Request, Route,
};

use crate::chat::{Button, Message, Style};

/// A request's JSON, and the file that goes with it.
pub struct Payload {
    pub json: Value,
    file: Option<CreateAttachment>,
}

impl Payload {
    pub fn json(json: Value) -> Self {
        Self { json, file: None }
    }

    /// For an edit, which replaces the text, the buttons and the file, but not who can see them.
    pub fn edit(message: &Message) -> Self {
        let file = message.file.as_ref().map(|file| {
            let mut attachment = CreateAttachment::bytes(file.bytes.clone(), &file.name);
            attachment.description.clone_from(&file.alt);
            attachment
        });
        let rows = message
            .buttons
            .iter()
            .map(|row| CreateActionRow::Buttons(row.iter().map(button).collect()));
        let json = json!({
            "content": message.text,
            "allowed_mentions": CreateAllowedMentions::new().users(message.pings.iter().map(|person| person.id.0)),
            "components": rows.collect::<Vec<_>>(),
            "attachments": file.as_slice(),
        });
        Self { json, file }
    }

    pub fn new(message: &Message) -> Self {
        let mut payload = Self::edit(message);
        if message.private {
            payload.json["flags"] = json!(MessageFlags::EPHEMERAL);
        }
        payload
    }

    /// As the first answer to an interaction.
    pub fn callback(self, kind: Callback) -> Self {
        Self { json: json!({"type": kind as u8, "data": self.json}), ..self }
    }

    pub fn request(self, method: LightMethod, route: Route<'_>) -> Request<'_> {
        let (request, json) = (Request::new(route, method), self.json.to_string());
        match self.file {
            None => request.body(Some(json.into_bytes())),
            Some(file) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![file]),
                fields: Vec::new(),
                payload_json: Some(json),
            })),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Callback {
    Message = 4,
    Defer = 5,
    Update = 7,
    Suggest = 8,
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
