//! Who gave an option its value, and in which layer.

use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::file;
use super::options::{Key, Options};
use crate::problem::{Error, Warning};

/// Who set an option, from the least deliberate to the most.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SetBy {
    #[default]
    Default,
    Preset,
    /// The recipe inside a picture, or any other that has no folder of its own.
    Embedded,
    /// A recipe file that names every option, as `tromino recipe` writes it.
    CompleteFile,
    HandwrittenFile,
    Flag,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Source {
    pub by: SetBy,
    /// The layer's place in its recipe, from 1. The defaults are layer 0.
    pub layer: usize,
    /// The layer is a recipe of version 1, as most presets are, in which options imply less for each other.
    pub is_version_1: bool,
    /// The folder of a recipe file, at which its paths start.
    pub folder: Option<Arc<Path>>,
    pub line: Option<usize>,
}

impl Source {
    /// Whether the user typed the value, as a flag or in a file of their own.
    pub fn is_deliberate(&self) -> bool {
        self.by >= SetBy::HandwrittenFile
    }
}

/// What the layers of a recipe leave behind besides their values.
#[derive(Debug, Clone, Default)]
pub(super) struct Sources {
    pub by_key: FxHashMap<Key, Source>,
    pub layers: usize,
    /// Whether the page that `size` replaced was wider than tall, if it had a shape of its own.
    pub page_was_wide: Option<bool>,
    /// The last layer that had a motif for the hole to lie on.
    pub motif_layer: usize,
    pub warnings: Vec<Warning>,
}

impl Options {
    pub fn source(&self, key: Key) -> Source {
        self.sources.by_key.get(&key).cloned().unwrap_or_default()
    }

    pub fn set_by(&self, key: Key) -> SetBy {
        self.source(key).by
    }

    /// Whether `key` was set in a later layer than `other`.
    pub fn is_newer(&self, key: Key, other: Key) -> bool {
        self.source(key).layer > self.source(other).layer
    }

    /// Whether the page that `size` replaced was wider than tall, if it had a shape of its own.
    pub fn page_was_wide(&self) -> Option<bool> {
        self.sources.page_was_wide
    }

    /// Whether any layer since the hole was set had a motif, even if a later one has taken it away.
    pub fn hole_lay_on_a_motif(&self) -> bool {
        self.sources.motif_layer > self.source(Key::Hole).layer
    }

    /// What was doubtful in the way that the options were written.
    pub fn warnings(&self) -> &[Warning] {
        &self.sources.warnings
    }

    /// Adds to an error where its option was given.
    pub fn blame(&self, key: Key, error: Error) -> Error {
        file::blame(error.about(key.name()), key.name(), self.source(key).line)
    }
}
