//! A palette file, photograph or profile is refused or drawn.
#![no_main]

use std::io::{self, Cursor, Read};
use std::path::Path;

use tromino::{Recipe, Resources};

/// Has the same bytes under every name.
struct OneFile(Vec<u8>);

impl Resources for OneFile {
    fn open(&self, _: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.0.clone())))
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for option in [("palette", "a.gpl"), ("palette", "a.hex"), ("image", "a.png"), ("cmyk", "a.icc")] {
        tromino_fuzz::try_drawing(Recipe::new().resources(OneFile(bytes.into())), [option]);
    }
});
