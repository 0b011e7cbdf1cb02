//! A document worked out: its figure, its shortest command, and what the controls should show.

use std::sync::Arc;

use serde_json::{Value, json};

use super::document::Document;
use super::shell::Shell;
use super::uploads::{Uploads, find};
use super::values;
use crate::recent::Recent;
use crate::recipe::ResolvedRecipe;
use crate::text::Family;
use crate::{Error, Figure, Recipe, Setting};

pub(super) struct Draft {
    /// The document without the flags that change nothing.
    shortest: Document,
    pub figure: Figure,
    /// The recipe of the shortest command.
    pub recipe: Recipe,
    /// The recipe resolved with all of the document's flags. `inherited` is resolved with none of them.
    pub resolved: ResolvedRecipe,
    pub inherited: ResolvedRecipe,
}

impl Draft {
    /// What the page shows beside the picture.
    pub fn describe(&self) -> Value {
        let active = Setting::all().filter(|setting| self.figure.depends_on(setting));
        let mut values = values::of(&self.resolved);
        values.extend(self.resolved.shows_grid().then(|| ("grid".into(), vec!["on".into()])));
        json!({
            "arguments": {
                "posix": Shell::Posix.arguments(&self.shortest),
                "powershell": Shell::PowerShell.arguments(&self.shortest),
            },
            "link": Shell::Posix.arguments(&self.without_files()),
            "values": values,
            "inherited": values::of(&self.inherited),
            "active": Vec::from_iter(active.map(Setting::name)),
            "steps": self.figure.step_count(),
            "fps": self.figure.fps(),
        })
    }

    /// The design without its uploaded files, for a link that somebody else can open.
    fn without_files(&self) -> Document {
        let Document { preset, recipe, options, files } = &self.shortest;
        let mut all = values::changes(&Recipe::new().resolve(), &self.resolved);
        let rules = self.resolved.rules_without_files();
        let varies_files = all.get("vary").is_some_and(|given| *given != rules);
        let is_a_file =
            |name: &str| find(files, name).or(find(files, Family::file_and_face(name).0)).is_some();
        // A palette file is replaced by its colours. Other options that name files are dropped.
        let portable = |(name, given): (&String, &Vec<String>)| match is_a_file(&given.concat()) {
            true => all.remove_entry(name),
            false => Some((name.clone(), given.clone())),
        };
        let mut link = match recipe {
            Some(_) => Document { options: all, ..Document::default() },
            None => {
                let options = options.iter().filter_map(portable).collect();
                Document { preset: preset.clone(), options, ..Document::default() }
            }
        };
        if varies_files {
            link.options.insert("vary".into(), ["none".into()].into_iter().chain(rules).collect());
        }
        link
    }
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
        Self { uploads, blank: Recipe::new(), drafts: Recent::new(3) }
    }

    pub fn get(&self, mut document: Document) -> Result<Arc<Draft>, Error> {
        // Forgotten uploads are left out of the cache key, so that a cached error does not outlast uploading
        // them again.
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
            resolved: needed.with_all_flags,
            inherited: base.resolve(),
            figure: needed.figure,
            recipe: needed.recipe,
        })
    }
}
