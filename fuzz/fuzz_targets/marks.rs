//! Marks, their targets and panels are refused, or survive being written and read back.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    tromino_fuzz::try_options(
        &["remove", "fill", "text", "frame", "arrow", "letters", "dimensions", "panel"],
        text,
    );
});
