//! The layers that make up a tiled board, from the fills to the outlines.

use std::fmt;
use std::sync::Arc;

use kurbo::{Circle, Point, Shape as _};

use super::contour::{Contour, PerEll};
use super::faces::{self, Ground};
use super::ink::HEAVY;
use super::plate::{Note, Plate};
use super::sample::{mean_fill, sample};
use super::stage::Stage;
use super::subject::longest_drawable;
use super::{annotations, hatch, join, rules};
use crate::color::Color;
use crate::error::Result;
use crate::recipe::{Options, Steps, Wish};
use crate::scene::{Blur, Layer, Mosaic, Pen, Placed, Shape, Sink};
use crate::tiling::{Board, Ell};

/// The widest line on a plate's rim, in outlines.
pub(super) fn heaviest_line(options: &Options, plate: &Plate) -> f64 {
    let by_arm = (plate.window.rows() as f64 / 2.0).max(1.0).powf(options.outline_power);
    match plate.note {
        Note::Step(_) | Note::Induction | Note::Piece(None) | Note::Faults(_) => by_arm.max(HEAVY),
        _ if options.dividers.is_some() => by_arm.max(HEAVY),
        _ if plate.is_covered() && options.outline == Wish::Off => 0.0,
        _ => by_arm,
    }
}

pub(super) fn layers(stage: &Arc<Stage>) -> Result<Vec<Layer>> {
    let (options, round) = (&stage.options, stage.options.round > 0.0);
    let mean = mean_fill(stage);
    let pen = stage.ink.outline.map(|width| {
        let color = options.outline_color;
        let faded = if stage.ink.strength < 1.0 {
            Color { alpha: (stage.ink.strength * color.opacity() * 255.0) as u8, ..color }.over(mean)
        } else {
            color
        };
        Pen::new(faded, stage.in_layer(width))
    });
    let mut on_top = faces::details(stage);
    if round {
        on_top.insert(0, faces::rounded(stage));
    }
    if !stage.has_fills() {
        let line_art = pen.map(|pen| Pen { color: stage.ink.line_color, ..pen });
        on_top.iter_mut().for_each(|layer| layer.pen = line_art);
    }
    // Round faces keep clear of the outline; anything else on the tiles must go under it.
    let clear = round || on_top.is_empty();
    on_top.extend(disc(stage));
    let ruled = options.hatch || options.grid;
    on_top.extend(options.hatch.then(|| hatch::layer(stage)));
    on_top.extend(options.grid.then(|| rules::grid(stage)));

    let uniform = options.outline_power == 0.0 && options.outline_color.is_opaque() && !options.join;
    let outlined = !round || stage.has_fills();
    let at_once = pen.filter(|_| outlined && clear && !ruled && uniform);
    let mut layers = annotations::under_the_tiles(stage);
    layers.push(polygons(stage, at_once, pen, mean));
    layers.extend(on_top);
    if let Some(pen) = pen.filter(|_| outlined && at_once.is_none()) {
        layers.push(if options.join { join::layer(stage, pen)? } else { outlines(stage, pen) });
    }
    layers.extend(rules::rim(stage));
    layers.extend(rules::dividers(stage));
    layers.extend(rules::cross(stage));
    layers.extend(highlight(stage));
    Ok(layers)
}

fn sharp_shapes(stage: &Stage, longest_arm: f64) -> PerEll<Shape> {
    PerEll::new(longest_arm, |missing, arm| {
        Contour::new(missing, stage.shot.lattice.length(arm), 0.0, 0.0).shape()
    })
}

/// A tile's name in a file. Its number is worked out only if the format asks.
struct TileName<'a>(&'a Board, Ell);

impl fmt::Display for TileName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.number(self.1))
    }
}

/// One polygon a tile, and the hole's square. Under round faces they have the outline's colour.
fn polygons(stage: &Arc<Stage>, own_pen: Option<Pen>, outline: Option<Pen>, mean: Color) -> Layer {
    let lattice = stage.shot.lattice;
    let shapes = sharp_shapes(stage, stage.plate.tiling.longest_arm());
    let round = stage.options.round > 0.0;
    let gaps = outline.filter(|_| stage.has_fills()).map(|pen| pen.color.over(stage.ink.paper));
    let hole_fill =
        if round { gaps.filter(|_| stage.hole_color().is_opaque()) } else { Some(stage.hole_color()) };
    let tiles = if round {
        stage.per_tile("tiles", move |stage, ell, sink| {
            sink(Placed::new(&shapes[ell], stage.shot.lattice.point(ell.notch), gaps).into())
        })
    } else {
        let ground = Ground::default();
        stage.per_coat("tiles", move |stage, ell, coat, sink| {
            let (fill, name) = (ground.paint(stage, ell, coat), TileName(stage.plate.board(), ell));
            let at = stage.shot.lattice.point(ell.notch);
            sink(Placed { shape: &shapes[ell], at, fill, weight: 1.0, name: Some(&name) }.into())
        })
    };
    let hole = stage.hole().map(|hole| Shape::of(lattice.square(hole)));
    let mosaic = (stage.plate.is_covered() && stage.has_fills() && (!round || gaps.is_some())).then(|| {
        let mut path = stage.shot.near(stage.shot.region).to_path(0.0);
        if let Some(hole) = hole.as_ref().filter(|_| !hole_fill.is_some_and(Color::is_opaque)) {
            path.extend(hole.path().reverse_subpaths());
        }
        let hidden = outline.is_some_and(|pen| {
            pen.color.is_opaque() && pen.width >= stage.in_layer(stage.shot.frame.width() / 800.0)
        });
        Mosaic {
            shape: Shape::new(path),
            underlay: (!hidden).then(|| gaps.filter(|_| round).unwrap_or(mean)),
        }
    });
    let (without_hole, blurred) = (tiles.source.clone(), stage.clone());
    let source = Arc::new(move |query, sink: &mut Sink| {
        without_hole(query, sink)?;
        hole.iter().try_for_each(|hole| {
            sink(Placed { name: Some(&"hole"), ..Placed::new(hole, Point::ZERO, hole_fill) }.into())
        })
    });
    let blur =
        Blur { grain: stage.grain(), sample: Arc::new(move |at, side| sample(&blurred, outline, at, side)) };
    Layer { source, pen: own_pen, mosaic, blur: Some(blur), ..tiles }
}

/// A rounded hole.
fn disc(stage: &Stage) -> Option<Layer> {
    let square = stage.shot.lattice.square(stage.hole().filter(|_| stage.options.round > 0.0)?);
    let radius = (square.width() - stage.in_layer(stage.ink.outline.unwrap_or(0.0))) / 2.0;
    let disc = Shape::of(Circle::new(square.center(), radius.max(square.width() / 20.0)));
    Some(stage.on_board(Layer::of_shapes("hole", vec![(disc, Some(stage.hole_color()))])))
}

/// The outlines by themselves. With a power, those of every L, split or not.
fn outlines(stage: &Arc<Stage>, pen: Pen) -> Layer {
    let (plate, power) = (&stage.plate, stage.options.outline_power);
    let nested = power > 0.0 && plate.is_covered();
    let longest = longest_drawable(stage.options.view, plate.board().region(), plate.window)
        .min(plate.board().rows() as f64);
    let shapes = sharp_shapes(stage, if nested { longest } else { plate.tiling.longest_arm() });
    let hole = stage.hole().map(|hole| Shape::of(stage.shot.lattice.square(hole)));
    let staged = stage.clone();
    let layer = Layer::new("outlines", move |query, sink| {
        let (stage, lattice) = (&staged, staged.shot.lattice);
        let mut stroke = |ell: Ell| {
            let Some(shape) = shapes.get(ell).filter(|_| lattice.length(ell.arm() as f64) >= query.finest)
            else {
                return Ok(());
            };
            let weight = (ell.arm() as f64).powf(power);
            sink(Placed { weight, ..Placed::new(shape, lattice.point(ell.notch), None) }.into())
        };
        if nested {
            stage
                .plate
                .tiling
                .supertiles(stage.viewport(query), lattice.cells(query.finest), |ell, _| stroke(ell))?;
        } else {
            stage.each_tile(query, stroke)?;
        }
        hole.iter().try_for_each(|hole| sink(Placed::new(hole, Point::ZERO, None).into()))
    });
    stage.on_board(layer).with_pen(pen)
}

/// A heavy line around the tiles of the latest step, unless they are the deepest, which are most.
fn highlight(stage: &Arc<Stage>) -> Option<Layer> {
    let wanted = match stage.plate.note {
        Note::Step(Steps::Tiles) | Note::Induction => true,
        Note::Step(Steps::Levels) => stage.plate.progress.level < stage.plate.board().levels(),
        _ => false,
    };
    let shapes = sharp_shapes(stage, 1.0);
    let layer = stage.per_tile("new-tiles", move |stage, ell, sink| match stage.plate.is_new(ell) {
        true => sink(Placed::new(&shapes[ell], stage.shot.lattice.point(ell.notch), None).into()),
        false => Ok(()),
    });
    wanted.then(|| layer.with_pen(rules::heavy_pen(stage)))
}
