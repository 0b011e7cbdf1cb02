//! The author's marks, with their targets found on one panel.

use super::panel::Panel;
use crate::color::Color;
use crate::problem::Warning;
use crate::scene::Words;
use crate::tiling::{Region, Selection, Square};

pub(crate) struct Arrow {
    pub from: Selection,
    pub to: Selection,
    pub color: Option<Color>,
}

/// Later marks are drawn over earlier ones.
#[derive(Default)]
pub(crate) struct Marks {
    pub fills: Vec<(Selection, Color)>,
    pub texts: Vec<(Selection, Words)>,
    pub frames: Vec<(Selection, Option<Color>)>,
    pub arrows: Vec<Arrow>,
}

impl Marks {
    /// A warning for each kind of mark that has a mark outside the window.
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
            Warning::new(name, format!("a ⟦{name}⟧ has no effect, since it lies outside the window"))
        })
    }

    /// The colour `under` with a square's fills laid over it. The hole gets only fills that name just that
    /// square.
    pub fn filled(&self, panel: &Panel, cell: Square, under: Color) -> Color {
        let covers = |selection: Selection| {
            selection == Selection::square(cell)
                || (panel.can_fill(cell) && selection.contains(cell, |cell| panel.board().level_at(cell)))
        };
        self.fills.iter().filter(|fill| covers(fill.0)).fold(under, |under, fill| fill.1.over(under))
    }

    /// Whether a text is written in this square.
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
