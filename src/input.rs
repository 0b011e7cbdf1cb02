//! Reading users' files: a bounded size, and whatever encoding they were saved in.

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, GB18030, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::{Error, Result, bail};

/// The most that is read of a grid, a recipe file or a font.
pub(crate) const MOST_BYTES: u64 = 128 << 20;

pub(crate) fn read(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        bail!("it is larger than the limit of {} MiB", MOST_BYTES >> 20; "check that it is the right file");
    }
    Ok(bytes)
}

/// Opens a file and hands it to `parse`. Any error names the file.
pub(crate) fn open<T>(path: &Path, parse: impl FnOnce(std::fs::File) -> Result<T>) -> Result<T> {
    std::fs::File::open(path)
        .map_err(Error::from)
        .and_then(parse)
        .map_err(|error| error.within(format_args!("cannot read {}", path.display())))
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark; else GBK; else Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let text = match Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| bare_utf16(bytes)) {
        Some(encoding) => encoding.decode(bytes).0,
        None => std::str::from_utf8(bytes)
            .ok()
            .map(Cow::Borrowed)
            .or_else(|| GB18030.decode_without_bom_handling_and_without_replacement(bytes))
            .unwrap_or_else(|| WINDOWS_1252.decode(bytes).0),
    };
    if text.trim_end_matches('\0').contains('\0') {
        bail!("it is not text"; "save it as plain text or CSV");
    }
    Ok(text)
}

/// UTF-16 without a mark shows in its ASCII characters: every other byte is zero.
fn bare_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(4096)];
    let zeros = |parity| start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(|&(parity, _)| zeros(parity) * 4 > start.len())
        .map(|e| e.1)
}
