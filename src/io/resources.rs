//! The files and fonts of a picture, each read once and decoded once.

use std::any::{Any, TypeId};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::files::{FileSystem, Files, FontFile, FontQuery};
use super::{check_length, read_at_most};
use crate::io::Recent;
use crate::problem::{Error, Result};

/// How many slow results are cached: enough for a photograph, its mosaic, a palette and a colour profile, and
/// the previous one of each.
const KEPT_RESULTS: usize = 8;

/// Results of any type, by that type and a hash of what they were made from.
type Cache = Recent<(TypeId, u64), Result<Arc<dyn Any + Send + Sync>>>;

/// All that a [`Recipe`](crate::Recipe) needs from outside: the [`Files`] that it names, and what was decoded
/// from them. By default they are this machine's.
///
/// A file is read once, so a figure stays the same after its files change or vanish. Copies share what was read.
#[derive(Clone)]
pub struct Resources {
    files: Arc<dyn Files>,
    /// What each name stood for when it was first read.
    by_name: Arc<Cache>,
    /// The files that were opened, which no picture may overwrite.
    opened: Arc<Mutex<Vec<PathBuf>>>,
    by_content: Arc<Cache>,
    /// One result that may take hundreds of megabytes, as a tiled rectangle does.
    largest: Arc<Cache>,
}

impl Default for Resources {
    fn default() -> Self {
        Self::new(FileSystem)
    }
}

impl Resources {
    /// Resources that come from `files`, and from nowhere else.
    pub fn new(files: impl Files + 'static) -> Self {
        let [by_name, by_content, largest] = [usize::MAX, KEPT_RESULTS, 1].map(Cache::new).map(Arc::new);
        Self { files: Arc::new(files), by_name, opened: Arc::default(), by_content, largest }
    }

    /// Resources that come from other files, but decode nothing that these have decoded lately.
    #[must_use]
    pub fn with_files(&self, files: impl Files + 'static) -> Self {
        Self { by_content: self.by_content.clone(), largest: self.largest.clone(), ..Self::new(files) }
    }

    /// Opens a file and hands it to `parse`. Any error names the file.
    pub(crate) fn open<T>(&self, path: &Path, parse: impl FnOnce(Box<dyn Read>) -> Result<T>) -> Result<T> {
        self.opened.lock().unwrap_or_else(PoisonError::into_inner).extend(self.real_path(path));
        let file = self.files.open(path).map_err(Error::from);
        file.and_then(parse).map_err(|error| error.within(format_args!("cannot read {}", path.display())))
    }

    /// Reads a file of at most `limit` bytes, and decodes it. `settings` are all else that `decode` depends on.
    pub(crate) fn decode<T: Any + Send + Sync>(
        &self,
        path: &Path,
        limit: u64,
        settings: impl Hash,
        decode: impl FnOnce(&[u8]) -> Result<T>,
    ) -> Result<Arc<T>> {
        let read = |file| {
            let length = self.real_path(path).and_then(|real| real.metadata().ok()).map(|file| file.len());
            check_length(length.unwrap_or(0), limit)?;
            let bytes = read_at_most(file, limit)?;
            self.cached((&bytes, &settings), || decode(&bytes).map(Arc::new))
        };
        self.once((path, &settings), || self.open(path, read))
    }

    /// Calls `read` the first time that this name is asked for, and gives the same result ever after.
    pub(crate) fn once<T: Any + Clone + Send + Sync>(
        &self,
        name: impl Hash,
        read: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        look_up(&self.by_name, name, read)
    }

    /// The result of slow work, which must depend on `input` alone.
    pub(crate) fn cached<T: Any + Clone + Send + Sync>(
        &self,
        input: impl Hash,
        make: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        look_up(&self.by_content, input, make)
    }

    /// As [`cached`](Self::cached), for a result so large that only the last is kept.
    pub(crate) fn last<T: Any + Clone + Send + Sync>(
        &self,
        input: impl Hash,
        make: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        look_up(&self.largest, input, make)
    }

    pub(crate) fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.files.real_path(path)
    }

    pub(crate) fn font(&self, query: FontQuery) -> Option<FontFile> {
        self.files.font(query)
    }

    /// The real paths of all files that were opened so far.
    pub(crate) fn opened(&self) -> Vec<PathBuf> {
        self.opened.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

fn look_up<T: Any + Clone + Send + Sync>(
    cache: &Cache,
    input: impl Hash,
    make: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    let value = cache.get_or_make(&(TypeId::of::<T>(), hasher.finish()), || Ok(Arc::new(make()?)))?;
    Ok(value.downcast_ref::<T>().expect("the key holds the type").clone())
}
