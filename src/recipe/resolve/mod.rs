//! Folds a recipe's layers into one value for each option.
//!
//! This is the only code that reads the files that options name, and that decides what one option
//! implies for another. It changes no layer.

mod implied;
mod inputs;
mod resolved;
mod ruled;

use std::sync::Arc;

pub(crate) use resolved::ResolvedRecipe;

use super::files::Files;
use super::layer::{Layer, Origin, SetBy};
use super::options::DEFAULTS;
use super::rule::{Moment, Rule};
use crate::error::Result;
use crate::units::Size;
use crate::warning::Warning;

pub(super) fn resolve(layers: &[Arc<Layer>], files: Files, moment: &Moment) -> Result<ResolvedRecipe> {
    let own_seed =
        layers.iter().rfind(|layer| layer.sets("seed")).map_or(DEFAULTS.seed, |layer| layer.values.seed);
    let (seed, rules) = (moment.seed.unwrap_or(own_seed), ruled::in_force(layers));
    let mut recipe = ResolvedRecipe::of_defaults(files);
    (recipe.layers, recipe.rules) = (layers.into(), rules.clone());
    for (index, layer) in layers.iter().enumerate() {
        let own = Vec::from_iter(rules.iter().filter(|rule| rule.layer == index).map(|rule| &rule.rule));
        let layer = &*ruled::applied(layer, &own, seed, moment)?;
        recipe.note_warnings(layer);
        recipe.take_values(layer)?;
        recipe.note_slips(layer);
        recipe.read_files(layer, index)?;
        recipe.apply_implied(layer)?;
    }
    recipe.waive_contrast_in_inks();
    recipe.find_installed_font();
    (recipe.options.seed, recipe.phase) = (seed, moment.phase);
    [recipe.options.vary, recipe.options.animate] =
        ["vary", "animate"].map(|option| recipe.written_rules(option, |_, _| None));
    Ok(recipe)
}

impl ResolvedRecipe {
    /// The same recipe for another seed or time. It keeps its mosaic, unless a rule can change the mosaic.
    pub fn at(&self, moment: &Moment) -> Result<Self> {
        let seed = moment.seed.unwrap_or(self.seed());
        let mut recipe =
            resolve(&self.layers, self.files.clone(), &Moment { seed: Some(seed), ..moment.clone() })?;
        if !self.rules_shape_its_mosaic() {
            recipe.options.mosaic = self.options.mosaic.clone();
        }
        Ok(recipe)
    }

    /// A [`Moment`] that forces each value listed in the user's own rules, and each end of their ranges, so
    /// that all can be checked.
    pub fn every_trial(&self) -> Vec<Moment> {
        self.trials(SetBy::CompleteFile, |_| true)
    }

    /// As [`every_trial`](Self::every_trial), for the wanted rules of layers that rank at `least` or higher.
    pub(super) fn trials(&self, least: SetBy, is_wanted: impl Fn(&Rule) -> bool) -> Vec<Moment> {
        let rules = self.rules.iter().filter(|rule| self.layers[rule.layer].set_by() >= least);
        let trials = |rule: &Rule| {
            let name = rule.name();
            rule.extremes()
                .into_iter()
                .map(move |value| Moment { trial: Some((name, value)), ..Moment::default() })
        };
        rules.map(|rule| &rule.rule).filter(|rule| is_wanted(rule)).flat_map(trials).collect()
    }

    fn take_values(&mut self, layer: &Layer) -> Result {
        let set_by = layer.set_by();
        for key in &layer.keys {
            for rival in key.setting.rivals() {
                (rival.0.copy)(&mut self.options, &layer.values);
                self.set_by.remove(rival.name());
            }
            if key.appends {
                (key.setting.0.append)(&mut self.options, &layer.values).map_err(|error| key.blame(error))?;
            } else {
                (key.setting.0.copy)(&mut self.options, &layer.values);
            }
            // `Recipe::board` replaces the order, but keeps the record that the user set it.
            let earlier = self.set_by(key.setting.name());
            let keeps_earlier =
                layer.origin == Origin::Board && key.setting.name() == "order" && earlier > set_by;
            self.set_by.insert(key.setting.name(), if keeps_earlier { earlier } else { set_by });
        }
        Ok(())
    }

    /// Adds the layer's warnings, and drops those about the values that it replaces.
    fn note_warnings(&mut self, layer: &Layer) {
        let is_replaced = |name| layer.key(name).is_some_and(|key| !key.appends);
        self.warnings.retain(|warning| !warning.option().is_some_and(is_replaced));
        self.warnings.extend(layer.warnings.iter().cloned());
        // The defaults that a photograph implies are also recorded as `SetBy::Preset`. With a photograph,
        // that therefore does not prove that a preset was given.
        let has_preset = || self.photo.is_none() && self.set_by.values().any(|&by| by == SetBy::Preset);
        if matches!(layer.origin, Origin::Embedded | Origin::File { .. })
            && layer.is_complete()
            && !layer.names_a_preset
            && has_preset()
        {
            self.warnings
                .push(Warning::general("⟦preset⟧ has no effect under a recipe that sets every option"));
        }
    }

    fn note_slips(&mut self, layer: &Layer) {
        let on_paper = self.options.size.flatten().is_some_and(Size::is_physical)
            || self.options.cell.is_some_and(|cell| cell.is_physical());
        let slips = layer.slips.iter().filter(|slip| on_paper || !slip.only_on_paper);
        self.warnings.extend(slips.map(|slip| slip.warning.clone()));
    }
}
