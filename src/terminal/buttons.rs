//! The buttons on the screen, which are pressed by typing their text.

use std::collections::VecDeque;

use crate::chat::{Button, Input, Message};
use crate::game::Person;

/// How many messages can be pressed on, counted back from the latest.
const REMEMBERED: usize = 50;

/// The latest first.
#[derive(Default)]
pub struct Buttons(VecDeque<Panel>);

/// The buttons of one message.
struct Panel {
    buttons: Vec<Button>,
    /// The only person who can see them, if the message is private.
    owner: Option<Person>,
}

pub struct Press {
    panel: usize,
    pub button: Button,
    pub owner: Option<Person>,
}

impl Buttons {
    pub fn add(&mut self, message: &Message, owner: Option<Person>) {
        if !message.buttons.is_empty() {
            self.0.push_front(Panel { buttons: message.buttons.concat(), owner });
            self.0.truncate(REMEMBERED);
        }
    }

    /// The latest button with this text that `speaker` can see.
    pub fn find(&self, speaker: Option<&Person>, said: &str) -> Option<Press> {
        let words = |text: &str| text.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        let wanted = words(said);
        self.0.iter().enumerate().find_map(|(panel, Panel { buttons, owner })| {
            let is_hidden =
                owner.as_ref().zip(speaker).is_some_and(|(owner, it)| owner.id != it.id);
            let button =
                buttons.iter().find(|button| !is_hidden && words(&button.label) == wanted)?;
            Some(Press { panel, button: button.clone(), owner: owner.clone() })
        })
    }

    /// For when the message that was pressed on is replaced.
    pub fn remove(&mut self, press: &Press) {
        self.0.remove(press.panel);
    }
}

impl Press {
    pub fn input(&self) -> Input {
        Input::Button { id: self.button.id.to_string(), on_private: self.owner.is_some() }
    }
}
