//! The page's size, what takes room on it, and how it is printed.

use std::f64::consts::SQRT_2;

use kurbo::Size;

use super::inputs::Inputs;
use super::{Style, Subject, ViewOptions};
use crate::color::Press;
use crate::coloring::Coloring;
use crate::notation::{Extent, Length, PageOrientation};
use crate::problem::{Result, Warning, bail};
use crate::recipe::{Options, Profile, RowsByCols, Split};
use crate::scene::Printing;

/// The dimensions of the page that the user gave.
#[derive(Debug, Clone, Copy)]
pub(crate) enum PageSize {
    Width(Length),
    Sides([Length; 2]),
    /// The sides of a named paper, in portrait or landscape as asked.
    Paper([Length; 2]),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct PageOptions {
    pub size: Option<PageSize>,
    /// A cell's side, from which the page's size follows if `size` is not given.
    pub cell: Option<Length>,
    /// Whether the page is landscape, for a view that has no given height and so takes a paper's proportions.
    pub landscape: bool,
    pub margin: Option<Length>,
    pub bleed: Length,
    pub dpi: Option<f64>,
    /// How many panels a row has.
    pub columns: Option<usize>,
    /// A split page has none of its own.
    pub has_crop_marks: bool,
    pub split: Option<SplitOptions>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct SplitOptions {
    pub parts: Parts,
    pub gap: Length,
    pub overlap: Length,
    /// Whether each part of a grid gets crop marks. Sheets always have marks to trim them by.
    pub has_crop_marks: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Parts {
    Grid {
        rows: usize,
        cols: usize,
    },
    /// As many sheets with these sides as it takes, lying either way.
    Sheets([Length; 2]),
}

impl PageOptions {
    pub(super) fn new(options: &Options, subject: &Subject, view: &ViewOptions) -> Result<Self> {
        let parts = options.split.map(|split| match split {
            Split::Grid(RowsByCols(rows, cols)) => Parts::Grid { rows: rows as usize, cols: cols as usize },
            Split::Sheets(size) => Parts::Sheets(match size.0 {
                Extent::Paper(paper, _) => paper.sides,
                Extent::Sides(sides) => sides,
                Extent::Width(side) => [side; 2],
            }),
        });
        if parts.is_some() && options.gap.value > 0.0 && options.overlap.value > 0.0 {
            bail!(in "overlap": "the parts cannot have both a ⟦gap⟧ and an ⟦overlap⟧"; "set one of them to 0");
        }
        if parts.is_some() && !options.animate.is_empty() {
            bail!(in "split": "a picture that moves cannot be split"; "give ⟦animate none⟧ or ⟦split none⟧");
        }
        Ok(Self {
            split: parts.map(|parts| SplitOptions {
                parts,
                gap: options.gap,
                overlap: options.overlap,
                has_crop_marks: options.crop_marks && matches!(parts, Parts::Grid { .. }),
            }),
            size: page_size(options),
            cell: options.cell,
            landscape: options.landscape && view.span.is_some(),
            margin: options.margin,
            bleed: options.bleed,
            dpi: options.dpi,
            columns: options.columns.filter(|_| subject.panel_count() > 1 || options.panel.len() > 1),
            has_crop_marks: options.crop_marks && parts.is_none(),
        })
    }

    /// Whether both sides are fixed.
    pub fn has_shape(&self) -> bool {
        matches!(self.size, Some(PageSize::Sides(_) | PageSize::Paper(_)))
    }
}

fn page_size(options: &Options) -> Option<PageSize> {
    let by_the_switch =
        if options.landscape { PageOrientation::Landscape } else { PageOrientation::Portrait };
    options.extent().map(|extent| match extent {
        Extent::Width(width) => PageSize::Width(width),
        Extent::Sides(sides) => PageSize::Sides(sides),
        Extent::Paper(paper, way) => PageSize::Paper(way.unwrap_or(by_the_switch).arrange(paper.sides)),
    })
}

/// The proportions of a view's page, with a shorter side of 1. They are rounded, so that all A papers have the same.
pub(super) fn page_shape(options: &Options) -> Size {
    let [width, height] = match page_size(options) {
        Some(PageSize::Sides(sides) | PageSize::Paper(sides)) => sides.map(|side| side.pixels(96.0, 0.0)),
        _ if options.landscape => [SQRT_2, 1.0],
        _ => [1.0, SQRT_2],
    };
    (Size::new(width, height) * (10.0 / width.min(height))).round() / 10.0
}

pub(super) fn printing(
    options: &Options,
    inputs: &Inputs,
    style: &Style,
    coloring: &Coloring,
    warnings: &mut Vec<Warning>,
) -> Printing {
    let is_cmyk = options.cmyk != Profile::Off;
    if let (true, None, Some(name)) = (is_cmyk, &inputs.press, &options.cmyk_name) {
        let message = format!(
            "this recipe was made with the profile {name}; FOGRA39 is used until you give it again with ⟦cmyk FILE⟧"
        );
        warnings.push(Warning::new("cmyk", message));
    }
    Printing {
        press: is_cmyk.then(|| inputs.press.clone().unwrap_or_else(Press::bundled)),
        text_as: options.text_as,
        has_inks: coloring.inks,
        is_plotted: style.lines.join || style.faces.face.is_strokes(),
    }
}
