//! Exact pins of what stored recipes draw: every corner, line width and colour, as usvg reads our SVG.
//!
//! The files in `fixtures/recipes` stand for what users have stored. Add to them, and never edit one. A pin may
//! change only if its picture was wrong, and the commit must say how.

use std::collections::BTreeSet;

use resvg::usvg;
use tromino::{Format, Recipe, Setting, catalog};

use crate::support::{in_project, parse_svg, project_text, recipe, try_draw};

/// Each path's corners on the page and its line width, to a twentieth of a unit, and its colours.
fn shapes(group: &usvg::Group, all: &mut Vec<String>) {
    let colors = |paint: &usvg::Paint| match paint {
        usvg::Paint::Color(color) => vec![*color],
        usvg::Paint::LinearGradient(gradient) => gradient.stops().iter().map(usvg::Stop::color).collect(),
        _ => Vec::new(),
    };
    for node in group.children() {
        match node {
            usvg::Node::Group(group) => shapes(group, all),
            usvg::Node::Path(path) => {
                let mut points = path.data().points().to_vec();
                path.abs_transform().map_points(&mut points);
                let scale = path.abs_transform().get_scale().0;
                let width = path.stroke().map_or(0.0, |stroke| stroke.width().get() * scale);
                // The offset keeps round numbers away from the edge between two twentieths.
                let lengths = points.iter().flat_map(|point| [point.x, point.y]).chain([width]);
                let lengths = Vec::from_iter(lengths.map(|length| (length * 20.0 + 0.37) as i64));
                let fill = path.fill().map(|fill| (fill.paint(), fill.opacity()));
                let stroke = path.stroke().map(|stroke| (stroke.paint(), stroke.opacity()));
                let paints = [fill, stroke].map(|paint| {
                    let (paint, opacity) = paint?;
                    let colors = colors(paint).into_iter().map(|color| [color.red, color.green, color.blue]);
                    Some((Vec::from_iter(colors), opacity.to_u8()))
                });
                all.push(format!("{lengths:?} {paints:?}"));
            }
            _ => {}
        }
    }
}

/// The count and the FNV-1a hash of a picture's shapes, however the SVG spells or orders them.
fn pin(recipe: &Recipe) -> String {
    let mut all = Vec::new();
    shapes(parse_svg(&try_draw(recipe, Format::Svg).unwrap().0).root(), &mut all);
    all.sort();
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{} {:016x}", all.len(), all.concat().bytes().fold(0xcbf2_9ce4_8422_2325, step))
}

fn stored() -> Vec<(String, Recipe)> {
    let files = std::fs::read_dir(in_project("tests/fixtures/recipes")).unwrap();
    let paths = BTreeSet::from_iter(files.map(|file| file.unwrap().path()));
    let named = |path: std::path::PathBuf| {
        (path.file_name().unwrap().display().to_string(), Recipe::new().load(path).unwrap())
    };
    paths.into_iter().map(named).collect()
}

#[test]
fn stored_recipes_draw_exactly_what_they_drew() {
    let pins = project_text("tests/fixtures/pins.txt");
    let lines = stored().into_iter().map(|(name, recipe)| format!("{name} {}", pin(&recipe)));
    let changed = Vec::from_iter(lines.filter(|line| pins.lines().all(|pinned| pinned != line)));
    assert!(changed.is_empty(), "these are not as pinned:\n{}", changed.join("\n"));
}

#[test]
fn every_preset_and_figure_has_a_stored_recipe() {
    let (stored, figure) = (stored(), Setting::named("figure").unwrap());
    for preset in catalog::presets() {
        assert!(stored.iter().any(|(name, _)| *name == format!("{}.toml", preset.name())), "{preset:?}");
    }
    for &name in figure.choices() {
        assert!(stored.iter().any(|(_, recipe)| figure.value(recipe) == Some(name.into())), "{name}");
    }
}

#[test]
fn a_pin_sees_one_level_of_color_and_a_tenth_of_a_pixel() {
    let looks = ["", "outline-color=222223", "outline-color=222222fe", "outline=4.1px", "hole=1,1"];
    let pins = looks.map(|look| pin(&recipe(&format!("order=2 size=90px margin=9px outline=4px {look}"))));
    assert_eq!(BTreeSet::from(pins).len(), looks.len());
}
