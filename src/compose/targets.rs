//! Finds the squares that the author's marks name on one panel.

use super::marks::{Arrow, Marks};
use super::panel::Panel;
use super::picture::Picture;
use crate::design::{Mark, Target};
use crate::problem::{Result, bail};
use crate::tiling::{Dyadic, Selection};

/// The targets `dark`, `light` and `level-N` are allowed only in windows of at most this many squares.
const MAX_SCATTERED: u128 = 3 * Dyadic::tile_count(11) + 1;

/// The most squares that fills and frames drawn square by square may visit in total.
const MAX_VISITED: u128 = 4 * MAX_SCATTERED;

impl Marks {
    pub fn new(picture: &Picture, panel: &Panel) -> Result<Self> {
        let (options, base) = (&picture.design.marks, picture.design.index_base);
        let finder = Finder { picture, panel, base };
        let mut arrows = Vec::new();
        for Mark { target, with } in &options.arrows {
            let [from, to] = [*target, with.to].map(|end| finder.find("arrow", end));
            let (Some(from), Some(to)) = (from?, to?) else { continue };
            if from == to
                || [from, to]
                    .iter()
                    .any(|end| matches!(end, Selection::Level(_) | Selection::Checkered { .. }))
            {
                bail!(
                    in "arrow": "⟦arrow⟧: there is no one way from {} to {}", target.name(base), with.to.name(base);
                    "give two different squares, blocks, quadrants or tiles"
                );
            }
            arrows.push(Arrow { from, to, color: with.color });
        }
        let (fills, frames) = (finder.all("fill", &options.fills)?, finder.all("frame", &options.frames)?);
        let visited = |selection: Selection| match selection {
            Selection::Level(_) | Selection::Checkered { .. } => panel.window.area(),
            Selection::Block(block) if panel.board().is_shaped() => block.area(),
            Selection::Block(_) | Selection::Tile(_) => 0,
        };
        let all = fills.iter().map(|fill| fill.0).chain(frames.iter().map(|frame| frame.0));
        if all.map(visited).sum::<u128>() > MAX_VISITED {
            bail!(in "fill": "fills and frames are past the limit of marking {MAX_VISITED} squares in all"; "give fewer, or mark a part with ⟦window⟧");
        }
        Ok(Self { fills, texts: finder.all("text", &options.texts)?, frames, arrows })
    }
}

struct Finder<'a> {
    picture: &'a Picture,
    panel: &'a Panel,
    base: i64,
}

impl Finder<'_> {
    fn all<T: Clone>(&self, option: &'static str, marks: &[Mark<T>]) -> Result<Vec<(Selection, T)>> {
        let found = marks
            .iter()
            .map(|mark| Ok(self.find(option, mark.target)?.map(|selection| (selection, mark.with.clone()))));
        found.filter_map(Result::transpose).collect()
    }

    /// The squares that a target names, or `None` if its tiles are on another panel or not yet placed.
    fn find(&self, option: &'static str, target: Target) -> Result<Option<Selection>> {
        let (panel, board) = (self.panel, self.panel.board());
        let blame = |error: crate::Error| error.within(format_args!("⟦{option}⟧")).about(option);
        let tiles = Some(board).filter(|_| self.picture.design.subject.has_tiles());
        let target = match target {
            Target::Tile(number) => {
                match self.picture.presentation.tile_numbered(panel, number).map_err(blame)? {
                    Some(number) => Target::Tile(number),
                    None => return Ok(None),
                }
            }
            target => target,
        };
        let selection = target.select(board.region(), panel.hole(), tiles, self.base).map_err(blame)?;
        let is_placed = match selection {
            Selection::Level(_) | Selection::Checkered { .. } if panel.window.area() > MAX_SCATTERED => {
                return Err(blame(
                    crate::Error::new(format!(
                        "{} is past the limit of marking {MAX_SCATTERED} squares",
                        target.name(self.base)
                    ))
                    .with_hint("mark a part with ⟦window⟧"),
                ));
            }
            Selection::Tile(ell) => panel.shows(ell),
            Selection::Level(level) => level <= panel.progress.level && !panel.progress.is_empty(),
            Selection::Block(_) | Selection::Checkered { .. } => true,
        };
        Ok(Some(selection).filter(|_| is_placed || !self.picture.design.subject.has_steps()))
    }
}
