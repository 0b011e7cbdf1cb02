//! A deflate compressor that appends its output to a vector.

use zlib_rs::{Deflate, DeflateFlush, Status};

const WINDOW_BITS: u8 = 15;

pub(super) struct Deflater {
    stream: Deflate,
    buffer: Box<[u8]>,
}

impl Deflater {
    /// A whole zlib stream, with its header and checksum.
    pub fn zlib() -> Self {
        Self::of_stream(Deflate::new(4, true, WINDOW_BITS))
    }

    /// Bare blocks, to be joined with others into one stream.
    pub fn blocks(level: i32) -> Self {
        Self::of_stream(Deflate::new(level, false, WINDOW_BITS))
    }

    fn of_stream(stream: Deflate) -> Self {
        Self { stream, buffer: vec![0; 1 << 16].into() }
    }

    /// Compresses `input`. Some of the output may be held back until the next call.
    pub fn add(&mut self, input: &[u8], output: &mut Vec<u8>) {
        self.compress(input, DeflateFlush::NoFlush, output);
    }

    /// Ends the blocks so far on a whole byte. Later ones do not depend on them.
    pub fn cut(&mut self, output: &mut Vec<u8>) {
        self.compress(&[], DeflateFlush::FullFlush, output);
    }

    /// Ends the stream.
    pub fn end(&mut self, output: &mut Vec<u8>) {
        self.compress(&[], DeflateFlush::Finish, output);
    }

    fn compress(&mut self, mut input: &[u8], flush: DeflateFlush, output: &mut Vec<u8>) {
        let Self { stream, buffer } = self;
        loop {
            let before = (stream.total_in(), stream.total_out());
            let status = stream.compress(input, buffer, flush).expect("the stream is not misused");
            let written = (stream.total_out() - before.1) as usize;
            input = &input[(stream.total_in() - before.0) as usize..];
            output.extend_from_slice(&buffer[..written]);
            if status == Status::StreamEnd || (input.is_empty() && written < buffer.len()) {
                return;
            }
        }
    }
}
