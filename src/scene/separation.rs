//! Recolours a scene, and separates it into one plate for each ink.

use std::sync::Arc;

use super::{CROP_MARKS, Cover, Fade, Item, Layer, Paint, Pen, PlacedShape, Printing, Scene, Text};
use crate::color::Color;
use crate::error::Result;

type Recolor = Arc<dyn Fn(Color) -> Color + Send + Sync>;

/// A colour that a scene uses, and the indices of the lowest and the highest layer that has it.
/// A layer's strokes count as half a layer higher than its fills.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Ink {
    pub color: Color,
    lowest: f64,
    highest: f64,
}

impl Ink {
    pub fn absent(color: Color) -> Self {
        Self { color, lowest: f64::MAX, highest: f64::MAX }
    }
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
            let mut note = |color: Option<Color>, height: f64| {
                let Some(color) = color.map(Color::opaque) else { return };
                match inks.iter_mut().find(|ink| ink.color == color) {
                    Some(ink) => ink.highest = ink.highest.max(height),
                    None => inks.push(Ink { color, lowest: height, highest: height }),
                }
            };
            layer.items(self.page.with_bleed(), 0.0, &mut |item| {
                match item {
                    Item::Text(text) => note(Some(text.color), index as f64),
                    Item::Shape(placed) => {
                        note(placed.flat_fill(), index as f64);
                        note(placed.stroke_color(layer.pen), index as f64 + 0.5);
                    }
                }
                Ok(())
            })?;
        }
        let place =
            |ink: &Ink| self.palette.iter().position(|&color| color == ink.color).unwrap_or(usize::MAX);
        inks.sort_by(|a, b| a.highest.total_cmp(&b.highest).then(place(a).cmp(&place(b))));
        Ok(inks)
    }

    /// The scene's layers, reduced to the fills, text and strokes of one ink.
    pub fn layers_of(&self, ink: Color) -> Vec<Layer> {
        let hex = &ink.to_string()[1..];
        let parts = self.inked_layers().flat_map(|(_, layer)| {
            let fills = Layer { name: format!("{}-{hex}", layer.name), pen: None, ..layer.fills_of(ink) };
            let strokes = layer
                .strokes_of(ink)
                .map(|strokes| Layer { name: format!("{}-lines-{hex}", layer.name), ..strokes });
            [fills].into_iter().chain(strokes)
        });
        parts.collect()
    }

    /// The printing plate of one ink, in black on white. Other inks that lie on top of it knock it out.
    pub fn plate(&self, ink: Ink) -> Self {
        let marks = self.layers.iter().filter(|layer| layer.role == CROP_MARKS).cloned();
        let layers: Vec<_> = if self.printing.is_plotted {
            self.layers_of(ink.color)
        } else {
            let from_the_ink_up = self.inked_layers().filter(|&(index, _)| index as f64 + 0.5 >= ink.lowest);
            from_the_ink_up
                .map(
                    |(index, layer)| {
                        if index as f64 <= ink.lowest { layer.fills_of(ink.color) } else { layer.clone() }
                    },
                )
                .collect()
        };
        let black_or_white = move |color: Color| Color {
            alpha: color.alpha,
            ..if color.opaque() == ink.color { Color::BLACK } else { Color::WHITE }
        };
        let mut plate = Self { layers, ..self.clone() }.recolored(black_or_white);
        plate.layers.extend(marks);
        let printing = Printing { has_inks: false, press: None, ..self.printing.clone() };
        Self { background: Color::WHITE, gray: true, printing, ..plate }
    }
}
