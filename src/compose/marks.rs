//! The author's marks, with their targets found on one panel.

use super::figures::FigureContents;
use super::panel::Panel;
use crate::color::Color;
use crate::error::{Result, bail};
use crate::recipe::groups::MarkOptions;
use crate::recipe::{Mark, Target};
use crate::scene::Words;
use crate::tiling::{Dyadic, Region, Selection, Square};
use crate::warning::Warning;

/// A mark on every other square, or on every tile of a level, is for windows of at most this many squares.
const MAX_SCATTERED: u128 = 3 * Dyadic::tile_count(11) + 1;

/// All fills and frames that are made square by square may together look at so many.
const MAX_VISITED: u128 = 4 * MAX_SCATTERED;

pub(crate) struct Arrow {
    pub from: Selection,
    pub to: Selection,
    pub color: Option<Color>,
}

/// Later marks lie on earlier ones.
#[derive(Default)]
pub(crate) struct Marks {
    pub fills: Vec<(Selection, Color)>,
    pub texts: Vec<(Selection, Words)>,
    pub frames: Vec<(Selection, Option<Color>)>,
    pub arrows: Vec<Arrow>,
}

impl Marks {
    pub fn new(options: &MarkOptions, subject: &FigureContents, panel: &Panel, base: i64) -> Result<Self> {
        let finder = Finder { subject, panel, base };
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
                    in "arrow": "--arrow: there is no one way from {} to {}", target.name(base), with.to.name(base);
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
            bail!(in "fill": "fills and frames are past the limit of marking {MAX_VISITED} squares in all"; "give fewer, or mark a part with --window");
        }
        Ok(Self { fills, texts: finder.all("text", &options.texts)?, frames, arrows })
    }

    /// Of each kind of mark that has one outside a window.
    pub fn unseen(&self, window: Region) -> impl Iterator<Item = Warning> {
        fn is_unseen<T>(marks: &[(Selection, T)], window: Region) -> bool {
            marks.iter().any(|(selection, _)| !selection.bounds(window).overlaps(window))
        }
        let kinds = [
            ("fill", is_unseen(&self.fills, window)),
            ("text", is_unseen(&self.texts, window)),
            ("frame", is_unseen(&self.frames, window.grown(1))),
        ];
        let unseen = kinds.into_iter().filter(|kind| kind.1);
        unseen.map(|(name, _)| {
            Warning::new(name, format!("a --{name} has no effect, since it lies outside the window"))
        })
    }

    /// A colour with all fills on a square laid over it. Only a fill of the hole alone covers the hole.
    pub fn filled(&self, panel: &Panel, cell: Square, under: Color) -> Color {
        let covers = |selection: Selection| {
            selection == Selection::square(cell)
                || (panel.can_fill(cell) && selection.contains(cell, |cell| panel.board().level_at(cell)))
        };
        self.fills.iter().filter(|fill| covers(fill.0)).fold(under, |under, fill| fill.1.over(under))
    }

    /// Whether a text stands in this square.
    pub fn has_text(&self, panel: &Panel, cell: Square) -> bool {
        self.texts.iter().any(|&(selection, _)| match selection {
            Selection::Block(block) => {
                block.rows() % 2 == 1 && block.cols() % 2 == 1 && block.middle() == cell
            }
            Selection::Tile(ell) => ell.elbow() == cell,
            Selection::Level(level) => panel
                .board()
                .ell_at(cell)
                .is_some_and(|ell| ell.elbow() == cell && panel.board().level(ell) == level),
            Selection::Checkered { .. } => panel.can_fill(cell) && selection.contains(cell, |_| None),
        })
    }
}

struct Finder<'a> {
    subject: &'a FigureContents,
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

    /// Nothing in a step that has not yet placed the target's tiles.
    fn find(&self, option: &'static str, target: Target) -> Result<Option<Selection>> {
        let (panel, board) = (self.panel, self.panel.board());
        let blame = |error: crate::Error| error.within(format_args!("--{option}")).about(option);
        let tiles = Some(board).filter(|_| self.subject.diagram.has_tiles());
        let target = match target {
            Target::Tile(number) => match self.subject.diagram.tile_numbered(panel, number).map_err(blame)? {
                Some(number) => Target::Tile(number),
                None => return Ok(None),
            },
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
                    .with_hint("mark a part with --window"),
                ));
            }
            Selection::Tile(ell) => panel.shows(ell),
            Selection::Level(level) => level <= panel.progress.level && !panel.progress.is_empty(),
            Selection::Block(_) | Selection::Checkered { .. } => true,
        };
        Ok(Some(selection).filter(|_| is_placed || !self.subject.is_sequence))
    }
}
