//! The looks to start from. Each keeps the user's own subject, page and words.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::document::Document;
use super::draft::Draft;
use super::values;
use crate::design::{Design, suited_to_a_photo};
use crate::problem::{Error, Result};
use crate::recipe::{Key, Moment, Options, TextLayout};
use crate::{Recipe, Setting, catalog};

/// The options that are kept under any preset.
const OWN: &[&str] = &[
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
    "lang",
    "alt",
    "mask",
    "split",
    "gap",
    "overlap",
];
/// The options that are kept when a mosaic is given another poster preset.
const OF_A_MOSAIC: &[&str] = &["image", "word", "focus", "crop", "tiles"];
/// The groups and options that are kept when a figure is given another figure preset.
const OF_A_FIGURE: &[&str] = &[
    "Board",
    "Marks",
    "Steps",
    "figure",
    "panel",
    "between",
    "labels",
    "axes",
    "dimensions",
    "letters",
    "legend-words",
];

pub(super) const EXAM_TITLE: &str = "Version {seed}";
/// The flags of the looks for teaching. The first of each tells that a document has this look.
const LESSON: &[(&str, &str)] = &[("narrate", "on"), ("steps", "tiles"), ("order", "2")];
const EXAM: &[(&str, &str)] = &[
    ("until-tile", "0"),
    ("order", "3"),
    ("hole", "distinct"),
    ("seeds", "1..20"),
    ("pages", "on"),
    ("grid", "on"),
    ("axes", "on"),
    ("title", EXAM_TITLE),
    ("size", "a4"),
    ("margin", "20mm"),
];

/// A preset, and perhaps some flags.
struct Look {
    name: String,
    about: String,
    /// The list that the page shows it in.
    list: &'static str,
    preset: Option<String>,
    flags: Vec<(&'static str, &'static str)>,
}

/// Sorting the presets reads them all, and every thumbnail looks one up.
static LOOKS: LazyLock<Vec<Look>> = LazyLock::new(Look::all);

impl Look {
    fn all() -> Vec<Self> {
        let of_textbook = |name: &str, about: &str, list, flags: &[_]| Self {
            name: name.into(),
            about: about.into(),
            list,
            preset: Some("textbook".into()),
            flags: flags.into(),
        };
        let of_preset = |entry: catalog::Entry| {
            let is_poster = Recipe::preset(entry.name()).is_ok_and(|recipe| is_poster(recipe.options()));
            let list = if is_poster { "posters" } else { "figures" };
            Self { preset: Some(entry.name().into()), ..of_textbook(entry.name(), entry.about(), list, &[]) }
        };
        let diagrams = Key::Figure.setting().choices()[1..].iter();
        let plain =
            Self { preset: None, ..of_textbook("plain", "the default of every option", "figures", &[]) };
        let teaching = [
            of_textbook("lesson", "the proof step by step, with a sentence for each", "teaching", LESSON),
            of_textbook("exam", "a page for each student, each with another hole", "teaching", EXAM),
        ];
        let diagrams =
            diagrams.map(|&name| of_textbook(name, "", "diagrams", &[("figure", name), ("order", "3")]));
        [plain]
            .into_iter()
            .chain(catalog::presets().into_iter().map(of_preset))
            .chain(teaching)
            .chain(diagrams)
            .collect()
    }
}

pub(super) fn is_poster(options: &Options) -> bool {
    options.layout == TextLayout::Poster
}

/// What the gallery shows.
pub(super) fn describe() -> Value {
    LOOKS.iter().map(|look| json!({ "name": look.name, "about": look.about, "list": look.list })).collect()
}

pub(super) fn restyled(document: &Document, draft: &Draft, name: &str) -> Result<Document> {
    let look = LOOKS.iter().find(|look| look.name == name);
    let look = look.ok_or_else(|| Error::new("there is no such look").with_hint("reload the page"))?;
    let is_diagram = draft.figure.design().subject.diagram().is_some();
    let mut restyled = if look.list == "diagrams" || (look.list == "teaching" && is_diagram) {
        Document { preset: look.preset.clone(), ..with_own_options_alone(document, draft) }
    } else {
        under_preset(&without_teaching_flags(document), draft, look.preset.as_deref())?
    };
    for &(name, value) in &look.flags {
        // The user's own board, page and words stay. An exam chooses its holes.
        let mut own = Setting::find(name)?.key().rivals().map(Key::name).chain([name]);
        if name == "hole" || !own.any(|name| restyled.options.contains_key(name)) {
            restyled.add(name, value.into());
        }
    }
    Ok(restyled)
}

/// The answer key of an exam: the same boards, tiled.
pub(super) fn answer_key(design: &Design) -> Option<Value> {
    let is_exam = design.options().until_tile.is_some() && design.options().seeds.is_some();
    is_exam.then(|| json!([{ "kind": "set", "option": "until-tile", "values": ["none"] }]))
}

/// The document with no preset or recipe, and only the options that stay under any look.
pub(super) fn with_own_options_alone(document: &Document, draft: &Draft) -> Document {
    keeping(&without_teaching_flags(document), draft, |name| OWN.contains(&name))
}

/// A look's flags are not the user's own, unless the user has changed them.
fn without_teaching_flags(document: &Document) -> Document {
    let has = |&(name, value): &(&str, &str)| document.value(name) == Some(value);
    let flags = [LESSON, EXAM].into_iter().find(|flags| has(&flags[0])).unwrap_or_default();
    document.filtered(|name| !flags.iter().any(|flag| flag.0 == name && has(flag)))
}

/// The options that stay, as flags, even if a recipe file gave them.
fn keeping(document: &Document, draft: &Draft, stays: impl Fn(&str) -> bool) -> Document {
    let mut flags = values::changes(&Options::default(), &draft.inherited);
    flags.retain(|name, values| {
        document.recipe.is_some() && stays(name) && !is_a_presets_text(name, &values.concat())
    });
    with_defaults(Document { preset: None, recipe: None, ..document.filtered(stays) }, flags)
}

/// Adds each of the flags unless the document has that option or a rival of it.
fn with_defaults(mut document: Document, flags: values::Values) -> Document {
    for (name, values) in flags {
        let mut rivals = Setting::named(&name).into_iter().flat_map(|setting| setting.key().rivals());
        if !rivals.any(|rival| document.options.contains_key(rival.name())) {
            document.options.entry(name).or_insert(values);
        }
    }
    document
}

fn under_preset(document: &Document, draft: &Draft, preset: Option<&str>) -> Result<Document> {
    let look = preset.map_or_else(|| Ok(Recipe::new()), Recipe::preset)?.options().at(&Moment::default())?;
    let design = draft.figure.design();
    let (has_stored_photo, is_mosaic) = (design.is_stored_photo(), design.subject.is_mosaic());
    let keeps_mosaic = is_mosaic && (preset.is_none() || is_poster(&look));
    let keeps_figure = !is_mosaic && !is_poster(&look) && !is_poster(design.options());
    let stays = |name: &str| {
        let group = Setting::named(name).map_or("", Setting::group);
        OWN.contains(&name)
            || (name == "motif" && design.options().motif_lines.is_some())
            || (keeps_mosaic && OF_A_MOSAIC.contains(&name))
            || (keeps_figure && (OF_A_FIGURE.contains(&name) || OF_A_FIGURE.contains(&group)))
    };
    let has_stored_drawing = draft.inherited.motif_lines.is_some() || draft.inherited.mask_shapes.is_some();
    if document.recipe.is_none()
        || !(keeps_figure || has_stored_drawing || (keeps_mosaic && has_stored_photo))
    {
        return Ok(Document { preset: preset.map(String::from), ..keeping(document, draft, stays) });
    }
    // The board, drawing or mosaic exists only in the recipe file, which would override a preset. So the file stays, and
    // the preset's values become flags.
    let mut flags =
        values::changes(&draft.inherited, &if keeps_mosaic { suited_to_a_photo(look) } else { look });
    flags.retain(|name, _| !stays(name));
    Ok(with_defaults(Document { preset: None, ..document.filtered(stays) }, flags))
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
