//! Vector PDF: PDF/A-2b in sRGB, and for a press also PDF/X-4 in CMYK.

mod colors;
mod fonts;
mod metadata;
mod objects;
mod page;
mod stream;

use std::io::Write;

use colors::Colors;
use fonts::Fonts;
use objects::{CATALOG, METADATA, Objects, PAGES};
use page::Document;
use pdf_writer::Finish;
use rustc_hash::FxHashMap;

use super::{Frames, Job};
use crate::error::Result;

/// Writes a page for each frame.
pub(crate) fn write(Frames { delays, scene }: Frames, job: &Job, out: &mut dyn Write) -> Result {
    let (count, mut current) = (delays.len(), scene(0)?);
    let colors = Colors::of(&current);
    let mut objects = Objects::new();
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
