//! Writes a resolved recipe as a file that names every option and leaves nothing to chance.

use super::file;
use super::form::Kind;
use super::groups::OptionReader;
use super::positions::Hole;
use super::resolve::ResolvedRecipe;
use super::rule::{Moment, Rule};
use super::setting::Setting;
use crate::color::palette::Palette;

impl ResolvedRecipe {
    /// The complete recipe as TOML. The caller must first turn any photograph into its mosaic.
    pub fn to_toml(&self) -> String {
        let mut options = self.options.clone();
        // A `word` that made no mosaic is dropped. It had no effect, but loading the file would apply the
        // defaults that a word implies.
        options.word = options.word.filter(|_| options.mosaic.is_some());
        options.no_grid =
            options.no_grid.filter(|_| options.figure.has_grid() || self.ruled_by("figure").is_some());
        if self.ruled_by("palette").is_none() {
            options.blend = options.palette.blend(options.blend);
        }
        options.vary = self.rules_without_files();
        // The chosen hole is stored, except under `vary`, where other seeds must still get holes of their
        // own.
        if options.hole.is_by_chance() && options.vary.is_empty() {
            let reader = OptionReader::new(self);
            if let Ok(hole) = reader.board_size().and_then(|board| reader.final_hole(board)) {
                options.hole = hole.map_or(Hole::None, Hole::At);
            }
        }
        file::write(&options)
    }

    /// The rules of `vary`, with each palette file replaced by its colours. Rules for other options that name
    /// files are left out.
    pub fn rules_without_files(&self) -> Vec<String> {
        let names_files = |rule: &String| {
            let key = Setting::named(rule.split('=').next().unwrap_or_default());
            key.is_some_and(|key| key.kind() == Kind::File)
        };
        let mut rules = self.written_rules("vary", |rule, value| self.colors_of_a_file(rule, value));
        rules.retain(|rule| !names_files(rule));
        rules
    }

    fn colors_of_a_file(&self, rule: &Rule, value: &str) -> Option<String> {
        let is_a_file = rule.name() == "palette" && value.parse::<Palette>().is_err();
        let trial = Moment { trial: Some(("palette", value.into())), ..Moment::default() };
        Some(is_a_file.then(|| self.at(&trial))?.ok()?.options.palette.to_string())
    }
}
