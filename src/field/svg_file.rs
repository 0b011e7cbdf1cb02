//! Reads a drawing from an SVG file. Nothing that the file links to is opened.

use quick_xml::events::Event;
use tiny_skia::{BlendMode, FillRule, Mask, MaskType, Paint, Pixmap, Rect, Stroke, Transform};
use usvg::{Group, ImageHrefResolver, Node, Path, Tree, roxmltree};

use super::Drawing;
use crate::io;
use crate::problem::{Error, Result, bail};

/// Limits on a file, far above what a logo needs.
pub(crate) const MAX_BYTES: u64 = 8 << 20;
const MAX_ELEMENTS: u32 = 200_000;
const MAX_DEPTH: i32 = 100;
const MAX_SHAPES: usize = 10_000;
/// In the drawing's pixels.
const LINE_WIDTH: f32 = 1.5;

/// What counts as a drawing's ink.
#[derive(Clone, Copy, PartialEq, Hash)]
pub(crate) enum Ink {
    /// Its strokes, and the edges of its filled shapes.
    Lines,
    Fills,
}

pub(crate) fn read(bytes: &[u8], ink: Ink) -> Result<Drawing> {
    let tree = parse(&io::read_text(bytes)?.text)?;
    let scale = Drawing::SIDE as f32 / tree.size().width().max(tree.size().height());
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| (side * scale).round().max(1.0));
    let blank = Pixmap::new(width as u32, height as u32).expect("the sides are small, and not 0");
    let mut tracer = Tracer { ink, blank, shapes: 0, painted: Vec::new() };
    let traced = tracer.traced(tree.root(), Transform::from_scale(scale, scale))?;
    let inked = traced.pixels().iter().map(|pixel| pixel.alpha() >= 128).collect();
    Drawing::new(width as usize, inked).ok_or_else(|| match ink {
        Ink::Lines => Error::new("the drawing has no lines or shapes on its page")
            .with_hint("draw some; a picture placed in it does not count"),
        Ink::Fills => Error::new("the drawing has no filled shapes on its page").with_hint(
            "fill its shapes, or turn its strokes into outlines; a picture placed in it does not count",
        ),
    })
}

fn parse(text: &str) -> Result<Tree> {
    let broken = |error: &dyn std::fmt::Display| {
        Error::new(format!("this is not a whole SVG drawing: {error}"))
            .with_hint("save it again as plain SVG")
    };
    check_depth(text)?;
    let options =
        roxmltree::ParsingOptions { allow_dtd: true, nodes_limit: MAX_ELEMENTS, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(text, options).map_err(|error| broken(&error))?;
    let mut texts =
        document.descendants().filter(|node| ["text", "flowRoot"].contains(&node.tag_name().name()));
    if texts
        .any(|text| text.descendants().filter_map(|node| node.text()).any(|words| !words.trim().is_empty()))
    {
        bail!(
            "the drawing has live text, which depends on its font";
            "turn the text into outlines: Object to Path in Inkscape, Create Outlines in Illustrator, Outline Text in Figma"
        );
    }
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    Tree::from_xmltree(&document, &usvg::Options::default(), &usvg::Resolvers { image_href })
        .map_err(|error| broken(&error))
}

/// The parser goes down into elements by recursion, so their depth is checked first.
fn check_depth(text: &str) -> Result {
    let (mut reader, mut depth) = (quick_xml::Reader::from_str(text), 0);
    loop {
        match reader.read_event() {
            Ok(Event::Start(_)) if depth == MAX_DEPTH => {
                bail!("the drawing's groups are past the limit of {MAX_DEPTH} deep"; "ungroup them")
            }
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth -= 1,
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
    }
}

struct Tracer {
    ink: Ink,
    blank: Pixmap,
    shapes: usize,
    /// The bounds of the shapes that are filled so far.
    painted: Vec<Rect>,
}

impl Tracer {
    fn traced(&mut self, group: &Group, transform: Transform) -> Result<Pixmap> {
        let mut pixmap = self.blank.clone();
        self.group(group, transform, None, &mut pixmap)?;
        Ok(pixmap)
    }

    fn group(&mut self, group: &Group, outer: Transform, clip: Option<&Mask>, onto: &mut Pixmap) -> Result {
        let transform = outer.pre_concat(group.transform());
        let clip_path = group.clip_path().map(|path| (path.root(), transform.pre_concat(path.transform())));
        let mut own_clip = None;
        for (shapes, transform) in
            clip_path.into_iter().chain(group.mask().map(|mask| (mask.root(), transform)))
        {
            let mut tracer =
                Self { ink: Ink::Fills, blank: self.blank.clone(), shapes: self.shapes, painted: Vec::new() };
            let mut inside = tracer.traced(shapes, transform)?;
            self.shapes = tracer.shapes;
            own_clip.as_ref().or(clip).into_iter().for_each(|outer| inside.apply_mask(outer));
            own_clip = Some(Mask::from_pixmap(inside.as_ref(), MaskType::Alpha));
        }
        let clip = own_clip.as_ref().or(clip);
        for (index, node) in group.children().iter().enumerate() {
            self.shapes += 1;
            if self.shapes > MAX_SHAPES {
                bail!("the drawing is past the limit of {MAX_SHAPES} shapes and groups"; "join its shapes into fewer paths");
            }
            match node {
                Node::Group(group) if group.opacity().get() > 0.0 => {
                    self.group(group, transform, clip, onto)?
                }
                Node::Path(path) if path.is_visible() => {
                    let is_under_others = index == 0 && group.children().len() > 1;
                    self.path(path, transform, is_under_others, clip, onto);
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn path(
        &mut self,
        path: &Path,
        transform: Transform,
        is_under_others: bool,
        clip: Option<&Mask>,
        onto: &mut Pixmap,
    ) {
        let Some(shape) = path.data().clone().transform(transform) else { return };
        let holds = |outer: Rect, inner: Rect| outer.intersect(&inner) == Some(inner);
        let (fill, bounds) = (path.fill().filter(|fill| fill.opacity().get() > 0.0), shape.bounds());
        let page = Rect::from_ltrb(1.0, 1.0, onto.width() as f32 - 1.0, onto.height() as f32 - 1.0);
        // A rectangle under everything else that covers the page is its background.
        if is_under_others
            && fill.is_some()
            && shape.len() <= 6
            && page.is_some_and(|page| holds(bounds, page))
        {
            return;
        }
        let mut paint = Paint::default();
        match (self.ink, fill) {
            (Ink::Lines, _) if fill.is_some() || path.stroke().is_some() => {
                let stroke = Stroke { width: LINE_WIDTH, ..Stroke::default() };
                onto.stroke_path(&shape, &paint, &stroke, Transform::identity(), clip);
            }
            (Ink::Fills, Some(fill)) => {
                // White on top of another shape is how a logo's openings are often drawn.
                let is_white =
                    matches!(fill.paint(), usvg::Paint::Color(color) if *color == usvg::Color::white());
                if is_white && self.painted.iter().any(|&under| holds(under, bounds)) {
                    paint.blend_mode = BlendMode::DestinationOut;
                } else if !is_white {
                    self.painted.push(bounds);
                }
                let rule = if fill.rule() == usvg::FillRule::EvenOdd {
                    FillRule::EvenOdd
                } else {
                    FillRule::Winding
                };
                onto.fill_path(&shape, &paint, rule, Transform::identity(), clip);
            }
            _ => {}
        }
    }
}
