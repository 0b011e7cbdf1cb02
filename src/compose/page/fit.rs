//! Fits the boards, their margins and their text to a page, or a page to them.

use kurbo::{Insets, Rect, Size, Vec2};

use super::captions::Captions;
use super::layout::Layout;
use super::letters;
use crate::compose::pens::OutlineRule;
use crate::design::{PageOptions, PageSize};
use crate::notation::{Length, Unit};
use crate::problem::{Result, bail};
use crate::scene::Page;
use crate::text::Paragraph;

/// The longest side that a page may have in any format, in pixels.
const LONGEST_SIDE: f64 = 10_000_000.0;
/// The layout stops after this many rounds, since text that wraps can keep it from converging.
const MAX_ROUNDS: u32 = 500;

/// The longer side of a picture of no given size, in pixels; a detailed one gets more.
const DEFAULT_SIDE: f64 = 1024.0;
const DEFAULT_DETAILED_SIDE: f64 = 1536.0;
/// The default type is this share of the page's mean side, but no smaller than can be read.
const TYPE_SHARE: f64 = 0.024;
const LEGIBLE_POINTS: f64 = 9.0;
const LEGIBLE_PIXELS: f64 = 11.0;
/// The default margin of a paper, as a share of its shorter side.
const PAPER_MARGIN: f64 = 0.06;
/// In type sizes: the default margin beside text, and the gap between panels.
const TEXT_MARGIN: f64 = 0.3;
pub(crate) const PANEL_GAP: f64 = 1.4;
/// More columns would be too narrow for a sentence.
const COLUMNS_WITH_NOTES: usize = 3;

/// What has to fit on the page.
pub(crate) struct Needs<'a> {
    /// The size of each panel's board, in cells.
    pub extent: Size,
    pub panels: usize,
    /// Whether the picture is a row of steps or a mosaic, which get a larger default page.
    pub is_detailed: bool,
    pub outline: OutlineRule,
    pub font_size: Option<Length>,
    /// The boards take all the room there is, whatever its shape.
    pub fills_page: bool,
    /// The width of the widest line on a board's rim, in outline widths.
    pub heaviest_line: f64,
    /// The room around each board, in type sizes.
    pub padding: Insets,
    /// The texts that wrap under the boards, if there are any.
    pub notes: &'a [Paragraph],
    pub captions: &'a Captions,
}

/// What the recipe fixes, in pixels.
#[derive(Clone, Copy)]
enum Fixed {
    Cell(f64),
    Width(f64),
    Page(Size),
}

/// Everything other than cells that takes up room, for one size of page and cell.
struct Spacing {
    em: f64,
    line: f64,
    margin: f64,
    /// The room around each board.
    padding: Insets,
    /// The gap between the paddings of adjacent boards.
    gap: f64,
    /// The paddings and gaps of all boards together.
    between: Size,
    text: Insets,
    /// The width of a column, at which its notes wrap.
    note_width: Option<f64>,
}

impl Spacing {
    fn new(options: &PageOptions, needs: &Needs, grid: Size, page: Page, line: f64) -> Self {
        let em =
            needs.font_size.map_or_else(|| type_size(page, needs.panels), |size| size.pixels(page.dpi, 0.0));
        let overhang = line * needs.heaviest_line / 2.0;
        let margin = margin(options, needs, page, overhang, em);
        let (mut padding, gap) = (needs.padding * em, PANEL_GAP * em + 2.0 * overhang);
        let column = (page.size.width - 2.0 * margin + gap) / grid.width - gap - padding.x_value();
        let note_width = (!needs.notes.is_empty()).then_some(column.max(em));
        padding.y1 += note_width.map_or(0.0, |width| letters::room_for(needs.notes, width / em) * em);
        let between = Size::new(
            grid.width * (padding.x_value() + gap) - gap,
            grid.height * (padding.y_value() + gap) - gap,
        );
        let text = needs.captions.insets(page, margin, em, needs.fills_page);
        Self { em, line, margin, padding, gap, between, text, note_width }
    }

    fn total(&self) -> Size {
        self.between + self.text.size() + Size::new(2.0 * self.margin, 2.0 * self.margin)
    }
}

impl Fixed {
    /// The page size and cell size for a grid of `cells`, with `beside` reserved for everything else.
    fn fit(self, cells: Size, beside: Size) -> (Size, f64) {
        match self {
            Self::Cell(cell) => (cells * cell + beside, cell),
            Self::Width(width) => {
                let cell = ((width - beside.width) / cells.width).max(0.0);
                (Size::new(width, cells.height * cell + beside.height), cell)
            }
            Self::Page(size) => {
                let room = size - beside;
                (size, (room.width / cells.width).min(room.height / cells.height).max(0.0))
            }
        }
    }
}

/// Margins, lines and type depend on the page's size, which depends on them, so this iterates.
pub(crate) fn layout(options: &PageOptions, needs: &Needs) -> Result<Layout> {
    if options.margin.is_some_and(|margin| margin.unit == Unit::Percent && margin.value >= 50.0) {
        bail!(in "margin": "the margin takes up the whole page"; "give less than 50%");
    }
    let usual =
        columns_for(needs.panels).min(if needs.notes.is_empty() { usize::MAX } else { COLUMNS_WITH_NOTES });
    let columns = options.columns.unwrap_or(usual).min(needs.panels);
    let grid = Size::new(columns as f64, needs.panels.div_ceil(columns) as f64);
    let cells = Size::new(needs.extent.width * grid.width, needs.extent.height * grid.height);
    let (fixed, mut page) = fixed(options, needs, cells);
    let crisp = matches!(fixed, Fixed::Cell(cell) if cell.fract() == 0.0 && !page.physical);
    let spacing_for =
        |page, cell| Spacing::new(options, needs, grid, page, needs.outline.width(page, cell, crisp));

    let mut cell = page.size.width / cells.width;
    let mut spacing = spacing_for(page, cell);
    for round in 0..=MAX_ROUNDS {
        let (size, next) = fixed.fit(cells, spacing.total());
        let change = ((size - page.size).to_vec2().hypot() + (next - cell).abs() * cells.width) / size.width;
        (page.size, cell) = (size, next);
        if !(change > 1e-13 && round < MAX_ROUNDS && size.max_side() <= LONGEST_SIDE) {
            break;
        }
        spacing = spacing_for(page, cell);
    }
    check(page, cell, options.margin.map(|_| spacing.margin))?;

    let (body, slots) = place(needs, &spacing, grid, page, cell);
    let Spacing { margin, em, line, text, note_width, .. } = spacing;
    let (has_footer, fills_page) = (text.y1 > 0.0, needs.fills_page);
    Ok(Layout {
        page,
        margin,
        em,
        cell,
        line,
        cells_across: cells.width,
        slots,
        body,
        note_width,
        has_footer,
        crisp,
        fills_page,
    })
}

/// The rectangle around all boards, and that of each.
fn place(needs: &Needs, spacing: &Spacing, grid: Size, page: Page, cell: f64) -> (Rect, Vec<Rect>) {
    let Spacing { margin, padding, gap, between, text, .. } = *spacing;
    let room = page.size.to_rect().inflate(-margin, -margin) - text;
    let slot = if needs.fills_page {
        Size::new((room.width() - between.width) / grid.width, (room.height() - between.height) / grid.height)
    } else {
        needs.extent * cell
    };
    let column = Size::new(spacing.note_width.unwrap_or(0.0).max(slot.width), slot.height);
    let size = Size::new(column.width * grid.width, column.height * grid.height) + between;
    let (across, down) = needs.captions.alignment(page, margin, needs.fills_page);
    let spare = room.size() - size;
    let body = Rect::from_origin_size((room.x0 + spare.width * across, room.y0 + spare.height * down), size);
    let (pitch, columns) = (column + padding.size() + Size::new(gap, gap), grid.width as usize);
    let left = body.x0 + padding.x0 + (column.width - slot.width) / 2.0;
    let slot_of = |panel: usize| {
        let (row, column) = ((panel / columns) as f64, (panel % columns) as f64);
        let corner = (left + column * pitch.width, body.y0 + padding.y0 + row * pitch.height);
        Rect::from_origin_size(corner, slot)
    };
    // If the margin is too narrow for a signature, the boards shrink towards their top, and keep their shape.
    let bottom = page.size.height - needs.captions.room_in_margin(page, margin, needs.fills_page);
    let (top, scale) = (Vec2::new(body.center().x, body.y0), ((bottom - body.y0) / body.height()).max(0.1));
    let shrunk = |rect: Rect| if scale < 1.0 { (rect - top).scale_from_origin(scale) + top } else { rect };
    (shrunk(body), (0..needs.panels).map(slot_of).map(shrunk).collect())
}

/// One row of up to four panels; beyond that, a block a little wider than tall.
fn columns_for(panels: usize) -> usize {
    if panels <= 4 { panels } else { panels.div_ceil((panels as f64 / 1.4).sqrt().round() as usize) }
}

/// What the recipe fixes, and a first guess at the page.
fn fixed(options: &PageOptions, needs: &Needs, cells: Size) -> (Fixed, Page) {
    let size = options.size;
    let lengths: &[Length] = match (&size, &options.cell) {
        (Some(PageSize::Width(length)), _) | (None, Some(length)) => std::slice::from_ref(length),
        (Some(PageSize::Sides(sides) | PageSize::Paper(sides)), _) => sides,
        (None, None) => &[],
    };
    let on_paper = lengths.iter().any(|length| length.is_physical());
    let dpi = options.dpi.unwrap_or(if on_paper { 300.0 } else { 96.0 });
    let pixels = |index: usize| lengths[index].pixels(dpi, 0.0);
    let paper_shaped = |width: f64| {
        Fixed::Page(Size::new(width, (width * 2f64.powf(if options.landscape { -0.5 } else { 0.5 })).round()))
    };
    let fixed = match size {
        Some(PageSize::Paper(_) | PageSize::Sides(_)) => Fixed::Page(Size::new(pixels(0), pixels(1))),
        Some(PageSize::Width(_)) if needs.fills_page => paper_shaped(pixels(0)),
        Some(PageSize::Width(_)) => Fixed::Width(pixels(0)),
        None if options.cell.is_some() => Fixed::Cell(pixels(0)),
        None if needs.fills_page => paper_shaped(DEFAULT_SIDE),
        None => {
            let side = if needs.is_detailed { DEFAULT_DETAILED_SIDE } else { DEFAULT_SIDE };
            let cell = side / cells.max_side();
            Fixed::Cell(if cell >= 4.0 { cell.floor() } else { cell.max(1.0 / cells.min_side()).min(4.0) })
        }
    };
    let size = match fixed {
        Fixed::Cell(cell) => cells * cell,
        Fixed::Width(width) => cells * (width / cells.width),
        Fixed::Page(size) => size,
    };
    (
        fixed,
        Page {
            size,
            bleed: options.bleed.pixels(dpi, 0.0),
            slug: 0.0,
            dpi,
            physical: on_paper || dpi != 96.0,
        },
    )
}

fn type_size(page: Page, panels: usize) -> f64 {
    let legible = if page.physical { LEGIBLE_POINTS / page.points_per_pixel() } else { LEGIBLE_PIXELS };
    (TYPE_SHARE * (page.size.area() / (panels as f64).sqrt()).sqrt()).max(legible)
}

/// By default a figure is cropped as closely as its lines and text allow, and a paper has a border.
fn margin(options: &PageOptions, needs: &Needs, page: Page, overhang: f64, em: f64) -> f64 {
    match (options.margin, options.size) {
        (Some(margin), _) => margin.pixels(page.dpi, page.size.min_side()),
        (None, Some(PageSize::Paper(_))) => overhang.max(PAPER_MARGIN * page.size.min_side()),
        _ if needs.padding != Insets::ZERO || !needs.notes.is_empty() || !needs.captions.is_empty() => {
            overhang.max(TEXT_MARGIN * em)
        }
        _ => overhang,
    }
}

fn check(page: Page, cell: f64, margin: Option<f64>) -> Result {
    let Size { width, height } = page.with_bleed().size();
    if !(width <= LONGEST_SIDE && height <= LONGEST_SIDE) {
        bail!(in "size": "the page would be {width:.3e} × {height:.3e} px, and the limit is {LONGEST_SIDE} px a side";
            "lower ⟦size⟧, ⟦cell⟧, ⟦dpi⟧ or ⟦bleed⟧, or draw a part with ⟦window⟧"
        );
    }
    if page.bleed > page.size.max_side() {
        bail!(in "bleed": "the bleed is wider than the page"; "printers usually ask for ⟦bleed 3mm⟧");
    }
    if cell <= 0.0 {
        let cause = if margin.is_some_and(|margin| 2.0 * margin >= page.size.min_side()) {
            "the margin leaves"
        } else {
            "the margin and the text leave"
        };
        bail!(in "margin": "{cause} no room for the board"; "raise ⟦size⟧, or lower ⟦margin⟧ or ⟦font-size⟧");
    }
    if page.size.min_side() < 0.5 {
        bail!(in "size": "the page would be less than a pixel across"; "raise ⟦size⟧, ⟦cell⟧ or ⟦dpi⟧");
    }
    Ok(())
}
