//! A looping GIF. Each frame stores only the box that changed, with a palette of its own.

use std::io::Write;

use ::gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use rustc_hash::FxHashMap;

use super::{Frames, Job};
use crate::error::{Error, Result};
use crate::raster::{Pixel, Raster};

const CLEAR: Pixel = [0; 4];

/// A GIF has no partial transparency: a pixel is either clear or blended onto white.
fn all_or_nothing([red, green, blue, alpha]: Pixel) -> Pixel {
    let on_white = |channel: u8| channel.saturating_add(255 - alpha);
    if alpha < 128 { CLEAR } else { [on_white(red), on_white(green), on_white(blue), 255] }
}

pub(crate) fn write(Frames { delays, scene }: Frames, job: &Job, out: &mut dyn Write) -> Result {
    let count = delays.len();
    let mut draw = |index| -> Result<_> {
        let scene = scene(index)?;
        let raster = Raster::new(&scene);
        let mut pixels = job.part(index, count, |job| raster.pixels(job.threads, job.progress))?;
        if !scene.background.is_opaque() {
            pixels.iter_mut().for_each(|pixel| *pixel = all_or_nothing(*pixel));
        }
        Ok((pixels, raster.width, raster.height))
    };
    let (mut pixels, width, height) = draw(0)?;
    // No frame can make a pixel clear again, so such frames are whole, and wiped after showing.
    let has_clear_pixels = pixels.contains(&CLEAR);
    let dispose = if has_clear_pixels { DisposalMethod::Background } else { DisposalMethod::Keep };
    let mut encoder = Encoder::new(out, width as u16, height as u16, &[]).map_err(failed)?;
    encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
    let mut before = Vec::new();
    for (index, delay) in delays.iter().enumerate() {
        if index > 0 {
            before = std::mem::replace(&mut pixels, draw(index)?.0);
        }
        let changed =
            || (0..pixels.len()).filter(|&at| has_clear_pixels || before.get(at) != Some(&pixels[at]));
        let span = |of: &dyn Fn(usize) -> usize| {
            changed().map(of).min().unwrap_or(0)..changed().map(of).max().unwrap_or(0) + 1
        };
        let (cols, rows) = (span(&|at| at % width), span(&|at| at / width));
        let part: Vec<Pixel> =
            rows.clone().flat_map(|row| &pixels[row * width..][cols.clone()]).copied().collect();
        let mut frame = quantized(&part, cols.len() as u16, rows.len() as u16);
        (frame.left, frame.top, frame.dispose) = (cols.start as u16, rows.start as u16, dispose);
        frame.delay = (delay.as_millis() / 10) as u16;
        encoder.write_frame(&frame).map_err(failed)?;
        (job.progress)((index + 1) as f64 / count as f64)?;
    }
    encoder.into_inner().map(drop).map_err(failed)
}

fn failed(error: EncodingError) -> Error {
    match error {
        EncodingError::Io(error) => error.into(),
        error => Error::new(format!("cannot encode the GIF: {error}")),
    }
}

/// Flat colours stay exact, so that they do not flicker. Only a picture of gradients is approximated.
fn quantized(pixels: &[Pixel], width: u16, height: u16) -> Frame<'static> {
    let mut counts: FxHashMap<Pixel, usize> = FxHashMap::default();
    pixels.chunk_by(|a, b| a == b).for_each(|run| *counts.entry(run[0]).or_default() += run.len());
    let mut colors: Vec<_> = counts.iter().map(|(&color, &count)| (count, color)).collect();
    colors.sort_unstable_by(|a, b| b.cmp(a));
    colors.truncate(256);
    if colors.iter().map(|&(count, _)| count).sum::<usize>() < pixels.len() / 10 * 9 {
        return Frame::from_rgba_speed(width, height, &mut pixels.as_flattened().to_vec(), 10);
    }
    let distance =
        |a: Pixel, b: Pixel| a.iter().zip(b).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
    let nearest = |color: Pixel| {
        (0..colors.len()).min_by_key(|&index| distance(color, colors[index].1)).unwrap_or(0) as u8
    };
    let indices: FxHashMap<Pixel, u8> = counts.keys().map(|&color| (color, nearest(color))).collect();
    let palette: Vec<u8> = colors.iter().flat_map(|(_, color)| color.iter().take(3).copied()).collect();
    Frame::from_palette_pixels(
        width,
        height,
        pixels.iter().map(|pixel| indices[pixel]).collect::<Vec<_>>(),
        palette,
        colors.iter().position(|&(_, color)| color == CLEAR).map(|index| index as u8),
    )
}
