//! Vector PDF, with text as outlines so that it needs no fonts.

use std::io::Write;

use kurbo::{Affine, PathEl, Point, QuadBez, Rect};
use pdf_writer::types::{FunctionShadingType, LineCapStyle, LineJoinStyle};
use pdf_writer::writers::Resources;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Ref, TextStr};
use rustc_hash::FxHashMap;
use zlib_rs::DeflateFlush;

use super::deflate::Deflater;
use super::{Job, Pages};
use crate::color::Color;
use crate::error::Result;
use crate::io::embed;
use crate::scene::{Fade, FadeKey, Item, Paint, Pen, Placed, Scene};

const CATALOG: Ref = Ref::new(1);
const PAGES: Ref = Ref::new(2);
const RESOURCES: Ref = Ref::new(3);
const METADATA: Ref = Ref::new(4);
const INFO: Ref = Ref::new(5);

/// A page for each of `count` scenes.
pub(crate) fn write(count: usize, scene: &mut Pages, job: &Job, out: &mut dyn Write) -> Result {
    let mut document = Document {
        pdf: Pdf::new(),
        last: INFO,
        gray: false,
        shadings: FxHashMap::default(),
        named: Vec::new(),
    };
    // Old enough for every publisher, and new enough for transparency.
    document.pdf.set_version(1, 4);
    document.pdf.metadata(METADATA, xmp(job.recipe.unwrap_or_default()).as_bytes());
    let mut pages = Vec::new();
    for index in 0..count {
        let scene = scene(index)?;
        if index == 0 {
            let mut info = document.pdf.document_info(INFO);
            info.title(TextStr(&scene.title))
                .subject(TextStr(&scene.description))
                .creator(TextStr("tromino"));
        }
        pages.push(job.part(index, count, |job| document.page(&scene, job))?);
    }
    let Document { mut pdf, named, .. } = document;
    pdf.pages(PAGES).count(pages.len() as i32).kids(pages);
    pdf.catalog(CATALOG).pages(PAGES).metadata(METADATA);
    let mut resources = pdf.indirect(RESOURCES).start::<Resources>();
    for kind in [SHADING, STATE, GROUP] {
        let mut entries = resources.insert(Name(kind.as_bytes())).dict();
        for &(_, id) in named.iter().filter(|entry| entry.0 == kind) {
            entries.pair(Name(name_of(id).as_bytes()), id);
        }
    }
    resources.finish();
    Ok(out.write_all(&pdf.finish())?)
}

const SHADING: &str = "Shading";
const STATE: &str = "ExtGState";
const GROUP: &str = "XObject";

fn name_of(id: Ref) -> String {
    format!("R{}", id.get())
}

fn xmp(recipe: &str) -> String {
    // A property may stand only once, so a long recipe is a list.
    let pieces: Vec<_> = embed::pieces(recipe).map(quick_xml::escape::partial_escape).collect();
    let recipe = match &pieces[..] {
        [] => String::new(),
        [whole] => format!("<tromino:recipe>{whole}</tromino:recipe>"),
        _ => format!(
            "<tromino:recipe><rdf:Seq><rdf:li>{}</rdf:li></rdf:Seq></tromino:recipe>",
            pieces.join("</rdf:li><rdf:li>")
        ),
    };
    format!(
        "<?xpacket begin=\"\u{feff}\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>\n\
         <x:xmpmeta xmlns:x=\"adobe:ns:meta/\"><rdf:RDF xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\">\
         <rdf:Description rdf:about=\"\" xmlns:tromino=\"{}\">{recipe}</rdf:Description></rdf:RDF></x:xmpmeta>\n\
         <?xpacket end=\"r\"?>",
        embed::NAMESPACE
    )
}

struct Document {
    pdf: Pdf,
    last: Ref,
    gray: bool,
    shadings: FxHashMap<FadeKey, Ref>,
    /// The resources that all pages share, each with its kind.
    named: Vec<(&'static str, Ref)>,
}

/// A content stream that is compressed as it grows, and the state that it has set.
struct Stream {
    content: Content,
    deflater: Deflater,
    compressed: Vec<u8>,
    fill: Option<Color>,
    line_width: Option<f64>,
}

impl Stream {
    fn new() -> Self {
        Self {
            content: Content::new(),
            deflater: Deflater::zlib(),
            compressed: Vec::new(),
            fill: None,
            line_width: None,
        }
    }

    fn drain(&mut self, flush: DeflateFlush) {
        let mut operators = std::mem::replace(&mut self.content, Content::new()).finish().into_vec();
        operators.push(b'\n');
        self.deflater.compress(&operators, flush, &mut self.compressed);
    }

    fn finish(mut self) -> Vec<u8> {
        self.drain(DeflateFlush::Finish);
        self.compressed
    }

    fn trace(&mut self, elements: impl Iterator<Item = PathEl>) {
        let xy = |point: Point| [point.x, point.y].map(|value| ((value * 1e4).round() / 1e4) as f32);
        let mut here = Point::ZERO;
        for element in elements {
            let mut curve = |points: [Point; 3]| {
                let [[x1, y1], [x2, y2], [x, y]] = points.map(xy);
                self.content.cubic_to(x1, y1, x2, y2, x, y);
            };
            match element {
                PathEl::MoveTo(to) => _ = self.content.move_to(xy(to)[0], xy(to)[1]),
                PathEl::LineTo(to) => _ = self.content.line_to(xy(to)[0], xy(to)[1]),
                PathEl::QuadTo(handle, to) => {
                    let cubic = QuadBez::new(here, handle, to).raise();
                    curve([cubic.p1, cubic.p2, to]);
                }
                PathEl::CurveTo(first, second, to) => curve([first, second, to]),
                PathEl::ClosePath => _ = self.content.close_path(),
            }
            here = element.end_point().unwrap_or(here);
        }
    }

    fn transform(&mut self, transform: Affine) {
        self.content.transform(transform.as_coeffs().map(|value| value as f32));
    }

    fn rect(&mut self, rect: Rect) -> &mut Content {
        self.content.rect(rect.x0 as f32, rect.y0 as f32, rect.width() as f32, rect.height() as f32)
    }
}

impl Document {
    fn next(&mut self) -> Ref {
        self.last = self.last.next();
        self.last
    }

    fn resource(&mut self, kind: &'static str) -> Ref {
        let id = self.next();
        self.named.push((kind, id));
        id
    }

    fn components(&self, color: Color) -> Vec<f32> {
        color.rgb[..if self.gray { 1 } else { 3 }]
            .iter()
            .map(|&value| (f32::from(value) / 255.0 * 1e4).ceil() / 1e4)
            .collect()
    }

    fn page(&mut self, scene: &Scene, job: &Job) -> Result<Ref> {
        self.gray = scene.gray;
        let (outer, points) = (scene.page.with_bleed(), scene.page.points_per_pixel());
        let to_points =
            Affine::scale_non_uniform(points, -points) * Affine::translate((-outer.x0, -outer.y1));
        let mut page = Stream::new();
        page.transform(to_points);
        if scene.background.alpha > 0 {
            self.filling(&mut page, scene.background, |page| _ = page.rect(outer).fill_nonzero());
        }
        for (index, layer) in scene.layers.iter().enumerate() {
            page.content.save_state();
            if let Some(clip) = layer.clip {
                page.rect(clip).clip_nonzero().end_path();
            }
            match layer.pen.filter(|pen| !pen.color.is_opaque()) {
                // As a group, lines that overlap are no darker.
                Some(pen) => {
                    let mut lines = Stream::new();
                    self.layer(&mut lines, scene, index, job)?;
                    let (id, lines) = (self.resource(GROUP), lines.finish());
                    let mut form = self.pdf.form_xobject(id, &lines);
                    form.bbox(pdf_rect(outer)).filter(Filter::FlateDecode);
                    form.group().transparency();
                    form.finish();
                    self.set_opacity(&mut page, pen.color);
                    page.content.x_object(Name(name_of(id).as_bytes()));
                }
                None => self.layer(&mut page, scene, index, job)?,
            }
            page.content.restore_state();
        }
        let (contents, id) = (self.next(), self.next());
        self.pdf.stream(contents, &page.finish()).filter(Filter::FlateDecode);
        let [media, trim] =
            [outer, scene.page.size.to_rect()].map(|rect| pdf_rect(to_points.transform_rect_bbox(rect)));
        let mut page = self.pdf.page(id);
        page.parent(PAGES).contents(contents).media_box(media).bleed_box(media).trim_box(trim);
        page.pair(Name(b"Resources"), RESOURCES);
        Ok(id)
    }

    fn layer(&mut self, stream: &mut Stream, scene: &Scene, index: usize, job: &Job) -> Result {
        let layer = &scene.layers[index];
        (stream.fill, stream.line_width) = (None, None);
        stream.transform(layer.transform);
        if let Some(pen) = layer.pen {
            match self.components(pen.color)[..] {
                [red, green, blue] => stream.content.set_stroke_rgb(red, green, blue),
                ref gray => stream.content.set_stroke_gray(gray[0]),
            };
            if pen.round {
                stream.content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
            }
        }
        if let Some(cover) = &layer.cover {
            self.shape(stream, &Placed::new(&cover.shape, Point::ZERO, cover.underlay), None);
        }
        let mut items = 0;
        job.items(scene, index, &mut |item| {
            match item {
                Item::Shape(placed) => self.shape(stream, &placed, layer.pen),
                Item::Text(text) => text.outlines().for_each(|glyph| self.shape(stream, &glyph, None)),
            }
            items += 1;
            if items % 2048 == 0 {
                stream.drain(DeflateFlush::NoFlush);
            }
            Ok(())
        })
    }

    fn shape(&mut self, stream: &mut Stream, placed: &Placed, pen: Option<Pen>) {
        let width = pen.map(|pen| pen.width * placed.weight);
        if let Some(width) = width.filter(|&width| stream.line_width.replace(width) != Some(width)) {
            stream.content.set_line_width(width as f32);
        }
        match &placed.fill {
            Some(Paint::Flat(color)) => {
                return self.filling(stream, *color, |stream| {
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

    /// Runs `paint` with this as the fill colour.
    fn filling(&mut self, stream: &mut Stream, color: Color, paint: impl FnOnce(&mut Stream)) {
        if stream.fill.replace(color) != Some(color) {
            match self.components(color)[..] {
                [red, green, blue] => stream.content.set_fill_rgb(red, green, blue),
                ref gray => stream.content.set_fill_gray(gray[0]),
            };
        }
        if color.is_opaque() {
            return paint(stream);
        }
        stream.content.save_state();
        self.set_opacity(stream, color);
        paint(stream);
        stream.content.restore_state();
    }

    fn set_opacity(&mut self, stream: &mut Stream, color: Color) {
        let id = self.resource(STATE);
        self.pdf.ext_graphics(id).non_stroking_alpha(color.opacity() as f32);
        stream.content.set_parameters(Name(name_of(id).as_bytes()));
    }

    fn shading(&mut self, fade: &Fade) -> Ref {
        let ends = [fade.from.x, fade.from.y, fade.to.x, fade.to.y];
        let key = fade.key();
        if let Some(&known) = self.shadings.get(&key) {
            return known;
        }
        let (function, id, channels) = (self.next(), self.resource(SHADING), if self.gray { 1 } else { 3 });
        let samples: Vec<u8> =
            fade.stops.iter().flat_map(|stop| stop.rgb.into_iter().take(channels)).collect();
        let mut sampled = self.pdf.sampled_function(function, &samples);
        sampled
            .domain([0.0, 1.0])
            .range([0.0, 1.0].repeat(channels))
            .size([fade.stops.len() as i32])
            .bits_per_sample(8);
        sampled.finish();
        let mut shading = self.pdf.function_shading(id);
        shading
            .shading_type(FunctionShadingType::Axial)
            .coords(ends.map(|end| end as f32))
            .function(function)
            .extend([true; 2]);
        if self.gray {
            shading.color_space().device_gray()
        } else {
            shading.color_space().device_rgb()
        };
        self.shadings.insert(key, id);
        id
    }
}

fn pdf_rect(rect: Rect) -> pdf_writer::Rect {
    pdf_writer::Rect::new(rect.x0 as f32, rect.y0 as f32, rect.x1 as f32, rect.y1 as f32)
}
