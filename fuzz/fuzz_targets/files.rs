//! A palette file, photograph, profile, drawing or roster is refused or drawn.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for option in
        [("palette", "a.gpl"), ("image", "a.png"), ("cmyk", "a.icc"), ("mask", "a.svg"), ("roster", "a.csv")]
    {
        tromino_fuzz::try_drawing(bytes, [option]);
    }
});
