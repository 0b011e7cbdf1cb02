//! Tells users of options that will not do what they expect.

use super::axes::has_axes;
use super::plate::Plate;
use crate::color::{Color, Scheme};
use crate::recipe::{Face, Labels, Options, Recipe, Steps, Subject, TextLayout, Wish};
use crate::units::Extent;

/// `options` are those of the recipe after the subject has had its say.
pub(super) fn idle_options(recipe: &Recipe, options: &Options, plate: &Plate, warnings: &mut Vec<String>) {
    let asked = &recipe.options;
    let own_board = matches!(options.figure, Subject::Pieces | Subject::BaseCases | Subject::Reptile);
    let size = options.size.flatten().map(|size| size.0);
    let turnable = matches!(size, Some(Extent::Paper(_)))
        || (options.view.is_some() && !matches!(size, Some(Extent::Sides(_))));
    let worded = options.title.is_some() || options.caption != Wish::Off;
    let lettered =
        options.steps != Steps::None || matches!(options.figure, Subject::BaseCases | Subject::Induction);
    let has_text = worded || lettered || options.labels != Labels::None || options.axes || options.legend;
    let jitters = options.merge.is_some() && options.merge_jitter != 0.0;
    let drifts = options.scheme == Scheme::Tone && options.tone_drift != 0.0;
    let tone = ["tone-base", "tone-ring", "tone-distance", "tone-drift"];

    let idle: &[(&[&str], bool, &str)] = &[
        (&["order", "board", "hole", "from", "window"], own_board, "on this figure, which has its own board"),
        (
            &["hole"],
            asked.tiling.is_some() || recipe.was_given("from"),
            "on a tiling that was read from a grid",
        ),
        (&["hole", "labels"], options.figure == Subject::Holes, "on this figure, which shows no tiling"),
        (&["hole-mark"], !recipe.was_given("from"), "on a picture without --from"),
        (
            &["steps", "until-tile", "until-level", "view", "merge", "join"],
            options.figure != Subject::Tiling,
            "on this figure",
        ),
        (&["window"], options.figure == Subject::Induction, "on this figure"),
        (&["view"], asked.view.is_some() && options.window.is_some(), "with --window"),
        (&["merge"], asked.merge.is_some() && options.steps != Steps::None, "with --steps"),
        (&["landscape"], options.landscape && !turnable, "without a paper, such as --size a4"),
        (
            &["palette", "shade", "contrast", "blend", "face-shift"],
            options.scheme == Scheme::None,
            "with --scheme none",
        ),
        (&["blend"], options.scheme == Scheme::Neighbors, "with --scheme neighbors"),
        (
            &["outline-color", "outline-power", "join"],
            options.outline == Wish::Off && plate.is_covered(),
            "with --outline none",
        ),
        (
            &["legend"],
            options.legend && plate.key().is_empty(),
            "unless --scheme level, orientation or ring, or --shade, gives color a meaning",
        ),
        (&["axes"], asked.axes && !has_axes(options), "on a view, a turned board or loose pieces"),
        (
            &["grid-width"],
            !options.grid && !options.hatch && options.figure != Subject::Induction,
            "without --grid or --hatch",
        ),
        (&["font", "font-size", "text-color"], !has_text, "on a picture without text"),
        (&["layout"], !worded, "without --title or --caption"),
        (
            &["columns"],
            options.steps == Steps::None && !matches!(options.figure, Subject::Pieces | Subject::BaseCases),
            "without --steps",
        ),
        (&["pages"], options.pages && options.steps == Steps::None, "without --steps"),
        (&["focus"], options.view.is_none(), "without --view"),
        (&["merge-jitter", "merge-cap"], options.merge.is_none(), "without --merge"),
        (&["mirror"], options.mirror && !jitters && !drifts, "without --merge-jitter or --tone-drift"),
        (&tone, options.scheme != Scheme::Tone, "without --scheme tone"),
        (
            &["tone-depth"],
            !matches!(options.scheme, Scheme::Tone | Scheme::Ring),
            "without --scheme tone or ring",
        ),
        (&["bands"], options.face != Face::Stripes, "without --face stripes"),
        (&["face-shift"], options.face == Face::Flat, "without --face"),
    ];
    for (names, _, reason) in idle.iter().filter(|(_, idle, _)| *idle) {
        let given = names.iter().filter(|name| recipe.was_given(name));
        warnings.extend(given.map(|name| format!("--{name} has no effect {reason}")));
    }
    if options.legend && options.contrast > 0.03 && options.scheme != Scheme::Neighbors {
        warnings.push(
            "tiles that move to keep their contrast no longer match the legend; \
             --contrast 0 keeps them exact"
                .into(),
        );
    }
    let paper = options.background.over(Color::WHITE);
    let bare = options.scheme == Scheme::None || !plate.is_covered();
    if bare
        && options.background.is_opaque()
        && options.layout == TextLayout::Figure
        && options.outline_color.over(paper).distance(paper) < 0.3
    {
        warnings.push("lines will hardly show on this background; give another --outline-color".into());
    }
    if options.scheme == Scheme::None && options.outline == Wish::Off {
        warnings.push(
            "with no fills and no outline the tiles do not show; give a --scheme or an --outline".into(),
        );
    }
    if let (None, Some(name)) = (&recipe.font, &options.font_name) {
        warnings.push(format!("this recipe was made with the font {name}; give it again with --font FILE"));
    }
}
