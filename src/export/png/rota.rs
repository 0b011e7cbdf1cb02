//! Shares bands out to whichever thread is free, and gives their results back in order.

use std::ops::Range;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::error::{Error, Result};

/// Each thread has a copy.
pub(super) struct Rota<T> {
    waiting: Arc<Mutex<Range<usize>>>,
    threads: usize,
    longest_turn: usize,
    /// Each turn's results have a channel of their own. Few turns may be ahead of the reader.
    turns: SyncSender<Receiver<T>>,
}

pub(super) struct Results<T> {
    turns: Receiver<Receiver<T>>,
    current: Receiver<T>,
}

impl<T> Clone for Rota<T> {
    fn clone(&self) -> Self {
        Self { waiting: self.waiting.clone(), turns: self.turns.clone(), ..*self }
    }
}

impl<T> Rota<T> {
    pub fn new(bands: usize, threads: usize, longest_turn: usize) -> (Self, Results<T>) {
        let (sender, turns) = sync_channel(threads + 1);
        let rota = Self { waiting: Arc::new(Mutex::new(0..bands)), threads, longest_turn, turns: sender };
        (rota, Results { turns, current: channel().1 })
    }

    /// Takes turns until no band is left, or the [`Results`] are dropped.
    pub fn work(self, mut draw: impl FnMut(usize) -> T) {
        while let Some((mut bands, results)) = self.next_turn() {
            if bands.try_for_each(|band| results.send(draw(band))).is_err() {
                return;
            }
        }
    }

    fn next_turn(&self) -> Option<(Range<usize>, Sender<T>)> {
        let mut waiting = self.waiting.lock().ok().filter(|waiting| !waiting.is_empty())?;
        // Turns grow shorter towards the end, so that the threads finish together.
        let first = waiting.start;
        waiting.start += (waiting.len() / (3 * self.threads)).clamp(1, self.longest_turn);
        let (sender, receiver) = channel();
        // The lock keeps the turns in order.
        self.turns.send(receiver).ok()?;
        Some((first..waiting.start, sender))
    }
}

impl<T> Results<T> {
    /// The next band's. `go_on` is asked before it and now and then while it is drawn.
    pub fn wait(&mut self, go_on: impl Fn() -> Result) -> Result<T> {
        loop {
            go_on()?;
            match self.current.recv_timeout(Duration::from_millis(50)) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    self.current = self.turns.recv().map_err(|_| Error::new("a drawing thread failed"))?;
                }
            }
        }
    }
}
