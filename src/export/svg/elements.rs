//! The SVG elements for shapes and text.

use std::sync::Arc;

use kurbo::{Affine, PathEl, Point, Rect, Vec2};
use svg::Node;
use svg::node::Blob;
use svg::node::element::Element;

use crate::color::Color;
use crate::export::decimal::{Decimal, short};
use crate::scene::{Glyph, Layer, Shape, Text, points};

/// What items must share to be merged into one path: the fill, a stroke's own colour, and the bits of its
/// weight.
pub(super) type Look = (Option<Color>, Option<Color>, u64);

pub(super) fn element<const N: usize>(name: &str, attributes: [(&str, String); N]) -> Element {
    let mut element = Element::new(name);
    attributes.into_iter().for_each(|(name, value)| element.assign(name, value));
    element
}

pub(super) fn holding(mut parent: Element, children: impl IntoIterator<Item = impl Node>) -> Element {
    children.into_iter().for_each(|child| parent.append(child));
    parent
}

/// The plainest element that draws a shape.
pub(super) fn figure(shape: &Shape, shift: Vec2) -> Element {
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

pub(super) fn rect(rect: Rect) -> Element {
    let sides = [("x", rect.x0), ("y", rect.y0), ("width", rect.width()), ("height", rect.height())];
    element("rect", sides.map(|(name, value)| (name, short(value).to_string())))
}

pub(super) fn path(elements: impl Iterator<Item = PathEl>) -> Element {
    let mut data = String::new();
    push_data(&mut data, elements);
    element("path", [("d", data)])
}

pub(super) fn styled(mut element: Element, layer: &Layer, (fill, stroke, weight): Look) -> Element {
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

/// Office programs do not understand `rgba()`, so opacity has an attribute of its own.
pub(super) fn set_color(element: &mut Element, attribute: &str, color: Color) {
    element.assign(attribute, color.opaque().to_string());
    if !color.is_opaque() {
        element.assign(format!("{attribute}-opacity"), short(color.opacity()).to_string());
    }
}

pub(super) fn push_data(data: &mut String, elements: impl Iterator<Item = PathEl>) {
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

/// Text that can be edited, with a span wherever the font, the size, the baseline or the spacing changes.
///
/// Each span is placed relative to the end of the one before, so that an exponent stays with its base
/// even in a viewer that has another font.
pub(super) fn real_text(text: &Text) -> Blob {
    // A glyph with no text of its own, such as an accent, belongs to the glyph before it.
    let clusters: Vec<_> = text.glyphs.chunk_by(|_, next| next.text.is_empty()).collect();
    let end = |cluster: &[Glyph]| {
        cluster[0].offset + Vec2::new(cluster.iter().map(|glyph| glyph.advance).sum(), 0.0)
    };
    let is_one_span = |before: &&[Glyph], after: &&[Glyph]| {
        let (a, b, gap) = (&before[0], &after[0], after[0].offset - end(before));
        Arc::ptr_eq(&a.face, &b.face) && a.size == b.size && gap.x.abs().max(gap.y.abs()) < 0.1 * a.size
    };
    let is_right_to_left =
        |text: &str| unicode_bidi::get_base_direction(text) == unicode_bidi::Direction::Rtl;
    // A viewer would reorder relatively placed spans of right-to-left text, so these get absolute positions.
    let is_absolute = text.glyphs.iter().any(|glyph| is_right_to_left(&glyph.text));
    let escape = |text: &str| quick_xml::escape::escape(text).into_owned();
    let mut pen = None;
    let span = |clusters: &[&[Glyph]]| {
        let Glyph { face, size, offset, .. } = &clusters[0][0];
        let mut characters: Vec<&str> = clusters.iter().map(|cluster| &*cluster[0].text).collect();
        // Glyphs run from left to right, and a viewer wants the characters in the order of reading.
        if is_right_to_left(&characters.concat()) {
            characters.reverse();
        }
        let place = match pen.replace(end(clusters[clusters.len() - 1])).filter(|_| !is_absolute) {
            Some(pen) => format!(r#"dx="{}" dy="{}""#, short(offset.x - pen.x), short(offset.y - pen.y)),
            None => format!(
                r#"x="{}" y="{}""#,
                short(text.start().x + offset.x),
                short(text.start().y + offset.y)
            ),
        };
        format!(
            r#"<tspan {place} font-family="'{}', sans-serif" font-size="{}" font-weight="{}" font-style="{}">{}</tspan>"#,
            escape(&face.family.replace(['\'', '\\'], "")),
            short(*size),
            face.weight,
            if face.is_italic { "italic" } else { "normal" },
            escape(&characters.concat())
        )
    };
    // The `svg` crate would put line breaks between the spans, which show as spaces.
    let spans: String = clusters.chunk_by(is_one_span).map(span).collect();
    Blob::new(format!(r#"<text xml:space="preserve" fill="{}">{spans}</text>"#, text.color.opaque()))
}
