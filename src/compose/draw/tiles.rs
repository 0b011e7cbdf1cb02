//! The bottom layer of a board: one polygon a tile, and the hole's square.

use std::sync::Arc;

use kurbo::Point;

use super::average::stand_ins;
use super::contour::sharp_shapes;
use super::faces::{Ground, replaces_polygons};
use super::outlines::Outlines;
use super::texture::{Texels, texture};
use crate::color::Color;
use crate::compose::placed::PlacedPanel;
use crate::design::FaceOptions;
use crate::scene::{Cover, Layer, Pen, PlacedShape, Shape, Sink};

/// An outline hides the seams between fills if it is at least this share of the frame's width.
const HIDES_SEAMS: f64 = 1.0 / 800.0;

#[derive(Clone, Copy)]
pub(super) struct Colors {
    /// The outline's pen, whichever layer draws it.
    pub pen: Option<Pen>,
    /// An estimate of the mean colour of the fills.
    pub mean: Color,
    pub hole: Color,
}

pub(super) fn layer(
    placed: &Arc<PlacedPanel>,
    faces: &FaceOptions,
    colors: Colors,
    outlines: Outlines,
) -> Layer {
    let (tiles, fill, hole_fill, underlay) = if replaces_polygons(placed, faces) {
        let hole = Some(colors.hole).filter(|_| faces.round == 0.0);
        (placed.placement.on_board(Layer::new("tiles", |_, _| Ok(()))), None, hole, None)
    } else if faces.round > 0.0 {
        // Round faces lie on top, and these polygons show between them in the outline's colour.
        let gaps =
            colors.pen.filter(|_| placed.panel.has_fills()).map(|pen| pen.color.over(placed.pens.paper));
        let fill = Texels::Even(gaps.unwrap_or(Color::TRANSPARENT));
        (in_one_color(placed, gaps), Some(fill), gaps.filter(|_| colors.hole.is_opaque()), gaps)
    } else {
        let (ground, shapes) =
            (Ground::new(placed, faces), sharp_shapes(placed, placed.panel.tiling.longest_arm()));
        let (fill, underlay) = (ground.texels(), placed.panel.has_fills().then_some(colors.mean));
        (ground.layer(placed, "tiles", shapes, true), Some(fill), Some(colors.hole), underlay)
    };
    let holes: Vec<_> = placed.holes().map(|hole| Shape::of(placed.placement.lattice.square(hole))).collect();
    let see_through_hole = if hole_fill.is_some_and(Color::is_opaque) { &[] } else { &holes[..] };
    let cover = underlay.and_then(|color| cover(placed, see_through_hole, color, colors.pen));

    let (without_hole, averaged) = (tiles.source.clone(), placed.clone());
    let source = Arc::new(move |query, sink: &mut Sink| {
        stand_ins(&averaged, colors.pen, query, sink)?;
        without_hole(query, sink)?;
        holes.iter().zip(1..).try_for_each(|(hole, number)| {
            let name = if number == 1 { "hole".to_owned() } else { format!("hole-{number}") };
            sink(PlacedShape { name: Some(&name), ..PlacedShape::new(hole, Point::ZERO, hole_fill) }.into())
        })
    });
    let texture = fill.and_then(|fill| texture(placed, fill, hole_fill.unwrap_or(Color::TRANSPARENT)));
    let pen = if let Outlines::WithFills(pen) = outlines { Some(pen) } else { None };
    Layer { source, pen, cover, texture, ..tiles }
}

fn in_one_color(placed: &Arc<PlacedPanel>, color: Option<Color>) -> Layer {
    let shapes = sharp_shapes(placed, placed.panel.tiling.longest_arm());
    placed.per_tile("tiles", move |placed, ell, sink| {
        sink(PlacedShape::new(&shapes[ell], placed.placement.lattice.point(ell.notch), color).into())
    })
}

/// The area that the fills cover, or `None` if they leave gaps. `color` is roughly their mean.
fn cover(placed: &PlacedPanel, holes: &[Shape], color: Color, outline: Option<Pen>) -> Option<Cover> {
    let placement = &placed.placement;
    let thinnest = placement.in_layer(placement.frame.width() * HIDES_SEAMS);
    let seams_are_hidden = outline.is_some_and(|pen| pen.color.is_opaque() && pen.width >= thinnest);
    placed.cover(holes, (!seams_are_hidden && !placed.panel.painter.coloring().inks).then_some(color))
}
