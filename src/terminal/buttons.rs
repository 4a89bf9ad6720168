//! The buttons on the screen, which are pressed by typing their text.

use std::collections::VecDeque;

use kinaschack_core::game::{MessageId, Person, Place};

use crate::chat::{Button, Input, Message, Pressed};

/// How many messages can be pressed on, counted back from the latest.
const REMEMBERED: usize = 50;

/// The latest first.
#[derive(Default)]
pub struct Buttons(VecDeque<Panel>);

/// The buttons of one message.
struct Panel {
    place: Place,
    id: MessageId,
    buttons: Vec<Button>,
    /// The only person who can see them, if the message is private.
    owner: Option<Person>,
}

pub struct Press {
    pub place: Place,
    pub message: MessageId,
    pub button: Button,
    pub owner: Option<Person>,
}

impl Buttons {
    pub fn add(&mut self, place: Place, id: MessageId, message: &Message, owner: Option<Person>) {
        self.remove(id);
        let mut buttons = message.buttons.concat();
        buttons.extend(message.menu.iter().flat_map(|menu| &menu.choices).map(|it| it.0.clone()));
        if !buttons.is_empty() {
            self.0.push_front(Panel { place, id, buttons, owner });
            self.0.truncate(REMEMBERED);
        }
    }

    /// The latest button with this text that `speaker` can see.
    pub fn find(&self, speaker: Option<&Person>, said: &str) -> Option<Press> {
        let words = |text: &str| text.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        let wanted = words(said);
        // A picker's button is pressed by its number, its hole or both.
        let is_called = |Button { label, hole, .. }: &Button| {
            let first = label.split(" · ").next().unwrap_or_default();
            let by_hole =
                hole.iter().flat_map(|hole| [hole.to_string(), format!("{first} · {hole}")]);
            [label.clone(), first.to_owned()]
                .into_iter()
                .chain(by_hole)
                .any(|name| words(&name) == wanted)
        };
        self.0.iter().find_map(|Panel { place, id, buttons, owner }| {
            let is_hidden =
                owner.as_ref().zip(speaker).is_some_and(|(owner, it)| owner.id != it.id);
            let button = buttons.iter().find(|button| !is_hidden && is_called(button))?;
            Some(Press {
                place: *place,
                message: *id,
                button: button.clone(),
                owner: owner.clone(),
            })
        })
    }

    /// Forgets those of every thread.
    pub fn leave_thread(&mut self) {
        self.0.retain(|panel| panel.place == Place::TERMINAL);
    }

    pub fn remove(&mut self, id: MessageId) {
        self.0.retain(|panel| panel.id != id);
    }
}

impl Press {
    pub fn input(&self) -> Input {
        Input::Button {
            id: self.button.id.to_string(),
            on: Pressed { id: self.message, is_private: self.owner.is_some() },
        }
    }
}
