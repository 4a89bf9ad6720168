//! Buttons and menus as a message has them.

use kinaschack_core::game::{Place, Version};
use kinaschack_core::rules::Hole;

use super::button_id::{ButtonAction, ButtonId, Owner, Style};
use super::switch::Switch;
use super::wording::{channel_link, shortened};
use crate::text::{Language, say};

/// Discord's limit.
const LONGEST_LABEL: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub id: ButtonId,
    pub label: String,
    pub style: Style,
    /// What a picker's number stands for.
    pub hole: Option<Hole>,
}

/// A button that opens an address. The bot never hears of its press.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub label: String,
    pub url: String,
}

/// A list to choose from. A choice does what its button would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    pub placeholder: String,
    /// Each with a line that describes it.
    pub choices: Vec<(Button, String)>,
}

impl Link {
    /// `None` in the terminal, where a thread is reached by its number.
    pub fn to_place(place: Place, label: &str) -> Option<Self> {
        Some(Self { label: shortened(label, LONGEST_LABEL), url: channel_link(place)? })
    }
}

impl Button {
    /// With the label that its kind declares.
    pub fn new(id: ButtonId, language: Language) -> Self {
        let declaration = id.action.declaration;
        let label = match declaration.label {
            Some(message) => say!(language, message),
            None => say!(language, &format!("button-{}", declaration.name)),
        };
        Self::labelled(id, label)
    }

    pub fn labelled(id: ButtonId, label: String) -> Self {
        Self { style: id.action.declaration.style, id, label, hole: None }
    }

    /// It changes one of the presser's settings, and then does what `id` would.
    pub fn for_switch(id: ButtonId, switch: Switch, language: Language) -> Self {
        let id = ButtonId { switch: Some(switch), ..id };
        Self::labelled(id, switch.label(language)).styled(Style::Plain)
    }

    #[must_use]
    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }
}

/// A view of something that buttons can belong to.
pub trait MakesButtons {
    fn language(&self) -> Language;

    /// What the buttons belong to, and the version of it that is shown.
    fn button_owner(&self) -> (Owner, Version);

    fn button_id(&self, action: impl Into<ButtonAction>) -> ButtonId {
        let (owner, version) = self.button_owner();
        ButtonId { owner, version, action: action.into(), switch: None }
    }

    fn button(&self, action: impl Into<ButtonAction>) -> Button {
        Button::new(self.button_id(action), self.language())
    }

    fn buttons<A: Into<ButtonAction>>(&self, actions: impl IntoIterator<Item = A>) -> Vec<Button> {
        actions.into_iter().map(|action| self.button(action)).collect()
    }

    fn labelled(&self, action: impl Into<ButtonAction>, label: String) -> Button {
        Button::labelled(self.button_id(action), label)
    }
}

/// For buttons that belong to nothing.
impl MakesButtons for Language {
    fn language(&self) -> Language {
        *self
    }

    fn button_owner(&self) -> (Owner, Version) {
        (Owner::Nothing, Version::default())
    }
}
