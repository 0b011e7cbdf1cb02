//! A looping GIF. All frames share one palette, so that no colour flickers.

mod palette;

use std::io::Write;
use std::time::Duration;

use ::gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use palette::{CLEAR, Census, Palette};

use super::{Frames, Job};
use crate::problem::{Error, Result};
use crate::raster::{Pixel, Raster};

/// The palette is chosen from this many frames, spread over the loop. With fewer, a colour that changes over
/// time strays far from the palette between two of them.
const SAMPLED_FRAMES: usize = 32;

pub(crate) fn write(frames: Frames, job: &Job, out: &mut dyn Write) -> Result {
    let (count, first) = (frames.delays.len(), (frames.scene)(0)?);
    let Raster { width, height, .. } = Raster::new(&first);
    let samples = count.min(SAMPLED_FRAMES);
    let sampled = Frames {
        delays: &frames.delays[..samples],
        scene: &|sample| (frames.scene)(sample * (count - 1) / (samples - 1).max(1)),
    };
    let (mut census, silent) = (Census::default(), Job { progress: &|_| (job.progress)(0.0), ..*job });
    sampled.encode(
        &silent,
        (width, height),
        |_, raster| pixels(raster),
        |pixels| {
            census.add(&pixels);
            Ok(())
        },
    )?;
    let palette = Palette::new(&census);

    let mut encoder = Encoder::new(out, width as u16, height as u16, &palette.rgb()).map_err(failed)?;
    encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
    // A GIF frame cannot make an opaque pixel transparent again. So with transparency each frame is stored
    // whole, and cleared after it is shown.
    let transparent = palette.clear_index();
    let dispose = if transparent.is_some() { DisposalMethod::Background } else { DisposalMethod::Keep };
    let stores_changes = transparent.is_none() && !first.is_moving;
    let delays = in_hundredths(frames.delays);
    let encode = |index: usize, raster: &Raster| {
        let mut frame = Frame::from_indexed_pixels(
            width as u16,
            height as u16,
            palette.indices(&pixels(raster)?),
            transparent,
        );
        (frame.dispose, frame.delay) = (dispose, delays[index]);
        if !stores_changes {
            frame.make_lzw_pre_encoded();
        }
        Ok(frame)
    };
    let mut before = Vec::new();
    frames.encode(job, (width, height), encode, |frame| {
        if !stores_changes {
            return encoder.write_lzw_pre_encoded_frame(&frame).map_err(failed);
        }
        encoder.write_frame(&changed_part(&frame, &before)).map_err(failed)?;
        before = frame.buffer.into_owned();
        Ok(())
    })?;
    encoder.into_inner().map(drop).map_err(failed)
}

/// A GIF has no partial transparency: a pixel is either clear or blended onto white.
fn pixels(raster: &Raster) -> Result<Vec<Pixel>> {
    let mut pixels = raster.pixels(1, &|_| Ok(()))?;
    for pixel in pixels.iter_mut().filter(|pixel| pixel[3] < 255) {
        *pixel =
            if pixel[3] < 128 { CLEAR } else { pixel.map(|channel| channel.saturating_add(255 - pixel[3])) };
    }
    Ok(pixels)
}

/// The delays in hundredths of a second, rounded so that errors do not add up over the frames.
fn in_hundredths(delays: &[Duration]) -> Vec<u16> {
    let rounded = |time: Duration| (time.as_secs_f64() * 100.0).round();
    let mut end = Duration::ZERO;
    let hundredths = |&delay: &Duration| {
        end += delay;
        (rounded(end) - rounded(end - delay)) as u16
    };
    delays.iter().map(hundredths).collect()
}

/// The box of a frame in which it differs from the one before.
fn changed_part(frame: &Frame, before: &[u8]) -> Frame<'static> {
    let (indices, width) = (&frame.buffer, usize::from(frame.width));
    let changed = || (0..indices.len()).filter(|&at| before.get(at) != Some(&indices[at]));
    let span = |of: &dyn Fn(usize) -> usize| {
        changed().map(of).min().unwrap_or(0)..changed().map(of).max().unwrap_or(0) + 1
    };
    let (cols, rows) = (span(&|at| at % width), span(&|at| at / width));
    let part = Vec::from_iter(rows.clone().flat_map(|row| &indices[row * width..][cols.clone()]).copied());
    let whole = Frame::from_indexed_pixels(cols.len() as u16, rows.len() as u16, part, None);
    Frame {
        left: cols.start as u16,
        top: rows.start as u16,
        delay: frame.delay,
        dispose: frame.dispose,
        ..whole
    }
}

fn failed(error: EncodingError) -> Error {
    match error {
        EncodingError::Io(error) => error.into(),
        error => Error::new(format!("cannot encode the GIF: {error}")),
    }
}
