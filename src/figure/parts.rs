//! The parts of a figure whose page is split.

use kurbo::{Affine, Rect};

use super::Figure;
use super::frames::{Frame, page_of};
use crate::compose::Cuts;
use crate::problem::Result;

impl Figure {
    /// The place of each part of a frame's page, in shares of its sides. There are none unless it is split.
    pub(super) fn parts(&self, frame: Frame) -> Result<Vec<Rect>> {
        if self.is_sheet(frame) {
            return Ok(Vec::new());
        }
        // A picture that moves is never split, so the frame's moment does not matter.
        let picture = self.picture_of_seed(frame)?;
        let Some(split) = picture.design.page.split else { return Ok(Vec::new()) };
        let page = page_of(&picture, frame.step)?.scene.page;
        let (cuts, media) = (Cuts::new(page, split)?, page.media());
        let to_shares = Affine::translate(-media.origin().to_vec2())
            .then_scale_non_uniform(1.0 / media.width(), 1.0 / media.height());
        Ok((0..cuts.count()).map(|index| to_shares.transform_rect_bbox(cuts.place(index, page))).collect())
    }

    /// The frame for each part of a split page, or else the frame itself.
    pub(super) fn each_part(&self, frame: Frame) -> Result<Vec<Frame>> {
        let parts =
            Vec::from_iter((0..self.parts(frame)?.len()).map(|part| Frame { part: Some(part), ..frame }));
        Ok(if parts.is_empty() { vec![frame] } else { parts })
    }

    /// The places of the parts, as [`parts`](Self::parts) gives them, unless the figure shows one alone.
    #[cfg(feature = "editor")]
    pub(crate) fn part_places(&self) -> Vec<Rect> {
        self.parts(self.still()).ok().filter(|_| self.part.is_none()).unwrap_or_default()
    }
}
