//! The page's files, compiled in.

macro_rules! files {
    ($($name:literal),+ $(,)?) => { &[$(($name, include_str!(concat!("page/", $name)))),+] };
}

/// Each file's name and text.
const FILES: &[(&str, &str)] = files![
    "base.css",
    "cards.css",
    "catalog.js",
    "command.js",
    "control.js",
    "dialog.css",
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
    "keyboard.js",
    "layout.css",
    "link.js",
    "list.js",
    "main.js",
    "marks.js",
    "narrow.css",
    "notices.js",
    "options.js",
    "palette.js",
    "panel.css",
    "panel.js",
    "picture.js",
    "pointer.js",
    "readout.js",
    "refusal.js",
    "requests.js",
    "seeds.js",
    "shelf.js",
    "shortcuts.js",
    "sliders.js",
    "squares.js",
    "stage.js",
    "state.js",
    "steps.js",
    "storage.js",
    "thumbnails.js",
    "tools.js",
    "traits.js",
    "transport.js",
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
