//! The options that one panel of a figure has for itself.

use super::file::Entry;
use super::form::{Form, Kind};
use super::layer::Layer;
use super::options::{Key, Options};
use super::palette::PaletteOrFile;
use super::setting::Setting;
use super::source::{SetBy, Source};
use super::syntax::Syntax;
use super::value::Value;
use crate::problem::{Result, bail, excerpt};

#[derive(Debug, Clone)]
pub(crate) struct OwnOptions {
    flags: Vec<(Key, String)>,
    /// The number of the first row and column in these flags.
    base: i64,
}

impl OwnOptions {
    /// These options over the `shared` ones. Those count as a stored recipe does, so that a figure's recipe gives
    /// each panel the same options again.
    pub fn over(&self, mut shared: Options) -> Result<Options> {
        let stored = Source { by: SetBy::Embedded, ..Source::default() };
        let of_files = [Key::Font, Key::Cmyk].map(|key| (key, Source { layer: 0, ..shared.source(key) }));
        shared.sources = Default::default();
        shared.sources.by_key =
            Setting::all().map(|setting| (setting.key(), stored.clone())).chain(of_files).collect();
        shared.vary.iter_mut().chain(&mut shared.animate).for_each(|rule| rule.source = stored.clone());
        let base = shared.index_base;
        shared.fold(&self.layer())?;
        shared.index_base = base;
        Ok(shared)
    }

    pub fn sets(&self, key: Key) -> bool {
        self.flags.iter().any(|(own, _)| *own == key)
    }

    /// The panel's own title and caption.
    pub fn headings_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.flags
            .iter_mut()
            .filter(|(key, _)| matches!(key, Key::Title | Key::Caption))
            .map(|(_, text)| text)
    }

    fn layer(&self) -> Layer {
        let flags = self.flags.iter().cloned().chain([(Key::IndexBase, self.base.to_string())]);
        Layer::of_flags(flags.map(|(key, value)| Entry::flag(key.name(), value)).collect())
    }
}

/// Words such as `labels=number`, or `grid` for a switch, with quotes around a value that has spaces.
pub(super) struct PanelOptions;

impl Syntax<OwnOptions> for PanelOptions {
    fn form(&self) -> Form {
        Kind::Text.into()
    }

    fn read(&self, value: &Value, base: i64) -> Result<OwnOptions> {
        // Only a quote at a value's start is special, so formulas, colours and apostrophes need no escape.
        let (text, mut words, mut quote) = (value.text()?, vec![String::new()], None);
        for character in text.chars() {
            let word = words.last_mut().expect("there is always a word");
            match (quote, character) {
                (None, '"' | '\'') if word.ends_with('=') => quote = Some(character),
                (None, '“' | '„') if word.ends_with('=') => {
                    quote = Some(if character == '“' { '”' } else { '“' })
                }
                (Some(end), _) if end == character => quote = None,
                (None, _) if character.is_whitespace() => words.push(String::new()),
                _ => word.push(character),
            }
        }
        if quote.is_some() {
            bail!("`{}` has a quote that is not closed", excerpt(&text); "write a value with spaces as caption='The board'");
        }
        let flags =
            words.iter().filter(|word| !word.is_empty()).map(|word| flag(word)).collect::<Result<_>>()?;
        let own = OwnOptions { flags, base };
        let mut trial = Options::default();
        trial.fold(&own.layer())?;
        if matches!(trial.palette, PaletteOrFile::File(_)) || matches!(trial.motif, super::Motif::File(_)) {
            bail!("a panel cannot name a file"; "give the file to the whole figure, or list the colors");
        }
        Ok(own)
    }

    fn write(&self, own: &OwnOptions, base: i64) -> Option<Value> {
        let word = |(key, value): &(Key, String)| {
            let value = key.setting().with_base(value, own.base, base);
            let needs_quotes =
                value.contains(char::is_whitespace) || value.starts_with(['"', '\'', '“', '„']);
            let quotes = [('\'', '\''), ('"', '"'), ('“', '”'), ('„', '“')]
                .into_iter()
                .find(|(_, end)| !value.contains(*end));
            match quotes.filter(|_| needs_quotes) {
                Some((start, end)) => format!("{}={start}{value}{end}", key.name()),
                None => format!("{}={value}", key.name()),
            }
        };
        Some(Vec::from_iter(own.flags.iter().map(word)).join(" ").into())
    }
}

fn flag(word: &str) -> Result<(Key, String)> {
    use Key::*;
    let (name, value) = word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value)));
    let setting = Setting::find(name.trim_start_matches("--"))?;
    let shared = match setting.key() {
        _ if setting.kind() == Kind::File => "a recipe names no file",
        Background | Layout | Pages | Seeds | Vary | Panel | Between => "they are on one page",
        Font | FontSize | TextColor | Lang | IndexBase | Alt => "they share their type and their words",
        _ if setting.group() == "Page" => "they share one page and one scale",
        _ if ["Print", "Motion", "Class"].contains(&setting.group()) || !setting.affects_pictures() => {
            "they are in one file"
        }
        _ => "",
    };
    if !shared.is_empty() {
        bail!("`{}` cannot differ between panels, since {shared}", setting.name(); "give ⟦{}⟧ to the whole figure", setting.name());
    }
    let Some(value) = value.or((setting.kind() == Kind::Switch).then_some("on")) else {
        bail!("`{name}` needs a value"; "write {name}=VALUE, and quote a value with spaces, as caption='The board'");
    };
    Ok((setting.key(), value.into()))
}
