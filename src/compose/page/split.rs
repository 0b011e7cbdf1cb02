//! Cuts a page into parts: the panels of a triptych, or sheets for a small printer.

use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::crop_marks::with_crop_marks;
use crate::color::Color;
use crate::design::{Parts, SplitOptions, TextOptions};
use crate::notation::Length;
use crate::problem::{Result, bail};
use crate::scene::{Align, CROP_MARKS, Layer, Page, Pen, Scene, Shape};

const MAX_PARTS: usize = 400;
/// In millimetres: a sheet's border, which small printers cannot reach all of, and where in it a mark starts and ends.
const BORDER: f64 = 12.0;
const MARK: [f64; 2] = [1.0, 7.0];
const MARK_WIDTH: f64 = 0.15;
const TYPE_SIZE: f64 = 2.6;

/// Where a page is cut. The parts are counted row by row.
pub(crate) struct Cuts {
    rows: usize,
    cols: usize,
    /// The size of each part, and the step from one to the next.
    size: Size,
    pitch: Size,
    /// The paper that each part is printed on, if it is not a page of its own.
    sheet: Option<Size>,
    has_crop_marks: bool,
}

impl Cuts {
    pub fn new(page: Page, options: SplitOptions) -> Result<Self> {
        let pixels = |length: Length| length.pixels(page.dpi, 0.0);
        let apart = pixels(options.gap) - pixels(options.overlap);
        let on = |sheet: Size| {
            let count = |whole: f64, paper: f64| {
                let pitch = paper - 2.0 * pixels(Length::mm(BORDER)) + apart;
                ((whole + apart) / pitch.max(0.0)).ceil().max(1.0) as usize
            };
            (count(page.size.height, sheet.height), count(page.size.width, sheet.width), Some(sheet))
        };
        let (rows, cols, sheet) = match options.parts {
            Parts::Grid { rows, cols } => (rows, cols, None),
            Parts::Sheets(sides) => {
                let [width, height] = sides.map(pixels);
                let (upright, lying) = (on(Size::new(width, height)), on(Size::new(height, width)));
                std::cmp::min_by_key(upright, lying, |(rows, cols, _)| rows.saturating_mul(*cols))
            }
        };
        if !(1..=MAX_PARTS).contains(&rows.saturating_mul(cols)) {
            bail!(in "split": "a page can be split into 1 to {MAX_PARTS} parts"; "give fewer, a larger paper, or less ⟦overlap⟧");
        }
        let pitch =
            Size::new((page.size.width + apart) / cols as f64, (page.size.height + apart) / rows as f64);
        let size = pitch - Size::new(apart, apart);
        if size.min_side() < 1.0 || pitch.min_side() < 1.0 {
            bail!(in "split": "the page is too small for these parts"; "lower ⟦gap⟧ or ⟦overlap⟧, or give fewer parts");
        }
        Ok(Self { rows, cols, size, pitch, sheet, has_crop_marks: options.has_crop_marks })
    }

    pub fn count(&self) -> usize {
        self.rows * self.cols
    }

    /// A part's place on the page. Cuts run between pixels, so that pictures in pixels join exactly.
    pub fn place(&self, index: usize, page: Page) -> Rect {
        let (row, col) = (index / self.cols, index % self.cols);
        let corner = (col as f64 * self.pitch.width, row as f64 * self.pitch.height);
        let Rect { x0, y0, x1, y1 } = Rect::from_origin_size(corner, self.size).round();
        let x1 = if col + 1 == self.cols { page.size.width } else { x1 };
        Rect::new(x0, y0, x1, if row + 1 == self.rows { page.size.height } else { y1 })
    }

    /// A part as a page of its own. Its bleed shows the picture beyond its cuts.
    pub fn part(&self, whole: &Scene, index: usize, text: &TextOptions) -> Result<Scene> {
        if index >= self.count() {
            bail!(in "split": "the page has only {} parts", self.count(); "give ⟦split⟧ again");
        }
        let place = self.place(index, whole.page);
        let page = Page { size: place.size(), ..whole.page };
        let mut part = match self.sheet {
            Some(sheet) => self.on_sheet(whole, index, place, sheet, text),
            None => moved(whole, -place.origin().to_vec2(), page.with_bleed(), page),
        };
        part.description = text.language.say("part", &[("number", &(index + 1)), ("count", &self.count())])
            + " "
            + &whole.description;
        Ok(if self.has_crop_marks { with_crop_marks(part) } else { part })
    }

    fn on_sheet(&self, whole: &Scene, index: usize, place: Rect, sheet: Size, text: &TextOptions) -> Scene {
        let (row, col, mm) =
            (index / self.cols, index % self.cols, Length::mm(1.0).pixels(whole.page.dpi, 0.0));
        let area = place.with_origin(((sheet - place.size()) / 2.0).round().to_vec2().to_point());
        let page = Page { size: sheet, bleed: 0.0, physical: true, ..whole.page };
        let mut scene = moved(whole, area.origin() - place.origin(), area, page);

        // A sheet is trimmed at its corner marks, and the next one is glued on up to the inner marks.
        let strip = self.size - self.pitch;
        let xs = [area.x0, area.x1]
            .into_iter()
            .chain((strip.width > 0.0 && col + 1 < self.cols).then_some(area.x1 - strip.width));
        let ys = [area.y0, area.y1]
            .into_iter()
            .chain((strip.height > 0.0 && row + 1 < self.rows).then_some(area.y1 - strip.height));
        let outside = |low: f64, high: f64| [MARK.map(|out| low - out * mm), MARK.map(|out| high + out * mm)];
        let upright = xs.flat_map(|x| outside(area.y0, area.y1).map(|ends| ends.map(|y| Point::new(x, y))));
        let level = ys.flat_map(|y| outside(area.x0, area.x1).map(|ends| ends.map(|x| Point::new(x, y))));
        let marks = Layer::of_shapes(CROP_MARKS, vec![(Shape::lines(upright.chain(level)), None)]);
        let name = text.language.say(
            "part-place",
            &[("row", &(row + 1)), ("rows", &self.rows), ("col", &(col + 1)), ("cols", &self.cols)],
        );
        let at = (area.x0 + 3.0 * mm, area.y1 + 5.0 * mm);
        let name = text.setter.regular(&name, TYPE_SIZE * mm).placed(at, Align::Start, Color::BLACK);

        let paper = Layer::of_shapes("background", vec![(Shape::of(area), Some(whole.background))]);
        scene
            .layers
            .splice(..0, Some(paper.colored_by("background")).filter(|_| whole.background != Color::WHITE));
        scene.layers.extend([
            marks.with_pen(Pen::new(Color::BLACK, MARK_WIDTH * mm)),
            Layer::of_text(CROP_MARKS, vec![name]),
        ]);
        Scene { background: Color::WHITE, ..scene }
    }
}

/// The scene moved onto another page, on which it shows only inside `clip`.
fn moved(scene: &Scene, by: Vec2, clip: Rect, page: Page) -> Scene {
    let shift = Affine::translate(by);
    let layers = scene.layers.iter().map(|layer| layer.moved(shift).clipped_to(clip));
    let layers = layers.filter(|layer| layer.clip.is_some_and(|clip| clip.area() > 0.0)).collect();
    let boards = scene.boards.iter().map(|(name, to_page)| (name.clone(), shift * *to_page)).collect();
    Scene { page, layers, boards, ..scene.clone() }
}
