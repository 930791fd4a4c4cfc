//! Streams that wait for their other end.
//!
//! A parent such as Node.js may hand over a pipe in non-blocking mode. The mode is shared with the
//! parent, so it is not ours to change.

use std::io::{self, ErrorKind, IoSlice, Read, Write};

/// A stream that waits until it is ready, where the one inside would fail with `WouldBlock`.
pub(crate) struct Blocking<S>(pub(crate) S);

#[derive(Clone, Copy)]
pub(crate) enum Direction {
    In,
    Out,
}

impl<S: Wait> Blocking<S> {
    fn retry<T>(
        &mut self,
        direction: Direction,
        mut attempt: impl FnMut(&mut S) -> io::Result<T>,
    ) -> io::Result<T> {
        loop {
            match attempt(&mut self.0) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => self.0.wait(direction)?,
                result => return result,
            }
        }
    }
}

impl<S: Read + Wait> Read for Blocking<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.retry(Direction::In, |stream| stream.read(buffer))
    }
}

impl<S: Write + Wait> Write for Blocking<S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.retry(Direction::Out, |stream| stream.write(bytes))
    }

    fn write_vectored(&mut self, slices: &[IoSlice<'_>]) -> io::Result<usize> {
        self.retry(Direction::Out, |stream| stream.write_vectored(slices))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.retry(Direction::Out, S::flush)
    }
}

pub(crate) trait Wait {
    /// Sleeps until the stream is worth another try.
    fn wait(&self, direction: Direction) -> io::Result<()>;
}

#[cfg(unix)]
impl<S: std::os::fd::AsFd> Wait for S {
    fn wait(&self, direction: Direction) -> io::Result<()> {
        use rustix::event::{PollFd, PollFlags, poll};

        let event = match direction {
            Direction::In => PollFlags::IN,
            Direction::Out => PollFlags::OUT,
        };
        rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(self, event)], None))?;
        Ok(())
    }
}

#[cfg(not(unix))]
impl<S> Wait for S {
    fn wait(&self, _: Direction) -> io::Result<()> {
        std::thread::sleep(std::time::Duration::from_millis(1));
        Ok(())
    }
}
