//! Vector PDF: PDF/A-2b and PDF/UA-1 in sRGB, and for a press also PDF/X-4 in CMYK.

mod colors;
mod fonts;
mod metadata;
mod objects;
mod page;
mod stream;
mod tags;

use std::io::Write;

use colors::Colors;
use fonts::Fonts;
use objects::{CATALOG, METADATA, Objects, PAGES};
use page::Document;
use pdf_writer::{Finish, Name, TextStr};
use rustc_hash::FxHashMap;
use tags::Tags;

use super::{Frames, Job};
use crate::problem::{Result, Warning};
use crate::scene::Page;

/// Writes a page for each frame.
pub(crate) fn write(
    Frames { delays, scene }: Frames,
    job: &Job,
    out: &mut dyn Write,
) -> Result<Vec<Warning>> {
    let (count, mut current) = (delays.len(), scene(0)?);
    let colors = Colors::of(&current);
    let mut objects = Objects::new();
    let is_pdf_a = fits_pdf_a(current.page);
    metadata::write(&mut objects.pdf, &current, job, is_pdf_a)?;
    colors.write(&mut objects);

    let mut document = Document {
        tags: Tags::new(&mut objects),
        objects,
        colors,
        fonts: Fonts::default(),
        shadings: FxHashMap::default(),
        overprints: FxHashMap::default(),
        area_usage: current.areas,
        opacities: FxHashMap::default(),
    };
    let mut pages = Vec::new();
    for index in 0..count {
        if index > 0 {
            current = scene(index)?;
        }
        pages.push(job.part(index, count, |job| document.page(&current, job))?);
    }
    let Document { mut objects, colors, fonts, tags, .. } = document;
    // PDF/X-4 is defined on PDF 1.6, and preflight programs ask for that in the header. Otherwise the
    // oldest version that will do suits pdflatex and publishers best: 1.5 brought `ActualText` on spans.
    objects
        .pdf
        .set_version(1, if colors.press().is_some() { 6 } else { 4 + u8::from(fonts.has_actual_text) });
    let mut warnings = fonts.warnings();
    fonts.write(&mut objects)?;
    objects.pdf.pages(PAGES).count(pages.len() as i32).kids(pages);
    let tags = tags.write(&mut objects.pdf);
    let mut catalog = objects.pdf.catalog(CATALOG);
    catalog.pages(PAGES).metadata(METADATA).lang(TextStr(current.language));
    catalog.pair(Name(b"StructTreeRoot"), tags);
    catalog.mark_info().marked(true);
    catalog.viewer_preferences().display_doc_title(true);
    colors.write_intents(&mut catalog, is_pdf_a);
    catalog.finish();
    out.write_all(&objects.finish())?;
    warnings.extend((!is_pdf_a).then(|| {
        let cause = "the page is not between 3 points and 200 inches on each side";
        Warning::general(format!("{cause}, so the PDF is no PDF/A, and some readers show it blank"))
    }));
    Ok(warnings)
}

/// Whether each of the page's boxes is within the limits of PDF/A-2, which are in points.
fn fits_pdf_a(page: Page) -> bool {
    let points = page.points_per_pixel();
    page.size.min_side() * points >= 3.0 && page.media().size().max_side() * points <= 14_400.0
}
