//! The files that a recipe's layers name, each read once and decoded once.

use std::any::{Any, TypeId};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::Arc;

use crate::error::Result;
use crate::io::{self, FileSystem, Resources};
use crate::recent::Recent;
use crate::tiling::{Board, Region, Square};

/// How many decoded files are cached: enough for a photograph, a palette and a colour profile, and the
/// previous one of each.
const KEPT_RESULTS: usize = 8;

type Anything = Arc<dyn Any + Send + Sync>;

/// One mention of a file: the layer's index, the option, and the file's name.
pub(super) type Mention = (usize, &'static str, String);

#[derive(Clone)]
pub(crate) struct Files {
    pub resources: Arc<dyn Resources>,
    /// The decoded contents for each mention, from when it was first read. A recipe therefore still works
    /// after its files change or vanish, and standard input is read only once.
    pinned: Vec<(Mention, Anything)>,
    /// Slow results by their type and a hash of their input. All copies of a recipe share them.
    recent: Arc<Recent<(TypeId, u64), Result<Anything>>>,
    /// The board that was tiled last, by its size and hole. It can take hundreds of megabytes.
    pub(super) last_board: Arc<LastBoard>,
}

type LastBoard = Recent<(Region, Option<Square>), Result<Board>>;

impl Default for Files {
    fn default() -> Self {
        Self {
            resources: Arc::new(FileSystem),
            pinned: Vec::new(),
            recent: Arc::new(Recent::new(KEPT_RESULTS)),
            last_board: Arc::new(Recent::new(1)),
        }
    }
}

impl Files {
    /// Calls `read` the first time that a file is mentioned, and returns the same result ever after.
    pub(super) fn once<T: Any + Clone + Send + Sync>(
        &mut self,
        mention: Mention,
        read: impl FnOnce(&Self) -> Result<T>,
    ) -> Result<T> {
        let known = self.pinned.iter().find(|(known, _)| *known == mention);
        if let Some(known) = known.and_then(|(_, value)| value.downcast_ref::<T>()) {
            return Ok(known.clone());
        }
        let value = read(self)?;
        self.pinned.push((mention, Arc::new(value.clone())));
        Ok(value)
    }

    /// Reads a file of at most `limit` bytes, and decodes it unless the same contents were decoded lately.
    /// `settings` are all else that `decode` depends on.
    pub(super) fn decode<T: Any + Send + Sync>(
        &self,
        path: &Path,
        limit: u64,
        settings: impl Hash,
        decode: impl FnOnce(&[u8]) -> Result<T>,
    ) -> Result<Arc<T>> {
        io::open(&*self.resources, path, |file| {
            let length =
                self.resources.real_path(path).and_then(|real| real.metadata().ok()).map(|file| file.len());
            io::check_length(length.unwrap_or(0), limit)?;
            let bytes = io::read_at_most(file, limit)?;
            self.cached((&bytes, settings), || decode(&bytes))
        })
    }

    /// The result of `make`, which must depend on `input` alone.
    fn cached<T: Any + Send + Sync>(
        &self,
        input: impl Hash,
        make: impl FnOnce() -> Result<T>,
    ) -> Result<Arc<T>> {
        let mut hasher = DefaultHasher::new();
        input.hash(&mut hasher);
        let key = (TypeId::of::<T>(), hasher.finish());
        let value = self.recent.get_or_make(&key, || Ok(Arc::new(make()?)))?;
        Ok(value.downcast().expect("the key holds the type"))
    }
}
