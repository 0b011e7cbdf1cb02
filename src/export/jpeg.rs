//! A JPEG. Its encoder asks for one row after another, and each band is drawn when its first row is due.

use std::cell::RefCell;
use std::io::Write;

use jpeg_encoder::{
    Encoder, EncodingError, ImageBuffer, JfifWrite, JpegColorType, PixelDensity, SamplingFactor, rgb_to_ycbcr,
};

use super::{Job, SRGB_PROFILE};
use crate::io::embed;
use crate::problem::{Error, Result};
use crate::raster::{Raster, Renderer, on_white};
use crate::scene::Scene;

const QUALITY: u8 = 95;

pub(crate) fn write(scene: &Scene, job: &Job, out: &mut dyn Write) -> Result {
    let source = Source { raster: Raster::new(scene), job, state: RefCell::default() };
    let mut encode = || {
        let mut encoder = Encoder::new(UntilFailure { source: &source, out }, QUALITY);
        // Colour at half the resolution would blur the edges between tiles.
        encoder.set_sampling_factor(SamplingFactor::F_1_1);
        encoder.set_density(PixelDensity::dpi(scene.page.dpi.round().max(1.0) as u16));
        encoder.add_icc_profile(SRGB_PROFILE)?;
        for segment in embed::jpeg_segments(job.recipe.unwrap_or_default()) {
            encoder.add_app_segment(embed::JPEG_APP, segment)?;
        }
        encoder.encode_image(&source)
    };
    let encoded = encode();
    match (source.state.into_inner().failure, encoded) {
        (Some(error), _) => Err(error),
        (None, Err(EncodingError::IoError(error))) => Err(error.into()),
        (None, encoded) => encoded.map_err(|error| Error::new(format!("cannot encode the JPEG: {error}"))),
    }
}

struct Source<'a> {
    raster: Raster<'a>,
    job: &'a Job<'a>,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    renderer: Renderer,
    /// The index of the band that `rows` holds.
    band: Option<usize>,
    /// The Y, Cb and Cr of each row.
    rows: Vec<[Vec<u8>; 3]>,
    failure: Option<Error>,
}

impl Source<'_> {
    fn draw(&self, index: usize, state: &mut State) -> Result {
        (self.job.progress)(index as f64 / self.raster.bands() as f64)?;
        state.rows.clear();
        state.renderer.band(&self.raster, index)?.each_row(|row| {
            let colors = row.pixels.iter().map(|&pixel| on_white(pixel));
            let (luma, blue, red) = colors.map(|[red, green, blue]| rgb_to_ycbcr(red, green, blue)).collect();
            state.rows.extend(std::iter::repeat_n([luma, blue, red], row.count));
        });
        Ok(())
    }
}

impl ImageBuffer for &Source<'_> {
    fn get_jpeg_color_type(&self) -> JpegColorType {
        JpegColorType::Ycbcr
    }

    fn width(&self) -> u16 {
        self.raster.width as u16
    }

    fn height(&self) -> u16 {
        self.raster.height as u16
    }

    fn fill_buffers(&self, y: u16, buffers: &mut [Vec<u8>; 4]) {
        let (y, band_rows, state) = (usize::from(y), self.raster.band_rows, &mut *self.state.borrow_mut());
        let band = y / band_rows;
        if state.failure.is_none() && state.band.replace(band) != Some(band) {
            state.failure = self.draw(band, state).err();
        }
        for (channel, buffer) in buffers[..3].iter_mut().enumerate() {
            match state.failure {
                None => buffer.extend(&state.rows[y % band_rows][channel]),
                Some(_) => buffer.resize(buffer.len() + self.raster.width, 0),
            }
        }
    }
}

/// The encoder's source of rows cannot fail, so after a failure to draw it is this writer that stops it.
struct UntilFailure<'a> {
    source: &'a Source<'a>,
    out: &'a mut dyn Write,
}

impl JfifWrite for UntilFailure<'_> {
    fn write_all(&mut self, bytes: &[u8]) -> Result<(), EncodingError> {
        match self.source.state.borrow().failure {
            None => Ok(Write::write_all(self.out, bytes)?),
            Some(_) => Err(EncodingError::Write(String::new())),
        }
    }
}
