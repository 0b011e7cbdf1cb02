//! A document worked out: its figure, its shortest command, and what the controls should show.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use tromino::{Error, Figure, Recipe, Setting, Value};

use super::document::Document;
use super::problem::Problem;
use super::recent::Recent;
use super::shell;
use super::uploads::{Folder, Uploads};

pub struct Draft {
    /// The document without the flags that change nothing.
    pub shortest: Document,
    pub figure: Figure,
    base: Recipe,
    recipe: Recipe,
}

/// Values by the name of their option. Only one that repeats has more or fewer than one.
type Values = BTreeMap<&'static str, Vec<String>>;

#[derive(Serialize)]
pub struct Description {
    /// It lacks only `-o FILE`.
    command: String,
    values: Values,
    /// What the preset and the recipe file put in each list.
    inherited: Values,
    /// The options that can change this picture.
    active: Vec<&'static str>,
    warnings: Vec<Problem>,
    steps: usize,
}

impl Draft {
    /// `shown` is the figure at the step that is on the screen.
    pub fn describe(&self, shown: &Figure) -> Description {
        let active = Setting::all().filter(|setting| self.figure.depends_on(setting));
        Description {
            command: shell::command(&self.shortest),
            values: values(&self.recipe, Setting::all()),
            inherited: values(&self.base, Setting::all().filter(|setting| setting.repeats())),
            active: active.map(Setting::name).collect(),
            warnings: shown.warnings().into_iter().map(Problem::from).collect(),
            steps: self.figure.step_count(),
        }
    }
}

fn values(recipe: &Recipe, settings: impl Iterator<Item = &'static Setting>) -> Values {
    let texts = |setting: &Setting, value| match value {
        Value::List(items) if setting.repeats() => items.iter().map(Value::to_string).collect(),
        Value::Switch(on) => vec![if on { "on" } else { "off" }.into()],
        value => vec![value.to_string()],
    };
    settings.filter_map(|setting| Some((setting.name(), texts(setting, setting.value(recipe)?)))).collect()
}

/// Makes drafts, and remembers the slow parts.
pub struct Drafts {
    uploads: Arc<Uploads>,
    /// Zooming and pointing ask for the same draft again and again.
    drafts: Recent<Document, Result<Arc<Draft>, Error>>,
    /// Recipes with their files decoded, for the other flags to be laid over.
    loaded: Recent<Document, Result<Recipe, Error>>,
}

impl Drafts {
    pub fn new(uploads: Arc<Uploads>) -> Self {
        Self { uploads, drafts: Recent::new(2), loaded: Recent::new(4) }
    }

    pub fn get(&self, document: Document) -> Result<Arc<Draft>, Error> {
        let (document, folder) = self.with_folder(document);
        self.drafts.get_or_make(&document, || self.make(&document, &folder).map(Arc::new))
    }

    /// The figure alone, for a picture that is drawn once.
    pub fn figure(&self, document: Document) -> Result<Figure, Error> {
        let (document, folder) = self.with_folder(document);
        self.recipe(&document, &folder)?.figure()
    }

    /// The recipe that the shortest command builds, with no short cut taken.
    pub fn exact_recipe(&self, document: Document) -> Result<Recipe, Error> {
        let shortest = &self.get(document)?.shortest;
        shortest.recipe(self.uploads.folder(&shortest.files))
    }

    /// Leaves out the files that are gone, so that no error about one is remembered once it is back.
    fn with_folder(&self, mut document: Document) -> (Document, Folder) {
        let folder = self.uploads.folder(&document.files);
        document.files.retain(|name, _| folder.has(name));
        (document, folder)
    }

    fn recipe(&self, document: &Document, folder: &Folder) -> Result<Recipe, Error> {
        // How a grid is read depends on the flags beside it, so it stays with them.
        let is_loaded =
            |name: &str, values: &[String]| name != "from" && values.iter().any(|value| folder.has(value));
        let files = document.filtered(is_loaded);
        let loaded = if files.recipe.is_none() && files.options.is_empty() {
            files.base(folder.clone())?
        } else {
            self.loaded.get_or_make(&files, || files.recipe(folder.clone()))?
        };
        loaded.set_all(document.filtered(|name, values| !is_loaded(name, values)).flags())
    }

    fn make(&self, document: &Document, folder: &Folder) -> Result<Draft, Error> {
        let base = self.recipe(&document.filtered(|_, _| false), folder)?;
        let recipe = self.recipe(document, folder)?;
        let shortest = self.without_restated(document, folder, &base, &recipe);
        let draft = Draft { shortest, figure: recipe.figure()?, base, recipe };
        Ok(self.without_idle(draft, folder))
    }

    /// Leaves out the flags that only say again what the base says.
    fn without_restated(
        &self,
        document: &Document,
        folder: &Folder,
        base: &Recipe,
        whole: &Recipe,
    ) -> Document {
        let mut shortest = document.clone();
        for setting in Setting::all().filter(|setting| document.options.contains_key(setting.name())) {
            let value = setting.value(whole);
            if value.is_none() || value != setting.value(base) {
                continue;
            }
            // Equal values can still mean different things, as positions do under another index base.
            let shorter = shortest.filtered(|name, _| name != setting.name());
            if self.recipe(&shorter, folder).is_ok_and(|recipe| recipe.to_toml() == whole.to_toml()) {
                shortest = shorter;
            }
        }
        shortest
    }

    /// Leaves out the flags that have no effect, unless leaving them all out would give one of them some.
    fn without_idle(&self, draft: Draft, folder: &Folder) -> Draft {
        let is_idle = |figure: &Figure, name: &str| {
            Setting::named(name).is_some_and(|setting| !figure.depends_on(setting))
        };
        let idle = draft.shortest.filtered(|name, _| is_idle(&draft.figure, name)).options;
        if idle.is_empty() {
            return draft;
        }
        let shortest = draft.shortest.filtered(|name, _| !idle.contains_key(name));
        match self.recipe(&shortest, folder).and_then(|recipe| recipe.figure()) {
            Ok(figure) if idle.keys().all(|name| is_idle(&figure, name)) => {
                Draft { shortest, figure, ..draft }
            }
            _ => draft,
        }
    }
}
