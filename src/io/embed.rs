//! Puts a recipe into a picture, and finds it there again.
//!
//! A PNG holds it in an iTXt chunk. SVG metadata and a PDF's XMP packet hold the same XML elements.
//! All three have it near the start, so a picture of any size opens at once.

use std::io::{BufRead, Read};

use memchr::memmem;
use quick_xml::escape::unescape;
use svg::Node;
use svg::node::Text;
use svg::node::element::Element;

use super::MAX_BYTES;
use crate::error::{Error, Result, bail, excerpt};

pub(crate) const PNG_KEYWORD: &str = "tromino-recipe";
pub(crate) const NAMESPACE: &str = "urn:x-tromino:recipe";
const TAG: &str = "tromino:recipe";
/// XML readers refuse longer text than about ten times this, so a large tiling goes in pieces.
const LONGEST_PIECE: usize = 1 << 20;

/// The recipe as XML. The prefix `tromino` must be bound to [`NAMESPACE`].
pub(crate) fn elements(toml: &str) -> Vec<Element> {
    let mut rest = toml;
    let piece = std::iter::from_fn(|| {
        let piece;
        (piece, rest) = rest.split_at(rest.floor_char_boundary(LONGEST_PIECE));
        let mut element = Element::new(TAG);
        element.append(Text::new(piece));
        (!piece.is_empty()).then_some(element)
    });
    piece.collect()
}

/// The recipe in a picture. If the source is no picture, nothing of it is consumed.
pub(crate) fn extract(source: &mut impl BufRead) -> Result<Option<String>> {
    let start = source.fill_buf()?;
    let start = start.strip_prefix(b"\xef\xbb\xbf").unwrap_or(start).trim_ascii_start();
    let found = if start.starts_with(b"\x89PNG") {
        in_png(source)?
    } else if start.starts_with(b"%PDF") || start.starts_with(b"<") {
        in_xml(source)?
    } else if start.starts_with(b"GIF8") || start.starts_with(b"\xff\xd8\xff") || start.starts_with(b"% ") {
        None
    } else {
        return Ok(None);
    };
    if found.is_none() {
        bail!(
            "this picture holds no recipe";
            "use an SVG, PNG or PDF as tromino wrote it; other programs may drop the recipe"
        );
    }
    Ok(found)
}

fn in_png(source: &mut impl BufRead) -> Result<Option<String>> {
    let damaged = |error: png::DecodingError| {
        Error::new(format!("the PNG is damaged: {error}")).with_hint("use another copy")
    };
    let mut decoder = png::StreamingDecoder::new();
    let mut source = source.take(MAX_BYTES);
    loop {
        let bytes = source.fill_buf()?;
        if bytes.is_empty() {
            return Ok(None);
        }
        let (used, _) = decoder.update(bytes, None).map_err(damaged)?;
        source.consume(used);
        let texts = decoder.info().map_or(&[][..], |info| &info.utf8_text);
        if let Some(mut text) = texts.last().filter(|text| text.keyword == PNG_KEYWORD).cloned() {
            text.decompress_text_with_limit(MAX_BYTES as usize).map_err(damaged)?;
            return text.get_text().map(Some).map_err(damaged);
        }
    }
}

fn in_xml(source: &mut impl BufRead) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    let ended = |bytes: &[u8]| {
        let after =
            memmem::rfind(bytes, format!("</{TAG}>").as_bytes()).map(|at| &bytes[at + TAG.len() + 3..]);
        after.is_some_and(|after| after.len() > 1024 && memmem::find(after, TAG.as_bytes()).is_none())
    };
    while !ended(&bytes) && (bytes.len() as u64) < MAX_BYTES {
        let more = bytes.len().max(1 << 16) as u64;
        if source.take(more).read_to_end(&mut bytes)? == 0 {
            break;
        }
    }
    let text = String::from_utf8_lossy(&bytes);
    let (open, close) = (format!("<{TAG}"), format!("</{TAG}>"));
    let pieces =
        text.split(&open).skip(1).filter_map(|rest| Some(rest.split_once('>')?.1.split_once(&close)?.0));
    let toml: String = pieces.map(unescape).collect::<Result<_, _>>().map_err(|error| {
        Error::new(format!("the picture's recipe is damaged: {}", excerpt(&error.to_string())))
            .with_hint("use another copy")
    })?;
    Ok(Some(toml).filter(|toml| !toml.is_empty()))
}
