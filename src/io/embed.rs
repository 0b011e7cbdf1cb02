//! Puts a recipe into a picture, and finds it there again.
//!
//! A PNG holds the recipe in a text chunk, and a JPEG in application segments. An SVG's metadata, and the XMP
//! packet of a PDF or a TIFF, hold it in XML elements. It is always written near the start, so a picture of
//! any size opens at once.

use std::fmt::Write;
use std::io::{BufRead, Read};

use memchr::memmem;
use quick_xml::NsReader;
use quick_xml::escape::{partial_escape, unescape};
use quick_xml::events::{BytesStart, Event};
use quick_xml::name::ResolveResult;

use super::MAX_BYTES;
use crate::problem::{Error, Result, bail, excerpt};

pub(crate) const PNG_KEYWORD: &str = "tromino-recipe";
pub(crate) const NAMESPACE: &str = "urn:x-tromino:recipe";
/// The number of the JPEG application segments that hold the recipe, each after `JPEG_SIGNATURE`.
pub(crate) const JPEG_APP: u8 = 15;
const JPEG_SIGNATURE: &[u8] = b"tromino-recipe\0";
const LONGEST_JPEG_SEGMENT: usize = 65_533;
const ELEMENT: &str = "recipe";
/// XML readers refuse text about ten times this long, so a large recipe is split into pieces.
const LONGEST_PIECE: usize = 1 << 20;

/// The recipe in pieces that each fit an XML element.
pub(crate) fn pieces(mut toml: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let piece;
        (piece, toml) = toml.split_at(toml.floor_char_boundary(LONGEST_PIECE));
        (!piece.is_empty()).then_some(piece)
    })
}

/// The contents of as many JPEG segments as the recipe needs.
pub(crate) fn jpeg_segments(toml: &str) -> impl Iterator<Item = Vec<u8>> {
    toml.as_bytes()
        .chunks(LONGEST_JPEG_SEGMENT - JPEG_SIGNATURE.len())
        .map(|part| [JPEG_SIGNATURE, part].concat())
}

/// The recipe as the content of an XMP property, and the type of that. A property may appear only once, so a
/// long recipe is a list.
pub(crate) fn xmp_value(toml: &str) -> (String, &'static str) {
    if toml.len() <= LONGEST_PIECE {
        return (partial_escape(toml).into(), "Text");
    }
    let items: String =
        pieces(toml).map(|piece| format!("<rdf:li>{}</rdf:li>", partial_escape(piece))).collect();
    (format!("<rdf:Seq>{items}</rdf:Seq>"), "Seq Text")
}

/// An XMP packet of `properties`, whose prefixes the attributes in `namespaces` declare.
pub(crate) fn xmp_packet(namespaces: &str, properties: &str) -> String {
    format!(
        "<?xpacket begin=\"\u{feff}\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>\n\
         <x:xmpmeta xmlns:x=\"adobe:ns:meta/\"><rdf:RDF xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\">\
         <rdf:Description rdf:about=\"\"{namespaces}>\n{properties}</rdf:Description></rdf:RDF></x:xmpmeta>\n\
         <?xpacket end=\"w\"?>"
    )
}

/// An XMP packet that holds only the recipe.
pub(crate) fn as_xmp(toml: &str) -> String {
    let property = format!("<tromino:{ELEMENT}>{}</tromino:{ELEMENT}>", xmp_value(toml).0);
    xmp_packet(&format!(" xmlns:tromino=\"{NAMESPACE}\""), &property)
}

/// The recipe in ASCII, for a PNG's zTXt chunk. Other characters occur only in strings, and are escaped.
pub(crate) fn in_ascii(toml: &str) -> String {
    let mut ascii = String::with_capacity(toml.len());
    for character in toml.chars() {
        if character.is_ascii() {
            ascii.push(character);
        } else {
            let _ = write!(ascii, "\\U{:08X}", u32::from(character));
        }
    }
    ascii
}

/// The recipe in a picture. If the source is not a picture, this returns `None` and consumes nothing.
pub(crate) fn extract(source: &mut dyn BufRead) -> Result<Option<String>> {
    let start = source.fill_buf()?;
    let start = start.strip_prefix(b"\xef\xbb\xbf").unwrap_or(start).trim_ascii_start();
    let found = if start.starts_with(b"\x89PNG") {
        in_png(source.take(MAX_BYTES))?
    } else if [&b"%PDF"[..], b"II*\0", b"MM\0*"].iter().any(|signature| start.starts_with(signature)) {
        in_xmp(source.take(MAX_BYTES))?
    } else if start.starts_with(b"\xff\xd8\xff") {
        in_jpeg(source.take(MAX_BYTES)).map_err(damaged)?
    } else if start.starts_with(b"<") {
        in_xml(&mut source.take(MAX_BYTES))?
    } else if start.starts_with(b"GIF8") || start.starts_with(b"% ") {
        None
    } else {
        return Ok(None);
    };
    if found.is_none() {
        bail!(
            "this picture holds no recipe";
            "use an SVG, PNG, JPEG, TIFF or PDF as tromino wrote it; to make a mosaic of a photograph, use ⟦image⟧"
        );
    }
    Ok(found)
}

fn damaged(error: impl std::fmt::Display) -> Error {
    Error::new(format!("the picture is damaged: {}", excerpt(&error.to_string())))
        .with_hint("use another copy")
}

/// The recipe in a PNG. Other programs may move it to any kind of text chunk, before or after the pixels.
fn in_png(mut source: impl BufRead) -> Result<Option<String>> {
    let mut decoder = png::StreamingDecoder::new();
    loop {
        let bytes = source.fill_buf()?;
        if bytes.is_empty() {
            return Ok(None);
        }
        let (used, _) = decoder.update(bytes, None).map_err(damaged)?;
        source.consume(used);
        let Some(info) = decoder.info() else { continue };
        if let Some(mut text) = info.utf8_text.last().filter(|text| text.keyword == PNG_KEYWORD).cloned() {
            text.decompress_text_with_limit(MAX_BYTES as usize).map_err(damaged)?;
            return text.get_text().map(Some).map_err(damaged);
        }
        if let Some(mut text) =
            info.compressed_latin1_text.last().filter(|text| text.keyword == PNG_KEYWORD).cloned()
        {
            text.decompress_text_with_limit(MAX_BYTES as usize).map_err(damaged)?;
            return text.get_text().map(Some).map_err(damaged);
        }
        if let Some(text) = info.uncompressed_latin1_text.last().filter(|text| text.keyword == PNG_KEYWORD) {
            return Ok(Some(text.text.clone()));
        }
    }
}

/// The recipe in a JPEG's segments. Those of applications and comments come before all others.
fn in_jpeg(mut source: impl Read) -> std::io::Result<Option<String>> {
    const APP_0: u8 = 0xe0;
    let (mut toml, mut head) = (Vec::new(), [0; 4]);
    source.read_exact(&mut head[..2])?;
    loop {
        source.read_exact(&mut head)?;
        let [0xff, APP_0..=0xfe, high, low] = head else { break };
        let mut segment = vec![0; u16::from_be_bytes([high, low]).saturating_sub(2).into()];
        source.read_exact(&mut segment)?;
        toml.extend(segment.strip_prefix(JPEG_SIGNATURE).unwrap_or_default());
    }
    (!toml.is_empty()).then(|| std::io::read_to_string(&toml[..])).transpose()
}

/// The recipe in the first XMP packet that has one. A program that updates a PDF appends a second copy.
fn in_xmp(mut source: impl Read) -> Result<Option<String>> {
    let (mut bytes, mut searched) = (Vec::new(), 0);
    loop {
        let more = bytes.len().max(1 << 16) as u64;
        if source.by_ref().take(more).read_to_end(&mut bytes)? == 0 {
            return Ok(None);
        }
        while let Some(start) = memmem::find(&bytes[searched..], b"<?xpacket begin").map(|at| searched + at)
            && let Some(end) = memmem::find(&bytes[start..], b"<?xpacket end").map(|at| start + at)
        {
            if let Some(recipe) = in_xml(&mut &bytes[start..end])? {
                return Ok(Some(recipe));
            }
            searched = end;
        }
    }
}

/// The text of the `recipe` element, under any namespace prefix, joined with any that directly follow it.
fn in_xml(source: &mut dyn BufRead) -> Result<Option<String>> {
    let (mut reader, mut buffer) = (NsReader::from_reader(source), Vec::new());
    let mut toml = String::new();
    // `depth` counts the open elements from `recipe` inwards. `before_item` is the length of `toml` when the
    // last of them closed.
    let (mut depth, mut before_item) = (0, 0);
    loop {
        buffer.clear();
        let (namespace, event) = reader.read_resolved_event_into(&mut buffer).map_err(damaged)?;
        let is_ours = is_our_namespace(&namespace);
        match event {
            // XMP holds a long recipe as a list. Drop the whitespace between its items.
            Event::Start(_) if depth > 0 => {
                toml.truncate(before_item);
                depth += 1;
            }
            Event::Start(tag) if is_ours && tag.local_name().as_ref() == ELEMENT => depth = 1,
            Event::Start(_) | Event::Empty(_) | Event::End(_) if depth == 0 && !toml.is_empty() => break,
            Event::Start(tag) | Event::Empty(tag) if depth == 0 => {
                if let Some(recipe) = in_attribute(&reader, &tag)? {
                    return Ok(Some(recipe));
                }
            }
            Event::End(_) if depth > 0 => (depth, before_item) = (depth - 1, toml.len()),
            Event::Text(text) if depth > 0 => toml += &text,
            Event::CData(text) if depth > 0 => toml += &text,
            Event::GeneralRef(name) if depth > 0 => {
                toml += &unescape(&format!("&{};", &*name)).map_err(damaged)?
            }
            Event::Eof => break,
            _ => {}
        }
    }
    Ok(Some(toml).filter(|toml| !toml.is_empty()))
}

/// XMP may also write a property as an attribute.
fn in_attribute(reader: &NsReader<&mut dyn BufRead>, tag: &BytesStart) -> Result<Option<String>> {
    for attribute in tag.attributes().with_checks(false).flatten() {
        let (namespace, name) = reader.resolver().resolve_attribute(attribute.key);
        if is_our_namespace(&namespace) && name.as_ref() == ELEMENT {
            return Ok(Some(unescape(&attribute.value).map_err(damaged)?.into_owned()));
        }
    }
    Ok(None)
}

/// An SVG that was cut out of a web page may have lost the declaration of our prefix.
fn is_our_namespace(namespace: &ResolveResult) -> bool {
    match namespace {
        ResolveResult::Bound(namespace) => namespace.as_ref() == NAMESPACE,
        ResolveResult::Unknown(prefix) => prefix == "tromino",
        ResolveResult::Unbound => false,
    }
}
