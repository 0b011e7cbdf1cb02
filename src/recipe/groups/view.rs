//! Which part of the board fills the page, and which Ls stay whole.

use kurbo::Vec2;

use super::OptionReader;
use super::subject::view_width;
use crate::error::Result;
use crate::field::Frame;
use crate::recipe::Span;
use crate::recipe::layer::SetBy;
use crate::tiling::{Noise, Region};
use crate::warning::Warning;

#[derive(Debug, Clone, Copy)]
pub(crate) struct ViewOptions {
    /// The shorter side of a view that fills the page. With `None`, the whole window shows.
    pub span: Option<Span>,
    /// Where the hole lies, as shares of the way across and down.
    pub focus: Vec2,
    /// Clockwise, in degrees.
    pub turn: f64,
    /// The part of the board that a mosaic's picture covers. It fills the panel, cropped by the focus.
    pub picture: Option<Frame>,
    /// The view changes from frame to frame, so it must not snap to tiles or search for a place.
    pub is_moving: bool,
}

impl ViewOptions {
    /// Whether the board's whole window shows, upright.
    pub fn is_plain(&self) -> bool {
        self.turn == 0.0 && self.span.is_none() && self.picture.is_none()
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct MergeOptions {
    pub grow: f64,
    pub jitter: f64,
    /// The longest arm of a merged L, in cells.
    pub cap: f64,
    pub noise: Noise,
}

impl OptionReader<'_> {
    /// The view for figures that always show their whole window.
    pub fn whole_view(&self) -> ViewOptions {
        self.ignore(&["focus"], "without ⟦view⟧");
        ViewOptions {
            span: None,
            focus: Vec2::ZERO,
            turn: self.options.turn(),
            picture: None,
            is_moving: false,
        }
    }

    pub fn view_of_picture(&self, frame: Frame) -> ViewOptions {
        let focus = self.options.focus().to_vec2();
        ViewOptions { span: None, focus, turn: frame.turn, picture: Some(frame), is_moving: false }
    }

    /// The view that `view` and `focus` ask for. With a motif it is centred on the board, wherever the hole
    /// is.
    pub fn view(&self, has_motif: bool) -> ViewOptions {
        let span = self
            .only_if(self.options.window().is_none(), &["view"], "with ⟦window⟧", || self.options.view());
        if span.is_none() {
            return self.whole_view();
        }
        self.note_if_unread(&["focus"], "with ⟦motif⟧, which the seed places");
        let focus = if has_motif { Vec2::new(0.5, 0.5) } else { self.options.focus().to_vec2() };
        ViewOptions {
            span,
            focus,
            turn: self.options.turn(),
            picture: None,
            is_moving: self.has_moving_view(),
        }
    }

    /// The view for one frame of a zoom, `cells` across its shorter side. Also returns how many cells that
    /// side has when the recipe is drawn as a still.
    pub fn zooming_view(&self, cells: f64) -> Result<(ViewOptions, f64)> {
        let (span, focus) = (Some(Span::Cells(cells)), self.options.focus().to_vec2());
        let own = view_width(self.options.view().unwrap_or(Span::Percent(100.0)), self.board_size()?);
        Ok((ViewOptions { span, focus, turn: self.options.turn(), picture: None, is_moving: true }, own))
    }

    /// Records why the merge options have no effect. Losing them changes a poster entirely, so even a value
    /// from a preset gets a warning.
    pub fn drop_merge(&self, reason: &'static str) {
        self.ignore(&["merge", "merge-jitter", "merge-cap"], reason);
        if self.recipe.set_by("merge") == SetBy::Preset && self.options.merge().is_some_and(|grow| grow > 0.0)
        {
            self.warn(Warning::new(
                "merge",
                format!("the preset's ⟦merge⟧ has no effect {reason}; ⟦merge none⟧ accepts that"),
            ));
        }
    }

    pub fn merge(&self, board: Region) -> Result<Option<MergeOptions>> {
        let grow = self.options.merge().filter(|&grow| grow > 0.0);
        let has_rings = self.has_rings_for("merge", grow.map(|_| "⟦merge⟧"))?;
        let Some(grow) = grow.filter(|_| has_rings) else {
            self.ignore(&["merge-jitter", "merge-cap"], "without ⟦merge⟧");
            return Ok(None);
        };
        let jitter = self.options.merge_jitter();
        let cap = self.options.merge_cap().map_or(f64::MAX, |cap| cap.cells(board));
        Ok(Some(MergeOptions { grow, jitter, cap, noise: self.noise(jitter != 0.0) }))
    }
}
