//! Makes scenes from a [`Design`](crate::design::Design).
//!
//! A file in `figures` says which boards to show, each as a `panel`. `page` finds them room, `view`
//! puts each in its place, `draw` makes the layers of a `placed` panel, and `assemble` stacks them.

mod assemble;
mod composed;
mod draw;
mod figures;
mod legibility;
mod marks;
mod page;
mod panel;
mod pens;
mod picture;
mod placed;
mod preflight;
mod presentation;
mod row;
mod targets;
mod view;

pub(crate) use composed::{ComposedPage, Located};
pub(crate) use page::contact_sheet::{Sheet, Thumbnail};
pub(crate) use page::split::Cuts;
pub(crate) use picture::{Picture, room};
