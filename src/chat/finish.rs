//! The last step before a message leaves: its picture, or a board of letters if files are barred.

use super::views::text_board;
use super::{Chat, File, Message, Picture};
use crate::render::{self, Canvas};

/// Discord's limit, in UTF-16 units.
const MAX_TEXT: usize = 2000;

impl Chat {
    /// `notes` go last.
    pub async fn finish(&self, message: &mut Message, may_attach: bool, notes: &[String]) {
        if let Some(ids) = self.command_ids.get() {
            message.text = super::mentions::link(&message.text, ids);
        }
        let mut ending = String::new();
        if let Some(picture) = &message.picture {
            message.file = if may_attach { self.draw(picture).await } else { None };
            if message.file.is_none() {
                ending = format!("\n```\n{}\n```", text_board(message.language, &picture.scene));
            }
        }
        notes.iter().for_each(|note| ending += &format!("\n{note}"));
        let length = |text: &str| text.encode_utf16().count();
        // The oldest news goes first, since the last lines say what happens next.
        while length(&message.text) + length(&ending) > MAX_TEXT && !message.text.is_empty() {
            message.text = message.text.split_once('\n').unwrap_or_default().1.to_owned();
        }
        message.text += &ending;
    }

    async fn draw(&self, picture: &Picture) -> Option<File> {
        let scene = picture.scene.clone();
        let _drawing = self.service.workers.pictures.begin();
        let is_busy = self.service.workers.pictures.are_many();
        // On a home line the upload takes longer than the drawing, so a free core compresses hard.
        let encode = if is_busy { Canvas::to_png_quickly } else { Canvas::to_png };
        let drawn = self.service.workers.short.run(move || encode(&render::draw(&scene))).await;
        let bytes = drawn.ok()?.inspect_err(|error| tracing::error!(%error, "no picture")).ok()?;
        Some(File { name: "kinaschack.png".into(), bytes, alt: Some(picture.alt.clone()) })
    }
}
