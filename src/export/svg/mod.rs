//! SVG. The `svg` crate cannot stream a document, so it writes the elements one at a time, and
//! `quick-xml` writes the tags of the groups around them.

mod elements;

use elements::{Look, element, figure, holding, path, push_data, real_text, rect, set_color, styled};
use std::collections::BTreeMap;
use std::io::Write;

use ::svg::Node;
use ::svg::node::Text as Content;
use ::svg::node::element::Element;
use kurbo::{Affine, Point, Vec2};
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashMap;

use super::Job;
use super::decimal::{Decimal, coefficients, short};
use crate::color::Color;
use crate::io::embed;
use crate::problem::Result;
use crate::scene::{CROP_MARKS, Fade, FadeKey, Item, Layer, Paint, PlacedShape, Scene, Text, TextAs, passes};
use crate::tiling::Dyadic;

/// Past this many tiles an SVG joins them into paths, which readers open several times as fast.
const MAX_SVG_POLYGONS: u128 = Dyadic::tile_count(8);

/// The most bytes in a merged path: about a thousand tiles. Readers refuse very long attributes.
const LONGEST_PATH: usize = 24_000;

pub(crate) fn write(scene: &Scene, job: &Job, out: &mut dyn Write) -> Result {
    let (page, outer) = (scene.page, scene.page.media());
    // On paper the user unit is the millimetre, which plotters and cutters expect.
    let (unit, suffix) = if page.physical { (25.4 / page.dpi, "mm") } else { (1.0, "") };
    let to_user = Affine::scale(unit) * Affine::translate(-outer.origin().to_vec2());
    let (width, height) = (short(outer.width() * unit), short(outer.height() * unit));

    let mut svg = Writer {
        out,
        to_user,
        fades: FxHashMap::default(),
        ids: 0,
        identity: job.identity as u32,
        waiting: FxHashMap::default(),
        // For a plotter, paths stay separate and in their order.
        merge: scene.tiles > MAX_SVG_POLYGONS && !scene.printing.is_plotted,
        has_real_text: scene.printing.text_as == TextAs::Text,
    };
    writeln!(svg.out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    let mut root = element(
        "svg",
        [
            ("xmlns", "http://www.w3.org/2000/svg".into()),
            ("xmlns:tromino", embed::NAMESPACE.into()),
            ("xml:lang", scene.language.into()),
            ("role", "img".into()),
            ("width", format!("{width}{suffix}")),
            ("height", format!("{height}{suffix}")),
            ("viewBox", format!("0 0 {width} {height}")),
        ],
    );
    if scene.printing.has_inks {
        root.assign("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape");
    }
    svg.open(root)?;
    svg.put(&holding(Element::new("title"), [Content::new(&scene.title)]))?;
    svg.put(&holding(Element::new("desc"), [Content::new(&scene.description)]))?;
    let piece = |piece| holding(Element::new("tromino:recipe"), [Content::new(piece)]);
    svg.put(&holding(Element::new("metadata"), embed::pieces(job.recipe.unwrap_or_default()).map(piece)))?;
    let mut background = rect(to_user.transform_rect_bbox(outer));
    background.assign("id", "background");
    set_color(&mut background, "fill", scene.background);
    let background = Some(&background).filter(|_| scene.background.alpha > 0 && !scene.printing.is_plotted);
    // With crop marks, the paper is a layer that ends at the bleed.
    let (mut paper, layers): (Vec<_>, Vec<_>) =
        scene.layers.iter().cloned().partition(|layer| layer.role == "background");
    if scene.printing.is_plotted {
        let color = paper.pop().map_or(Ok(scene.background), |paper| paper.first_fill(outer))?;
        svg.unplotted_paper(scene, color)?;
    }
    if scene.printing.has_inks {
        svg.inks(scene, background, &paper, job)?;
    } else {
        background.into_iter().try_for_each(|background| svg.put(background))?;
        svg.layers(scene, &[paper, layers].concat(), job)?;
    }
    Ok(writeln!(svg.out, "</svg>")?)
}

struct Writer<'a> {
    out: &'a mut dyn Write,
    to_user: Affine,
    fades: FxHashMap<FadeKey, usize>,
    /// How many gradients have been defined.
    ids: usize,
    /// A suffix for each id that is referred to, so that the ids of pictures in one web page do not clash.
    identity: u32,
    /// The path data that is not yet written, by look. Each is written once it passes `LONGEST_PATH`.
    waiting: FxHashMap<Look, String>,
    merge: bool,
    has_real_text: bool,
}

impl Writer<'_> {
    fn put(&mut self, element: &impl Node) -> Result {
        Ok(writeln!(self.out, "{element}")?)
    }

    fn layers(&mut self, scene: &Scene, layers: &[Layer], job: &Job) -> Result {
        for (index, layer) in layers.iter().enumerate() {
            let mut groups = 0;
            job.items(scene, layers, index, &mut |item| {
                if groups == 0 {
                    groups = self.open_layer(layer)?;
                }
                match item {
                    Item::Shape(placed) => self.shape(layer, &placed),
                    Item::Text(text) if self.has_real_text => self.put(&real_text(text)),
                    Item::Text(text) => self.outlines(text),
                }
            })?;
            self.flush(layer)?;
            self.out.write_all("</g>\n".repeat(groups).as_bytes())?;
        }
        Ok(())
    }

    /// An Inkscape layer for each ink, whose name starts with its number, as plotters' programs expect.
    fn inks(&mut self, scene: &Scene, background: Option<&Element>, paper: &[Layer], job: &Job) -> Result {
        let inks = scene.inks()?;
        let mut layer = |id: String, label: String, first: Option<&Element>, layers: &[Layer], job: &Job| {
            if first.is_none() && layers.is_empty() {
                return Ok(());
            }
            self.open(element(
                "g",
                [("id", id), ("inkscape:groupmode", "layer".into()), ("inkscape:label", label)],
            ))?;
            first.into_iter().try_for_each(|first| self.put(first))?;
            self.layers(scene, layers, job)?;
            Ok::<_, crate::Error>(writeln!(self.out, "</g>")?)
        };
        layer("paper".into(), format!("{} paper", inks.len() + 1), background, paper, job)?;
        let passes = passes(&inks);
        for (index, pass) in passes.iter().enumerate() {
            let number = 1 + inks.iter().take_while(|ink| ink.color != pass.color).count();
            let earlier = passes[..index].iter().filter(|earlier| earlier.color == pass.color).count();
            let again = if earlier > 0 { format!("-{}", earlier + 1) } else { String::new() };
            let (id, label) =
                (format!("ink-{}{again}", pass.color.digits()), format!("{number} {}", pass.color));
            job.part(index, passes.len(), |job| layer(id, label, None, &scene.layers_of(pass), job))?;
        }
        let marks = Vec::from_iter(scene.layers.iter().filter(|layer| layer.role == CROP_MARKS).cloned());
        layer("marks".into(), format!("{} crop marks", inks.len() + 2), None, &marks, job)
    }

    /// A plotter or cutter would trace the edge of any shape, so coloured paper is a filter on an empty
    /// group. Viewers show it, and there is nothing to plot.
    fn unplotted_paper(&mut self, scene: &Scene, paper: Color) -> Result {
        if paper.alpha == 0 || paper == Color::WHITE {
            return Ok(());
        }
        let (id, page) = (
            format!("paper-{:08x}", self.identity),
            self.to_user.transform_rect_bbox(scene.page.with_bleed()),
        );
        let mut filter = element("filter", [("id", id.clone()), ("filterUnits", "userSpaceOnUse".into())]);
        rect(page).get_attributes().iter().for_each(|(name, value)| filter.assign(name, value.clone()));
        filter.assign("color-interpolation-filters", "sRGB");
        let flood = [
            ("flood-color", paper.opaque().to_string()),
            ("flood-opacity", short(paper.opacity()).to_string()),
        ];
        self.put(&holding(Element::new("defs"), [holding(filter, [element("feFlood", flood)])]))?;
        self.put(&element("g", [("filter", format!("url(#{id})"))]))
    }

    /// Writes only the start tag of an element without children.
    fn open(&mut self, element: Element) -> Result {
        let attributes: BTreeMap<_, _> = element.get_attributes().iter().collect();
        let attributes = attributes.into_iter().map(|(name, value)| (name.as_str(), &**value));
        let tag = BytesStart::new(element.get_name()).with_attributes(attributes);
        quick_xml::Writer::new(&mut *self.out).write_event(Event::Start(tag))?;
        Ok(writeln!(self.out)?)
    }

    /// Opens the groups of a layer, and returns how many it opened.
    fn open_layer(&mut self, layer: &Layer) -> Result<usize> {
        if let Some(clip) = layer.clip {
            let id = format!("{}-clip-{:08x}", layer.name, self.identity);
            self.put(&holding(
                element("clipPath", [("id", id.clone())]),
                [rect(self.to_user.transform_rect_bbox(clip))],
            ))?;
            self.open(element("g", [("clip-path", format!("url(#{id})"))]))?;
        }
        let mut group = element("g", [("id", layer.name.clone())]);
        let transform = self.to_user * layer.transform;
        if transform != Affine::IDENTITY {
            group.assign(
                "transform",
                format!("matrix({})", coefficients(transform).map(|c| c.to_string()).join(" ")),
            );
        }
        if let Some(pen) = layer.pen {
            set_color(&mut group, "stroke", pen.color.opaque());
            group.assign("stroke-width", Decimal(pen.width, 7).to_string());
            if pen.round {
                group.assign("stroke-linecap", "round");
                group.assign("stroke-linejoin", "round");
            }
            if !pen.color.is_opaque() {
                group.assign("opacity", short(pen.color.opacity()).to_string());
            }
        }
        self.open(group)?;
        if let Some((shape, Some(color))) = layer.cover.as_ref().map(|cover| (&cover.shape, cover.underlay)) {
            let mut underlay = path(shape.path().iter());
            underlay.assign("id", format!("{}-underlay", layer.name));
            underlay.assign("stroke", "none");
            set_color(&mut underlay, "fill", color);
            self.put(&underlay)?;
        }
        Ok(1 + usize::from(layer.clip.is_some()))
    }

    fn shape(&mut self, layer: &Layer, placed: &PlacedShape) -> Result {
        let color = match &placed.fill {
            Some(Paint::Flat(color)) => Some(*color),
            _ => None,
        };
        let look = (color, placed.stroke, placed.weight.to_bits());
        if self.merge && !matches!(placed.fill, Some(Paint::Fade(_))) {
            let data = self.waiting.entry(look).or_default();
            push_data(data, placed.elements());
            if data.len() > LONGEST_PATH {
                let data = std::mem::take(data);
                self.put(&styled(element("path", [("d", data)]), layer, look))?;
            }
            return if self.waiting.len() > 500 { self.flush(layer) } else { Ok(()) };
        }
        // Tiles share a gradient by being drawn at the origin and moved. Gradients relative to a
        // shape's box would be simpler, but librsvg misplaces them on a turned board.
        let fade = if let Some(Paint::Fade(fade)) = &placed.fill { Some(fade) } else { None };
        let mut outline = styled(
            figure(placed.shape, if fade.is_some() { Vec2::ZERO } else { placed.at.to_vec2() }),
            layer,
            look,
        );
        if let Some(fade) = fade {
            let number = self.gradient(fade)?;
            outline.assign("fill", format!("url(#{})", self.gradient_id(number)));
            outline.assign("transform", format!("translate({} {})", short(placed.at.x), short(placed.at.y)));
        }
        if let Some(name) = placed.name {
            outline.assign("id", format!("{}-{name}", layer.name));
        }
        self.put(&outline)
    }

    fn flush(&mut self, layer: &Layer) -> Result {
        let in_order: BTreeMap<_, _> = self.waiting.drain().collect();
        let mut paths = in_order.into_iter().filter(|(_, data)| !data.is_empty());
        paths.try_for_each(|(look, data)| self.put(&styled(element("path", [("d", data)]), layer, look)))
    }

    fn gradient_id(&self, number: usize) -> String {
        format!("fade-{number}-{:08x}", self.identity)
    }

    /// Defines a gradient unless it is known, and returns its number.
    fn gradient(&mut self, fade: &Fade) -> Result<usize> {
        let (Point { x: x1, y: y1 }, Point { x: x2, y: y2 }) = (fade.from, fade.to);
        let key = fade.key();
        if let Some(&id) = self.fades.get(&key) {
            return Ok(id);
        }
        if self.fades.len() > 50_000 {
            self.fades.clear();
        }
        self.ids += 1;
        self.fades.insert(key, self.ids);
        let ends = [("x1", x1), ("y1", y1), ("x2", x2), ("y2", y2)]
            .map(|(name, value)| (name, short(value).to_string()));
        let mut gradient = element("linearGradient", ends);
        gradient.assign("gradientUnits", "userSpaceOnUse");
        gradient.assign("id", self.gradient_id(self.ids));
        let offset = |index: usize| short(index as f64 / (fade.stops.len() - 1) as f64).to_string();
        let stops =
            fade.stops.iter().enumerate().map(|(i, color)| {
                element("stop", [("offset", offset(i)), ("stop-color", color.to_string())])
            });
        self.put(&holding(Element::new("defs"), [holding(gradient, stops)]))?;
        Ok(self.ids)
    }

    fn outlines(&mut self, text: &Text) -> Result {
        let mut data = String::new();
        text.outlines().for_each(|glyph| push_data(&mut data, glyph.elements()));
        let mut outlines = element("path", [("d", data), ("aria-label", text.words.to_string())]);
        set_color(&mut outlines, "fill", text.color);
        self.put(&outlines)
    }
}
