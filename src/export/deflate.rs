//! `zlib-rs`, appending to a vector.

use zlib_rs::{Deflate, DeflateFlush, Status};

pub(super) struct Deflater {
    stream: Deflate,
    buffer: Box<[u8]>,
}

impl Deflater {
    /// A whole zlib stream, with its header and checksum.
    pub fn zlib() -> Self {
        Self::new(Deflate::new(4, true, 15))
    }

    /// Bare blocks, to be joined with others into one stream.
    pub fn blocks(level: i32) -> Self {
        Self::new(Deflate::new(level, false, 15))
    }

    fn new(stream: Deflate) -> Self {
        Self { stream, buffer: vec![0; 1 << 16].into() }
    }

    pub fn compress(&mut self, mut input: &[u8], flush: DeflateFlush, output: &mut Vec<u8>) {
        loop {
            let before = (self.stream.total_in(), self.stream.total_out());
            let status =
                self.stream.compress(input, &mut self.buffer, flush).expect("the stream is not misused");
            let written = (self.stream.total_out() - before.1) as usize;
            input = &input[(self.stream.total_in() - before.0) as usize..];
            output.extend_from_slice(&self.buffer[..written]);
            if status == Status::StreamEnd || (input.is_empty() && written < self.buffer.len()) {
                return;
            }
        }
    }
}
