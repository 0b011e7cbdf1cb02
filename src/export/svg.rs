//! SVG. The `svg` crate cannot stream a document, so it writes the elements one at a time, and
//! `quick-xml` writes the tags of the groups around them.

use std::collections::BTreeMap;
use std::io::Write;

use ::svg::Node;
use ::svg::node::Text as Content;
use ::svg::node::element::Element;
use kurbo::{Affine, PathEl, Point, Rect, Vec2};
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashMap;

use super::Job;
use super::decimal::{Decimal, coefficients, short};
use crate::color::Color;
use crate::error::Result;
use crate::io::embed;
use crate::scene::{Fade, FadeKey, Item, Layer, Paint, Placed, Scene, Shape, Text, points, tiles_of_order};

/// Past this many tiles, readers are several times faster with paths than with polygons.
const MAX_POLYGONS: u128 = tiles_of_order(8);
/// The length of a merged path's data: about a thousand tiles. Readers refuse very long attributes.
const LONGEST_PATH: usize = 24_000;

pub(crate) fn write(scene: &Scene, job: &Job, out: &mut dyn Write) -> Result {
    let (page, outer) = (scene.page, scene.page.with_bleed());
    // On paper the user unit is the millimetre, which plotters and cutters expect.
    let (unit, suffix) = if page.physical { (25.4 / page.dpi, "mm") } else { (1.0, "") };
    let to_user = Affine::scale(unit) * Affine::translate((page.bleed, page.bleed));
    let (width, height) = (short(outer.width() * unit), short(outer.height() * unit));

    let mut svg = Writer {
        out,
        to_user,
        fades: FxHashMap::default(),
        ids: 0,
        identity: job.identity as u32,
        waiting: BTreeMap::new(),
        merge: scene.tiles > MAX_POLYGONS,
    };
    writeln!(svg.out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    svg.open(element(
        "svg",
        [
            ("xmlns", "http://www.w3.org/2000/svg".into()),
            ("xmlns:tromino", embed::NAMESPACE.into()),
            ("role", "img".into()),
            ("width", format!("{width}{suffix}")),
            ("height", format!("{height}{suffix}")),
            ("viewBox", format!("0 0 {width} {height}")),
        ],
    ))?;
    svg.put(&holding(Element::new("title"), [Content::new(&scene.title)]))?;
    svg.put(&holding(Element::new("desc"), [Content::new(&scene.description)]))?;
    let piece = |piece| holding(Element::new("tromino:recipe"), [Content::new(piece)]);
    svg.put(&holding(Element::new("metadata"), embed::pieces(job.recipe.unwrap_or_default()).map(piece)))?;
    if scene.background.alpha > 0 {
        let mut background = rect(to_user.transform_rect_bbox(outer));
        background.assign("id", "background");
        set_color(&mut background, "fill", scene.background);
        svg.put(&background)?;
    }
    for (index, layer) in scene.layers.iter().enumerate() {
        let mut groups = 0;
        job.items(scene, index, &mut |item| {
            if groups == 0 {
                groups = svg.open_layer(layer)?;
            }
            match item {
                Item::Shape(placed) => svg.shape(layer, &placed),
                Item::Text(text) => svg.text(text),
            }
        })?;
        svg.flush(layer)?;
        svg.out.write_all("</g>\n".repeat(groups).as_bytes())?;
    }
    Ok(writeln!(svg.out, "</svg>")?)
}

/// What items must share to be merged into one path: the fill, a stroke's own colour, and the bits of its weight.
type Look = (Option<Color>, Option<Color>, u64);

struct Writer<'a> {
    out: &'a mut dyn Write,
    to_user: Affine,
    fades: FxHashMap<FadeKey, usize>,
    /// How many gradients have been defined.
    ids: usize,
    /// Ends each id that is referred to, so that pictures in one web page keep their own.
    identity: u32,
    /// The data of merged paths that still have room.
    waiting: BTreeMap<Look, String>,
    merge: bool,
}

impl Writer<'_> {
    fn put(&mut self, element: &Element) -> Result {
        Ok(writeln!(self.out, "{element}")?)
    }

    /// Writes only the start tag of an element without children.
    fn open(&mut self, element: Element) -> Result {
        let attributes: BTreeMap<_, _> = element.get_attributes().iter().collect();
        let attributes = attributes.into_iter().map(|(name, value)| (name.as_str(), &**value));
        let tag = BytesStart::new(element.get_name()).with_attributes(attributes);
        quick_xml::Writer::new(&mut *self.out).write_event(Event::Start(tag))?;
        Ok(writeln!(self.out)?)
    }

    /// Returns how many groups it opened.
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

    fn shape(&mut self, layer: &Layer, placed: &Placed) -> Result {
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
        let mut paths = std::mem::take(&mut self.waiting).into_iter().filter(|(_, data)| !data.is_empty());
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

    fn text(&mut self, text: &Text) -> Result {
        let mut data = String::new();
        text.outlines().for_each(|glyph| push_data(&mut data, glyph.elements()));
        let mut outlines = element("path", [("d", data), ("aria-label", text.words.to_string())]);
        set_color(&mut outlines, "fill", text.color);
        self.put(&outlines)
    }
}

fn element<const N: usize>(name: &str, attributes: [(&str, String); N]) -> Element {
    let mut element = Element::new(name);
    attributes.into_iter().for_each(|(name, value)| element.assign(name, value));
    element
}

fn holding(mut parent: Element, children: impl IntoIterator<Item = impl Node>) -> Element {
    children.into_iter().for_each(|child| parent.append(child));
    parent
}

/// The plainest element that draws a shape.
fn figure(shape: &Shape, shift: Vec2) -> Element {
    let bounds = shape.bounds();
    let on_bounds =
        |at: &Point| (at.x == bounds.x0 || at.x == bounds.x1) && (at.y == bounds.y0 || at.y == bounds.y1);
    match shape.polygon() {
        Some(corners @ [_, _, _, _]) if corners.iter().all(on_bounds) => rect(bounds + shift),
        Some(corners) => {
            let pair =
                |corner: &Point| format!("{},{}", short(corner.x + shift.x), short(corner.y + shift.y));
            element("polygon", [("points", corners.iter().map(pair).collect::<Vec<_>>().join(" "))])
        }
        None => path(shape.path().iter().map(|element| Affine::translate(shift) * element)),
    }
}

fn rect(rect: Rect) -> Element {
    let sides = [("x", rect.x0), ("y", rect.y0), ("width", rect.width()), ("height", rect.height())];
    element("rect", sides.map(|(name, value)| (name, short(value).to_string())))
}

fn path(elements: impl Iterator<Item = PathEl>) -> Element {
    let mut data = String::new();
    push_data(&mut data, elements);
    element("path", [("d", data)])
}

fn styled(mut element: Element, layer: &Layer, (fill, stroke, weight): Look) -> Element {
    if let Some(color) = stroke {
        set_color(&mut element, "stroke", color);
    }
    match fill {
        Some(color) => set_color(&mut element, "fill", color),
        None => element.assign("fill", "none"),
    }
    if let Some(pen) = layer.pen.filter(|_| f64::from_bits(weight) != 1.0) {
        element.assign("stroke-width", Decimal(pen.width * f64::from_bits(weight), 7).to_string());
    }
    element
}

/// Office programs miss `rgba()`, so opacity has an attribute of its own.
fn set_color(element: &mut Element, attribute: &str, color: Color) {
    element.assign(attribute, color.opaque().to_string());
    if !color.is_opaque() {
        element.assign(format!("{attribute}-opacity"), short(color.opacity()).to_string());
    }
}

fn push_data(data: &mut String, elements: impl Iterator<Item = PathEl>) {
    let mut here = Point::ZERO;
    for element in elements {
        let mut step = |command, length: f64| {
            data.push(command);
            short(length).push_to(data);
        };
        match element {
            PathEl::LineTo(to) if to.y == here.y => step('h', to.x - here.x),
            PathEl::LineTo(to) if to.x == here.x => step('v', to.y - here.y),
            _ => {
                data.push(match element {
                    PathEl::MoveTo(_) => 'M',
                    PathEl::LineTo(_) => 'L',
                    PathEl::QuadTo(..) => 'Q',
                    PathEl::CurveTo(..) => 'C',
                    PathEl::ClosePath => 'z',
                });
                for (index, value) in points(element).flat_map(|point| [point.x, point.y]).enumerate() {
                    data.extend((index > 0).then_some(' '));
                    short(value).push_to(data);
                }
            }
        }
        here = element.end_point().unwrap_or(here);
    }
}
