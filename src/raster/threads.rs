//! Draws all bands of a raster, on several threads.

use std::sync::Mutex;

use super::{Band, Pixel, Raster, Renderer};
use crate::problem::Result;
use crate::raster::parallel;

impl Raster<'_> {
    /// Hands each band and its index to a thread's worker, and the workers' results to `consume` in order.
    pub fn each_band<T: Send, W: FnMut(usize, Band) -> T>(
        &self,
        threads: usize,
        new_worker: impl Fn() -> W + Sync,
        progress: &dyn Fn(f64) -> Result,
        mut consume: impl FnMut(T) -> Result,
    ) -> Result {
        let new_worker = || {
            let (mut renderer, mut work) = (Renderer::default(), new_worker());
            move |index| Ok(work(index, renderer.band(self, index)?))
        };
        parallel::in_order(
            self.bands(),
            threads,
            new_worker,
            |done| progress(done).inspect_err(|_| self.stop()),
            |result| consume(result).inspect_err(|_| self.stop()),
        )?;
        progress(1.0)
    }

    /// Draws the whole raster into one buffer.
    pub fn pixels(&self, threads: usize, progress: &dyn Fn(f64) -> Result) -> Result<Vec<Pixel>> {
        let mut pixels = vec![[0; 4]; self.width * self.height];
        let targets: Vec<_> = pixels.chunks_mut(self.width * self.band_rows).map(Mutex::new).collect();
        let copy = |index: usize, band: Band| {
            band.copy_to(targets[index].lock().expect("one thread has each band").chunks_mut(self.width))
        };
        self.each_band(threads, || copy, progress, Ok)?;
        drop(targets);
        Ok(pixels)
    }
}
