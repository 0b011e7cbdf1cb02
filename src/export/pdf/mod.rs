//! Vector PDF: PDF/A-2b in sRGB, and for a press also PDF/X-4 in CMYK.

mod colors;
mod fonts;
mod metadata;
mod page;
mod stream;

use std::io::Write;

use colors::Colors;
use fonts::Fonts;
use pdf_writer::writers::Resources;
use pdf_writer::{Finish, Name, Pdf, Ref};
use rustc_hash::FxHashMap;

use super::deflate::Deflater;
use super::{Job, Pages};
use crate::error::Result;
use crate::scene::FadeKey;

const CATALOG: Ref = Ref::new(1);
const PAGES: Ref = Ref::new(2);
const RESOURCES: Ref = Ref::new(3);
const METADATA: Ref = Ref::new(4);
const INFO: Ref = Ref::new(5);
const PROFILE: Ref = Ref::new(6);

/// A page for each of `count` scenes.
pub(crate) fn write(count: usize, scene: &mut Pages, job: &Job, out: &mut dyn Write) -> Result {
    let mut current = scene(0)?;
    let colors = Colors::of(&current);
    let mut objects = Objects { pdf: Pdf::new(), last: PROFILE, named: Vec::new() };
    // 1.4 is old enough for pdflatex and every publisher, and new enough for transparency.
    // PDF/X-4 takes any version up to 1.6.
    objects.pdf.set_version(1, 4);
    metadata::write(&mut objects.pdf, &current, job)?;
    colors.write(&mut objects);

    let mut document = Document {
        objects,
        colors,
        fonts: Fonts::default(),
        shadings: FxHashMap::default(),
        opacities: FxHashMap::default(),
    };
    let mut pages = Vec::new();
    for index in 0..count {
        if index > 0 {
            current = scene(index)?;
        }
        pages.push(job.part(index, count, |job| document.page(&current, job))?);
    }
    let Document { mut objects, colors, fonts, .. } = document;
    fonts.write(&mut objects)?;
    objects.pdf.pages(PAGES).count(pages.len() as i32).kids(pages);
    let mut catalog = objects.pdf.catalog(CATALOG);
    catalog.pages(PAGES).metadata(METADATA);
    colors.write_intents(&mut catalog);
    catalog.finish();
    Ok(out.write_all(&objects.finish())?)
}

struct Document {
    objects: Objects,
    colors: Colors,
    fonts: Fonts,
    shadings: FxHashMap<FadeKey, Ref>,
    opacities: FxHashMap<u8, Ref>,
}

/// The kinds of resource, by their keys in a PDF.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    ColorSpace,
    Font,
    Shading,
    ExtGState,
    XObject,
}

struct Objects {
    pdf: Pdf,
    last: Ref,
    /// The resources that all pages share.
    named: Vec<(Kind, Ref)>,
}

impl Objects {
    fn next(&mut self) -> Ref {
        self.last = self.last.next();
        self.last
    }

    fn resource(&mut self, kind: Kind) -> Ref {
        let id = self.next();
        self.named.push((kind, id));
        id
    }

    fn finish(mut self) -> Vec<u8> {
        use Kind::*;
        let mut resources = self.pdf.indirect(RESOURCES).start::<Resources>();
        let keys = [
            (ColorSpace, "ColorSpace"),
            (Font, "Font"),
            (Shading, "Shading"),
            (ExtGState, "ExtGState"),
            (XObject, "XObject"),
        ];
        for (kind, key) in keys {
            let mut entries = resources.insert(Name(key.as_bytes())).dict();
            for &(_, id) in self.named.iter().filter(|entry| entry.0 == kind) {
                entries.pair(Name(name_of(id).as_bytes()), id);
            }
        }
        resources.finish();
        self.pdf.finish()
    }
}

/// What a resource is called in a content stream.
fn name_of(id: Ref) -> String {
    format!("R{}", id.get())
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    let (mut deflater, mut compressed) = (Deflater::zlib(), Vec::new());
    deflater.add(bytes, &mut compressed);
    deflater.end(&mut compressed);
    compressed
}
