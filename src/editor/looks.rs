//! Restyles a design with each preset, keeping the user's own content and page options.

use std::collections::BTreeMap;

use super::document::Document;
use super::draft::Draft;
use super::values;
use crate::design::suited_to_a_photo;
use crate::problem::Result;
use crate::recipe::{Moment, Options, TextLayout};
use crate::{Recipe, Setting, catalog};

/// The options that are kept under any preset.
pub(super) const OWN: &[&str] = &[
    "size",
    "cell",
    "landscape",
    "dpi",
    "bleed",
    "crop-marks",
    "cmyk",
    "font",
    "title",
    "caption",
    "math",
    "alt",
];
/// The options that are kept when a mosaic is given another poster preset.
const OF_A_MOSAIC: &[&str] = &["image", "word", "focus", "crop", "tiles"];
/// The groups and options that are kept when a figure is given another figure preset.
const OF_A_FIGURE: &[&str] =
    &["Board", "Marks", "Steps", "figure", "labels", "axes", "dimensions", "letters", "legend-words"];

pub(super) fn is_poster(options: &Options) -> bool {
    options.layout == TextLayout::Poster
}

/// The document for each preset, by its name.
pub(super) fn of(document: &Document, draft: &Draft) -> Result<BTreeMap<String, Document>> {
    catalog::presets()
        .iter()
        .map(|preset| Ok((preset.name().into(), in_look(document, draft, preset.name())?)))
        .collect()
}

fn in_look(document: &Document, draft: &Draft, preset: &str) -> Result<Document> {
    let look = Recipe::preset(preset)?.options().at(&Moment::default())?;
    let design = draft.figure.design();
    let (has_stored_photo, is_mosaic) = (design.is_stored_photo(), design.subject.is_mosaic());
    let keeps_mosaic = is_mosaic && is_poster(&look);
    let keeps_figure = !is_mosaic && !is_poster(&look) && !is_poster(design.options());
    let stays = |name: &str| {
        let group = Setting::named(name).map_or("", Setting::group);
        OWN.contains(&name)
            || (keeps_mosaic && OF_A_MOSAIC.contains(&name))
            || (keeps_figure && (OF_A_FIGURE.contains(&name) || OF_A_FIGURE.contains(&group)))
    };
    let mut restyled = Document { preset: Some(preset.into()), recipe: None, ..document.filtered(stays) };
    let mut flags = values::Values::new();
    if document.recipe.is_some() && (keeps_figure || (keeps_mosaic && has_stored_photo)) {
        // The board or mosaic exists only in the recipe file, which would override a preset. So the file
        // stays, and the preset's values become flags.
        (restyled.preset, restyled.recipe) = (None, document.recipe.clone());
        flags = values::changes(&draft.inherited, &if keeps_mosaic { suited_to_a_photo(look) } else { look });
        flags.retain(|name, _| !stays(name));
    } else if document.recipe.is_some() {
        flags = values::changes(&Options::default(), &draft.inherited);
        flags.retain(|name, values| stays(name) && !is_a_presets_text(name, &values.concat()));
    }
    for (name, values) in flags {
        let mut rivals = Setting::find(&name)?.key().rivals();
        if !rivals.any(|rival| restyled.options.contains_key(rival.name())) {
            restyled.options.entry(name).or_insert(values);
        }
    }
    Ok(restyled)
}

/// Whether a title or caption is that of some preset. A stored recipe does not record who wrote it.
fn is_a_presets_text(name: &str, text: &str) -> bool {
    let gives_it = |preset: &catalog::Entry| {
        let value = Setting::named(name)?.value(&Recipe::preset(preset.name()).ok()?);
        Some(value? == text.into())
    };
    ["title", "caption"].contains(&name)
        && catalog::presets().iter().any(|preset| gives_it(preset) == Some(true))
}
