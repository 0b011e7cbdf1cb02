//! A document worked out: its figure, its shortest command, and what the controls should show.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};

use super::document::Document;
use super::shell::Shell;
use super::uploads::{Ids, Uploads, find};
use super::{looks, values};
use crate::io::Recent;
use crate::recipe::{Moment, Options};
use crate::text::Family;
use crate::{Error, Figure, Grade, Kind, Recipe, Resources, Setting};

pub(super) struct Draft {
    /// The document without the flags that change nothing.
    pub shortest: Document,
    pub figure: Figure,
    /// The options of the preset and the recipe file, without the document's flags.
    pub inherited: Options,
}

impl Draft {
    /// What the page shows beside the picture.
    pub fn describe(&self) -> Value {
        let active = Setting::all().filter(|setting| self.figure.depends_on(setting));
        let design = self.figure.design();
        let mut values = values::of(design.options());
        values.extend(design.style.lines.grid.then(|| ("grid".into(), vec!["on".into()])));
        json!({
            "arguments": {
                "posix": Shell::Posix.arguments(&self.shortest),
                "powershell": Shell::PowerShell.arguments(&self.shortest),
            },
            "link": Shell::Posix.arguments(&self.without_files()),
            "values": values,
            "inherited": values::of(&self.inherited),
            "active": Vec::from_iter(active.map(Setting::name)),
            "steps": self.figure.page_count().unwrap_or(self.figure.step_count()),
            "hasPages": self.figure.page_count().is_some(),
            "key": looks::answer_key(design),
            "fps": design.time.motion.map(|motion| motion.fps),
        })
    }

    /// The design without its uploaded files, for a link that somebody else can open.
    fn without_files(&self) -> Document {
        let Document { preset, recipe, options, files } = &self.shortest;
        // A design's rules name no files.
        let mut all = values::changes(&Options::default(), self.figure.design().options());
        all.retain(|name, _| name != "motif" || self.figure.design().options().motif_lines.is_none());
        let rules = all.get("vary").cloned().unwrap_or_default();
        let varies_files = options
            .get("vary")
            .into_iter()
            .flatten()
            .any(|rule| files.keys().any(|name| rule.contains(name)));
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
    /// All drafts share what these have decoded.
    resources: Resources,
    /// Zooming and pointing ask for the same draft again and again.
    drafts: Recent<Document, Result<Arc<Draft>, Error>>,
}

impl Drafts {
    pub fn new(uploads: Arc<Uploads>) -> Self {
        Self { uploads, resources: Resources::default(), drafts: Recent::new(3) }
    }

    pub fn get(&self, document: &Document) -> Result<Arc<Draft>, Error> {
        self.get_or_finish(document, || self.figure(document))
    }

    /// As [`get`](Self::get), where the document's figure may be at hand.
    pub fn get_or_finish(
        &self,
        document: &Document,
        figure: impl FnOnce() -> Result<Figure, Error>,
    ) -> Result<Arc<Draft>, Error> {
        // Forgotten uploads are left out of the cache key, so that a cached error does not outlast uploading
        // them again.
        let (folder, mut key) = (self.uploads.folder(&document.files), document.clone());
        key.files.retain(|name, _| folder.has(name));
        self.drafts.get_or_make(&key, || {
            let (figure, base) = (figure()?, document.base(&self.resources(document))?);
            let inherited = base.options().at(&Moment::default())?;
            Ok(Arc::new(Draft { shortest: shortest(document, &base, &figure), inherited, figure }))
        })
    }

    /// The figure alone, for a picture that is drawn once.
    pub fn figure(&self, document: &Document) -> Result<Figure, Error> {
        let resources = self.resources(document);
        document.base(&resources)?.set_all(document.flags())?.figure_with(&resources)
    }

    /// The options of the preset and the recipe file, even if the document makes no picture.
    pub fn inherited(&self, document: &Document) -> Result<Options, Error> {
        document.base(&self.resources(document))?.options().at(&Moment::default())
    }

    /// Marks the uploaded `answers` by the document's roster.
    pub fn mark(&self, document: &Document, answers: Ids) -> Result<Vec<Grade>, Error> {
        let names = Vec::from_iter(answers.keys().map(PathBuf::from));
        let files = answers.into_iter().chain(document.files.clone()).collect();
        let resources = self.resources.with_files(self.uploads.folder(&files));
        document.base(&resources)?.set_all(document.flags())?.mark(&names, &resources)
    }

    fn resources(&self, document: &Document) -> Resources {
        self.resources.with_files(self.uploads.folder(&document.files))
    }
}

/// The document without the flags that have no effect, and without those that only repeat its `base`.
fn shortest(document: &Document, base: &Recipe, figure: &Figure) -> Document {
    let design = figure.design();
    let is_needless = |setting: &Setting| {
        let value = design.options().value(setting.key());
        let repeats_base = value.is_some() && value == base.options().value(setting.key());
        // A recipe stores only the name of some files.
        !figure.depends_on(setting) || (repeats_base && setting.kind() != Kind::File)
    };
    let mut shortest = document.clone();
    for name in document.options.keys().filter(|name| Setting::named(name).is_none_or(is_needless)) {
        // Such a flag can still matter, since it overrides a rule or what another option implies.
        let fewer = shortest.filtered(|other| other != name);
        if base.clone().set_all(fewer.flags()).is_ok_and(|recipe| figure.has_the_design_of(&recipe)) {
            shortest = fewer;
        }
    }
    shortest
}
