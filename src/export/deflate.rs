//! Deflate, appending to a vector.

use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, TDEFLStatus, compress_to_output, create_comp_flags_from_zip_params,
};
use zlib_rs::{Deflate, DeflateFlush, Status};

const WINDOW_BITS: u8 = 15;

pub(super) enum Deflater {
    Zlib { stream: Deflate, buffer: Box<[u8]> },
    Miniz(Box<CompressorOxide>),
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

    /// Bare blocks for bytes that seldom repeat. On those, `miniz_oxide` at its quickest packs as well
    /// as `zlib-rs` does, in a third of the time.
    pub fn blocks_of_noise() -> Self {
        let flags = create_comp_flags_from_zip_params(1, -i32::from(WINDOW_BITS), 0);
        Self::Miniz(Box::new(CompressorOxide::new(flags)))
    }

    fn of_stream(stream: Deflate) -> Self {
        Self::Zlib { stream, buffer: vec![0; 1 << 16].into() }
    }

    /// Some of it may be held back until the next call.
    pub fn add(&mut self, input: &[u8], output: &mut Vec<u8>) {
        self.compress(input, (DeflateFlush::NoFlush, TDEFLFlush::None), output);
    }

    /// Ends the blocks so far on a whole byte. Later ones do not depend on them.
    pub fn cut(&mut self, output: &mut Vec<u8>) {
        self.compress(&[], (DeflateFlush::FullFlush, TDEFLFlush::Full), output);
        if let Self::Miniz(compressor) = self {
            compressor.reset();
        }
    }

    /// Ends the stream.
    pub fn end(&mut self, output: &mut Vec<u8>) {
        self.compress(&[], (DeflateFlush::Finish, TDEFLFlush::Finish), output);
    }

    fn compress(&mut self, mut input: &[u8], flush: (DeflateFlush, TDEFLFlush), output: &mut Vec<u8>) {
        match self {
            Self::Zlib { stream, buffer } => loop {
                let before = (stream.total_in(), stream.total_out());
                let status = stream.compress(input, buffer, flush.0).expect("the stream is not misused");
                let written = (stream.total_out() - before.1) as usize;
                input = &input[(stream.total_in() - before.0) as usize..];
                output.extend_from_slice(&buffer[..written]);
                if status == Status::StreamEnd || (input.is_empty() && written < buffer.len()) {
                    return;
                }
            },
            Self::Miniz(compressor) => {
                let (status, taken) = compress_to_output(compressor, input, flush.1, |bytes| {
                    output.extend_from_slice(bytes);
                    true
                });
                assert!(matches!(status, TDEFLStatus::Okay | TDEFLStatus::Done) && taken == input.len());
            }
        }
    }
}
