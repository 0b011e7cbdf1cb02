//! The induction step: one tile at the centre gives each quadrant a hole.

use std::sync::Arc;

use kurbo::{Insets, Point, Rect, Vec2};

use super::{Diagram, Subject};
use crate::color::Scheme;
use crate::compose::draw::{hole, squares};
use crate::compose::panel::{Emphasis, Newest, Panel};
use crate::compose::placed::PlacedPanel;
use crate::error::{Result, bail};
use crate::recipe::resolve::Resolver;
use crate::scene::{Align, Layer, Pen, Shape, Words};
use crate::text::{CAP_HEIGHT, Typesetter};
use crate::tiling::{Dyadic, Ell, Progress, Square};
use crate::warning::Warning;

/// On a finer board the one tile could not be seen. The sides are labelled 2^k, so this says the same.
const MAX_ORDER: u32 = 5;

pub(super) fn subject(resolver: &Resolver) -> Result<Subject> {
    let asked = resolver.board()?;
    resolver.require_rings()?;
    let Some(Dyadic { order, hole }) = asked.dyadic().filter(|board| board.order >= 2) else {
        bail!(in "order": "the induction step needs a board of at least 4×4"; "use --order 2 or more");
    };
    let excess = order.saturating_sub(MAX_ORDER);
    if excess > 0 {
        let message = format!("the induction step is drawn at order {MAX_ORDER}, so that its tile shows");
        resolver.warn(Warning::new("order", message));
    }
    let board = Dyadic { order: order - excess, hole: Square::new(hole.row >> excess, hole.col >> excess) };
    let panel = Panel {
        progress: Progress { level: 1, ..Progress::ALL },
        emphasis: Some(Emphasis { newest: Newest::Level, fade: 0.0 }),
        shows_quadrants: true,
        ..Panel::new(board.into(), board.region(), resolver.coloring(Scheme::Neighbors)?)?
    };
    Subject::new(resolver, Induction(board), vec![panel])
}

struct Induction(Dyadic);

impl Induction {
    fn centre_tile(&self) -> Ell {
        Ell { size: 0, ..self.0.ring(self.0.order - 1) }
    }

    /// Crosses on the three cells that the centre tile turns into holes.
    fn new_holes(&self, placed: &PlacedPanel) -> Layer {
        let (centre, placement, paper) = (self.centre_tile(), &placed.placement, placed.pens.paper);
        let fill = placed.panel.painter.painting(|paint| paint(centre)).map_or(paper, |tile| tile.color);
        let crosses = centre.cells().map(|cell| (hole::crossed(placement.lattice.square(cell)), None));
        let pen = hole::cross_pen(placed, fill.over(paper).legible_text());
        placement.on_board(Layer::of_shapes("new-holes", crosses.into())).with_pen(pen)
    }
}

impl Diagram for Induction {
    fn title(&self) -> &'static str {
        "The induction step"
    }

    fn description(&self, _: &Panel, board: &str) -> String {
        format!(
            "{board}, of side 2 to the k, cut into four quadrants. One L-shaped tromino at the centre covers a \
             square of each quadrant that has no hole, so that all four have one square missing."
        )
    }

    fn caption(&self, _: &Panel, _: i64) -> String {
        self.title().into()
    }

    /// Tints the quadrant that has its hole already.
    fn underlays(&self, placed: &Arc<PlacedPanel>) -> Vec<Layer> {
        Vec::from_iter(squares::tint(placed, self.0.ring(self.0.order - 2).block()))
    }

    fn overlays(&self, placed: &Arc<PlacedPanel>, setter: &Typesetter) -> Vec<Layer> {
        let mut layers = vec![self.new_holes(placed)];
        if placed.placement.turn == 0.0 {
            layers.extend(side_lengths(placed, setter));
        }
        layers
    }

    fn padding(&self) -> Insets {
        Insets::new(0.0, 0.0, 3.1, 2.3)
    }

    fn has_text(&self) -> bool {
        true
    }

    fn has_heavy_lines(&self) -> bool {
        true
    }

    fn has_thin_lines(&self) -> bool {
        true
    }
}

fn side_lengths(placed: &PlacedPanel, setter: &Typesetter) -> [Layer; 2] {
    let (Rect { x0, y0, x1, y1 }, em, color) = (placed.placement.frame, placed.pens.em, placed.pens.text);
    let (below, beside, middle) = (y1 + 0.7 * em, x1 + 0.7 * em, (y0 + y1) / 2.0);
    let measures =
        [((x0, below), (x1, below)), ((beside, y0), (beside, middle)), ((beside, middle), (beside, y1))];
    let lines = measures.into_iter().flat_map(|(from, to)| dimension(from.into(), to.into(), 0.3 * em));
    let power = |exponent, at, align| setter.set(Words::PowerOfTwo(exponent), em).placed(at, align, color);
    let half = |y: f64| power("k-1", (beside + 0.4 * em, y + CAP_HEIGHT * em / 2.0), Align::Start);
    let sides = vec![
        power("k", ((x0 + x1) / 2.0, below + 1.4 * em), Align::Middle),
        half((y0 + middle) / 2.0),
        half((middle + y1) / 2.0),
    ];
    [
        Layer::of_shapes("measures", vec![(Shape::lines(lines), None)])
            .with_pen(Pen::new(color, placed.pens.thin)),
        Layer::of_text("sides", sides),
    ]
}

/// A line with a bar across each end.
fn dimension(from: Point, to: Point, bar: f64) -> [[Point; 2]; 3] {
    let across: Vec2 = (to - from).normalize().turn_90() * bar;
    [[from, to], [from - across, from + across], [to - across, to + across]]
}
