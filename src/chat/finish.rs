//! The last step before a message leaves: its picture, or a board of letters if files are barred.

use super::views::text_board;
use super::{Chat, File, Message, Picture};
use crate::render;
use crate::service::Permission;
use crate::text::{Language, say};

/// Discord's limit, in UTF-16 units.
const MAX_TEXT: usize = 2000;

impl Chat {
    /// `lacks` is what the bot may not do in the channel. Without any of it, files do not arrive.
    pub async fn finish(&self, message: &mut Message, lacks: &[Permission]) {
        let language = message.language;
        let mut ending = String::new();
        if let Some(picture) = &message.picture {
            message.file = if lacks.is_empty() { self.draw(picture).await } else { None };
            if message.file.is_none() {
                ending = format!("\n```\n{}\n```", text_board(language, &picture.scene));
            }
            if !lacks.is_empty() {
                ending = format!("{ending}\n{}", missing(language, lacks));
            }
        }
        let length = |text: &str| text.encode_utf16().count();
        // The oldest news goes first, since the last lines say what happens next.
        while length(&message.text) + length(&ending) > MAX_TEXT && !message.text.is_empty() {
            message.text = message.text.split_once('\n').unwrap_or_default().1.to_owned();
        }
        message.text += &ending;
    }

    async fn draw(&self, picture: &Picture) -> Option<File> {
        let scene = picture.scene.clone();
        let drawn = self.service.workers.pictures.run(move || render::draw(&scene).to_png()).await;
        let bytes = drawn.ok()?.inspect_err(|error| tracing::error!(%error, "no picture")).ok()?;
        Some(File { name: "kinaschack.png".into(), bytes, alt: Some(picture.alt.clone()) })
    }
}

pub(super) fn missing(language: Language, lacks: &[Permission]) -> String {
    let name = |permission: &Permission| match permission {
        Permission::ViewChannel => say!(language, "permission-view"),
        Permission::SendMessages => say!(language, "permission-send"),
        Permission::SendMessagesInThreads => say!(language, "permission-threads"),
        Permission::AttachFiles => say!(language, "permission-attach"),
    };
    say!(
        language,
        "permission-missing",
        count = lacks.len(),
        names = language.list(lacks.iter().map(name))
    )
}
