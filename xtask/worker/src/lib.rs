//! Carries the page's requests to the library's [`Editor`] in a browser's worker.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use tromino::Editor;
use wasm_bindgen::prelude::wasm_bindgen;

static EDITOR: LazyLock<Editor> = LazyLock::new(Editor::default);

#[wasm_bindgen]
extern "C" {
    /// Defined in `worker.js`.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: f64);
}

/// As [`Editor::answer`]. A busy worker hears nothing, so the page cancels work by ending the worker.
#[wasm_bindgen]
pub fn answer(request: &str, body: Vec<u8>) -> Result<Vec<u8>, String> {
    EDITOR.answer(request, body, |done| {
        report_progress(done);
        ControlFlow::Continue(())
    })
}
