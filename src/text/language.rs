//! The words that we put into pictures and lessons. Each language is a Fluent file in `languages`.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::notation::keywords;

macro_rules! languages {
    ($($variant:ident = $tag:literal),+) => {
        keywords! {
            pub(crate) enum Language {
                $($variant = $tag,)+
            }
        }

        const TAGS: &[&str] = &[$($tag),+];
        const FILES: &[&str] = &[$(include_str!(concat!("../../languages/", $tag, ".ftl"))),+];
    };
}

languages![English = "en", Chinese = "zh", German = "de", Spanish = "es", French = "fr"];

/// The values of a message's variables, by their names.
pub(crate) type Variables<'a> = &'a [(&'static str, &'a dyn ToString)];

impl Language {
    pub fn tag(self) -> &'static str {
        TAGS[self as usize]
    }

    /// Text with every character that the language's messages have.
    pub fn characters(self) -> &'static str {
        FILES[self as usize]
    }

    /// The message with this id, or with this `id.attribute`.
    pub fn say(self, id: &str, variables: Variables) -> String {
        self.try_say(id, variables).expect("every language has every message")
    }

    pub fn try_say(self, id: &str, variables: Variables) -> Option<String> {
        let bundle = self.bundle();
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(id)?.value()?,
        };
        let mut arguments = FluentArgs::new();
        for &(name, value) in variables {
            // A number selects a plural. One that is too long to stay exact is text, and takes the general form.
            match value.to_string().parse::<u32>() {
                Ok(number) => arguments.set(name, number),
                Err(_) => arguments.set(name, value.to_string()),
            }
        }
        Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into())
    }

    /// The ids of all messages, which every language has.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        let starts = FILES[0].lines().filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
        starts.filter_map(|line| line.split(' ').next())
    }

    /// The messages whose ids start with `prefix`, without it, for a web page. Its script fills in each `{variable}`.
    pub fn for_a_script(self, prefix: &str) -> serde_json::Map<String, serde_json::Value> {
        let blanks: Variables = &[
            ("number", &"{number}"),
            ("count", &"{count}"),
            ("row", &"{row}"),
            ("col", &"{col}"),
            ("side", &"{side}"),
        ];
        Self::ids()
            .filter_map(|id| Some((id.strip_prefix(prefix)?.into(), self.say(id, blanks).into())))
            .collect()
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; TAGS.len()] =
            [const { OnceLock::new() }; TAGS.len()];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.tag().parse().expect("a language tag")]);
            // Fonts have no glyphs for the marks that would isolate each variable.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(
                FluentResource::try_new(self.characters().into()).expect("valid Fluent"),
            );
            bundle
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_message_and_no_unknown_variable() {
        let names = [
            "rows", "cols", "size", "count", "row", "col", "board", "tiles", "parts", "number", "corner",
            "side",
        ];
        let variables = names.map(|name| (name, &2 as &dyn ToString));
        for language in TAGS.iter().map(|tag| tag.parse::<Language>().unwrap()) {
            for id in
                Language::ids().flat_map(|id| ["", ".title", ".caption"].map(|part| format!("{id}{part}")))
            {
                let [english, own] =
                    [Language::English, language].map(|language| language.try_say(&id, &variables));
                assert_eq!(english.is_some(), own.is_some(), "{language} {id}");
                assert!(!own.unwrap_or_default().contains('{'), "{language} {id}");
            }
        }
    }

    #[test]
    fn a_count_chooses_its_plural() {
        let done = |count: u128| Language::German.say("step-done", &[("count", &count)]);
        assert_eq!(done(1), "Mit 1 Stein ist das Brett überdeckt.");
        assert_eq!(done(1 << 70), "Mit 1180591620717411303424 Steinen ist das Brett überdeckt.");
    }
}
