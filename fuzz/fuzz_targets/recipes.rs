//! A recipe file is refused, or survives being written and read back.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tromino_fuzz::try_file(bytes));
