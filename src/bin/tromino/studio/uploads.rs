//! The files that the user has handed over. They stay in memory, and the library sees no others.

use std::collections::{BTreeMap, VecDeque};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::body::Bytes;
use tromino::{FileSystem, FontFile, FontQuery, Recipe, Resources};

pub const MAX_FILE_BYTES: usize = 128 << 20;
/// Past this, the files that have been out of use longest are forgotten.
const MAX_TOTAL_BYTES: usize = 512 << 20;
const MAX_FILES: usize = 256;

/// The id of each file's contents, by the name that options know it by. Two files of one name can
/// then both be in the undo history.
pub type Ids = BTreeMap<String, String>;

/// Contents by id, the last used first.
#[derive(Default)]
pub struct Uploads(Mutex<VecDeque<(String, Bytes)>>);

impl Uploads {
    /// Returns the id, which is the same whenever the contents are.
    pub fn add(&self, contents: Bytes) -> String {
        let mut hasher = DefaultHasher::new();
        hasher.write(&contents);
        let id = format!("{:016x}-{}", hasher.finish(), contents.len());

        let mut files = lock(&self.0);
        files.retain(|(other, _)| *other != id);
        files.push_front((id.clone(), contents));
        files.truncate(MAX_FILES);
        while files.iter().map(|(_, contents)| contents.len()).sum::<usize>() > MAX_TOTAL_BYTES {
            files.pop_back();
        }
        id
    }

    /// Those of these files that are still here.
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
pub struct Folder(BTreeMap<String, Bytes>);

impl Folder {
    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// The same, with other contents in one file.
    pub fn with(&self, name: &str, contents: &'static [u8]) -> Self {
        let mut folder = self.clone();
        folder.0.insert(name.into(), Bytes::from_static(contents));
        folder
    }
}

impl Resources for Folder {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        match self.0.get(&*path.to_string_lossy()) {
            Some(contents) => Ok(Box::new(Cursor::new(contents.clone()))),
            None => Err(io::Error::new(io::ErrorKind::NotFound, "drop this file on the page first")),
        }
    }

    fn font(&self, query: FontQuery) -> Option<FontFile> {
        FileSystem.font(query)
    }
}

/// Reads the files that the studio's own command line names, and keeps each as an upload.
#[derive(Clone)]
pub struct Collector {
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

impl Resources for Collector {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let mut contents = Vec::new();
        FileSystem.open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut contents)?;
        if contents.len() > MAX_FILE_BYTES {
            return Err(io::Error::other(too_large()));
        }
        let contents = Bytes::from(contents);
        lock(&self.ids).insert(path.to_string_lossy().into(), self.uploads.add(contents.clone()));
        Ok(Box::new(Cursor::new(contents)))
    }

    fn font(&self, query: FontQuery) -> Option<FontFile> {
        FileSystem.font(query)
    }
}

pub fn too_large() -> String {
    format!("the file is larger than the studio's limit of {} MiB", MAX_FILE_BYTES >> 20)
}

/// The option that a dropped file is most likely meant for, or `recipe`.
pub fn purpose(name: &str, contents: &[u8]) -> &'static str {
    let extension = Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match extension.as_str() {
        "toml" | "svg" | "pdf" => "recipe",
        "png" if Recipe::new().load_from(contents).is_ok() => "recipe",
        "png" | "jpg" | "jpeg" | "webp" | "tif" | "tiff" | "gif" | "heic" | "heif" | "avif" | "bmp" => {
            "image"
        }
        "ttf" | "otf" | "ttc" | "otc" | "woff" | "woff2" => "font",
        "hex" | "gpl" => "palette",
        "icc" | "icm" => "cmyk",
        _ => "from",
    }
}

/// No panic can leave these lists half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
