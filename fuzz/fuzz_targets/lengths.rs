//! Lengths, numbers and positions are refused, or survive being written and read back.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    tromino_fuzz::try_options(
        &[
            "size", "cell", "margin", "outline", "hole", "window", "board", "view", "bleed", "dpi", "turn",
            "focus",
        ],
        text,
    );
});
