//! Applies what the user asks for to a document, and says what else had to give way.

use serde::Deserialize;

use super::document::Document;
use super::draft::Drafts;
use super::uploads::Ids;
use super::{looks, shell, values};
use crate::problem::{Result, excerpt};
use crate::{Figure, Kind, Setting};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase", deny_unknown_fields)]
pub(super) enum Edit {
    /// Gives a flag these values. With none, the option goes back to what the preset or recipe says.
    Set {
        option: String,
        values: Vec<String>,
    },
    /// Gives an option that repeats exactly these items, whatever it inherits.
    Items {
        option: String,
        items: Vec<String>,
    },
    /// Gives an option an uploaded file. It `is_chosen` if the user named the option.
    File {
        option: String,
        name: String,
        id: String,
        is_chosen: bool,
    },
    /// Adds files that a recipe or a font may ask for.
    Files {
        files: Ids,
    },
    Look {
        name: String,
    },
    /// Starts again from an uploaded recipe.
    Recipe {
        name: String,
        id: String,
    },
    /// Starts again from the arguments of `draw`.
    Link {
        words: String,
    },
    /// Starts again from another document.
    Open {
        document: Document,
    },
}

pub(super) struct Edited {
    pub document: Document,
    pub figure: Figure,
    /// What changed that the edits did not ask for, in sentences.
    pub report: Vec<String>,
}

/// Applies the edits in turn. They are refused together if the result makes no picture.
pub(super) fn apply(before: &Document, edits: &[Edit], drafts: &Drafts) -> Result<Edited> {
    let (mut document, mut report) = (before.clone(), Vec::new());
    for edit in edits {
        edit.apply(&mut document, drafts, &mut report)?;
    }
    let asks_for = |name: &str| edits.iter().any(|edit| edit.asks_for(name));
    let figure = match drafts.figure(&document) {
        Ok(figure) => figure,
        Err(error) => {
            let Some(hole) = hole_in_percent(before, drafts)
                .filter(|_| error.option() == Some("hole") && !asks_for("hole"))
            else {
                return Err(error);
            };
            document.options.insert("hole".into(), vec![hole.clone()]);
            report.push(format!("The hole keeps its place on the new board, as ⟦hole {hole}⟧."));
            drafts.figure(&document).map_err(|_| error)?
        }
    };

    let kept = document.flags();
    let lost = before.flags().into_iter().filter(|flag| !kept.contains(flag) && !asks_for(flag.0));
    let mut lost = Vec::from_iter(lost.map(|(name, value)| format!("⟦{name} {}⟧", excerpt(value))));
    for (name, old, new) in
        [("preset", &before.preset, &document.preset), ("recipe", &before.recipe, &document.recipe)]
    {
        lost.extend(
            old.as_ref().filter(|_| old != new && !asks_for(name)).map(|old| format!("the {name} {old}")),
        );
    }
    if !edits.is_empty() && !asks_for("crop") && before.recipe.is_some() && before.value("crop").is_none() {
        let had_crop = drafts.get(before).is_ok_and(|draft| draft.figure.design().options().crop.is_some());
        lost.extend((had_crop && figure.design().options().crop.is_none()).then(|| "the old ⟦crop⟧".into()));
    }
    report.extend((!lost.is_empty()).then(|| format!("This replaces {}.", lost.join(", "))));
    Ok(Edited { document, figure, report })
}

impl Edit {
    /// Whether the user expects this flag, or `preset` or `recipe`, to change.
    fn asks_for(&self, name: &str) -> bool {
        match self {
            // Positions that are counted in another way stay where they are.
            Self::Set { option, .. } => option == name || option == "index-base",
            Self::Items { option, .. } | Self::File { option, .. } => option == name,
            Self::Files { .. } => false,
            Self::Look { .. } => name == "preset",
            Self::Recipe { .. } | Self::Link { .. } | Self::Open { .. } => true,
        }
    }

    fn apply(&self, document: &mut Document, drafts: &Drafts, report: &mut Vec<String>) -> Result {
        match self {
            Self::Set { option, values } => set(document, option, values, drafts)?,
            Self::Items { option, items } => {
                let inherited = values::of(&drafts.inherited(document)?).remove(option).unwrap_or_default();
                let anew = || [&["none".into()], &items[..]].concat();
                set(
                    document,
                    option,
                    &items.strip_prefix(&inherited[..]).map_or_else(anew, Vec::from),
                    drafts,
                )?;
            }
            Self::File { option, name, id, is_chosen } => {
                if option == "image" {
                    make_room_for_a_photograph(document, *is_chosen, drafts)?;
                }
                if option == "roster" && drafts.get(document)?.figure.page_count().is_none() {
                    *document = looks::restyled(document, &*drafts.get(document)?, "exam")?;
                }
                if option == "roster" && document.value("title") == Some(looks::EXAM_TITLE) {
                    document.add("title", "{name}".into());
                }
                let free = free_name(document, option, name, id);
                if free != *name {
                    report.push(format!("Another {name} is in use, so the command calls this one {free}."));
                }
                document.files.insert(free.clone(), id.clone());
                set(document, option, &[free], drafts)?;
            }
            Self::Files { files } => document.files.extend(files.clone()),
            Self::Look { name } => *document = looks::restyled(document, &*drafts.get(document)?, name)?,
            Self::Recipe { name, id } => {
                let mut files = std::mem::take(&mut document.files);
                files.insert(name.clone(), id.clone());
                *document = Document { recipe: Some(name.clone()), files, ..Document::default() };
            }
            Self::Link { words } => *document = shell::read(words)?,
            Self::Open { document: other } => *document = other.clone(),
        }
        Ok(())
    }
}

/// All flags are one layer, so the flags that a new one would override from a later layer must go.
fn set(document: &mut Document, option: &str, values: &[String], drafts: &Drafts) -> Result {
    let setting = Setting::find(option)?;
    if option == "index-base" {
        document.count_from(i64::from(values.concat().trim() != "0"));
    } else if (setting.kind() == Kind::Place || setting.repeats())
        && !values.is_empty()
        && document.recipe.is_some()
        && document.value("index-base").is_none()
        && drafts.inherited(document)?.index_base == 0
    {
        // The screen counts as the recipe does, but flags count from 1 unless one of them says otherwise.
        document.count_from(0);
        document.add("index-base", "0".into());
    }
    document.options.remove(option);
    if values.is_empty() {
        return Ok(());
    }
    values.iter().for_each(|value| document.add(option, value.clone()));
    let replaced = match option {
        "image" => vec!["word", "crop"],
        "seed" => vec!["seeds", "roster"],
        "seeds" => vec!["roster"],
        "roster" => vec!["seeds"],
        "gap" => vec!["overlap"],
        "overlap" => vec!["gap"],
        _ => setting.key().rivals().map(|rival| rival.name()).collect(),
    };
    document.options.retain(|name, values| {
        if ["vary", "animate"].contains(&name.as_str()) {
            values.retain(|rule| rule.trim_start().split(['=', ' ']).next() != Some(option));
        }
        !values.is_empty() && !replaced.contains(&name.as_str())
    });
    Ok(())
}

fn make_room_for_a_photograph(document: &mut Document, is_chosen: bool, drafts: &Drafts) -> Result {
    let draft = drafts.get(document)?;
    let design = draft.figure.design();
    if !is_chosen && !design.subject.is_mosaic() && !looks::is_poster(design.options()) {
        // A figure's small board and heavy lines would spoil a mosaic.
        *document = looks::with_own_options_alone(document, &draft);
    }
    // These are places in the picture that the photograph replaces.
    document.options.retain(|name, _| !["hole", "focus"].contains(&name.as_str()));
    Ok(())
}

/// A file gets another name if a different file of its name serves another option.
fn free_name(document: &Document, option: &str, name: &str, id: &str) -> String {
    let others = document.options.iter().filter(|(other, _)| *other != option).flat_map(|(_, values)| values);
    let used = Vec::from_iter(others.chain(&document.recipe));
    let is_taken =
        |name: &String| used.contains(&name) && document.files.get(name).is_none_or(|old| old != id);
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let names = [name.into()].into_iter().chain((2..).map(|number| format!("{stem}-{number}{extension}")));
    names.into_iter().find(|name| !is_taken(name)).unwrap_or_default()
}

/// The place of a hole that was given by its row and column, as shares that fit a board of any order.
fn hole_in_percent(document: &Document, drafts: &Drafts) -> Option<String> {
    let draft = drafts.get(document).ok()?;
    let options = draft.figure.design().options();
    let (side, hole) = (f64::from(options.order?).exp2(), values::of(options).remove("hole")?.concat());
    let percent = |index: &str| {
        let middle = index.parse::<f64>().ok()? - options.index_base as f64 + 0.5;
        Some((middle / side * 1000.0).round() / 10.0)
    };
    let (row, col) = hole.split_once(',')?;
    Some(format!("{}%,{}%", percent(row)?, percent(col)?))
}
