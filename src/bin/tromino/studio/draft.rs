//! A document worked out: its figure, its shortest command, and what the controls should show.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use tromino::{Error, Figure, Recipe, Setting, Value};

use super::document::Document;
use super::photos::Photos;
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
    /// What recipe files and palette files hold.
    loaded: Recent<Document, Result<Recipe, Error>>,
    photos: Photos,
}

impl Drafts {
    pub fn new(uploads: Arc<Uploads>) -> Self {
        Self { uploads, drafts: Recent::new(2), loaded: Recent::new(4), photos: Photos::default() }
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
        let base = match document.recipe {
            Some(_) => self.load(document.filtered(|_| false), folder)?,
            None => document.base(folder.clone())?,
        };
        let document = self.with_palette_read(document, folder)?;
        match document.file_of("image") {
            Some(name) => self.photos.recipe(&base, &document, name, folder),
            None => base.set_all(document.flags()),
        }
    }

    fn load(&self, document: Document, folder: &Folder) -> Result<Recipe, Error> {
        self.loaded.get_or_make(&document, || document.recipe(folder.clone()))
    }

    /// Puts the colors of a palette's file, which may be a large photograph, in place of its name.
    fn with_palette_read(&self, document: &Document, folder: &Folder) -> Result<Document, Error> {
        let mut document = document.clone();
        if document.file_of("palette").is_some() {
            let alone =
                Document { preset: None, recipe: None, ..document.filtered(|name| name == "palette") };
            let colors = values(&self.load(alone, folder)?, Setting::named("palette").into_iter());
            document.options.extend(colors.into_iter().map(|(name, colors)| (name.into(), colors)));
        }
        Ok(document)
    }

    fn make(&self, document: &Document, folder: &Folder) -> Result<Draft, Error> {
        let base = self.recipe(&document.filtered(|_| false), folder)?;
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
            let shorter = shortest.filtered(|name| name != setting.name());
            if self.recipe(&shorter, folder).is_ok_and(|recipe| recipe.to_toml() == whole.to_toml()) {
                shortest = shorter;
            }
        }
        shortest
    }

    /// Leaves out the flags that have no effect, unless that would give one of them some, or change
    /// another option.
    fn without_idle(&self, draft: Draft, folder: &Folder) -> Draft {
        let is_given = |setting: &&Setting| draft.shortest.options.contains_key(setting.name());
        let (idle, others): (Vec<_>, Vec<_>) =
            Setting::all().partition(|setting| is_given(setting) && !draft.figure.depends_on(setting));
        if idle.is_empty() {
            return draft;
        }
        let shortest = draft.shortest.filtered(|name| idle.iter().all(|setting| setting.name() != name));
        let Ok(recipe) = self.recipe(&shortest, folder) else { return draft };
        let are_others_kept =
            others.iter().all(|setting| setting.value(&recipe) == setting.value(&draft.recipe));
        match recipe.figure() {
            Ok(figure) if are_others_kept && !idle.iter().any(|setting| figure.depends_on(setting)) => {
                Draft { shortest, figure, ..draft }
            }
            _ => draft,
        }
    }
}
