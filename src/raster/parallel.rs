//! Shares numbered jobs among threads, and hands their results over in order.

use std::sync::Mutex;
use std::sync::mpsc::{RecvTimeoutError, sync_channel};
use std::thread;
use std::time::Duration;

use crate::problem::{Error, Result};

/// How often `progress` is called during a long job.
const POLL: Duration = Duration::from_millis(50);

/// Runs the jobs `0..count`. Each thread calls `new_worker` once, and then takes the next job whenever
/// it is free. Only a few results wait for `consume` at any time, so memory stays flat.
///
/// `progress` and `consume` run on the calling thread, and an error from either ends the work. If `threads`
/// is 1, no thread is spawned, so this also works in a browser.
pub(crate) fn in_order<T: Send, W: FnMut(usize) -> Result<T>>(
    count: usize,
    threads: usize,
    new_worker: impl Fn() -> W + Sync,
    progress: impl Fn(f64) -> Result,
    mut consume: impl FnMut(T) -> Result,
) -> Result {
    let (threads, share) = (threads.min(count), |job: usize| job as f64 / count as f64);
    if threads <= 1 {
        let mut work = new_worker();
        return (0..count).try_for_each(|job| progress(share(job)).and_then(|()| consume(work(job)?)));
    }
    let waiting = Mutex::new(0..count);
    thread::scope(|scope| {
        // Each job sends the receiver for its result through this channel, in job order.
        let (announce, announced) = sync_channel(4 * threads);
        for announce in std::iter::repeat_n(announce, threads) {
            let (waiting, new_worker) = (&waiting, &new_worker);
            thread::Builder::new().spawn_scoped(scope, move || {
                let next_job = || {
                    let (mut waiting, (sender, receiver)) = (waiting.lock().ok()?, sync_channel(1));
                    Some((waiting.next()?, announce.send(receiver).ok().map(|()| sender)?))
                };
                let mut work = new_worker();
                std::iter::from_fn(next_job).try_for_each(|(job, result)| result.send(work(job)).ok())
            })?;
        }
        announced.into_iter().enumerate().try_for_each(|(job, result)| {
            loop {
                progress(share(job))?;
                match result.recv_timeout(POLL) {
                    Ok(value) => return consume(value?),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return Err(Error::new("a drawing thread failed")),
                }
            }
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_and_an_error_ends_the_work() {
        for threads in [1, 3] {
            let (mut seen, work) = (Vec::new(), |job| if job < 70 { Ok(job) } else { Err(Error::new("70")) });
            let keep = |job| {
                seen.push(job);
                Ok(())
            };
            let ended = in_order(usize::MAX, threads, || work, |_| Ok(()), keep);
            assert_eq!((ended.unwrap_err().to_string(), seen), ("70".into(), Vec::from_iter(0..70)));
        }
    }
}
