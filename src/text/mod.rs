//! What players read, from the Fluent files in `assets/locales`.

pub mod markdown;
mod refusals;
mod words;

use std::sync::LazyLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
pub use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};
pub use words::{emoji, holes};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "sv")]
    Swedish,
    #[serde(rename = "en")]
    English,
}

const SOURCES: [&str; 2] =
    [include_str!("../../assets/locales/sv.ftl"), include_str!("../../assets/locales/en.ftl")];

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> = LazyLock::new(|| {
    Language::ALL.map(|language| {
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // The marks that Fluent puts around arguments would break mentions.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(SOURCES[language as usize].to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        bundle
    })
});

/// `say!(language, "message-id", argument = value, …)`
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.message($id, [$((stringify!($name), $crate::text::FluentValue::from($value))),*])
    };
}
pub(crate) use say;

impl Language {
    pub const ALL: [Self; 2] = [Self::Swedish, Self::English];

    pub fn code(self) -> &'static str {
        ["sv", "en"][self as usize]
    }

    #[must_use]
    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn has(self, id: &str) -> bool {
        BUNDLES[self as usize].has_message(id)
    }

    pub fn message<const N: usize>(
        self,
        id: &str,
        arguments: [(&str, FluentValue<'_>); N],
    ) -> String {
        self.format(id, &arguments.into_iter().collect())
    }

    fn format(self, id: &str, arguments: &FluentArgs<'_>) -> String {
        let bundle = &BUNDLES[self as usize];
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), String::from)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's id, with the arguments that it uses.
    fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if !line.starts_with(' ') {
                id = line.split(' ').next().unwrap();
                assert!(!messages.contains_key(id), "{id} is there twice");
            }
            let arguments = line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap());
            messages.entry(id).or_default().extend(arguments);
        }
        messages
    }

    #[test]
    fn both_languages_have_every_message_with_the_same_arguments() {
        for source in SOURCES {
            assert_eq!(
                FluentResource::try_new(source.to_owned()).err().map(|(_, errors)| errors),
                None
            );
        }
        let [swedish, mut english] = SOURCES.map(messages);
        // A Swedish verb is the same for one player as for several.
        for id in ["finished", "resigned", "dropped", "picture-winner"] {
            assert!(english.get_mut(id).unwrap().remove("players"));
        }
        for id in swedish.keys().chain(english.keys()) {
            assert_eq!(swedish.get(id), english.get(id), "{id}");
        }
    }
}
