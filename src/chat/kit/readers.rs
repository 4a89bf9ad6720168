//! A public message speaks to those whom it pings in the languages that they have chosen.

use kinaschack_core::game::UserId;

use crate::service::Service;
use crate::text::Language;

#[derive(Clone, Copy)]
pub struct Readers<'a> {
    pub service: &'a Service,
    /// The channel's language, which its buttons have.
    pub public: Language,
}

impl Readers<'_> {
    pub fn language_of(self, user: Option<UserId>) -> Language {
        user.and_then(|user| self.service.personal(user).language).unwrap_or(self.public)
    }

    /// The language that they all read, or else the channel's.
    pub fn shared_by(self, users: impl IntoIterator<Item = UserId>) -> Language {
        let mut languages = users.into_iter().map(|user| self.language_of(Some(user)));
        let first = languages.next();
        first.filter(|&first| languages.all(|it| it == first)).unwrap_or(self.public)
    }

    /// A line for each language among `people`, who come with their mentions. `line` gets the
    /// mentions as a list, and their number.
    pub fn address(
        self,
        people: impl IntoIterator<Item = (Option<UserId>, String)>,
        line: impl Fn(Language, String, usize) -> String,
    ) -> String {
        let people: Vec<_> =
            people.into_iter().map(|(user, mention)| (self.language_of(user), mention)).collect();
        let lines = Language::ALL.into_iter().filter_map(|language| {
            let mentions: Vec<String> =
                people.iter().filter(|it| it.0 == language).map(|it| it.1.clone()).collect();
            let count = Some(mentions.len()).filter(|&count| count > 0)?;
            Some(line(language, language.list(mentions), count))
        });
        lines.collect::<Vec<_>>().join("\n")
    }
}
