//! The files that the user has handed over. They stay in memory, and the library sees no others.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::problem::{Result, bail};
use crate::tiling::hash;
use crate::{FileSystem, Files, FontFile, FontQuery};

pub(super) const MAX_FILE_BYTES: usize = 128 << 20;
/// Past this many bytes, the least recently used files are forgotten.
const MAX_TOTAL_BYTES: usize = 512 << 20;
const MAX_FILES: usize = 2048;

/// The id of each file's contents, by the name that options know it by. Two files of one name can
/// then both be in the undo history.
pub(super) type Ids = BTreeMap<String, String>;

/// A file's contents, shared without copying.
#[derive(Clone)]
struct Bytes(Arc<Vec<u8>>);

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// Contents by id, the most recently used first.
#[derive(Default)]
pub(super) struct Uploads(Mutex<VecDeque<(String, Bytes)>>);

impl Uploads {
    /// Returns the id, which is the same whenever the contents are.
    pub fn add(&self, contents: Vec<u8>) -> Result<String> {
        if contents.len() > MAX_FILE_BYTES {
            bail!("the file is larger than the studio's limit of {} MiB", MAX_FILE_BYTES >> 20; "save a smaller copy");
        }
        let id = format!("{:016x}-{}", hash::of_bytes(contents.iter().copied()), contents.len());

        let mut files = lock(&self.0);
        files.retain(|(other, _)| *other != id);
        files.push_front((id.clone(), Bytes(contents.into())));
        files.truncate(MAX_FILES);
        while files.iter().map(|(_, contents)| contents.0.len()).sum::<usize>() > MAX_TOTAL_BYTES {
            files.pop_back();
        }
        Ok(id)
    }

    /// The files with these ids, except those that have been forgotten.
    pub fn folder(&self, ids: &Ids) -> Folder {
        let mut files = lock(&self.0);
        let mut folder = BTreeMap::new();
        for (name, id) in ids {
            if let Some(file) =
                files.iter().position(|(other, _)| other == id).and_then(|at| files.remove(at))
            {
                folder.insert(name.clone(), file.1.clone());
                files.push_front(file);
            }
        }
        Folder(folder)
    }
}

/// All the files that one document can name. A name is only a key, and never reaches the disk.
#[derive(Clone)]
pub(super) struct Folder(BTreeMap<String, Bytes>);

impl Folder {
    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }
}

impl Files for Folder {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        match find(&self.0, &path.to_string_lossy()) {
            Some(contents) => Ok(Box::new(Cursor::new(contents.clone()))),
            None => Err(io::Error::new(io::ErrorKind::NotFound, "drop this file on the page first")),
        }
    }

    fn font(&self, query: FontQuery) -> Option<FontFile> {
        FileSystem.font(query)
    }
}

/// The file that an option names. A browser does not reveal a file's folder, so `photos/cat.jpg` in a recipe
/// is the dropped `cat.jpg`.
pub(super) fn find<'a, T>(files: &'a BTreeMap<String, T>, path: &str) -> Option<&'a T> {
    files.get(path).or_else(|| files.get(base_name(path)))
}

pub(super) fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Reads the files that the studio's own command line names, and keeps each as an upload.
#[derive(Clone)]
pub(super) struct Collector {
    uploads: Arc<Uploads>,
    ids: Arc<Mutex<Ids>>,
}

impl Collector {
    pub fn new(uploads: Arc<Uploads>) -> Self {
        Self { uploads, ids: Arc::default() }
    }

    pub fn ids(&self) -> Ids {
        lock(&self.ids).clone()
    }
}

impl Files for Collector {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let mut contents = Vec::new();
        FileSystem.open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut contents)?;
        let id = self.uploads.add(contents.clone()).map_err(io::Error::other)?;
        lock(&self.ids).insert(path.to_string_lossy().into(), id);
        Ok(Box::new(Cursor::new(contents)))
    }

    fn font(&self, query: FontQuery) -> Option<FontFile> {
        FileSystem.font(query)
    }
}

/// Locks a mutex even if it is poisoned, which is safe since no panic can leave these lists half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
