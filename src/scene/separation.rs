//! Recolours a scene, and separates it into one plate for each ink.

use std::collections::BTreeSet;
use std::sync::Arc;

use kurbo::{BezPath, Point, Rect};

use super::{CROP_MARKS, Cover, Fade, Item, Layer, Paint, Pen, PlacedShape, Printing, Scene, Shape, Text};
use crate::color::Color;
use crate::problem::Result;

type Recolor = Arc<dyn Fn(Color) -> Color + Send + Sync>;

/// A plate starts a new joined path once one exceeds this many elements, since readers refuse huge paths.
const LONGEST_JOINED_PATH: usize = 200_000;

/// The fills or the strokes of one layer. Parts sort in drawing order, from the bottom up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Part {
    pub layer: usize,
    pub is_strokes: bool,
}

/// A colour that a scene uses, and the parts that have it.
#[derive(Debug, Clone)]
pub(crate) struct Ink {
    pub color: Color,
    pub parts: BTreeSet<Part>,
}

impl PlacedShape<'_> {
    fn flat_fill(&self) -> Option<Color> {
        if let Some(Paint::Flat(color)) = self.fill { Some(color) } else { None }
    }

    fn stroke_color(&self, pen: Option<Pen>) -> Option<Color> {
        pen.filter(|_| self.weight > 0.0).map(|pen| self.stroke.unwrap_or(pen.color))
    }
}

impl Layer {
    /// The colour of its first flat fill in a part of the page.
    pub fn first_fill(&self, within: Rect) -> Result<Color> {
        let mut first = None;
        self.items(within, 0.0, &mut |item| {
            if let Item::Shape(placed) = item {
                first = first.or(placed.flat_fill());
            }
            Ok(())
        })?;
        Ok(first.unwrap_or(Color::TRANSPARENT))
    }

    fn recolored(&self, recolor: Recolor) -> Self {
        let pen = self.pen.map(|pen| Pen { color: recolor(pen.color), ..pen });
        let cover =
            self.cover.clone().map(|cover| Cover { underlay: cover.underlay.map(&*recolor), ..cover });
        let layer = self.filtered(move |item, sink| match item {
            Item::Text(text) => sink(Item::Text(&Text { color: recolor(text.color), ..text.clone() })),
            Item::Shape(placed) => {
                let fill = placed.fill.map(|fill| match fill {
                    Paint::Flat(color) => Paint::Flat(recolor(color)),
                    Paint::Fade(fade) => Paint::Fade(Fade {
                        stops: fade.stops.iter().map(|&stop| recolor(stop)).collect(),
                        ..fade
                    }),
                });
                sink(PlacedShape { fill, stroke: placed.stroke.map(&*recolor), ..placed }.into())
            }
        });
        Self { pen, cover, ..layer }
    }

    /// Drops the fills and text of all other inks. The strokes stay as they are.
    fn fills_of(&self, ink: Color) -> Self {
        let layer = self.filtered(move |item, sink| match item {
            Item::Text(text) if text.color.opaque() != ink => Ok(()),
            Item::Shape(placed) if placed.flat_fill().is_none_or(|fill| fill.opaque() != ink) => {
                sink(PlacedShape { fill: None, ..placed }.into())
            }
            item => sink(item),
        });
        Self { cover: None, ..layer }
    }

    /// The opaque fills of an ink as a few large paths, which viewers draw with no seams inside.
    fn joined_fills(&self, ink: Color) -> Self {
        let source = self.source.clone();
        let joined = Layer::new("", move |query, sink| {
            let mut path = BezPath::new();
            let mut emit =
                |path: BezPath| sink(PlacedShape::new(&Shape::new(path), Point::ZERO, Some(ink)).into());
            source(query, &mut |item| {
                if let Item::Shape(placed) = item
                    && placed.flat_fill() == Some(ink)
                {
                    path.extend(placed.elements());
                }
                if path.elements().len() > LONGEST_JOINED_PATH {
                    emit(std::mem::take(&mut path))
                } else {
                    Ok(())
                }
            })?;
            if path.is_empty() { Ok(()) } else { emit(path) }
        });
        let name = format!("{}-{}", self.name, ink.digits());
        Self { name, source: joined.source, pen: None, cover: None, texture: None, ..self.clone() }
    }

    /// The layer without the fills that [`joined_fills`](Self::joined_fills) draws. In the ink's lowest
    /// layer, other inks' fills are dropped too, as there is nothing under them to knock out.
    fn without_fills(&self, ink: Color, is_lowest: bool) -> Self {
        let layer = self.filtered(move |item, sink| match item {
            Item::Shape(placed)
                if placed
                    .flat_fill()
                    .is_some_and(|fill| fill == ink || (is_lowest && fill.opaque() != ink)) =>
            {
                sink(PlacedShape { fill: None, ..placed }.into())
            }
            item => sink(item),
        });
        Self { cover: None, ..layer }
    }

    /// Keeps only the strokes of one ink, and gives the pen that colour.
    fn strokes_of(&self, ink: Color) -> Option<Self> {
        let pen = self.pen?;
        let layer = self.filtered(move |item, sink| match item {
            Item::Shape(placed) if placed.stroke_color(Some(pen)).map(Color::opaque) == Some(ink) => {
                sink(PlacedShape { fill: None, stroke: None, name: None, ..placed }.into())
            }
            _ => Ok(()),
        });
        Some(Self {
            cover: None,
            pen: Some(Pen { color: Color { alpha: pen.color.alpha, ..ink }, ..pen }),
            ..layer
        })
    }
}

impl Scene {
    pub fn recolored(&self, recolor: impl Fn(Color) -> Color + Send + Sync + 'static) -> Self {
        let recolor: Recolor = Arc::new(recolor);
        let layers = self.layers.iter().map(|layer| layer.recolored(recolor.clone())).collect();
        Self { background: recolor(self.background), layers, ..self.clone() }
    }

    fn inked_layers(&self) -> impl Iterator<Item = (usize, &Layer)> {
        self.layers
            .iter()
            .enumerate()
            .filter(|(_, layer)| ![CROP_MARKS, "background"].contains(&layer.role.as_str()))
    }

    /// Every colour that is printed, in printing order: by the highest layer that uses it, so that lines and
    /// text follow what they lie on, and then in palette order.
    pub fn inks(&self) -> Result<Vec<Ink>> {
        let mut inks: Vec<Ink> = Vec::new();
        for (index, layer) in self.inked_layers() {
            let mut note = |color: Option<Color>, is_strokes: bool| {
                let Some(color) = color.map(Color::opaque) else { return };
                let part = Part { layer: index, is_strokes };
                match inks.iter_mut().find(|ink| ink.color == color) {
                    Some(ink) => _ = ink.parts.insert(part),
                    None => inks.push(Ink { color, parts: [part].into() }),
                }
            };
            layer.items(self.page.with_bleed(), 0.0, &mut |item| {
                match item {
                    Item::Text(text) => note(Some(text.color), false),
                    Item::Shape(placed) => {
                        note(placed.flat_fill(), false);
                        note(placed.stroke_color(layer.pen), true);
                    }
                }
                Ok(())
            })?;
        }
        let place =
            |ink: &Ink| self.palette.iter().position(|&color| color == ink.color).unwrap_or(usize::MAX);
        inks.sort_by_key(|ink| (ink.parts.last().copied(), place(ink)));
        Ok(inks)
    }

    /// The layers of one ink, with all else taken out.
    pub fn layers_of(&self, ink: &Ink) -> Vec<Layer> {
        let (color, hex) = (ink.color, ink.color.digits());
        let layer = |part: &Part| {
            let layer = &self.layers[part.layer];
            match part.is_strokes {
                true => {
                    Some(Layer { name: format!("{}-lines-{hex}", layer.name), ..layer.strokes_of(color)? })
                }
                false => {
                    Some(Layer { name: format!("{}-{hex}", layer.name), pen: None, ..layer.fills_of(color) })
                }
            }
        };
        ink.parts.iter().filter_map(layer).collect()
    }

    /// What can be seen of one ink, in black on white. Other inks that lie on it knock it out.
    ///
    /// No seam may show between touching fills. Our rasteriser ensures that if a layer keeps all its fills.
    /// For other renderers, set `joins_fills` to merge this ink's fills into large paths.
    pub fn plate(&self, ink: &Ink, joins_fills: bool) -> Self {
        let (color, lowest) = (ink.color, ink.parts.first().map_or(usize::MAX, |part| part.layer));
        let mut layers = Vec::new();
        if self.printing.is_plotted {
            layers = self.layers_of(ink);
        } else {
            for (index, layer) in self.inked_layers().filter(|&(index, _)| index >= lowest) {
                match joins_fills
                    && !layer.is_text
                    && ink.parts.contains(&Part { layer: index, is_strokes: false })
                {
                    true => layers
                        .extend([layer.joined_fills(color), layer.without_fills(color, index == lowest)]),
                    false => layers.push(layer.clone()),
                }
            }
        }
        let black_or_white = move |other: Color| Color {
            alpha: other.alpha,
            ..if other.opaque() == color { Color::BLACK } else { Color::WHITE }
        };
        let mut plate = Self { layers, ..self.clone() }.recolored(black_or_white);
        plate.layers.extend(self.layers.iter().filter(|layer| layer.role == CROP_MARKS).cloned());
        let printing = Printing { has_inks: false, press: None, ..self.printing.clone() };
        Self { background: Color::WHITE, gray: true, printing, ..plate }
    }
}

/// Orders the inks into printing passes that reproduce the picture. An ink that lies both under and over
/// another gets several passes, each with some of its parts.
pub(crate) fn passes(inks: &[Ink]) -> Vec<Ink> {
    // Work from the top down. A part joins its ink's lowest pass so far, unless a pass below that one holds a
    // higher part, which would then be printed too early.
    let mut passes: Vec<Ink> = Vec::new();
    for &part in BTreeSet::from_iter(inks.iter().flat_map(|ink| &ink.parts)).into_iter().rev() {
        for ink in inks.iter().rev().filter(|ink| ink.parts.contains(&part)) {
            let is_higher = |pass: &Ink| pass.parts.last() > Some(&part);
            let stop = passes.iter().rposition(|pass| pass.color == ink.color || is_higher(pass));
            match stop.map(|at| &mut passes[at]).filter(|pass| pass.color == ink.color) {
                Some(pass) => _ = pass.parts.insert(part),
                None => passes.push(Ink { color: ink.color, parts: [part].into() }),
            }
        }
    }
    passes.reverse();
    passes
}
