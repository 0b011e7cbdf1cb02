//! The page's files, compiled in.

macro_rules! files {
    ($($name:literal),+ $(,)?) => { &[$(($name, include_str!(concat!("page/", $name)))),+] };
}

/// Each file's name and text.
pub const FILES: &[(&str, &str)] = files![
    "base.css",
    "cards.css",
    "catalog.js",
    "command.js",
    "control.js",
    "dom.js",
    "download.js",
    "favorites.js",
    "fields.js",
    "files.js",
    "gallery.js",
    "header.js",
    "history.js",
    "icon.svg",
    "index.html",
    "layout.css",
    "list.js",
    "main.js",
    "notices.js",
    "options.js",
    "palette.js",
    "panel.css",
    "panel.js",
    "picture.js",
    "pointer.js",
    "seeds.js",
    "server.js",
    "shortcuts.js",
    "sliders.js",
    "stage.js",
    "state.js",
    "steps.js",
    "storage.js",
    "thumbnails.js",
    "tools.js",
];

pub fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    }
}
