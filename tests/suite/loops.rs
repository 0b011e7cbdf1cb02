//! What other programs need of an animation's file.

use std::io::Cursor;

use image::AnimationDecoder;
use image::codecs::{gif::GifDecoder, png::PngDecoder};
use tromino::Format;

use crate::support::draw;

/// ffmpeg looks no further than this to tell an APNG from a still.
#[test]
fn the_first_frame_of_an_apng_begins_within_two_kibibytes() {
    let apng = draw("preset=abyss size=32x32px duration=1s fps=2", Format::Apng);
    let place = |chunk: &[u8]| apng.windows(4).position(|bytes| bytes == chunk).unwrap();
    assert!(place(b"acTL") < place(b"IDAT") && place(b"IDAT") + 4 <= 2048);
}

#[test]
fn a_gif_keeps_its_rare_colors() {
    for look in [
        "preset=abyss palette=ember size=480x480px fps=2",
        "preset=vortex size=200x200px fps=4",
        "size=32px contrast=0 scheme=tone tone-distance=0 palette=magma animate=tone-base=0..1 fps=50",
    ] {
        let file = |format| Cursor::new(draw(&format!("{look} duration=1s"), format));
        let pixels = |frames: image::Frames| {
            Vec::from_iter(frames.flat_map(|frame| frame.unwrap().into_buffer().as_chunks::<4>().0.to_vec()))
        };
        let gif = pixels(GifDecoder::new(file(Format::Gif)).unwrap().into_frames());
        let exact = pixels(PngDecoder::new(file(Format::Apng)).unwrap().apng().unwrap().into_frames());
        let far = gif.iter().zip(&exact).filter(|(a, b)| (0..3).any(|at| a[at].abs_diff(b[at]) > 24)).count();
        assert!(gif.len() == exact.len() && far * 1000 < exact.len(), "{look}: {far} of {}", exact.len());
    }
}
