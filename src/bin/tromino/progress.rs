//! A progress bar for long work, and a clean stop on Ctrl-C.

use std::ops::ControlFlow;
use std::time::Duration;

use crate::signals;
use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner than this shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(400);
const STEPS: u64 = 1000;

/// A progress bar. It shows only on a terminal, and is cleared when dropped.
pub struct Watch {
    bar: ProgressBar,
}

impl Watch {
    pub fn start() -> Self {
        signals::defer();
        let style = ProgressStyle::with_template("drawing {wide_bar} {percent}%, {eta} left");
        Self {
            bar: ProgressBar::new(STEPS).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())),
        }
    }

    pub fn observer(&self) -> impl Fn(f64) -> ControlFlow<()> + use<> {
        let bar = self.bar.clone();
        move |done| {
            if bar.elapsed() > PATIENCE {
                bar.set_position((done * STEPS as f64) as u64);
            }
            if signals::was_received() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
