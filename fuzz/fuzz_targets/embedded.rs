//! The same for the recipe in a damaged picture of each kind.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for start in [&b""[..], b"\x89PNG\r\n\x1a\n", b"%PDF", b"<svg><tromino:recipe>version = 1\n"] {
        tromino_fuzz::try_file(&[start, bytes].concat());
    }
});
