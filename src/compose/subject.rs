//! Which boards a recipe shows.

use std::sync::Arc;

use super::plate::{Note, Plate};
use crate::color::{Coloring, Painter, Scheme, Tone};
use crate::error::{Result, bail};
use crate::recipe::{Options, Progress, Recipe, Span, Steps, Subject};
use crate::tiling::read::Check;
use crate::tiling::{Board, Dyadic, Merge, Noise, Orientation, Region, Stored, Tiling};

const MOST_STEPS: usize = Dyadic::tile_count(6) as usize;
const FINEST_INDUCTION: u32 = 5;

/// At least one plate. Options that the subject overrides or cannot follow are changed to match.
pub(super) fn plates(
    recipe: &Recipe,
    options: &mut Options,
    faults: Option<Arc<Check>>,
    warnings: &mut Vec<String>,
) -> Result<Vec<Plate>> {
    if options.figure != Subject::Tiling || faults.is_some() {
        (options.steps, options.until_tile, options.until_level) = (Steps::None, None, None);
        (options.view, options.merge, options.join) = (None, None, false);
    }
    if options.window.is_some() {
        options.view = None;
    }
    if options.steps != Steps::None {
        options.merge = None;
    }
    if let Some(check) = faults {
        return Ok(vec![plate(options, check.sound_part().clone(), Note::Faults(check))?]);
    }
    match options.figure {
        Subject::Pieces | Subject::BaseCases => four_small_boards(options),
        Subject::Reptile => {
            (options.window, options.axes) = (None, false);
            Ok(vec![plate(options, Dyadic { order: 2, hole: (0, 3) }.into(), Note::Piece(None))?])
        }
        Subject::Holes => {
            let region = options.dimensions()?;
            let board = match Board::order_of(region.rows(), region.cols()) {
                Some(order) => Dyadic { order, hole: (0, 0) }.into(),
                None => Stored::new(region.rows(), region.cols(), None)?.into(),
            };
            options.grid = true;
            Ok(vec![Plate { progress: Progress::NOTHING, ..plate(options, board, Note::Holes)? }])
        }
        Subject::Tiling | Subject::Induction | Subject::Nested => {
            let board = options.build_board()?;
            if board.dyadic().is_none() {
                drop_hierarchy(recipe, options, &board, warnings)?;
            }
            of_the_board(options, board, warnings)
        }
    }
}

fn four_small_boards(options: &mut Options) -> Result<Vec<Plate>> {
    options.window = None;
    options.axes &= options.figure == Subject::BaseCases;
    if options.scheme == Scheme::Neighbors {
        options.scheme = Scheme::Orientation;
    }
    let small = |corner: Orientation| {
        let note = if options.figure == Subject::Pieces {
            Note::Piece(Some(corner as u128 + 1))
        } else {
            Note::BaseCase
        };
        plate(options, Dyadic { order: 1, hole: corner.cell_at((1, 1)) }.into(), note)
    };
    Orientation::ALL.into_iter().map(small).collect()
}

fn of_the_board(options: &mut Options, board: Board, warnings: &mut Vec<String>) -> Result<Vec<Plate>> {
    if options.figure == Subject::Induction {
        if board.levels() < 2 {
            bail!("the induction step needs a board of at least 4×4"; "use --order 2 or more");
        }
        options.window = None;
        // The sides are labelled 2^k, so a coarser board says the same and its one tile can be seen.
        let excess = board.levels().saturating_sub(FINEST_INDUCTION);
        let coarser = |board: Dyadic| Dyadic {
            order: board.order - excess,
            hole: (board.hole.0 >> excess, board.hole.1 >> excess),
        };
        let board = board.dyadic().map(coarser).map_or(board, Board::from);
        warnings.extend((excess > 0).then(|| {
            format!("the induction step is drawn at order {FINEST_INDUCTION}, so that its tile shows")
        }));
        let progress = Progress { level: 1, ..Progress::ALL };
        return Ok(vec![Plate { progress, ..plate(options, board, Note::Induction)? }]);
    }
    if options.figure == Subject::Nested {
        (options.merge, options.merge_jitter, options.merge_cap) = (Some(f64::INFINITY), 0.0, None);
        if options.scheme == Scheme::Neighbors {
            options.scheme = Scheme::Ring;
        }
    }
    let note = if options.steps == Steps::None { Note::None } else { Note::Step(options.steps) };
    let whole = plate(options, board, note)?;
    let steps: Vec<_> = options.steps_on(whole.board(), whole.window).take(MOST_STEPS + 1).collect();
    if steps.len() > MOST_STEPS {
        bail!(
            "there are too many steps: the limit is {MOST_STEPS}, the tiles of order 6";
            "use --steps levels, --until-tile, --window or a lower --order"
        );
    }
    if steps.is_empty() {
        bail!("there are no steps to show, because no tile is placed"; "use --steps none, or a larger board");
    }
    Ok(steps.into_iter().map(|progress| Plate { progress, ..whole.clone() }).collect())
}

/// Refuses the options that need supertiles. Those that came with a preset only earn a warning.
fn drop_hierarchy(
    recipe: &Recipe,
    options: &mut Options,
    board: &Board,
    warnings: &mut Vec<String>,
) -> Result {
    let needs = [
        ("figure", options.figure != Subject::Tiling),
        ("dividers", options.dividers.take().is_some_and(|levels| levels > 0)),
        ("merge", options.merge.take().is_some_and(|grow| grow > 0.0)),
        ("outline-power", std::mem::take(&mut options.outline_power) != 0.0),
        ("tone-ring", std::mem::take(&mut options.tone_ring) != 0.0),
        ("scheme", options.scheme == Scheme::Ring),
    ];
    for (name, _) in needs.into_iter().filter(|&(_, needed)| needed) {
        let option = match name {
            "figure" => format!("--figure {}", options.figure),
            "scheme" => "--scheme ring".into(),
            _ => format!("--{name}"),
        };
        let need = format!(
            "{option} needs the standard tiling of a 2^k square, which this {}×{} board does not have",
            board.rows(),
            board.cols()
        );
        if recipe.was_given(name) || name == "figure" {
            bail!("{need}"; "leave it out, or use --order");
        }
        warnings.push(format!("{need}, so it is left out"));
    }
    if options.scheme == Scheme::Ring {
        options.scheme = Scheme::Level;
    }
    Ok(())
}

fn plate(options: &Options, board: Board, note: Note) -> Result<Plate> {
    let window = options.window_on(board.region())?;
    let noise = Noise { seed: options.seed, mirror: options.mirror };
    let merge = options.merge.filter(|&grow| grow > 0.0).map(|grow| {
        let cap = options.merge_cap.map_or(f64::MAX, |cap| cap.cells(board.region()));
        // The nudge lets a rounded percentage such as 1.56% mean the power of two that it is near.
        let largest = (cap * 1.01).min(longest_drawable(options.view, board.region(), window)).log2() as u8;
        Merge { grow, jitter: options.merge_jitter, largest, noise }
    });
    let tone = Tone {
        base: options.tone_base,
        ring: options.tone_ring,
        depth: options.tone_depth,
        distance: options.tone_distance,
        drift: options.tone_drift,
        centre: board.hole_at().unwrap_or(window.middle()),
        reach: 1.0,
    };
    let coloring = Coloring {
        scheme: options.scheme,
        palette: options.palette.clone(),
        blend: options.blending(),
        shade: options.shade,
        contrast: options.contrast,
        tone,
        noise,
    };
    let tiling = Tiling { board, merge };
    Ok(Plate {
        painter: Painter::new(tiling.clone(), coloring)?,
        tiling,
        window,
        progress: options.progress(),
        note,
    })
}

/// An L far larger than the picture would lose its corners to rounding in any renderer.
pub(super) fn longest_drawable(view: Option<Span>, board: Region, window: Region) -> f64 {
    256.0 * view.map_or(window.rows().max(window.cols()) as f64, |view| view.cells(board))
}
