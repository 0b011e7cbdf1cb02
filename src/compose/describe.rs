//! A picture in words: its default caption, and its title and description for screen readers.

use super::plate::{Note, Plate};
use crate::error::counted;
use crate::recipe::{Labels, Options, Steps, Subject};

pub(super) fn caption(options: &Options, plate: &Plate) -> String {
    if matches!(options.figure, Subject::Pieces | Subject::BaseCases | Subject::Reptile | Subject::Induction)
    {
        return title(options).into();
    }
    board(options, plate)
}

fn board(options: &Options, plate: &Plate) -> String {
    let (board, base) = (plate.board(), options.index_base);
    let size = format!("{} × {} squares", board.rows(), board.cols());
    match board.hole_at().filter(|_| !matches!(plate.note, Note::Holes)) {
        Some((row, col)) => format!("{size}, one missing at row {}, column {}", row + base, col + base),
        None => size,
    }
}

pub(super) fn title(options: &Options) -> &'static str {
    match options.figure {
        Subject::Tiling => "Tromino tiling",
        Subject::Pieces => "The four L-trominoes",
        Subject::BaseCases => "The base cases",
        Subject::Induction => "The induction step",
        Subject::Reptile => "The L as a rep-tile",
        Subject::Nested => "Nested Ls",
        Subject::Holes => "Where the hole may be",
    }
}

pub(super) fn alt_text(options: &Options, plate: &Plate) -> String {
    let board = format!("A board of {}", board(options, plate));
    let mut text = match options.figure {
        _ if matches!(plate.note, Note::Faults(_)) => {
            format!("{board}, as it was handed in, with any faulty squares in red.")
        }
        Subject::Pieces => {
            "The four ways to turn an L-shaped tromino, each a 2 × 2 block less one corner.".into()
        }
        Subject::BaseCases => {
            "Four 2 × 2 boards, each missing a different square and covered by one L-shaped tromino.".into()
        }
        Subject::Reptile => "An L made of four Ls of half its size.".into(),
        Subject::Nested => {
            format!("{board}, cut into Ls that wrap the hole, each twice the size of the one before.")
        }
        Subject::Holes => {
            format!("{board}. If any one shaded square is removed, L-shaped trominoes can tile the rest.")
        }
        Subject::Induction => format!(
            "{board}, of side 2 to the k, cut into four quadrants. One L-shaped tromino at the centre covers a \
             square of each quadrant that has no hole, so that all four have one square missing."
        ),
        Subject::Tiling => match options.steps {
            Steps::Tiles => format!("{board}, tiled with L-shaped trominoes one at a time."),
            Steps::Levels => format!("{board}, tiled with L-shaped trominoes level by level."),
            Steps::None if plate.progress.tile == 0 || plate.progress.level == 0 => {
                format!("{board}, with no tiles yet.")
            }
            Steps::None if !plate.is_covered() => format!("{board}, partly tiled with L-shaped trominoes."),
            Steps::None if plate.tiling.merge.is_some() => {
                format!("{board}, tiled with Ls that grow away from the hole.")
            }
            Steps::None => {
                format!("{board}, covered by {}.", counted(plate.board().tile_count(), "L-shaped tile"))
            }
        },
    };
    if options.window.is_some() || options.view.is_some() {
        text += " Only a part is shown.";
    }
    if options.labels != Labels::None {
        text += &format!(" Each tile shows its {}.", options.labels);
    }
    text
}
