//! A palette file, photograph or profile is refused or drawn.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for option in [("palette", "a.gpl"), ("image", "a.png"), ("cmyk", "a.icc")] {
        tromino_fuzz::try_drawing(bytes, [option]);
    }
});
