//! Enums that users name by a word.

/// Declares an enum with a word for each variant, and implements `FromStr` and `Display` with those words.
macro_rules! keywords {
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$doc:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        $vis enum $name {
            $($(#[$doc])* $variant,)+
        }

        impl $crate::notation::Keyword for $name {
            const WORDS: &[&str] = &[$($word),+];
        }

        impl std::str::FromStr for $name {
            type Err = $crate::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                match $crate::notation::spelled(text).as_str() {
                    $($word => Ok(Self::$variant),)+
                    _ => {
                        let words = [$($word),+];
                        Err($crate::Error::unknown("choice", text, words, format!("choose from {}", words.join(", "))))
                    }
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(match self {
                    $(Self::$variant => $word,)+
                })
            }
        }
    };
}
pub(crate) use keywords;

pub(crate) trait Keyword {
    const WORDS: &[&str];
}

/// Normalises a typed choice to its declared spelling: lower case, hyphens, American, and `none` for off.
pub(crate) fn spelled(text: &str) -> String {
    let word = crate::notation::lenient::plain(text).to_lowercase().replace([' ', '_'], "-");
    if crate::notation::lenient::is_off(&word) { "none".into() } else { american(&word) }
}

/// Replaces the British spellings that option names and choices may contain with American ones.
pub(crate) fn american(word: &str) -> String {
    word.replace("colour", "color")
        .replace("neighbour", "neighbor")
        .replace("grey", "gray")
        .replace("centre", "center")
}
