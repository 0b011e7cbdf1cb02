//! Makes scenes from recipes.
//!
//! A file in `figures` says which boards to show, each as a `panel`. `page` finds them room, `view`
//! puts each in its place, and `draw` makes the layers of a `placed` panel.

mod composed;
mod contents;
mod diagram;
mod draw;
mod figures;
mod legibility;
mod marks;
mod mosaic;
mod page;
mod panel;
mod pens;
mod picture;
mod placed;
mod preflight;
mod resolved;
mod targets;
mod unused;
mod view;

pub(crate) use composed::{ComposedPage, Located};
#[cfg(feature = "editor")]
pub(crate) use mosaic::in_the_photograph;
pub(crate) use mosaic::with_mosaic;
pub(crate) use page::contact_sheet::{Thumbnail, contact_sheet};
pub(crate) use resolved::ResolvedFigure;

/// The scene of options such as `order=3 size=100px`.
#[cfg(test)]
pub(crate) fn scene(options: &str) -> crate::scene::Scene {
    let options = options.split(' ').map(|word| word.split_once('=').unwrap());
    let recipe = crate::Recipe::new().set_all(options).unwrap().resolve();
    ResolvedFigure::new(recipe, None).unwrap().overview().unwrap().scene
}
