//! A title with formulas is refused or set.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    tromino_fuzz::try_drawing(&[], [("math", "on"), ("title", text)]);
});
