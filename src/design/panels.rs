//! A figure of several boards, each with options of its own.

use super::{Design, Setup, Shown};
use crate::problem::{Result, bail};
use crate::recipe::{AutoOr, Moment, OwnOptions};

/// One for each letter.
const MAX_PANELS: usize = 26;

pub(super) fn of(whole: &Design, moment: &Moment, setup: &Setup) -> Result<Vec<Design>> {
    let panels = &whole.options.panel;
    if panels.is_empty() {
        return Ok(Vec::new());
    }
    if panels.len() > MAX_PANELS {
        bail!(in "panel": "there are {} panels, and the limit is {MAX_PANELS}", panels.len(); "make two figures");
    }
    // The whole has read the files, and has the page and the words around the panels.
    let mut shared = whole.stored_options(Shown::default());
    (shared.from, shared.image, shared.mask, shared.split, shared.crop_marks) =
        (None, None, None, None, false);
    (shared.title, shared.caption, shared.letters, shared.between) = (None, AutoOr::Off, AutoOr::Auto, None);
    (shared.panel, shared.columns, shared.roster) = (Vec::new(), None, None);
    let panel = |(own, number): (&OwnOptions, usize)| {
        let design = own.over(shared.clone()).and_then(|options| Design::new(&options, moment, setup));
        design.map_err(|error| error.within(format_args!("⟦panel⟧ {number}")).about("panel"))
    };
    panels.iter().zip(1..).map(panel).collect()
}
