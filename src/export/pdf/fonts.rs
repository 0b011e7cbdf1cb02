//! Real text, in embedded fonts that hold only the glyphs that it uses.

use std::collections::BTreeMap;
use std::sync::Arc;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, TextRenderingMode, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Rect, Ref, Str, TextStr};
use read_fonts::types::{GlyphId, NameId, Tag};
use read_fonts::{FontRef, TableProvider};
use subsetter::GlyphRemapper;

use super::objects::{Kind, Objects, compressed, name_of};
use crate::problem::{Error, Result, Warning};
use crate::scene::{Glyph, Text, Typeface};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// PDF measures glyphs in thousandths of the type size.
const UNITS: f32 = 1000.0;
/// The bits of a font's embedding rights that forbid a subset of its outlines.
const RESTRICTED: u16 = 0x0302;

#[derive(Default)]
pub(super) struct Fonts {
    /// Every font that text was set in. One that cannot be embedded has no subset.
    used: Vec<(Arc<Typeface>, Option<Subset>)>,
    pub has_actual_text: bool,
}

struct Subset {
    id: Ref,
    numbers: GlyphRemapper,
    /// By its number in the subset, the characters that each glyph represents when it is on its own.
    texts: BTreeMap<u16, Arc<str>>,
}

/// A glyph's width in the font as it is embedded, which is at its default instance.
fn advance(face: &Typeface, glyph: u32) -> f32 {
    let font = face.font.default_instance();
    font.glyph_metrics().h_advance(GlyphId::new(glyph)) * UNITS / f32::from(font.units_per_em())
}

impl Fonts {
    /// The font's subset, or `None` if the font may not, or cannot, be embedded.
    fn subset(&mut self, face: &Arc<Typeface>, objects: &mut Objects) -> Option<&mut Subset> {
        let index = self.used.iter().position(|(known, _)| Arc::ptr_eq(known, face)).unwrap_or_else(|| {
            let is_allowed = face.font.tables().os2().map_or(true, |os2| os2.fs_type() & RESTRICTED == 0);
            let works = is_allowed
                && subsetter::subset((*face.data).as_ref(), face.index, &GlyphRemapper::new()).is_ok();
            let subset = || Subset {
                id: objects.resource(Kind::Font),
                numbers: GlyphRemapper::new(),
                texts: BTreeMap::new(),
            };
            self.used.push((face.clone(), works.then(subset)));
            self.used.len() - 1
        });
        self.used[index].1.as_mut()
    }

    /// Writes a line as PDF text, and returns the glyphs that must still be drawn as outlines. These include
    /// the glyphs of a variable font's instance, which also get invisible text so that they can be searched.
    pub fn show<'a>(
        &mut self,
        text: &'a Text,
        content: &mut Content,
        objects: &mut Objects,
    ) -> Vec<&'a Glyph> {
        // A font's `ToUnicode` map gives each glyph one text. A cluster of several glyphs, or a glyph that is
        // already mapped to other characters, is wrapped in an `ActualText` span instead.
        let (mut unshown, mut shown, mut end) = (Vec::new(), 0, 0);
        for cluster in text.glyphs.chunk_by(|_, next| next.text.is_empty()) {
            end += cluster.len();
            if self.is_mapped(cluster, objects) {
                continue;
            }
            unshown.extend(self.show_glyphs(
                text,
                &text.glyphs[shown..end - cluster.len()],
                content,
                objects,
            ));
            content
                .begin_marked_content_with_properties(Name(b"Span"))
                .properties()
                .actual_text(TextStr(&cluster[0].text));
            unshown.extend(self.show_glyphs(text, cluster, content, objects));
            content.end_marked_content();
            (shown, self.has_actual_text) = (end, true);
        }
        unshown.extend(self.show_glyphs(text, &text.glyphs[shown..], content, objects));
        unshown
    }

    /// Whether the font's own map gives a cluster's text. A glyph that is not in the map yet is added.
    fn is_mapped(&mut self, cluster: &[Glyph], objects: &mut Objects) -> bool {
        let first = &cluster[0];
        let Some(subset) = self.subset(&first.face, objects).filter(|_| first.id != 0) else { return true };
        if cluster.len() > 1 {
            // PDF/UA wants every glyph in the map, even one whose span gives the text.
            for (glyph, character) in cluster.iter().zip(first.text.chars().cycle()) {
                let number = subset.numbers.remap(glyph.id as u16);
                subset.texts.entry(number).or_insert_with(|| character.to_string().into());
            }
            return false;
        }
        let number = subset.numbers.remap(first.id as u16);
        *subset.texts.entry(number).or_insert_with(|| first.text.clone()) == first.text
    }

    fn show_glyphs<'a>(
        &mut self,
        text: &Text,
        glyphs: &'a [Glyph],
        content: &mut Content,
        objects: &mut Objects,
    ) -> Vec<&'a Glyph> {
        let (start, mut unshown) = (text.start(), Vec::new());
        let is_one_run = |a: &Glyph, b: &Glyph| {
            Arc::ptr_eq(&a.face, &b.face)
                && (a.size, a.offset.y, a.id == 0) == (b.size, b.offset.y, b.id == 0)
        };
        for run in glyphs.chunk_by(is_one_run) {
            let Glyph { face, size, offset, id, .. } = &run[0];
            let subset = if *id == 0 { None } else { self.subset(face, objects) };
            if subset.is_none() || face.is_instance() {
                unshown.extend(run);
            }
            let Some(subset) = subset else { continue };
            let (at, mode) = (
                start + *offset,
                if face.is_instance() { TextRenderingMode::Invisible } else { TextRenderingMode::Fill },
            );
            content
                .begin_text()
                .set_font(Name(name_of(subset.id).as_bytes()), *size as f32)
                .set_text_rendering_mode(mode);
            content.set_text_matrix([1.0, 0.0, 0.0, -1.0, at.x as f32, at.y as f32]);
            let mut positioned = content.show_positioned();
            let (mut items, mut pen) = (positioned.items(), 0.0);
            for glyph in run {
                let (number, place) = (
                    subset.numbers.remap(glyph.id as u16),
                    ((glyph.offset.x - offset.x) / size) as f32 * UNITS,
                );
                if (place - pen).abs() > 0.05 {
                    items.adjust(pen - place);
                }
                items.show(Str(&number.to_be_bytes()));
                pen = place + advance(face, glyph.id);
            }
            items.finish();
            positioned.finish();
            content.end_text();
        }
        unshown
    }

    /// A warning for each font whose text had to be drawn as outlines.
    pub fn warnings(&self) -> Vec<Warning> {
        let warning = |face: &Typeface| {
            let cause = format!("the font {} cannot be embedded, by its license or its format", face.family);
            Warning::new(
                "font",
                format!(
                    "{cause}, so its text is outlines and cannot be searched; ⟦text-as outlines⟧ accepts that"
                ),
            )
        };
        self.used.iter().filter(|(_, subset)| subset.is_none()).map(|(face, _)| warning(face)).collect()
    }

    pub fn write(self, objects: &mut Objects) -> Result {
        self.used
            .iter()
            .filter_map(|(face, subset)| Some((face, subset.as_ref()?)))
            .try_for_each(|(face, subset)| subset.write(face, objects))
    }
}

impl Subset {
    /// The subset's name: a tag of six capitals that tells it from other subsets, `+`, and the font's name.
    fn name(&self, face: &Typeface) -> String {
        let hash = crate::tiling::hash::of_bytes(self.numbers.remapped_gids().flat_map(u16::to_be_bytes));
        let tag: String = hash.to_be_bytes()[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
        let name = face.name(NameId::POSTSCRIPT_NAME).unwrap_or_default();
        let name: String =
            name.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '-').take(100).collect();
        format!("{tag}+{}", if name.is_empty() { "Font" } else { &name })
    }

    fn write(&self, face: &Typeface, objects: &mut Objects) -> Result {
        let data = subsetter::subset((*face.data).as_ref(), face.index, &self.numbers).map_err(|error| {
            Error::new(format!("cannot embed the font {}: {error}", face.family))
                .with_hint("add ⟦text-as outlines⟧")
                .about("font")
        })?;
        let cff = FontRef::new(&data)
            .ok()
            .and_then(|font| font.table_data(Tag::new(b"CFF ")))
            .map(|table| table.as_bytes());
        let [glyphs_id, descriptor_id, file_id, unicode_id] = [(); 4].map(|()| objects.next());
        let (name, pdf) = (self.name(face), &mut objects.pdf);
        let name = Name(name.as_bytes());
        pdf.type0_font(self.id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs_id)
            .to_unicode(unicode_id);

        let mut glyphs = pdf.cid_font(glyphs_id);
        glyphs.subtype(if cff.is_some() { CidFontType::Type0 } else { CidFontType::Type2 });
        glyphs.base_font(name).system_info(IDENTITY).font_descriptor(descriptor_id).default_width(0.0);
        if cff.is_none() {
            glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
        }
        glyphs.widths().consecutive(0, self.numbers.remapped_gids().map(|glyph| advance(face, glyph.into())));
        glyphs.finish();

        let font = face.font.default_instance();
        let metrics = font.metrics().scaled_f32(UNITS);
        let (bounds, slant) = (metrics.bounds(), font.style_metrics().italic_angle.unwrap_or_default());
        let (ascent, descent) = metrics.h_line().map_or((UNITS, 0.0), |line| (line.ascender, line.descender));
        let mut descriptor = pdf.font_descriptor(descriptor_id);
        let bounds = Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max);
        descriptor.name(name).flags(FontFlags::SYMBOLIC).bbox(bounds).italic_angle(slant.to_f32());
        // The stem width is arbitrary, since readers do not need it for an embedded font.
        descriptor
            .ascent(ascent)
            .descent(descent)
            .cap_height(metrics.cap_height().unwrap_or(ascent))
            .stem_v(80.0);
        if cff.is_some() {
            descriptor.font_file3(file_id)
        } else {
            descriptor.font_file2(file_id)
        };
        descriptor.finish();

        let program = compressed(cff.unwrap_or(&data));
        let mut file = pdf.stream(file_id, &program);
        file.filter(Filter::FlateDecode);
        if cff.is_some() {
            file.pair(Name(b"Subtype"), Name(b"CIDFontType0C"))
        } else {
            file.pair(Name(b"Length1"), data.len() as i32)
        };
        file.finish();

        let mut unicode = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.texts.iter().for_each(|(&number, text)| unicode.pair_with_multiple(number, text.chars()));
        pdf.cmap(unicode_id, &compressed(&unicode.finish())).filter(Filter::FlateDecode);
        Ok(())
    }
}
