//! Which rules are in force, and the layers with the values that those rules give.

use std::borrow::Cow;
use std::sync::Arc;

use crate::error::Result;
use crate::recipe::layer::Layer;
use crate::recipe::rule::{Moment, Rule};

/// A rule that no later layer has replaced, by another rule or by a plain value.
#[derive(Debug, Clone)]
pub(in crate::recipe) struct InForce {
    pub layer: usize,
    pub rule: Rule,
}

pub(super) fn in_force(layers: &[Arc<Layer>]) -> Vec<InForce> {
    let mut rules = Vec::<InForce>::new();
    for (index, layer) in layers.iter().enumerate() {
        rules.retain(|InForce { rule, .. }| {
            let is_cleared = layer.key(rule.option()).is_some_and(|key| !key.appends);
            let mut keys = rule.key().into_iter().flat_map(|key| key.rivals().chain([key]));
            !is_cleared && !keys.any(|key| layer.sets(key.name()))
        });
        for rule in &layer.rules {
            rules.retain(|earlier| earlier.rule.name() != rule.name());
            rules.push(InForce { layer: index, rule: rule.clone() });
        }
    }
    rules
}

/// A layer with the values of its rules in place of its plain ones.
pub(super) fn applied<'a>(
    layer: &'a Layer,
    rules: &[&Rule],
    seed: u64,
    moment: &Moment,
) -> Result<Cow<'a, Layer>> {
    let mut ruled = Cow::Borrowed(layer);
    for rule in rules {
        let Some((key, value)) = rule.key().zip(rule.value(seed, moment)) else { continue };
        let ruled = ruled.to_mut();
        ruled.choose(key, value, layer.values.index_base)?;
        // If the rule changes a value that a stored word's mosaic was made with, the mosaic is made anew.
        if rule.shapes_a_mosaic()
            && layer.values.word.is_some()
            && key.value_in(&ruled.values) != key.value_in(&layer.values)
        {
            ruled.values.mosaic = None;
        }
    }
    Ok(ruled)
}
