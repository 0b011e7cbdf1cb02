//! Runs slow work on other threads, a few jobs at a time, and stops a job that nobody waits for.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::Semaphore;

/// Limits how many jobs run at once. The page decides their order.
pub struct Jobs(Arc<Semaphore>);

/// Tells a job whether its result is still wanted.
#[derive(Clone, Default)]
pub struct Cancellation {
    is_cancelled: Arc<AtomicBool>,
}

impl Cancellation {
    /// The answer for [`tromino::Figure::on_progress`].
    pub fn control_flow(&self) -> ControlFlow<()> {
        if self.is_cancelled.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

/// Cancels a job when dropped. The handler holds it, and is dropped when the page aborts the request.
struct Waiter(Cancellation);

impl Drop for Waiter {
    fn drop(&mut self) {
        self.0.is_cancelled.store(true, Ordering::Relaxed);
    }
}

impl Jobs {
    pub fn new(jobs_at_once: usize) -> Self {
        Self(Arc::new(Semaphore::new(jobs_at_once)))
    }

    /// Returns `None` if the job panics.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(Cancellation) -> T + Send + 'static,
    ) -> Option<T> {
        let place = self.0.clone().acquire_owned().await;
        let waiter = Waiter(Cancellation::default());
        let cancellation = waiter.0.clone();
        let work = tokio::task::spawn_blocking(move || {
            // Hold the permit until the job has stopped, even if it was cancelled.
            let _place = place;
            job(cancellation)
        });
        work.await.ok()
    }
}
