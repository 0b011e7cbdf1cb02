//! A contact sheet: several pictures side by side, each with its name.

use kurbo::{Affine, Rect, Size};

use crate::color::Color;
use crate::compose::ComposedPage;
use crate::design::TextOptions;
use crate::scene::{Align, Layer, Page, Printing, Scene, Shape};
use crate::text::Typesetter;

/// In pixels on a screen: a picture's longer side, the space between pictures, and the names' type size.
const THUMBNAIL: f64 = 560.0;
const GAP: f64 = 28.0;
const TYPE_SIZE: f64 = 20.0;
/// The same two on paper, as shares of the sheet's width.
const GAP_ON_PAPER: f64 = 0.045;
const TYPE_ON_PAPER: f64 = 0.014;

pub(crate) struct Thumbnail {
    pub seed: u64,
    pub picture: ComposedPage,
}

/// The page of a contact sheet, and the slots on it.
pub(crate) struct Sheet {
    page: Page,
    columns: usize,
    /// The room for one picture, without its name.
    pub slot: Size,
    gap: f64,
    type_size: f64,
}

impl Sheet {
    /// A sheet for a screen, which grows with the `count` of pictures. Each slot has the proportions of `shape`.
    pub fn for_a_screen(shape: Size, count: usize, columns: Option<usize>) -> Self {
        let slot = (shape * (THUMBNAIL / shape.max_side())).ceil();
        let pitch = slot + Size::new(GAP, GAP + 1.5 * TYPE_SIZE);
        let columns = columns.unwrap_or_else(|| columns_for(pitch, count)).min(count);
        let size = Size::new(
            GAP + columns as f64 * pitch.width,
            GAP + count.div_ceil(columns) as f64 * pitch.height,
        );
        let page = Page { size, bleed: 0.0, slug: 0.0, dpi: 96.0, physical: false };
        Self { page, columns, slot, gap: GAP, type_size: TYPE_SIZE }
    }

    /// A sheet as wide as `page`, and as high too if that `has_height`. Pictures with the proportions of `shape`
    /// come out as large as they can.
    pub fn on_paper(page: Page, has_height: bool, shape: Size, count: usize, columns: Option<usize>) -> Self {
        let (gap, type_size) = (GAP_ON_PAPER * page.size.width, TYPE_ON_PAPER * page.size.width);
        let with_columns = |columns: usize| {
            let (rows, beside) = (count.div_ceil(columns) as f64, gap + 1.5 * type_size);
            let width = (page.size.width - gap) / columns as f64 - gap;
            let height = if has_height {
                (page.size.height - gap) / rows - beside
            } else {
                width * shape.height / shape.width
            };
            let size = Size::new(
                page.size.width,
                if has_height { page.size.height } else { gap + rows * (height + beside) },
            );
            let slot = Size::new(width, height).max(Size::new(1.0, 1.0));
            Self { page: Page { size, bleed: 0.0, slug: 0.0, ..page }, columns, slot, gap, type_size }
        };
        let scale = |columns: &usize| with_columns(*columns).scale_for(shape);
        let largest = (1..=count).max_by(|a, b| scale(a).total_cmp(&scale(b))).filter(|_| has_height);
        with_columns(columns.or(largest).unwrap_or_else(|| columns_for(shape, count)).min(count))
    }

    fn scale_for(&self, picture: Size) -> f64 {
        (self.slot.width / picture.width).min(self.slot.height / picture.height)
    }

    /// Puts at least one picture in the slots, each reduced to fit.
    pub fn with(&self, pictures: &[Thumbnail], text: &TextOptions) -> ComposedPage {
        let (first, language) = (&pictures[0].picture.scene, text.language);
        // The names are in the bundled font, unless that lacks the language's letters.
        let bundled = Typesetter::default();
        let setter =
            if bundled.can_set(&language.say("seed", &[("number", &0)])) { &bundled } else { &text.setter };
        let pitch = self.slot + Size::new(self.gap, self.gap + 1.5 * self.type_size);
        let (mut layers, mut names) = (Vec::new(), Vec::new());
        for (index, Thumbnail { seed, picture }) in pictures.iter().enumerate() {
            let (picture, page) = (&picture.scene, picture.scene.page.size);
            let (row, column, scale) =
                ((index / self.columns) as f64, (index % self.columns) as f64, self.scale_for(page));
            let left =
                self.gap + column * pitch.width + ((self.slot.width - scale * page.width) / 2.0).floor();
            let place = Affine::scale(scale).then_translate((left, self.gap + row * pitch.height).into());
            let frame: Rect = place.transform_rect_bbox(page.to_rect());
            let paper = vec![(Shape::of(page.to_rect()), Some(picture.background.over(Color::WHITE)))];
            layers.extend([Layer::of_shapes("paper", paper)].iter().chain(&picture.layers).map(|layer| {
                Layer { name: format!("seed-{seed}-{}", layer.name), ..layer.moved(place).clipped_to(frame) }
            }));
            let at = (frame.x0, frame.y1 + 1.4 * self.type_size);
            let name = language.say("seed", &[("number", seed)]);
            names.push(setter.regular(&name, self.type_size).placed(at, Align::Start, Color::BLACK));
        }
        layers.push(Layer::of_text("names", names));
        let scene = Scene {
            is_moving: false,
            page: self.page,
            background: if self.page.physical { Color::WHITE } else { Color::hex(0xd6d6d6) },
            title: language.say("sheet.title", &[]),
            description: format!(
                "{} {}",
                language.say("sheet", &[("count", &pictures.len())]),
                first.description
            ),
            tiles: pictures
                .iter()
                .fold(0, |sum, thumbnail| thumbnail.picture.scene.tiles.saturating_add(sum)),
            gray: pictures.iter().all(|thumbnail| thumbnail.picture.scene.gray),
            printing: Printing { has_inks: false, is_plotted: false, ..first.printing.clone() },
            boards: Vec::new(),
            layers,
            ..first.clone()
        };
        ComposedPage::of_scene(
            scene,
            pictures.iter().flat_map(|thumbnail| thumbnail.picture.warnings.clone()).collect(),
        )
    }
}

/// As many columns as make a sheet a little wider than tall, with few empty slots.
fn columns_for(slot: Size, count: usize) -> usize {
    let about = ((count as f64 * 1.1 * slot.height / slot.width).sqrt() as usize).clamp(1, count);
    (about..=about + 1).min_by_key(|&columns| (columns * count.div_ceil(columns), columns)).unwrap_or(about)
}
