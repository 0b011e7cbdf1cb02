//! Lets a signal end the command only once its temporary files are gone.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const ENDING: [c_int; 4] = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
#[cfg(not(unix))]
const ENDING: [c_int; 2] = [consts::SIGINT, consts::SIGTERM];

/// The number of the signal received, or 0.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From here on the first signal is only noted, and a second ends the process at once.
pub fn defer() {
    let seen = Arc::new(AtomicBool::new(false));
    for signal in ENDING.into_iter().filter(|&signal| !is_ignored(signal)) {
        // Where this cannot be set up, the first signal ends the process.
        let _ = flag::register_conditional_default(signal, seen.clone())
            .and_then(|_| flag::register(signal, seen.clone()))
            .and_then(|_| flag::register_usize(signal, RECEIVED.clone(), signal as usize));
    }
    // Going past `ulimit -f` is then an error like a full disk, and not the end of the process.
    #[cfg(unix)]
    let _ = flag::register(consts::SIGXFSZ, Arc::default());
}

/// Whether a signal other than SIGINT is being ignored, as SIGHUP is under `nohup`; it must then stay
/// ignored. Only Linux reveals this without unsafe code.
fn is_ignored(signal: c_int) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    signal != consts::SIGINT && mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

pub fn was_received() -> bool {
    RECEIVED.load(Ordering::Relaxed) != 0
}

/// If a signal was received, ends the process with it, so that a calling shell stops its loop too.
pub fn raise_again() {
    if was_received() {
        let _ = low_level::emulate_default_handler(RECEIVED.load(Ordering::Relaxed) as c_int);
    }
}
