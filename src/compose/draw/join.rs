//! Outlines for pen plotters and cutters: each border once, joined into long paths.

use std::iter::repeat;
use std::sync::Arc;

use kurbo::{Affine, Point, Rect};
use rustc_hash::FxHashMap;

use super::contour::Contour;
use crate::compose::placed::PlacedPanel;
use crate::problem::{Result, bail};
use crate::scene::{Layer, Pen, Shape, clipped};
use crate::tiling::{Dyadic, Step, Vertex, border};

/// Joining keeps every tile's border in memory, so the number of tiles is limited.
const MAX_TILES: u128 = Dyadic::tile_count(9);

/// The role of the layer with the board's outer edge. It must be cut last, since the board then comes loose.
pub(crate) const EDGE: &str = "edge";

/// The joined outlines, and the outer edge. With `round`, each outer corner of a tile also gets an arc across it.
pub(super) fn layers(placed: &Arc<PlacedPanel>, pen: Pen, round: f64) -> Result<Vec<Layer>> {
    if placed.tiles > MAX_TILES {
        bail!(in "join":
            "joining {} tiles is past the limit of {MAX_TILES}, order 9", placed.tiles;
            "use ⟦window⟧ or ⟦merge⟧, or ⟦join off⟧"
        );
    }
    let placement = &placed.placement;
    let frame = placement.frame.inflate(1e-6, 1e-6);
    let (mut polygons, mut arcs) = (Vec::new(), Vec::new());
    placed.each_tile(placed.placement.query(frame), |ell| {
        polygons.push(ell.corners().to_vec());
        if round > 0.0 {
            let contour = Contour::new(ell.missing, placement.lattice.length(ell.arm() as f64), 0.0, round);
            let notch = placement.transform * Affine::translate(placement.lattice.point(ell.notch).to_vec2());
            arcs.extend(contour.arcs().map(|arc| arc.map(|point| notch * point).to_vec()));
        }
        Ok(())
    })?;
    polygons.extend(placed.holes().map(|hole| hole.corners().to_vec()));

    // Plotters ignore clipping, so the paths themselves are cut.
    let back = placement.transform.inverse();
    let on_page = |trail: Vec<Vertex>| {
        trail.into_iter().map(|vertex| placed.placement.on_page(vertex)).collect::<Vec<_>>()
    };
    let (board, is_gapless) = (placed.panel.board(), placed.is_gapless() && !placement.slanted_cut);
    let is_cut_by_frame = is_gapless && placement.cuts(board.region().corners());
    let rims = match is_gapless && !is_cut_by_frame {
        true if board.is_shaped() => border::loops(board.region(), |cell| placed.panel.encloses(cell)),
        true => vec![board.region().corners().into()],
        false => Vec::new(),
    };
    let lines = trails(borders(&polygons, &rims)).into_iter().map(on_page).chain(arcs);
    let mut pieces: Vec<_> = lines.flat_map(|line| clipped(&line, frame)).collect();
    // Gaps inside a shaped board follow its outer border in the list, and must be cut before it.
    let mut edges = Vec::from_iter(rims.into_iter().rev().map(on_page));
    // Where the frame cuts the board, a cutter needs that edge too, and needs it only once.
    if is_cut_by_frame {
        pieces = pieces.iter().flat_map(|piece| off_the_edge(piece, placement.frame)).collect();
        let Rect { x0, y0, x1, y1 } = placement.frame;
        edges.push([(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from).into());
    }
    let layer = |name, shapes| {
        Layer { clip: None, ..placement.on_board(Layer::of_shapes(name, shapes)) }.with_pen(pen.rounded())
    };
    let in_layer = |line: Vec<Point>| [line.into_iter().map(move |point| back * point)];
    let inside =
        layer("outlines", pieces.into_iter().map(|piece| (Shape::lines(in_layer(piece)), None)).collect());
    let count = edges.len();
    let edges = edges.into_iter().zip(1..).map(|(edge, number)| {
        let edge = layer(EDGE, vec![(Shape::polygons(in_layer(edge)), None)]);
        if number < count { edge.numbered(number) } else { edge }
    });
    Ok([inside].into_iter().chain(edges).collect())
}

/// The parts of a line that do not run along the edge of a rectangle.
fn off_the_edge(line: &[Point], Rect { x0, y0, x1, y1 }: Rect) -> Vec<Vec<Point>> {
    let is_on = |sides: [f64; 2], a: f64, b: f64| {
        sides.iter().any(|side| (a - side).abs().max((b - side).abs()) < 1e-4)
    };
    let runs = line.chunk_by(|a, b| !is_on([x0, x1], a.x, b.x) && !is_on([y0, y1], a.y, b.y));
    runs.filter(|run| run.len() > 1).map(Vec::from).collect()
}

/// For each corner, the corners that a border joins it to.
type Links = FxHashMap<Vertex, Vec<Vertex>>;

/// The sides of the polygons, without those that lie on the `rims`.
fn borders(polygons: &[Vec<Vertex>], rims: &[Vec<Vertex>]) -> Links {
    // At each point of each row and column, count the sides that start there minus those that end.
    let mut changes: FxHashMap<(bool, [i64; 2]), i32> = FxHashMap::default();
    for (polygon, count) in polygons.iter().zip(repeat(1)).chain(rims.iter().zip(repeat(-1))) {
        for (&a, &b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let key =
                |Vertex { row, col }| if a.row == b.row { (false, [row, col]) } else { (true, [col, row]) };
            *changes.entry(key(a.min(b))).or_default() += count;
            *changes.entry(key(a.max(b))).or_default() -= count;
        }
    }
    let mut changes = Vec::from_iter(changes);
    changes.sort_unstable();
    let mut links = Links::default();
    let (mut sides, mut previous) = (0, Vertex::ORIGIN);
    for ((upright, [line, along]), change) in changes {
        let vertex = if upright { Vertex::new(along, line) } else { Vertex::new(line, along) };
        if sides > 0 {
            links.entry(previous).or_default().push(vertex);
            links.entry(vertex).or_default().push(previous);
        }
        (sides, previous) = (sides + change, vertex);
    }
    links
}

/// Walks every border once. Starting at the corners where an odd number meet gives the fewest paths.
fn trails(mut links: Links) -> Vec<Vec<Vertex>> {
    let mut vertices: Vec<_> = links.keys().copied().collect();
    vertices.sort_unstable();
    let heading = |from: Vertex, to: Vertex| (to - from).signum();
    let mut trails = Vec::new();
    for odd_only in [true, false] {
        for &start in &vertices {
            while !links[&start].is_empty() && (!odd_only || links[&start].len() % 2 == 1) {
                let (mut trail, mut here, mut going) = (vec![start], start, Step::new(0, 0));
                while let Some(&next) = links[&here].iter().max_by_key(|&&next| heading(here, next) == going)
                {
                    for (from, to) in [(here, next), (next, here)] {
                        links.entry(from).or_default().retain(|&other| other != to);
                    }
                    if heading(here, next) == going {
                        trail.pop();
                    }
                    trail.push(next);
                    (going, here) = (heading(here, next), next);
                }
                trails.push(trail);
            }
        }
    }
    trails
}
