//! A figure on a screen: any part of it as pixels, and what lies at a point.

use kurbo::Point;

use super::Figure;
use super::output::shown;
use crate::color::Color;
use crate::compose::Located;
use crate::export::Format;
use crate::problem::{Result, bail};
use crate::raster::{Raster, pixel_size, straight};
use crate::tiling::{Cell, Tile};

/// A viewport has at most the pixels of a square of this side.
const MAX_SIDE: u64 = 16_384;
/// At no scale is the whole page more than this many pixels long.
const MAX_SCALED_PAGE: f64 = 1e8;

/// A rectangle of a page, and how large to draw it.
///
/// Positions on the page are in its own pixels, from the top left of the PNG that
/// [`Figure::export`] gives.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Viewport {
    /// The left edge, on the page.
    pub x: f64,
    /// The top edge, on the page.
    pub y: f64,
    /// Drawn pixels per page pixel.
    pub scale: f64,
    /// The width, in drawn pixels.
    pub width: u32,
    /// The height, in drawn pixels.
    pub height: u32,
}

/// Pixels in sRGB, with an alpha that is not premultiplied.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pixmap {
    width: u32,
    pixels: Vec<[u8; 4]>,
}

impl Pixmap {
    /// How many pixels a row has.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// How many rows there are.
    pub fn height(&self) -> u32 {
        (self.pixels.len() / self.width as usize) as u32
    }

    /// The colour of a pixel, unless that lies outside.
    pub fn pixel(&self, x: u32, y: u32) -> Option<Color> {
        let index = y as usize * self.width as usize + x as usize;
        self.pixels.get(index).filter(|_| x < self.width).map(|&pixel| Color::from_rgba(pixel))
    }

    /// The red, green, blue and alpha of each pixel, row by row.
    pub fn into_rgba(self) -> Vec<u8> {
        self.pixels.into_flattened()
    }
}

/// What lies at a point of a page.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spot {
    /// The square of the board.
    pub cell: Cell,
    /// The tromino on the square, even if drawn as part of a larger L. `None` on the hole or a bare square.
    pub tile: Option<Tile>,
}

impl Figure {
    /// The width and height of the page with its bleed, in its own pixels.
    ///
    /// # Errors
    /// If there are too many steps or seeds for one page.
    pub fn pixel_size(&self) -> Result<(u32, u32)> {
        Ok(pixel_size(self.page(self.still())?.scene.page))
    }

    /// Draws a part of the page. The cost follows the pixels that are drawn, whatever the size of the page. At a scale below 1, the
    /// corners of turned tiles may move by half a pixel, which is much quicker.
    ///
    /// ```
    /// use tromino::{Recipe, Viewport};
    ///
    /// let figure = Recipe::preset("frost")?.set("size", "a0")?.figure()?;
    /// let detail = figure.render(Viewport { x: 4000.0, y: 9000.0, scale: 2.0, width: 64, height: 48 })?;
    /// assert_eq!((detail.width(), detail.height(), detail.pixel(64, 0)), (64, 48, None));
    /// # Ok::<(), tromino::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the viewport is empty or past its limits, or the [observer](Self::on_progress) breaks.
    pub fn render(&self, viewport: Viewport) -> Result<Pixmap> {
        let Viewport { x, y, scale, width, height } = viewport;
        let scene = shown(self.page(self.still())?.scene, Format::Png, self.ink)?;
        if !(1..=MAX_SIDE * MAX_SIDE).contains(&(u64::from(width) * u64::from(height)))
            || width.max(height) > 1 << 20
        {
            bail!("cannot draw {width} × {height} pixels at once"; "the limit is those of {MAX_SIDE} × {MAX_SIDE}");
        }
        let reach = scene.page.media().size().max_side().max(x.abs()).max(y.abs());
        if !(scale > 1e-9 && scale * reach <= MAX_SCALED_PAGE && x.is_finite() && y.is_finite()) {
            bail!(
                "cannot draw the page from {x}, {y} at a scale of {scale}";
                "give a scale above 0 at which the page is at most {MAX_SCALED_PAGE} pixels long"
            );
        }
        let to_pixels = Raster::new(&scene).to_pixels.then_translate((-x, -y).into()).then_scale(scale);
        let mut raster = Raster::with_transform(&scene, to_pixels, width as usize, height as usize);
        raster.is_preview = scale < 1.0;
        let mut pixels = raster.pixels(self.threads, &|done| self.report(done))?;
        if !scene.background.is_opaque() {
            pixels.iter_mut().for_each(|pixel| *pixel = straight(*pixel));
        }
        Ok(Pixmap { width, pixels })
    }

    /// The square and the tile at a point of the page, in its own pixels, unless that is off the boards.
    ///
    /// ```
    /// use tromino::{Cell, Recipe};
    ///
    /// let figure = Recipe::new().set_all([("order", "3"), ("cell", "10px"), ("margin", "0")])?.figure()?;
    /// let spot = figure.locate(45.0, 45.0).unwrap();
    /// assert_eq!((spot.cell, spot.tile.unwrap().number()), (Cell::new(4, 4), 1));
    /// # Ok::<(), tromino::Error>(())
    /// ```
    pub fn locate(&self, x: f64, y: f64) -> Option<Spot> {
        let Located { cell, tile, .. } =
            self.nearest(Point::new(x, y)).filter(|found| found.distance == 0.0)?;
        Some(Spot { cell, tile })
    }

    /// The visible square that is nearest to a pixel, with its corners in pixels.
    pub(crate) fn nearest(&self, pixel: Point) -> Option<Located> {
        let page = self.page(self.still()).ok().filter(|_| pixel.is_finite())?;
        let to_pixels = Raster::new(&page.scene).to_pixels;
        let found = page.locate(to_pixels.inverse() * pixel)?;
        Some(Located {
            frame: to_pixels.transform_rect_bbox(found.frame),
            corners: found.corners.map(|corner| to_pixels * corner),
            ..found
        })
    }
}
