//! Lets a signal end the command only once its temporary files are gone.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const ENDING: [c_int; 4] = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP, consts::SIGQUIT];
#[cfg(not(unix))]
const ENDING: [c_int; 2] = [consts::SIGINT, consts::SIGTERM];

/// The number of the signal received, or 0.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// After a signal, work that cannot stop, such as writing to a stalled pipe, is given this long.
const GRACE: Duration = Duration::from_secs(10);

/// From here on signals are only noted, however many come: `timeout` and service managers send two.
pub fn defer() {
    for signal in ENDING.into_iter().filter(|&signal| !is_ignored(signal)) {
        // Where this cannot be set up, the signal ends the process.
        let _ = flag::register_usize(signal, RECEIVED.clone(), signal as usize);
    }
    let _ = thread::Builder::new().spawn(|| {
        while !was_received() {
            thread::sleep(GRACE / 20);
        }
        thread::sleep(GRACE);
        raise_again();
    });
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
