//! A hint.

use super::GameView;
use crate::chat::{Message, Tap};
use crate::render::Scene;
use crate::rules::Move;
use crate::text::say;

impl GameView<'_> {
    pub fn hint(self, best: Move) -> Message {
        let go = self
            .labelled(Tap::Go(best.from(), best.to()), say!(self.language, "button-follow-hint"));
        let text = say!(self.language, "hint", path = self.language.path(&best));
        let scene = Scene { trails: Vec::new(), bottom: self.bottom(best.seat()), ..self.scene() };
        let mut message = self.with_scene(text.clone(), scene);
        if let Some(picture) = &mut message.picture {
            picture.scene.trails.push(best);
            picture.alt = format!("{text} {}", picture.alt);
        }
        message.with_buttons(&[vec![go], self.buttons([Tap::Close])].concat()).privately()
    }
}
