//! The last step before a message leaves: commands become mentions, which can be tapped, and it gets
//! its picture, or a board of letters if files are barred.

use std::collections::HashMap;

use kinaschack_core::render::{self, Canvas};

use super::features::commands;
use super::kit::text_board::text_board;
use super::kit::{Chat, Figure, File, Message};
use crate::service::lock;

/// Discord's limit, in UTF-16 units.
const MAX_TEXT: usize = 2000;

impl Chat {
    /// `notes` go last.
    pub async fn finish(&self, message: &mut Message, may_attach: bool, notes: &[String]) {
        message.text = link(&message.text, &lock(&self.command_ids));
        let mut ending = String::new();
        if let Some(picture) = &message.picture {
            let scene = picture.scene.clone();
            let drawn = self.draw("kinaschack.png", &picture.alt, move || render::draw(&scene));
            message.file = if may_attach { drawn.await } else { None };
            if message.file.is_none() {
                ending = format!("\n```\n{}\n```", text_board(message.language, &picture.scene));
            }
        }
        if let Some(Figure { draw, alt }) = message.figure.clone()
            && may_attach
        {
            message.file = self.draw("kinaschack-resultat.png", &alt, move || draw()).await;
        }
        notes.iter().for_each(|note| ending += &format!("\n{note}"));
        let length = |text: &str| text.encode_utf16().count();
        // The oldest news goes first, since the last lines say what happens next.
        while length(&message.text) + length(&ending) > MAX_TEXT && !message.text.is_empty() {
            message.text = message.text.split_once('\n').unwrap_or_default().1.to_owned();
        }
        message.text += &ending;
    }

    async fn draw(
        &self,
        name: &str,
        alt: &str,
        draw: impl FnOnce() -> Canvas + Send + 'static,
    ) -> Option<File> {
        let (_drawing, calm_for) = self.service.workers.pictures.begin();
        let is_busy = calm_for < self.timing.rush;
        // On a home line the upload takes longer than the drawing, so a free core compresses hard.
        let encode = if is_busy { Canvas::to_png_quickly } else { Canvas::to_png };
        let drawn = self.service.workers.short.run(move || encode(&draw())).await;
        let bytes = drawn.ok()?.inspect_err(|error| tracing::error!(%error, "no picture")).ok()?;
        Some(File { name: name.into(), bytes, alt: Some(alt.into()) })
    }
}

/// `ids` are by each top command's name. A user's text is never touched, since its backticks are escaped.
fn link(text: &str, ids: &HashMap<String, u64>) -> String {
    let mut linked = text.to_owned();
    if !text.contains("`/") {
        return linked;
    }
    for name in commands().map(|command| command.full_name()) {
        if let Some(id) = name.split(' ').next().and_then(|top| ids.get(top)) {
            linked = linked.replace(&format!("`/{name}`"), &format!("</{name}:{id}>"));
        }
    }
    linked
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_that_a_message_names_becomes_a_mention() {
        let top = |name: String| (name.split(' ').next().unwrap().to_owned(), 7);
        let ids = commands().map(|command| top(command.full_name())).collect();
        for file in [
            include_str!("../../assets/locales/sv.ftl"),
            include_str!("../../assets/locales/en.ftl"),
        ] {
            let linked = link(file, &ids);
            assert!(linked.contains("</kinaschack ny:7>"));
            assert_eq!(linked.lines().find(|line| line.contains("`/")), None);
        }
        let name = crate::text::markdown::escape("`/bräde`");
        assert_eq!(link(&name, &ids), name);
    }
}
