//! A contact sheet: several pictures side by side, each with its name.

use kurbo::{Affine, Rect, Size};

use crate::color::Color;
use crate::compose::ComposedPage;
use crate::scene::{Align, Layer, Page, Printing, Scene, Shape};
use crate::text::Typesetter;

/// In pixels: a picture's longer side, the space between pictures, and the names' type size.
const THUMBNAIL: f64 = 560.0;
const GAP: f64 = 28.0;
const TYPE_SIZE: f64 = 20.0;

pub(crate) struct Thumbnail {
    pub name: String,
    pub picture: ComposedPage,
}

/// Lays out at least one picture on a sheet. Every slot has the shape of the first picture.
pub(crate) fn contact_sheet(pictures: &[Thumbnail], columns: Option<usize>) -> ComposedPage {
    let first = &pictures[0].picture.scene;
    let thumbnail = (first.page.size * (THUMBNAIL / first.page.size.max_side())).ceil();
    let pitch = thumbnail + Size::new(GAP, GAP + 1.5 * TYPE_SIZE);
    let fullest = |columns: &usize| (columns * pictures.len().div_ceil(*columns), *columns);
    let about =
        ((pictures.len() as f64 * 1.1 * pitch.height / pitch.width).sqrt() as usize).clamp(1, pictures.len());
    let columns = columns.or((about..=about + 1).min_by_key(fullest)).unwrap_or(about).min(pictures.len());
    let rows = pictures.len().div_ceil(columns);
    let size = Size::new(GAP + columns as f64 * pitch.width, GAP + rows as f64 * pitch.height);

    let setter = Typesetter::default();
    let (mut layers, mut names) = (Vec::new(), Vec::new());
    for (index, Thumbnail { name, picture }) in pictures.iter().enumerate() {
        let picture = &picture.scene;
        let corner =
            (GAP + (index % columns) as f64 * pitch.width, GAP + (index / columns) as f64 * pitch.height);
        let page = picture.page.size;
        let place = Affine::scale((thumbnail.width / page.width).min(thumbnail.height / page.height))
            .then_translate(corner.into());
        let frame: Rect = place.transform_rect_bbox(page.to_rect());
        let paper = Layer::of_shapes(
            "paper",
            vec![(Shape::of(page.to_rect()), Some(picture.background.over(Color::WHITE)))],
        );
        layers.extend([paper].iter().chain(&picture.layers).map(|layer| Layer {
            name: format!("{}-{}", name.replace(' ', "-"), layer.name),
            transform: place * layer.transform,
            clip: Some(layer.clip.map_or(frame, |clip| place.transform_rect_bbox(clip).intersect(frame))),
            ..layer.clone()
        }));
        names.push(setter.regular(name, TYPE_SIZE).placed(
            (frame.x0, frame.y1 + 1.4 * TYPE_SIZE),
            Align::Start,
            Color::BLACK,
        ));
    }
    layers.push(Layer::of_text("names", names));
    let scene = Scene {
        labelled: first.labelled,
        is_moving: false,
        page: Page { size, bleed: 0.0, slug: 0.0, dpi: 96.0, physical: false },
        background: Color::hex(0xd6d6d6),
        gray: first.gray,
        areas: first.areas,
        title: "Contact sheet".into(),
        description: format!("{} versions of one picture. {}", pictures.len(), first.description),
        tiles: pictures.iter().fold(0, |sum, thumbnail| thumbnail.picture.scene.tiles.saturating_add(sum)),
        palette: first.palette.clone(),
        printing: Printing { has_inks: false, is_plotted: false, ..first.printing.clone() },
        boards: Vec::new(),
        layers,
    };
    ComposedPage::of_scene(
        scene,
        pictures.iter().flat_map(|thumbnail| thumbnail.picture.warnings.clone()).collect(),
    )
}
