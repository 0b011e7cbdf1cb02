//! Writes files so that none is ever seen half written: beside the target, then renamed into place.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::problem::{Error, Result, bail};

/// Refuses a name that cannot be written, or that is one of the `inputs`, before any work is done.
pub(crate) fn check_target(path: &Path, inputs: &[PathBuf]) -> Result {
    target(path).map_err(|error| blame(error.into(), path))?;
    if path.canonicalize().is_ok_and(|real| inputs.contains(&real)) {
        bail!("{} was read for this picture, and would be lost", path.display(); "write to another name");
    }
    Ok(())
}

/// Finished temporary files, which `commit` renames into place. Dropping this deletes them instead.
#[derive(Default)]
pub(crate) struct Staged(Vec<(TempPath, PathBuf)>);

impl Staged {
    pub fn write(&mut self, path: &Path, contents: impl FnOnce(&mut dyn Write) -> Result) -> Result {
        let write = |file: &File| -> Result {
            let mut out = BufWriter::with_capacity(1 << 16, file);
            contents(&mut out)?;
            Ok(out.flush()?)
        };
        let result = (|| {
            let Some(target) = target(path)? else {
                return write(&File::options().append(true).open(path)?);
            };
            let (file, temporary) = beside(&target)?;
            write(&file)?;
            // Without this, a crash soon after the rename could leave an empty file in the old one's place.
            file.sync_data().or_else(unless_unsupported)?;
            self.0.push((temporary, target));
            Ok(())
        })();
        result.map_err(|error| if error.io_kind().is_some() { blame(error, path) } else { error })
    }

    pub fn commit(self) -> Result {
        let mut files = self.0.into_iter();
        files.try_for_each(|(temporary, target)| {
            temporary.persist(&target).map_err(|error| blame(error.error.into(), &target))
        })
    }
}

/// Some network and virtual file systems cannot sync at all, which is no reason to lose the picture.
fn unless_unsupported(error: io::Error) -> io::Result<()> {
    match error.kind() {
        io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput => Ok(()),
        _ => Err(error),
    }
}

fn blame(error: Error, path: &Path) -> Error {
    error.within(format_args!("cannot write {}", path.display()))
}

/// The file to replace, at the end of any symbolic links. There is none for a device, a pipe or an
/// open descriptor such as `/dev/stdout`, which can only be written directly.
fn target(path: &Path) -> io::Result<Option<PathBuf>> {
    let name = path.to_string_lossy();
    if name.trim_end_matches('.').ends_with(std::path::is_separator) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let mut path = path.to_owned();
    for _ in 0..40 {
        if path.starts_with("/proc") || path.starts_with("/dev/fd") {
            return Ok(None);
        }
        match fs::symlink_metadata(&path) {
            Ok(found) if found.is_symlink() => path = path.with_file_name("").join(fs::read_link(&path)?),
            Ok(found) if found.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Ok(found) if !found.is_file() => return Ok(None),
            // Check that the file is writable, because a rename would replace even a read-only file.
            Ok(_) => return File::options().write(true).open(&path).map(|_| Some(path)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Some(path)),
            Err(error) => return Err(error),
        }
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// A new hidden file in the target's folder, with the permissions that the target has or would get.
fn beside(target: &Path) -> io::Result<(File, TempPath)> {
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let created = tempfile::Builder::new()
        .prefix(".tromino-")
        .suffix(".part")
        .make_in(folder, |path| File::create_new(path))?;
    if let Ok(existing) = fs::metadata(target) {
        created.as_file().set_permissions(existing.permissions())?;
    }
    Ok(created.into_parts())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn only_a_sync_that_is_not_supported_is_forgiven() {
        // EINVAL, ENOSYS and EOPNOTSUPP; then EIO and ENOSPC.
        let is_forgiven = |code| unless_unsupported(io::Error::from_raw_os_error(code)).is_ok();
        assert_eq!([22, 38, 95, 5, 28].map(is_forgiven), [true, true, true, false, false]);
    }
}
