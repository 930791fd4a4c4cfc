//! Results that reach standard output soon after they are ready, in whole lines, so that an
//! interrupted batch keeps what it has finished.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::{Meter, to_stdout};

/// Quick results are gathered for this long, or up to so many bytes, to spare system calls.
const LONGEST_WAIT: Duration = Duration::from_millis(20);
const MOST_BYTES: usize = 64 << 10;

pub(crate) struct Lines<'a> {
    meter: &'a Meter,
    waiting: Mutex<Waiting>,
}

#[derive(Default)]
struct Waiting {
    text: Vec<u8>,
    /// A failed write that no one has been told of yet.
    error: Option<io::Error>,
}

impl Lines<'_> {
    /// Runs `work`, and writes all that it has added even if it then fails.
    pub(crate) fn during<T, E: From<io::Error>>(
        meter: &Meter,
        work: impl FnOnce(&Lines) -> Result<T, E>,
    ) -> Result<T, E> {
        let lines = &Lines { meter, waiting: Mutex::default() };
        let result = thread::scope(|scope| {
            let (_hangs_up_when_dropped, done) = mpsc::channel::<()>();
            // Without this thread, the lines only come later.
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                while done.recv_timeout(LONGEST_WAIT) == Err(RecvTimeoutError::Timeout) {
                    lines.waiting().write(meter);
                }
            });
            work(lines)
        });
        let mut waiting = lines.waiting();
        waiting.write(meter);
        let value = result?;
        waiting.error.take().map_or(Ok(value), |error| Err(error.into()))
    }

    /// Adds whatever whole lines `write` writes.
    pub(crate) fn add(&self, write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> io::Result<()> {
        let mut waiting = self.waiting();
        write(&mut waiting.text)?;
        if waiting.text.len() >= MOST_BYTES {
            waiting.write(self.meter);
        }
        waiting.error.take().map_or(Ok(()), Err)
    }

    fn waiting(&self) -> MutexGuard<'_, Waiting> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Waiting {
    fn write(&mut self, meter: &Meter) {
        if !self.text.is_empty() && self.error.is_none() {
            self.error = meter.suspend(|| to_stdout(|out| out.write_all(&self.text))).err();
        }
        self.text.clear();
    }
}
