//! A sentence for each step, which says what it places and why.

use super::coordinates;
use crate::compose::panel::{Newest, Panel};
use crate::design::{Design, Narration};
use crate::text::Language;

/// The sentence of each panel, and then one for the result. There are none without narration.
pub(crate) fn of(design: &Design, panels: &[Panel]) -> Vec<String> {
    let result = panels.last().map(Panel::without_emphasis);
    let of_panel = |panel| match design.text.narration? {
        Narration::Ideas => Some(sentence(panel, design.text.language)),
        Narration::Coordinates => Some(coordinates::sentence(panel, design.index_base)),
    };
    panels.iter().chain(&result).filter_map(of_panel).collect()
}

fn sentence(panel: &Panel, language: Language) -> String {
    let (board, level) = (panel.board(), panel.progress.level);
    let newest = match (panel.emphasis.map(|emphasis| emphasis.newest), board.dyadic()) {
        (None, _) if panel.progress.is_empty() => return language.say("step-empty", &[]),
        (None, _) if panel.is_covered() => {
            return language.say("step-done", &[("count", &board.tile_count())]);
        }
        (None, _) => return language.say("step-so-far", &[]),
        (Some(Newest::Tile), None) => return language.say("step-tile", &[]),
        (Some(Newest::Level), Some(_)) if level == 1 => board.numbered(1),
        (Some(Newest::Level), Some(dyadic)) if panel.progress.tile >= board.tile_count() => {
            let id = if level < dyadic.order { "step-quarters" } else { "step-corners" };
            return language.say(id, &[("count", &(1u128 << (2 * (level - 1))))]);
        }
        (Some(Newest::Level), _) => return language.say("step-level", &[]),
        (Some(Newest::Tile), Some(_)) => board.numbered(panel.progress.tile),
    };
    let Some(ell) = newest else { return String::new() };
    let id = match board.level(ell) {
        level if level == board.levels() => "step-corner",
        1 => "step-first",
        _ => "step-quarter",
    };
    language.say(id, &[("corner", &language.say(ell.missing.name(), &[]))])
}
