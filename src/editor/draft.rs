//! A document worked out: its figure, its shortest command, and what the controls should show.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::json;

use super::document::Document;
use super::problem::Problem;
use super::shell;
use super::uploads::Uploads;
use crate::recent::Recent;
use crate::recipe::ResolvedRecipe;
use crate::{Error, Figure, Recipe, Setting, Value};

pub(super) struct Draft {
    /// The document without the flags that change nothing.
    pub shortest: Document,
    pub figure: Figure,
    /// The recipe of the shortest command.
    pub recipe: Recipe,
    values: Values,
    /// What the preset and the recipe file put in each list.
    inherited: Values,
}

/// Values by the name of their option. Only an option that repeats can have no value or several.
type Values = BTreeMap<&'static str, Vec<String>>;

impl Draft {
    /// What the page shows beside the picture. `shown` is the figure at the step that is on the screen.
    pub fn describe(&self, shown: &Figure) -> serde_json::Value {
        let active = Setting::all().filter(|setting| self.figure.depends_on(setting));
        json!({
            "command": shell::command(&self.shortest),
            "values": self.values,
            "inherited": self.inherited,
            "active": Vec::from_iter(active.map(Setting::name)),
            "warnings": Vec::from_iter(shown.warnings().into_iter().map(Problem::from)),
            "steps": self.figure.step_count(),
        })
    }
}

fn values(recipe: &ResolvedRecipe, settings: impl Iterator<Item = &'static Setting>) -> Values {
    let texts = |setting: &Setting, value| match value {
        Value::List(items) if setting.repeats() => items.iter().map(Value::to_string).collect(),
        Value::Switch(on) => vec![if on { "on" } else { "off" }.into()],
        value => vec![value.to_string()],
    };
    settings.filter_map(|setting| Some((setting.name(), texts(setting, recipe.value(setting)?)))).collect()
}

/// Makes drafts, and remembers the latest.
pub(super) struct Drafts {
    uploads: Arc<Uploads>,
    /// Every recipe starts as a copy of this one, so that all share what has been decoded.
    blank: Recipe,
    /// Zooming and pointing ask for the same draft again and again.
    drafts: Recent<Document, Result<Arc<Draft>, Error>>,
}

impl Drafts {
    pub fn new(uploads: Arc<Uploads>) -> Self {
        Self { uploads, blank: Recipe::new(), drafts: Recent::new(2) }
    }

    pub fn get(&self, mut document: Document) -> Result<Arc<Draft>, Error> {
        // Files that are gone are left out of the key, so that the error is forgotten once they are back.
        let folder = self.uploads.folder(&document.files);
        document.files.retain(|name, _| folder.has(name));
        self.drafts.get_or_make(&document, || self.make(&document).map(Arc::new))
    }

    /// The figure alone, for a picture that is drawn once.
    pub fn figure(&self, document: Document) -> Result<Figure, Error> {
        self.base(&document)?.set_all(document.flags())?.figure()
    }

    fn base(&self, document: &Document) -> Result<Recipe, Error> {
        document.base(self.blank.clone().resources(self.uploads.folder(&document.files)))
    }

    fn make(&self, document: &Document) -> Result<Draft, Error> {
        let base = self.base(document)?;
        let needed = base.needed_flags(&document.flags())?;
        Ok(Draft {
            shortest: document.filtered(|name| needed.flags.iter().any(|flag| flag.0 == name)),
            values: values(&needed.with_all_flags, Setting::all()),
            inherited: values(&base.resolve(), Setting::all().filter(|setting| setting.repeats())),
            figure: needed.figure,
            recipe: needed.recipe,
        })
    }
}
