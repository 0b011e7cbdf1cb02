//! Reading users' files: a bounded size, and whatever encoding they were saved in.

use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::Resources;
use crate::error::{Error, Result, bail, excerpt};

/// The most that is read of a grid, a recipe file or a font.
pub(crate) const MAX_BYTES: u64 = 128 << 20;
/// The encoding detector reads this many bytes past the start of the first non-ASCII character.
const SAMPLE_BYTES: usize = 1 << 16;

/// Opens a file and hands it to `parse`. Any error names the file.
pub(crate) fn open<T>(
    resources: &dyn Resources,
    path: &Path,
    parse: impl FnOnce(Box<dyn Read>) -> Result<T>,
) -> Result<T> {
    resources
        .open(path)
        .map_err(Error::from)
        .and_then(parse)
        .map_err(|error| error.within(format_args!("cannot read {}", path.display())))
}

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
    pub guess: Guess,
}

/// The reason, if any, to doubt that a text was decoded correctly.
#[derive(Clone, Copy)]
pub(crate) struct Guess(Option<Doubt>);

#[derive(Clone, Copy)]
enum Doubt {
    Guessed(&'static Encoding),
    /// Some bytes are invalid in the encoding that the file's byte order mark names.
    Broken(&'static Encoding),
}

impl Decoded {
    pub fn doubt(&self, part: &str) -> Option<String> {
        self.guess.doubt(part)
    }
}

impl Guess {
    /// Describes the doubt about the file's encoding, if this part of its text could have been misread.
    pub fn doubt(self, part: &str) -> Option<String> {
        let (doubt, shown) = (self.0?, excerpt(part));
        match doubt {
            Doubt::Guessed(encoding) if !part.is_ascii() => Some(format!(
                "not UTF-8; `{shown}` was read by guessing {}, so save it as UTF-8 to be sure",
                encoding.name()
            )),
            Doubt::Broken(encoding) if part.contains(char::REPLACEMENT_CHARACTER) => Some(format!(
                "marked as {}, which `{shown}` is not; type that again, and save it as UTF-8",
                encoding.name()
            )),
            _ => None,
        }
    }
}

pub(crate) fn read_text(source: impl Read) -> Result<Decoded> {
    let bytes = read(source)?;
    let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding).or_else(|| bare_utf16(&bytes));
    let decoded = match marked {
        Some(encoding) => {
            let (text, _, is_broken) = encoding.decode(&bytes);
            Decoded { text: text.into_owned(), guess: Guess(is_broken.then_some(Doubt::Broken(encoding))) }
        }
        None => match String::from_utf8(bytes) {
            Ok(text) => Decoded { text, guess: Guess(None) },
            Err(error) => by_guess(error.as_bytes()),
        },
    };
    if decoded.text.trim_end_matches('\0').contains('\0') {
        bail!("it is not text"; "save it as plain text or CSV");
    }
    Ok(decoded)
}

fn by_guess(bytes: &[u8]) -> Decoded {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let encoding = detector.guess(None, Utf8Detection::Deny);
    Decoded { text: encoding.decode(bytes).0.into_owned(), guess: Guess(Some(Doubt::Guessed(encoding))) }
}

/// Detects UTF-16 without a byte order mark: in ASCII text every other byte is zero. Such files must stay
/// readable, for compatibility.
fn bare_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(4096)];
    let zeros = |parity| start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(|&(parity, _)| zeros(parity) * 4 > start.len())
        .map(|(_, encoding)| encoding)
}
