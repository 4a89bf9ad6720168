//! A feature: its commands, and the handlers of its buttons.

use super::button_id::{ButtonId, ButtonKind};
use super::command::Command;
use super::context::{Context, Handling};
use super::words::Words;

pub struct Feature {
    pub commands: &'static [Command],
    pub buttons: &'static [&'static dyn ButtonHandler],
}

/// A kind of button with its handler, whatever the type of its arguments.
pub trait ButtonHandler: Sync {
    /// `None` unless the id is of this kind.
    fn read(&self, id: &str) -> Option<ButtonId>;

    /// The same.
    fn handle<'a>(&self, cx: &'a Context<'a>, id: &str) -> Option<Handling<'a>>;

    #[cfg(test)]
    fn example_ids(&self) -> Vec<ButtonId>;
}

pub struct OnPress<A> {
    kind: ButtonKind<A>,
    handler: for<'a> fn(&'a Context<'a>, A) -> Handling<'a>,
}

impl<A> ButtonKind<A> {
    pub const fn on_press(
        self,
        handler: for<'a> fn(&'a Context<'a>, A) -> Handling<'a>,
    ) -> OnPress<A> {
        OnPress { kind: self, handler }
    }
}

impl<A: Words> ButtonHandler for OnPress<A> {
    fn read(&self, id: &str) -> Option<ButtonId> {
        self.kind.read(id).map(|(id, _)| id)
    }

    fn handle<'a>(&self, cx: &'a Context<'a>, id: &str) -> Option<Handling<'a>> {
        self.kind.read(id).map(|(_, arguments)| (self.handler)(cx, arguments))
    }

    #[cfg(test)]
    fn example_ids(&self) -> Vec<ButtonId> {
        self.kind.example_ids()
    }
}
