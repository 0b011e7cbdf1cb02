//! Reading users' files: a bounded size, and whatever encoding they were saved in.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::problem::{Result, bail, excerpt};

/// The most that is read of a grid, a recipe file or a font.
pub(crate) const MAX_BYTES: u64 = 128 << 20;
/// The encoding detector reads this many bytes past the start of the first non-ASCII character.
const SAMPLE_BYTES: usize = 1 << 16;

pub(crate) fn read(source: impl Read) -> Result<Vec<u8>> {
    read_at_most(source, MAX_BYTES)
}

pub(crate) fn read_at_most(source: impl Read, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(most + 1).read_to_end(&mut bytes)?;
    check_length(bytes.len() as u64, most)?;
    Ok(bytes)
}

pub(crate) fn check_length(bytes: u64, most: u64) -> Result {
    if bytes > most {
        let limit =
            if most >= 1 << 30 { format!("{} GiB", most >> 30) } else { format!("{} MiB", most >> 20) };
        bail!("it is larger than the limit of {limit}"; "check that it is the right file");
    }
    Ok(())
}

pub(crate) struct Decoded {
    pub text: String,
    encoding: &'static Encoding,
}

impl Decoded {
    /// Describes the doubt about the file's encoding, if this part of its text could have been misread.
    pub fn doubt(&self, part: &str) -> Option<String> {
        // UTF-8 is the output encoding of UTF-16 as well.
        let is_guessed = self.encoding.output_encoding() != UTF_8 && !part.is_ascii();
        (is_guessed || part.contains(char::REPLACEMENT_CHARACTER)).then(|| {
            let (shown, name) = (excerpt(part), self.encoding.name());
            let doubt = if is_guessed { "guessed to be" } else { "marked as" };
            format!("{doubt} {name}, so `{shown}` may be misread; check that, and save it as UTF-8")
        })
    }
}

/// Decodes a file as a browser would: by its byte order mark, or else in the likeliest encoding.
pub(crate) fn read_text(source: impl Read) -> Result<Decoded> {
    let bytes = read(source)?;
    let end = bytes.len().min(Encoding::ascii_valid_up_to(&bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(&bytes);
    if text.trim_end_matches('\0').contains('\0') {
        bail!("it is not text"; "save it as plain text or CSV, in UTF-8");
    }
    Ok(Decoded { text: text.into_owned(), encoding })
}
