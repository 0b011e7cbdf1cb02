//! Draws a scene on a page.

use kurbo::{Affine, Point, Rect};
use pdf_writer::types::{FunctionShadingType, LineCapStyle, LineJoinStyle, OverprintMode};
use pdf_writer::{Filter, Finish, Name, Ref};

use rustc_hash::FxHashMap;

use super::colors::{Colors, Use, UsedColor};
use super::fonts::Fonts;
use super::objects::{Kind, Objects, PAGES, RESOURCES, name_of};
use super::stream::Stream;
use super::tags::{Tag, Tags, with_a_space};
use crate::color::{Color, Usage};
use crate::export::Job;
use crate::problem::Result;
use crate::scene::{CROP_MARKS, Fade, FadeKey, Item, Paint, Pen, PlacedShape, Scene, Text, TextAs};

/// How many items are collected before a stream compresses them.
const ITEMS_A_BLOCK: usize = 2048;
/// Up to this many points wide, a stroke is printed as a line and not as an area.
const THIN_LINE: f64 = 2.5;

pub(super) struct Document {
    pub objects: Objects,
    pub colors: Colors,
    pub fonts: Fonts,
    pub tags: Tags,
    pub shadings: FxHashMap<FadeKey, Ref>,
    pub overprints: FxHashMap<[bool; 2], Ref>,
    pub area_usage: Usage,
    pub opacities: FxHashMap<u8, Ref>,
}

impl Document {
    pub(super) fn page(&mut self, scene: &Scene, job: &Job) -> Result<Ref> {
        let (media, points) = (scene.page.media(), scene.page.points_per_pixel());
        let to_points =
            Affine::scale_non_uniform(points, -points) * Affine::translate((-media.x0, -media.y1));
        let mut page = Stream::new();
        page.transform(to_points);
        let mut tag = Tag::Figure;
        self.tags.begin(tag, &mut page.content);
        if scene.background.alpha > 0 {
            self.filling(&mut page, (scene.background, self.area_usage), |_, page| {
                _ = page.rect(media).fill_nonzero()
            });
        }
        for (index, layer) in scene.layers.iter().enumerate() {
            // A page without a title or a caption has an empty layer for it, which must not become a paragraph.
            let mut has_content = Tag::of(layer) == Tag::Figure;
            if !has_content {
                layer.items(media, 0.0, &mut |_| {
                    has_content = true;
                    Ok(())
                })?;
            }
            if has_content && Tag::of(layer) != tag {
                tag = Tag::of(layer);
                self.tags.begin(tag, page.content.end_marked_content());
            }
            page.content.save_state();
            page.overprint = Some([false; 2]);
            if let Some(clip) = layer.clip {
                page.rect(clip).clip_nonzero().end_path();
            }
            match layer.pen.filter(|pen| !pen.color.is_opaque()) {
                Some(pen) => self.translucent_layer(&mut page, pen, scene, index, job)?,
                None => self.layer(&mut page, scene, index, job)?,
            }
            page.content.restore_state();
        }
        page.content.end_marked_content();
        let (contents, id) = (self.objects.next(), self.objects.next());
        self.objects.pdf.stream(contents, &page.finish()).filter(Filter::FlateDecode);
        let [media, bleed, trim] = [media, scene.page.with_bleed(), scene.page.size.to_rect()]
            .map(|rect| pdf_rect(to_points.transform_rect_bbox(rect)));
        let key = self.tags.end_page(id, trim, &scene.description, &mut self.objects);
        let mut page = self.objects.pdf.page(id);
        page.parent(PAGES).contents(contents).media_box(media).bleed_box(bleed).trim_box(trim);
        page.struct_parents(key).pair(Name(b"Resources"), RESOURCES);
        Ok(id)
    }

    /// Draws a translucent layer as one group, so that lines are no darker where they overlap.
    fn translucent_layer(
        &mut self,
        page: &mut Stream,
        pen: Pen,
        scene: &Scene,
        index: usize,
        job: &Job,
    ) -> Result {
        let mut lines = Stream::new();
        self.layer(&mut lines, scene, index, job)?;
        let (id, lines) = (self.objects.resource(Kind::XObject), lines.finish());
        let mut form = self.objects.pdf.form_xobject(id, &lines);
        form.bbox(pdf_rect(scene.page.media())).filter(Filter::FlateDecode);
        form.group().transparency();
        self.colors.write_resources(&mut form.resources());
        form.finish();
        self.set_opacity(page, pen.color);
        page.content.x_object(Name(name_of(id).as_bytes()));
        Ok(())
    }

    fn layer(&mut self, stream: &mut Stream, scene: &Scene, index: usize, job: &Job) -> Result {
        let layer = &scene.layers[index];
        (stream.fill, stream.stroke, stream.line_width) = (None, None, None);
        stream.transform(layer.transform);
        let thin_line = THIN_LINE / scene.page.points_per_pixel() / layer.scale();
        if let Some(pen) = layer.pen {
            self.set_stroke(stream, pen.color, pen.width <= thin_line);
            if pen.round {
                stream.content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
            }
        }
        if layer.role == CROP_MARKS {
            self.colors.stroke_on_all_plates(&mut stream.content);
        }
        if let Some(cover) = &layer.cover {
            self.shape(stream, &PlacedShape::new(&cover.shape, Point::ZERO, cover.underlay), None, thin_line);
        }
        let mut count = 0;
        job.items(scene, &scene.layers, index, &mut |item| {
            match item {
                Item::Shape(placed) => self.shape(stream, &placed, layer.pen, thin_line),
                Item::Text(text) if Tag::of(layer) != Tag::Figure => {
                    self.text(stream, &with_a_space(text), scene.printing.text_as)
                }
                Item::Text(text) => self.text(stream, text, scene.printing.text_as),
            }
            count += 1;
            if count % ITEMS_A_BLOCK == 0 {
                stream.drain();
            }
            Ok(())
        })
    }

    fn text(&mut self, stream: &mut Stream, text: &Text, text_as: TextAs) {
        self.filling(stream, (text.color, Usage::Line), |document, stream| {
            let outlined = match text_as {
                TextAs::Outlines => text.glyphs.iter().collect(),
                TextAs::Auto | TextAs::Text => {
                    document.fonts.show(text, &mut stream.content, &mut document.objects)
                }
            };
            for glyph in outlined {
                if !glyph.outline.path().is_empty() {
                    stream.trace(
                        PlacedShape::new(&glyph.outline, text.start() + glyph.offset, None).elements(),
                    );
                    stream.content.fill_nonzero();
                }
            }
        });
    }

    /// `thin_line` is the width in the layer's units up to which a stroke counts as a line.
    fn shape(&mut self, stream: &mut Stream, placed: &PlacedShape, pen: Option<Pen>, thin_line: f64) {
        if placed.shape.path().is_empty() {
            return;
        }
        if let Some(pen) = pen {
            let width = pen.width * placed.weight;
            if stream.line_width.replace(width) != Some(width) {
                stream.content.set_line_width(width as f32);
            }
            self.set_stroke(stream, placed.stroke.unwrap_or(pen.color), width <= thin_line);
        }
        match &placed.fill {
            Some(Paint::Flat(color)) => {
                return self.filling(stream, (*color, self.area_usage), |_, stream| {
                    stream.trace(placed.elements());
                    if pen.is_some() {
                        stream.content.fill_nonzero_and_stroke()
                    } else {
                        stream.content.fill_nonzero()
                    };
                });
            }
            Some(Paint::Fade(fade)) => {
                let shading = self.shading(fade);
                stream.content.save_state();
                stream.trace(placed.elements());
                stream.content.clip_nonzero().end_path();
                stream.transform(Affine::translate(placed.at.to_vec2()));
                stream.content.shading(Name(name_of(shading).as_bytes())).restore_state();
            }
            None => {}
        }
        if pen.is_some() {
            stream.trace(placed.elements());
            stream.content.stroke();
        }
    }

    fn set_stroke(&mut self, stream: &mut Stream, color: Color, is_thin: bool) {
        self.set_color(stream, Use::Stroke, (color, if is_thin { Usage::Line } else { self.area_usage }));
    }

    fn set_color(&mut self, stream: &mut Stream, using: Use, ink: UsedColor) {
        let previous = match using {
            Use::Fill => stream.fill.replace(ink),
            Use::Stroke => stream.stroke.replace(ink),
        };
        if previous == Some(ink) {
            return;
        }
        self.colors.set(&mut stream.content, using, ink, previous);
        let overprints = self.colors.overprints(ink);
        if let Some(overprint) =
            stream.overprint.as_mut().filter(|overprint| overprint[using as usize] != overprints)
        {
            overprint[using as usize] = overprints;
            let id = *self.overprints.entry(*overprint).or_insert_with(|| {
                let id = self.objects.resource(Kind::ExtGState);
                let mut state = self.objects.pdf.ext_graphics(id);
                state
                    .overprint_fill(overprint[0])
                    .overprint(overprint[1])
                    .overprint_mode(OverprintMode::IgnoreZeroChannel);
                id
            });
            stream.content.set_parameters(Name(name_of(id).as_bytes()));
        }
    }

    /// Runs `paint` with this as the fill colour.
    fn filling(
        &mut self,
        stream: &mut Stream,
        ink @ (color, _): UsedColor,
        paint: impl FnOnce(&mut Self, &mut Stream),
    ) {
        self.set_color(stream, Use::Fill, ink);
        if color.is_opaque() {
            return paint(self, stream);
        }
        stream.content.save_state();
        self.set_opacity(stream, color);
        paint(self, stream);
        stream.content.restore_state();
    }

    fn set_opacity(&mut self, stream: &mut Stream, color: Color) {
        let id = *self.opacities.entry(color.alpha).or_insert_with(|| {
            let id = self.objects.resource(Kind::ExtGState);
            self.objects.pdf.ext_graphics(id).non_stroking_alpha(color.opacity() as f32);
            id
        });
        stream.content.set_parameters(Name(name_of(id).as_bytes()));
    }

    fn shading(&mut self, fade: &Fade) -> Ref {
        let key = fade.key();
        if let Some(&known) = self.shadings.get(&key) {
            return known;
        }
        let (function, id) = (self.objects.next(), self.objects.resource(Kind::Shading));
        let samples: Vec<u8> = fade.stops.iter().flat_map(|&stop| self.colors.sample(stop)).collect();
        let mut sampled = self.objects.pdf.sampled_function(function, &samples);
        sampled.domain([0.0, 1.0]).range([0.0, 1.0].repeat(samples.len() / fade.stops.len()));
        sampled.size([fade.stops.len() as i32]).bits_per_sample(8);
        sampled.finish();
        let mut shading = self.objects.pdf.function_shading(id);
        let ends = [fade.from.x, fade.from.y, fade.to.x, fade.to.y].map(|end| end as f32);
        shading.shading_type(FunctionShadingType::Axial).coords(ends).function(function).extend([true; 2]);
        self.colors.name_space(shading.color_space());
        self.shadings.insert(key, id);
        id
    }
}

fn pdf_rect(rect: Rect) -> pdf_writer::Rect {
    pdf_writer::Rect::new(rect.x0 as f32, rect.y0 as f32, rect.x1 as f32, rect.y1 as f32)
}
