//! Makes scenes from recipes.
//!
//! A file in `figures` says which boards to show, each as a `panel`. `page` finds them room, `view`
//! puts each in its place, and `draw` makes the layers of a `placed` panel.

mod design;
mod draw;
mod figures;
mod legibility;
mod making;
mod marks;
mod page;
mod panel;
mod pens;
mod picture;
mod placed;
mod preflight;
mod unused;
mod view;

pub(crate) use design::ResolvedFigure;
pub(crate) use making::with_mosaic;
pub(crate) use page::contact_sheet::{Thumbnail, contact_sheet};
pub(crate) use picture::ComposedPage;

/// The scene of options such as `order=3 size=100px`.
#[cfg(test)]
pub(crate) fn scene(options: &str) -> crate::scene::Scene {
    let options = options.split(' ').map(|word| word.split_once('=').unwrap());
    let recipe = crate::Recipe::new().set_all(options).unwrap().resolve();
    ResolvedFigure::new(&recipe, None).unwrap().overview().unwrap().scene
}
