//! Packs the studio's page and the library's WebAssembly into one HTML file.
//!
//! A page that is opened from disk can fetch nothing, so every file becomes a `data:` address.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;

use crate::notices;
use crate::toolchain::{self, BUILD_FOLDER};

const TARGET: &str = "wasm32-unknown-unknown";
const PAGE: &str = "studio";
/// Its `transport.js` takes the place of the page's own.
const STANDALONE: &str = "studio/standalone";
const OUTPUT: &str = "target/tromino.html";
const MAX_BYTES: usize = 5_000_000;
/// The page can reach nothing outside itself.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data: blob:; \
                      style-src data:; img-src data:; connect-src data:; base-uri 'none'; form-action 'none'";
const NOTICES_STYLE: &str = "#licences { margin-top: 24px; color: var(--muted) } \
                             #licences pre { white-space: pre-wrap; overflow-wrap: anywhere }";

pub fn build() -> Result<()> {
    let (glue, module) = worker()?;
    let mut html = fs::read_to_string(Path::new(PAGE).join("index.html"))?;
    let mut imports = Vec::new();
    for path in files(Path::new(PAGE))? {
        let reference = path.strip_prefix(PAGE)?.display().to_string().replace('\\', "/");
        let name = file_name(&reference);
        let own = if name == "transport.js" { Path::new(STANDALONE).join(name) } else { path };
        let media_type = match name.rsplit('.').next() {
            Some("js") => "text/javascript",
            Some("css") => "text/css",
            Some("svg") => "image/svg+xml",
            _ => continue,
        };
        let text = with_bare_imports(&fs::read_to_string(own)?);
        let address = data_address(&format!("{media_type};charset=utf-8"), text.as_bytes());
        html = html.replace(&format!("\"{reference}\""), &format!("\"{address}\""));
        imports.extend(name.ends_with(".js").then(|| format!("\"{name}\": \"{address}\"")));
    }
    let script = glue + &fs::read_to_string(Path::new(STANDALONE).join("worker.js"))?;
    let additions = format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\" />\n\
         <script type=\"importmap\">{{\"imports\": {{{}}}}}</script>\n\
         <script type=\"text/plain\" id=\"worker-script\">{}</script>\n\
         <script type=\"text/plain\" id=\"worker-module\">{}</script>\n\
         <title>",
        imports.join(",\n"),
        data_address("text/javascript", script.as_bytes()),
        data_address("application/gzip", &gzipped(&module)?),
    );
    let html = with_notices(html)?.replacen("<title>", &additions, 1);
    ensure!(html.len() < MAX_BYTES, "the page has {} bytes, and the limit is {MAX_BYTES}", html.len());
    fs::write(OUTPUT, &html)?;
    println!("{OUTPUT}: {} bytes", html.len());
    Ok(())
}

/// Puts the licences, folded away, at the foot of the screen of looks, which is the last in `<main>`.
fn with_notices(mut html: String) -> Result<String> {
    let place = html.find("</main>").and_then(|end| html[..end].rfind("</section>"));
    let text = fs::read_to_string(notices::FILE)?.replace('&', "&amp;").replace('<', "&lt;");
    let style = data_address("text/css", NOTICES_STYLE.as_bytes());
    let details = format!(
        "<link rel=\"stylesheet\" href=\"{style}\" />\n\
         <details id=\"licences\"><summary>Licences</summary><pre>{text}</pre></details>\n"
    );
    html.insert_str(place.context("the page has no section for the licences")?, &details);
    Ok(html)
}

/// The page's files in `folder` and below it, in order.
fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_file() {
            found.push(path);
        } else if path != Path::new(STANDALONE) {
            found.extend(files(&path)?);
        }
    }
    found.sort();
    Ok(found)
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Nothing is relative to a `data:` address, so modules find each other by file name, in an import map.
fn with_bare_imports(source: &str) -> String {
    let mut pieces = Vec::from_iter(source.split('"'));
    for piece in &mut pieces {
        if (piece.starts_with("./") || piece.starts_with("../")) && piece.ends_with(".js") {
            *piece = file_name(piece);
        }
    }
    pieces.join("\"")
}

/// The JavaScript that loads the library, and the library as WebAssembly.
fn worker() -> Result<(String, Vec<u8>)> {
    toolchain::cargo(TARGET, &["build", "--profile", "page", "--package", "tromino-worker"])?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(format!("{BUILD_FOLDER}/{TARGET}/page/tromino_worker.wasm"));
    let mut output = bindgen.no_modules(true)?.remove_name_section(true).generate_output()?;
    Ok((output.js().into(), output.wasm_mut().emit_wasm()))
}

fn data_address(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}

fn gzipped(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
