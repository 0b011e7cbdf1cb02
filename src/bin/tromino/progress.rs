//! A progress bar for long work, and a clean stop on Ctrl-C.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};

/// Work that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);
const STEPS: u64 = 1000;

/// The bar shows on a terminal only, and goes when this is dropped.
pub struct Watch {
    bar: ProgressBar,
    stop: Arc<AtomicBool>,
}

impl Watch {
    pub fn start() -> Self {
        let stop = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            // The first signal lets temporary files be removed, and a second ends the process. Where
            // this cannot be set up, the first does.
            let _ = signal_hook::flag::register_conditional_default(signal, stop.clone())
                .and_then(|_| signal_hook::flag::register(signal, stop.clone()));
        }
        // Going past `ulimit -f` is then an error like a full disk, and not the end of the process.
        #[cfg(unix)]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
        let style = ProgressStyle::with_template("drawing {wide_bar} {percent}%, {eta} left");
        Self {
            bar: ProgressBar::new(STEPS).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())),
            stop,
        }
    }

    pub fn observer(&self) -> impl Fn(f64) -> ControlFlow<()> + use<> {
        let (bar, stop) = (self.bar.clone(), self.stop.clone());
        move |done| {
            if bar.elapsed() > PATIENCE {
                bar.set_position((done * STEPS as f64) as u64);
            }
            if stop.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
