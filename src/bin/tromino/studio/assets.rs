//! The page's files, compiled in.

macro_rules! files {
    ($($name:literal),+ $(,)?) => { &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/studio/", $name)))),+] };
}

/// Each file's name and text.
const FILES: &[(&str, &str)] = files![
    "common/dom.js",
    "common/history.js",
    "common/notices.js",
    "common/options.js",
    "common/state.js",
    "common/storage.js",
    "early.js",
    "editor/catalog.js",
    "editor/lanes.js",
    "editor/refusal.js",
    "editor/requests.js",
    "editor/shelf.js",
    "editor/transport.js",
    "files/command.js",
    "files/download.js",
    "files/files.js",
    "files/link.js",
    "files/marking.js",
    "header/header.js",
    "header/shortcuts.js",
    "icon.svg",
    "index.html",
    "looks/favorites.js",
    "looks/gallery.js",
    "looks/seeds.js",
    "looks/thumbnails.js",
    "looks/traits.js",
    "main.js",
    "panel/control.js",
    "panel/fields.js",
    "panel/list.js",
    "panel/palette.js",
    "panel/panel.js",
    "panel/sliders.js",
    "picture/keyboard.js",
    "picture/marks.js",
    "picture/picture.js",
    "picture/pointer.js",
    "picture/readout.js",
    "picture/sketch.js",
    "picture/squares.js",
    "picture/stage.js",
    "picture/steps.js",
    "picture/tools.js",
    "styles/base.css",
    "styles/cards.css",
    "styles/dialog.css",
    "styles/layout.css",
    "styles/narrow.css",
    "styles/panel.css",
];

/// The media type and the text of the file at a path, which is relative to the page.
pub fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let wanted = if path.is_empty() { "index.html" } else { path };
    let &(name, text) = FILES.iter().find(|(name, _)| *name == wanted)?;
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((media_type, text))
}
