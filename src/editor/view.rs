//! Draws the part of a page that is visible in an area of the screen.

use serde::{Deserialize, Serialize};

use crate::problem::{Result, bail};
use crate::{Figure, Viewport};

/// The pixels of an 8K screen.
const MAX_PIXELS: u64 = 7680 * 4320;

/// An area of the screen, and how the page lies in it. The page's size follows the options, so the
/// view is given in shares of it. Lengths are in the screen's pixels.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct View {
    width: u32,
    height: u32,
    /// The space left free on every side at a zoom of 1.
    padding: f64,
    /// At 1, the whole page just fits.
    zoom: f64,
    /// The point of the page that is in the middle of the area, across and down from 0 to 1.
    center: [f64; 2],
}

/// Where a frame's pixels belong.
#[derive(Serialize)]
pub(super) struct Placement {
    /// The page's width and height, in its own pixels.
    page: [u32; 2],
    /// Drawn pixels per page pixel.
    scale: f64,
    /// From the page's top left corner, in drawn pixels.
    left: f64,
    top: f64,
    width: u32,
    height: u32,
}

impl View {
    fn place(self, page: [u32; 2]) -> Result<Placement> {
        if !(1..=MAX_PIXELS).contains(&(u64::from(self.width) * u64::from(self.height))) {
            bail!("cannot draw a view of this size"; "make the window smaller");
        }
        let area = [self.width, self.height].map(f64::from);
        let fit = |axis: usize| (area[axis] - 2.0 * self.padding).max(1.0) / f64::from(page[axis]);
        let scale = fit(0).min(fit(1)) * self.zoom;
        let visible = |axis: usize| {
            let length = f64::from(page[axis]) * scale;
            let edge = (self.center[axis] * length - area[axis] / 2.0).round();
            let (start, end) = (edge.max(0.0), (edge + area[axis]).min(whole_pixels(length)));
            (start, (end - start).clamp(1.0, area[axis]) as u32)
        };
        let ((left, width), (top, height)) = (visible(0), visible(1));
        Ok(Placement { page, scale, left, top, width, height })
    }

    /// The placement, and rows of red, green, blue and alpha.
    pub fn draw(self, figure: &Figure) -> Result<(Placement, Vec<u8>)> {
        let placement = self.place(figure.pixel_size()?.into())?;
        let Placement { scale, left, top, width, height, .. } = placement;
        let viewport = Viewport { x: left / scale, y: top / scale, scale, width, height };
        Ok((placement, figure.render(viewport)?.into_rgba()))
    }
}

/// Rounds down, since a pixel that the page only partly covers would show as a line along its edge.
fn whole_pixels(length: f64) -> f64 {
    (length + 0.01).floor()
}

/// The figure at a step or on a page, and which that really is. Without a step it shows all side by side, or
/// only the last if they are too many for that.
pub(super) fn at_step(figure: &Figure, step: Option<usize>) -> (Figure, Option<usize>) {
    if let Some(count) = figure.page_count() {
        let page = step.unwrap_or(0).min(count - 1);
        return (figure.clone().at_page(page), Some(page));
    }
    let last = figure.step_count().saturating_sub(1);
    let step = match step {
        _ if last == 0 => None,
        Some(step) => Some(step.min(last)),
        None => figure.pixel_size().is_err().then_some(last),
    };
    (step.map_or_else(|| figure.clone(), |step| figure.clone().step(step)), step)
}
