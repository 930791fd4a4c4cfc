//! The Linux pipe writer: `vmsplice` lends the route's blocks to the pipe instead of copying them.
//! Its portable twin is [`RouteText::write_to`].

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Write};

use anyhanoi::notation::RouteText;
use rustix::io::Errno;
use rustix::pipe::{IoSliceRaw, SpliceFlags, fcntl_setpipe_size, vmsplice};

use super::Meter;
use crate::blocking::{Blocking, Direction, Wait};

/// The most that an unprivileged process may ask for by default.
const PIPE_BYTES: usize = 1 << 20;

/// A slow reader sees lent pages long after the call that lent them, so they must never change or
/// be freed. That is why `text` is `'static`.
pub(super) fn write(text: &'static RouteText, pipe: &File, meter: &Meter) -> io::Result<()> {
    // A smaller pipe is only slower.
    let _ = fcntl_setpipe_size(pipe, PIPE_BYTES);
    for chunk in text.chunks() {
        match chunk {
            Cow::Borrowed(block) => lend(block, pipe)?,
            Cow::Owned(ref bytes) => Blocking(pipe).write_all(bytes)?,
        }
        meter.advance(chunk.len());
    }
    Ok(())
}

fn lend(mut block: &'static [u8], pipe: &File) -> io::Result<()> {
    while !block.is_empty() {
        // SAFETY: `vmsplice` writes to memory only through a descriptor that is not open for
        // writing. `write` is given an output pipe, and has already written the opening text to
        // it. The kernel may read the bytes at any later time, and they are immutable for ever.
        match unsafe { vmsplice(pipe, &[IoSliceRaw::from_slice(block)], SpliceFlags::empty()) } {
            Ok(lent) => block = &block[lent..],
            Err(Errno::INTR) => {}
            Err(Errno::AGAIN) => pipe.wait(Direction::Out)?,
            // A sandbox may forbid the call. Any real fault in the pipe shows again here.
            Err(_) => return Blocking(pipe).write_all(block),
        }
    }
    Ok(())
}
